// Draws Masterball as a scene with three pictures: the shaded ball, and the views from the north and south poles. Each
// shows the pieces with their labels, the cursor, the selection, and any marks.

import { classicStatus } from "../../../core/contract/status-line.ts";
import type { Frame, View } from "../../../core/contract/view.ts";
import { darker, textColourOn } from "../../../core/scene/colour.ts";
import { circle, label, path, type RadialGradient, type Shape } from "../../../core/scene/shapes.ts";
import { tick } from "../../../core/scene/symbols.ts";
import { range } from "../../../core/util/lists.ts";
import { capitalise } from "../../../core/util/text.ts";
import type { MasterballUiState } from "../input/ui-state.ts";
import { type BallShape, colourOf } from "../level.ts";
import { type BallMarks, readMarks } from "../marks.ts";
import { isTurn, moveFields, moveText } from "../moves.ts";
import {
  arrangementFor,
  facing,
  INITIAL_VIEW_ANGLE,
  type Projection,
  project,
  projectionsFor,
  rotatedProjection,
} from "../projections.ts";
import { borderColour, speed, wedgeColours } from "../settings.ts";
import { FULL_TURN, isMovedBy, type PartialMove, type PiecePlace, pointAt, type Vector3 } from "../sphere.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import { hasLabels, pieceLabel, poseOf } from "./appearance.ts";
import { areasFor, seamOf } from "./areas.ts";
import { drawControls } from "./controls.ts";
import { BODY_COLOUR, drawDiamond, drawMove, drawRing, outlined } from "./overlay.ts";
import { patchOf, visibleEdge } from "./patch.ts";
import { text } from "./text.ts";
import { drawEquatorNumbers, drawRimNumbers } from "./wedge-numbers.ts";

type BallFrame = Frame<MasterballState, MasterballUiState>;

interface Piece extends PiecePlace {
  readonly isMoving: boolean;
  readonly fill: string;
  readonly marks: readonly PieceMark[];
}

/** A label or a symbol on a piece. `room` is the size available for it. */
interface PieceMark {
  readonly kind: "label" | "tick" | "ring" | "diamond";
  readonly text?: string;
  readonly at: Vector3;
  readonly room: number;
}

function marksOf(state: MasterballState, place: PiecePlace, ballMarks: BallMarks, frame: BallFrame): PieceMark[] {
  const symbol = ballMarks.isRinged(place) ? "ring" : ballMarks.isTarget(place) ? "diamond" : undefined;
  const isHome = !symbol && ballMarks.isHome(place);
  if (!symbol && !isHome && !hasLabels(state, frame)) return [];
  const { wedges, rings } = state;
  const { wedge, ring } = place;
  // A middle ring lies in both hemispheres, and is marked in each. A cap's marks move away from the pole for room.
  const outwards = ring === 0 ? 0.15 : ring === rings - 1 ? -0.15 : 0;
  const depths = 2 * ring + 1 === rings ? [0.27, 0.73] : [0.5 + outwards];
  // With two wedges, the middle of each is on the rim, where a mark would not show. Each gets two marks instead.
  const spots = wedges === 2 ? [0.25, 0.75] : [0.5];
  return depths.flatMap((depth) => {
    const polarAngle = ((ring + depth) * Math.PI) / rings;
    const text = pieceLabel(state, pieceAt(state, wedge, ring), polarAngle > Math.PI / 2, frame);
    const room = Math.min(Math.PI / rings / depths.length, (Math.sin(polarAngle) * FULL_TURN) / wedges, 0.7);
    return spots.flatMap((spot): PieceMark[] => {
      const mark = (kind: PieceMark["kind"], share = 1, shift = 0): PieceMark => ({
        kind,
        text,
        room: share * room,
        at: pointAt(polarAngle, ((wedge + spot) * FULL_TURN) / wedges + (shift * room) / Math.sin(polarAngle)),
      });
      // A tick and a label share the room on the piece. A ring or a diamond goes round the label.
      if (isHome) return text ? [mark("label", 0.7, 0.2), mark("tick", 0.75, -0.24)] : [mark("tick")];
      return [...(text ? [mark("label")] : []), ...(symbol ? [mark(symbol)] : [])];
    });
  });
}

function piecesOf(
  state: MasterballState,
  partialMove: PartialMove | undefined,
  ballMarks: BallMarks,
  frame: BallFrame,
): Piece[] {
  const { wedges, rings } = state;
  const fills = range(wedges).map((colour) =>
    frame.theme.name === "mono"
      ? darker("#ffffff", (0.7 * colour) / (wedges - 1))
      : wedgeColours[colour].of(frame.settings),
  );
  return range(wedges * rings).map((index) => {
    const place = { wedge: index % wedges, ring: Math.floor(index / wedges) };
    const { wedge, ring } = place;
    const isMoving = partialMove !== undefined && isMovedBy(state, partialMove.move, place);
    const marks = marksOf(state, place, ballMarks, frame);
    return { wedge, ring, fill: fills[colourOf(state.pieces[index])], isMoving, marks };
  });
}

function drawMarks(projection: Projection, { marks, fill }: Piece): Shape[] {
  return marks.flatMap(({ kind, text = "", at, room }) => {
    const front = facing(projection, at);
    if (front < (projection.name === "ball" ? 0.3 : 0.02)) return [];
    const size = projection.radius * room * (projection.name === "ball" ? 0.48 * Math.sqrt(front) : 0.42);
    // On the shaded ball a piece gets narrower towards the rim, and so must a symbol that goes round its label.
    const reach = projection.name === "ball" ? size * Math.sqrt(front) : size;
    if (kind === "ring") return drawRing(project(projection, at), 0.66 * reach);
    if (kind === "diamond") return drawDiamond(project(projection, at), 0.78 * reach);
    if (kind === "tick") return tick(project(projection, at), 0.4 * size, "#ffffff", BODY_COLOUR);
    return label(project(projection, at), text, size / Math.max(1, text.length * 0.65), textColourOn(fill));
  });
}

