// Tests that a collection can be edited, written back and removed without losing levels, notes or progress.
import { describe, expect, test } from "vitest";
import { opened, puzzles } from "../../../test/helpers.ts";
import { openFile } from "../../core/files/open.ts";
import { requireFormat } from "../../core/files/write.ts";
import { unwrap } from "../../core/util/result.ts";
import { memoryBackend } from "../backends/memory.ts";
import { SavedGames } from "../saves/saved-games.ts";
import { nameOfSave } from "../saves/summary.ts";
import { Store } from "../store.ts";
import { withCollectionCredits, withLevelAmended, withLevelMoved, withLevelsAdded, withoutLevel } from "./edits.ts";
import { defaultFormatOf, writeCollection } from "./export.ts";

async function imported(text, file = "file") {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  const source = unwrap(openFile(puzzles, text, file));
  const { id } = await savedGames.catalogue.add(source, text, expect.unreachable);
  const load = () => savedGames.catalogue.load(source.puzzle, id);
  const change = (edit) => savedGames.store.collections.change(id, edit).then(load);
  return { savedGames, source, puzzle: source.puzzle, id, load, change };
}

const SOK = `Collection: Three rooms
Author: A maker
A note on all of them.

First

#####
#@$.#
#####
A note on the first.

Solution
R

Broken

#####
# $.#
#####
Author: Another maker
A note on the broken one.

Solution
rR

Last

######
#@$ .#
######
`;

const slcLevel = (id, row) => `<Level Id="${id}"><L>#####</L><L>${row}</L><L>#####</L></Level>`;
const record = (title, row) => JSON.stringify({ title, level: { rows: [row] } });

/**
 * Each file has an invalid level between two valid ones. The third item is the invalid level's text, which must
 * survive.
 */
const FILES = [
  ["sok", SOK, "# $.#\n#####\nAuthor: Another maker\nA note on the broken one.\n\nSolution\nrR"],
  ["xsb", "; A note\n; on all\n\n; First\n\n#@$.#\n\n; Broken\n\n# $.#\n\n; Last\n\n#.$@#\n", "; Broken\n\n# $.#"],
  [
    "slc",
    `<SokobanLevels><Description>A note</Description><LevelCollection>${slcLevel("First", "#@$.#")}${slcLevel("Broken", "# $.#")}${slcLevel("Last", "#.$@#")}</LevelCollection></SokobanLevels>`,
    slcLevel("Broken", "# $.#"),
  ],
  ["spec", "# A note\n2,4,14\n2,99\n2,8,13\n", "\n2,99\n"],
  [
    "grid",
    "# A note\n\n# Title: First\n2 1\nAA\n\n# Title: Broken\n3 2\nA.A\nB.\n\n# Title: Last\n3 1\nA.A\n",
    "3 2\nA.A\nB.\n",
  ],
  ["grid", "A.A\nB.B\n\nA.A\n.B.\n\nA..A\nB..B\n", "A.A\n.B.\n"],
  [
    "puzzlink",
    "# A note\nhttps://puzz.link/p?numlin/2/1/11\nhttps://puzz.link/p?numlin/2/1/12\nhttps://puzz.link/p?numlin/3/1/1g1\n",
    "/2/1/12\n",
  ],
  ["tatham", "# A note\n4x1n1:0,0,u1\n4x1n1:0,0,zz\n4x1n1:0,0,u2\n", "4x1n1:0,0,zz\n"],
  [
    "fivefold",
    `{"fivefold":1,"puzzle":"sokoban","notes":"A note","games":[${record("First", "#@$.#")},${record("Broken", "#$.#")},${record("Last", "#.$@#")}]}`,
    record("Broken", "#$.#"),
  ],
];

const contentOf = (entry) =>
  entry.ok ? entry.value : { title: entry.title, cause: entry.problem.cause.replace(/first has|header says/, "") };

describe.each(FILES)("a file of the format %s", (format, text, unread) => {
  test.each([0, 1, 2])(
    "is saved back with its notes, solutions and unreadable level, when level %i is moved",
    async (slot) => {
      const { puzzle, source, change } = await imported(text, `set.${format}`);
      expect(source.entries.map(({ ok }) => ok)).toEqual([true, false, true]);
      const collection = await change((edits) => withLevelMoved(edits, slot, slot === 0 ? 2 : 0));
      expect([defaultFormatOf(puzzle, collection).id, collection.isSameAsFile]).toEqual([format, false]);
      const { content, dropped } = unwrap(writeCollection(puzzle, collection, defaultFormatOf(puzzle, collection)));
      const again = opened(content);
      expect(again.entries.map(contentOf)).toEqual(collection.order.map((one) => contentOf(source.entries[one])));
      expect([again.title, again.author, again.notes, dropped]).toEqual([
        source.title,
        source.author,
        source.notes,
        [],
      ]);
      expect(content).toContain(unread);
    },
  );
});

test("another format says that it drops the unreadable level, and an .xsb file's solutions are not dropped", async () => {
  const { puzzle, change } = await imported(SOK, "set.xsb");
  const collection = await change((edits) => withCollectionCredits(edits, { title: "Mine" }));
  expect([collection.source.format.id, defaultFormatOf(puzzle, collection).id]).toEqual(["xsb", "sok"]);
  expect(unwrap(writeCollection(puzzle, collection, requireFormat(puzzle, "slc"))).dropped).toContain(
    "1 unreadable level",
  );
});

test("a file of one game that is given a second level goes into a format with room for both", async () => {
  const { puzzle, source, change } = await imported(
    "corners: 0\nsizeX: 2\nsizeY: 1\nmoves: 0\nstartingPosition:\n0 1\n",
  );
  expect(defaultFormatOf(puzzle, await change((edits) => withLevelsAdded(edits, [source.entries[0].value]))).id).toBe(
    "fivefold",
  );
});

