// Hints for Hexagons. A hint is one whole step of the human method, or the short way if the board is nearly solved. If
// the player asks for the shortest line, `shortest.ts` gives the hints instead.
import type { Hint, Hinter } from "../../../core/contract/skills.ts";
import { plural } from "../../../core/util/text.ts";
import type { SolutionPlan } from "../../../search/hints.ts";
import { markForCell } from "../marks.ts";
import { nextStep } from "../method/index.ts";
import { type StepPart, slidesOf, TECHNIQUES } from "../method/steps.ts";
import { type HexagonsState, isHome } from "../moves.ts";
import { unsolvableReason } from "../solvability.ts";
import { captionSlides, lookCaption, marksOfPart, markTile } from "./captions.ts";
import { findPlaceInStep, type PlaceInStep } from "./resume.ts";
import { findShortWay } from "./short-way.ts";

type HexagonsPlan = SolutionPlan<HexagonsState>;

const WAY_BACK = "Slide back to where you left the sequence.";

/** Says why a step is next, and what it does. */
function wordsFor({ step, made, back }: PlaceInStep, left: number): { why: string; how: string } {
  const { name } = TECHNIQUES[step.technique];
  if (back.length > 0) {
    const how = `Take back ${plural(back.length, "slide")}, and then finish the sequence.`;
    return { why: `You have strayed from the technique ${name}, while finished tiles are out of place.`, how };
  }
  if (made === 0) return step;
  const how = `Finish it with ${plural(left, "more slide")}.`;
  return { why: `You are partway through the technique ${name}, with tile ${step.tile}.`, how };
}

/** Gives what is left of a step. The plan is the whole step. */
function hintForStep(state: HexagonsState, place: PlaceInStep): Hint<HexagonsPlan> {
  const { step, made, back } = place;
  const slidesWithParts = (parts: readonly StepPart[]) =>
    parts.flatMap((part) => part.moves.map((direction) => ({ direction, part })));
  const left = [...slidesWithParts([{ text: WAY_BACK, moves: back }]), ...slidesWithParts(step.parts).slice(made)];
  const directions = left.map(({ direction }) => direction);
  const moveCaptions = captionSlides(state, directions, (before, index) => ({
    text: left[index].part.text,
    overlay: marksOfPart(before, step.tile, left[index].part),
  }));
  const look = lookCaption(state, step);
  const { why, how } = wordsFor(place, left.length);
  const { overlay } = moveCaptions[0];
  // Which tile jumps is the answer to the question that the first caption asks, so only the second one circles it.
  const whyMarks = step.technique === "jump" ? [...look.overlay, markTile(state, step.tile)] : look.overlay;
  return {
    moves: directions.map(String),
    reason: `${why} ${how}`,
    explanation: {
      technique: TECHNIQUES[step.technique],
      stage: step.group.stage,
      look,
      why: { text: why, overlay: whyMarks },
      move: { text: how, overlay },
      moveCaptions,
    },
    certain: true,
    overlay,
    plan: { from: step.state, moves: slidesOf(step.parts).map(String), optimal: false },
  };
}

function hintForShortWay(state: HexagonsState, slides: readonly number[]): Hint<HexagonsPlan> {
  const { layout, tiles } = state;
  const moveCaptions = captionSlides(state, slides, (_, __, slide) => ({ text: `Slide ${slide}.`, overlay: [] }));
  const misplaced = [...tiles.keys()].filter((cell) => tiles[cell] > 0 && !isHome(state, cell));
  const marks = misplaced.map((cell) => markForCell(layout, cell, "tile"));
  const why = `The board is only ${plural(slides.length, "slide")} from solved, which is quicker than the method.`;
  const [first] = moveCaptions;
  const how =
    slides.length > 1
      ? `${first.text.slice(0, -1)}, and go on for ${plural(slides.length - 1, "more slide")}.`
      : first.text;
  return {
    moves: slides.map(String),
    reason: `${why} ${how}`,
    explanation: {
      look: { text: "Everything is home except what is circled.", overlay: marks },
      why: { text: why, overlay: marks },
      move: { text: how, overlay: first.overlay },
      moveCaptions,
    },
    certain: true,
    overlay: first.overlay,
  };
}

export const hinter: Hinter<HexagonsState, HexagonsPlan> = async (state, budget, plan, keepsPlan, wishes) => {
  // The hinter of the shortest line also says why a position cannot be solved.
  if (wishes?.shortest || unsolvableReason(state)) {
    return (await import("./shortest.ts")).shortestHinter(state, budget, plan, keepsPlan);
  }
  const shortWay = findShortWay(state, budget);
  if (shortWay) return hintForShortWay(state, shortWay);
  return hintForStep(state, (plan && findPlaceInStep(state, plan)) ?? { step: nextStep(state), made: 0, back: [] });
};
