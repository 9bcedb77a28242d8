// What a puzzle declares to teach its rules. `Tutor` takes a player through it.

import type { GameData } from "../game/record.ts";
import type { Point, Size } from "../util/geometry.ts";
import { DIRECTIONS } from "../util/grid.ts";
import type { Overlay } from "./report.ts";

/** What the player plays with. */
export type Means = "touch" | "mouse" | "keys";

/** What a pointer does, in board units. `other` is a right click, or a long press. */
export interface Gesture {
  readonly kind: "tap" | "other" | "drag";
  readonly points: readonly Point[];
}

/** What a position calls for: moves, an undo, or to be told what has gone wrong. */
export type Lead =
  | { readonly moves: readonly string[]; readonly overlay?: Overlay }
  | { readonly undo: true; readonly overlay?: Overlay }
  | { readonly fault: string; readonly overlay?: Overlay };

export interface LessonStep<Level = unknown, Seen = unknown> {
  readonly title: string;
  /** The rule, in a sentence or two. */
  readonly text: string;
  /** What to do. A key stands in angle brackets, by the name that actions give it: `<Space>`. */
  readonly how: Readonly<Record<Means, string>>;
  /** Said when the goal is reached. */
  readonly praise: string;
  /** Its moves are made before the player begins. */
  readonly game: GameData<Level>;
  /** Nothing once the goal is reached. `moves` are the game's, from its level's start. */
  lead(seen: Seen, moves: readonly string[]): Lead | undefined;
}

/** How moves that a step leads to are shown. */
export interface Cue {
  readonly overlay: Overlay;
  /** For a player who cannot see the marks. */
  readonly words: string;
  readonly gesture?: Gesture;
}

export interface Lesson<Level = unknown, Seen = unknown, UiState = unknown> {
  readonly steps: readonly LessonStep<Level, Seen>[];
  cue(seen: Seen, moves: readonly string[], ui: UiState, viewport: Size): Cue;
}

export const ARROW_KEYS = DIRECTIONS.map(({ key }) => `<${key}>`).join(" ");

/** A sentence of `how` in pieces. Those at odd places are keys. */
export const piecesOf = (how: string): string[] => how.split(/<(.+?)>/);
