// Measures the solutions of Masterball's human method on random positions, and checks that each one solves its ball.
//
// Usage: npx tsx bench/masterball-method.ts [POSITIONS]
import { range, sumBy } from "../src/core/util/lists.ts";
import { Budget, deal, solve, unwrap } from "../src/index.ts";
import { masterball } from "../src/puzzles/masterball/index.ts";

const positions = Number(process.argv[2] ?? 200);
const SIZES = [
  [4, 2],
  [6, 3],
  [8, 4],
  [10, 5],
  [12, 6],
];

console.log("| Ball | Mode | Mean moves | Most moves | Mean steps |\n| --- | --- | --- | --- | --- |");
for (const [wedges, rings] of SIZES) {
  for (const orient of [false, true]) {
    const verdicts = [];
    for (const seed of range(positions)) {
      const level = unwrap(deal(masterball.dealer, { wedges, rings, orient }, `method ${seed}`));
      const verdict = unwrap(await solve(masterball, { level }, new Budget(), { method: "human" }));
      if (verdict.status !== "solved") throw new Error(`${wedges}x${rings} was not solved from seed ${seed}`);
      verdicts.push(verdict);
    }
    const means = [sumBy(verdicts, ({ moveCount }) => moveCount), sumBy(verdicts, ({ steps = [] }) => steps.length)];
    const [moves, steps] = means.map((sum) => (sum / positions).toFixed(0));
    const most = Math.max(...verdicts.map(({ moveCount }) => moveCount));
    console.log(`| ${wedges}x${rings} | ${orient ? "orient" : "plain"} | ${moves} | ${most} | ${steps} |`);
  }
}
