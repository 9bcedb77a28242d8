// Tests of hints, playback and background analysis, with the real Sokoban skills running on this thread.
import { expect, test, vi } from "vitest";
import { play } from "../../test/helpers.ts";
import { runJob } from "../jobs/job.ts";
import { sokoban } from "../puzzles/sokoban/index.ts";
import { PlayController } from "./controller.ts";
import { statusMessage } from "./messages.ts";
import { Session } from "./session.ts";

const CORRIDOR = { rows: ["########", "#@$   .#", "########"] };
const ROOM = { rows: ["#######", "#     #", "#@ $ .#", "#     #", "#######"] };

/** Runs jobs on this thread. */
const localRunner = () => ({
  async run(job, { signal }) {
    const result = await runJob(sokoban, structuredClone(job), { now: () => 0 });
    return signal.aborted ? undefined : result;
  },
});

/** A controller whose sleeps end only when the test calls `beat`. */
function assisted(level, settings = {}) {
  const environment = { settings: () => settings, seed: () => "seed" };
  const session = Session.from(sokoban, { record: play(sokoban, level).record() }, environment).value;
  const waiting = [];
  const jobs = { foreground: localRunner(), background: localRunner() };
  const controller = new PlayController(session, { jobs, sleep: () => new Promise((end) => waiting.push(end)) });
  return {
    session,
    controller,
    assistant: controller.assistant,
    jobs,
    dispatch: (input) => controller.dispatch(input),
    async beat() {
      for (const end of waiting.splice(0)) end();
      await new Promise(setImmediate);
    },
  };
}

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });

test("a playback makes one move at a time, can be paused, follows undo, and is recorded as help", async () => {
  const { session, assistant, dispatch, beat } = assisted(CORRIDOR);
  assistant.handle("solve");
  await until(() => assistant.playback);
  await beat();
  expect(session.game.moves).toEqual(["R", "R"]);
  dispatch({ command: "undo" });
  await beat();
  expect([session.game.step, assistant.playback.done, assistant.playback.isRunning]).toEqual([1, 1, false]);
  assistant.handle("hint");
  expect(session.game.step).toBe(2);
  assistant.playback.skipToEnd();
  expect([session.game.status, assistant.playback]).toEqual(["won", undefined]);
  expect(session.game.record().help).toEqual(["solver"]);
});

test("a move of the player's own ends a playback, and drops an answer that is still to come", async () => {
  const { session, assistant, dispatch, beat } = assisted(CORRIDOR);
  assistant.handle("solve");
  await until(() => assistant.playback);
  dispatch({ moves: ["l"] });
  await beat();
  expect([session.game.moves, assistant.playback]).toEqual([["R", "l"], undefined]);
  assistant.handle("solve");
  dispatch({ moves: ["r"] });
  await beat();
  await beat();
  expect([session.game.step, assistant.pendingJob, assistant.playback]).toEqual([3, undefined, undefined]);
});

test("a hint is shown first, and made when asked for again", async () => {
  const { session, assistant } = assisted(ROOM);
  assistant.handle("hint");
  await until(() => assistant.hint);
  expect([session.game.step, assistant.overlay]).toEqual([0, assistant.hint.overlay]);
  assistant.handle("hint");
  expect([session.game.status, session.game.record().help]).toEqual(["won", ["hint", "technique:get-behind"]]);
});

test("a hint in steps shows where to look, why and the move, and only then makes the move", async () => {
  const { session, assistant, controller } = assisted(ROOM);
  assistant.firstHintStep = "look";
  assistant.handle("hint");
  const { explanation } = await until(() => assistant.hint);
  for (const step of ["look", "why", "move"]) {
    const shown = { text: statusMessage(controller).text, overlay: assistant.overlay };
    expect([session.game.step, shown]).toEqual([0, explanation[step]]);
    assistant.handle("hint");
  }
  expect(session.game.status).toBe("won");
});

test("a technique is played a move at a time with its captions, can be repeated, and counts as a hint", async () => {
  const { session, assistant, controller, beat } = assisted(CORRIDOR);
  const caption = (text) => ({ text, overlay: [] });
  const shown = () => [session.game.step, statusMessage(controller).text];
  assistant.hint = { moves: ["R", "R"], overlay: [], explanation: { moveCaptions: ["One.", "Two."].map(caption) } };
  assistant.handle("hint");
  expect(shown()).toEqual([0, "One."]);
  await beat();
  expect(shown()).toEqual([1, "Two."]);
  await beat();
  expect(shown()).toEqual([2, "That took 2 moves."]);
  assistant.techniquePlayback.replay();
  expect(shown()).toEqual([0, "One."]);
  await beat();
  assistant.handle("hint");
  expect([shown()[0], session.game.record().help]).toEqual([2, ["hint"]]);
  assistant.handle("hint");
  expect((await until(() => assistant.hint)).moves).toEqual(["R", "R"]);
});

