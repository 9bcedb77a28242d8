// Controls the terminal device. `enter` switches it to raw mode, the alternate screen and mouse reporting, and `leave`
// restores it. The title, the clipboard and the query for the background colour use OSC escape sequences.
import { openSync } from "node:fs";
import { ReadStream, type WriteStream } from "node:tty";
import type { Size } from "../../core/util/geometry.ts";
import { throwInputError } from "../../core/util/result.ts";
import { keyboardDevice } from "../../system/platform.ts";
import { printable } from "../../system/printable.ts";

/**
 * The DEC private modes to turn on: the alternate screen (1049), reports of mouse buttons, drags and moves (1000, 1002,
 * 1003) in the SGR form, which works at any width (1006), and bracketed paste (2004).
 */
const MODES = [1049, 1000, 1002, 1003, 1006, 2004];
const [HIDE_CURSOR, SHOW_CURSOR] = ["\x1b[?25l", "\x1b[?25h"];
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];
/** In application mode, the keypad's digits send other codes than the ordinary digits do. */
const [APPLICATION_KEYPAD, NUMERIC_KEYPAD] = ["\x1b=", "\x1b>"];
const [SAVE_TITLE, RESTORE_TITLE] = ["\x1b[22;0t", "\x1b[23;0t"];

const ENTER = SAVE_TITLE + MODES.map((mode) => `\x1b[?${mode}h`).join("") + HIDE_CURSOR + NO_WRAP + APPLICATION_KEYPAD;
const RESET_MODES = MODES.toReversed().map((mode) => `\x1b[?${mode}l`);
const LEAVE = `\x1b[0m${NUMERIC_KEYPAD}${WRAP}${SHOW_CURSOR}${RESET_MODES.join("")}${RESTORE_TITLE}`;

interface TtyListener {
  onData(text: string): void;
  /** Called when the window's size has changed. */
  onResize(): void;
  /** Called when the terminal has gone away. */
  onHangUp(): void;
}

/** Opens the stream of keys. If the level was read from standard input, the keys are read from the terminal device. */
function openKeyboard(isInputTaken: boolean): ReadStream | undefined {
  if (!isInputTaken) return process.stdin.isTTY ? process.stdin : undefined;
  try {
    return new ReadStream(openSync(...keyboardDevice()));
  } catch {
    return undefined;
  }
}

export class Tty {
  readonly #input: ReadStream;
  readonly #output: WriteStream;
  #isEntered = false;
  #title: string | undefined;

  private constructor(input: ReadStream, output: WriteStream) {
    this.#input = input;
    this.#output = output;
  }

  /**
   * Throws an input error if there is no terminal. When a trace is printed and standard output is redirected, the board
   * is drawn on standard error.
   */
  static open({ isInputTaken = false, isTracing = false }): Tty {
    const output = [process.stdout, ...(isTracing ? [process.stderr] : [])].find(({ isTTY }) => isTTY);
    const input = output && process.env.TERM !== "dumb" ? openKeyboard(isInputTaken) : undefined;
    if (input && output) return new Tty(input, output);
    return throwInputError(
      "play needs a terminal. Add --web to play in a browser; show, hint and solve print their answers, and a program plays through exercise",
    );
  }

  get size(): Size {
    return { width: this.#output.columns || 80, height: this.#output.rows || 24 };
  }

  listen({ onData, onResize, onHangUp }: TtyListener): void {
    this.#input.setEncoding("utf8").on("data", onData).on("end", onHangUp).on("error", onHangUp);
    this.#output.on("resize", onResize).removeAllListeners("error").on("error", onHangUp);
    process.on("exit", () => this.leave());
  }

  enter(): void {
    // Node does nothing if it believes that raw mode is on, but a shell may have turned it off. So it is toggled.
    this.#input.setRawMode(false).setRawMode(true).resume();
    if (!this.#isEntered) this.#output.write(ENTER);
    this.#isEntered = true;
    this.#title = undefined;
  }

  leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    this.#output.write(LEAVE);
    this.#input.pause().setRawMode(false);
  }

  write(text: string): void {
    if (this.#isEntered && text) this.#output.write(text);
  }

  setTitle(title: string): void {
    if (title !== this.#title) this.write(`\x1b]2;${printable(title)}\x07`);
    this.#title = title;
  }

  /** Asks the terminal for its background colour. If it answers, the answer arrives in the input, among the keys. */
  requestBackgroundColour(): void {
    this.write("\x1b]11;?\x07");
  }

  /** Puts text on the clipboard, if the terminal allows that (OSC 52). */
  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }
}
