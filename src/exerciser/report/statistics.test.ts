// Tests the statistics against known values and a simulation, and tests the wording of comparisons.
import { expect, test } from "vitest";
import { seededRandom } from "../../core/util/random.ts";
import { mcNemarTest, pairedInterval, wilsonInterval } from "./statistics.ts";
import { describeComparison } from "./summary.ts";

const rounded = (values) => values.map((value) => Number(value.toFixed(4)));

test("Wilson's interval has its known values", () => {
  expect(rounded(wilsonInterval(50, 100))).toEqual([0.4038, 0.5962]);
  expect(rounded(wilsonInterval(0, 20))).toEqual([0, 0.1611]);
  expect(rounded(wilsonInterval(81, 263))).toEqual([0.2553, 0.3662]);
});

test("McNemar's test is the two-sided binomial tail, also where its terms underflow", () => {
  expect(mcNemarTest(1, 9)).toBeCloseTo(22 / 1024, 12);
  expect([mcNemarTest(0, 0), mcNemarTest(7, 7)]).toEqual([1, 1]);
  // 1.96 standard deviations from an even split.
  expect(mcNemarTest(500_980, 499_020)).toBeCloseTo(0.05, 3);
});

test("the paired interval covers the true difference 95 times in 100", () => {
  const random = seededRandom("coverage");
  let covered = 0;
  for (let run = 0; run < 2000; run++) {
    const draws = Array.from({ length: 200 }, () => random.below(100));
    const [low, high] = pairedInterval(
      draws.filter((draw) => draw < 15).length,
      draws.filter((draw) => draw >= 92).length,
      200,
    );
    if (low <= 0.07 && 0.07 <= high) covered++;
  }
  expect(covered / 2000).toBeCloseTo(0.95, 1.5);
});

test.each([
  [2, 30, /^B is better than A/],
  [12, 8, /^It is too early to choose between A and B.* about 980 games/],
  [5, 5, /are level so far/],
  [0, 0, /won exactly the same games/],
])("the verdict on %i wins against %i", (first, second, verdict) => {
  const comparison = {
    bots: ["A", "B"],
    games: 100,
    onlyWon: [Array(first), Array(second)],
    difference: (first - second) / 100,
    interval: pairedInterval(first, second, 100),
    p: mcNemarTest(first, second),
  };
  expect(describeComparison(comparison)[0]).toMatch(verdict);
});