test("progress, numbers and the next level follow the levels as they are moved, renamed and deleted", async () => {
  const { savedGames, puzzle, source, load, change } = await imported(SOK);
  const save = await savedGames.openLevel(puzzle, await load(), 2);
  const name = async () => nameOfSave((await savedGames.loadSave(save)).summary);
  const titleOf = async (id) => (await savedGames.loadSave(id)).session.record.title;
  expect(await name()).toBe("Level 3 · Three rooms");
  await change((edits) =>
    withLevelsAdded(withLevelMoved(edits, 2, 0), [{ ...source.entries[0].value, title: "New" }], 2),
  );
  const collection = await change((edits) =>
    withCollectionCredits(withLevelAmended(edits, 2, source.entries[2].value), { title: "Mine" }),
  );
  expect([await name(), await savedGames.openLevel(puzzle, collection, collection.order[0])]).toEqual([
    "Level 1 · Mine",
    save,
  ]);
  expect(await titleOf(await savedGames.openNextLevel(puzzle, collection, 2))).toBe("New");
  await change((edits) => withoutLevel(edits, 2));
  expect(await name()).toBe("A former level · Mine");
});

test("undo makes a collection equal to its file again, but a slot is never used twice", async () => {
  const { savedGames, id, source, change } = await imported(SOK);
  const add = (edits) => withLevelsAdded(edits, [source.entries[0].value]);
  const { before } = await savedGames.store.collections.change(id, add);
  expect((await change(() => before)).isSameAsFile).toBe(true);
  expect((await change(add)).order).toEqual([0, 1, 2, 4]);
});

test("removing a collection removes its saves without moves, and undo brings both back", async () => {
  const { savedGames, puzzle, id, load, change } = await imported(SOK);
  const save = await savedGames.openLevel(puzzle, await change((edits) => withoutLevel(edits, 0)), 2);
  const other = await savedGames.startGame(puzzle, puzzle.sample());
  const saves = async () => (await savedGames.listSaves()).map((summary) => summary.id).sort();
  const bringBack = await savedGames.store.collections.remove(id);
  expect([await load(), await saves()]).toEqual([undefined, [other]]);
  await bringBack();
  expect([(await load()).order, await saves()]).toEqual([[1, 2], [save, other].sort()]);
});

test("an added level that is damaged in the store is reported, and the others are written", async () => {
  const room = "#####\n#@$.#\n#####\n";
  const { puzzle, change } = await imported(room);
  const collection = await change((edits) => withLevelsAdded(edits, [{ level: { rows: 7 } }]));
  expect(collection.entries.map(({ ok }) => ok)).toEqual([true, false]);
  expect(unwrap(writeCollection(puzzle, collection, defaultFormatOf(puzzle, collection)))).toMatchObject({
    content: expect.stringContaining(room),
    dropped: ["1 unreadable level"],
  });
});

test("a changed .sok keeps its :: comments, also those of a level that is renamed", async () => {
  const board = "#####\n#@$.#\n#####";
  const { puzzle, source, change } = await imported(
    `:: header\n\nOne\n\n${board}\n:: of one\n\n:: of two\nTwo\n\n${board}\n\n:: footer\n`,
    "set.sok",
  );
  const renamed = { ...source.entries[1].value, title: "First" };
  const collection = await change((edits) => withLevelMoved(withLevelAmended(edits, 1, renamed), 1, 0));
  expect(unwrap(writeCollection(puzzle, collection, defaultFormatOf(puzzle, collection)))).toEqual({
    content: `:: header\n\n:: of two\nFirst\n\n${board}\n\nOne\n\n${board}\n:: of one\n\n:: footer\n`,
    dropped: [],
  });
});

test("a removed collection comes back beside the same file, if that was opened again and changed meanwhile", async () => {
  const { savedGames, puzzle, source, id, load, change } = await imported(SOK);
  const { collections } = savedGames.store;
  const save = await savedGames.openLevel(
    puzzle,
    await change((edits) => withCollectionCredits(edits, { title: "Before" })),
    2,
  );
  const bringBack = await collections.remove(id);
  await savedGames.catalogue.add(source, SOK, expect.unreachable);
  await change((edits) => withCollectionCredits(edits, { title: "After" }));
  await bringBack();
  const back = await savedGames.catalogue.load(puzzle, (await savedGames.loadSave(save)).summary.place.collection);
  expect([(await load()).title, back.title, back.order]).toEqual(["After", "Before", [0, 1, 2]]);
});

test("two writers that both add to a missing collection make one, and a renamed one is not taken for it", async () => {
  const { collections } = new Store(memoryBackend());
  const add = (id) =>
    collections.changeOrCreate("", { id, puzzle: "sokoban", file: "", title: "My levels", size: 0 }, (edits) =>
      withLevelsAdded(edits, [{ level: { rows: ["#@$.#"] } }]),
    );
  const listed = async () => (await collections.list()).map(({ id, title, size }) => [id, title, size]);
  await Promise.all([add("a"), add("b")]);
  expect(await listed()).toEqual([["a", "My levels", 2]]);
  await collections.change("a", (edits) => withCollectionCredits(edits, { title: "Old ones" }));
  await add("c");
  expect(await listed()).toEqual([
    ["a", "Old ones", 2],
    ["c", "My levels", 1],
  ]);
});

test("a change that does nothing makes no revision, so it does not end undo in another tab", async () => {
  const { change } = await imported(SOK);
  const { revision } = await change((edits) => withoutLevel(edits, 0));
  expect((await change((edits) => edits)).revision).toBe(revision);
});
