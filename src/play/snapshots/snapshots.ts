// Saves, opens and removes a game's snapshots. A snapshot is a name and the moves that lead to a position. It is stored
// among the game's solutions, so it stays after a restart, and goes into every file that holds solutions.
import { oneLine } from "../../core/files/notes.ts";
import type { Game } from "../../core/game/game.ts";
import { helpRevealedBy } from "../../core/game/help.ts";
import { HELP, isSnapshot, SAVED_GAME, type Solution } from "../../core/game/record.ts";
import { success } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import type { PlayController } from "../controller.ts";
import { helpOf, madeMoves, REVERSE_GAME } from "./meeting.ts";

export const snapshotsOf = ({ about }: Game): Solution[] => about.solutions?.filter(isSnapshot) ?? [];

/** Returns the name of stored moves for a list. */
export const nameOfStored = ({ title, isReverse }: Solution): string =>
  title ?? (isReverse ? "Unnamed reverse game" : "Solution");

/** Returns a short note on stored moves for a list, such as "reverse, 12 moves". */
export const describeStored = (stored: Solution): string =>
  `${stored.isReverse ? "reverse, " : ""}${plural(madeMoves(stored).length, "move")}`;

/** Returns the name, with a number after it if the game has stored moves of that name, or uses it for its own. */
export function unusedName(game: Game, name: string): string {
  const taken = new Set([SAVED_GAME, REVERSE_GAME, ...(game.about.solutions ?? []).map(({ title }) => title)]);
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} ${copy}`;
  return free;
}

/** Stores a snapshot with the game. */
export function addSnapshot(play: PlayController, snapshot: Solution): void {
  const { game } = play.session;
  game.storeSolutions([...(game.about.solutions ?? []), snapshot]);
  play.refresh();
}

export function removeSnapshot(play: PlayController, snapshot: Solution): void {
  const { game } = play.session;
  game.storeSolutions(game.about.solutions?.filter((one) => one !== snapshot) ?? []);
  play.refresh();
}

/** Saves the position of the game, or of its reverse game `reverse`, under a name. Returns the message for the player. */
export function saveSnapshot(play: PlayController, name: string, reverse?: Game): string {
  const game = reverse ?? play.session.game;
  const { moves, help = [] } = game.record();
  if (!moves?.length) return "This is the start of the level. Make a move before you save a snapshot.";
  const title = unusedName(play.session.game, oneLine(name) || "Snapshot");
  addSnapshot(play, { title, moves, position: moves.length, help, ...(reverse && { isReverse: true }) });
  return `Saved the snapshot “${title}”`;
}

/**
 * Puts a forward snapshot or a solution on the board. A snapshot that lies on the game's own moves is reached by undo or
 * redo. Anything else starts a game of its own, so that the present game stays in its save.
 */
export function openStored(play: PlayController, stored: Solution): void {
  const { game } = play.session;
  const { about, level } = game;
  if (!isSnapshot(stored)) {
    const start = success({ ...about, level, redo: stored.moves, help: [HELP.solution] });
    play.dispatch({ start, say: "Redo steps through it, one move at a time" });
    return;
  }
  const moves = madeMoves(stored);
  const step = game.stepWithin(moves.length);
  const say = `Back at “${nameOfStored(stored)}”`;
  if (game.movesBetween(0, step).join() === moves.join()) {
    play.seek(step);
    play.say(say);
    return;
  }
  const help = [...helpRevealedBy(game), ...helpOf(stored)];
  play.dispatch({ start: success({ ...about, level, moves, redo: stored.moves.slice(moves.length), help }), say });
}
