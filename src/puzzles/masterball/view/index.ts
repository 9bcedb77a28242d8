import { range } from "../../../core/lists.ts";
import { darker, inkOn, translucent } from "../../../core/scene/colour.ts";
import { circle, type Glow, label, path, type Shape } from "../../../core/scene/shapes.ts";
import { tick } from "../../../core/scene/signs.ts";
import { classicStatus } from "../../../core/status-line.ts";
import type { Frame, View } from "../../../core/view.ts";
import { capitalise } from "../../../core/words.ts";
import { arrangementFor, type Eye, eyesFor, FIRST_OUTLOOK, facing, project, swungEye } from "../eyes.ts";
import type { MasterballHand } from "../input/hand.ts";
import { type BallShape, colourOf } from "../level.ts";
import { type Advice, adviceOf } from "../marks.ts";
import { fieldsOf, isTurn } from "../moves.ts";
import { borderColour, speed, wedgeColours } from "../settings.ts";
import { FULL_TURN, isCarried, type Place, pointAt, type Swing, type Vector } from "../sphere.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import { areasFor, seamOf } from "./areas.ts";
import { BODY, drawMove } from "./overlay.ts";
import { patchOf, visibleEdge } from "./patch.ts";
import { hasInscriptions, inscription, poseOf } from "./poses.ts";
import { text } from "./text.ts";

type BallFrame = Frame<MasterballState, MasterballHand>;

interface Piece extends Place {
  readonly isMoving: boolean;
  readonly fill: string;
  /** A mark without text is the tick of a piece that is home. */
  readonly marks: readonly { readonly text?: string; readonly at: Vector; readonly room: number }[];
}

function marksOf(state: MasterballState, { wedge, ring }: Place, isHome: boolean, frame: BallFrame): Piece["marks"] {
  if (!isHome && !hasInscriptions(state, frame)) return [];
  const { wedges, rings } = state;
  // A middle ring lies in both hemispheres, and is marked in each. Marks near a pole move out to where there is room.
  const outwards = ring === 0 ? 0.15 : ring === rings - 1 ? -0.15 : 0;
  const depths = 2 * ring + 1 === rings ? [0.27, 0.73] : [0.5 + outwards];
  // Half a ball has its middle on the rim, where a single mark would not show.
  const spots = wedges === 2 ? [0.25, 0.75] : [0.5];
  return depths.flatMap((depth) => {
    const descent = ((ring + depth) * Math.PI) / rings;
    const text = inscription(state, pieceAt(state, wedge, ring), descent > Math.PI / 2, frame);
    const room = Math.min(Math.PI / rings / depths.length, (Math.sin(descent) * FULL_TURN) / wedges, 0.7);
    return spots.flatMap((spot) => {
      const at = (shift: number) =>
        pointAt(descent, ((wedge + spot) * FULL_TURN) / wedges + (shift * room) / Math.sin(descent));
      if (!isHome) return text ? [{ text, room, at: at(0) }] : [];
      // A tick and an inscription share the room.
      return text
        ? [
            { text, room: 0.7 * room, at: at(0.2) },
            { room: 0.75 * room, at: at(-0.24) },
          ]
        : [{ room, at: at(0) }];
    });
  });
}

function piecesOf(state: MasterballState, swing: Swing | undefined, advice: Advice, frame: BallFrame): Piece[] {
  const { wedges, rings } = state;
  const fills = range(wedges).map((colour) =>
    frame.theme.name === "mono"
      ? darker("#ffffff", (0.7 * colour) / (wedges - 1))
      : wedgeColours[colour].of(frame.settings),
  );
  return range(wedges * rings).map((index) => {
    const place = { wedge: index % wedges, ring: Math.floor(index / wedges) };
    const { wedge, ring } = place;
    const isMoving = swing !== undefined && isCarried(state, swing.move, place);
    const marks = marksOf(state, place, advice.isHome(place), frame);
    return { wedge, ring, fill: fills[colourOf(state.pieces[index])], isMoving, marks };
  });
}

