// Reads and writes the score files of xhexagons and xmball. Such a file has one line for each size and mode. The line
// is `MOVES USER`, or `-1 noaccess` if there is no score.

import type { Puzzle } from "../contract/puzzle.ts";
import type { HighScore, LegacyScoreFile } from "../contract/scoring.ts";
import { beats, holderName } from "../game/high-scores.ts";
import { requireWithin } from "../util/limits.ts";
import { attempt, type Result, throwInputError } from "../util/result.ts";
import { formatList, plural, quote } from "../util/text.ts";
import { isContentLine } from "./format.ts";
import { type FileContent, toSource } from "./source.ts";

const UNSET = "-1 noaccess";
const SCORE = /^\s*(-?\d+)\s+(\S.*)$/;
/** The original programs keep the number of moves in a C `int`. */
const MAX_MOVES = 2 ** 31 - 1;

const scoreFileOf = ({ id, scoring }: Puzzle): LegacyScoreFile =>
  scoring.scoreFile ?? throwInputError(`${id} has no score file`);

const contestsOf = (puzzle: Puzzle) =>
  scoreFileOf(puzzle)
    .lines()
    .filter((contest) => contest !== undefined);

/**
 * Returns true if a text has two score lines in a row. A name must start with a letter here, because anything else
 * could be a number or a row of a board.
 */
export const isScoreFile = (text: string): boolean => /(?:^[ \t]*-?\d+[ \t]+\p{L}.*[\r\n]+){2}/mu.test(text);

/** Parses the score lines. It skips `#` comments, and any text above the first score, such as a title. */
function scoreLines(content: FileContent) {
  const { lines } = toSource(content);
  const first = lines.findIndex((text) => SCORE.test(text));
  if (first < 0) throwInputError('it has no line of the form "MOVES USER", so it is no score file');
  return lines.flatMap((text, index) => {
    if (index < first || !isContentLine(text)) return [];
    const line = index + 1;
    const [, moves, user] =
      SCORE.exec(text) ?? throwInputError(`expected "MOVES USER", but found ${quote(text)}`, line);
    return { moves: requireWithin("the number of moves", Number(moves), -1, MAX_MOVES, line), user };
  });
}

/** Reads the score file of any of these puzzles. The number of scores tells which puzzle the file belongs to. */
export function decodeScoreFile(puzzles: readonly Puzzle[], content: FileContent, file?: string): Result<HighScore[]> {
  const result = attempt(() => {
    const candidates = puzzles.length === 1 ? puzzles : puzzles.filter(({ scoring }) => scoring.scoreFile);
    const lengths = candidates.map((one) => `${scoreFileOf(one).fileName} has ${contestsOf(one).length}`);
    const all = scoreLines(content);
    // A title may start with a number, and so look like one score too many.
    const isTitled = all[0].moves >= 0 && candidates.some((one) => contestsOf(one).length === all.length - 1);
    const lines = isTitled ? all.slice(1) : all;
    const puzzle =
      candidates.find((one) => contestsOf(one).length === lines.length) ??
      throwInputError(`it has ${plural(lines.length, "score")}, but ${formatList(lengths)}`);
    return contestsOf(puzzle).flatMap(({ key, name = key }, index): HighScore[] => {
      const { moves, user } = lines[index];
      const score = { puzzle: puzzle.id, contest: key, name, measure: "moves", figures: { moves } };
      return moves < 0 ? [] : [{ ...score, holder: holderName(user) }];
    });
  });
  return result.ok ? result : { ok: false, problem: { ...result.problem, file } };
}

/** Writes a puzzle's score file, with the best of these scores on each line. Scores without a line are left out. */
export function encodeScoreFile(puzzle: Puzzle, scores: readonly HighScore[]): string {
  const best = new Map<string, HighScore>();
  for (const score of scores) {
    if (score.puzzle === puzzle.id && beats(puzzle, score, best.get(score.contest))) best.set(score.contest, score);
  }
  const lineOf = (score?: HighScore) =>
    // The originals read a name as one word.
    score ? `${score.figures.moves} ${score.holder.replace(/\s/g, "_")}` : UNSET;
  return scoreFileOf(puzzle)
    .lines()
    .map((contest) => `${contest ? lineOf(best.get(contest.key)) : ""}\n`)
    .join("");
}
