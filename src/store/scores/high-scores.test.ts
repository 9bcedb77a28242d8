// Tests which games set a high score in each puzzle, which help prevents one, and what the statistics count.
import { describe, expect, test } from "vitest";
import { byId, fixture, opened, puzzles } from "../../../test/helpers.ts";
import { Game } from "../../core/game/game.ts";
import { formatScoreResult, formatTime } from "../../core/game/high-scores.ts";
import { HELP } from "../../core/game/record.ts";
import { unwrap } from "../../core/util/result.ts";
import { Session } from "../../play/session.ts";
import { memoryBackend } from "../backends/memory.ts";
import { SavedGames } from "../saves/saved-games.ts";
import { Store } from "../store.ts";
import { backfillScores } from "./backfill.ts";
import { HighScoreStore } from "./high-scores.ts";
import { statisticsOf } from "./statistics.ts";

const { flow, hexagons, masterball, mines, sokoban } = byId;

const ROW = { corners: false, sizeX: 3, sizeY: 1 };
const TURNED_BALL = {
  wedges: 2,
  rings: 2,
  orient: false,
  colours: [
    [1, 0],
    [0, 1],
  ],
  flipped: [
    [0, 0],
    [0, 0],
  ],
};
const FIELD = { width: 4, height: 1, mines: 1, layout: [".*.."] };
const CORRIDOR = { rows: ["#######", "# @$ .#", "#######"] };

/** A level of each puzzle, and moves that win it. */
const WINS = {
  flow: [
    flow,
    {
      width: 2,
      height: 1,
      pairs: [
        [
          [0, 0],
          [1, 0],
        ],
      ],
    },
    ["0,0 1,0"],
  ],
  hexagons: [hexagons, { ...ROW, tiles: [1, 0, 2] }, ["4"]],
  masterball: [masterball, TURNED_BALL, ["0 0 13 0"]],
  mines: [mines, FIELD, ["open 0,0", "open 3,0"]],
  sokoban: [sokoban, CORRIDOR, ["R", "R"]],
};

/** Simulates a player of one puzzle. Like a front end, it enters every ending in the high scores. */
function startPlayer(puzzle, data, records = new HighScoreStore(memoryBackend())) {
  const settings = { newOnRestart: "off" };
  const open = (saved) => unwrap(Session.from(puzzle, saved, { settings: () => settings, seed: () => "seed" }));
  const player = {
    settings,
    records,
    session: open({ record: unwrap(Game.from(puzzle, data)).record() }),
    command: (...commands) => commands.map((command) => player.session.dispatch({ command })),
    reload() {
      player.session = open(JSON.parse(JSON.stringify({ record: player.session.game.record() })));
    },
    async play(moves, user = "first", time = 5000) {
      expect(player.session.dispatch({ moves, apart: true }).change).toBe("played");
      const { game } = player.session;
      game.elapsedMs = time;
      if (!game.isOver) return undefined;
      const result = await records.enter(puzzle, game, { user, at: (await records.results()).length });
      return game.status === "won" ? formatScoreResult(result) : undefined;
    },
  };
  return player;
}

describe.each(Object.entries(WINS))("%s", (_, [puzzle, level, moves]) => {
  test("a fair win sets a record, also after an autosave, and an equal one leaves it with its holder", async () => {
    const player = startPlayer(puzzle, { level });
    if (moves.length > 1) await player.play(moves.slice(0, -1));
    player.reload();
    expect(await player.play(moves.slice(-1))).toMatch(/^(A new record|New records): /);
    await startPlayer(puzzle, { level }, player.records).play(moves, "second");
    const [best] = await player.records.scoresToBeat(puzzle, player.session.game);
    expect(best).toMatchObject({ holder: "first", game: { level, moves } });
  });

  test.each([
    [HELP.hint, "a hint was given"],
    [HELP.solver, "the solver played"],
    [HELP.solution, "a stored solution was shown"],
    [HELP.editor, "the game was opened in the editor"],
    [HELP.bot, "a program played"],
    [HELP.pasted, "moves were pasted"],
  ])("a game with the help %j sets no record, even after an autosave, and says so", async (help, reason) => {
    const player = startPlayer(puzzle, { level });
    player.session.game.recordHelp(help);
    player.reload();
    expect([await player.play(moves), await player.records.all()]).toEqual([`No record, as ${reason}.`, []]);
  });

  test("a game that was loaded mid-way sets no record, even if its moves are all undone", async () => {
    const savedGames = new SavedGames(new Store(memoryBackend()));
    const file = opened(JSON.stringify({ fivefold: 1, puzzle: puzzle.id, level, redo: moves, origin: "new" }));
    const { session } = await savedGames.loadSave(await savedGames.startGame(puzzle, file.entries[0].value));
    expect(await startPlayer(puzzle, session.record).play(moves)).toBe("No record, as the game was loaded mid-way.");
  });

  test("a level from a file competes only where records are kept by the level", async () => {
    const message = await startPlayer(puzzle, { level, origin: "file" }).play(moves);
    expect(message).toMatch([flow, sokoban].includes(puzzle) ? /new record/i : "the position was not dealt here");
  });
});