function drawMarks(eye: Eye, { marks, fill }: Piece): Shape[] {
  return marks.flatMap(({ text, at, room }) => {
    const front = facing(eye, at);
    if (front < (eye.name === "ball" ? 0.3 : 0.02)) return [];
    const size = eye.radius * room * (eye.name === "ball" ? 0.48 * Math.sqrt(front) : 0.42);
    if (!text) return tick(project(eye, at), 0.4 * size, "#ffffff", BODY);
    return label(project(eye, at), text, size / Math.max(1, text.length * 0.65), inkOn(fill));
  });
}

function shading({ x, y, radius }: Eye): Glow {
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

/** What is to be drawn, from whichever eye. */
interface Ball {
  readonly shape: BallShape;
  readonly pieces: readonly Piece[];
  readonly swing?: Swing;
  readonly advice: Advice;
}

function drawEye({ shape, pieces, swing, advice }: Ball, eye: Eye, frame: BallFrame): Shape[] {
  const { theme, hand, motion } = frame;
  const border = borderColour.of(frame.settings);
  const isBall = eye.name === "ball";
  const swung = swing ? swungEye(eye, shape, swing) : eye;
  const eyeFor = ({ isMoving }: Piece) => (isMoving ? swung : eye);
  const areaOf = areasFor(shape, eye);
  const shown = pieces.map((piece) => ({ piece, area: areaOf(piece, eyeFor(piece)) })).filter(({ area }) => area);
  const seam = eye.radius * seamOf(shape);
  const pointed = shown.find(({ piece }) => piece.wedge === hand?.cursor?.wedge && piece.ring === hand.cursor.ring);
  const cursor = pointed && !motion ? visibleEdge(eyeFor(pointed.piece), patchOf(shape, pointed.piece)) : undefined;
  const aside = shown.filter(({ piece }) => advice.isAside(piece)).map(({ area }) => area);
  const rim = theme.name === "dark" ? theme.line : BODY;
  return [
    // Discs, as a line round a circle takes longer to paint.
    circle(eye, eye.radius + 2.5 * seam, { fill: rim }),
    ...(border === rim ? [] : [circle(eye, eye.radius + seam, { fill: border })]),
    ...shown.map(({ piece, area }) => path(area, { fill: piece.fill })),
    ...(isBall ? [circle(eye, eye.radius, { fill: shading(eye) })] : []),
    ...shown.flatMap(({ piece }) => drawMarks(eyeFor(piece), piece)),
    ...(aside.length > 0 ? [path(aside.join(""), { fill: translucent(BODY, 0.38) })] : []),
    ...(cursor
      ? [
          path(cursor, { stroke: BODY, lineWidth: 3 * seam }),
          path(cursor, { stroke: "#ffffff", lineWidth: 1.5 * seam }),
        ]
      : []),
    ...(advice.move ? drawMove(shape, advice.move, eye) : []),
    ...(isBall ? [] : [label({ x: eye.x, y: eye.y + eye.radius + 0.19 }, capitalise(eye.name), 0.15, theme.faintInk)]),
  ];
}

function draw(seen: MasterballState, frame: BallFrame): Shape[] {
  const [state, swing] = poseOf(seen, frame);
  // An overlay is about `seen`, and would lie in the wrong place on a position before it.
  const advice = adviceOf(state, frame.motion ? [] : frame.overlay);
  const ball = { shape: state, pieces: piecesOf(state, swing, advice, frame), swing, advice };
  return eyesFor(frame.viewport, frame.hand?.outlook ?? FIRST_OUTLOOK).flatMap((eye) => drawEye(ball, eye, frame));
}

export const view: View<MasterballState, MasterballState, MasterballHand> = {
  size(_, viewport) {
    const { width, height } = arrangementFor(viewport);
    return { width, height };
  },
  scales: { mouse: 1, touch: 1, most: 220 },
  draw,
  text,
  characters: async () => (await import("./characters.ts")).characters,
  statusLine: ({ wedges, rings }, standing) => classicStatus(`${standing.name}.${wedges}: ${rings}`, standing),
  duration: (moves, settings) =>
    ((isTurn(fieldsOf(moves[0])) ? 1000 : 2200) * Math.sqrt(moves.length)) / speed.of(settings),
  figures: ({ wedges, rings }) => [{ key: "size", label: "Ball", value: `${wedges}×${rings}` }],
};
