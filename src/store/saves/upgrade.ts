// Converts saves from 0.3.1 or earlier. Such a save holds up to twenty other games beside its own, and also the tick of
// its level. It becomes one save for each game, and its wins are stored apart.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import { DAILY_MODE, type GameRecord, HELP, type SessionData, withoutUnknownFields } from "../../core/game/record.ts";
import { digest } from "../../core/util/hash.ts";
import type { Backend } from "../backends/backend.ts";
import type { LevelPlace, SavedGame, SaveSummary, Win } from "../row-types.ts";
import { isOwnWin, solutionsOf } from "../scores/best-solutions.ts";
import { mergeWins, tickAt } from "../scores/wins.ts";
import { isDaily } from "./daily.ts";
import { describeGame } from "./new-summary.ts";

interface OldSave {
  /** `best` is the fewest moves with which the player has won a game of the save. */
  readonly summary: SaveSummary & { readonly best?: number };
  /** `earlier` are the games that this one replaced, and `later` those that undo stepped back from. */
  readonly session: SessionData & { readonly earlier?: readonly GameRecord[]; readonly later?: readonly GameRecord[] };
}

const allMovesOf = ({ moves = [], redo = [] }: GameRecord): string[] => [...moves, ...redo];

/** Describes a stored game. A game that breaks the rules is kept too, so that opening it shows the cause. */
function describeRecord(puzzle: Puzzle, record: GameRecord) {
  const game = Game.from(puzzle, record);
  if (game.ok) return describeGame(puzzle, game.value);
  const stepCount = allMovesOf(record).length;
  return { status: "playing" as const, moveCount: stepCount, stepCount, levelKey: digest(JSON.stringify(record)) };
}

/** Returns the win at the end of a game's moves, if there is one, even if it has been undone. */
function winsIn(puzzle: Puzzle, record: GameRecord): Win[] {
  const game = Game.from(puzzle, { ...record, moves: allMovesOf(record), redo: [] });
  const isWon = game.ok && isOwnWin(game.value) && !game.value.hadHelp(HELP.solution);
  return isWon ? [{ solutions: solutionsOf(puzzle, game.value) }] : [];
}

/**
 * Finds the game that an old save's place was opened for. Clear, or reading a file, put another board into the save
 * without changing its place. `games` come in the order in which they were started.
 */
function firstGameOfPlace(puzzle: Puzzle, place: LevelPlace, games: readonly GameRecord[]): GameRecord | undefined {
  return games.find((game) => (!isDaily(place) || game.mode === DAILY_MODE) && Game.from(puzzle, game).ok);
}

/** Returns the saves that an old save becomes. The first of them has the old id, and carries the wins. */
export function splitOldSave(puzzle: Puzzle, old: OldSave): SavedGame[] {
  const { best, ...summary } = old.summary;
  const { place } = summary;
  const clean = (game: GameRecord) => withoutUnknownFields(puzzle.rules, game);
  const record = clean(old.session.record);
  const [earlier, later] = [old.session.earlier ?? [], old.session.later ?? []].map((games) => games.map(clean));
  // The old title and place belong to the games of this level only.
  const named = (place && firstGameOfPlace(puzzle, place, [...earlier, record, ...later.toReversed()])) ?? record;
  const { levelKey } = describeRecord(puzzle, named);
  const summaryOf = (game: GameRecord): SaveSummary => {
    const described = { ...summary, ...describeRecord(puzzle, game) };
    if (described.levelKey === levelKey) return described;
    return {
      ...described,
      title: game.origin === "new" ? undefined : (game.title ?? "An opened game"),
      place: undefined,
    };
  };
  // A level that was dealt and never played needs no save.
  const others = [...earlier, ...later].filter((other) => allMovesOf(other).length > 0 || other.origin !== "new");
  const wins = best === undefined ? [] : [...others, record].flatMap((game) => winsIn(puzzle, game));
  if (best !== undefined && place) wins.push({ ticks: tickAt(place, { moves: best, levelKey }) });

  const ids: string[] = [];
  for (const other of others) {
    // An id depends only on the old save, so a backup that holds the same old save adds no second copy.
    let id = digest(JSON.stringify([summary.id, other.level, allMovesOf(other)]));
    // Two games may have the same moves.
    while (ids.includes(id)) id = digest(id);
    ids.push(id);
  }
  const saves = others.map(
    (other, index): SavedGame => ({
      summary: {
        ...summaryOf(other),
        id: ids[index],
        isPaused: false,
        // Only the time of the last game is known. The others are dated just before it.
        savedAt: Math.max(0, summary.savedAt - (others.length - index)),
      },
      session: { record: other },
    }),
  );
  return [{ summary: summaryOf(record), session: { record }, wins }, ...saves];
}

/** Converts the saves with these ids that belong to these puzzles. Each save is converted in one transaction. */
export async function upgradeSaves(
  backend: Backend,
  puzzles: readonly Puzzle[],
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) {
    await backend.transact(async (transaction) => {
      const summary = await transaction.get("summaries", id);
      const session = await transaction.get("sessions", id);
      const puzzle = puzzles.find((one) => one.id === summary?.puzzle);
      // Another tab or process may have converted the save already.
      if (!puzzle || !session || !summary || summary.levelKey) return;
      for (const save of splitOldSave(puzzle, { summary, session })) {
        if (save.summary.id !== id && (await transaction.get("summaries", save.summary.id))) continue;
        await transaction.put("summaries", save.summary.id, save.summary);
        await transaction.put("sessions", save.summary.id, save.session);
        await mergeWins(transaction, save.wins ?? []);
      }
    });
  }
}
