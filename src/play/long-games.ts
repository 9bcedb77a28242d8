// Saving a game, or sending it to a worker, copies all its moves. For a very long game that would delay the next move,
// so both wait until the player pauses.
import type { Game } from "../core/game/game.ts";

/** Copying this many moves takes a slow phone about a fifth of a frame. */
const LONG_GAME_MOVES = 20_000;

/** How long the player must pause. This is much longer than the interval at which a held key repeats. */
export const IDLE_MS = 500;

export const isLongGame = (game: Game): boolean => game.length > LONG_GAME_MOVES;
