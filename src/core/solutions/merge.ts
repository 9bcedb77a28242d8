// Merges the levels of one file into a list of levels. A level that the list already has, perhaps turned or mirrored, is
// not added again. Its solutions, snapshots and credits go to the known level, which keeps its best solution by each
// ranking. Whatever is left out is reported.
import type { Puzzle } from "../contract/puzzle.ts";
import { formatScoreFigure } from "../game/high-scores.ts";
import {
  type Collection,
  type Credits,
  creditsOf,
  type GameData,
  isSnapshot,
  SAVED_GAME,
  type Solution,
  verbatimField,
} from "../game/record.ts";
import { plural } from "../util/text.ts";
import { bestBy, formatFigures, measureSolution, rankingsOf } from "./measure.ts";

/** A solution that a merge leaves out, because another one is at least as good by each ranking. */
export interface DroppedSolution {
  /** The index of its level in the merged list. */
  readonly index: number;
  /** Its title, which gives its figures. */
  readonly title: string;
}

/** The result of `mergeLevels`. */
export interface MergedLevels {
  /** The known levels in their order, and then the new ones. A level that has not changed is the same object. */
  readonly games: readonly GameData[];
  /** How many of the file's levels were already known. */
  readonly matched: number;
  /** How many solutions and snapshots those levels have gained. */
  readonly gained: number;
  readonly dropped: readonly DroppedSolution[];
  /** How many of the file's games lose their time or their recording, because they become stored moves. */
  readonly untimed: number;
}

/** Appends the paragraphs that the notes do not have yet. */
function withParagraphs(notes: string | undefined, paragraphs: readonly (string | false | undefined)[]) {
  let all = notes;
  for (const text of paragraphs)
    if (text && !`\n${all}\n`.includes(`\n${text}\n`)) all = all ? `${all}\n${text}` : text;
  return all;
}

/** Fills in the credits that are missing. A second title or author goes into the notes. */
export function mergeCredits(own: Credits, other: Credits, titleLabel = "Also titled"): Credits {
  const [title, author] = [own.title ?? other.title, own.author ?? other.author];
  const notes = withParagraphs(own.notes, [
    other.title && other.title !== title && `${titleLabel}: ${other.title}`,
    other.author && other.author !== author && `Also credited to: ${other.author}`,
    other.notes,
  ]);
  const known = new Set(own.verbatim?.map(({ text }) => text));
  const verbatim = [...(own.verbatim ?? []), ...(other.verbatim ?? []).filter(({ text }) => !known.has(text))];
  return { title, author, notes, ...verbatimField(verbatim) };
}

const hasOwnTitle = ({ title = "" }: Solution): boolean => !/^(solution)?$/i.test(title);

/** Returns a text that is equal for equal stored moves. A forward move's case only repeats what the board shows. */
function keyOfStored(stored: Solution): string {
  const { moves, position = moves.length, isReverse } = stored;
  const text = moves.join(" ");
  return JSON.stringify([isReverse ? text : text.toLowerCase(), position, isSnapshot(stored), isReverse]);
}

/** Returns a game's solutions and snapshots. Its own moves are among them, as a solution if they win. */
function storedMovesOf(puzzle: Puzzle, { level, moves = [], redo = [], solutions = [] }: GameData): Solution[] {
  const all = [...moves, ...redo];
  if (all.length === 0) return [...solutions];
  const isWon = redo.length === 0 && measureSolution(puzzle, level, { moves });
  const own = isWon ? { moves } : { title: SAVED_GAME, moves: all, position: moves.length };
  return solutions.some((one) => keyOfStored(one) === keyOfStored(own)) ? [...solutions] : [...solutions, own];
}

/** Gives a solution that is called only "Solution" a title with its figures, and with the file that it came from. */
function withTitle(puzzle: Puzzle, level: unknown, stored: Solution, file?: string): Solution {
  const measured = hasOwnTitle(stored) || isSnapshot(stored) ? undefined : measureSolution(puzzle, level, stored);
  if (!measured) return stored;
  return { ...stored, title: `Solution (${formatFigures(measured.figures)})${file ? ` from ${file}` : ""}` };
}

/** Adds another copy's solutions and credits to a level. `arrived` receives the stored moves that are new. */
function combine(puzzle: Puzzle, own: GameData, other: GameData, file: string, arrived: Set<string>): GameData {
  const convert = puzzle.symmetry?.moveConverter(other.level, own.level) ?? ((move: string) => move);
  const solutions = [...(own.solutions ?? [])];
  const keys = solutions.map(keyOfStored);
  const { moves = [], redo = [] } = own;
  const ownGame = keyOfStored({ moves: [...moves, ...redo], position: moves.length });
  for (const original of storedMovesOf(puzzle, other)) {
    const stored = { ...original, moves: original.moves.map(convert) };
    const key = keyOfStored(stored);
    const index = keys.indexOf(key);
    if (index >= 0) {
      const named = (one: Solution) => ({ title: hasOwnTitle(one) ? one.title : undefined, notes: one.notes });
      const { title = solutions[index].title, notes } = mergeCredits(named(solutions[index]), named(stored));
      if (title !== solutions[index].title || notes !== solutions[index].notes)
        solutions[index] = { ...solutions[index], title, notes };
    } else if (key !== ownGame || stored.title !== SAVED_GAME || stored.notes) {
      solutions.push(withTitle(puzzle, own.level, stored, file));
      keys.push(key);
      arrived.add(key);
    }
  }
  return { ...own, ...mergeCredits(own, other), ...(solutions.length > 0 && { solutions }) };
}

