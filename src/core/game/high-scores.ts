// Makes the high scores of a won game, compares and validates high scores, and formats them for messages.
import type { Puzzle } from "../contract/puzzle.ts";
import type { Contest, HighScore } from "../contract/scoring.ts";
import { oneLine } from "../files/notes.ts";
import { digest } from "../util/hash.ts";
import { formatList, formatNumber, plural } from "../util/text.ts";
import { Game } from "./game.ts";

const MAX_NAME_LENGTH = 40;

/**
 * Returns the id under which a contest is stored. The key of a single level is as long as the level, so it is hashed.
 */
export const contestId = ({ key, name }: Contest): string => (name === undefined ? digest(key) : key);

export const contestOf = ({ scoring }: Puzzle, { level, about }: Game): Contest => scoring.contestOf(level, about.mode);

/** Turns a user name into the name on a high score: one short line without control characters. */
export const holderName = (user: string): string =>
  [...oneLine(user.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " "))].slice(0, MAX_NAME_LENGTH).join("").trim() || "player";

/** Who won a game, when, and on which level. */
export interface WinDetails {
  readonly user: string;
  /** The time of the win, in milliseconds since 1970. */
  readonly at: number;
  /** What to call the level, such as "Level 3 · First steps". */
  readonly title?: string;
}

/** Returns the scores of a won game, one for each of the puzzle's measures. */
export function scoresOf(puzzle: Puzzle, game: Game, { user, at, title }: WinDetails): HighScore[] {
  const contest = contestOf(puzzle, game);
  const { level, moves, about } = game;
  const { recording } = game.record();
  return puzzle.scoring.measures.map(([measure]) => ({
    puzzle: puzzle.id,
    contest: contestId(contest),
    name: contest.name ?? title ?? about.title ?? "An untitled level",
    measure,
    figures: puzzle.scoring.figuresOf(game.state, game.elapsedMs),
    holder: holderName(user),
    setAt: at,
    game: { level, moves, mode: about.mode, ...(recording && { recording }) },
  }));
}

const rankingOf = ({ scoring }: Puzzle, { measure }: HighScore) => scoring.measures.find(([key]) => key === measure);

/** Returns true if a score is better than the current one. On a tie, the earlier score stays. */
export function beats(puzzle: Puzzle, score: HighScore, current?: HighScore): boolean {
  if (!current) return true;
  const deciding = rankingOf(puzzle, score)?.find((key) => score.figures[key] !== current.figures[key]);
  return deciding !== undefined && score.figures[deciding] < current.figures[deciding];
}

/**
 * Returns what is wrong with an imported high score, or undefined if it is valid. If the score has a game, that game
 * must win with the figures that the score claims.
 */
export function describeInvalidScore(puzzle: Puzzle, score: HighScore): string | undefined {
  const ranking = rankingOf(puzzle, score);
  if (!ranking?.every((key) => key in score.figures)) return "its figures are not those of its puzzle";
  if (!score.game) return undefined;
  const game = Game.from(puzzle, score.game);
  if (!game.ok) return game.problem.cause;
  if (game.value.status !== "won") return "its moves do not win";
  if (contestId(contestOf(puzzle, game.value)) !== score.contest) return "its game is of another level or size";
  const figures = puzzle.scoring.figuresOf(game.value.state, score.figures.time);
  return ranking.every((key) => figures[key] === score.figures[key]) ? undefined : "its game has other figures";
}

/** Formats a time such as "9.41 s" or "1:05.20". */
export function formatTime(ms: number): string {
  const hundredths = Math.floor(ms / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2);
  return hundredths < 6000 ? `${seconds} s` : `${Math.floor(hundredths / 6000)}:${seconds.padStart(5, "0")}`;
}

/** Formats a figure such as "12 moves", "1 push" or "9.41 s". */
export function formatScoreFigure(key: string, value: number): string {
  if (key === "time") return formatTime(value);
  return value === 1 ? plural(1, key.replace(/(?<=sh)es$|s$/, "")) : `${formatNumber(value)} ${key}`;
}

/** Formats a score. The time is added where it breaks ties, because such scores often differ in nothing else. */
export function formatScore({ measure, figures }: HighScore): string {
  const deciding = formatScoreFigure(measure, figures[measure]);
  return measure !== "time" && "time" in figures ? `${deciding} in ${formatTime(figures.time)}` : deciding;
}

/** How a finished game affected the high scores. */
export interface ScoreResult {
  /** The high scores that the game set. */
  readonly set: readonly HighScore[];
  /** The high scores of its contest before the game. */
  readonly before: readonly HighScore[];
  /** The name of the player who ended the game. */
  readonly user?: string;
  /** Why the game could not set a high score. */
  readonly unfair?: string;
}

/** Formats the message about high scores that a winner sees. It names only the holders who are other people. */
export function formatScoreResult({ set, before, user, unfair }: ScoreResult): string {
  if (unfair) return `No record, as ${unfair}.`;
  const held = (score: HighScore) => formatScore(score) + (score.holder === user ? "" : ` by ${score.holder}`);
  if (set.length === 0) {
    const named = before.map((score, index) =>
      (before[index + 1]?.holder === score.holder ? formatScore : held)(score),
    );
    return `The ${before.length > 1 ? "records are" : "record is"} ${formatList(named)}.`;
  }
  const gains = set.map((score) => {
    const beaten = before.find(({ measure }) => measure === score.measure);
    return formatScore(score) + (beaten ? ` (was ${held(beaten)})` : "");
  });
  return `${set.length > 1 ? "New records" : "A new record"}: ${formatList(gains)}.`;
}
