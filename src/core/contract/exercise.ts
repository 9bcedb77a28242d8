import type { Format } from "../files/format.ts";
import type { GameData } from "../game/record.ts";
import type { Rules } from "./rules.ts";

/** All that an agent must be told to play by text alone. */
export interface Briefing {
  readonly rules: string;
  /** How to read the position. */
  readonly board: string;
  /** How to write a move. */
  readonly notation: string;
}

/** What a puzzle declares so that programs can play it. */
export interface Exercise<Level = unknown, Seen = unknown, UiState = unknown> {
  readonly briefing: Briefing;
  /** For a notation that is hard to work out: the moves of this board, in words. */
  moveGuide?(seen: Seen): string;
  /** The position in the original program's format. */
  text(seen: Seen): string;
  /** Far more moves than any honest solution of this level takes. */
  mostMoves(level: Level): number;
  /** For a puzzle that is played by clicks: the move that one makes. */
  click?(x: number, y: number, button: "left" | "right"): string;
  /** Where a game begins when it is played again, if that is not simply its level. */
  rematch?(game: GameData<Level>): Level;
  /** The id of a format in which a capture is kept as well. */
  readonly keepsake?: string;
  /** A hand that points out where a move is about to be made. */
  pointAt?(seen: Seen, move: string): UiState;
}

/** The text of a puzzle whose JSON board is also a level. */
export function boardText<Level, Seen>(
  rules: Rules<Level, unknown, Seen>,
  format: Format<Level>,
): (seen: Seen) => string {
  return (seen) => String(format.write({ games: [{ level: rules.board(seen) as Level }] }, []));
}
