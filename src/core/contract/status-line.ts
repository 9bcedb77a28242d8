// The two styles of the status line above the board, which is also the window's title.
import type { Size } from "../util/geometry.ts";
import { plural } from "../util/text.ts";

/** What a status line can show. */
export interface StatusInfo {
  /** The puzzle's name. */
  readonly name: string;
  readonly moves: number;
  readonly isPractice: boolean;
  /** The high score to beat. `text` is its value with the unit. */
  readonly record?: { readonly value: number; readonly text: string; readonly holder: string };
  /** A few words on what has just happened. */
  readonly comment: string;
  /** Set after a win that set a high score, or that could not set one because the game was loaded. */
  readonly win?: { readonly user: string; readonly isRecord: boolean };
}

/** Formats a line such as "Flow: 5x5 · 3 moves · no record yet". */
export function plainStatus(size: Size | undefined, { name, moves, record, comment, win }: StatusInfo): string {
  const best = record ? `record ${record.text} by ${record.holder}` : "no record yet";
  const heading = size ? `${name}: ${size.width}x${size.height}` : name;
  const parts = [heading, plural(moves, "move"), best, win?.isRecord ? "A new record!" : comment];
  return parts.filter(Boolean).join(" · ");
}

/** Formats a line as xhexagons and xmball do, such as "Hexagons: 3x3 @ (12/NEVER noaccess) - Blocked". */
export function classicStatus(heading: string, { moves, isPractice, record, comment, win }: StatusInfo): string {
  const best = isPractice ? "practice" : record ? `${record.value} ${record.holder}` : "NEVER noaccess";
  const words = win ? `${win.isRecord ? "Congratulations" : "No cheating"} ${win.user}!!` : comment;
  return `${heading} @ (${moves}/${best})${words && ` - ${words}`}`;
}
