// Tests the editing of holes, walls, bridges, warps and the rule.
import { expect, test } from "vitest";
import { gameIn } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { flow } from "../index.ts";
import { editor } from "./index.ts";
import { verdictOf } from "./verdict.ts";

const blank = (width, height) => ({ width, height, pairs: [] });
const draftOf = (grid) => editor.draftOf(gameIn(grid));
const edit = (start, ...steps) =>
  steps.reduce(
    (draft, [name, ...stroke]) =>
      editor
        .tools(draft)
        .find(({ label }) => label === name)
        .use(draft, stroke),
    start,
  );
const act = (draft, key) =>
  editor
    .actions(draft)
    .find(({ keys }) => keys.includes(key))
    .run({ draft }).draft;
const textOf = (draft) => flow.view.text(flow.rules.start(editor.levelOf(draft)));
const verdict = (draft) => verdictOf(draft, { level: editor.levelOf(draft), budget: new Budget() });

test("two paths cross on a bridge, and one gives way when the bridge is removed", () => {
  const draft = edit(blank(3, 3), ["Bridge", 4], ["Path", 0, 3, 4, 5, 8], ["Path", 2, 1, 4, 7, 6]);
  expect(editor.check(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
  expect([draft, edit(draft, ["Wall", 0, 1])].map((one) => verdict(one).status)).toEqual(["doubtful", "sound"]);
  expect(edit(draft, ["Bridge", 4]).pairs.map(({ cells }) => cells)).toEqual([
    [0, 3, 4, 5, 8],
    [2, 6],
  ]);
});

test("a wall cuts a path down to its ends, and a hole removes a dot and a warp", () => {
  const draft = edit(blank(3, 2), ["Warp", 3], ["Path", 0, 1, 2], ["Wall", 1, 2]);
  expect(textOf(draft)).toEqual(["  A  . ┃A", "◂ .  .  .  ▸", "walls: 1,0-2,0", "warps: row 1"]);
  expect(draft.pairs).toEqual([{ cells: [0, 2] }]);
  expect(edit(draft, ["Wall", 2, 1], ["Hole", 0, 3])).toEqual({
    ...blank(3, 2),
    holes: [
      [0, 0],
      [0, 1],
    ],
    pairs: [{ cells: [2] }],
  });
  expect(() => edit(draft, ["Bridge", 4], ["Dots", 4])).toThrow("a dot cannot be in a hole or on a bridge");
});

test("clicks on a corner go through its warps, and a click on a warp's far end takes a path through", () => {
  const counts = [1, 2, 3, 4].map((clicks) => edit(blank(3, 3), ...Array(clicks).fill(["Warp", 0])).warps?.length);
  expect(counts).toEqual([1, 2, 1, undefined]);
  expect(edit(blank(3, 3), ["Warp", 3], ["Path", 0, 3], ["Path", 5], ["Path", 5, 8]).pairs[0].cells).toEqual([
    0, 3, 5, 8,
  ]);
});

test("features turn with the board, and a warp stays in its row when the board grows", () => {
  const draft = draftOf("#A.\n.+A\nwalls: 1,0-2,0\nwarps: row 1\n");
  expect(textOf(act(draft, "r"))).toEqual([
    "▴",
    ".  #",
    "+  A",
    "   ━━",
    "A  .",
    "▾",
    "walls: 1,1-1,2",
    "warps: column 0",
  ]);
  expect(editor.reshape(draft, { width: 5, height: 2, fill: false })).toMatchObject({
    warps: [
      [
        [0, 1],
        [4, 1],
      ],
    ],
    fill: false,
  });
});

test("a level that only the Numberlink rule solves gets that rule as its remedy", () => {
  const { status, remedy } = verdict(draftOf("A.A\n#.#\nholes: #\n"));
  expect([status, remedy.label, verdict(remedy.draft).status]).toEqual(["broken", "Make it a Numberlink", "sound"]);
});

test.each(["bridges: 2,1 2,2", "warps: all", "walls: 1,1-2,1", "holes: 2,2 1,2", "rule: numberlink"])(
  "the remedy for many solutions keeps %s",
  (line) => {
    const draft = draftOf(`A....\n.....\n.....\n.....\nB..BA\n${line}\n`);
    const { status, remedy } = verdict(draft);
    expect(status).toBe("doubtful");
    expect({ ...editor.check(remedy.draft), pairs: [] }).toEqual({ ...draft, pairs: [] });
    expect(verdict(remedy.draft).status).toBe("sound");
  },
);
