// Tests that a save from 0.3.1 or earlier becomes one save for each game, with its wins stored apart. It also tests
// that progress carries over to an edited file.
import { expect, test } from "vitest";
import { byId, opened, puzzles } from "../../../test/helpers.ts";
import { unwrap } from "../../core/util/result.ts";
import { memoryBackend } from "../backends/memory.ts";
import { readBackupOrScoreFile, writeBackup } from "../backup/backup.ts";
import { restoreBackup } from "../backup/restore.ts";
import { loadBestSolutions } from "../scores/load-best-solutions.ts";
import { progressIn } from "../scores/progress.ts";
import { Store } from "../store.ts";
import { groupSaves } from "./save-list.ts";
import { SavedGames } from "./saved-games.ts";

const { sokoban } = byId;

const level = { rows: ["#######", "#@ $ .#", "#######"] };
const record = (moves, more) => ({ fivefold: 1, puzzle: "sokoban", origin: "file", level, moves: [...moves], ...more });
const SUMMARY = {
  ...{ id: "old", puzzle: "sokoban", title: "Set", place: { collection: "set", index: 4 }, best: 3 },
  ...{ status: "playing", moveCount: 1, isJudged: true, savedAt: 5000, stamp: { writer: "w", revision: 9 } },
};
const SESSION = {
  record: record("r"),
  earlier: [record("rR", { redo: ["R"] }), record("", { origin: "new" }), record("rl")],
  later: [record("rRl")],
};
const OLD_BACKUP = JSON.stringify({
  fivefoldBackup: 1,
  areas: { summaries: [["old", SUMMARY]], sessions: [["old", SESSION]] },
});

const restoreOld = ({ store }) =>
  restoreBackup(store.backend, puzzles, unwrap(readBackupOrScoreFile(puzzles, Buffer.from(OLD_BACKUP), "backup")));

async function upgradeStored(savedGames) {
  await savedGames.store.save({ summary: SUMMARY, session: SESSION });
  await savedGames.upgrade(async () => puzzles);
}

test.each([
  ["the store", upgradeStored, restoreOld],
  ["a backup", restoreOld, (savedGames) => savedGames.upgrade(() => expect.unreachable())],
])("an old save in %s opens as several, and adds nothing when it comes again", async (_, arrive, again) => {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  await arrive(savedGames);
  const [{ recent, rest }] = groupSaves(await savedGames.listSaves());
  const sessions = await Promise.all(
    [...recent, ...rest].map(async ({ id }) => (await savedGames.loadSave(id)).session),
  );
  const games = [SESSION.record, SESSION.later[0], SESSION.earlier[2], SESSION.earlier[0]];
  expect(sessions).toEqual(games.map((one) => ({ record: one })));
  expect(recent[0]).toMatchObject({ id: "old", stamp: SUMMARY.stamp });

  const before = await writeBackup(savedGames.store.backend);
  await again(savedGames);
  expect(await writeBackup(savedGames.store.backend)).toBe(before);

  await savedGames.remove(...(await savedGames.listSaves()).map(({ id }) => id));
  expect(progressIn("set", await savedGames.activity()).get(4).best).toBe(3);
  expect((await loadBestSolutions(savedGames, sokoban))(level)).toMatchObject([{ moves: [..."rRR"] }]);
});

test("an earlier game that the rules refuse is kept as it is", async () => {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  await savedGames.store.save({ summary: SUMMARY, session: { record: record("r"), earlier: [record("u")] } });
  await savedGames.upgrade(async () => puzzles);
  expect((await savedGames.loadSave((await savedGames.listSaves())[1].id)).session).toEqual({ record: record("u") });
});

test("two earlier games with the same moves become two saves", async () => {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  const earlier = [record("rR", { elapsedMs: 900 }), record("r", { redo: ["R"] })];
  await savedGames.store.save({ summary: SUMMARY, session: { record: record("rl"), earlier } });
  await savedGames.upgrade(async () => puzzles);
  const saves = await Promise.all((await savedGames.listSaves()).map(({ id }) => savedGames.loadSave(id)));
  expect(saves.map(({ session }) => session.record)).toEqual([record("rl"), earlier[1], earlier[0]]);
});

const corridor = (length) => `${"#".repeat(length + 4)}\n#@$${" ".repeat(length - 1)}.#\n${"#".repeat(length + 4)}\n\n`;

test.each([
  ["appended to", [1, 2, 3], [0, 1], 1],
  ["reordered", [3, 2, 1], [2, 1], 2],
])("a file that has been %s keeps its ticks and its games", async (_, lengths, [wonSlot, startedSlot], collections) => {
  const savedGames = new SavedGames(new Store(memoryBackend()));
  const add = (some) => {
    const text = some.map(corridor).join("");
    return savedGames.catalogue.add(opened(text), Buffer.from(text), expect.unreachable);
  };
  const first = await add([1, 2]);
  const [won, started] = [await savedGames.openLevel(sokoban, first, 0), await savedGames.openLevel(sokoban, first, 1)];
  const save = await savedGames.loadSave(won);
  const ticks = { collection: first.id, ticks: { 0: { moves: 1, levelKey: save.summary.levelKey } } };
  await savedGames.save({ ...save, wins: [{ ticks }] });

  const edited = await add(lengths);
  expect(progressIn(edited.id, await savedGames.activity()).get(wonSlot).best).toBe(1);
  expect(await savedGames.openLevel(sokoban, edited, startedSlot)).toBe(started);
  expect(await savedGames.store.collections.list()).toHaveLength(collections);
});
