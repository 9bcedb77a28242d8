// Tests reverse play: its rules, where two games meet, dragged crates, and reverse games in .sok files.
import { expect, test } from "vitest";
import { collectionOf } from "../../../core/files/format.ts";
import { openFile } from "../../../core/files/open.ts";
import { writeFile } from "../../../core/files/write.ts";
import { verify } from "../../../core/tasks/verify.ts";
import { unwrap } from "../../../core/util/result.ts";
import { sokoban } from "../index.ts";
import { rowsOfWarehouse } from "../warehouse.ts";
import { findMeeting } from "./meeting.ts";
import { movesOfPullChain, pullsOf } from "./pulls.ts";
import { reverseRules, reverseStart } from "./rules.ts";

const CORRIDOR = { rows: ["########", "#@ $  .#", "########"] };
const ROOM = { rows: ["#######", "#@    #", "#     #", "# $   #", "#    .#", "#######"] };
const after = (level, moves) => reverseRules.play(reverseStart(level), moves);
const fileWith = (text) => unwrap(openFile([sokoban], `${CORRIDOR.rows.join("\n")}\n\n${text}\n`));
const storedIn = (text) => collectionOf(fileWith(text)).games[0].solutions;

test("a capital pulls, a small letter only steps, and a jump crosses walls", () => {
  expect(rowsOfWarehouse(unwrap(after(CORRIDOR, [..."rrrrL"])))[1]).toBe("#   @$.#");
  expect(rowsOfWarehouse(unwrap(after(CORRIDOR, [..."rrrrl"])))[1]).toBe("#   @ *#");
  expect(unwrap(after(CORRIDOR, ["[urrrrd]", "L"]))).toMatchObject({ moves: 1, pushes: 1 });
  expect(after(CORRIDOR, [..."rrrrr"]).problem.cause).toMatch(/^blocked/);
  expect(after(CORRIDOR, ["R"]).problem.cause).toMatch(/no crate/);
  expect(after(CORRIDOR, ["[uu]"]).problem.cause).toMatch(/leaves the board/);
});

test.each([
  ["rR", "rrrrLL", { kept: 2, rest: [..."RR"] }],
  ["rRl", "rrrrLLl", { kept: 3, rest: [..."rRR"] }],
  ["", "rrrrLLL", { kept: 0, rest: [..."rRRR"] }],
  ["rRR", "rrrrLLL", { kept: 3, rest: ["R"] }],
  ["rR", "rrrrL", undefined],
  ["", "", undefined],
])("the forward game %j and the reverse game %j give %j", (forward, reverse, meeting) => {
  expect(findMeeting(CORRIDOR, [...forward], [...reverse])).toEqual(meeting);
});

test("games meet at an earlier position of a forward game that has gone astray", () => {
  const meeting = findMeeting(ROOM, [..."ddRdrU"], ["[rrrddd]", ..."LLurU"]);
  expect(meeting).toEqual({ kept: 3, rest: [..."urDldRR"] });
});

test("equal crates do not meet if the worker is on the wrong side", () => {
  const level = { rows: ["#########", "#  .$ @ #", "#########"] };
  expect(findMeeting(level, [], ["[ll]", "R"])).toEqual({ kept: 0, rest: [..."lL"] });
  const wrongSide = { rows: ["#########", "#@ .$   #", "#########"] };
  expect(findMeeting(wrongSide, [], ["[rrr]", "R"])).toBeUndefined();
});

test("a level that starts solved is joined only after the crates have been moved and are back", () => {
  const level = { rows: ["#######", "#     #", "# @*  #", "#######"] };
  expect(findMeeting(level, [], ["l"])).toBeUndefined();
  expect(findMeeting(level, [], ["L"])).toBeUndefined();
  expect(findMeeting(level, [], [..."LurrdR"])).toEqual({ kept: 0, rest: [..."urrdLulldR"] });
});

test("a dragged crate is pulled round a corner, but never against a wall", () => {
  const start = reverseStart(ROOM);
  const pulls = pullsOf(start, 4 * 7 + 5);
  expect(pulls.has(4 * 7 + 1)).toBe(false);
  const moves = movesOfPullChain(start, pulls.get(3 * 7 + 2));
  expect(unwrap(after(ROOM, moves)).pushes).toBe(4);
  expect(findMeeting(ROOM, [], moves).kept).toBe(0);
});

test.each([
  ["Back\n[]4rL", { title: "Back", moves: [..."rrrrL"] }],
  ["[4r]L*L", { moves: ["[rrrr]", "L", "L"], position: 2 }],
  ["[rr\nrr] 2(L)", { moves: ["[rrrr]", "L", "L"] }],
  ["[rr*rr]L", { moves: ["[rr]", "[rr]", "L"], position: 1 }],
  ["*[]rrrrL", { moves: [..."rrrrL"], position: 0 }],
  ["[]rrrrL[l]l\nA note.", { moves: [..."rrrrL", "[l]", "l"], notes: "A note." }],
])("%j is read as a reverse game, and written back", (text, stored) => {
  const file = fileWith(text);
  const { games } = collectionOf(file);
  expect([file.warnings, games[0].moves]).toEqual([[], undefined]);
  expect(games[0].solutions).toEqual([{ ...stored, isReverse: true }]);
  for (const format of ["sok", "fivefold"]) {
    const again = unwrap(openFile([sokoban], unwrap(writeFile(sokoban, format, { games })).content));
    expect(collectionOf(again).games[0].solutions).toMatchObject([{ ...stored, isReverse: true }]);
  }
});

test("a word in brackets and malformed moves stay notes", () => {
  expect([storedIn("[dull]"), fileWith("[dull]").warnings]).toEqual([undefined, []]);
  expect(storedIn("[]rr[rrL")).toBeUndefined();
  expect(fileWith("[]rr[rrL").warnings[0].cause).toMatch(/square brackets.*kept as notes/);
  expect(fileWith("rr{ul}U").warnings[0].cause).toMatch(/switch workers/);
});

test("verify judges a finished reverse game, and passes over unfinished ones and snapshots", () => {
  const solutions = storedIn("Whole\n[4r]LLL\n\nHalf\n[4r]L\n\nMark\nrR*");
  expect(verify(sokoban, { level: CORRIDOR, solutions })).toEqual([
    { title: "Whole", status: "won", moveCount: 4, figures: { pushes: 3 } },
  ]);
});
