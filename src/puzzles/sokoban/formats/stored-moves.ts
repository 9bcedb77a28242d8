// Finds the solutions, saved games and reverse games in the text below a board. Ordinary words such as "dull" also consist of the
// letters l, u, r and d, so a short block counts as moves only if a title announces it or if replaying it makes sense.

import type { Solution } from "../../../core/game/record.ts";
import { attempt, type Problem, unwrap } from "../../../core/util/result.ts";
import type { SokobanLevel } from "../level.ts";
import { reverseRules, reverseStart } from "../reverse/rules.ts";
import { rules } from "../rules.ts";
import { warehouseOf, withPushCase } from "../warehouse.ts";
import { commentEnd } from "./boards.ts";
import { isMoveLine, isReverseLine, readMoves, readReverseMoves, startsReverseGame } from "./lurd.ts";
import { isKeyed, MOVES_TITLE, uncommented } from "./passages.ts";
import { isWellFormed } from "./run-length.ts";

/** No word that consists only of the letters l, u, r and d is longer than this. */
const LONGEST_WORD = 8;

const ANNOUNCEMENT = /solution|save(d)? ?game|snapshot/i;

interface StoredMoves extends Omit<Solution, "notes"> {
  readonly isLegal: boolean;
}

/**
 * A passage that is split at its blocks of moves. `texts` has the text before the first block, and after each block.
 */
export interface SplitPassage {
  readonly stored: StoredMoves[];
  readonly texts: string[][];
}

/** Removes the last line of a text and returns it, if that line is the title of the moves that follow. */
function takeTitle(text: string[]): string | undefined {
  const last = text.findLastIndex(Boolean);
  if (last < 0) return undefined;
  const isTitle = text[last - 1] === "" || (!isKeyed(text[last]) && (last === 0 || ANNOUNCEMENT.test(text[last])));
  return isTitle ? uncommented(text.splice(last)[0]).trim() || undefined : undefined;
}

/** Lines that may be moves. */
interface MoveBlock {
  readonly lines: string[];
  readonly line: number;
  /** The key, if the moves follow `Solution:` on the same line. */
  readonly key?: string;
  /** Set if a key or the line above says that these are moves. */
  readonly isAnnounced: boolean;
  readonly isReverse: boolean;
}

function blockAt(passage: readonly string[], start: number, line: number, above: string): MoveBlock | undefined {
  const [, key, rest = passage[start]] = /^\s*(solution)\s*:(.*[lurd].*)$/i.exec(passage[start]) ?? [];
  const isReverse = startsReverseGame(rest);
  const isPart = isReverse ? isReverseLine : isMoveLine;
  if (!isPart(rest)) return undefined;
  let end = start + 1;
  while (end < passage.length && isPart(passage[end])) end++;
  // A number or a line of stars after the moves is text.
  while (end > start + 1 && /^\s*(\d+|\*{2,})$/.test(passage[end - 1])) end--;
  // After a blank line, only a real title announces moves. A sentence that mentions a solution does not.
  const isAnnounced = Boolean(key) || (passage[start - 1] ? ANNOUNCEMENT : MOVES_TITLE).test(above);
  // The first line may hold nothing but a count, but only if the moves are announced.
  if (!/[lurd]/i.test(rest) && !((isAnnounced || isReverse) && end > start + 1)) return undefined;
  const lines = [rest.padStart(passage[start].length), ...passage.slice(start + 1, end)];
  return { lines, line, key, isAnnounced, isReverse };
}

const isLong = (lines: readonly string[]): boolean => lines.join("").replace(/[^lurd]/gi, "").length > LONGEST_WORD;

/** Parses a block that begins with a jump, or returns undefined if it is only a word in brackets, such as `[dull]`. */
function readReverseBlock(level: SokobanLevel, { lines, line, isAnnounced }: MoveBlock, warnings: Problem[]) {
  const isPlainlyMoves = isAnnounced || isLong(lines) || lines[0].includes("[]");
  const read = attempt(() => readReverseMoves(lines, line));
  if (!read.ok) {
    if (isPlainlyMoves)
      warnings.push({ ...read.problem, cause: `${read.problem.cause}; these moves are kept as notes` });
    return undefined;
  }
  const { moves, position } = read.value;
  const played = reverseRules.play(reverseStart(level), moves);
  const makesSense = played.ok && (played.value.pushes > 0 || position !== undefined);
  if (moves.length === 0 || !(isPlainlyMoves || makesSense)) return undefined;
  if (!played.ok) warnings.push({ line, cause: "these reverse moves do not fit the board above them" });
  return { moves, position, isReverse: true, isLegal: played.ok };
}

/**
 * Parses a block as moves, or returns undefined if it is only words. A block that is neither announced nor long is
 * replayed to decide.
 */
function readBlock(level: SokobanLevel, { lines, line, isAnnounced }: MoveBlock, warnings: Problem[]) {
  const isPlainlyMoves = isAnnounced || isLong(lines);
  const read = attempt(() => readMoves(lines, line));
  if (!read.ok && (!isPlainlyMoves || !isWellFormed(lines.join("").replace(/\s/g, "")))) {
    if (isPlainlyMoves)
      warnings.push({ ...read.problem, cause: `${read.problem.cause}; these moves are kept as notes` });
    return undefined;
  }
  const { moves, position } = unwrap(read);
  const start = warehouseOf(level.rows);
  const cased = withPushCase(start, moves);
  const solves = () => cased !== undefined && rules.status(unwrap(rules.play(start, cased))) === "won";
  if (!isPlainlyMoves && !(cased && position !== undefined) && !solves()) return undefined;
  if (!cased) warnings.push({ line, cause: "these moves do not fit the board above them" });
  else if (/[LURD]/.test(moves.join("")) && moves.join("") !== cased.join("")) {
    warnings.push({ line, cause: "the capitals in these moves are not exactly their pushes" });
  }
  return { moves: cased ?? moves, position, isLegal: cased !== undefined };
}

/** Separates the stored moves in a passage from its other text, and adds any warnings to `warnings`. */
export function splitPassage(
  level: SokobanLevel,
  passage: readonly string[],
  firstLine: number,
  warnings: Problem[],
): SplitPassage {
  const stored: StoredMoves[] = [];
  const texts: string[][] = [[]];
  let above = "";
  for (let index = 0; index < passage.length; ) {
    const text = texts[texts.length - 1];
    const line = firstLine + index;
    if (/\{[lurd\d]*\}/i.test(passage[index]) && isReverseLine(passage[index].replace(/[{}]/g, "")))
      warnings.push({ line, cause: "moves that switch workers cannot be played; they are kept as notes" });
    const block = blockAt(passage, index, line, above);
    const found = block && (block.isReverse ? readReverseBlock : readBlock)(level, block, warnings);
    const end = block ? index + block.lines.length : commentEnd(passage, index) + 1;
    above = passage[end - 1] || above;
    if (found) {
      stored.push({ title: block.key ?? takeTitle(text), ...found });
      texts.push([]);
    }
    for (; index < end; index++) if (!found) text.push(passage[index]);
    // If the solution is one key among others, the keys after it still belong to the level.
    while (found && block.key && isKeyed(passage[index] ?? "")) text.push(passage[index++]);
  }
  return { stored, texts };
}
