// Tests that snapshots and reverse games are saved, lose no moves, and cannot make a helped game fair.
import { expect, test } from "vitest";
import { flushPromises, startSavedGame } from "../../../test/controller.ts";
import { byId, puzzles } from "../../../test/helpers.ts";
import { whyUnfair } from "../../core/contract/scoring.ts";
import { openFile } from "../../core/files/open.ts";
import { HELP } from "../../core/game/record.ts";
import { unwrap } from "../../core/util/result.ts";
import { AREAS } from "../../store/backends/backend.ts";
import { readBackupOrScoreFile, writeBackup } from "../../store/backup/backup.ts";
import { restoreBackup } from "../../store/backup/restore.ts";
import { PlayController } from "../controller.ts";
import { reverseGameOf } from "./meeting.ts";
import { followReverseGame, returnToForwardGame, reverseSession } from "./reverse-game.ts";
import { openStored, removeSnapshot, saveSnapshot, snapshotsOf } from "./snapshots.ts";

const { sokoban } = byId;
const ROOM = { level: { rows: ["#######", "#@    #", "#     #", "# $   #", "#    .#", "#######"] } };

const play = (controller, moves) => controller.dispatch({ moves: [...moves], apart: true });
const titlesIn = ({ session }) => snapshotsOf(session.game).map(({ title }) => title);
const movesOfSaves = async (savedGames) =>
  Promise.all(
    (await savedGames.listSaves()).map(async ({ id }) => (await savedGames.loadSave(id)).session.record.moves.join("")),
  );

function playReverse(forward, moves, stored = reverseGameOf(forward.session.game)) {
  const reverse = new PlayController(unwrap(reverseSession(forward, stored)), { restartKeepsMoves: true });
  followReverseGame(forward, reverse, stored, () => returnToForwardGame(forward));
  play(reverse, moves);
  return reverse;
}

test("going back to a snapshot keeps the present line, and a name is never used twice", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM);
  const controller = await open();
  expect(saveSnapshot(controller, "Start")).toMatch(/Make a move/);
  play(controller, "ddR");
  for (const name of ["Here", " Here\n", "Saved game"]) saveSnapshot(controller, name);
  expect(titlesIn(controller)).toEqual(["Here", "Here 2", "Saved game 2"]);
  const [here] = snapshotsOf(controller.session.game);
  play(controller, "R");
  openStored(controller, here);
  expect(controller.session.game.record()).toMatchObject({ moves: [..."ddR"], redo: ["R"] });
  controller.seek(0);
  play(controller, "rrr");
  openStored(controller, here);
  expect(await movesOfSaves(savedGames)).toEqual(["ddR", "rrr"]);
  expect(whyUnfair(sokoban, controller.session.game)).toBeUndefined();
});

test("a snapshot keeps its game's help, and one from a link counts as loaded", async () => {
  const controller = await (await startSavedGame(sokoban, ROOM)).open();
  play(controller, "d");
  saveSnapshot(controller, "Own");
  const shared = unwrap(openFile([sokoban], JSON.stringify(controller.session.game.record()))).entries[0].value;
  controller.dispatch({ moves: [..."dR"], help: HELP.solver });
  saveSnapshot(controller, "Helped");
  const unfairAt = (snapshot) => {
    controller.dispatch({ command: "restart" });
    openStored(controller, snapshot);
    return whyUnfair(sokoban, controller.session.game);
  };
  expect([snapshotsOf(controller.session.game)[1], shared.solutions[0]].map(unfairAt)).toEqual([
    "the solver played",
    "the game was loaded mid-way",
  ]);
});

test("a reverse game without any forward move is saved, and goes into a backup", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM);
  const controller = await open();
  play(controller, "r");
  controller.dispatch({ command: "restart" });
  playReverse(controller, ["[rrrddd]", "L"]).dispatch({ command: "restart" });
  controller.startGame({ level: { rows: ["#@$.#"] } }, "Another", "");
  await savedGames.writes.done;
  const backup = await writeBackup(savedGames.store.backend, AREAS, {});
  const { saves } = unwrap(readBackupOrScoreFile(puzzles, Buffer.from(backup), "backup"));
  expect(saves.flatMap(({ session }) => session.record.solutions ?? [])).toEqual([
    { title: "Reverse game", moves: ["[rrrddd]", "L"], position: 0, isReverse: true, help: [] },
  ]);
});

test("a backup brings back a snapshot that has been deleted since, though the moves are the same", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM);
  const controller = await open();
  play(controller, "d");
  saveSnapshot(controller, "Kept");
  await savedGames.writes.done;
  const { backend } = savedGames.store;
  const backup = unwrap(readBackupOrScoreFile(puzzles, Buffer.from(await writeBackup(backend, AREAS, {})), "backup"));
  removeSnapshot(controller, snapshotsOf(controller.session.game)[0]);
  await savedGames.writes.done;
  for (const _ of [1, 2]) await restoreBackup(backend, puzzles, backup);
  expect((await savedGames.listSaves()).map(({ hasSnapshots }) => hasSnapshots)).toEqual([undefined, true]);
});

test("opening another reverse game keeps the one in progress", async () => {
  const other = { title: "Theirs", moves: ["[rrrrdd]", "U"], isReverse: true };
  const controller = await (await startSavedGame(sokoban, { ...ROOM, solutions: [other] })).open();
  playReverse(controller, ["[rrrddd]", "L"]);
  playReverse(controller, "l", other);
  expect(titlesIn(controller)).toEqual(["Theirs", "Earlier reverse game", "Reverse game"]);
});

test("a meeting at an earlier position wins in a new game, and a restart does not meet again", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM);
  const controller = await open();
  play(controller, "ddRdrU");
  playReverse(controller, ["[rrrddd]", ..."LLurU"]);
  await flushPromises();
  expect(controller.events.filter(({ type }) => type === "ended")).toEqual([{ type: "ended", isOwnWin: true }]);
  expect(await movesOfSaves(savedGames)).toEqual(["ddRurDldRR", "ddRdrU"]);
  controller.dispatch({ command: "restart" });
  play(controller, "ddR");
  expect(controller.session.game.status).toBe("playing");
});
