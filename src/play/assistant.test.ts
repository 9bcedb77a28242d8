import { expect, test, vi } from "vitest";
import { play } from "../../test/helpers.ts";
import { runJob } from "../jobs/job.ts";
import { sokoban } from "../puzzles/sokoban/index.ts";
import { Assistant } from "./assistant.ts";
import { Session } from "./session.ts";

const CORRIDOR = { rows: ["########", "#@$   .#", "########"] };
const ROOM = { rows: ["#######", "#     #", "#@ $ .#", "#     #", "#######"] };

/** A thinker on this thread. */
function thinker() {
  let turn = 0;
  return {
    async ask(task, puzzle, given) {
      const own = ++turn;
      const done = await runJob(sokoban, structuredClone({ task, puzzle, given }), { now: () => 0 });
      return own === turn ? done : undefined;
    },
    stop: () => turn++,
  };
}

/** A coach whose waits end only at `beat`. */
function coached(level, settings = {}) {
  const surroundings = { settings: () => settings, seed: () => "seed" };
  const session = Session.from(sokoban, { record: play(sokoban, level).record() }, surroundings).value;
  const [said, waiting] = [[], []];
  const act = (work) => {
    const outcome = work(session);
    if (outcome.change) assistant.noticed(outcome);
    return outcome;
  };
  const staff = { foreground: thinker(), background: thinker(), wait: () => new Promise((end) => waiting.push(end)) };
  const assistant = new Assistant(session, staff, { act, say: (words) => said.push(words), changed() {} });
  return {
    session,
    assistant,
    said,
    staff,
    dispatch: (inputResult) => act(() => session.dispatch(inputResult)),
    async beat() {
      for (const end of waiting.splice(0)) end();
      await new Promise(setImmediate);
    },
  };
}

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });

test("a solution is played a move a beat, holds, follows undo, and is noted as help", async () => {
  const { session, assistant, dispatch, beat } = coached(CORRIDOR);
  assistant.obey("solve");
  await until(() => assistant.playback);
  await beat();
  expect(session.game.moves).toEqual(["R", "R"]);
  dispatch({ command: "undo" });
  await beat();
  expect([session.game.step, assistant.playback.done, assistant.playback.isRunning]).toEqual([1, 1, false]);
  assistant.obey("hint");
  expect(session.game.step).toBe(2);
  assistant.playback.skipToEnd();
  expect([session.game.status, assistant.playback]).toEqual(["won", undefined]);
  expect(session.game.record().help).toEqual(["solver"]);
});

test("a move of the player's own ends a playback, and drops an answer that is still to come", async () => {
  const { session, assistant, dispatch, beat } = coached(CORRIDOR);
  assistant.obey("solve");
  await until(() => assistant.playback);
  dispatch({ moves: ["l"] });
  await beat();
  expect([session.game.moves, assistant.playback]).toEqual([["R", "l"], undefined]);
  assistant.obey("solve");
  dispatch({ moves: ["r"] });
  await beat();
  await beat();
  expect([session.game.step, assistant.pendingJob, assistant.playback]).toEqual([3, undefined, undefined]);
});

test("a hint is shown first, and made when asked for again", async () => {
  const { session, assistant } = coached(ROOM);
  assistant.obey("hint");
  await until(() => assistant.hint);
  expect([session.game.step, assistant.overlay]).toEqual([0, assistant.hint.overlay]);
  assistant.obey("hint");
  expect([session.game.status, session.game.record().help]).toEqual(["won", ["hint"]]);
});

test("an alarm leads back to before the fatal push, however long ago", async () => {
  const { session, assistant, dispatch, said } = coached(ROOM);
  dispatch({ moves: [..."drrU"], apart: true });
  dispatch({ moves: [..."lrlrlrl"], apart: true });
  await until(() => assistant.analysis.deadEnd);
  assistant.obey("solve");
  await until(() => said.length > 0);
  expect(said[0]).toMatch(/^There is no solution from here/);
  assistant.retreat();
  expect(session.game.moves).toEqual([..."drr"]);
});

test("once moves outrun the lookout, it is asked again only when the player rests", async () => {
  const { assistant, dispatch, beat, staff } = coached(ROOM);
  const ask = vi.spyOn(staff.background, "ask");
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

test("alarms can be turned off, and insight lasts until it is", async () => {
  const { assistant, dispatch } = coached(ROOM, { alarms: false });
  assistant.obey("analyse");
  dispatch({ moves: [..."drrU"] });
  await until(() => assistant.analysis.insight?.figures.some(({ key, value }) => key === "deadlocked" && value));
  await new Promise((end) => setTimeout(end, 50));
  expect(assistant.analysis.deadEnd).toBeUndefined();
  assistant.obey("analyse");
  expect(assistant.overlay).toEqual([]);
});

test("a review's shorter way is played in a game of its own", async () => {
  const { session, assistant, dispatch } = coached(ROOM);
  dispatch({ moves: [..."uddurRR"] });
  await until(() => assistant.analysis.review);
  const own = session.game;
  assistant.showBetter();
  assistant.playback.skipToEnd();
  expect(session.game.moves).toEqual([..."rRR"]);
  expect([session.game.hadHelp("solver"), own.record()]).toMatchObject([true, { moves: [..."uddurRR"], help: [] }]);
});
