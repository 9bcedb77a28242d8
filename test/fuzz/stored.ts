// Fuzz targets for what players have stored: backups (and through them every kind of row in a store), the terminal's
// folder, drafts and score files.

import assert from "node:assert/strict";
import { scoreLines } from "../../src/cli/commands/scores/format.ts";
import { decodeScoreFile, encodeScoreFile } from "../../src/core/files/score-file.ts";
import { checkDraft } from "../../src/core/tasks/tasks.ts";
import { attemptAsync } from "../../src/core/util/result.ts";
import { Budget, unwrap } from "../../src/index.ts";
import { readStoredDraft, toStoredDraft } from "../../src/play/editing/stored.ts";
import { Session } from "../../src/play/session.ts";
import { folderBackend } from "../../src/store/backends/disk/folder.ts";
import { memoryBackend } from "../../src/store/backends/memory.ts";
import { readBackupOrScoreFile, writeBackup } from "../../src/store/backup/backup.ts";
import { restoreBackup } from "../../src/store/backup/restore.ts";
import { defaultFormatOf, withBestSolutions, writeCollection } from "../../src/store/collections/export.ts";
import { SavedGames } from "../../src/store/saves/saved-games.ts";
import { nameOfSave } from "../../src/store/saves/summary.ts";
import { backfillScores } from "../../src/store/scores/backfill.ts";
import { HighScoreStore } from "../../src/store/scores/high-scores.ts";
import { loadBestSolutions } from "../../src/store/scores/load-best-solutions.ts";
import { statisticsOf } from "../../src/store/scores/statistics.ts";
import { Store } from "../../src/store/store.ts";
import { fixture, puzzles } from "../helpers.ts";
import { mutate, mutateData } from "./mutate.ts";
import { PLAYED, requireCause, requireDrawable, requireLocated, useGame } from "./samples.ts";
import { damagedFolder } from "./workspace.ts";

const BACKUP = JSON.parse(fixture("stored/backup-2.json"));
const DRAFTS = JSON.parse(fixture("stored/drafts-1.json"));

const puzzleOf = ({ puzzle }) => puzzles.find(({ id }) => id === puzzle);

async function useDraft(puzzle, stored, isJudged = false) {
  const editor = await puzzle.editor();
  const design = readStoredDraft(editor, stored);
  if (!design.ok) return requireCause(design.problem);
  const { draft, earlier, later } = design.value.drafts;
  for (const step of [draft, ...earlier, ...later]) {
    const { overlay } = editor.quickAnalysis(step);
    requireDrawable(editor.board, step, { overlay });
    editor.board.describe(step, 0);
    const level = puzzle.rules.check(editor.levelOf(step));
    if (level.ok) await useGame(puzzle, { level: level.value });
  }
  if (isJudged) await checkDraft(puzzle, draft, new Budget({ work: 20_000 }));
  unwrap(readStoredDraft(editor, toStoredDraft(design.value)));
  return true;
}

async function useSave(savedGames, summary) {
  nameOfSave(summary);
  const [puzzle, save] = [puzzleOf(summary), await savedGames.loadSave(summary.id)];
  const session = puzzle && save && Session.from(puzzle, save.session, { settings: () => ({}), seed: () => "seed" });
  if (!session?.ok) return;
  session.value.seek(0);
  for (const command of ["undo", "redo", "redo", "restart"]) session.value.dispatch({ command });
  await savedGames.save({ ...save, session: { record: session.value.game.record() } });
}

/** Uses a store in all the ways that the front ends do. */
async function useStore(backend) {
  const [store, records] = [new Store(backend), new HighScoreStore(backend)];
  const savedGames = new SavedGames(store);
  await savedGames.upgrade(async () => puzzles);
  await backfillScores(backend, puzzles, "player");
  await store.settings();
  for (const summary of await savedGames.listSaves()) await useSave(savedGames, summary);
  for (const collection of await store.collections.list()) {
    const puzzle = puzzleOf(collection);
    const loaded = puzzle && (await savedGames.catalogue.load(puzzle, collection.id));
    if (!loaded) continue;
    await savedGames.openNextLevel(puzzle, loaded);
    const solved = withBestSolutions(loaded, await loadBestSolutions(savedGames, puzzle));
    writeCollection(puzzle, solved, defaultFormatOf(puzzle, solved));
  }
  for (const draft of await store.drafts()) if (puzzleOf(draft)) await useDraft(puzzleOf(draft), draft);
  assert.doesNotMatch(scoreLines(await records.all()).join(), /NaN|undefined/);
  statisticsOf(await records.results());
  unwrap(readBackupOrScoreFile(puzzles, Buffer.from(await writeBackup(backend)), "file"));
}

