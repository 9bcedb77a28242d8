// Makes the demonstrations of the Mines Learn page. Each plays the hint for a small position, so a lesson shows the same
// words and marks that a learner meets in a game.
import { Budget } from "../../../core/contract/budget.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Demonstration } from "../../../core/teaching/techniques.ts";
import { count } from "../../../core/util/lists.ts";
import { FLAG, HIDDEN, minesAround, minesFromRows, viewRows } from "../cells.ts";
import { hinter } from "../hinter/index.ts";
import type { MinesLevel } from "../level.ts";
import { rules } from "../rules.ts";

export interface MinesExample {
  readonly title: string;
  /**
   * The rows of the position, separated by spaces. A digit or a dot is an open cell, whose number is computed.
   * `=` is a safe hidden cell and `*` a hidden mine. `F` is a flag on a mine, and `W` is a wrong flag.
   */
  readonly rows: string;
  /** What to remember, which is shown after the move. */
  readonly conclusion: string;
}

function levelOf({ rows }: MinesExample): MinesLevel {
  const layout = rows.split(" ").map((row) => row.replaceAll("F", "*").replace(/[^*]/g, "."));
  const size = { width: layout[0].length, height: layout.length };
  const mined = minesFromRows(layout);
  const cells = [...rows.replaceAll(" ", "")].map((character, cell) =>
    "FW".includes(character) ? FLAG : "=*".includes(character) ? HIDDEN : minesAround(size, mined, cell),
  );
  return { ...size, mines: count(mined, Boolean), layout, view: viewRows(size, cells) };
}

export function demonstrate(technique: TechniqueName, example: MinesExample): Demonstration<MinesLevel> {
  const { title, conclusion } = example;
  const level = levelOf(example);
  const { explanation, moves } = hinter(rules.observe(rules.start(level)), new Budget());
  if (explanation?.technique !== technique)
    throw new Error(`The example "${title}" does not use the technique ${technique.id}.`);
  const { look, why, move } = explanation;
  // Sorting puts the flags before the cells to open, which is the order of the caption.
  return {
    title,
    game: { level },
    steps: [look, why, { ...move, moves: moves.toSorted() }, { text: conclusion, overlay: [] }],
  };
}
