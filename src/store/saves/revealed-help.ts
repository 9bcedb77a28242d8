// Help in one game can make another game of the same level unfair. Each summary lists in `reveals` what its game has
// given away. This file passes that help on: when a game is opened, when it is won, and when a game is removed.
import { type GameRecord, HELP, type SessionData } from "../../core/game/record.ts";
import type { Transaction } from "../backends/backend.ts";
import type { LevelPlace, SavedGame, SaveSummary } from "../row-types.ts";
import { isDaily } from "./daily.ts";

/** Returns true if `other` has the level of `game`, and was played after it. */
const isLaterAttempt = (other: SaveSummary, game: SaveSummary): boolean =>
  other.savedAt > game.savedAt && other.levelKey !== undefined && other.levelKey === game.levelKey;

/** Adds the help from later games of the same level to a game. Returns the same session object if there is none. */
export function withHelpFrom(others: readonly SaveSummary[], { summary, session }: SavedGame): SessionData {
  const { help = [] } = session.record;
  const revealed = others.filter((other) => isLaterAttempt(other, summary)).flatMap(({ reveals = [] }) => reveals);
  const all = [...new Set([...help, ...revealed])];
  return all.length > help.length ? { record: { ...session.record, help: all } } : session;
}

/**
 * Returns the help that the saves of a level had revealed by a given time. A game that has just been won may not know
 * of it, because another tab may have had the help. `restarted` is left out, since the game's own save reveals that.
 */
export async function helpOnLevel(transaction: Transaction, levelKey: string, until: number): Promise<string[]> {
  return (await transaction.all("summaries"))
    .filter((summary) => summary.levelKey === levelKey && summary.savedAt <= until)
    .flatMap(({ reveals = [] }) => reveals.filter((help) => help !== HELP.restarted));
}

/** The key of a row in `sessions` that has no summary, and so is no save. It is stored, and must not change. */
const removedDailyKey = ({ collection, index }: LevelPlace): string => `removed.${collection}.${index}`;

/** Returns a day's level together with the help that its removed games have revealed, if they revealed any. */
export async function readRemovedDaily(transaction: Transaction, place: LevelPlace): Promise<GameRecord | undefined> {
  return (await transaction.get("sessions", removedDailyKey(place)))?.record;
}

/** A day's level can be opened again after its games are removed, so their help needs a row of its own. */
async function rememberRemovedDaily(transaction: Transaction, { id, place, reveals = [] }: SaveSummary): Promise<void> {
  if (!place || !isDaily(place) || reveals.length === 0) return;
  const session = await transaction.get("sessions", id);
  if (!session) return;
  const { fivefold, puzzle, level, origin, mode } = session.record;
  const known = (await readRemovedDaily(transaction, place))?.help ?? [];
  const record = { fivefold, puzzle, level, origin, mode, help: [...new Set([...known, ...reveals])] };
  await transaction.put("sessions", removedDailyKey(place), { record });
}

/** Stores the help that these saves have revealed with the games that it affects. Call it before removing them. */
export async function passOnHelp(transaction: Transaction, ids: readonly string[]): Promise<void> {
  const all = await transaction.all("summaries");
  const removed = all.filter(({ id }) => ids.includes(id));
  const affected = all.filter((one) => !ids.includes(one.id) && removed.some((other) => isLaterAttempt(other, one)));
  for (const summary of affected) {
    const session = await transaction.get("sessions", summary.id);
    const helped = session && withHelpFrom(removed, { summary, session });
    if (helped !== session) await transaction.put("sessions", summary.id, helped);
  }
  for (const summary of removed) await rememberRemovedDaily(transaction, summary);
}
