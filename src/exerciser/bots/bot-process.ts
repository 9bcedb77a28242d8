// Runs a bot as a child process, and exchanges lines with it over its standard input and output. Every buffer has a
// limit, so a faulty bot cannot use up the exerciser's memory. This file knows nothing about the calls themselves.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as wait } from "node:timers/promises";
import { split } from "shlex";
import { throwInputError } from "../../core/util/result.ts";
import { formatNumber, quote, shorten } from "../../core/util/text.ts";
import { MAX_LINE_LENGTH } from "../protocol/protocol.ts";
import { spawnProcessGroup } from "./process-group.ts";

const MAX_LOG_LENGTH = 8000;
const MAX_EXCHANGE_LINES = 12;
const MAX_EXCHANGE_LINE_LENGTH = 2000;

/** The time that a process gets to finish writing, after it is asked to end or has closed its output. */
const EXIT_GRACE_MS = 1000;

/**
 * Splits a command into words as a POSIX shell would. No shell runs the command. On Windows a backslash is part of a
 * path, and escapes nothing.
 */
export function splitCommand(command: string, platform: NodeJS.Platform = process.platform): string[] {
  // No command can contain NUL, so that character can hide the backslashes while the command is split.
  const text = platform === "win32" ? command.replaceAll("\\", "\0") : command;
  let words: string[];
  try {
    words = split(text).map((word) => word.replaceAll("\0", "\\"));
  } catch {
    return throwInputError(`the command ${quote(command)} has a quote that is not closed`);
  }
  return words[0] ? words : throwInputError("a bot's command is empty");
}

/** The bot wrote more than the longest allowed line without a newline. */
export class LineTooLongError extends Error {}

/** A running bot, with its pipes and its recent output. */
export class BotProcess {
  /** The last part of the bot's standard error. */
  log = "";
  /** The last lines sent in either direction: `>` marks one from the bot, and `<` one to it. */
  exchange: string[] = [];
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #killGroup: () => void;
  /** Resolves to a description of how the process ended, once its pipes have closed. */
  readonly #closed: Promise<string>;
  #partialLine = "";
  #isBlocked = false;
  #hasFailedToStart = false;

  constructor(command: string, onLog?: (text: string) => void) {
    const words = splitCommand(command);
    const { child, killGroup } = spawnProcessGroup(words);
    this.#child = child;
    this.#killGroup = killGroup;
    // Writing to a bot that has exited fails. The error is ignored, because the exit status says more.
    child.stdin.on("error", () => undefined);
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.log = (this.log + text).slice(-MAX_LOG_LENGTH);
      onLog?.(text);
    });
    this.#closed = new Promise((resolve) => {
      child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
        this.#hasFailedToStart = true;
        const causes: Record<string, string> = { ENOENT: "there is no such program", EACCES: "it may not be run" };
        resolve(`${quote(words[0])} cannot be started: ${causes[code ?? ""] ?? message}`);
      });
      child.on("close", (code, signal) =>
        resolve(signal ? `it was ended by ${signal}` : `it exited with code ${code}`),
      );
    });
  }

  /** Yields the bot's output line by line. Nothing more is read while the caller handles a line. */
  async *lines(): AsyncGenerator<string> {
    for await (const text of this.#child.stdout.setEncoding("utf8") as AsyncIterable<string>) {
      const lines = text.split("\n");
      lines[0] = this.#partialLine + lines[0];
      this.#partialLine = lines.pop() ?? "";
      if (this.#partialLine.length > MAX_LINE_LENGTH)
        throw new LineTooLongError(`it wrote over ${formatNumber(MAX_LINE_LENGTH)} characters without ending a line`);
      for (const line of lines) {
        this.#addToExchange(">", line);
        yield line;
      }
    }
    if (this.#partialLine) yield this.#partialLine;
  }

  /** Sends a line, and resolves when the pipe has room for more. */
  async send(line: string): Promise<void> {
    const { stdin } = this.#child;
    this.#addToExchange("<", line);
    if (stdin.write(`${line}\n`) || stdin.destroyed) return;
    this.#isBlocked = true;
    await new Promise<void>((resolve) => {
      const onDrain = () => {
        stdin.off("drain", onDrain).off("close", onDrain);
        resolve();
      };
      stdin.on("drain", onDrain).on("close", onDrain);
    });
    this.#isBlocked = false;
  }

  /** This is true if the system could start the program at all. */
  get hasRun(): boolean {
    // On Windows a missing program has a process id too: that of the shell which looked for it.
    return this.#child.pid !== undefined && !this.#hasFailedToStart;
  }

  /** This is true if the process has exited with code 0. */
  get hasExitedCleanly(): boolean {
    return this.#child.exitCode === 0;
  }

  /** The most likely reason why the bot is silent, if the state of its pipes shows one. */
  get pipeDiagnosis(): string | undefined {
    if (this.#isBlocked) return "It does not read its answers";
    return this.#partialLine ? `It wrote ${quote(this.#partialLine)}, but no newline to end the call` : undefined;
  }

  /** Closes the bot's input, waits briefly for it to exit, and then kills it. Returns how it ended. */
  async close(): Promise<string> {
    this.#child.stdin.end();
    const exitReason = await Promise.race([
      this.#closed,
      wait(EXIT_GRACE_MS, "it closed its standard output", { ref: false }),
    ]);
    await this.kill();
    return exitReason;
  }

  async kill(): Promise<void> {
    const { stdin, stdout, stderr } = this.#child;
    this.#killGroup();
    stdin.destroy();
    stdout.destroy();
    // Wait for the rest of the log. The wait is limited, because a process that left the group may hold the pipe open.
    await Promise.race([this.#closed, wait(EXIT_GRACE_MS, undefined, { ref: false })]);
    stderr.destroy();
  }

  #addToExchange(arrow: string, line: string): void {
    if (this.exchange.push(`${arrow} ${shorten(line, MAX_EXCHANGE_LINE_LENGTH)}`) > MAX_EXCHANGE_LINES)
      this.exchange.shift();
  }
}
