// Tests that each game has its own save, and that a win is kept when its save is removed.
import { expect, test, vi } from "vitest";
import { flushPromises, startSavedGame } from "../../test/controller.ts";
import { byId, puzzles } from "../../test/helpers.ts";
import { HELP } from "../core/game/record.ts";
import { range } from "../core/util/lists.ts";
import { seededRandom } from "../core/util/random.ts";
import { Budget, solve, unwrap } from "../index.ts";
import { AREAS } from "../store/backends/backend.ts";
import { readBackupOrScoreFile, writeBackup } from "../store/backup/backup.ts";
import { dailyState, dailyStreak } from "../store/saves/daily.ts";
import { groupSaves } from "../store/saves/save-list.ts";
import { loadBestSolutions } from "../store/scores/load-best-solutions.ts";
import { progressIn } from "../store/scores/progress.ts";

const { flow, hexagons, masterball, mines, sokoban } = byId;

const ROOM = { level: { rows: ["#######", "#     #", "#     #", "#@$.  #", "#     #", "#######"] } };
const FIELD = { level: { width: 4, height: 1, mines: 1, layout: [".*.."] } };
const ROW = { level: { corners: false, sizeX: 3, sizeY: 1, tiles: [1, 0, 2] } };
const PLACE = { collection: "mine", index: 0 };

const play = (controller, moves) => controller.dispatch({ moves: [...moves], apart: true });
const obey = (controller, ...commands) => commands.map((command) => controller.dispatch({ command }));
const listed = async (savedGames) =>
  groupSaves(await savedGames.listSaves()).flatMap(({ recent, rest }) => [...recent, ...rest]);
const linesIn = async (savedGames) =>
  Promise.all(
    (await listed(savedGames)).map(async ({ id }) => {
      const { moves, redo } = (await savedGames.loadSave(id)).session.record;
      return [...moves, ...redo];
    }),
  );

test("one undo too many stays in the new game, and both games keep their moves", async () => {
  const { open, savedGames } = await startSavedGame(masterball, { level: unwrap(masterball.dealer.deal({}, "a")) });
  const controller = await open();
  const turns = (count) => range(count).map(() => "0 0 13 0");
  play(controller, turns(2));
  obey(controller, "new");
  play(controller, turns(9));
  obey(controller, ...range(10).map(() => "undo"));
  expect([controller.session.canUndo, await linesIn(savedGames)]).toEqual([false, [turns(9), turns(2)]]);
});

test("a run of new games that nobody plays makes one save, and the way back removes it", async () => {
  const { open, savedGames, saved } = await startSavedGame(mines, FIELD);
  const controller = await open();
  play(controller, ["open 0,0"]);
  for (const _ of range(100)) obey(controller, "new");
  expect([(await savedGames.listSaves()).length, controller.previous.moves]).toEqual([2, ["open 0,0"]]);
  controller.goBack();
  expect(await controller.events.findLast(({ type }) => type === "navigate").findSave()).toBe(
    (await saved()).summary.id,
  );
  controller.close();
  expect(await savedGames.listSaves()).toHaveLength(1);
});

test("fifty lost games show as three rows, with the game under way among them, and none is gone", async () => {
  const { open, savedGames } = await startSavedGame(mines, FIELD, undefined, { newOnRestart: "off" });
  const controller = await open();
  play(controller, ["open 0,0"]);
  for (const _ of range(50)) {
    obey(controller, "restart");
    play(controller, ["open 1,0"]);
  }
  const [{ recent, rest }] = groupSaves(await savedGames.listSaves());
  expect([recent.map(({ status }) => status), rest.length]).toEqual([["lost", "lost", "playing"], 48]);
});

