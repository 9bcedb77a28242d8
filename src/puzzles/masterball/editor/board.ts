// The board of the Masterball editor. It draws a draft with the game's view, adds blank pieces and warnings on top, and
// finds and describes the pieces. A "cell" is a piece's index in the draft.
import type { DraftBoard, DraftFrame, EditorUiState, ToolStyle } from "../../../core/editor/contract.ts";
import { drawEditorCursor } from "../../../core/editor/icons.ts";
import { darker, mix, textColourOn } from "../../../core/scene/colour.ts";
import { circle, label, ORIGIN, path, type Shape } from "../../../core/scene/shapes.ts";
import { clamp, modulo, type Size } from "../../../core/util/geometry.ts";
import { DIRECTIONS, NO_CELL } from "../../../core/util/grid.ts";
import { orbitedBy } from "../input/actions.ts";
import { colourOf, flippedOf } from "../level.ts";
import {
  arrangementFor,
  facing,
  INITIAL_VIEW_ANGLE,
  type Projection,
  project,
  projectionAt,
  projectionsFor,
  unproject,
} from "../projections.ts";
import { COLOUR_NAMES, wedgeColours } from "../settings.ts";
import { FULL_TURN, placeOf, pointAt } from "../sphere.ts";
import { seamOf } from "../view/areas.ts";
import { view } from "../view/index.ts";
import { BODY_COLOUR } from "../view/overlay.ts";
import { patchOf, visibleArea, visibleEdge } from "../view/patch.ts";
import { type BallDraft, BLANK, placeAt, stateOf } from "./draft.ts";

/** The kind of mark for a piece that makes the position unsolvable. The mark's x and y are its wedge and ring. */
export const FAULT_MARK = "culprit";

/** This is about the radius of the shaded ball, so that its surface moves as fast as the pointer that drags it. */
const UNITS_PER_RADIAN = 1.9;

const viewAngleOf = ({ orbit = ORIGIN }: Partial<EditorUiState> = {}) =>
  orbitedBy(INITIAL_VIEW_ANGLE, orbit.x, orbit.y);

const projectionsOf = (viewport: Size, ui?: EditorUiState): Projection[] => projectionsFor(viewport, viewAngleOf(ui));

/** Draws a sample of a colour, as the icon of its paint tool. */
export function swatch({ wedges }: BallDraft, colour: number, { theme, settings }: ToolStyle): Shape[] {
  const fill =
    theme.name === "mono" ? darker("#ffffff", (0.7 * colour) / (wedges - 1)) : wedgeColours[colour].of(settings);
  const text = theme.name === "mono" ? COLOUR_NAMES[colour][0] : String(colour + 1);
  return [
    circle(ORIGIN, 0.45, { fill, stroke: BODY_COLOUR, lineWidth: 0.05 }),
    label(ORIGIN, text, 0.48, textColourOn(fill)),
  ];
}

/** Draws what the editor adds to one projection: blank pieces, warnings and the cursor. */
function drawOver(draft: BallDraft, projection: Projection, frame: DraftFrame): Shape[] {
  const { wedges, rings, pieces } = draft;
  const { overlay = [], theme } = frame;
  const patch = (cell: number) => patchOf(draft, placeAt(draft, cell));
  const seam = projection.radius * seamOf(draft);
  const blanks = [...pieces.keys()].filter((cell) => pieces[cell] === BLANK).map(patch);
  const warnings = overlay.flatMap(({ x, y }) => {
    const polarAngle = ((y + 0.5) * Math.PI) / rings;
    // In orient mode the warning is off centre, because the piece's number may be in the middle.
    const point = pointAt(polarAngle, ((x + (draft.orient ? 0.2 : 0.5)) * FULL_TURN) / wedges);
    if (facing(projection, point) < (projection.name === "ball" ? 0.3 : -0.01)) return [];
    const [at, radius] = [project(projection, point), projection.radius * Math.min(0.085, 0.5 / rings)];
    const badge = circle(at, radius, { fill: "#ffffff", stroke: BODY_COLOUR, lineWidth: 0.2 * radius });
    return [badge, label(at, "!", 1.5 * radius, BODY_COLOUR)];
  });
  return [
    path(blanks.map((one) => visibleArea(projection, one)).join(""), {
      fill: mix(theme.surface, theme.ink, theme.name === "dark" ? 0.22 : 0.08),
    }),
    path(blanks.map((one) => visibleEdge(projection, one)).join(""), { stroke: BODY_COLOUR, lineWidth: seam }),
    ...warnings,
    ...drawEditorCursor(
      frame,
      (cell, style) => path(visibleArea(projection, patch(cell)) && visibleEdge(projection, patch(cell)), style),
      2 * seam,
    ),
  ];
}

export const board: DraftBoard<BallDraft> = {
  scales: view.scales,
  size: (_, viewport) => arrangementFor(viewport),
  draw: (draft, frame) => [
    ...view.draw(stateOf(draft), { ...frame, overlay: [], ui: { viewAngle: viewAngleOf(frame.ui) } }),
    ...projectionsOf(frame.viewport, frame.ui).flatMap((projection) => drawOver(draft, projection, frame)),
  ],
  cellCount: ({ pieces }) => pieces.length,
  cellAt(draft, at, viewport, ui) {
    const projection = projectionAt(projectionsOf(viewport, ui), at);
    const place = projection && placeOf(draft, unproject(projection, at));
    return place ? place.ring * draft.wedges + place.wedge : NO_CELL;
  },
  adjacentCell(draft, cell, direction) {
    const { wedge, ring } = placeAt(draft, cell);
    const { x, y } = DIRECTIONS[direction];
    return clamp(ring + y, 0, draft.rings - 1) * draft.wedges + modulo(wedge + x, draft.wedges);
  },
  describe(draft, cell) {
    const { wedge, ring } = placeAt(draft, cell);
    const piece = draft.pieces[cell];
    const way = draft.orient && flippedOf(piece) ? ", upside down" : "";
    return `Wedge ${wedge}, ring ${ring}, ${piece === BLANK ? "blank" : COLOUR_NAMES[colourOf(piece)] + way}`;
  },
  orbit(orbit, by) {
    const { longitude, elevation } = orbitedBy(
      viewAngleOf({ orbit }),
      by.x / UNITS_PER_RADIAN,
      by.y / UNITS_PER_RADIAN,
    );
    return { x: longitude - INITIAL_VIEW_ANGLE.longitude, y: elevation - INITIAL_VIEW_ANGLE.elevation };
  },
};
