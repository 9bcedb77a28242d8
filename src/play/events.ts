// The events of a `PlayController`, and the context through which its parts (the assistant, the saver and the score
// tracker) listen to them. Front ends subscribe to the same events for animation and sound.
import type { InputResult } from "../core/contract/input.ts";
import type { InteractiveJobs } from "../jobs/runner.ts";
import type { Sleep } from "../jobs/sleep.ts";
import type { Session, SessionUpdate } from "./session.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** A move has been made (`played`), or undo, redo or the slider has changed the position (`stepped`). */
export interface MovedEvent extends Pick<SessionUpdate, "transition" | "joined"> {
  readonly type: "moved";
  readonly change: "played" | "stepped";
  /** How many times faster than usual to show it. It is undefined for the player's own moves. */
  readonly speed?: number;
  /** True if the move has ended the game. An `ended` event then follows. */
  readonly hasEnded: boolean;
}

/** Something that only a front end can do, such as using the clipboard or a file. */
export interface EffectEvent extends Pick<InputResult, "copy" | "share" | "announce"> {
  readonly type: "effect";
  readonly command?: "open" | "write" | "sound";
}

export type PlayEvent =
  | MovedEvent
  | EffectEvent
  /**
   * Another game is on the board. `title` is the name of the file that it came from. `isRuleChange` is true if it is the
   * last game under another variant of the rules.
   */
  | {
      readonly type: "replaced";
      readonly isNewLevel: boolean;
      readonly title?: string;
      readonly isRuleChange?: boolean;
    }
  /** A move has won or lost the game. `isOwnWin` is true if the player won without the solver or a bot. */
  | { readonly type: "ended"; readonly isOwnWin: boolean }
  /** The ended game is being entered in the high scores. The promise tells whether that succeeded. */
  | { readonly type: "scoring"; readonly isEntered: Promise<boolean> }
  /** The player's input could not be carried out. `message` says why. */
  | { readonly type: "refused"; readonly message: string }
  /** A hint is ready, and the board should scroll to its moves. */
  | { readonly type: "hint"; readonly moves: readonly string[] }
  /** The player has paused the game, or has resumed it. */
  | { readonly type: "paused" }
  /** The game has been hidden or closed, and the page or the process may end at any moment. */
  | { readonly type: "suspended"; readonly wasClockRunning: boolean }
  /** The game is now stored in the save with this id. That save is a copy if another tab has changed the original. */
  | { readonly type: "saved-as"; readonly id: string; readonly isCopy: boolean }
  /** The game could not be stored. It is not emitted again until a write has succeeded. */
  | { readonly type: "save-failed"; readonly error: unknown }
  /** The front end should open another saved game. `findSave` gives its id. */
  | { readonly type: "navigate"; findSave(): Promise<string | undefined> }
  /** Something that is shown has changed. It comes once, after all the other events of one input. */
  | { readonly type: "changed" };

/** What a part of the controller may read and do. */
export interface PlayContext {
  readonly session: Session;
  readonly clock: Stopwatch;
  /** Without jobs there are no hints, no solver and no background analysis. */
  readonly jobs: InteractiveJobs | undefined;
  readonly sleep: Sleep;
  isPaused(): boolean;
  subscribe(listener: (event: PlayEvent) => void): void;
  emit(event: PlayEvent): void;
  /**
   * Makes a change that is not the player's own move, such as a solver's. It is animated `speed` times faster than
   * usual.
   */
  apply(change: (session: Session) => SessionUpdate, speed?: number): SessionUpdate;
  say(words: string): void;
}
