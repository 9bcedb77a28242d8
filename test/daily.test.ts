// Tests the daily levels: the calendar, that each day's level stays the same, and how daily games are saved.

import { describe, expect, test } from "vitest";
import { dailyLevel } from "../src/core/tasks/daily.ts";
import { digest } from "../src/core/util/hash.ts";
import { range } from "../src/core/util/lists.ts";
import { Budget, loadPuzzles, unwrap } from "../src/index.ts";
import { Session } from "../src/play/session.ts";
import { AREAS } from "../src/store/backends/backend.ts";
import { memoryBackend } from "../src/store/backends/memory.ts";
import { readBackupOrScoreFile, writeBackup } from "../src/store/backup/backup.ts";
import { restoreBackup } from "../src/store/backup/restore.ts";
import { calendarDay, dayAt, formatDay, isoDateOf, parseDate } from "../src/store/saves/calendar.ts";
import { dailyState, dailyStreak } from "../src/store/saves/daily.ts";
import { openDaily } from "../src/store/saves/open-daily.ts";
import { SavedGames } from "../src/store/saves/saved-games.ts";
import { nameOfSave } from "../src/store/saves/summary.ts";
import { tickAt } from "../src/store/scores/wins.ts";
import { Store } from "../src/store/store.ts";

const puzzles = await loadPuzzles();
const mines = puzzles.find(({ id }) => id === "mines");
const MONDAY = unwrap(parseDate("2027-03-01"));

describe("the calendar", () => {
  test("a day runs from the player's midnight to the next", () => {
    const moments = [new Date(2027, 2, 1, 0, 0), new Date(2027, 2, 1, 23, 59), new Date(2027, 2, 2, 0, 0)];
    expect(moments.map(dayAt).map(isoDateOf)).toEqual(["2027-03-01", "2027-03-01", "2027-03-02"]);
    expect([MONDAY, MONDAY + 13].map((day) => [calendarDay(day).weekday, formatDay(day)])).toEqual([
      [0, "Mon 1 Mar 2027"],
      [6, "Sun 14 Mar 2027"],
    ]);
  });

  test.each(["2027-02-30", "2027-13-01", "2027-3-1", "1969-12-31", "March 1, 2027", "2027", ""])(
    "%j is not a date",
    (text) => expect(parseDate(text).problem.cause).toContain("is not a date"),
  );
});

/**
 * Digests of the daily levels from Monday 1 to Sunday 7 March 2027. If one changes, players of two releases get
 * different levels.
 */
const PINNED = {
  flow: "682d82 ab01b0 fb3867 54449c 9a7530 aa53d0 17bb64",
  hexagons: "dab94b b44fda 146c9f fe70b3 ab6448 62d17d f1a50a",
  masterball: "6465eb bbb29b 3af82a a76fcc 211ad2 ecaffa 02e27a",
  mines: "785ef0 1ed744 54dcd0 90865c 2fd39a d98757 0524df",
  sokoban: "6c94d8 e342b8 bac5d2 c1b128 af8db1 25a72e 283dfd",
};

test.each(puzzles.filter(({ week }) => week).map((puzzle) => [puzzle.id, puzzle]))(
  "the daily levels of %s have not changed",
  async (id, puzzle) => {
    expect(puzzle.week).toHaveLength(7);
    const levels = [];
    for (const day of range(7)) levels.push(unwrap(await dailyLevel(puzzle, calendarDay(MONDAY + day))).level);
    expect(levels.map((level) => digest(JSON.stringify(level)).slice(0, 6)).join(" ")).toBe(PINNED[id]);
  },
  60_000,
);

test("the next seed is tried if a seed has no level, but not if the search was stopped", async () => {
  const seeds = [];
  const generator = async () => (values, seed, budget) =>
    mines.skills
      .generator()
      .then((real) => real(seeds.push(seed) === 1 ? { ...values, mines: 64 } : values, seed, budget));
  const failsOnce = { ...mines, skills: { generator } };
  expect((await dailyLevel(failsOnce, calendarDay(MONDAY))).ok).toBe(true);
  expect(seeds).toEqual(["daily/2027-03-01/1", "daily/2027-03-01/2"]);
  expect((await dailyLevel(failsOnce, calendarDay(MONDAY), new Budget({ isOver: () => true }))).ok).toBe(false);
  expect(seeds).toHaveLength(3);
});

describe("a daily game", () => {
  const open = (savedGames, day) =>
    openDaily(savedGames, mines, day, async () => unwrap(await dailyLevel(mines, calendarDay(day))));

  async function play(savedGames, day, { best, ...played }) {
    const { summary, session } = await savedGames.loadSave(await open(savedGames, day));
    const wins = best && [{ ticks: tickAt(summary.place, { moves: best, levelKey: summary.levelKey }) }];
    await savedGames.save({ summary: { ...summary, ...played }, session, wins });
  }

  test("is created only once, and restarts on its own level", async () => {
    const savedGames = new SavedGames(new Store(memoryBackend()));
    const id = await open(savedGames, MONDAY);
    expect(await openDaily(savedGames, mines, MONDAY, () => expect.unreachable())).toBe(id);
    const save = await savedGames.loadSave(id);
    expect(nameOfSave(save.summary)).toBe("Daily · Mon 1 Mar 2027");
    const session = unwrap(Session.from(mines, save.session, { settings: () => ({}), seed: () => "other" }));
    session.dispatch({ moves: range(8).map((x) => `flag ${x},0`) });
    expect(session.dispatch({ command: "restart" }).change).toBe("replaced");
    expect(session.game.level).toEqual(save.session.record.level);
  });

  test("is the game to resume only while it is under way", async () => {
    const savedGames = new SavedGames(new Store(memoryBackend()));
    const usual = await savedGames.resume(mines, {});
    await play(savedGames, MONDAY, { moveCount: 2, savedAt: Date.now() + 1 });
    expect(await savedGames.resume(mines, {})).toBe(await open(savedGames, MONDAY));
    await play(savedGames, MONDAY, { status: "won" });
    expect(await savedGames.resume(mines, {})).toBe(usual);
  });

  test("counts towards a streak, which a backup keeps", async () => {
    const savedGames = new SavedGames(new Store(memoryBackend()));
    for (const day of [0, 2, 3]) await play(savedGames, MONDAY + day, { moveCount: 9, best: 9 });
    await play(savedGames, MONDAY + 4, { moveCount: 2 });
    const restored = new Store(memoryBackend());
    const backup = await writeBackup(savedGames.store.backend, AREAS);
    await restoreBackup(
      restored.backend,
      puzzles,
      unwrap(readBackupOrScoreFile(puzzles, Buffer.from(backup), "backup.json")),
    );
    const saves = await new SavedGames(restored).activity();
    const days = range(6).map((day) => MONDAY + day);
    expect(days.map((day) => dailyState(saves, "mines", day)).join(" ")).toBe("done new done done started new");
    expect(days.map((day) => dailyStreak(saves, day))).toEqual([1, 1, 1, 2, 2, 0]);
    expect(dailyState(saves, "flow", MONDAY)).toBe("new");
  });
});
