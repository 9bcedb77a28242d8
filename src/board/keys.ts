import { isTyping } from "../web/files/intake.ts";

/** A key as actions name it. The keypad goes by position, so that Num Lock makes no difference. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey;
  const isCharacter = key.length === 1 && key !== " ";
  const base = /^Numpad(?!Enter)/.test(code) ? code : key === " " ? "Space" : isCharacter ? key.toLowerCase() : key;
  // A character has already taken Shift into account.
  return `${control ? "Ctrl+" : ""}${shiftKey && (control || !isCharacter) ? "Shift+" : ""}${base}`;
}

/** Whether the focused control needs this key for itself. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === "Escape") return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return isTyping(target) || (target.matches("button, a, input, summary") && (key === " " || key === "Enter"));
}

/** `press` gets the key's name, and returns whether it meant something. */
export function handleKey(event: KeyboardEvent, press: (key: string) => boolean): void {
  const isModifier = /^(Shift|Control|Meta|Alt|AltGraph|CapsLock|Tab)$/.test(event.key);
  // AltGr types brackets on many keyboards, and Windows reports it as Ctrl+Alt.
  const isAltGraph = event.getModifierState("AltGraph");
  if (isModifier || (event.altKey && !isAltGraph) || isTaken(event)) return;
  if (press(isAltGraph ? event.key : nameOf(event))) event.preventDefault();
}
