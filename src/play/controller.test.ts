// Tests of the controller with its saver and its score tracker: what is emitted, and what is stored when.
import { expect, onTestFinished, test, vi } from "vitest";
import { flushPromises, idleRunner, startSavedGame, timers } from "../../test/controller.ts";
import { success } from "../core/util/result.ts";
import { masterball, solved } from "../puzzles/masterball/index.ts";
import { mines } from "../puzzles/mines/index.ts";
import { sokoban } from "../puzzles/sokoban/index.ts";

const PLACE = { collection: "mine", index: 0 };
const CORRIDOR = { level: { rows: ["#####", "#@$.#", "#####"] } };

test("the time spent looking at a resumed game is kept, though no move is made", async () => {
  const { open, saved } = await startSavedGame(mines, mines.sample());
  const [play, before] = [await open(), await saved()];
  play.now = 9000;
  play.close();
  const after = await saved();
  expect([after.session.record.elapsedMs, after.summary]).toEqual([9000, before.summary]);
});

test.each(["before", "after"])(
  "a game that is only looked at, and left %s another's move, makes no copy",
  async (when) => {
    const { open, saved, savedGames } = await startSavedGame(mines, mines.sample());
    const [looker, player] = [await open(), await open()];
    [looker.now, player.now] = [9000, 2000];
    if (when === "before") looker.close();
    player.dispatch({ moves: ["flag 0,0"] });
    await flushPromises();
    if (when === "after") looker.close();
    await flushPromises();
    const { moves, elapsedMs } = (await saved()).session.record;
    expect([(await savedGames.listSaves()).length, moves.at(-1), elapsedMs]).toEqual([1, "flag 0,0", 2000]);
  },
);

test("turning a whole solved ball is not a second win", async () => {
  const level = solved({ wedges: 4, rings: 2, orient: false });
  const { open } = await startSavedGame(masterball, { level, moves: ["0 0 13 0"] });
  const play = await open();
  for (const move of ["0 0 23 0", "0 0 13 1"]) play.dispatch({ moves: [move] });
  expect(play.events.filter(({ type }) => type === "moved").map(({ hasEnded }) => hasEnded)).toEqual([true, false]);
});

test("a result that comes after an undo is not shown, but the win counts", async () => {
  const { open, saved, savedGames } = await startSavedGame(sokoban, CORRIDOR, PLACE);
  const play = await open();
  play.dispatch({ moves: ["R"] });
  play.dispatch({ command: "undo" });
  await flushPromises();
  expect([play.scores.result, play.scores.scoresToBeat[0].holder]).toEqual([undefined, "me"]);
  expect((await saved()).summary).toMatchObject({ isJudged: true });
  expect(await savedGames.store.wins()).toMatchObject([{ ticks: { 0: { moves: 1 } } }]);
});

test("a game that is opened again while its win is being entered makes no copy", async () => {
  const { open, scores, savedGames } = await startSavedGame(sokoban, CORRIDOR, PLACE);
  const { enter } = scores;
  scores.enter = (...given) => flushPromises().then(() => enter(...given));
  const first = await open();
  first.dispatch({ moves: ["R"] });
  first.close();
  const second = await open();
  await flushPromises();
  second.dispatch({ command: "undo" });
  expect(await savedGames.listSaves()).toMatchObject([{ status: "playing", isJudged: true }]);
  expect(await savedGames.store.wins()).toMatchObject([{ ticks: { 0: { moves: 1 } } }]);
});

test("a win that cannot be entered says so, and its save stays marked as not yet scored", async () => {
  const { open, saved, scores, failures } = await startSavedGame(sokoban, CORRIDOR);
  scores.enter = () => Promise.reject("full");
  const play = await open();
  play.dispatch({ moves: ["R"] });
  await flushPromises();
  const { isJudged } = (await saved()).summary;
  expect([play.scores.result.unfair, isJudged, failures]).toEqual(["it cannot be stored yet", false, ["full"]]);
});

test("a collection's save keeps its level when another is started on its board", async () => {
  const { open, saved, savedGames } = await startSavedGame(sokoban, CORRIDOR, PLACE);
  const play = await open();
  const level = { rows: ["######", "#@$ .#", "######"] };
  play.dispatch({ start: success({ level }) });
  const saves = [await saved(), await savedGames.loadSave(play.saver.id)];
  expect(saves.map(({ summary }) => summary.place)).toEqual([PLACE, undefined]);
  expect(saves.map(({ session }) => session.record.level)).toEqual([CORRIDOR.level, level]);
});

test("a very long game is saved and analysed once the player pauses, and saved at once when it is hidden", async () => {
  const moves = Array.from({ length: 30_000 }, (_, index) => "rl"[index % 2]);
  const { open, saved } = await startSavedGame(sokoban, {
    level: { rows: ["########", "#@  $ .#", "########"] },
    moves,
  });
  const play = await open();
  await flushPromises();
  const lulls = [];
  vi.spyOn(timers, "sleep").mockImplementation(() => new Promise((end) => lulls.push(end)));
  vi.spyOn(idleRunner, "run");
  onTestFinished(() => void vi.restoreAllMocks());
  const progress = async () => [(await saved()).summary.moveCount, idleRunner.run.mock.calls.length];

  for (const move of "rl") play.dispatch({ moves: [move] });
  await flushPromises();
  expect(await progress()).toEqual([30_000, 0]);
  for (const end of lulls) end();
  await flushPromises();
  expect(await progress()).toEqual([30_002, 1]);
  play.dispatch({ moves: ["r"] });
  play.suspend();
  expect(await progress()).toEqual([30_003, 1]);
});

test("one input gives its events in order, and one `changed` after them all", async () => {
  const { open } = await startSavedGame(sokoban, CORRIDOR);
  const play = await open();
  await flushPromises();
  const typesOf = (input) => {
    play.events.length = 0;
    play.dispatch(input);
    return play.events.map(({ type }) => type);
  };
  expect(typesOf({ ui: play.session.ui })).toEqual([]);
  expect(typesOf({ moves: ["u"] })).toEqual(["refused", "changed"]);
  expect(typesOf({ command: "write" })).toEqual(["effect", "changed"]);
  expect(typesOf({ moves: ["R"] }).filter((type) => type !== "scoring")).toEqual(["moved", "ended", "changed"]);
  expect(typesOf({ command: "restart" }).filter((type) => type !== "saved-as")).toEqual(["replaced", "changed"]);
});

test("with insight on, the way back from a run of unplayed games still leads to the played one", async () => {
  const { open, savedGames } = await startSavedGame(mines, mines.sample());
  const play = await open();
  const playedId = play.saver.id;
  play.dispatch({ command: "analyse" });
  for (const command of ["new", "new", "new"]) play.dispatch({ command });
  expect(play.session.game.record().help).toEqual(["insight"]);
  expect(await play.saver.goBack()).toBe(playedId);
  expect((await savedGames.listSaves()).map(({ id }) => id)).toEqual([playedId]);
});
