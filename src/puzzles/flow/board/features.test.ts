// Tests boards with holes, walls, bridges, warps and the Numberlink rule: their checks, their strokes and their files.
import { expect, test } from "vitest";
import { fixture, gameIn } from "../../../../test/helpers.ts";
import { writeFile } from "../../../core/files/write.ts";
import { Game } from "../../../core/game/game.ts";
import { withoutUnknownFields } from "../../../core/game/record.ts";
import { flow } from "../index.ts";

/** Turns "0,1 2,1" into coordinates. */
const cells = (text) => text.split(" ").map((name) => name.split(",").map(Number));

const PLAIN = { width: 3, height: 3, pairs: [cells("1,0 1,2"), cells("0,1 2,1")] };
const CORNERS = cells("0,0 2,0 0,2 2,2");
const BRIDGE = { ...PLAIN, bridges: cells("1,1") };

function after(level, ...moves) {
  const game = Game.from(flow, { level }).value;
  const made = game.play(moves);
  if (!made.ok) return made.problem.cause;
  return [game.status, ...flow.rules.board(game.seen).paths.map((path) => path.join(" "))];
}

test.each([
  [{ holes: cells("3,0") }, "the hole 3,0 is off the 3x3 board"],
  [{ holes: cells("1,0") }, "the endpoint 1,0 is in a hole"],
  [{ bridges: cells("1,0") }, "the endpoint 1,0 is on a bridge"],
  [{ bridges: cells("1,1"), holes: cells("1,1") }, "the cell 1,1 is both a hole and a bridge"],
  [{ walls: [cells("0,0 1,1")] }, "a wall lies between two cells that share a side, and 0,0 and 1,1 do not"],
  [{ warps: [cells("0,0 1,0")] }, "a warp joins the two ends of a row or a column, and 0,0 and 1,0 are not such ends"],
  [{ warps: [cells("0,0 2,0")], holes: cells("0,0") }, "the warp's cell 0,0 is a hole"],
  [
    { width: 2, pairs: [cells("0,0 1,2")], warps: [cells("0,0 1,0")] },
    "the warp from 0,0 to 1,0 needs a row or a column of at least 3 cells",
  ],
  [{ fill: "no" }, expect.stringContaining("fill")],
])("%j is refused", (fields, cause) => {
  expect(flow.rules.check({ ...PLAIN, ...fields }).problem.cause).toEqual(cause);
});

test("an empty list and the usual rule leave a plain level, whose record is version 1", () => {
  const game = Game.from(flow, { level: { ...PLAIN, holes: [], fill: true } }).value;
  expect(game.record()).toMatchObject({ fivefold: 1 });
  expect(game.level).toEqual(PLAIN);
});

test("two paths cross on a bridge, and both lanes must be filled", () => {
  const both = ["1,0 1,1 1,2", "0,1 1,1 2,1"];
  expect(after(BRIDGE, ...both)).toEqual(["playing", ...both]);
  expect(after({ ...BRIDGE, holes: CORNERS }, ...both)[0]).toBe("won");
  expect(after({ ...BRIDGE, fill: false }, ...both)[0]).toBe("won");
  const oneLane = { ...BRIDGE, pairs: [cells("1,0 1,2")], holes: [...CORNERS, ...cells("0,1 2,1")] };
  expect(after(oneLane, both[0])[0]).toBe("playing");
});

test("a path may cross itself, and a stroke from a bridge takes the lane of its second cell", () => {
  const loop = "0,1 1,1 2,1 2,0 1,0 1,1 1,2";
  const level = { ...BRIDGE, pairs: [cells("0,1 0,2")] };
  expect(after(level, loop)[1]).toBe(loop);
  expect(after(level, loop, "1,1 1,0")[1]).toBe("0,1 1,1 2,1 2,0 1,0");
  expect(after(level, loop, "1,1 2,1")[1]).toBe("0,1 1,1 2,1");
  expect(after(BRIDGE, "1,0 1,1 1,2", "1,1")[1]).toBe("1,0 1,1");
});

test("a warp joins the two ends of a row", () => {
  expect(after({ ...PLAIN, warps: [cells("2,1 0,1")], fill: false }, "1,0 1,1 1,2", "0,1 2,1")[0]).toBe("won");
});

test.each([
  [BRIDGE, "1,0 1,1 0,1", "a path cannot turn on the bridge at 1,1"],
  [BRIDGE, "1,1 1,2", "a stroke starts on an endpoint or a path, and the lane down at 1,1 is empty"],
  [{ holes: CORNERS }, "1,0 0,0", "0,0 is a hole"],
  [{ walls: [cells("1,1 1,0")] }, "1,0 1,1", "there is a wall between 1,0 and 1,1"],
  [{ warps: [cells("0,0 2,0")] }, "0,1 2,1", "2,1 is not beside 0,1"],
])("a stroke is illegal: %j %s", (fields, move, cause) => {
  expect(after({ ...PLAIN, ...fields }, move)).toBe(cause);
});

test("each feature makes a contest of its own, in whatever order it is listed", () => {
  const keyOf = (fields) => flow.scoring.contestOf({ ...PLAIN, ...fields }).key;
  expect(keyOf({})).toBe("3x3 1,7 3,5");
  expect(keyOf({ holes: CORNERS, fill: false })).toBe("3x3 1,7 3,5 holes:0,2,6,8 no-fill");
  expect(keyOf({ holes: CORNERS.toReversed() })).toBe(keyOf({ holes: CORNERS }));
  expect(keyOf({ walls: [cells("1,1 1,0")] })).toBe(keyOf({ walls: [cells("1,0 1,1")] }));
});

test.each(["record-2.json", "link-2.txt"])("the stored %s opens whole", (name) => {
  const stored = JSON.parse(fixture("stored/record-2.json"));
  const game = gameIn(fixture(`stored/${name}`));
  expect(game.record()).toMatchObject({ fivefold: 2, level: stored.level, moves: stored.moves, redo: stored.redo });
  game.play(stored.redo);
  expect(game.status).toBe("won");
});

test("a collection is version 2 if any level needs it, and a spec refuses such a level", () => {
  const games = [{ level: PLAIN }, { level: BRIDGE }];
  expect(JSON.parse(writeFile(flow, "fivefold", { games }).value.content).fivefold).toBe(2);
  expect(writeFile(flow, "spec", { games }).problem.cause).toBe(
    "a flowfree spec cannot hold bridges; use the format grid or fivefold",
  );
});

test("a save of version 1 was played without the features that its level names", () => {
  expect(withoutUnknownFields(flow.rules, { fivefold: 1, level: BRIDGE }).level).toEqual(PLAIN);
  expect(withoutUnknownFields(flow.rules, { fivefold: 2, level: BRIDGE }).level).toEqual(BRIDGE);
});
