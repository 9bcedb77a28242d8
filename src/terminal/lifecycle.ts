// Manages the process while a game is played in the terminal. It connects the terminal's input to the screen, and
// handles suspending, resuming, quitting, signals and crashes. However play ends, the terminal is restored and the game
// is saved.

import { constants } from "node:os";
import { attempt, describeProblem } from "../core/util/result.ts";
import type { Listing } from "../puzzles/index.ts";
import { hasPosixSignals } from "../system/platform.ts";
import { printable } from "../system/printable.ts";
import { writeUserFile } from "./dialogs/files.ts";
import { InputDecoder } from "./io/input-decoder.ts";
import type { Tty } from "./io/tty.ts";
import { Screen } from "./screen/screen.ts";
import type { TerminalServices } from "./services.ts";

/** How long to wait for the rest of an escape sequence. It arrives sooner than this, even over a network. */
const ESCAPE_TIMEOUT_MS = 50;
/**
 * How long to wait after SIGCONT before using the terminal again. A shell also continues a stopped job in order to kill
 * it, and that signal must be handled first.
 */
const RESUME_DELAY_MS = 30;
/** The exit code `EX_SOFTWARE` of `sysexits.h`. */
const INTERNAL_ERROR = 70;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/**
 * Prints the trace to whichever output is redirected. If neither is, the lines are buffered so that they do not
 * overwrite the board. Returns a function that prints the buffered lines.
 */
function echoTrace({ trace }: TerminalServices): () => void {
  const redirected = [process.stdout, process.stderr].find(({ isTTY }) => !isTTY);
  const buffered: string[] = [];
  trace.echo = (line) => (redirected ? redirected.write(`${line}\n`) : buffered.push(`${printable(line)}\n`));
  return () => process.stdout.write(buffered.join(""));
}

/**
 * Ends the process with an exit code, or because of a signal. On a normal exit Node sets the terminal's mode, which
 * would stop a background job. So SIGTERM and SIGHUP are raised again instead.
 */
function exit(cause: number | NodeJS.Signals): void {
  // SIGQUIT is not raised again, because that would dump core.
  if (hasPosixSignals() && (cause === "SIGTERM" || cause === "SIGHUP"))
    process.removeAllListeners(cause).kill(process.pid, cause);
  else process.exit(typeof cause === "number" ? cause : 128 + constants.signals[cause]);
}

export class Lifecycle {
  readonly screen: Screen;
  /** Prints a line on standard error. */
  readonly #printError: (text: string) => void;
  readonly #services: TerminalServices;
  readonly #tty: Tty;
  readonly #printTrace: (() => void) | undefined;
  #isEnding = false;

  constructor(services: TerminalServices, listing: Listing, tty: Tty, printError: (text: string) => void) {
    this.#printError = printError;
    this.#services = services;
    this.#tty = tty;
    this.#printTrace = services.display.trace ? echoTrace(services) : undefined;
    this.screen = new Screen(services, listing, tty, {
      quit: () => this.#end(0),
      suspend: () => this.#suspend(0),
    });
  }

  start(): void {
    const [decoder, screen] = [new InputDecoder(), this.screen];
    let escapeTimer: NodeJS.Timeout | undefined;
    this.#tty.listen({
      onData(text) {
        clearTimeout(escapeTimer);
        screen.handleInput(decoder.feed(text));
        // On a busy machine the timer may fire before input that has already arrived is read. `setImmediate` lets that
        // input be read first.
        const timer = setTimeout(
          () => setImmediate(() => escapeTimer === timer && screen.handleInput(decoder.flush())),
          ESCAPE_TIMEOUT_MS,
        );
        escapeTimer = decoder.isWaiting ? timer : void clearTimeout(timer);
      },
      onResize: () => screen.redraw(),
      onHangUp: () => this.#end("SIGHUP"),
    });
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.#end(signal));
    this.#services.onWorkerError = (error) => this.#services.warn(`a search failed (${error}); ${this.#dump(error)}`);
    process.on("uncaughtException", (error) => this.#crash(error));
    if (hasPosixSignals()) {
      process.on("SIGTSTP", this.#onStop);
      process.on("SIGCONT", () => setTimeout(() => this.#resume(), RESUME_DELAY_MS));
    }
    this.#tty.enter();
    this.#tty.requestBackgroundColour();
    screen.redraw();
  }

  readonly #onStop = () => this.#suspend(process.pid);

  /**
   * Restores the terminal and stops the process `target`. The target 0 is the whole job, which may have other processes
   * too.
   */
  async #suspend(target: number): Promise<void> {
    if (!hasPosixSignals()) return this.screen.play?.togglePause();
    this.screen.play?.suspend();
    this.#tty.leave();
    this.#printError("the game is waiting; fg brings it back");
    // A stopped process must not hold the store's lock.
    await this.#services.flush();
    process.off("SIGTSTP", this.#onStop).kill(target, "SIGTSTP");
    // At this point the process has been continued, or it never stopped because there is no shell to return to.
    process.on("SIGTSTP", this.#onStop).emit("SIGCONT");
  }

  #resume(): void {
    if (this.#isEnding) return;
    this.#tty.enter();
    this.screen.play?.resume();
    this.screen.redraw();
  }

  /**
   * Writes the game and the trace to the file given with `-dump`. Returns a message that tells the player what was
   * done.
   */
  #dump(error: unknown): string {
    const { display, trace } = this.#services;
    const file = display.dumpFile;
    if (!file) return "with -dump FILE, the game and a trace would have been written to that file";
    const written = attempt(() => writeUserFile(file, trace.dump(this.screen.play?.session.game.record(), error)));
    return written.ok
      ? `the game and a trace are in ${file}, which fivefold play opens`
      : describeProblem(written.problem);
  }

  #crash(error: unknown): void {
    if (this.#isEnding) process.exit(INTERNAL_ERROR);
    this.#tty.leave();
    const [cause, ...stack] = String(error instanceof Error ? error.stack : error).split("\n");
    this.#end(INTERNAL_ERROR, [`internal error: ${cause}`, ...stack, this.#dump(error)]);
  }

  async #end(cause: number | NodeJS.Signals, lines: readonly string[] = []): Promise<void> {
    if (this.#isEnding) return;
    this.#isEnding = true;
    if (cause === 0) this.screen.playSound("goodbye");
    this.#tty.leave();
    this.#printTrace?.();
    for (const line of lines) this.#printError(line);
    this.screen.close();
    await this.#services.flush();
    for (const warning of this.#services.warnings) this.#printError(warning);
    // Writes to a pipe may still be under way.
    process.stdout.write("", () => exit(cause));
  }
}
