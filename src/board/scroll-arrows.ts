// Shows a button at each edge of the viewport beyond which the board continues. Pressing it scrolls the board that way.
import { translucent } from "../core/scene/colour.ts";
import type { Theme } from "../core/scene/theme.ts";
import type { Point } from "../core/util/geometry.ts";
import { DIRECTIONS } from "../core/util/grid.ts";

/** A button is as long as a fingertip along its edge. It reaches less far inwards, because it covers cells. */
const BUTTON = { along: 48, inwards: 28 };
/**
 * A button that is pressed until the board's edge shows stays for this long. It still takes presses in that time, so
 * that one press too many does not make a move on the cell beneath it.
 */
const LINGER_MS = 1000;

function createButton(direction: number): HTMLButtonElement {
  const { x, y, name } = DIRECTIONS[direction];
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.setAttribute("aria-label", `Scroll ${name}`);
  const [width, height] = x ? [BUTTON.inwards, BUTTON.along] : [BUTTON.along, BUTTON.inwards];
  const offset = (side: number, length: number) => `calc((100% - ${length}px) * ${(1 + side) / 2})`;
  button.style.cssText = `position: absolute; left: ${offset(x, width)}; top: ${offset(y, height)}; width: ${width}px;
    height: ${height}px; padding: 0; border: 0; border-radius: 10px; cursor: pointer; touch-action: manipulation;
    visibility: hidden`;
  const chevron = document.createElement("span");
  chevron.style.cssText = `display: block; width: 8px; height: 8px; margin: auto; box-sizing: content-box; border: solid;
    border-width: 0 0 2px 2px; transform: rotate(${90 * direction}deg) translateX(2px) rotate(45deg)`;
  button.append(chevron);
  return button;
}

export class ScrollArrows {
  readonly #buttons = DIRECTIONS.map((_, direction) => createButton(direction));
  #shown = "";

  /** `parent` must be positioned, and as large as the viewport. `scroll` gets a unit step in the arrow's direction. */
  constructor(parent: HTMLElement, scroll: (direction: Point) => void) {
    this.#buttons.forEach((button, direction) => {
      button.addEventListener("click", () => {
        button.animate({ visibility: ["visible", "visible"] }, LINGER_MS);
        scroll(DIRECTIONS[direction]);
      });
    });
    parent.append(...this.#buttons);
  }

  /** `cropped` says for each direction whether the board continues there. */
  update(cropped: readonly boolean[], { ink, page }: Theme): void {
    const shown = `${cropped} ${ink} ${page}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#buttons.forEach(({ style }, direction) => {
      style.visibility = cropped[direction] ? "" : "hidden";
      style.opacity = cropped[direction] ? "" : "0.3";
      style.color = page;
      style.background = translucent(ink, 0.66);
    });
  }
}
