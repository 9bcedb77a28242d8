// Puts a step of the human method into words and marks. Hints and the lessons' demonstrations share them.
import type { Overlay } from "../../../core/contract/report.ts";
import type { Caption, Explanation } from "../../../core/teaching/explanation.ts";
import { modulo } from "../../../core/util/geometry.ts";
import { capitalise } from "../../../core/util/text.ts";
import { markAt, moveMark } from "../marks.ts";
import { type PlannedStep, stateAfterMoves } from "../method/index.ts";
import { CASES, type MethodCase, STAGES } from "../method/names.ts";
import { cutOf, LEFT } from "../method/sequences.ts";
import { isTurn, moveFields } from "../moves.ts";
import type { PiecePlace } from "../sphere.ts";
import type { MasterballState } from "../state.ts";
import { colourName, describeMoveOnBall, halfName, pieceName, repeatsOfFirst, ringName } from "./words.ts";

/** Returns where the moves take the piece at a place. */
export function placeAfter(state: MasterballState, { wedge, ring }: PiecePlace, moves: readonly string[]): PiecePlace {
  const pieces = new Uint8Array(state.pieces.length);
  pieces[ring * state.wedges + wedge] = 2;
  const index = stateAfterMoves({ ...state, pieces }, moves).pieces.findIndex((piece) => piece >= 2);
  return { wedge: index % state.wedges, ring: Math.floor(index / state.wedges) };
}

/** Describes moves in one sentence. */
export const sentenceOfMoves = (state: MasterballState, moves: readonly string[]): string =>
  `${capitalise(listMoves(state, moves).join(", then "))}.`;

/** Lists moves in words, with the turns of one ring in a row as one item. */
function listMoves(state: MasterballState, moves: readonly string[]): string[] {
  if (moves.length === 0) return [];
  const times = repeatsOfFirst(moves);
  return [describeMoveOnBall(state, moves[0], times), ...listMoves(state, moves.slice(times))];
}

/** Makes a caption for each move. `marksAfter` gives further marks for the position after so many moves. */
export function captionsFor(
  state: MasterballState,
  moves: readonly string[],
  marksAfter: (made: number) => Overlay = () => [],
): Caption[] {
  return moves.map((move, made) => {
    const isRepeat = move === moves[made - 1];
    const words = describeMoveOnBall(state, move);
    const text = `${capitalise(isRepeat ? words.replace("one wedge", "one more wedge") : words)}.`;
    return { text, overlay: [...marksAfter(made), moveMark(move)] };
  });
}

/** Returns the ring on the step's piece and the diamond on its target, after so many of the step's moves. */
export const marksOfStep = ({ from, piece, target, moves }: PlannedStep, made = 0): Overlay => [
  markAt("piece", placeAfter(from, piece, moves.slice(0, made))),
  markAt("target", target),
];

/** Says why the step's piece is the next one of the row. */
function whyNextInRow({ from, piece, target, done, hasGuide }: PlannedStep): string {
  const ringed = `the ringed ${pieceName(from, piece)}`;
  if (done.length === 0) return `${capitalise(ringed)} is of the kind that goes north, so it can start the row.`;
  if (!hasGuide && !from.orient) return `The row has no ${colourName(from, piece)} yet, so ${ringed} can join it.`;
  if (!hasGuide) return `The numbers rise to the left, so ${ringed} is the next one at an end of the row.`;
  const isLeftEnd = modulo(target.wedge + 1, from.wedges) !== done[0].wedge;
  const beside = isLeftEnd
    ? `left of ${colourName(from, done[done.length - 1])}`
    : `right of ${colourName(from, done[0])}`;
  return `In the finished rings ${colourName(from, piece)} is just ${beside}, so ${ringed} can join the row.`;
}

/** Says why a spare belongs at the diamond. */
function whyDropped({ from, piece, target, spares = [], hasGuide }: PlannedStep): string {
  const start = `The ringed ${pieceName(from, piece)} belongs at the diamond in wedge ${target.wedge + 1}`;
  if (hasGuide) return `${start}, because that wedge is ${colourName(from, piece)} in the finished rings.`;
  if (spares.every(({ wedge }) => wedge !== target.wedge)) return `${start}, under the row's piece of that colour.`;
  return `${start}. Its colour is not in the row, so its place is under one of the spares.`;
}

type StepWords = (step: PlannedStep) => readonly [look: string, why: string];

function lookAtRow({ from, done, piece }: PlannedStep): string {
  const ring = ringName(from, Math.min(piece.ring, from.rings - 1 - piece.ring));
  if (done.length === 0) return `The ${ring} has no row yet. Look for a piece that can start one.`;
  return `The row in the ${ring} is ticked. Look for a piece that can join it at either end.`;
}

const lookAtSpares = ({ from, piece, target }: PlannedStep): string =>
  `The two ringed pieces in the ${ringName(from, piece.ring)} are the spares. Look for their places in the ${ringName(from, target.ring)}, where the ticked pieces are already in order.`;

const lookAtRoute = ({ from, piece }: PlannedStep): string =>
  `The ticked pieces of the middle ring are in their places. The next on the route is the ringed ${pieceName(from, piece)}.`;

const lookAtNumbers = ({ from, piece }: PlannedStep): string =>
  `Every piece of the middle ring is in its place, but the ringed ${pieceName(from, piece)} is not the same way up as the number 1.`;

const guideName = ({ hasGuide }: PlannedStep, otherwise: string): string =>
  hasGuide ? "the finished rings" : otherwise;

