import type { Editor } from "../editor/contract.ts";
import type { Format } from "../files/format.ts";
import type { Collection, GameData, Origin } from "../game/record.ts";
import { failure, type Result } from "../util/result.ts";
import type { LegacyCli } from "../x11-options/setup.ts";
import type { Exercise } from "./exercise.ts";
import type { Input } from "./input.ts";
import type { Lesson } from "./lesson.ts";
import type { Choices, Menu } from "./menu.ts";
import type { Report } from "./report.ts";
import type { Rules } from "./rules.ts";
import type { Scoring } from "./scoring.ts";
import { faultIn, type Setting, type Values } from "./settings.ts";
import type { Skills } from "./skills.ts";
import type { View } from "./view.ts";

/** Makes new levels at once. What takes a search is the generator's work. */
export interface Dealer<Level = unknown> extends Choices<Level> {
  /** Whether a restart deals afresh, rather than going back to the start of the same level. */
  dealsOnRestart?(settings: Values, origin?: Origin): boolean;
  /** The same values and seed always give the same level. */
  deal(values: Values, seed: string): Result<Level>;
}

/** Levels that come with the puzzle. Progress is stored by id and place, so a released pack only ever grows. */
export interface Pack<Level = unknown> {
  readonly id: string;
  load(): Collection<Level>;
}

/** All that a puzzle is. */
export interface Puzzle<Level = unknown, State = unknown, Seen = unknown, UiState = unknown> {
  readonly id: string;
  /** How to play, a paragraph each: the aim, the gestures of any pointer, and then what takes a mouse or keys. */
  readonly instructions: readonly string[];
  /** What insight shows, in a sentence for help. */
  readonly insight?: string;
  readonly rules: Rules<Level, State, Seen>;
  /** The original program's format comes first. */
  readonly formats: readonly Format<Level>[];
  readonly view: View<State, Seen, UiState>;
  readonly input: Input<Seen, UiState>;
  /** How the puzzle looks and feels, as against the size and mode that a level holds. */
  readonly preferences: readonly Setting[];
  readonly menu: Menu<Level>;
  /** A puzzle has a dealer, packs or both: a first game comes from one of them. */
  readonly dealer?: Dealer<Level>;
  readonly packs?: readonly Pack<Level>[];
  /**
   * What the generator is asked for on each day of the week, from Monday. Players of different releases share a day's
   * level only while these, and what the generator makes of them, stay the same.
   */
  readonly week: readonly Values[];
  /** Loads its tutorial. */
  lesson(): Promise<Lesson<Level, Seen, UiState>>;
  /** A position that shows the puzzle at its most typical. */
  sample(): GameData<Level>;
  /** What can be told at a glance, with no search. A puzzle without it has an analyst. */
  analyse?(seen: Seen): Report;
  /** What counts as a record. */
  readonly scoring: Scoring<Level, State>;
  readonly exercise: Exercise<Level, Seen, UiState>;
  /** Loads the command line of its original, if that has one. */
  legacyCli?(): Promise<LegacyCli<Level>>;
  readonly skills: Skills<Level, Seen>;
  /** Loads it. */
  editor(): Promise<Editor<Level>>;
}

/** The puzzle's dealer, if these values ask for nothing that takes a generator. */
export function dealerFor<Level>({ dealer, menu }: Puzzle<Level>, values: Values): Dealer<Level> | undefined {
  const isMet = (setting: Setting) => dealer?.settings.includes(setting) || setting.of(values) === setting.of({});
  return menu.settings.every(isMet) ? dealer : undefined;
}

/** Deals a level, and refuses values that the dealer would otherwise replace with its defaults. */
export function deal<Level>(dealer: Dealer<Level> | undefined, values: Values, seed: string): Result<Level> {
  if (!dealer) return failure("this puzzle deals no levels; generate one");
  const fault = faultIn(dealer.settings, values);
  return fault ? failure(fault) : dealer.deal(values, seed);
}
