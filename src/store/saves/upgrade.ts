// Converts saves of releases up to 0.3.1. Such a save holds up to twenty earlier games beside its own, and also the
// tick of its level. Here it becomes one save for each game, and wins that are stored apart.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import type { SessionData } from "../../core/game/record.ts";
import { type GameRecord, HELP, withoutUnknownFields } from "../../core/game/record.ts";
import { digest } from "../../core/util/hash.ts";
import type { Backend } from "../backends/backend.ts";
import type { Save, Summary, Win } from "../row-types.ts";
import { isOwnWin, solutionsOf } from "../scores/best-solutions.ts";
import { mergeWins, tickAt } from "../scores/wins.ts";
import { describeGame } from "./summary.ts";

interface OldSave {
  /** `best` is the fewest moves with which the player has won a game of the save. */
  readonly summary: Summary & { readonly best?: number };
  /** `earlier` are the games that this one replaced, and `later` those that undo stepped back from. */
  readonly session: SessionData & { readonly earlier?: readonly GameRecord[]; readonly later?: readonly GameRecord[] };
}

const allMovesOf = ({ moves = [], redo = [] }: GameRecord): string[] => [...moves, ...redo];

/** A game that the rules refuse is kept all the same, so that opening it names the cause. */
function describeRecord(puzzle: Puzzle, record: GameRecord) {
  const game = Game.from(puzzle, record);
  if (game.ok) return describeGame(puzzle, game.value);
  const stepCount = allMovesOf(record).length;
  return { status: "playing" as const, moveCount: stepCount, stepCount, levelKey: digest(JSON.stringify(record)) };
}

/** The win at the end of a game's moves, even if it has been undone since. */
function winsIn(puzzle: Puzzle, record: GameRecord): Win[] {
  const game = Game.from(puzzle, { ...record, moves: allMovesOf(record), redo: [] });
  const isWon = game.ok && isOwnWin(game.value) && !game.value.hadHelp(HELP.solution);
  return isWon ? [{ solutions: solutionsOf(puzzle, game.value) }] : [];
}

/** The saves that an old one becomes. The first has the old id, and carries the wins. */
export function splitOldSave(puzzle: Puzzle, old: OldSave): Save[] {
  const { best, ...summary } = old.summary;
  const { earlier = [], later = [] } = old.session;
  const [record, ...replaced] = [old.session.record, ...earlier, ...later].map((game) =>
    withoutUnknownFields(puzzle.rules, game),
  );
  const own = { ...summary, ...describeRecord(puzzle, record) };
  // A level that was dealt and never touched is nothing to miss.
  const others = replaced.filter((other) => allMovesOf(other).length > 0 || other.origin !== "new");
  const wins = best === undefined ? [] : [...others, record].flatMap((game) => winsIn(puzzle, game));
  if (best !== undefined && own.place) wins.push({ ticks: tickAt(own.place, { moves: best, levelKey: own.levelKey }) });

  const saves = others.map((other, index): Save => {
    const described = describeRecord(puzzle, other);
    const isSameLevel = described.levelKey === own.levelKey;
    const fileTitle = other.origin === "new" ? undefined : (other.title ?? "An opened game");
    return {
      summary: {
        ...summary,
        ...described,
        // The id depends on the game alone, so a backup that holds the same old save adds no second copy.
        id: digest(JSON.stringify([summary.id, other.level, allMovesOf(other)])),
        title: isSameLevel ? summary.title : fileTitle,
        place: isSameLevel ? summary.place : undefined,
        isPaused: false,
        // Only the time of the last game is known, and the others came before it.
        savedAt: Math.max(0, summary.savedAt - (others.length - index)),
      },
      session: { record: other },
    };
  });
  return [{ summary: own, session: { record }, wins }, ...saves];
}

/** Converts the old saves of these puzzles. Each is converted whole or not at all. */
export async function upgradeSaves(
  backend: Backend,
  puzzles: readonly Puzzle[],
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) {
    await backend.transact(async (transaction) => {
      const summary = (await transaction.get("summaries", id)) as Summary | undefined;
      const session = (await transaction.get("sessions", id)) as SessionData | undefined;
      const puzzle = puzzles.find((one) => one.id === summary?.puzzle);
      // Another tab or process may have been quicker.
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
