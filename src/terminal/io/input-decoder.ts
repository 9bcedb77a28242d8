// Parses the characters and escape sequences that a terminal sends into events: keys, mouse events, pastes, and the
// terminal's report of its background colour. Keys get the names that puzzles use. A sequence may arrive in several
// chunks, so an incomplete one is buffered.
import type { PointerPress } from "../../core/contract/input.ts";
import type { Point } from "../../core/util/geometry.ts";
import { parseColour } from "../../core/x11-options/colours.ts";

export interface KeyEvent {
  readonly type: "key";
  readonly key: string;
  /** The text that the key types, if it types any. */
  readonly text?: string;
}

export interface TerminalMouseEvent {
  readonly type: "down" | "move" | "up" | "wheel";
  readonly at: Point;
  readonly button?: PointerPress["button"];
  /** The direction of scrolling. It applies only to a wheel event. */
  readonly by: Point;
  readonly control: boolean;
  readonly shift: boolean;
}

export type TerminalEvent =
  | KeyEvent
  | TerminalMouseEvent
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "background"; readonly colour: string };

const ESCAPE = "\x1b";
const [PASTE_START, PASTE_END] = [`${ESCAPE}[200~`, `${ESCAPE}[201~`];

/** The keys whose escape sequences end in a letter. */
const KEYS_BY_LETTER: Readonly<Record<string, string>> = {
  ...{ A: "ArrowUp", B: "ArrowDown", C: "ArrowRight", D: "ArrowLeft", E: "Numpad5", F: "End", H: "Home" },
  // The Linux console sends this one.
  ...{ G: "Numpad5" },
  ...{ M: "Enter", P: "F1", Q: "F2", R: "F3", S: "F4", Z: "Shift+Tab" },
  ...{ j: "NumpadMultiply", k: "NumpadAdd", m: "NumpadSubtract", n: "NumpadDecimal", o: "NumpadDivide" },
  ...Object.fromEntries([..."pqrstuvwxy"].map((letter, digit) => [letter, `Numpad${digit}`])),
};

/** The keys whose escape sequences end in a number and a tilde. */
const KEYS_BY_NUMBER: Readonly<Record<string, string>> = {
  ...{ 1: "Home", 2: "Numpad0", 3: "NumpadDecimal", 4: "End", 5: "PageUp", 6: "PageDown", 7: "Home", 8: "End" },
  ...{ 11: "F1", 12: "F2", 23: "F11", 24: "F12" },
};

const KEYS_BY_CHARACTER: Readonly<Record<string, string>> = {
  ...{ "\r": "Enter", "\n": "Enter", "\t": "Tab", " ": "Space" },
  ...{ "\x7f": "Backspace", "\b": "Backspace", [ESCAPE]: "Escape" },
};

/**
 * Terminals on macOS send Alt with a left or right arrow as an escape and one of these letters, which mean "move by a
 * word".
 */
const WORD_STEPS: Readonly<Record<string, string>> = { b: "ArrowLeft", f: "ArrowRight" };

const BUTTONS = ["left", "middle", "right", undefined] as const;
const WHEEL = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

function characterKey(text: string): KeyEvent {
  if (text >= " " && text !== "\x7f") return { type: "key", key: KEYS_BY_CHARACTER[text] ?? text.toLowerCase(), text };
  return { type: "key", key: KEYS_BY_CHARACTER[text] ?? `Ctrl+${String.fromCharCode(text.charCodeAt(0) + 96)}` };
}

/** `modifiers` is one more than the sum of Shift 1, Alt 2 and Ctrl 4. */
function modifiedKey(name: string | undefined, modifiers = "1"): KeyEvent | undefined {
  const held = (bit: number, word: string) => ((Number(modifiers) - 1) & bit ? `${word}+` : "");
  const key = held(2, "Alt") + held(4, "Ctrl") + held(1, "Shift") + name;
  return name ? { type: "key", key, text: /^Numpad(\d)$/.exec(key)?.[1] } : undefined;
}

function mouseEvent([code, column, row]: number[], isRelease: boolean): TerminalMouseEvent | undefined {
  if (code >= 128 || !(column > 0 && row > 0)) return undefined;
  return {
    type: code & 64 ? "wheel" : code & 32 ? "move" : isRelease ? "up" : "down",
    at: { x: column - 1, y: row - 1 },
    button: BUTTONS[code & 3],
    by: WHEEL[code & 3],
    control: (code & 16) !== 0,
    // Terminals use Shift with the mouse for selecting text, so Alt counts as Shift too.
    shift: (code & 12) !== 0,
  };
}

