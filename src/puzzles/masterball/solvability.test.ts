// Tests the solvability rules of Masterball against exhaustive search, and tests that scrambles obey them.
import { expect, test } from "vitest";
import { explore, permutations } from "../../../test/helpers.ts";
import { range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { solved } from "./level.ts";
import { scramble } from "./menu.ts";
import { flipDirections } from "./moves.ts";
import { rules } from "./rules.ts";
import { canOrientMiddle, unsolvableReason } from "./solvability.ts";

const movesOf = ({ wedges, rings }) => [
  ...range(rings).map((ring) => `0 ${ring} 13 0`),
  ...flipDirections(wedges).map((direction, wedge) => `${wedge} 0 ${direction} 0`),
];
const keyOf = ({ pieces }) => pieces.join();
const reachable = (shape) => explore(rules, rules.start(solved(shape)), movesOf(shape), keyOf);

test.each([
  [2, 8],
  [4, 48],
  [6, 1152],
  [8, 40_320],
])("a middle ring of %i wedges reaches the known %i states, and the rule allows just those", (wedges, count) => {
  const found = reachable({ wedges, rings: 1, orient: true });
  expect(found.size).toBe(count);
  expect([...found.values()].every(({ pieces }) => canOrientMiddle([...pieces]))).toBe(true);
  // The rule ignores where the ring starts, so the rings that start with colour 0 stand for all.
  let allowed = 0;
  for (const rest of permutations(range(wedges).slice(1))) {
    for (const bits of range(2 ** wedges))
      allowed += canOrientMiddle([0, ...rest].map((colour, wedge) => 2 * colour + ((bits >> wedge) & 1)));
  }
  expect(allowed * wedges).toBe(count);
});

test("every arrangement of a pair of rings can be reached", () => {
  expect(reachable({ wedges: 4, rings: 2, orient: true }).size).toBe(40_320);
});

const SHAPES = [2, 4, 6, 8, 10, 12].flatMap((wedges) =>
  [1, 2, 3, 6, 21].map((rings) => ({ wedges, rings, orient: true })),
);

test.each(SHAPES)(
  "$wedges x $rings stays solvable under moves, and scrambles to a solvable, unsolved ball",
  (shape) => {
    const random = seededRandom("walk");
    let state = rules.start(solved(shape));
    for (const _ of range(100)) {
      state = rules.play(state, [random.pick(movesOf(shape))]).value;
      expect(unsolvableReason(state)).toBeUndefined();
    }
    const scrambled = rules.start(rules.check(scramble(shape, random).value).value);
    expect([rules.status(scrambled), unsolvableReason(scrambled)]).toEqual(["playing", undefined]);
  },
);

test("scrambles cover every unsolved position", () => {
  const shape = { wedges: 2, rings: 3, orient: true };
  const random = seededRandom("fair");
  const unsolved = [...reachable(shape).values()].filter((state) => rules.status(state) !== "won").map(keyOf);
  expect(new Set(range(3000).map(() => keyOf(rules.start(scramble(shape, random).value))))).toEqual(new Set(unsolved));
});

test("a ball that cannot be solved or scrambled gets a reason", () => {
  const broken = (orient, change) => {
    const level = solved({ wedges: 8, rings: 3, orient });
    change(level);
    return unsolvableReason(rules.start(level));
  };
  expect(broken(true, ({ flipped }) => flipped[0].splice(1, 1, 1))).toBe("no moves lead the middle ring into order");
  expect(broken(true, ({ flipped }) => flipped[0].splice(0, 1, 1))).toBe("a piece of rings 0 and 2 is upside down");
  expect(broken(false, ({ colours }) => colours[0].splice(0, 1, 5))).toMatch(
    /rings 0 and 2 must hold colour 0 exactly twice/,
  );
  expect(broken(false, ({ colours }) => colours[0].splice(1, 1, 5))).toBe("the middle ring must hold each colour once");
  expect(scramble({ wedges: 8, rings: 1, orient: false }, seededRandom("")).problem.cause).toMatch(/always solved/);
});
