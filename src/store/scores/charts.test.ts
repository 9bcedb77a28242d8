// Tests which games the progress charts hold, with which figures, and that those outlive saves and travel in backups.
import { expect, test } from "vitest";
import { startSavedGame } from "../../../test/controller.ts";
import { byId, puzzles } from "../../../test/helpers.ts";
import { range } from "../../core/util/lists.ts";
import { unwrap } from "../../core/util/result.ts";
import { memoryBackend } from "../backends/memory.ts";
import { readBackupOrScoreFile, writeBackup } from "../backup/backup.ts";
import { restoreBackup } from "../backup/restore.ts";
import { chartedContests, chartValue, trendOf } from "./charts.ts";
import { HighScoreStore } from "./high-scores.ts";

const { mines } = byId;

const LEVEL = { width: 9, height: 1, mines: 4, layout: ["*..*..*.*"] };

/** Clicks the columns, a second apart. Then it removes the save, and returns the records of a restored backup. */
async function playAndRestore(game, columns) {
  const { open, savedGames } = await startSavedGame(mines, game);
  const play = await open();
  for (const [second, column] of columns.entries()) {
    play.now = 1000 * second;
    const at = { x: column + 0.5, y: 0.5 };
    for (const type of ["down", "up"])
      play.dispatch(play.session.resolvePointer({ type, at, press: { at, pixels: 0, button: "left" } }));
  }
  await savedGames.writes.done;
  await savedGames.remove(play.saver.id);
  const backup = readBackupOrScoreFile(puzzles, Buffer.from(await writeBackup(savedGames.store.backend)), "backup");
  const backend = memoryBackend();
  await restoreBackup(backend, puzzles, unwrap(backup));
  return new HighScoreStore(backend);
}

const chartedValues = async (records) =>
  chartedContests(mines, await records.results()).flatMap(({ results }) =>
    results.map((result) => mines.scoring.charts.map((chart) => chartValue(chart, result))),
  );

test("a win is in every chart, and its record keeps the recording", async () => {
  const records = await playAndRestore({ level: { width: 7, height: 1, mines: 2, layout: ["*..*..."] } }, [6, 6, 2, 1]);
  // The 3BV is 3, and one click is wasted. The opening leaves one mine among three cells, so no cell is safe.
  expect(await chartedValues(records)).toEqual([[3000, 1, 3 / 4, 0]]);
  expect((await records.all())[0].game.recording).toMatch(/^[\w-]+$/);
});

test("a loss is only in the chart of needless guesses", async () => {
  const records = await playAndRestore({ level: { width: 6, height: 1, mines: 2, layout: ["*..*.."] } }, [5, 3]);
  expect(await chartedValues(records)).toEqual([[undefined, undefined, undefined, 1]]);
});

test.each([{ origin: "file" }, { moves: ["open 1,0"] }, { help: ["taken-over"] }, { help: ["insight"] }])(
  "a win with %j is not charted",
  async (about) => {
    const records = await playAndRestore({ level: LEVEL, ...about }, [1, 2, 4, 5, 7]);
    expect((await records.results()).map(({ isWon }) => isWon)).toEqual(about.help?.[0] === "taken-over" ? [] : [true]);
    expect(await chartedValues(records)).toEqual([]);
  },
);

test("contests are named by their preset, with the one played last first", () => {
  const names = ["30x16, 99 mines", "9x9, 10 mines, generated, easy", "9x9, 1 mine", "30x16, 99 mines"];
  const results = names.map((name) => ({ contest: name, name, isFair: true }));
  expect(chartedContests(mines, results).map(({ name, results }) => [name, results.length])).toEqual([
    ["Expert", 2],
    ["9x9, 1 mine", 1],
    ["Beginner, generated, easy", 1],
  ]);
});

test("the trend is the mean of the last ten games", () => {
  const trend = trendOf(range(12));
  expect([trend[0], trend[2], trend[11]]).toEqual([0, 1, 6.5]);
});
