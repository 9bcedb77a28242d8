import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as wait } from "node:timers/promises";
import { split } from "shlex";
import { throwInputError } from "../../core/util/result.ts";
import { formatNumber, quote, shorten } from "../../core/util/text.ts";
import { LONGEST_LINE } from "../protocol/protocol.ts";
import { spawnProcessGroup } from "./reaper.ts";

const MAX_LOG_LENGTH = 8000;
const MAX_EXCHANGE_LINES = 12;
const MAX_EXCHANGE_LINE_LENGTH = 2000;

/** For a process that has been told to end, or has closed its output, to finish what it is writing. */
const EXIT_GRACE_MS = 1000;

/** The words of a command, as a shell would split them. No shell runs it. */
export function wordsOf(command: string): string[] {
  let words: string[];
  try {
    words = split(command);
  } catch {
    return throwInputError(`the command ${quote(command)} has a quote that is not closed`);
  }
  return words[0] ? words : throwInputError("a bot's command is empty");
}

/** A line has passed all bounds. */
export class LineTooLongError extends Error {}

/** A bot's pipes. However it behaves, they hold only so much. */
export class BotProcess {
  /** The end of its standard error. */
  log = "";
  /** The last lines that passed, either way. */
  exchange: string[] = [];
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #killGroup: () => void;
  /** Says how it ended, once its pipes have closed. */
  readonly #closed: Promise<string>;
  #partialLine = "";
  #isBlocked = false;

  constructor(command: string, onLog?: (text: string) => void) {
    const words = wordsOf(command);
    const { child, killGroup } = spawnProcessGroup(words);
    this.#child = child;
    this.#killGroup = killGroup;
    // Writing to a bot that has gone fails, and its exit tells more.
    child.stdin.on("error", () => undefined);
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.log = (this.log + text).slice(-MAX_LOG_LENGTH);
      onLog?.(text);
    });
    this.#closed = new Promise((resolve) => {
      child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
        const causes: Record<string, string> = { ENOENT: "there is no such program", EACCES: "it may not be run" };
        resolve(`${quote(words[0])} cannot be started: ${causes[code ?? ""] ?? message}`);
      });
      child.on("close", (code, signal) =>
        resolve(signal ? `it was ended by ${signal}` : `it exited with code ${code}`),
      );
    });
  }

  /** What it writes, a line at a time. Nothing more is read while a line is being dealt with. */
  async *lines(): AsyncGenerator<string> {
    for await (const text of this.#child.stdout.setEncoding("utf8") as AsyncIterable<string>) {
      const lines = text.split("\n");
      lines[0] = this.#partialLine + lines[0];
      this.#partialLine = lines.pop() ?? "";
      if (this.#partialLine.length > LONGEST_LINE)
        throw new LineTooLongError(`it wrote over ${formatNumber(LONGEST_LINE)} characters without ending a line`);
      for (const line of lines) {
        this.#addToExchange(">", line);
        yield line;
      }
    }
    if (this.#partialLine) yield this.#partialLine;
  }

  /** Settles once the bot has room for more. */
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

  /** Whether the system could start its program at all. */
  get hasRun(): boolean {
    return this.#child.pid !== undefined;
  }

  /** Whether it has ended as a program does that thinks its work done. */
  get hasExitedCleanly(): boolean {
    return this.#child.exitCode === 0;
  }

  /** The likeliest reason why nothing comes from it, if the pipes show one. */
  get pipeDiagnosis(): string | undefined {
    if (this.#isBlocked) return "It does not read its answers";
    return this.#partialLine ? `It wrote ${quote(this.#partialLine)}, but no newline to end the call` : undefined;
  }

  /** Waits a moment for it to end by itself, ends it if it does not, and says how it ended. */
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
    // The last of its log is still on its way, unless something that left its group holds the pipe.
    await Promise.race([this.#closed, wait(EXIT_GRACE_MS, undefined, { ref: false })]);
    stderr.destroy();
  }

  #addToExchange(arrow: string, line: string): void {
    if (this.exchange.push(`${arrow} ${shorten(line, MAX_EXCHANGE_LINE_LENGTH)}`) > MAX_EXCHANGE_LINES)
      this.exchange.shift();
  }
}
