// The random inputs of the monkey test: keys, clicks, drags, wheel turns, touches and presses of controls.
import { COMMON_SHORTCUTS, puzzleShortcuts } from "../../src/play/editing/shortcuts.ts";

const PAGE_KEYS = "u Ctrl+z Ctrl+y Backspace Shift+Backspace h x n b l ? + - a Tab Shift+Tab Escape Enter Ctrl+v";
/** These keys are pressed rarely, because they leave the board or start a long search. */
const RARE_KEYS = "s y q ! Ctrl+Enter Shift+Delete Ctrl+s Ctrl+o".split(" ");

/** Returns the puzzle's own keys, for its game and for its editor. */
export async function keysOf(puzzle) {
  const editor = await puzzle.editor();
  const editing = [...COMMON_SHORTCUTS, ...puzzleShortcuts({ editor, drafts: { draft: editor.blank } })];
  const keysIn = (actions) => actions.flatMap(({ keys }) => keys);
  return { play: keysIn(puzzle.input.actions), editor: [...keysIn(editing), ..."0123456789#$.*@="] };
}

/** Returns a list of functions that each make one random input. A more likely input is in the list several times. */
export function inputsFor(app, box, ownKeys, random) {
  const { mouse, keyboard } = app.page;
  const along = (start, length) => start + length * ((random.below(100) + random.below(100)) / 200);
  const anywhere = () => ({ x: along(box.x, box.width), y: along(box.y, box.height) });
  const near = ({ x, y }) => ({ x: x + random.below(201) - 100, y: y + random.below(201) - 100 });
  const press = (keys) => keyboard.press(random.pick(keys).replace("Ctrl+", "Control+"));
  const button = () => random.pick(["left", "left", "left", "left", "right", "middle"]);
  const moveTo = ({ x, y }) => mouse.move(x, y);
  async function withRandomModifier(act) {
    const key = random.pick(["Control", "Shift", ...new Array(8)]);
    if (key) await keyboard.down(key);
    await act();
    if (key) await keyboard.up(key);
  }
  function click() {
    const { x, y } = anywhere();
    return mouse.click(x, y, { button: button(), clickCount: random.below(6) ? 1 : 2 });
  }
  async function drag() {
    const [from, held] = [anywhere(), { button: button() }];
    await moveTo(from);
    await mouse.down(held);
    await moveTo(near(from));
    if (random.below(5) === 0) await press([...ownKeys, "Ctrl+z", "Ctrl+y", "h"]);
    await moveTo(random.below(2) ? near(from) : anywhere());
    await mouse.up(held);
  }
  async function wheel() {
    await moveTo(anywhere());
    await mouse.wheel(random.pick([0, 0, 0, 60]), random.pick([-120, -20, 20, 120]));
  }
  function touch(fingers, frames) {
    const first = Array.from({ length: fingers }, anywhere);
    return app.touch(Array.from({ length: frames }, (_, frame) => (frame ? first.map(near) : first)));
  }
  async function control() {
    const boxes = await app.page.evaluate(() => probe.controls());
    // There are no controls while the next page is loading.
    if (boxes.length === 0) return;
    const { x, y, width, height } = random.pick(boxes);
    await mouse.click(along(x, width), y + height / 2);
  }
  // Each input has a weight, which is how often it appears in the list.
  return [
    [9, () => press(ownKeys)],
    [3, () => press(random.below(8) ? PAGE_KEYS.split(" ") : RARE_KEYS)],
    [3, () => withRandomModifier(click)],
    [3, () => withRandomModifier(drag)],
    [1, () => withRandomModifier(wheel)],
    [1, () => touch(1, 1)],
    [1, () => touch(random.pick([1, 1, 2]), 3)],
    [3, control],
  ].flatMap(([weight, input]) => new Array(weight).fill(input));
}
