// The two wordings of the line above the board, which is the window's title too.
import type { Size } from "../util/geometry.ts";
import { plural } from "../util/text.ts";

export interface StatusInfo {
  /** The puzzle's. */
  readonly name: string;
  readonly moves: number;
  readonly isPractice: boolean;
  /** `text` is the value with its unit. */
  readonly record?: { readonly value: number; readonly text: string; readonly holder: string };
  /** In a few words, what has just happened. */
  readonly comment: string;
  /** For a win that has set a record, or could not as it was loaded. */
  readonly win?: { readonly user: string; readonly isRecord: boolean };
}

/** Such as "Flow: 5x5 · 3 moves · no record yet". */
export function plainStatus(size: Size | undefined, { name, moves, record, comment, win }: StatusInfo): string {
  const best = record ? `record ${record.text} by ${record.holder}` : "no record yet";
  const heading = size ? `${name}: ${size.width}x${size.height}` : name;
  const parts = [heading, plural(moves, "move"), best, win?.isRecord ? "A new record!" : comment];
  return parts.filter(Boolean).join(" · ");
}

/** As xhexagons and xmball have it, such as "Hexagons: 3x3 @ (12/NEVER noaccess) - Blocked". */
export function classicStatus(heading: string, { moves, isPractice, record, comment, win }: StatusInfo): string {
  const best = isPractice ? "practice" : record ? `${record.value} ${record.holder}` : "NEVER noaccess";
  const words = win ? `${win.isRecord ? "Congratulations" : "No cheating"} ${win.user}!!` : comment;
  return `${heading} @ (${moves}/${best})${words && ` - ${words}`}`;
}
