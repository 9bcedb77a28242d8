// Everything that a command writes to standard output and standard error, and its exit codes.
import { fstatSync, writeFileSync } from "node:fs";
import { describeProblem, type Problem } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import { describeSystemError, errorCode } from "../../system/errors.ts";
import { printable, printableJson, printableLines } from "../../system/printable.ts";

export const EXIT_UNSOLVED = 1;
export const EXIT_BAD_INPUT = 2;

/** The command by which the user runs Fivefold. Suggested commands start with it, so that they can be pasted. */
export const COMMAND =
  process.env.npm_lifecycle_event === "npx" && /\bfivefold\b/.test(process.env.npm_lifecycle_script ?? "")
    ? "npx fivefold"
    : "fivefold";

/** Only this many errors or warnings are shown, so that a file with a thousand bad levels gets a short message. */
const MESSAGES_SHOWN = 5;

let hasOutputFailed = false;

/**
 * Keeps a standard stream that is full or closed from ending the command with an exception. After standard output has
 * failed, the command stops, unless `hasOtherWork` says that it still has something to do, such as a file to write.
 */
export function handleStreamErrors(hasOtherWork: () => boolean): void {
  // A failure of standard error cannot be reported anywhere, and is no reason to stop.
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", (error) => {
    if (hasOutputFailed) return;
    hasOutputFailed = true;
    // A reader such as `head` may leave early, which is not an error.
    if (errorCode(error) !== "EPIPE") {
      warn(`standard output cannot be written: ${describeSystemError(error)}`);
      process.on("exit", () => {
        process.exitCode = EXIT_BAD_INPUT;
      });
    }
    if (!hasOtherWork()) process.exit();
  });
}

/** Writes to standard output. A terminal gets the text without its control characters; a file or pipe gets all. */
export function writeOutput(content: string | Uint8Array): void {
  const { stdout } = process;
  if (hasOutputFailed) return;
  try {
    // Node's stream for a file ignores a short write, so a full disk would cut the output short without an error.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, content);
    else stdout.write(stdout.isTTY && typeof content === "string" ? printableLines(content) : content);
  } catch (error) {
    stdout.emit("error", error);
  }
}

/** Prints lines for a person. They are made safe for a pipe too, as it often leads to a pager on a terminal. */
export const print = (lines: readonly string[]): void => writeOutput(`${lines.map(printable).join("\n")}\n`);

export const printJson = (fields: object): void => writeOutput(`${printableJson(fields)}\n`);

/** Hides the password in a Redis address, because a message may repeat an argument that the user mistyped. */
export const withoutPasswords = (text: string): string =>
  text.replace(/(rediss?:\/*)\S*@/gi, "$1…@").replace(/([?&]password=)\S*/gi, "$1…");

/** Prints a message on standard error. */
export function warn(text: string): void {
  // A progress bar may be on the line.
  const clear = process.stderr.isTTY ? "\r\u001b[K" : "";
  process.stderr.write(`${clear}fivefold: ${printable(withoutPasswords(text))}\n`);
}

/** Returns a function that prints only the first few warnings, and each of them once. */
export function limitedWarnings(): (text: string) => void {
  const given = new Set<string>();
  return (text) => {
    if (given.size >= MESSAGES_SHOWN || given.has(text)) return;
    warn(text);
    given.add(text);
  };
}

function warnAll(problems: readonly Problem[], noun: string, prefix: string): void {
  for (const problem of problems.slice(0, MESSAGES_SHOWN)) warn(prefix + describeProblem(problem));
  if (problems.length > MESSAGES_SHOWN) warn(`and ${plural(problems.length - MESSAGES_SHOWN, `more ${noun}`)}`);
}

export const reportWarnings = (problems: readonly Problem[]): void => warnAll(problems, "warning", "warning: ");

/** Prints the first few problems, and sets the exit code if there are any. */
export function reportErrors(problems: readonly Problem[]): void {
  warnAll(problems, "error", "");
  if (problems.length > 0) process.exitCode = EXIT_BAD_INPUT;
}
