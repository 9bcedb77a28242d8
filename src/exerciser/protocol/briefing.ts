// Describes a puzzle's rules, board, moves and settings in text, for an agent or the author of a bot.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Setting, SettingValue } from "../../core/contract/settings.ts";

export function briefingLines({ exercise: { briefing } }: Puzzle): string[] {
  return [`Rules: ${briefing.rules}`, `Board: ${briefing.board}`, `Moves: ${briefing.notation}`];
}

/** Lists the values that a setting accepts, such as "2 to 10". */
export function describeSettingRange(setting: Setting): string {
  if (setting.kind === "choice") return Object.keys(setting.options).join(" | ");
  if (setting.kind !== "number") return "true | false";
  return `${setting.least} to ${setting.most}${setting.step ? ` in steps of ${setting.step}` : ""}`;
}

export const formatSettingValue = (value: SettingValue): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`;
