import type { SessionData } from "../../core/game/record.ts";
import type { Save, Summary } from "../row-types.ts";

/** Whether `other` is a game of the same level that has been played since `game` last was. */
export const isLaterAttempt = (other: Summary, game: Summary): boolean =>
  other.savedAt > game.savedAt && other.levelKey !== undefined && other.levelKey === game.levelKey;

/** Notes in a game what the player has learnt from later games of its level, so that it is judged fairly. */
export function withHelpFrom(others: readonly Summary[], { summary, session }: Save): SessionData {
  const { help = [] } = session.record;
  const revealed = others.filter((other) => isLaterAttempt(other, summary)).flatMap(({ reveals = [] }) => reveals);
  const all = [...new Set([...help, ...revealed])];
  return all.length > help.length ? { record: { ...session.record, help: all } } : session;
}
