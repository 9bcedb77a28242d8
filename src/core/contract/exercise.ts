// What a puzzle declares so that bots and AI agents can play it in the exerciser.
import type { Format } from "../files/format.ts";
import type { GameData } from "../game/record.ts";
import type { Rules } from "./rules.ts";

/** Everything that an agent must be told in order to play from text alone. */
interface Briefing {
  readonly rules: string;
  /** How to read the position. */
  readonly board: string;
  /** How to write a move. */
  readonly notation: string;
}

/** What a puzzle declares so that programs can play it. */
export interface Exercise<Level = unknown, Seen = unknown, UiState = unknown> {
  readonly briefing: Briefing;
  /** Describes this board's moves in words. It is for a puzzle whose move notation is hard to work out. */
  moveGuide?(seen: Seen): string;
  /** Splits text in the puzzle's notation into moves, which may be illegal. Returns undefined for any other text. */
  readMoves(text: string): string[] | undefined;
  /** Returns the position in the original program's file format. */
  text(seen: Seen): string;
  /** The number of moves after which a game counts as stalled. It is far more than a sensible solution needs. */
  maxMoves(level: Level): number;
  /** Returns the move that a click makes, in a puzzle that is played by clicks. */
  click?(x: number, y: number, button: "left" | "right"): string;
  /** Returns the level to use when a game is played again, if that differs from the game's own level. */
  replayLevel?(game: GameData<Level>): Level;
  /** The id of a format in which a captured game is also written, next to its JSON record. */
  readonly captureFormat?: string;
  /** Returns a UI state that shows a spectator where a move is about to be made. */
  pointAt?(seen: Seen, move: string): UiState;
}

/** Builds `Exercise.text` for a puzzle whose JSON board is also a valid level. */
export function boardText<Level, Seen>(
  rules: Rules<Level, unknown, Seen>,
  format: Format<Level>,
): (seen: Seen) => string {
  return (seen) => String(format.write({ games: [{ level: rules.board(seen) as Level }] }, []));
}

/** The characters that may stand between moves. They include those of a JSON list. */
export const MOVE_SEPARATORS = /[\s,;"'`[\]]/g;

/** Builds `Exercise.readMoves` from the pattern of one move, which must have the flag `g`. */
export const movesMatching =
  (pattern: RegExp) =>
  (text: string): string[] | undefined => {
    const tidied = text.toLowerCase().replace(/[ \t]+/g, " ");
    return tidied.replace(pattern, "").replace(MOVE_SEPARATORS, "") === "" ? (tidied.match(pattern) ?? []) : undefined;
  };
