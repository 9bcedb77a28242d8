// Holds the game that the play page shows. The live board lets a bot play it, and a failure's dump includes it.
import { signal } from "@preact/signals";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { PlayController } from "../../play/controller.ts";

export interface OpenGame {
  readonly puzzle: Puzzle;
  /** An effect that reads this runs again whenever the game changes. */
  readonly play: PlayController;
}

export const openGame = signal<OpenGame | undefined>(undefined);