test("a practice game sets no record", async () => {
  const game = unwrap(Game.from(masterball, { level: TURNED_BALL, moves: ["0 0 13 0"], help: [HELP.practice] }));
  const result = await new HighScoreStore(memoryBackend()).enter(masterball, game, { user: "first", at: 0 });
  expect(formatScoreResult(result)).toBe("No record, as this is practice.");
});

test("pasted moves are help", () => {
  const { session } = startPlayer(sokoban, { level: CORRIDOR });
  session.dispatch(sokoban.input.paste("RR", session.inputContext));
  expect([session.game.status, session.game.hadHelp(HELP.pasted)]).toEqual(["won", true]);
});

test("Hexagons keeps the opening position, a scramble and an easy scramble apart", async () => {
  const records = new HighScoreStore(memoryBackend());
  await startPlayer(hexagons, { level: { ...ROW, tiles: [0, 1, 2] } }, records).play(["4", "4"]);
  for (const mode of [undefined, "hard", "easy"])
    await startPlayer(hexagons, { level: WINS.hexagons[1], mode }, records).play(["4"]);
  expect((await records.all()).map(({ name, figures }) => [name, figures.moves])).toEqual([
    ["3x1 without corners, from a scramble", 1],
    ["3x1 without corners, from an easy scramble", 1],
    ["3x1 without corners, from the opening position", 2],
  ]);
});

test("a hint still counts after a restart of the scramble", async () => {
  const player = startPlayer(hexagons, { level: WINS.hexagons[1] });
  await player.play(["1", "4"]);
  player.session.game.recordHelp(HELP.hint);
  player.command("restart");
  expect(await player.play(["4"])).toBe("No record, as help was given in another game of this scramble.");
});

describe("Sokoban", () => {
  const level = { rows: ["#######", "#     #", "#     #", "#@$.  #", "#     #", "#######"] };

  test("keeps moves and pushes apart, each with its solution, and one breaks a tie in the other", async () => {
    const { records } = startPlayer(sokoban, { level });
    const win = (moves, user) => startPlayer(sokoban, { level }, records).play([...moves], user);
    expect(await win("drUluRurD", "first")).toBe("New records: 9 moves and 3 pushes.");
    expect(await win("udududududR", "second")).toBe("A new record: 1 push (was 3 pushes by first).");
    expect(await win("ududududududR", "third")).toBe("The records are 9 moves by first and 1 push by second.");
    expect((await records.all()).map(({ game }) => game.moves.join(""))).toEqual(["drUluRurD", "udududududR"]);
    await win("ududududR", "third");
    expect((await records.all()).map(({ holder }) => holder)).toEqual(["third", "third"]);
  });

  test("gives a fresh start after a hint, and knows a level however it is indented", async () => {
    const player = startPlayer(sokoban, { level: CORRIDOR, help: [HELP.hint] });
    await player.play(["l"]);
    player.command("restart");
    await player.play(["R", "R"]);
    const indented = { rows: CORRIDOR.rows.map((row) => `  ${row}`) };
    expect(await startPlayer(sokoban, { level: indented }, player.records).play(["R", "R"])).toMatch(
      "The records are 2 moves and 2 pushes.",
    );
  });
});

test("Flow knows a level in any order of its pairs, and time settles a tie", async () => {
  const [top, bottom] = [
    [
      [0, 0],
      [1, 0],
    ],
    [
      [0, 1],
      [1, 1],
    ],
  ];
  const records = new HighScoreStore(memoryBackend());
  const win = (pairs, user, time) =>
    startPlayer(flow, { level: { width: 2, height: 2, pairs } }, records).play(["0,0 1,0", "0,1 1,1"], user, time);
  await win([top, bottom], "first", 9000);
  expect(await win([bottom, top.toReversed()], "second", 4000)).toBe(
    "A new record: 2 moves in 4.00 s (was 2 moves in 9.00 s by first).",
  );
});

