// Turns keyboard events into the key names that actions use, such as `w`, `Space` or `Ctrl+ArrowUp`. Keys that the browser
// or the focused control needs are left alone.
import type { Camera } from "../core/scene/camera.ts";
import { DIRECTIONS } from "../core/util/grid.ts";
import { isApple } from "./platform.ts";

/** Returns whether the target of an event is a control that takes typed text. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=checkbox], [type=range], [type=color])");

/** The characters of a US keyboard, without and with Shift, on the keys where other alphabets have further letters. */
const US_PUNCTUATION: Readonly<Record<string, string>> = {
  BracketLeft: "[{",
  BracketRight: "]}",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};

/** Returns the event's key. A letter of another alphabet, such as Cyrillic, gives what a US keyboard has in its place. */
export function latinKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (!/^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key)) return key;
  return /^Key([A-Z])$/.exec(code)?.[1] ?? US_PUNCTUATION[code]?.[Number(shiftKey)] ?? key;
}

/**
 * Returns the name of a key, or undefined for a modifier and for a shortcut with Alt. `platform` is the value of
 * `navigator.platform`. Keys of the keypad are named by their position, so that Num Lock makes no difference.
 */
export function keyName(event: KeyboardEvent, platform: string): string | undefined {
  const { code, altKey, shiftKey } = event;
  if (/^(Shift|Control|Meta|Alt|AltGraph|CapsLock|Tab)$/.test(event.key)) return undefined;
  // AltGr types brackets on many keyboards, and Windows reports it as Ctrl+Alt.
  if (event.getModifierState("AltGraph")) return event.key;
  const control = event.ctrlKey || event.metaKey;
  // On a Mac, Option does the work of AltGr, but Safari reports it only as Alt.
  if (altKey) return isApple(platform) && !control && /^[!-~]$/.test(event.key) ? event.key : undefined;
  const key = latinKey(event);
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
  const name = keyName(event, navigator.platform);
  if (name !== undefined && !isNeededByFocusedControl(event) && press(name)) event.preventDefault();
}

/** Returns the key that has on the board the direction that this key has on the screen. Only arrow keys change. */
export function keyOnBoard(key: string, { isTurned }: Pick<Camera, "isTurned">): string {
  const direction = DIRECTIONS.findIndex((one) => key.endsWith(one.key));
  if (!isTurned || direction < 0) return key;
  return key.replace(DIRECTIONS[direction].key, DIRECTIONS[(direction + 3) % 4].key);
}
