// Draws the shaded ball and its polar views in the terminal, by ray casting. Each pixel is half a character high, and
// takes its colour from the piece that the projection shows at that point.
import {
  paintPixels,
  type TextFrame,
  type TextLayout,
  type TextWriter,
  viewportOf,
} from "../../../core/contract/text-view.ts";
import { darker, lighter, mix, textColourOn } from "../../../core/scene/colour.ts";
import { clamp, type Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { capitalise } from "../../../core/util/text.ts";
import type { MasterballUiState } from "../input/ui-state.ts";
import { colourOf } from "../level.ts";
import { readMarks } from "../marks.ts";
import { CLOCKWISE, isTurn } from "../moves.ts";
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
import { borderColour, wedgeColours } from "../settings.ts";
import { FULL_TURN, isMovedBy, type PiecePlace, placeOf, pointAt, rotationOf } from "../sphere.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import { pieceLabel, poseOf } from "./appearance.ts";
import { BODY_COLOUR } from "./overlay.ts";
import { rimNumbers } from "./wedge-numbers.ts";

export type BallTextFrame = TextFrame<MasterballState, MasterballUiState>;

/** A ring or a wedge that is narrower than this many pixels in a polar view cannot be made out. */
const MIN_PIXELS = 3.5;
/** The largest number of pixels to a unit of the scene. More would only make moves slow to draw. */
const MAX_SCALE = 16;
/** A picture shows all of its seams only if its radius is more than this many pixels. */
const SEAM_RADIUS = 13;

const isSame = (a?: PiecePlace, b?: PiecePlace): boolean => a?.wedge === b?.wedge && a?.ring === b?.ring;

/** Shades a colour as if light fell on the ball from the upper left. */
function shaded(colour: string, projection: Projection, { x, y }: Point): string {
  const away = Math.hypot((x - projection.x) / projection.radius + 0.33, (y - projection.y) / projection.radius + 0.4);
  return away < 0.6 ? lighter(colour, 0.4 * (1 - away / 0.6) ** 2) : darker(colour, clamp(0.6 * (away - 0.8), 0, 1));
}

function paint(
  seen: MasterballState,
  projections: readonly Projection[],
  scale: number,
  frame: BallTextFrame,
  pen: TextWriter,
): void {
  const { settings, ui, theme } = frame;
  const [state, partialMove] = poseOf(seen, frame);
  const ballMarks = readMarks(state, frame.motion ? [] : frame.overlay);
  const back = partialMove && rotationOf(state, { ...partialMove, share: -partialMove.share });
  const cursor = partialMove ? undefined : ui?.cursor;
  const pointOf = (x: number, y: number) => ({ x: (x + 0.5) / scale, y: (y + 0.5) / scale });
  const colourIn = ({ wedge, ring }: PiecePlace) => colourOf(pieceAt(state, wedge, ring));

  function placeAt(projection: Projection, point: Point): PiecePlace {
    const spot = unproject(projection, point);
    const place = placeOf(state, spot);
    // The moving pieces always cover the same part of the sphere, so only points in that part are rotated back.
    return partialMove && back && isMovedBy(state, partialMove.move, place) ? placeOf(state, back(spot)) : place;
  }

  function colourAt(x: number, y: number): string | undefined {
    const point = pointOf(x, y);
    const projection = projectionAt(projections, point);
    if (!projection) return undefined;
    const place = placeAt(projection, point);
    const own = wedgeColours[colourIn(place)].of(settings);
    const differs = (across: number, down: number) =>
      !isSame(place, placeAt(projection, pointOf(x + across, y + down)));
    const isAlike = (across: number, down: number) =>
      differs(across, down) && colourIn(placeAt(projection, pointOf(x + across, y + down))) === colourIn(place);
    const isSeam = differs(1, 0) || differs(0, 1);
    if (isSame(place, cursor)) return isSeam || differs(-1, 0) || differs(0, -1) ? "#ffffff" : own;
    // In a small picture, seams are drawn only between pieces of one colour. Others would hide too much colour.
    const hasRoom = projection.radius * scale > SEAM_RADIUS;
    const seamed =
      isSeam && (hasRoom || isAlike(1, 0) || isAlike(0, 1)) ? mix(own, borderColour.of(settings), 0.45) : own;
    return projection.name === "ball" ? shaded(seamed, projection, point) : seamed;
  }

  function label(projection: Projection, place: PiecePlace, depth: number): void {
    const polarAngle = ((place.ring + depth) * Math.PI) / state.rings;
    const spot = pointAt(polarAngle, ((place.wedge + 0.5) * FULL_TURN) / state.wedges);
    if (facing(projection, spot) < (projection.name === "ball" ? 0.45 : 0.02)) return;
    const { move } = ballMarks;
    // The southern view shows a turn from behind.
    const way =
      move && isTurn(move) ? ((move.direction === CLOCKWISE) !== (projection.name === "south") ? "↻" : "↺") : "↕";
    const named = ballMarks.isRinged(place) ? "*" : ballMarks.isTarget(place) ? "+" : "";
    const sign = named || (ballMarks.isMoved(place) ? way : ballMarks.isHome(place) ? "✓" : "");
    const own = pieceLabel(state, pieceAt(state, place.wedge, place.ring), polarAngle > Math.PI / 2, frame);
    const text = named || own || sign;
    const at = project(projection, spot);
    const [x, y] = [Math.floor(at.x * scale), Math.floor(at.y * scale)];
    const paper = colourAt(x, y) ?? BODY_COLOUR;
    pen.write(x, y >> 1, text, {
      paper,
      ink: textColourOn(paper),
      bold: true,
      underline: text !== sign && sign !== "",
    });
  }

  paintPixels(pen, pen.window, colourAt);
  for (const projection of projections) {
    const caption = projection.name === "ball" ? "" : capitalise(projection.name);
    for (const { text, at } of rimNumbers(state, projection, 2.2 / scale)) {
      const [x, y] = [Math.round(at.x * scale - text.length / 2), Math.floor((at.y * scale) / 2)];
      if (ballMarks.hasWords) pen.write(x, y, text, { ink: theme.faintInk });
    }
    pen.write(
      Math.round(projection.x * scale - caption.length / 2),
      Math.ceil(((projection.y + projection.radius) * scale) / 2),
      caption,
      {
        ink: theme.faintInk,
      },
    );
    for (const ring of partialMove ? [] : range(state.rings)) {
      const depths =
        2 * ring + 1 === state.rings ? [0.27, 0.73] : [ring === 0 ? 0.7 : ring === state.rings - 1 ? 0.3 : 0.5];
      for (const wedge of range(state.wedges)) for (const depth of depths) label(projection, { wedge, ring }, depth);
    }
  }
}

export const projectionsIn = ({ room, ui }: BallTextFrame): Projection[] =>
  projectionsFor(viewportOf(room), ui?.viewAngle ?? INITIAL_VIEW_ANGLE);

/** Returns one sheet, as large as the room allows. It returns none if the room is too small or there is no colour. */
export function globeSheets(state: MasterballState, frame: BallTextFrame): TextLayout[] {
  const { room, theme } = frame;
  const { width, height, north } = arrangementFor(viewportOf(room));
  const scale = Math.min(MAX_SCALE, room.width / width, (2 * (room.height - 1)) / height);
  const finest = north.radius * scale * Math.min(2 / state.rings, 3.5 / state.wedges);
  if (theme.name === "mono" || finest < MIN_PIXELS) return [];
  const sheet: TextLayout = {
    width: Math.floor(width * scale),
    height: Math.floor((height * scale) / 2) + 1,
    scale,
    toBoard: ({ x, y }) => ({ x: (x + 0.5) / scale, y: (2 * y + 1) / scale }),
    paint: (pen) => paint(state, projectionsIn(frame), scale, frame, pen),
  };
  return [sheet];
}
