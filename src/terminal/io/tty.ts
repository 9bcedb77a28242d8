// Takes the terminal over, and gives it back as it was.
import { openSync } from "node:fs";
import { ReadStream, type WriteStream } from "node:tty";
import type { Size } from "../../core/util/geometry.ts";
import { throwInputError } from "../../core/util/result.ts";
import { printable } from "../../system/printable.ts";

/** The other screen; the mouse's buttons, drags and moves, in the form that suits any width; and marked pastes. */
const MODES = [1049, 1000, 1002, 1003, 1006, 2004];
const [HIDE_CURSOR, SHOW_CURSOR] = ["\x1b[?25l", "\x1b[?25h"];
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];
/** So that the keypad's digits can be told from the others. */
const [APPLICATION_KEYPAD, NUMERIC_KEYPAD] = ["\x1b=", "\x1b>"];
const [SAVE_TITLE, RESTORE_TITLE] = ["\x1b[22;0t", "\x1b[23;0t"];

const ENTER = SAVE_TITLE + MODES.map((mode) => `\x1b[?${mode}h`).join("") + HIDE_CURSOR + NO_WRAP + APPLICATION_KEYPAD;
const RESET_MODES = MODES.toReversed().map((mode) => `\x1b[?${mode}l`);
const LEAVE = `\x1b[0m${NUMERIC_KEYPAD}${WRAP}${SHOW_CURSOR}${RESET_MODES.join("")}${RESTORE_TITLE}`;

export interface TtyListener {
  onData(text: string): void;
  /** The window has another size, or has been used by another program meanwhile. */
  onResize(): void;
  onHangUp(): void;
}

/** When standard input has brought the level, the keys come from the terminal itself. */
function openKeyboard(isInputTaken: boolean): ReadStream | undefined {
  if (!isInputTaken) return process.stdin.isTTY ? process.stdin : undefined;
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "CONIN$" : "/dev/tty", "r"));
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

  /** Where standard output is to take a trace, the board may go to standard error. */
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
    // Asking for the mode that Node believes in would do nothing, though a shell may have changed it.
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

  /** A terminal that can tell answers among the keys. */
  requestBackgroundColour(): void {
    this.write("\x1b]11;?\x07");
  }

  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }
}