function shading({ x, y, radius }: Projection): RadialGradient {
  const stops = [
    [0, "#ffffff8c"],
    [0.16, "#ffffff40"],
    [0.45, "#ffffff00"],
    [0.5, "#00000000"],
    [0.8, "#0000002e"],
    [1, "#00000080"],
  ] as const;
  return { x: x - 0.33 * radius, y: y - 0.4 * radius, radius: 1.55 * radius, stops };
}

/** Names a polar view in a corner that faces away from the other one. The wedges' numbers leave the corners free. */
function drawCaption({ name, x, y, radius }: Projection, { viewport, theme }: BallFrame): Shape {
  const { north, south } = arrangementFor(viewport);
  const [across, down] = [north.x < south.x, north.y < south.y].map((isFirst) =>
    isFirst && name === "north" ? -1 : 1,
  );
  const at = { x: x + across * (radius - 0.06), y: y + down * (radius + 0.1) };
  return label(at, capitalise(name), 0.15, theme.faintInk);
}

/** Everything about the ball that is the same in all three pictures. */
interface Ball {
  readonly shape: BallShape;
  readonly pieces: readonly Piece[];
  readonly partialMove?: PartialMove;
  readonly ballMarks: BallMarks;
}

function drawProjection(
  { shape, pieces, partialMove, ballMarks }: Ball,
  projection: Projection,
  frame: BallFrame,
): Shape[] {
  const { theme, ui, motion } = frame;
  const border = borderColour.of(frame.settings);
  const isBall = projection.name === "ball";
  const rotated = partialMove ? rotatedProjection(projection, shape, partialMove) : projection;
  const projectionFor = ({ isMoving }: Piece) => (isMoving ? rotated : projection);
  const areaOf = areasFor(shape, projection);
  const shown = pieces
    .map((piece) => ({ piece, area: areaOf(piece, projectionFor(piece)) }))
    .filter(({ area }) => area);
  const seam = projection.radius * seamOf(shape);
  const pointed = shown.find(({ piece }) => piece.wedge === ui?.cursor?.wedge && piece.ring === ui.cursor.ring);
  const cursor =
    pointed && !motion ? visibleEdge(projectionFor(pointed.piece), patchOf(shape, pointed.piece)) : undefined;
  // These outlines would be mistaken for those of a selection, and are not needed once the pieces move.
  const movedEdges = shown
    .filter(({ piece }) => !partialMove && !ui?.selection && ballMarks.isMoved(piece))
    .map(({ piece }) => visibleEdge(projectionFor(piece), patchOf(shape, piece)))
    .join("");
  const rim = theme.name === "dark" ? theme.line : BODY_COLOUR;
  return [
    // The outline is made of filled discs, because a stroked circle takes longer to paint.
    circle(projection, projection.radius + 2.5 * seam, { fill: rim }),
    ...(border === rim ? [] : [circle(projection, projection.radius + seam, { fill: border })]),
    ...shown.map(({ piece, area }) => path(area, { fill: piece.fill })),
    ...(isBall ? [circle(projection, projection.radius, { fill: shading(projection) })] : []),
    ...(movedEdges ? outlined((style) => path(movedEdges, style), seam) : []),
    ...(cursor ? outlined((style) => path(cursor, style), 1.5 * seam) : []),
    ...(ui ? drawControls(shape, ui, projection, frame) : []),
    ...shown.flatMap(({ piece }) => drawMarks(projectionFor(piece), piece)),
    ...(ballMarks.move ? drawMove(shape, ballMarks.move, projection) : []),
    ...(isBall ? [] : drawRimNumbers(shape, projection, theme.faintInk)),
    ...(isBall && (ballMarks.hasWords || ui?.selection) ? drawEquatorNumbers(shape, projection) : []),
    ...(isBall ? [] : [drawCaption(projection, frame)]),
  ];
}

function draw(seen: MasterballState, frame: BallFrame): Shape[] {
  const [state, partialMove] = poseOf(seen, frame);
  // The overlay belongs to `seen`. The animation of a move shows an earlier position, on which it would be misplaced.
  const ballMarks = readMarks(state, frame.motion && frame.motion.from !== seen ? [] : frame.overlay);
  const ball = { shape: state, pieces: piecesOf(state, partialMove, ballMarks, frame), partialMove, ballMarks };
  return projectionsFor(frame.viewport, frame.ui?.viewAngle ?? INITIAL_VIEW_ANGLE).flatMap((projection) =>
    drawProjection(ball, projection, frame),
  );
}

export const view: View<MasterballState, MasterballState, MasterballUiState> = {
  size(_, viewport) {
    const { width, height } = arrangementFor(viewport);
    return { width, height };
  },
  scales: { mouse: 1, touch: 1, most: 220 },
  draw,
  text,
  loadTextView: async () => (await import("./characters.ts")).characters,
  statusLine: ({ wedges, rings }, standing) => classicStatus(`${standing.name}.${wedges}: ${rings}`, standing),
  duration: (moves, settings) =>
    ((isTurn(moveFields(moves[0])) ? 1000 : 2200) * Math.sqrt(moves.length)) / speed.of(settings),
  draggedMove: ({ drag }) => drag && { move: moveText(drag.move), share: drag.share },
  figures: ({ wedges, rings }) => [{ key: "size", label: "Ball", value: `${wedges}×${rings}` }],
};