const WORDS: Record<MethodCase, StepWords> = {
  insert: (step) => [
    lookAtRow(step),
    `${whyNextInRow(step)} A flip takes it to the diamond from the far end of the half that starts there.`,
  ],
  lift: (step) => [
    lookAtRow(step),
    `${whyNextInRow(step)} The three-cycle lifts it to the diamond, and keeps the row.`,
  ],
  slide: (step) => [lookAtRow(step), `${whyNextInRow(step)} The three-cycle moves it one wedge along, to the diamond.`],
  sendDown: (step) => [
    lookAtRow(step),
    `The ringed ${pieceName(step.from, step.piece)} can join the row, but only from the south. The three-cycle first sends it down to the diamond.`,
  ],
  lineUpSouth: (step) => [
    `The ${ringName(step.from, step.from.rings - 1 - step.piece.ring)} is in order, except for two pieces. Compare the ticked pieces of the ${ringName(step.from, step.piece.ring)} with ${guideName(step, "it")}.`,
    `A turn that takes the ringed piece to the diamond puts every ticked piece in its place, so fewer are left to bring down from the north.`,
  ],
  drop: (step) => [lookAtSpares(step), whyDropped(step)],
  dropAnywhere: (step) => [
    lookAtSpares(step),
    "Neither spare is needed in the south, but the piece at the diamond is wrong. Dropping the ringed spare there brings that piece up as a new spare.",
  ],
  swap: (step) => [
    `The ${ringName(step.from, step.target.ring)} is complete. Look at the order of the two ringed spares.`,
    "The spares are the wrong way round. If the ringed one is dropped on the diamond, which has the same colour, that colour comes up on the other side.",
  ],
  hop: (step) => [
    `The ${ringName(step.from, step.from.rings - 1 - step.piece.ring)} is complete, and only the ringed ${pieceName(step.from, step.piece)} is out of order in the north.`,
    "A hop takes it past two pieces, to the diamond. It hops in the direction in which it has an even number of pieces to pass.",
  ],
  lineUp: (step) => [
    `The ${ringName(step.from, step.piece.ring)} is in order. Compare its ringed ${pieceName(step.from, step.piece)} with ${guideName(step, "the south ring")}.`,
    `That colour is in wedge ${step.target.wedge + 1} there, so the ringed piece must turn to the diamond.`,
  ],
  twoBack: (step) => [
    lookAtRoute(step),
    "It is at least two places too far along the route. Four flips take it two places back, to the diamond.",
  ],
  oneBack: (step) => [
    lookAtRoute(step),
    "It is one place too far along the route. Four flips that run towards the lower numbers take it back, to the diamond.",
  ],
  oddFlip: (step) => [
    lookAtRoute(step),
    "It and the piece at the diamond are the last two of their route, and four flips cannot swap two pieces. After one single flip, the route can be filled again with no swap left.",
  ],
  turnOverTwo: (step) => [lookAtNumbers(step), "Two runs of flips turn over this piece and the next one on its route."],
  turnOverRun: (step) => [
    lookAtNumbers(step),
    "It is the last of its route, so it has no partner. After one run of flips from the number 2, the pieces can be turned over in pairs.",
  ],
  turnOverOne: (step) => [lookAtNumbers(step), "With two wedges, a flip turns over just that piece."],
};

/** Names the fixed sequence of a case, and the half on which it is made. */
function describeSequence({ from, half, moves, ...step }: PlannedStep, firstFlip: number): string | undefined {
  if (!half || step.case === "insert" || step.stage === STAGES.middle) return undefined;
  const cut = cutOf(from, half);
  const [side, name] = [half.side === LEFT ? "left" : "right", step.case === "hop" ? "hop" : "three-cycle"];
  const between = `wedges ${modulo(cut - 1, from.wedges) + 1} and ${cut + 1}`;
  return `face the cut between ${between}, and make the ${side} ${name}, a sequence that flips ${halfName(from, moveFields(moves[firstFlip]))}`;
}

function describeMoves(step: PlannedStep): string {
  const { from, moves, spares, hasGuide } = step;
  const firstFlip = moves.findIndex((move) => !isTurn(moveFields(move)));
  const sequence = describeSequence(step, firstFlip);
  if (!sequence) return sentenceOfMoves(from, moves);
  if (firstFlip === 0) return `${capitalise(sequence)}.`;
  const back = spares && !hasGuide ? ` Afterwards, turn the ${ringName(from, step.piece.ring)} back.` : "";
  return `${capitalise(listMoves(from, moves)[0])}. Then ${sequence}.${back}`;
}

/** Explains a whole step, from the position before it. */
export function explainStep(step: PlannedStep): Required<Explanation> {
  const [look, why] = WORDS[step.case](step);
  const ticks = step.done.map((place) => markAt("home", place));
  // In these cases the player is first asked to find the piece.
  const isHidden = step.case === "lineUpSouth" || step.stage === STAGES.row;
  const ringed = step.spares ?? (isHidden ? [] : [step.piece]);
  return {
    technique: CASES[step.case],
    stage: step.stage,
    look: { text: look, overlay: [...ticks, ...ringed.map((place) => markAt("piece", place))] },
    why: { text: why, overlay: [...ticks, ...marksOfStep(step)] },
    move: { text: describeMoves(step), overlay: [...marksOfStep(step), moveMark(step.moves[0])] },
    moveCaptions: captionsFor(step.from, step.moves, (made) => marksOfStep(step, made)),
  };
}