test.each([false, true])(
  "help in a restart bars the game before it, also if the restart is removed: %s",
  async (isRemoved) => {
    const cases = [
      [hexagons, ROW, ["1", "4"], HELP.hint, ["4"], "help was given in another game of this scramble"],
      [mines, FIELD, ["open 0,0"], HELP.secondBoard, ["open 3,0"], "the mines were showing"],
    ];
    for (const [puzzle, game, opening, help, winning, reason] of cases) {
      const { open, savedGames } = await startSavedGame(puzzle, game, undefined, { newOnRestart: "off" });
      const controller = await open();
      play(controller, opening);
      obey(controller, "restart");
      controller.session.game.recordHelp(help);
      controller.refresh();
      controller.close();
      await flushPromises();
      if (isRemoved) await savedGames.remove(controller.saver.id);
      const first = await open();
      play(first, winning);
      await savedGames.writes.done;
      expect(first.scores.result.unfair).toBe(reason);
    }
  },
);

test("a tick, a day of the streak and the solutions outlive every save", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM, { collection: "daily:sokoban", index: 7 });
  const controller = await open();
  play(controller, "R");
  obey(controller, "restart");
  play(controller, "u");
  controller.close();
  await savedGames.remove(...(await savedGames.listSaves()).map(({ id }) => id));
  const activity = await savedGames.activity();
  expect([activity.saves, dailyState(activity, "sokoban", 7), dailyStreak(activity, 7)]).toEqual([[], "done", 1]);
  expect((await loadBestSolutions(savedGames, sokoban))(ROOM.level)).toEqual([
    { title: "Best solution (1 move, 1 push) by player", moves: ["R"] },
  ]);
});

test("a day's level does not count under another rule, and counts again when the rule is changed back", async () => {
  const game = { level: flow.packs[0].load().games[0].level, mode: "daily" };
  const { open, savedGames, saved } = await startSavedGame(flow, game, { collection: "daily:flow", index: 7 });
  const controller = await open();
  const [first, ...rest] = unwrap(await solve(flow, game, new Budget())).moves;
  const stateOfDay = async () => {
    await flushPromises();
    return [controller.session.game.about.mode, dailyState(await savedGames.activity(), "flow", 7) === "done"];
  };
  play(controller, [first]);
  controller.dispatch({ variants: { fill: false } });
  play(controller, rest);
  expect([controller.session.game.status, await stateOfDay()]).toEqual(["won", [undefined, false]]);
  expect(await saved()).toMatchObject({ summary: { place: { index: 7 } }, session: { record: { moves: [first] } } });

  obey(controller, "undo");
  controller.dispatch({ variants: { fill: true } });
  play(controller, rest.slice(-1));
  expect([controller.source.title, await stateOfDay()]).toEqual(["Title", ["daily", true]]);
});

test("the fewest moves and the fewest pushes are both kept, with or without a hint, but not the solver's win", async () => {
  const game = { level: { rows: ["#######", "#     #", "#     #", "#@$  .#", "#     #", "#     #", "#######"] } };
  const { open, savedGames } = await startSavedGame(sokoban, game, PLACE);
  const controller = await open();
  const fewestPushes = "uudduudduuddRRR";
  const fewestMoves = "drUluRRRurD";
  for (const [moves, help] of [
    [fewestPushes, HELP.hint],
    [fewestMoves, HELP.insight],
    [`ud${fewestPushes}`, HELP.insight],
    ["RRR", HELP.solver],
  ]) {
    controller.session.game.recordHelp(help);
    play(controller, moves);
    expect(controller.session.game.status).toBe("won");
    obey(controller, "restart");
  }
  expect((await loadBestSolutions(savedGames, sokoban, game.level))(game.level)).toEqual([
    { title: "Fewest moves (11 moves, 5 pushes) by player", moves: [...fewestMoves] },
    { title: "Fewest pushes (15 moves, 3 pushes) by player", moves: [...fewestPushes] },
  ]);
});

