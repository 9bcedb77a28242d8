// Solutions and saved games in the text under a board.
import { attempt, type Problem, unwrap } from "../../../core/problem.ts";
import type { Solution } from "../../../core/record.ts";
import type { SokobanLevel } from "../level.ts";
import { rules } from "../rules.ts";
import { spell, warehouseOf } from "../warehouse.ts";
import { isMoveLine, readMoves } from "./lurd.ts";
import { isKeyed, uncommented } from "./passages.ts";

/** No word is this long and made of the letters l, u, r and d alone. */
const LONGEST_WORD = 8;

const ANNOUNCEMENT = /solution|save(d)? ?game|snapshot/i;

export interface StoredLine extends Omit<Solution, "notes"> {
  readonly isLegal: boolean;
}

/** A passage, cut at its blocks of moves: `texts` has the text before the first, and the text after each. */
export interface CutPassage {
  readonly stored: StoredLine[];
  readonly texts: string[][];
}

/** Takes the title of the moves that follow out of a text. */
function takeTitle(text: string[]): string | undefined {
  const last = text.findLastIndex(Boolean);
  if (last < 0) return undefined;
  const isTitle = text[last - 1] === "" || (!isKeyed(text[last]) && (last === 0 || ANNOUNCEMENT.test(text[last])));
  return isTitle ? uncommented(text.splice(last)[0]).trim() || undefined : undefined;
}

/** Nothing if the block is only words. Replay tells `dull` from moves, unless its context or length already has. */
function readBlock(level: SokobanLevel, block: string[], line: number, announced: boolean) {
  const isPlainlyMoves = announced || block.join("").replace(/[^lurd]/gi, "").length > LONGEST_WORD;
  const read = attempt(() => readMoves(block, line));
  if (!read.ok && !isPlainlyMoves) return undefined;
  const { moves, position } = unwrap(read);
  const start = warehouseOf(level.rows);
  const spelt = spell(start, moves);
  const solves = () => spelt !== undefined && rules.status(unwrap(rules.play(start, spelt))) === "won";
  if (!isPlainlyMoves && !(spelt && position !== undefined) && !solves()) return undefined;
  const miscased = spelt !== undefined && /[LURD]/.test(moves.join("")) && moves.join("") !== spelt.join("");
  return { moves: spelt ?? moves, position, isLegal: spelt !== undefined, miscased };
}

export function cutPassage(
  level: SokobanLevel,
  passage: readonly string[],
  firstLine: number,
  warnings: Problem[],
): CutPassage {
  const stored: StoredLine[] = [];
  const texts: string[][] = [[]];
  for (let index = 0; index < passage.length; ) {
    const text = texts[texts.length - 1];
    const line = firstLine + index;
    const [, key, rest = passage[index]] = /^\s*(solution)\s*:(.*[lurd].*)$/i.exec(passage[index]) ?? [];
    let end = index + 1;
    if (/^\s*[[{][lurd]*[\]}][lurd\d()*[\]{}\s]*$/i.test(rest)) {
      warnings.push({
        line,
        cause: "moves that pull crates or switch workers cannot be played; they are kept as notes",
      });
    }
    // A count may be all that stands on the first line, but only moves that are announced can start so.
    const announced = Boolean(key) || ANNOUNCEMENT.test(text.findLast(Boolean) ?? "");
    const startsWithCount = announced && /^\s*[lurd\d(]/i.test(passage[end] ?? "") && isMoveLine(passage[end]);
    const opens = isMoveLine(rest) && (/[lurd]/i.test(rest) || startsWithCount);
    while (opens && end < passage.length && isMoveLine(passage[end])) end++;
    const block = [rest.padStart(passage[index].length), ...passage.slice(index + 1, end)];
    const found = opens && readBlock(level, block, line, announced);
    if (found) {
      const { miscased, ...moves } = found;
      if (!moves.isLegal) warnings.push({ line, cause: "these moves do not fit the board above them" });
      if (miscased) warnings.push({ line, cause: "the capitals in these moves are not exactly their pushes" });
      stored.push({ title: key ?? takeTitle(text), ...moves });
      texts.push([]);
    } else for (const unused of passage.slice(index, end)) text.push(unused);
    index = end;
  }
  return { stored, texts };
}
