import type { Format } from "./files/format.ts";
import type { Input } from "./input.ts";
import { failure, type Result } from "./problem.ts";
import type { Collection, GameData, Origin } from "./record.ts";
import type { Report } from "./report.ts";
import type { Rules } from "./rules.ts";
import { findInvalid, type Setting, type Values } from "./settings.ts";
import type { View } from "./view.ts";

/** Makes new levels to order. */
export interface Dealer<Level = unknown> {
  /** Size and mode. */
  readonly settings: readonly Setting[];
  readonly presets: Readonly<Record<string, Values>>;
  /** Whether a restart deals afresh, rather than going back to the start of the same level. */
  dealsOnRestart?(settings: Values, origin?: Origin): boolean;
  /** The settings that deal more levels like this one. */
  settingsOf(level: Level): Values;
  /** The same values and seed always give the same level. */
  deal(values: Values, seed: string): Result<Level>;
}

/** Levels that come with the puzzle. Progress is stored by id and place, so a released pack only ever grows. */
export interface Pack<Level = unknown> {
  readonly id: string;
  load(): Collection<Level>;
}

/** All that a puzzle is. It has a dealer or packs, or both. */
export interface Puzzle<Level = unknown, State = unknown, Seen = unknown, Hand = unknown> {
  readonly id: string;
  /** How to play, a paragraph each. */
  readonly instructions: readonly string[];
  readonly rules: Rules<Level, State, Seen>;
  /** The original program's format comes first. */
  readonly formats: readonly Format<Level>[];
  readonly view: View<State, Seen, Hand>;
  readonly input: Input<Seen, Hand>;
  /** How the puzzle looks and feels, as against the size and mode that a level holds. */
  readonly preferences: readonly Setting[];
  readonly dealer?: Dealer<Level>;
  readonly packs?: readonly Pack<Level>[];
  /** A position that shows the puzzle at its most typical. */
  sample(): GameData<Level>;
  analyse?(seen: Seen): Report;
}

/** Deals a level, and refuses values that the dealer would otherwise replace with its defaults. */
export function deal<Level>(dealer: Dealer<Level>, values: Values, seed: string): Result<Level> {
  const invalid = findInvalid(dealer.settings, values);
  if (!invalid) return dealer.deal(values, seed);
  const step = invalid.kind === "number" && invalid.step ? ` in steps of ${invalid.step}` : "";
  const allowed =
    invalid.kind === "number" ? `must be from ${invalid.least} to ${invalid.most}${step}, not` : "cannot be";
  return failure(`${invalid.label.toLowerCase()} ${allowed} ${values[invalid.key]}`);
}
