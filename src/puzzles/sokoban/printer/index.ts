// Prints a Sokoban level in outlines, and its answer in LURD notation.
import { BLACK, PAPER, type Printer } from "../../../core/booklet/contract.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { cellArea, circle, group, lineThrough, path, type Scene, square } from "../../../core/scene/shapes.ts";
import { adjacentCell, centreOf, DIRECTIONS } from "../../../core/util/grid.ts";
import { range, rowsOf } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { ratingOf } from "../editor/difficulty.ts";
import type { SokobanLevel } from "../level.ts";
import { rules } from "../rules.ts";
import { directionOf, formatPushes, letterOf, type Warehouse } from "../warehouse.ts";

const INSTRUCTIONS = [
  "Push every crate (a square) onto a goal (a dot). The worker steps across or down, pushes one crate at a time, and never pulls. Grey cells are walls. Coins make good crates.",
  "In the answers, l, u, r and d are steps to the left, up, to the right and down. A capital letter is a push.",
];

const WORKER = [
  circle({ x: 0, y: -0.24 }, 0.11, PAPER.medium),
  path("M0 -.13V.13L-.17 .37M0 .13L.17 .37M-.22 -.03H.22", PAPER.medium),
];

/** An answer's letters are printed in groups of this many, so that a reader can keep their place. */
const GROUP_LENGTH = 5;

function draw(warehouse: Warehouse): Scene {
  const { width, height, walls, goals, crates, inside, worker } = warehouse;
  const where = (mask: Uint8Array) => range(width * height).filter((cell) => mask[cell]);
  const outline = where(walls).flatMap((cell) =>
    DIRECTIONS.map(({ x, y }, direction) => {
      const centre = centreOf(warehouse, cell);
      const corner = (side: number) => ({ x: centre.x + (x + side * y) / 2, y: centre.y + (y + side * x) / 2 });
      return walls[adjacentCell(warehouse, cell, direction)] ? "" : lineThrough([corner(-1), corner(1)]);
    }),
  );
  const shapes = [
    path(cellArea(warehouse, where(walls)), PAPER.shaded),
    path(
      where(inside)
        .map((cell) => cellArea(warehouse, [cell]))
        .join(""),
      PAPER.thin,
    ),
    path(outline.join(""), PAPER.medium),
    ...where(goals).map((cell) => circle(centreOf(warehouse, cell), 0.13, { fill: BLACK })),
    ...where(crates).map((cell) => square(centreOf(warehouse, cell), 0.66, 0.05, PAPER.medium)),
    group(centreOf(warehouse, worker), WORKER),
  ];
  return { width, height, shapes };
}

/** A stored solution may have any case, so each letter's case is found by making its step. */
function describeAnswer(start: Warehouse, moves: readonly string[]): string {
  let state = start;
  const letters = moves.map((move) => {
    const { pushes } = state;
    state = unwrap(rules.play(state, [move]));
    return letterOf(directionOf(move), state.pushes > pushes);
  });
  const groups = rowsOf(letters, GROUP_LENGTH).map((letters) => letters.join(""));
  return `${groups.join(" ")} (${plural(state.moves, "move")}, ${formatPushes(state.pushes)})`;
}

export const printer: Printer<SokobanLevel> = async (level, solve) => {
  const start = rules.start(level);
  const moves = await solve();
  return {
    picture: draw(start),
    answer: moves && describeAnswer(start, moves),
    // The rating has a limit of its own, so it need not share the solver's budget.
    grade: ratingOf(start, new Budget())?.grade,
    instructions: INSTRUCTIONS,
  };
};