/** Splits off the solutions that are not the best by any ranking. Moves that do not win are never among those. */
function splitOffBeaten(puzzle: Puzzle, { level, solutions = [] }: GameData) {
  const winning = solutions.flatMap((stored) => {
    const measured = isSnapshot(stored) ? undefined : measureSolution(puzzle, level, stored);
    return measured ? [{ ...measured, stored }] : [];
  });
  const best = rankingsOf(puzzle).map((ranking) => bestBy(ranking, winning));
  const beaten = winning.filter((one) => !best.includes(one));
  return {
    kept: solutions.filter((one) => !beaten.some(({ stored }) => stored === one)),
    titles: beaten.map(({ stored: { title = "Solution" }, figures }) =>
      title.includes(formatScoreFigure("moves", figures.moves)) ? title : `${title} (${formatFigures(figures)})`,
    ),
  };
}

/**
 * Returns a text that is equal for levels that are merged. Where no format stores moves beside a level, two games of
 * one level cannot become one entry, so their moves are part of the text.
 */
function keyOfGame({ symmetry }: Puzzle, { level, moves = [], redo = [], elapsedMs, recording }: GameData): string {
  return symmetry ? symmetry.keyOf(level) : JSON.stringify([level, moves, redo, elapsedMs, recording]);
}

const isSameData = (one: GameData, other: GameData): boolean =>
  JSON.stringify([creditsOf(one), one.solutions]) === JSON.stringify([creditsOf(other), other.solutions]);

/** Merges a file's levels into `known`. With `keepsAll`, no solution is left out. */
export function mergeLevels(
  puzzle: Puzzle,
  known: readonly GameData[],
  incoming: Collection & { readonly file: string },
  keepsAll = false,
): MergedLevels {
  const games = [...known];
  // If the list has a level twice, the first copy gets the solutions.
  const indexes = new Map(known.map((game, index) => [keyOfGame(puzzle, game), index] as const).reverse());
  /** For each level that the file repeats, the stored moves that it has brought. */
  const arrivals = new Map<number, Set<string>>();
  const file = incoming.file.replace(/^.*[\\/]/, "");
  let untimed = 0;
  for (const game of incoming.games) {
    const key = keyOfGame(puzzle, game);
    const index = indexes.get(key);
    if (index === undefined) {
      // A level that is copied out of its file must carry the file's author itself.
      indexes.set(key, games.push({ ...game, author: game.author ?? incoming.author }) - 1);
      continue;
    }
    const arrived = arrivals.get(index) ?? new Set();
    arrivals.set(index, arrived);
    const other = puzzle.symmetry ? game : { ...game, moves: undefined, redo: undefined };
    games[index] = combine(puzzle, games[index], other, file, arrived);
    if (puzzle.symmetry && (game.elapsedMs || game.recording)) untimed++;
  }

  const dropped: DroppedSolution[] = [];
  let gained = 0;
  for (const [index, arrived] of arrivals) {
    const game = games[index];
    // A level to which the file brings no moves keeps all of its own.
    if (arrived.size > 0) {
      const { kept, titles } = keepsAll ? { kept: game.solutions ?? [], titles: [] } : splitOffBeaten(puzzle, game);
      for (const title of titles) dropped.push({ index, title });
      const newCount = kept.filter((one) => arrived.has(keyOfStored(one))).length;
      gained += newCount;
      games[index] = {
        ...game,
        solutions: newCount > 0 ? kept.map((one) => withTitle(puzzle, game.level, one)) : kept,
      };
    }
    if (index < known.length && isSameData(games[index], known[index])) games[index] = known[index];
  }
  return { games, matched: incoming.games.length - (games.length - known.length), gained, dropped, untimed };
}

/** Summarises a merge, as in "2 new levels and 5 known levels, which gain 3 solutions or snapshots". */
export function describeMerge({ games, matched, gained }: MergedLevels, knownCount: number): string {
  const gain = gained === 1 ? "1 solution or snapshot" : `${plural(gained, "solution")} or snapshots`;
  const known = `${plural(matched, "known level")}${gained > 0 ? `, which ${matched === 1 ? "gains" : "gain"} ${gain}` : ""}`;
  return `${plural(games.length - knownCount, "new level")} and ${known}`;
}
