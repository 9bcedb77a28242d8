import type { Budget } from "../../../core/budget.ts";
import { cellAt, pointOf } from "../../../core/grid.ts";
import { type Grade, grade } from "../../../core/menu.ts";
import { refuse, unwrap } from "../../../core/problem.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import type { Generated, Generator } from "../../../core/skills.ts";
import { plural } from "../../../core/words.ts";
import type { Rule } from "../engine/deducer.ts";
import { around, layoutRows } from "../field.ts";
import { type Field, type FirstClick, fieldOf, type MinesLevel, scatter } from "../level.ts";
import { dealer } from "../menu.ts";
import { firstClick, noGuess } from "../settings.ts";
import { firstCell } from "../solver/moves.ts";
import { Mender } from "./mender.ts";
import { isWithin, Trial } from "./trial.ts";

/** The hardest rule that each grade may need. */
const LIMITS: Readonly<Record<Grade | "any", Rule>> = {
  easy: "one clue",
  medium: "two clues",
  hard: "the mine count",
  any: "the mine count",
};

/** Drawing again favours no board, so it is tried first. This is some 40 expert boards, of which one in six needs no guess. */
const DRAWING_WORK = 12_000;
// Work, as measured: microseconds to draw a board and set it up, and more for each cell.
const DRAW_WORK = 20;
const CELL_WORK = 0.16;
/** Most layouts take under ten passes. The odd one goes round in circles, and is better drawn again. */
const MOST_PASSES = 50;
/** The limit of work, with room for a few dozen passes over the largest board. */
const workFor = ({ width, height }: Field): number => 2_000_000 + 80 * width * height;

/** What is wanted of a board. */
interface Order {
  readonly field: Field;
  readonly first: number;
  readonly firstClick: FirstClick;
  readonly grade: Grade | "any";
  readonly mayNeedGuess: boolean;
}

/** Without an opening there is seldom anything to deduce, so the first click gets one if the mines leave room. */
function startWithoutGuess(field: Field): Pick<Order, "first" | "firstClick"> {
  const middle = cellAt(field, { x: field.width >> 1, y: field.height >> 1 });
  const first = [middle, 0].find((cell) => field.mines + around(field, cell).length < field.width * field.height);
  return first === undefined ? { first: 0, firstClick: "safe" } : { first, firstClick: "opening" };
}

/** The level, with the hardest rule that it needs; none if it needs a guess. */
function graded({ field, first }: Order, mined: Uint8Array, hardest: Rule | undefined): Generated<MinesLevel> {
  const { x, y } = pointOf(field, first);
  return {
    level: { ...field, layout: layoutRows(field, mined), opened: [x, y] },
    grade: hardest === "one clue" ? "easy" : hardest === "two clues" ? "medium" : "hard",
    figures: [{ key: "needs", label: "Needs", value: hardest ?? "a guess" }],
  };
}

/** Moves mines until one whole pass needs no move. Returns the hardest rule of that pass. */
function mend({ field, first, grade }: Order, mined: Uint8Array, random: Random, budget: Budget): Rule | undefined {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const trial = new Trial(field, mined, first);
    const mender = new Mender(trial, random, budget);
    // Counting at every stop would be slow, and one hard step is enough to make a board hard.
    const limit = (): Rule =>
      grade === "easy" || (grade === "hard" && isWithin(trial.hardest, "two clues")) ? LIMITS[grade] : "two clues";
    let mends = 0;
    while (!trial.advance(limit(), budget)) {
      if (budget.isSpent || ++mends > mined.length || !mender.mend()) return undefined;
    }
    if (mends === 0) return trial.hardest;
  }
  return undefined;
}

function search(order: Order, seed: string, budget: Budget): Generated<MinesLevel> | undefined {
  const { field, first, mayNeedGuess } = order;
  const random = seededRandom(`${seed}/mending`);
  for (let draw = 0; budget.spend(DRAW_WORK + field.width * field.height * CELL_WORK); draw++) {
    const mined = scatter(field, { seed: draw === 0 ? seed : `${seed}/${draw}`, firstClick: order.firstClick }, first);
    const trial = new Trial(field, mined, first);
    let hardest = trial.advance(LIMITS[order.grade], budget) ? trial.hardest : undefined;
    if (!hardest && !mayNeedGuess && budget.work > DRAWING_WORK) hardest = mend(order, mined, random, budget);
    if (budget.isSpent || !(hardest || mayNeedGuess)) continue;
    const made = graded(order, mined, hardest);
    if (order.grade === "any" || order.grade === made.grade) return made;
    budget.tell(`${plural(draw + 1, "board")} tried`);
  }
  return undefined;
}

/** Every board comes laid, with its first click made, so that each format can hold it and its grade means something. */
export const generator: Generator<MinesLevel> = (values, seed, budget) => {
  const field = fieldOf(unwrap(dealer.deal(values, seed)));
  const wanted = grade.of(values);
  const mayNeedGuess = !noGuess.of(values) && (wanted === "any" || wanted === "hard");
  const promise = firstClick.of(values);
  const start = mayNeedGuess ? { first: firstCell(field, promise), firstClick: promise } : startWithoutGuess(field);
  const made = search({ field, ...start, grade: wanted, mayNeedGuess }, seed, budget.part(workFor(field)));
  if (made) return made;
  const board = `${wanted === "any" ? "" : `${wanted} `}${field.width}x${field.height} board`;
  const promised = noGuess.of(values) ? " that needs no guess" : "";
  return refuse(`no ${board} with ${plural(field.mines, "mine")}${promised} was found within the budget`);
};
