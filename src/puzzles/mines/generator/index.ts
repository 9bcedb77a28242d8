import type { Budget } from "../../../core/budget.ts";
import { cellAt, pointOf } from "../../../core/grid.ts";
import { type Grade, grade } from "../../../core/menu.ts";
import { refuse, unwrap } from "../../../core/problem.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import type { Generated, Generator } from "../../../core/skills.ts";
import { plural } from "../../../core/words.ts";
import { layoutRows, neighboursOf } from "../cells.ts";
import { type FirstClick, fieldOf, type Minefield, type MinesLevel, randomMines } from "../level.ts";
import { dealer } from "../menu.ts";
import type { DeductionRule } from "../probability/deducer.ts";
import { firstClick, noGuess } from "../settings.ts";
import { firstCell } from "../solver/moves.ts";
import { DeductionRun, isNoHarderThan } from "./deduction-run.ts";
import { LayoutRepairer } from "./repair.ts";

/** The hardest rule that each grade may need. */
const HARDEST_RULES: Readonly<Record<Grade | "any", DeductionRule>> = {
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
const MAX_PASSES = 50;
/** The limit of work, with room for a few dozen passes over the largest board. */
const workLimitFor = ({ width, height }: Minefield): number => 2_000_000 + 80 * width * height;

/** What is wanted of a board. */
interface BoardRequest {
  readonly field: Minefield;
  readonly first: number;
  readonly firstClick: FirstClick;
  readonly grade: Grade | "any";
  readonly mayNeedGuess: boolean;
}

/** Without an opening there is seldom anything to deduce, so the first click gets one if the mines leave room. */
function startWithoutGuess(field: Minefield): Pick<BoardRequest, "first" | "firstClick"> {
  const middle = cellAt(field, { x: field.width >> 1, y: field.height >> 1 });
  const first = [middle, 0].find((cell) => field.mines + neighboursOf(field, cell).length < field.width * field.height);
  return first === undefined ? { first: 0, firstClick: "safe" } : { first, firstClick: "opening" };
}

/** The level, with the hardest rule that it needs; none if it needs a guess. */
function gradedLevel(
  { field, first }: BoardRequest,
  mined: Uint8Array,
  hardest: DeductionRule | undefined,
): Generated<MinesLevel> {
  const { x, y } = pointOf(field, first);
  return {
    level: { ...field, layout: layoutRows(field, mined), opened: [x, y] },
    grade: hardest === "one clue" ? "easy" : hardest === "two clues" ? "medium" : "hard",
    figures: [{ key: "needs", label: "Needs", value: hardest ?? "a guess" }],
  };
}

/** Moves mines until one whole pass needs no move. Returns the hardest rule of that pass. */
function repair(
  { field, first, grade }: BoardRequest,
  mined: Uint8Array,
  random: Random,
  budget: Budget,
): DeductionRule | undefined {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const run = new DeductionRun(field, mined, first);
    const repairer = new LayoutRepairer(run, random, budget);
    // Counting at every stop would be slow, and one hard step is enough to make a board hard.
    const limit = (): DeductionRule =>
      grade === "easy" || (grade === "hard" && isNoHarderThan(run.hardest, "two clues"))
        ? HARDEST_RULES[grade]
        : "two clues";
    let repairs = 0;
    while (!run.advance(limit(), budget)) {
      if (budget.isSpent || ++repairs > mined.length || !repairer.repair()) return undefined;
    }
    if (repairs === 0) return run.hardest;
  }
  return undefined;
}

function findBoard(request: BoardRequest, seed: string, budget: Budget): Generated<MinesLevel> | undefined {
  const { field, first, mayNeedGuess } = request;
  const random = seededRandom(`${seed}/mending`);
  for (let draw = 0; budget.spend(DRAW_WORK + field.width * field.height * CELL_WORK); draw++) {
    const mined = randomMines(
      field,
      { seed: draw === 0 ? seed : `${seed}/${draw}`, firstClick: request.firstClick },
      first,
    );
    const run = new DeductionRun(field, mined, first);
    let hardest = run.advance(HARDEST_RULES[request.grade], budget) ? run.hardest : undefined;
    if (!hardest && !mayNeedGuess && budget.work > DRAWING_WORK) hardest = repair(request, mined, random, budget);
    if (budget.isSpent || !(hardest || mayNeedGuess)) continue;
    const made = gradedLevel(request, mined, hardest);
    if (request.grade === "any" || request.grade === made.grade) return made;
    budget.tell(`${plural(draw + 1, "board")} tried`);
  }
  return undefined;
}

/** Every board comes laid, with its first click made, so that each format can hold it and its grade means something. */
export const generator: Generator<MinesLevel> = (values, seed, budget) => {
  const field = fieldOf(unwrap(dealer.deal(values, seed)));
  const wanted = grade.of(values);
  const mayNeedGuess = !noGuess.of(values) && (wanted === "any" || wanted === "hard");
  const firstClickRule = firstClick.of(values);
  const start = mayNeedGuess
    ? { first: firstCell(field, firstClickRule), firstClick: firstClickRule }
    : startWithoutGuess(field);
  const made = findBoard({ field, ...start, grade: wanted, mayNeedGuess }, seed, budget.part(workLimitFor(field)));
  if (made) return made;
  const board = `${wanted === "any" ? "" : `${wanted} `}${field.width}x${field.height} board`;
  const condition = noGuess.of(values) ? " that needs no guess" : "";
  return refuse(`no ${board} with ${plural(field.mines, "mine")}${condition} was found within the budget`);
};
