// Tests that backups of every version are restored whole, that a restore loses nothing, and that damage is reported.
import { expect, test, vi } from "vitest";
import { fixture, puzzles } from "../../../test/helpers.ts";
import { describeProblem, unwrap } from "../../core/util/result.ts";
import { AREAS } from "../backends/backend.ts";
import { memoryBackend } from "../backends/memory.ts";
import { withoutLevel } from "../collections/edits.ts";
import { SavedDrafts } from "../saves/drafts.ts";
import { nameOfSave } from "../saves/summary.ts";
import { HighScoreStore } from "../scores/high-scores.ts";
import { Store } from "../store.ts";
import { readBackupOrScoreFile, writeBackup } from "./backup.ts";
import { restoreBackup } from "./restore.ts";

const BACKUP = fixture("stored/backup-1.json");

const DRAFT = { id: "d", puzzle: "sokoban", savedAt: 1, stamp: { writer: "w", revision: 1 } };

const read = (text) => readBackupOrScoreFile(puzzles, Buffer.from(text), "file");
const restoreTo = ({ backend }, text = BACKUP) => restoreBackup(backend, puzzles, unwrap(read(text)));

async function restored() {
  const store = new Store(memoryBackend());
  await restoreTo(store);
  return store;
}

async function playOn(store, moves) {
  const { summary, session } = await store.load("a");
  await store.save({ summary, session: { record: { ...session.record, moves } } });
}

test("the first version of a backup is restored whole", async () => {
  const { areas } = JSON.parse(await writeBackup((await restored()).backend));
  const { summaries, sessions, ...unchanged } = JSON.parse(BACKUP).areas;
  expect(areas).toEqual({
    ...unchanged,
    summaries: summaries.map(([id, summary]) => [id, expect.objectContaining(summary)]),
    sessions: sessions.map(([id, { record }]) => [id, { record }]),
    wins: [],
    solutions: [],
    practice: [],
  });
});

test("the second version of a backup is restored whole, with something in every area", async () => {
  const [store, backup] = [new Store(memoryBackend()), fixture("stored/backup-2.json")];
  await restoreTo(store, backup);
  const { areas } = JSON.parse(await writeBackup(store.backend));
  expect(areas).toEqual(JSON.parse(backup).areas);
  expect(AREAS.filter((area) => areas[area].length === 0)).toEqual([]);
});

test("it reads the same when a tool has sorted its keys, indented it and saved it as UTF-16", () => {
  const { areas, fivefoldBackup } = JSON.parse(BACKUP);
  expect(read(Buffer.from(JSON.stringify({ areas, fivefoldBackup }, null, 2), "utf16le"))).toEqual(read(BACKUP));
});

test("a restore keeps both of whatever differs, and a second one adds nothing", async () => {
  const store = await restored();
  const [{ id }] = await store.collections.list();
  await store.collections.change(id, (edits) => withoutLevel(edits, 2));
  await store.saveDraft({ draft: DRAFT });
  await store.changeSettings("app", { theme: "light" });
  const copy = { added: 0, copy: 1, present: 0 };
  expect(await restoreTo(store)).toMatchObject({
    collections: copy,
    games: copy,
    drafts: copy,
    otherSettings: [["app", "theme", "dark"]],
  });
  expect((await store.collections.list()).map(({ title, size }) => `${title}: ${size}`)).toEqual([
    "Corridors: 2",
    "Corridors (restored): 3",
  ]);
  expect((await store.summaries()).map(nameOfSave)).toEqual(["Level 1 · Corridors", "Level 1 · Corridors (restored)"]);
  expect(await store.settings()).toEqual({ app: { theme: "light" } });
  const before = await writeBackup(store.backend);
  await restoreTo(store);
  expect(await writeBackup(store.backend)).toBe(before);
});

test("a restored draft follows its collection into a copy, so that it saves over its own level", async () => {
  const store = await restored();
  const [{ id }] = await store.collections.list();
  await store.saveDraft({ draft: { ...DRAFT, place: { collection: id, index: 2 } } });
  const backup = await writeBackup(store.backend);
  await store.removeDraft("d");
  await store.collections.change(id, (edits) => withoutLevel(edits, 2));
  await restoreTo(store, backup);
  const copy = (await store.collections.list()).find((one) => one.id !== id);
  expect(await store.drafts()).toMatchObject([{ place: { collection: copy.id, index: 2 } }]);
});

test("a draft that a full store refuses stays in memory, and goes into the backup", async () => {
  const store = await restored();
  const folder = new SavedDrafts(store);
  vi.spyOn(store.backend, "transact").mockRejectedValueOnce(new Error("full"));
  await expect(folder.target.save({ draft: DRAFT })).rejects.toThrow("full");
  expect(await folder.list("sokoban")).toEqual([DRAFT]);
  expect(unwrap(read(await writeBackup(store.backend, AREAS, { drafts: folder.unstored }))).drafts).toEqual([DRAFT]);
  await folder.target.save({ draft: DRAFT });
  expect([folder.unstored, await store.drafts()]).toEqual([[], [DRAFT]]);
});

test("a game that has been continued since the backup is not copied, but one with other moves is", async () => {
  const store = await restored();
  await playOn(store, ["R", "l"]);
  expect((await restoreTo(store)).games).toEqual({ added: 0, copy: 0, present: 1 });
  await playOn(store, []);
  expect((await restoreTo(store)).games).toEqual({ added: 0, copy: 1, present: 0 });
  expect((await store.load("a")).session.record.moves).toEqual([]);
});

test("a stored record is not replaced by an equal one", async () => {
  const store = await restored();
  await restoreTo(store, BACKUP.replaceAll('"holder":"player"', '"holder":"other"'));
  expect((await new HighScoreStore(store.backend).all()).map(({ holder }) => holder)).toEqual(["player", "player"]);
});

test.each([
  ["", "it is empty"],
  [fixture("stored/record-1.json"), "it is neither a Fivefold backup nor a score file"],
  [BACKUP.slice(0, 900), "the backup is not valid JSON; it may be cut short"],
  ['{"fivefoldBackup":3,"all":"new"}', "the backup is of version 3, which needs a newer Fivefold"],
  ['{"fivefoldBackup":1,"areas":{"scores":7}}', "the backup's areas.scores is missing or not of type array"],
])("a file that is not a valid backup is refused: %#", (text, cause) => {
  expect(describeProblem(read(text).problem)).toBe(`file: ${cause}`);
});

test.each([
  ['"moves":["R"],"redo"', '"moves":["l"],"redo"', "saves", /the game "a" is left out: move 1: blocked/],
  ['"status":"playing"', '"status":"odd"', "saves", /its data's status has a value that is not allowed/],
  ['"order":[1,0,2]', '"order":[1,1,2]', "collections", /its order is damaged/],
  ['"base64":"', '"base64":"?', "collections", /the collection .* is left out/],
  ["#.$@#", "#.$ #", "collections", /no worker/],
  ['"figures":{"moves":1', '"figures":{"moves":0', "scores", /its game has other figures/],
  ['"moves":["R"]}', '"moves":[]}', "scores", /its moves do not win/],
])("%s changed to %s is named and left out, and the rest is read", (sound, damaged, part, cause) => {
  const [whole, { problems, ...backup }] = [BACKUP, BACKUP.replace(sound, damaged)].map((text) => unwrap(read(text)));
  expect(problems.map((problem) => problem.cause)).toEqual([expect.stringMatching(cause)]);
  expect({ ...backup, problems: [] }).toEqual({ ...whole, [part]: whole[part].slice(1) });
});
