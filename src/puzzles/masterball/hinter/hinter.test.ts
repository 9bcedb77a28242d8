// Tests Masterball's hints: their words and marks, and how they pick up after half a sequence, a slip or random moves.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { picture, toSvg } from "../../../index.ts";
import { solved } from "../level.ts";
import { scramble } from "../menu.ts";
import { methodSteps, stateAfterMoves } from "../method/index.ts";
import { flipOf, LEFT, turnsBy } from "../method/sequences.ts";
import { appearanceKey, isSolved, pieceAt, startOf } from "../state.ts";
import { view } from "../view/index.ts";
import { placeAfter } from "./captions.ts";
import { hinter } from "./index.ts";

const PLAIN = { wedges: 8, rings: 4, orient: false };
const scrambled = (shape, seed) => startOf(scramble(shape, seededRandom(seed)).value);
const hintAt = (state, plan?, wishes?) => hinter(state, new Budget(), plan, true, wishes);
const STEPS = methodSteps(scrambled(PLAIN, "hints"));
const DROP = STEPS.findLast((step) => step.case === "drop" && STEPS.at(-2) !== step && STEPS.at(-1) !== step);

test("a hint is a whole technique, and its ringed piece ends on its diamond", async () => {
  const { moves, explanation } = await hintAt(DROP.from);
  expect([moves, explanation.stage, explanation.technique.name]).toEqual([DROP.moves, "South ring", "Drop"]);
  const [ringed, diamond] = ["piece", "target"].map((kind) => explanation.why.overlay.find((one) => one.kind === kind));
  const after = stateAfterMoves(DROP.from, moves);
  expect(placeAfter(DROP.from, { wedge: ringed.x, ring: ringed.y }, moves)).toEqual({ wedge: diamond.x, ring: 3 });
  expect(pieceAt(after, diamond.x, 3) >> 1).toBe(pieceAt(after, diamond.x, 2) >> 1);
  expect(explanation.why.text).toContain(`in wedge ${diamond.x + 1},`);
});

test("halfway through a technique, a hint gives the rest of it", async () => {
  const { plan } = await hintAt(DROP.from);
  const { moves, explanation } = await hintAt(stateAfterMoves(DROP.from, DROP.moves.slice(0, 5)), plan);
  expect([moves, explanation.technique.name]).toEqual([DROP.moves.slice(5), "Drop"]);
});

test("a hint takes back a stray flip, in orient mode even without a plan", async () => {
  const oriented = methodSteps(scrambled({ ...PLAIN, orient: true }, "hints")).findLast((step) => step.case === "drop");
  for (const [{ from }, plan] of [[DROP, (await hintAt(DROP.from)).plan], [oriented]]) {
    const slipped = stateAfterMoves(from, [flipOf(from, { near: 2, side: LEFT })]);
    const { moves } = await hintAt(slipped, plan);
    expect([moves.length, appearanceKey(stateAfterMoves(slipped, moves))]).toEqual([1, appearanceKey(from)]);
  }
});

test.each([4, 6, 8])("the first hint on a scramble of %i wedges is a technique, and not a repair", async (wedges) => {
  for (const seed of range(10)) {
    const { explanation } = await hintAt(scrambled({ ...PLAIN, wedges }, `fresh ${seed}`));
    expect(explanation.technique).toBeDefined();
  }
});

test("a few moves from solved, a hint gives the short way", async () => {
  const near = stateAfterMoves(startOf(solved(PLAIN)), ["0 1 13 0", "5 0 0 0", "0 0 23 0", "2 0 3 0", "0 2 13 0"]);
  const { moves, reason } = await hintAt(near);
  expect(isSolved(stateAfterMoves(near, moves))).toBe(true);
  expect(reason).toMatch(
    /^The ball is only 5 moves from solved\. Of 5 moves, first turn the large south ring clockwise/,
  );
});

test("on request, hints follow the shortest line one move at a time", async () => {
  const { moves, reason } = await hintAt(scrambled({ wedges: 6, rings: 2, orient: true }, "short"), undefined, {
    shortest: true,
  });
  expect(moves).toHaveLength(1);
  expect(reason).toMatch(/ 1?\d moves to go/);
});

test.each([
  [8, 4, false, true],
  [8, 4, true, true],
  [6, 3, true, false],
  [10, 1, true, false],
  [4, 5, false, false],
])("hints solve %ix%i (orient %s, with plans %s) in spite of wrong moves", async (wedges, rings, orient, keepsPlan) => {
  const random = seededRandom("wrong moves");
  let state = scrambled({ wedges, rings, orient }, "wrong moves");
  const wrongMoves = [
    ...range(wedges).map((near) => flipOf(state, { near, side: LEFT })),
    ...range(rings).flatMap((ring) => turnsBy(state, ring, 1)),
  ];
  let plan: unknown;
  for (let turn = 0; turn < 100 && !isSolved(state); turn++) {
    const hint = await hintAt(state, keepsPlan ? plan : undefined);
    const isWrong = turn < 12 && turn % 3 === 2;
    const moves = isWrong ? [...hint.moves.slice(0, random.below(6)), random.pick(wrongMoves)] : hint.moves;
    [state, plan] = [stateAfterMoves(state, moves), hint.plan];
  }
  expect(isSolved(state)).toBe(true);
});

test("a hint's marks cover no piece with a tint, and the ball shows the numbers of its wedges", async () => {
  const { overlay } = await hintAt(DROP.from);
  const [bare, marked] = [[], overlay].map((marks) => toSvg(picture(view, DROP.from, { overlay: marks })));
  const tints = (svg) => svg.match(/fill-opacity|fill="#\w{8}"/g)?.length ?? 0;
  expect(tints(marked)).toBe(tints(bare));
  expect([bare, marked].map((svg) => svg.match(/>5<\/text>/g).length)).toEqual([2, 3]);
});
