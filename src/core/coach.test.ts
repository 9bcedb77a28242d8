import { expect, test, vi } from "vitest";
import { play } from "../../test/helpers.ts";
import { sokoban } from "../puzzles/sokoban/index.ts";
import { Coach } from "./coach.ts";
import { runJob } from "./jobs.ts";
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
    if (outcome.change) coach.noticed(outcome);
    return outcome;
  };
  const staff = { foreground: thinker(), background: thinker(), wait: () => new Promise((end) => waiting.push(end)) };
  const coach = new Coach(session, staff, { act, say: (words) => said.push(words), changed() {} });
  return {
    session,
    coach,
    said,
    staff,
    react: (reaction) => act(() => session.react(reaction)),
    async beat() {
      for (const end of waiting.splice(0)) end();
      await new Promise(setImmediate);
    },
  };
}

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });

test("a solution is played a move a beat, holds, follows undo, and is noted as help", async () => {
  const { session, coach, react, beat } = coached(CORRIDOR);
  coach.obey("solve");
  await until(() => coach.playback);
  await beat();
  expect(session.game.moves).toEqual(["R", "R"]);
  react({ command: "undo" });
  await beat();
  expect([session.game.step, coach.playback.done, coach.playback.isRunning]).toEqual([1, 1, false]);
  coach.obey("hint");
  expect(session.game.step).toBe(2);
  coach.playback.skipToEnd();
  expect([session.game.status, coach.playback]).toEqual(["won", undefined]);
  expect(session.game.record().help).toEqual(["solver"]);
});

test("a move of the player's own ends a playback, and drops an answer that is still to come", async () => {
  const { session, coach, react, beat } = coached(CORRIDOR);
  coach.obey("solve");
  await until(() => coach.playback);
  react({ moves: ["l"] });
  await beat();
  expect([session.game.moves, coach.playback]).toEqual([["R", "l"], undefined]);
  coach.obey("solve");
  react({ moves: ["r"] });
  await beat();
  await beat();
  expect([session.game.step, coach.errand, coach.playback]).toEqual([3, undefined, undefined]);
});

test("a hint is shown first, and made when asked for again", async () => {
  const { session, coach } = coached(ROOM);
  coach.obey("hint");
  await until(() => coach.hint);
  expect([session.game.step, coach.overlay]).toEqual([0, coach.hint.overlay]);
  coach.obey("hint");
  expect([session.game.status, session.game.record().help]).toEqual(["won", ["hint"]]);
});

test("an alarm leads back to before the fatal push, however long ago", async () => {
  const { session, coach, react, said } = coached(ROOM);
  react({ moves: [..."drrU"], apart: true });
  react({ moves: [..."lrlrlrl"], apart: true });
  await until(() => coach.observer.mishap);
  coach.obey("solve");
  await until(() => said.length > 0);
  expect(said[0]).toMatch(/^There is no solution from here/);
  coach.retreat();
  expect(session.game.moves).toEqual([..."drr"]);
});

test("once moves outrun the lookout, it is asked again only when the player rests", async () => {
  const { coach, react, beat, staff } = coached(ROOM);
  const ask = vi.spyOn(staff.background, "ask");
  const overtaken = async (move) => {
    ask.mockResolvedValueOnce(undefined);
    react({ moves: [move] });
    await new Promise(setImmediate);
  };
  await overtaken("d");
  await overtaken("r");
  for (const move of "rU") react({ moves: [move] });
  expect(ask).toHaveBeenCalledTimes(2);
  await beat();
  await until(() => coach.observer.mishap);
  expect(ask).toHaveBeenCalledTimes(3);
  react({ command: "undo" });
  expect(ask).toHaveBeenCalledTimes(4);
});

test("alarms can be turned off, and insight lasts until it is", async () => {
  const { coach, react } = coached(ROOM, { alarms: false });
  coach.obey("analyse");
  react({ moves: [..."drrU"] });
  await until(() => coach.observer.insight?.figures.some(({ key, value }) => key === "deadlocked" && value));
  await new Promise((end) => setTimeout(end, 50));
  expect(coach.observer.mishap).toBeUndefined();
  coach.obey("analyse");
  expect(coach.overlay).toEqual([]);
});

test("a review's shorter way is played in a game of its own", async () => {
  const { session, coach, react } = coached(ROOM);
  react({ moves: [..."uddurRR"] });
  await until(() => coach.observer.review);
  const own = session.game;
  coach.showBetter();
  coach.playback.skipToEnd();
  expect(session.game.moves).toEqual([..."rRR"]);
  expect([session.game.hadHelp("solver"), own.record()]).toMatchObject([true, { moves: [..."uddurRR"], help: [] }]);
});
