// Tests that a stored collection keeps its levels in their slots, whatever has changed in how files are read.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { byId, opened, puzzles } from "../../../test/helpers.ts";
import { openFile } from "../../core/files/open.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { unwrap } from "../../core/util/result.ts";
import { memoryBackend } from "../backends/memory.ts";
import { readBackupOrScoreFile, writeBackup } from "../backup/backup.ts";
import { restoreBackup } from "../backup/restore.ts";
import { Store } from "../store.ts";
import { Catalogue } from "./catalogue.ts";
import { fileId } from "./file-id.ts";

/** Stores a file with the row that release 0.3.1 writes, and returns a new catalogue with that collection. */
async function storedByFirstReader(puzzle, content, size) {
  const store = new Store(memoryBackend());
  const id = fileId(content);
  await store.collections.add({ id, puzzle, file: "file", title: "Old", size }, content);
  const catalogue = new Catalogue(store);
  return { catalogue, id, load: () => catalogue.load(byId[puzzle], id) };
}

/** Describes each slot briefly: a Sokoban level by its number of rows, another by its width, and a bad one as null. */
const slotsOf = ({ entries }) =>
  entries.map(({ value }) => (value ? (value.level.rows?.length ?? value.level.width) : null));

const BOARD = "#####\n#@$.#\n#####\n";

/** The slots are those that release 0.3.1 gives each file. A file that comes in today has other levels, or none. */
const CHANGED_FILES = [
  ["flow", "2,4\nsome\nmore\ntext\n3,9\n", [2, null, null, null, 3]],
  ["flow", "2,4\n~~~\n3,9\n", [2, null, 3]],
  ["flow", "2,4\n\0\n3,9\n", [2, null, 3]],
  ["flow", "4,,,1\n2,,,2\n1,,,4\n", [4, 2, null]],
  ["flow", "2 3\nA.A\nB.B\n\n2 1\nAA\n", [null, 2]],
  ["flow", "https://puzz.link/p?numlin/2/1/11\nsome\nmore\ntext\n", [2, null, null, null]],
  ["mines", "https://example.org/mines.html#3x1:0,0,u2\n4x1:0,0,u1\n5x1:0,0,u1\n4x1:0,0,u2\n", [4, null, 4]],
  ["sokoban", `–####\n####–#\n#@$-.#\n######\n\n${BOARD}`, [null, 3]],
  ["sokoban", `#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n\n${BOARD}\n${BOARD}`, [3, 3]],
  ["sokoban", zipSync({ a: strToU8(BOARD), b: strToU8(BOARD) }, { level: 0 }), [2, 2]],
];

test.each(CHANGED_FILES)("collection %$ of release 0.3.1 has the same slots", async (puzzle, content, slots) => {
  const { load } = await storedByFirstReader(puzzle, content, slots.length);
  expect(slotsOf(await load())).toEqual(slots);
});

test("a puzz.link collection of release 0.3.1 keeps its rule, also when its file is opened again", async () => {
  const text = "https://puzz.link/p?numlin/2/1/11\nhttps://puzz.link/p?numlin/3/1/1g1\n";
  const { catalogue, id, load } = await storedByFirstReader("flow", text, 2);
  const again = await catalogue.add(opened(text), text, expect.unreachable);
  expect([again.id === id, again.entries[0].value.level.fill]).toEqual([false, false]);
  expect((await load()).entries.map(({ value }) => value.level.fill)).toEqual([undefined, undefined]);
});

const RUSSIAN = Buffer.from(`\xc4\xe2\xe0 \xff\xf9\xe8\xea\xe0\n${BOARD}\nB\n${BOARD}`, "latin1");

test("opening a file again mends its titles, and keeps its collection if the levels are the same", async () => {
  const { catalogue, id, load } = await storedByFirstReader("sokoban", RUSSIAN, 2);
  expect((await load()).entries[0].value.title).toBe("Äâà ÿùèêà");
  expect((await catalogue.add(opened(RUSSIAN), RUSSIAN, expect.unreachable)).id).toBe(id);
  expect((await load()).entries[0].value.title).toBe("Два ящика");
});

test("a chosen encoding and a zip's levels come back from a backup", async () => {
  const [store, other] = [new Store(memoryBackend()), new Store(memoryBackend())];
  const zip = zipSync({ "a.sok": RUSSIAN });
  const add = (content, encoding) =>
    new Catalogue(store).add(
      unwrap(openFile(puzzles, content, `file ${encoding}`, { encoding })),
      content,
      expect.unreachable,
    );
  const ids = [(await add(RUSSIAN, "koi8-r")).id, (await add(zip)).id];
  const backup = unwrap(readBackupOrScoreFile(puzzles, Buffer.from(await writeBackup(store.backend)), "backup"));
  await restoreBackup(other.backend, puzzles, backup);
  const restored = await Promise.all(ids.map((id) => new Catalogue(other).load(byId.sokoban, id)));
  expect(restored.map(({ entries }) => entries[0].value.title)).toEqual(["дБЮ ЪЫХЙЮ", "Два ящика"]);
});

test("a stored collection opens even if it has more levels than a new file may", async () => {
  const size = LIMITS.levels + 1;
  const { load } = await storedByFirstReader("flow", `${"2,4\n".repeat(size - 1)}3,9\n`, size);
  const { entries, order } = await load();
  expect([order.length, entries[size - 1].value.level.width]).toEqual([size, 3]);
}, 120_000);
