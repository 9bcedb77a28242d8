// Tests that a replay shows each position and the pointer at their recorded times, and what a takeover keeps.
import { expect, test } from "vitest";
import { startSavedGame } from "../../test/controller.ts";
import { byId, opened } from "../../test/helpers.ts";
import { findLongPauses } from "../core/game/timeline.ts";
import { unwrap } from "../core/util/result.ts";
import { PlayController } from "./controller.ts";
import { loadFrames, ReplayPlayer } from "./replay-player.ts";
import { Session } from "./session.ts";

const { mines } = byId;

const REPLAY = `RawVF_Version: Rev6
Player: A visitor
Board:
*00*00
Events:
0.000 lc (24 8)
0.000 lr (24 8)
0.100 mv (40 8)
0.200 lc (40 8)
0.300 lr (40 8)
5.000 mv (56 8)
5.100 lc (56 8)
5.200 lr (56 8)
`;
const GAME = unwrap(opened(REPLAY).entries[0]);

async function watch(game = GAME) {
  const record = { level: game.level, redo: game.moves };
  const session = unwrap(Session.from(mines, { record }, { settings: () => ({}), seed: () => "" }));
  const frames = await loadFrames(mines, game);
  return { session, frames, player: new ReplayPlayer(new PlayController(session), frames) };
}

test("moves, presses and the pointer come at their times, at any speed, and the end stops the replay", async () => {
  const { session, player } = await watch();
  const after = (realMs) => {
    player.advance(realMs);
    return [session.game.step, player.pointer.x, session.ui.pressed];
  };
  expect(after(1000)).toEqual([0, 1.5, undefined]);
  player.toggle();
  expect(after(50)).toEqual([1, 2, undefined]);
  expect(after(200)).toEqual([1, 2.5, 2]);
  player.speed = 4;
  // The pointer rests through a pause, and does not creep towards its next place.
  expect(after(1000)).toEqual([2, 2.5, undefined]);
  expect(after(1000)).toEqual([3, 3.5, undefined]);
  expect([session.game.status, player.ms, player.isRunning]).toEqual(["lost", 5200, false]);
  player.toggle();
  expect([session.game.step, player.ms, player.isRunning]).toEqual([0, 0, true]);
});

test("a long pause lies between two moves, and a game without a time has an even pace", async () => {
  expect(findLongPauses((await watch()).frames)).toEqual([{ startMs: 300, endMs: 5200, move: 3 }]);
  const { frames, player } = await watch({ level: GAME.level, moves: GAME.moves });
  expect([findLongPauses(frames), player.durationMs]).toEqual([[], 1200]);
});

test("a takeover after a loss starts before the fatal move, and changes nothing of the watched game", async () => {
  const { player } = await watch();
  player.pauseBefore(Infinity);
  const takenOver = player.takeOver();
  expect(takenOver).toEqual({
    level: GAME.level,
    moves: ["open 1,0", "open 2,0"],
    elapsedMs: 5200,
    origin: "file",
    help: ["taken-over"],
  });
  const { savedGames, saved } = await startSavedGame(mines, GAME);
  const before = await saved();
  await savedGames.startGame(mines, takenOver);
  expect(await savedGames.loadForPlay(before.summary.id)).toEqual(before);
});
