// A scrolling list with a cursor, used by the dialogs for help, settings and levels. Only the visible rows are built,
// because a collection may have very many levels.
import { type Box, clamp } from "../../core/util/geometry.ts";
import type { TextCanvas } from "../io/canvas.ts";
import { truncate, widthOf } from "../io/text.ts";

export interface ListRow {
  readonly text: string;
  /** Text at the right end of the row. */
  readonly note?: string;
  readonly isHeading?: boolean;
  /** Called for Enter, Space or a click. */
  run?(): void;
  /**
   * Called with -1 or 1 for the left and right arrow keys, and for a click on the arrows that are drawn around the
   * note.
   */
  adjust?(by: number): void;
}

export class ScrollList {
  cursor = 0;
  #top = 0;
  #page = 1;
  #length = 0;
  #rowAt: (index: number) => ListRow = () => ({ text: "" });

  fill(length: number, rowAt: (index: number) => ListRow): void {
    [this.#length, this.#rowAt] = [length, rowAt];
    this.cursor = clamp(this.cursor, 0, Math.max(0, length - 1));
  }

  press(key: string): void {
    const [page, length] = [this.#page, this.#length];
    const steps: Readonly<Record<string, number | undefined>> = {
      ...{ ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -length, End: length },
    };
    if (length === 0) return;
    const step = steps[key];
    // A page key always scrolls the list, wherever the cursor is on the page.
    if (step && key.startsWith("Page")) this.#top += step;
    if (step) this.cursor = clamp(this.cursor + step, 0, length - 1);
    else if (key === "Enter" || key === "Space") this.#rowAt(this.cursor).run?.();
    else if (key === "ArrowLeft" || key === "ArrowRight")
      this.#rowAt(this.cursor).adjust?.(key === "ArrowLeft" ? -1 : 1);
  }

  paint(canvas: TextCanvas, { x, y, width, height }: Box): void {
    this.#page = Math.max(1, height - 1);
    const top = clamp(clamp(this.#top, this.cursor + 1 - height, this.cursor), 0, Math.max(0, this.#length - height));
    this.#top = top;
    const thumb = Math.round((this.cursor * (height - 1)) / (this.#length - 1));
    for (let line = 0; line < Math.min(height, this.#length); line++) {
      const { text, note = "", isHeading, run, adjust } = this.#rowAt(top + line);
      const value = truncate(note, (width >> 1) - (adjust ? 4 : 2));
      const right = adjust ? `‹ ${value} ›` : value;
      const left = truncate(text, width - 3 - widthOf(right) - Number(right !== ""));
      const gap = " ".repeat(Math.max(0, width - 3 - widthOf(left) - widthOf(right)));
      const isCurrent = top + line === this.cursor;
      const style = isCurrent && run ? canvas.palette.bar : isHeading ? canvas.palette.accent : {};
      const selectAnd = (work?: () => void) => () => {
        this.cursor = top + line;
        work?.();
      };
      const noteStyle = { ...canvas.palette.accent, ...style };
      const arrow = (sign: string, by: number) => ({ text: sign, ...noteStyle, run: selectAnd(() => adjust?.(by)) });
      canvas.line(x, y + line, [
        { text: `${isCurrent ? "›" : " "}${left}${gap}`, ...style, run: selectAnd(run) },
        arrow(adjust ? "‹ " : "", -1),
        { text: value, ...noteStyle, run: selectAnd(run) },
        arrow(adjust ? " › " : " ", 1),
        { text: this.#length > height ? (line === thumb ? "█" : "│") : "", faint: true },
      ]);
    }
  }
}