test("on a large level, undoing a dead end goes on back to the last position that can be won", async () => {
  const [{ rows }] = sokoban.packs[0]
    .load()
    .games.slice(5)
    .map(({ level }) => level);
  const { session, assistant, dispatch } = assisted({ rows });
  dispatch({ moves: ["r", "d"], apart: true });
  await until(() => assistant.analysis.deadEnd);
  const { safeMoves } = assistant.analysis.deadEnd;
  // Without a search, the detector of a large level would only see a later deadlock.
  dispatch({ moves: ["u"] });
  assistant.analysis.stop();
  assistant.analysis.deadEnd = { reason: "", overlay: [], safeMoves: 3 };
  await assistant.undoDeadEnd();
  expect([safeMoves, session.game.moves.length]).toEqual([1, 1]);
});

test("a warning of a dead end leads back to before the fatal push, however long ago", async () => {
  const { session, assistant, dispatch, controller } = assisted(ROOM);
  dispatch({ moves: [..."drrU"], apart: true });
  dispatch({ moves: [..."lrlrlrl"], apart: true });
  await until(() => assistant.analysis.deadEnd);
  assistant.handle("solve");
  await until(() => controller.lastMessage);
  expect(controller.lastMessage).toMatch(/^There is no solution from here/);
  assistant.undoDeadEnd();
  expect(session.game.moves).toEqual([..."drr"]);
});

test("once moves outrun the dead-end detector, it is asked again only when the player pauses", async () => {
  const { assistant, dispatch, beat, jobs } = assisted(ROOM);
  const ask = vi.spyOn(jobs.background, "run");
  const overtaken = async (move) => {
    ask.mockResolvedValueOnce(undefined);
    dispatch({ moves: [move] });
    await new Promise(setImmediate);
  };
  await overtaken("d");
  await overtaken("r");
  for (const move of "rU") dispatch({ moves: [move] });
  expect(ask).toHaveBeenCalledTimes(2);
  await beat();
  await until(() => assistant.analysis.deadEnd);
  expect(ask).toHaveBeenCalledTimes(3);
  dispatch({ command: "undo" });
  expect(ask).toHaveBeenCalledTimes(4);
});

test("alarms can be turned off, and insight stays on until it is turned off", async () => {
  const { assistant, dispatch } = assisted(ROOM, { alarms: false });
  assistant.handle("analyse");
  dispatch({ moves: [..."drrU"] });
  await until(() => assistant.analysis.insight?.figures.some(({ key, value }) => key === "deadlocked" && value));
  await new Promise((end) => setTimeout(end, 50));
  expect(assistant.analysis.deadEnd).toBeUndefined();
  assistant.handle("analyse");
  expect(assistant.overlay).toEqual([]);
});

test("insight leaves out the figures that only commands show", async () => {
  const { assistant, jobs } = assisted(ROOM, { alarms: false });
  const figures = [
    { key: "plain", label: "Plain", value: 1 },
    { key: "layouts", label: "Layouts", value: "6.4e21", isTechnical: true },
  ];
  jobs.background.run = async () => ({ ok: true, value: { figures, overlay: [] } });
  assistant.handle("analyse");
  await until(() => assistant.analysis.insight?.figures[0].key === "plain");
  expect(assistant.analysis.insight.figures).toEqual([figures[0]]);
});

test("a review's shorter way is played in a game of its own", async () => {
  const { session, assistant, dispatch } = assisted(ROOM);
  dispatch({ moves: [..."uddurRR"] });
  await until(() => assistant.analysis.review);
  const own = session.game;
  assistant.showBetter();
  assistant.playback.skipToEnd();
  expect(session.game.moves).toEqual([..."rRR"]);
  expect([session.game.hadHelp("solver"), own.record()]).toMatchObject([true, { moves: [..."uddurRR"], help: [] }]);
});

test("a technique goes on while the player follows its arrows by hand, and ends with any other move", () => {
  const { assistant, controller, dispatch } = assisted({ rows: ["#########", "#@$    .#", "#########"] });
  const moveCaptions = ["One.", "Two.", "Three.", "Four."].map((text) => ({ text, overlay: [] }));
  const show = (moves) => Object.assign(assistant, { hint: { moves, overlay: [], explanation: { moveCaptions } } });
  show(["R", "R", "R", "R"]);
  dispatch({ moves: ["R"], followsHint: true });
  expect([statusMessage(controller).text, assistant.playback.isRunning]).toEqual(["Two.", false]);
  dispatch({ moves: ["R", "R"], apart: true, followsHint: true });
  expect(statusMessage(controller).text).toBe("Four.");
  dispatch({ moves: ["l"] });
  expect(assistant.techniquePlayback).toBeUndefined();
  // The player goes further than the hint does.
  show(["l", "r", "r"]);
  dispatch({ moves: ["l", "l"], apart: true, followsHint: true });
  expect(assistant.techniquePlayback).toBeUndefined();
});