describe("Mines", () => {
  const winning = WINS.mines[2];
  const pending = (firstClick) => ({ width: 9, height: 1, mines: 0, pending: { seed: firstClick, firstClick } });

  test.each([
    [
      "one look at the mines, between two moves",
      "the mines were showing",
      (player) => {
        player.settings.showMines = true;
        player.session.noteVisibleHelp();
        player.settings.showMines = false;
      },
    ],
    ["the odds", "the odds were showing", (player) => player.session.game.recordHelp(HELP.insight)],
    [
      "an undone explosion",
      "an explosion was undone",
      (player) => player.play(["open 1,0"]).then(() => player.command("undo")),
    ],
    [
      "a restart",
      "this layout was seen before",
      (player) => player.play(["open 2,0"]).then(() => player.command("restart")),
    ],
    [
      "a loss on the same layout in another tab",
      "this layout was seen before",
      (player) => startPlayer(mines, { level: FIELD }, player.records).play(["open 1,0"]),
    ],
  ])("sets no record after %s", async (_, reason, getHelp) => {
    const player = startPlayer(mines, { level: FIELD });
    await getHelp(player);
    player.reload();
    expect([await player.play(winning), await player.records.all()]).toEqual([`No record, as ${reason}.`, []]);
  });

  test("a second board that was put away before the mines were laid has shown nothing", async () => {
    const player = startPlayer(mines, { level: pending("safe") });
    player.settings.showMines = true;
    player.session.noteVisibleHelp();
    player.settings.showMines = false;
    expect(await player.play(["open 0,0"], "first", 61_239)).toBe("A new record: 1:01.23.");
  });

  test("remembers the kind of first click after the mines have been laid", async () => {
    const player = startPlayer(mines, { level: pending("opening") });
    await player.play(["open 0,0"]);
    player.reload();
    const [{ name }] = await player.records.scoresToBeat(mines, player.session.game);
    expect(name).toBe("9x1, 0 mines, the first click opens an area");
  });
});

test("statistics count each of a person's games once, at its first end", async () => {
  const records = new HighScoreStore(memoryBackend());
  const layouts = [".*..", "..*.", "*...", "...*"].map((row) => ({ ...FIELD, layout: [row] }));
  const clear = ({ layout: [row] }) => [...row].flatMap((cell, x) => (cell === "." ? `open ${x},0` : []));
  const players = layouts.map((level) => startPlayer(mines, { level }, records));
  await players[0].play(clear(layouts[0]), "first", 1000);
  players[0].command("undo");
  await players[0].play(["open 3,0"]);
  players[1].session.game.recordHelp(HELP.hint);
  await players[1].play(clear(layouts[1]), "first", 3000);
  await players[2].play(["open 0,0"], "first", 500);
  players[2].command("undo");
  await players[2].play(clear(layouts[2]));
  players[3].session.game.recordHelp(HELP.solver);
  await players[3].play(clear(layouts[3]));
  expect(statisticsOf(await records.results())).toMatchObject({
    played: 3,
    won: 2,
    wonFairly: 1,
    streak: 0,
    longestStreak: 2,
    time: 4500,
    medianTime: 1000,
  });
});

test("a time is never rounded up to the next minute", () => {
  expect([0, 59_999, 60_000, 3_725_010].map(formatTime)).toEqual(["0.00 s", "59.99 s", "1:00.00", "62:05.01"]);
});

test("the wins in the first version of the database become records, once", async () => {
  const backend = memoryBackend();
  const areas = JSON.parse(fixture("stored/database-1.json"));
  const fill = () =>
    backend.transact((transaction) =>
      Promise.all(Object.entries(areas).flatMap(([area, rows]) => rows.map((row) => transaction.put(area, ...row)))),
    );
  // A backup may bring the same saves again.
  for (const user of ["first", "second"]) await fill().then(() => backfillScores(backend, puzzles, user));
  const records = new HighScoreStore(backend);
  expect(await records.all()).toMatchObject([
    { name: "Level 1 · set", measure: "moves", holder: "first", setAt: 1798000000000 },
    { measure: "pushes" },
  ]);
  expect(await records.results()).toHaveLength(1);
  expect(await backend.transact((transaction) => transaction.all("summaries"))).toEqual(
    areas.summaries.map(([, summary]) => ({ ...summary, isJudged: true })),
  );
});
