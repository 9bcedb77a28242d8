// Measures the solutions of the human methods of Hexagons and Masterball on random positions, and checks that each one
// solves its level.
//
// Usage: npx tsx bench/human-methods.ts [POSITIONS]
import { range, sumBy } from "../src/core/util/lists.ts";
import { Budget, type Dealer, deal, type Puzzle, solve, unwrap, type Values } from "../src/index.ts";
import { hexagons } from "../src/puzzles/hexagons/index.ts";
import { masterball } from "../src/puzzles/masterball/index.ts";
import { numberFrom } from "./argument.ts";

const positions = numberFrom(process.argv[2] ?? 200);
const HEXAGONS_SIDES = [3, 4, 6];
const MASTERBALL_RINGS = [2, 3, 4, 5, 6];

async function printRow<Level>(puzzle: Puzzle<Level> & { dealer: Dealer<Level> }, name: string, values: Values) {
  const verdicts = [];
  for (const seed of range(positions)) {
    const level = unwrap(deal(puzzle.dealer, values, `method ${seed}`));
    const verdict = unwrap(await solve(puzzle, { level }, new Budget(), { method: "human" }));
    if (verdict.status !== "solved") throw new Error(`${puzzle.id} ${name} was not solved from seed ${seed}`);
    verdicts.push(verdict);
  }
  const sums = [sumBy(verdicts, ({ moveCount }) => moveCount), sumBy(verdicts, ({ steps = [] }) => steps.length)];
  const [moves, steps] = sums.map((sum) => (sum / positions).toFixed(0));
  const most = Math.max(...verdicts.map(({ moveCount }) => moveCount));
  console.log(`| ${puzzle.id} | ${name} | ${moves} | ${most} | ${steps} |`);
}

console.log("| Puzzle | Case | Mean moves | Most moves | Mean steps |\n| --- | --- | --- | --- | --- |");
for (const side of HEXAGONS_SIDES) {
  for (const corners of [true, false]) {
    const name = `${side}x${side} ${corners ? "corners" : "no-corners"}`;
    await printRow(hexagons, name, { sizeX: side, sizeY: side, corners });
  }
}
for (const rings of MASTERBALL_RINGS) {
  for (const orient of [false, true]) {
    const wedges = 2 * rings;
    await printRow(masterball, `${wedges}x${rings} ${orient ? "orient" : "plain"}`, { wedges, rings, orient });
  }
}
