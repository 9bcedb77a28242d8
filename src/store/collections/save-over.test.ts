// Tests what "Save over" writes when the collection has changed since the editor was opened.
import { expect, test } from "vitest";
import { mergeBaseOf } from "./credits.ts";
import { noEdits, withLevelAmended } from "./edits.ts";
import { applySaveOver } from "./save-over.ts";

const inFile = { title: "Old", level: "old board", solutions: [{ moves: ["R"] }] };
const file = noEdits({ id: "set", size: 2 });
const retitled = withLevelAmended(file, 0, { ...inFile, title: "New", notes: "Typed later" });

function save(edits, change) {
  const game = { title: "Old", level: "old board", ...change };
  return applySaveOver(edits, {
    slot: 0,
    inFile,
    game,
    base: mergeBaseOf(inFile),
    isOriginal: ({ level }) => level === inFile.level,
    hasBoardOf: ({ level }) => level === game.level,
  });
}

test("another board takes the level's place and its newer credits, but not its solutions", () => {
  const { edits, ...report } = save(retitled, { level: "new board", author: "Me" });
  expect(report).toMatchObject({ outcome: "replaced", slot: 2, droppedSolutions: 1, conflicts: [] });
  expect(edits.arrangement.order).toEqual([2, 1]);
  expect(edits.additions).toEqual({ 2: { title: "New", author: "Me", notes: "Typed later", level: "new board" } });
});

test("the same board keeps its slot and its solutions", () => {
  const { edits, slot } = save(retitled, { author: "Me" });
  expect([slot, edits.additions]).toEqual([0, { 0: { ...inFile, title: "New", author: "Me", notes: "Typed later" } }]);
});

test("an editor in which nothing was changed writes nothing", () => {
  for (const before of [file, retitled]) {
    const { edits, outcome } = save(before, {});
    expect(outcome).toBe("unchanged");
    expect(edits).toBe(before);
  }
});

test("a level that is replaced already stays, and the second editor's is added", () => {
  const { edits, outcome } = save(save(file, { level: "first" }).edits, { level: "second" });
  expect(outcome).toBe("added");
  expect(edits.arrangement.order.map((slot) => edits.additions[slot]?.level)).toEqual(["first", undefined, "second"]);
});

test("a level's comments in its file stay with its new board", () => {
  const verbatim = [{ kind: "comment", place: "before", text: ":: A comment" }];
  const { edits } = save(withLevelAmended(file, 0, { ...inFile, verbatim }), { level: "new board" });
  expect(edits.additions[2].verbatim).toEqual(verbatim);
});

test("another level that has come into the slot is not replaced", () => {
  const { edits, outcome } = save(withLevelAmended(file, 0, { level: "unrelated" }), { level: "new board" });
  expect([outcome, edits.arrangement.order, edits.additions[0].level]).toEqual(["added", [0, 1, 2], "unrelated"]);
});
