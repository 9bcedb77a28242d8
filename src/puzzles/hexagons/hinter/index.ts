// Hints for Hexagons. A hint is one whole step of the human method, or the short way if the board is nearly solved. If
// the player asks for the shortest line, `shortest.ts` gives the hints instead.
import { indexInPlan } from "../../../core/contract/hint-plan.ts";
import type { Hint, Hinter } from "../../../core/contract/skills.ts";
import { plural } from "../../../core/util/text.ts";
import type { SolutionPlan } from "../../../search/hints.ts";
import { markForCell } from "../marks.ts";
import { nextStep, type PlacedStep } from "../method/index.ts";
import { slidesOf, TECHNIQUES } from "../method/steps.ts";
import { type HexagonsState, isHome, isSamePosition } from "../moves.ts";
import { rules } from "../rules.ts";
import { unsolvableReason } from "../solvability.ts";
import { captionSlides, lookCaption, marksOfPart } from "./captions.ts";
import { findShortWay } from "./short-way.ts";

type HexagonsPlan = SolutionPlan<HexagonsState>;

/** Gives what is left of a step, of which the player has made `made` slides. The plan is the whole step. */
function hintForStep(state: HexagonsState, step: PlacedStep, made: number): Hint<HexagonsPlan> {
  const slides = slidesOf(step.parts);
  const partOfSlide = step.parts.flatMap((part) => part.moves.map(() => part));
  const moveCaptions = captionSlides(state, slides.slice(made), (before, index) => {
    const part = partOfSlide[made + index];
    return { text: part.text, overlay: marksOfPart(before, step.tile, part) };
  });
  const technique = TECHNIQUES[step.technique];
  const look = lookCaption(state, step);
  const why = made > 0 ? `You are partway through the technique ${technique.name}, with tile ${step.tile}.` : step.why;
  const how = made > 0 ? `Finish it with ${plural(slides.length - made, "more slide")}.` : step.how;
  const { overlay } = moveCaptions[0];
  const whyMarks =
    step.technique === "jump" ? [...look.overlay, ...overlay.filter(({ kind }) => kind === "tile")] : look.overlay;
  return {
    moves: slides.slice(made).map(String),
    reason: `${why} ${how}`,
    explanation: {
      technique,
      stage: step.group.stage,
      look,
      why: { text: why, overlay: whyMarks },
      move: { text: how, overlay },
      moveCaptions,
    },
    certain: true,
    overlay,
    plan: { from: step.state, moves: slides.map(String), optimal: false },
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
  // Partway through a technique, finished tiles may be out of place. The plan shows that this is on purpose.
  const made = plan && indexInPlan(rules, plan, (other) => isSamePosition(state, other));
  const shortWay = findShortWay(state, budget);
  if (shortWay) return hintForShortWay(state, shortWay);
  return plan && made ? hintForStep(state, nextStep(plan.from), made) : hintForStep(state, nextStep(state), 0);
};
