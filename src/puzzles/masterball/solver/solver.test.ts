// Tests the Masterball solver: that its solutions win, that proved ones are the shortest, and that simplification,
// symmetry keys and inverse positions are correct.
import { expect, test } from "vitest";
import { Budget, MEGABYTE } from "../../../core/contract/budget.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { distancesFrom, movesToWin } from "../../../search/testing.ts";
import { levelFrom, pieceOf, solved } from "../level.ts";
import { scramble } from "../menu.ts";
import { flipDirections } from "../moves.ts";
import { rules } from "../rules.ts";
import { solver } from "./index.ts";
import { pathFromInverse } from "./inverse.ts";
import { simplifyTwists } from "./simplify.ts";
import { ballSpace } from "./space.ts";
import { spotsOf } from "./spots.ts";
import { textOf } from "./twists.ts";

const shape = (wedges, rings, orient) => ({ wedges, rings, orient });
const randomState = (size, seed = "solver") => rules.start(scramble(size, seededRandom(seed)).value);
const movesOf = ({ wedges, rings }) => [
  ...range(rings).flatMap((ring) => [`0 ${ring} 13 0`, `0 ${ring} 23 0`]),
  ...flipDirections(wedges).map((direction, wedge) => `${wedge} 0 ${direction} 0`),
];

/** Solves, and checks that the moves win at their end and no sooner. */
async function solve(start, allowance, wishes = {}) {
  const answer = await solver(start, new Budget(allowance), wishes);
  expect([answer.status, movesToWin(rules, start, answer.moves)]).toEqual(["solved", answer.moves.length]);
  return answer;
}

test.each([
  [shape(4, 2, false), 10],
  [shape(4, 2, true), 14],
  [shape(6, 1, true), 7],
  [shape(2, 5, true), undefined],
])("on %j the solutions are as short as breadth-first search finds", async (size, worst) => {
  const keyOf = ({ pieces }) => (size.orient ? pieces : pieces.map((piece) => piece >> 1)).join();
  const reachable = distancesFrom(rules, [rules.start(solved(size))], movesOf(size), keyOf).map(({ state }) => state);
  const all = distancesFrom(
    rules,
    reachable.filter((state) => rules.status(state) === "won"),
    movesOf(size),
    keyOf,
  );
  if (worst) expect(all.at(-1).distance).toBe(worst);
  const unsolved = all.filter(({ distance }) => distance > 0);
  for (const { state, distance } of [...seededRandom("exact").shuffled(unsolved).slice(0, 25), all.at(-1)]) {
    const { moves, optimal } = await solve(state, {}, { optimal: true });
    expect([moves.length, optimal]).toEqual([distance, true]);
  }
});

test("every number of wedges is solved with few rings and many, in both modes", async () => {
  for (const wedges of [2, 4, 6, 8, 10, 12]) {
    for (const rings of [2, 3, 4, 7]) {
      for (const orient of [false, true])
        await solve(randomState(shape(wedges, rings, orient)), { work: orient && rings % 2 ? 70_000 : 30_000 });
    }
  }
  await solve(randomState(shape(12, 30, true)), { work: 60_000 });
});

test.each([
  [shape(8, 4, false), 26],
  [shape(8, 4, true), 52],
  [shape(10, 5, true), 90],
])("a quick solution of %j has at most %i moves, and is not called the shortest", async (size, most) => {
  const { moves, optimal } = await solve(randomState(size), {}, { quick: true });
  expect(moves.length).toBeLessThanOrEqual(most);
  expect(optimal).toBe(false);
});

test.each([shape(12, 30, true), shape(10, 7, false), shape(8, 4, true)])(
  "a short scramble of %j is solved in no more moves than it took",
  async (size) => {
    const random = seededRandom("few");
    const start = rules.play(
      rules.start(solved(size)),
      range(6).map(() => random.pick(movesOf(size))),
    ).value;
    expect((await solve(start, { work: 400_000 })).moves.length).toBeLessThanOrEqual(6);
  },
);

test("simplifying keeps the moves' effect, up to moves of the whole ball, and cancels what it can", () => {
  const random = seededRandom("tidy");
  for (const size of [shape(2, 3, true), shape(6, 2, true), shape(8, 5, true), shape(10, 1, true)]) {
    const ball = ballSpace(size);
    const twist = () =>
      random.below(2)
        ? { cut: random.below(size.wedges) }
        : { ring: random.below(size.rings), by: random.pick([1, -1]) };
    const twists = range(50).map(twist);
    const undone = twists.map((one) => ("cut" in one ? one : { ...one, by: -one.by })).reverse();
    const start = rules.play(
      rules.start(solved(size)),
      undone.map((one) => textOf(size, one)),
    ).value;
    const path = simplifyTwists(size, twists);
    expect(path.length).toBeLessThan(50);
    expect(
      rules.status(
        rules.play(
          start,
          path.map((move) => ball.textOf(move)),
        ).value,
      ),
    ).toBe("won");
    expect(simplifyTwists(size, [...twists, ...undone])).toEqual([]);
  }
});

test.each([shape(8, 4, true), shape(8, 4, false), shape(6, 5, true), shape(12, 3, false), shape(10, 1, true)])(
  "on %j moves of the whole ball keep a state's symmetry key, and other moves change it",
  (size) => {
    const ball = ballSpace(size);
    const symmetryKeyAfter = (moves) => {
      const key = new Int32Array(2);
      ball.symmetryKey(spotsOf(rules.play(randomState(size), moves).value), 0, key);
      return key.join();
    };
    const wholes = ["0 0 13 1", ...flipDirections(size.wedges).map((direction) => `0 0 ${direction} 1`)];
    expect(new Set([[], ...wholes.map((move) => [move]), wholes].map(symmetryKeyAfter)).size).toBe(1);
    const others = range(ball.moveCount).map((move) => [ball.textOf(move)]);
    expect(new Set([[], ...others].map(symmetryKeyAfter)).size).toBe(ball.moveCount + 1);
  },
);

test.each([shape(8, 4, true), shape(6, 3, true)])(
  "on %j a solution of the inverse converts to a solution of the same length",
  (size) => {
    const [ball, random] = [ballSpace(size), seededRandom("inverse")];
    const walk = range(30).map(() => random.below(ball.moveCount));
    // After the whole ball has turned, simply reversing the walk does not solve it.
    const start = rules.play(rules.start(solved(size)), [...walk.map((move) => ball.textOf(move)), "0 0 13 1"]).value;
    const path = pathFromInverse(ball, spotsOf(start), walk).map((move) => ball.textOf(move));
    expect([path.length, rules.status(rules.play(start, path).value)]).toEqual([30, "won"]);
  },
);

test("an unsolvable ball is recognised without work, and too little memory causes no error", async () => {
  const turned = levelFrom(shape(8, 3, true), (wedge, ring) => pieceOf(wedge, Number(wedge === 0 && ring === 1)));
  expect(await solver(rules.start(turned), new Budget({ work: 0 }), {})).toMatchObject({
    status: "unsolvable",
    reason: /middle ring/,
  });
  expect((await solver(randomState(shape(12, 1, true)), new Budget({ bytes: 1000 }), {})).status).toBe("gave-up");
  expect((await solve(randomState(shape(8, 4, true)), { bytes: MEGABYTE / 4 }, { optimal: true })).optimal).toBe(false);
});