test("a win that a full store refuses shows all the same, goes into a backup, and is stored with the next save", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM, PLACE);
  const controller = await open();
  await flushPromises();
  const full = vi.spyOn(savedGames.store, "save").mockRejectedValue(new Error("full"));
  play(controller, "R");
  await flushPromises();
  await savedGames.remove(controller.saver.id);
  expect(progressIn("mine", await savedGames.activity()).get(0).best).toBe(1);
  const backup = await writeBackup(savedGames.store.backend, AREAS, { wins: savedGames.unstoredWins });
  expect(unwrap(readBackupOrScoreFile(puzzles, Buffer.from(backup), "backup")).wins[0].ticks.ticks[0].moves).toBe(1);
  full.mockRestore();
  await savedGames.startGame(sokoban, ROOM);
  expect([savedGames.unstoredWins, (await savedGames.store.wins())[0].ticks[0].moves]).toEqual([[], 1]);
});

test.each(puzzles.map((puzzle) => [puzzle.id, puzzle]))(
  "%s: random play, undo, resets, reloads and removals lose no game, tick or solution",
  async (id, puzzle) => {
    const random = seededRandom(id);
    const level = puzzle.packs
      ? puzzle.packs[0].load().games[1].level
      : unwrap(puzzle.dealer.deal(Object.values(puzzle.dealer.presets)[0], "level"));
    const { open, savedGames } = await startSavedGame(puzzle, { level }, PLACE, { newOnRestart: "off" });
    /** The moves of each game that has left the board, and that nobody has removed or opened again, by its save. */
    const left = new Map();
    const won = new Map();
    const lineOf = (game) => game.movesBetween(0, game.stepCount);
    let [controller, bestTick, checks] = [await open(), undefined, 0];
    const reopen = async (save) => {
      left.set(controller.saver.id, lineOf(controller.session.game));
      controller.close();
      controller = await open(await save());
      left.delete(controller.saver.id);
    };
    const dispatch = (inputResult) => {
      const [{ game }, { id: save, source }] = [controller.session, controller.saver];
      const before = controller.events.length;
      controller.dispatch(inputResult);
      if (controller.session.game !== game && game.stepCount > 0) left.set(save, lineOf(game));
      if (!controller.events.slice(before).some((event) => event.isOwnWin)) return;
      won.set(JSON.stringify(game.level), game.level);
      if (source.place) bestTick = Math.min(bestTick ?? Infinity, game.moveCount);
    };
    const solveSome = async (most) => {
      const { game } = controller.session;
      const found = game.status === "playing" && (await solve(puzzle, game.record(), new Budget(), { quick: true }));
      if (found?.ok) dispatch({ moves: found.value.moves.slice(0, most), apart: true });
    };
    const inputs = [
      () => solveSome(1),
      () => solveSome(2),
      () => solveSome(Infinity),
      () => dispatch(random.pick(puzzle.input.actions).run(controller.session.inputContext, false)),
      () => range(random.below(6)).map(() => dispatch({ command: "undo" })),
      () => dispatch({ command: "redo" }),
      () => dispatch({ command: "restart" }),
      () => controller.source.place || dispatch({ command: "new" }),
      () => reopen(async () => controller.saver.id),
      () => reopen(async () => random.pick(await savedGames.listSaves()).id),
      () => controller.previous && reopen(() => controller.saver.goBack()),
      async () => {
        const { id: save } = random.pick(await savedGames.listSaves());
        if (save === controller.saver.id) return;
        await reopen(() => savedGames.remove(save).then(() => controller.saver.id));
        left.delete(save);
      },
    ];
    for (const _ of range(200)) {
      await random.pick(inputs)();
      const reachable = (await listed(savedGames)).map((save) => save.id);
      for (const [save, line] of left) {
        if (line.length === 0) continue;
        checks++;
        const { moves, redo } = (await savedGames.loadSave(save)).session.record;
        expect([reachable.includes(save), [...moves, ...redo]]).toEqual([true, line]);
      }
      expect(progressIn("mine", await savedGames.activity()).get(0)?.best).toBe(bestTick);
    }
    const solutionsOf = await loadBestSolutions(savedGames, puzzle);
    expect([...won.values()].filter((one) => solutionsOf(one).length === 0)).toEqual([]);
    expect([checks > 50, won.size > 0]).toEqual([true, true]);
  },
);