/**
 * Parses a mouse report in the old X10 form, which has one character for each number. Older versions of GNU screen send
 * only this form.
 */
function x10MouseEvent(text: string): TerminalMouseEvent | undefined {
  const [code, column, row] = [...text].map((character) => character.charCodeAt(0) - 32);
  // Beyond column 95 the bytes are not valid UTF-8, and arrive as replacement characters.
  return text.includes("\ufffd") ? undefined : mouseEvent([code, column, row], (code & 3) === 3);
}

function sequenceEvent(opener: string, parameters: string, last: string): TerminalEvent | undefined {
  if (parameters.startsWith("<")) return mouseEvent(parameters.slice(1).split(";").map(Number), last === "m");
  const [first, second] = parameters.split(";");
  if (last === "~") return modifiedKey(KEYS_BY_NUMBER[first], second);
  // rxvt sends an arrow with Shift or Ctrl as a lower-case letter.
  if (/[a-d]/.test(last) && !first) return modifiedKey(KEYS_BY_LETTER[last.toUpperCase()], opener === "O" ? "5" : "2");
  if (opener === "O") return modifiedKey(KEYS_BY_LETTER[last], second ?? (first || undefined));
  return last < "a" ? modifiedKey(KEYS_BY_LETTER[last], second) : undefined;
}

/**
 * Parses the text that follows an escape character. Returns the event, if the sequence means one, and the number of
 * characters used. Returns `undefined` while the sequence is incomplete.
 */
function afterEscape(text: string): [TerminalEvent | undefined, number] | undefined {
  if (text.startsWith("[M")) return text.length < 5 ? undefined : [x10MouseEvent(text.slice(2, 5)), 5];
  // The Linux console sends F1 to F5 in this form.
  if (text.startsWith("[[")) return text.length < 3 ? undefined : [modifiedKey(`F${text.charCodeAt(2) - 64}`), 3];
  const sequence = /^([[O])([0-?]*)[ -/]*([@-~])/.exec(text);
  if (sequence) return [sequenceEvent(sequence[1], sequence[2], sequence[3]), sequence[0].length];
  if (/^\]\d/.test(text)) {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's reply ends in one of these control characters
    const [answer, colour] = /^\](?:11;(rgb:[\da-f/]+))?.*?(?:\x07|\x1b\\)/is.exec(text) ?? [];
    const parsed = parseColour(colour ?? "");
    return answer ? [parsed ? { type: "background", colour: parsed } : undefined, answer.length] : undefined;
  }
  if (/^(?:[[O][ -?]*|\])?$/.test(text)) return undefined;
  if (text[0] in WORD_STEPS) return [modifiedKey(WORD_STEPS[text[0]], "3"), 1];
  // Nothing else is bound to Alt with a character, so this is the Esc key followed by another key.
  return [characterKey(ESCAPE), 0];
}

export class InputDecoder {
  #pending = "";

  /**
   * Whether an incomplete sequence is buffered. If no more input comes soon, call `flush`. An incomplete paste does not
   * count, because a paste may take any length of time.
   */
  get isWaiting(): boolean {
    return this.#pending !== "" && !this.#pending.startsWith(PASTE_START);
  }

  feed(text: string): TerminalEvent[] {
    this.#pending += text;
    const events: TerminalEvent[] = [];
    for (let next = this.#next(); next; next = this.#next()) {
      if (next[0]) events.push(next[0]);
      this.#pending = this.#pending.slice(next[1]);
    }
    return events;
  }

  /** Discards an incomplete sequence. A lone escape character is returned as the Esc key. */
  flush(): TerminalEvent[] {
    const isAlone = this.#pending === ESCAPE;
    this.#pending = "";
    return isAlone ? [characterKey(ESCAPE)] : [];
  }

  #next(): [TerminalEvent | undefined, number] | undefined {
    const pending = this.#pending;
    if (pending.startsWith(PASTE_START)) {
      const end = pending.indexOf(PASTE_END);
      const text = pending.slice(PASTE_START.length, end);
      return end < 0 ? undefined : [{ type: "paste", text: text.replace(/\r\n?/g, "\n") }, end + PASTE_END.length];
    }
    const [first] = pending;
    if (first !== ESCAPE) return first === undefined ? undefined : [characterKey(first), first.length];
    const found = afterEscape(pending.slice(1));
    return found && [found[0], found[1] + 1];
  }
}
