// Remembers the zoom that the player has chosen for each size of a puzzle's board. A finger needs another zoom than a
// mouse, so each has its own.
import type { ZoomMemory } from "../../../board/mount.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { changeSettings, coarsePointer, settingsOf } from "../../app/settings.ts";

/** The scope of the settings that hold the zooms. */
const ZOOM_SCOPE = "zoom";
/** A pinch changes the zoom in every frame, so the zoom is stored only after it has stayed the same for this long. */
const STORE_DELAY_MS = 300;

export class StoredZoom implements ZoomMemory {
  readonly #puzzle: string;
  #unstored: Record<string, number> = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(puzzle: string) {
    this.#puzzle = puzzle;
  }

  get(board: Size): number | undefined {
    const key = this.#keyOf(board);
    const scale = this.#unstored[key] ?? settingsOf(ZOOM_SCOPE)[key];
    return typeof scale === "number" ? scale : undefined;
  }

  set(board: Size, scale: number): void {
    this.#unstored[this.#keyOf(board)] = scale;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), STORE_DELAY_MS);
  }

  /** Stores a zoom that is still waiting. */
  flush(): void {
    const unstored = this.#unstored;
    this.#unstored = {};
    if (Object.keys(unstored).length > 0) changeSettings(ZOOM_SCOPE, unstored);
  }

  #keyOf({ width, height }: Size): string {
    return `${this.#puzzle} ${width}x${height} ${coarsePointer.value ? "touch" : "mouse"}`;
  }
}