/**
 * Returns the fixture backup with a game and a draft added. Usually one row is damaged, and sometimes the whole text.
 */
export function damagedBackup(random) {
  const { puzzle, record } = random.pick(PLAYED);
  const [[, summary]] = BACKUP.areas.summaries;
  const draft = random.pick(DRAFTS);
  const added = {
    summaries: [
      "b",
      {
        ...summary,
        id: "b",
        puzzle: puzzle.id,
        place: undefined,
        levelKey: undefined,
        best: 1,
        isPaused: false,
        isJudged: false,
      },
    ],
    sessions: ["b", { record, earlier: [record], later: [record] }],
    drafts: [draft.id, draft],
  };
  const areas = Object.entries(BACKUP.areas).map(([area, rows]) => ({
    area,
    rows: [...rows, ...(added[area] ? [added[area]] : [])].map((row) => JSON.stringify(row)),
  }));
  const isWhole = random.below(8) === 0;
  const { rows } = random.pick(areas);
  const row = random.below(rows.length);
  if (!isWhole) rows[row] = mutate(rows[row], random);
  const text = `{"fivefoldBackup":1,"areas":{${areas.map(({ area, rows }) => `"${area}":[${rows}]`)}}}`;
  return isWhole ? mutate(text, random) : text;
}

export async function backups(random) {
  const read = readBackupOrScoreFile(puzzles, Buffer.from(damagedBackup(random)), "file");
  if (!read.ok) return requireLocated(read.problem);
  const backend = memoryBackend();
  // The second time, each row meets one that is already there.
  for (const _time of [1, 2]) await restoreBackup(backend, puzzles, read.value);
  await useStore(backend);
  return read.value.problems.map(requireLocated).length === 0;
}

export async function terminalFolders(random) {
  const changes = [{ area: "settings", key: "app.sound", value: ["app", "sound", true] }];
  const journal = random.below(4) ? {} : { "journal.json": JSON.stringify({ fivefoldStore: 1, changes }) };
  const home = damagedFolder(random.pick(["folder-1", "folder-2"]), random, journal);
  const reports = [];
  const used = await attemptAsync(() => useStore(folderBackend((text) => reports.push(text), home)));
  if (!used.ok) assert.match(used.problem.cause, /\.json needs a newer Fivefold$/);
  for (const report of reports) assert.match(report, /\.json is damaged \(.{5,}\)/);
  return used.ok && reports.length === 0;
}

export function drafts(random) {
  const draft = random.pick(DRAFTS);
  return useDraft(
    puzzleOf(draft),
    { ...draft, ...mutateData({ drafts: draft.drafts }, random) },
    random.below(4) === 0,
  );
}

const SHEETS = puzzles
  .filter(({ scoring }) => scoring.scoreFile)
  .map((puzzle) => encodeScoreFile(puzzle, []).replace(/-1 noaccess(\n.*\n.*\n)/g, "27 player$1"));

export function scoreFiles(random) {
  const read = decodeScoreFile(puzzles, mutate(random.pick(SHEETS), random), "file");
  if (!read.ok) return requireLocated(read.problem);
  scoreLines(read.value);
  const puzzle = puzzleOf(read.value[0]);
  const figuresIn = (scores) => scores.map(({ contest, figures }) => `${contest} ${figures.moves}`);
  const again = unwrap(decodeScoreFile([puzzle], encodeScoreFile(puzzle, read.value)));
  assert.deepEqual(figuresIn(again), figuresIn(read.value));
  return true;
}
