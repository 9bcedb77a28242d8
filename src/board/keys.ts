// Turns keyboard events into the key names that actions use, such as `w`, `Space` or `Ctrl+ArrowUp`. Keys that the browser
// or the focused control needs are left alone.
import type { Camera } from "../core/scene/camera.ts";
import { DIRECTIONS } from "../core/util/grid.ts";

/** Returns whether the target of an event is a control that takes typed text. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=range], [type=color])");

/** Keys of the keypad are named by their position, so that Num Lock makes no difference. */
function keyName({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey;
  const isCharacter = key.length === 1 && key !== " ";
  const base = /^Numpad(?!Enter)/.test(code) ? code : key === " " ? "Space" : isCharacter ? key.toLowerCase() : key;
  // A typed character already shows the effect of Shift.
  return `${control ? "Ctrl+" : ""}${shiftKey && (control || !isCharacter) ? "Shift+" : ""}${base}`;
}

function isNeededByFocusedControl(event: KeyboardEvent): boolean {
  const { key } = event;
  // For a control inside a shadow root, `event.target` would be the root's host.
  const [target] = event.composedPath();
  if (!(target instanceof Element) || key === "Escape") return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return isTyping(target) || (target.matches("button, a, input, summary") && (key === " " || key === "Enter"));
}

/** Calls `press` with the key's name. If `press` returns true, the browser's own action for the key is prevented. */
export function handleKey(event: KeyboardEvent, press: (key: string) => boolean): void {
  const isModifier = /^(Shift|Control|Meta|Alt|AltGraph|CapsLock|Tab)$/.test(event.key);
  // AltGr types brackets on many keyboards, and Windows reports it as Ctrl+Alt.
  const isAltGraph = event.getModifierState("AltGraph");
  if (isModifier || (event.altKey && !isAltGraph) || isNeededByFocusedControl(event)) return;
  if (press(isAltGraph ? event.key : keyName(event))) event.preventDefault();
}

/** Returns the key that has on the board the direction that this key has on the screen. Only arrow keys change. */
export function keyOnBoard(key: string, { isTurned }: Pick<Camera, "isTurned">): string {
  const direction = DIRECTIONS.findIndex((one) => key.endsWith(one.key));
  if (!isTurned || direction < 0) return key;
  return key.replace(DIRECTIONS[direction].key, DIRECTIONS[(direction + 3) % 4].key);
}
