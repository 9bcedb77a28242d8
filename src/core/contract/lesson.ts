// What a puzzle declares in order to teach its rules. A lesson is a list of steps, each with a small game and a goal.
// `Tutorial` takes a player through them.

import type { GameData } from "../game/record.ts";
import type { Point, Size } from "../util/geometry.ts";
import { DIRECTIONS } from "../util/grid.ts";
import type { Overlay } from "./report.ts";
import type { Values } from "./settings.ts";

/** The device that the player is using. */
export type InputDevice = "touch" | "mouse" | "keys";

/** A pointer gesture to demonstrate, in board units. `other` is a right click or a long press. */
export interface LessonGesture {
  readonly kind: "tap" | "other" | "drag";
  readonly points: readonly Point[];
}

/** What the player should do next: make these moves, undo, or read what has gone wrong. */
export type Guidance =
  | { readonly moves: readonly string[]; readonly overlay?: Overlay }
  | { readonly undo: true; readonly overlay?: Overlay }
  | { readonly fault: string; readonly overlay?: Overlay };

/** One step of a lesson. It teaches one rule. */
export interface LessonStep<Level = unknown, Seen = unknown> {
  readonly title: string;
  /** The rule, in a sentence or two. */
  readonly text: string;
  /** What to do, for each input device. A key's name is written in angle brackets, such as `<Space>`. */
  readonly instructions: Readonly<Record<InputDevice, string>>;
  /** The message that is shown when the goal is reached. */
  readonly successMessage: string;
  /** The game to play. Its moves are made before the player begins. */
  readonly game: GameData<Level>;
  /** Returns what to do next, or undefined once the goal is reached. `moves` are all the moves of the game so far. */
  guidance(seen: Seen, moves: readonly string[]): Guidance | undefined;
}

/** How the moves that the player should make next are shown. */
export interface MovePrompt {
  readonly overlay: Overlay;
  /** The same in words, for a player who cannot see the marks. */
  readonly description: string;
  readonly gesture?: LessonGesture;
}

/** A rule that only some levels have, such as Flow's bridges. A player is offered its step when they first meet it. */
export interface LevelRule<Level = unknown> {
  /** Names the rule in addresses, in stored settings and in `Lesson.levelRuleSteps`. */
  readonly id: string;
  /** What the rule is called within a sentence, such as "bridges". */
  readonly name: string;
  /** The rule in one short sentence. */
  readonly summary: string;
  appliesTo(level: Level): boolean;
}

export interface Lesson<Level = unknown, Seen = unknown, UiState = unknown> {
  readonly steps: readonly LessonStep<Level, Seen>[];
  /** The step for each of the puzzle's level rules, by the rule's id. */
  readonly levelRuleSteps?: Readonly<Record<string, LessonStep<Level, Seen>>>;
  /** Set if the player goes straight on after the last step, without the page that lists the kinds of help. */
  readonly skipsLastPage?: boolean;
  /** Settings that make the game after the tutorial gentler, besides the first preset's size. */
  readonly firstGame?: Values;
  /** Returns how to show these moves in this position. */
  promptFor(seen: Seen, moves: readonly string[], ui: UiState, viewport: Size): MovePrompt;
}

/** The four arrow keys, as `LessonStep.instructions` writes them. */
export const ARROW_KEYS = DIRECTIONS.map(({ key }) => `<${key}>`).join(" ");

/** Splits a text of `LessonStep.instructions` at its keys. The pieces at odd indexes are the key names. */
export const splitAtKeys = (instructions: string): string[] => instructions.split(/<(.+?)>/);
