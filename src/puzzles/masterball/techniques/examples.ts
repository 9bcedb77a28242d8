// Makes the demonstrations and the practice positions of the Learn page. Both are steps that the human method takes on
// scrambled balls, so they always agree with the hints.
import type { GameData } from "../../../core/game/record.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Demonstration, Practice } from "../../../core/teaching/techniques.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { explainStep, marksOfStep } from "../hinter/captions.ts";
import { methodHint } from "../hinter/index.ts";
import { type BallShape, levelFrom, type MasterballLevel } from "../level.ts";
import { markAt } from "../marks.ts";
import { scramble } from "../menu.ts";
import { methodSteps, nextStep, type PlannedStep, progressOf, stateAfterMoves } from "../method/index.ts";
import { CASES, type MethodCase } from "../method/names.ts";
import { type BallSide, cutOf } from "../method/sequences.ts";
import { placeIn } from "../method/step.ts";
import type { PiecePlace } from "../sphere.ts";
import { type MasterballState, pieceAt, startOf } from "../state.ts";

export const gameAt = (state: MasterballState): GameData<MasterballLevel> => ({
  level: levelFrom(state, (wedge, ring) => pieceAt(state, wedge, ring)),
});

/** Returns the steps of the method on the scramble that a seed gives. */
export const stepsOnScramble = (shape: BallShape, seed: string): PlannedStep[] =>
  methodSteps(startOf(unwrap(scramble(shape, seededRandom(seed)))));

/** Returns the method's step on the same ball, turned round so that the step's cut faces a player who has not moved. */
function facingPlayer(step: PlannedStep): PlannedStep | undefined {
  const { from, half } = step;
  if (!half) return step;
  const front = from.wedges / 2;
  const shift = cutOf(from, half) + front;
  const turned = nextStep(
    startOf(levelFrom(from, (wedge, ring) => pieceAt(from, (wedge + shift) % from.wedges, ring))),
  );
  // Among equally short steps, the method may choose another one on the turned ball.
  return turned?.half && cutOf(from, turned.half) === front ? turned : undefined;
}

/** The scrambles that demonstrations are taken from, for each shape. They are made as they are needed. */
const scrambles = new Map<BallShape, PlannedStep[][]>();

function findExample(shape: BallShape, isWanted: (step: PlannedStep) => boolean): PlannedStep {
  const known = scrambles.get(shape) ?? [];
  scrambles.set(shape, known);
  for (let index = 0; ; index++) {
    known[index] ??= stepsOnScramble(shape, `example ${index}`);
    const found = known[index]
      .filter(isWanted)
      .map(facingPlayer)
      .find((step) => step && isWanted(step));
    if (found) return found;
  }
}

/** Says which step a demonstration shows. */
interface ExampleRequest {
  readonly title: string;
  readonly case: MethodCase;
  /** The side of the cut on which the flipped half lies. */
  readonly side?: BallSide;
  readonly when?: (step: PlannedStep) => boolean;
  /** The caption of the last position. */
  readonly result: string;
}

export function demonstrate(shape: BallShape, request: ExampleRequest): Demonstration<MasterballLevel> {
  const { title, side, when = () => true, result } = request;
  const step = findExample(
    shape,
    (one) => one.case === request.case && (!side || one.half?.side === side) && when(one),
  );
  const { look, why, move, moveCaptions } = explainStep(step);
  const played = moveCaptions.map((caption, made) => ({ ...caption, moves: [step.moves[made]] }));
  const end = { text: result, overlay: marksOfStep(step, step.moves.length) };
  return { title, game: gameAt(step.from), steps: [look, why, move, ...played, end] };
}

/** Finds a piece of a scrambled ball again after any moves. No other piece of its band looks the same in the north. */
function follow(start: MasterballState, place: PiecePlace, now: MasterballState): PiecePlace {
  const { wedges, rings } = start;
  const [piece, mirror] = [pieceAt(start, place.wedge, place.ring), rings - 1 - place.ring];
  const inRing = (ring: number, wanted: number) =>
    range(wedges).flatMap((wedge) => (pieceAt(now, wedge, ring) === wanted ? [placeIn(now, ring, wedge)] : []));
  return [...inRing(place.ring, piece), ...inRing(mirror, piece ^ 1)][0];
}

/** Makes the practice of a technique. A position is done when the method has come further than at its start. */
export function practiceOf(
  technique: TechniqueName,
  shape: BallShape,
  task: string,
): Practice<MasterballLevel, MasterballState> {
  const isFit = (step: PlannedStep) =>
    CASES[step.case] === technique &&
    (step.case === "hop" || progressOf(stateAfterMoves(step.from, step.moves)) > progressOf(step.from));
  return {
    make(seed, budget) {
      for (let attempt = 0; ; attempt++) {
        const own = `${seed} ${attempt}`;
        const [step] = seededRandom(own).shuffled(stepsOnScramble(shape, own).filter(isFit));
        const faced = step && facingPlayer(step);
        if (faced && isFit(faced) && methodHint(faced.from, budget).explanation?.technique === technique)
          return gameAt(faced.from);
      }
    },
    task(seen, start) {
      const step = nextStep(start);
      const places = step ? (step.spares ?? [step.piece]) : [];
      const ticked = step?.done ?? [];
      return {
        text: task,
        overlay: [
          ...ticked.map((place) => markAt("home", follow(start, place, seen))),
          ...places.map((place) => markAt("piece", follow(start, place, seen))),
        ],
      };
    },
    isDone: (seen, start) => progressOf(seen) > progressOf(start),
  };
}
