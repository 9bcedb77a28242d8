import { statSync, writeFileSync } from "node:fs";
import { describeProblem, type Problem, refuse } from "../core/problem.ts";
import { plural } from "../core/words.ts";
import { causeOf } from "../system/errors.ts";

export { causeOf, codeOf } from "../system/errors.ts";

export const UNSOLVED = 1;
export const BAD_INPUT = 2;

/** How the user calls this command, so that one which it suggests can be pasted. */
export const COMMAND =
  process.env.npm_lifecycle_event === "npx" && /\bfivefold\b/.test(process.env.npm_lifecycle_script ?? "")
    ? "npx fivefold"
    : "fivefold";

/** A file of a thousand bad levels still gets a message of a few lines. */
const MESSAGES_SHOWN = 5;

/** A title or a file name must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, (mark) => (mark === "\t" ? " " : "\ufffd"));

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(fields: object): void {
  process.stdout.write(`${JSON.stringify(fields)}\n`);
}

/** A message may repeat a mistyped argument, and that may be a queue's address. */
export const withoutPasswords = (text: string): string =>
  text.replace(/(rediss?:\/*)\S*@/gi, "$1…@").replace(/([?&]password=)\S*/gi, "$1…");

export function warn(text: string): void {
  // A progress bar may be on the line.
  const clear = process.stderr.isTTY ? "\r\u001b[K" : "";
  process.stderr.write(`${clear}fivefold: ${printable(withoutPasswords(text))}\n`);
}

/** Gives each warning once, and only the first few. */
export function fewWarnings(): (text: string) => void {
  const given = new Set<string>();
  return (text) => {
    if (given.size < MESSAGES_SHOWN && !given.has(text)) warn(text);
    if (given.size < MESSAGES_SHOWN) given.add(text);
  };
}

function warnAll(problems: readonly Problem[], noun: string, prefix: string): void {
  for (const problem of problems.slice(0, MESSAGES_SHOWN)) warn(prefix + describeProblem(problem));
  if (problems.length > MESSAGES_SHOWN) warn(`and ${plural(problems.length - MESSAGES_SHOWN, `more ${noun}`)}`);
}

export const reportWarnings = (problems: readonly Problem[]): void => warnAll(problems, "warning", "warning: ");

export function reportErrors(problems: readonly Problem[]): void {
  warnAll(problems, "error", "");
  if (problems.length > 0) process.exitCode = BAD_INPUT;
}

/** Replaces a file whole or not at all. */
export async function save(path: string, content: string | Uint8Array): Promise<void> {
  const atomically = await import("atomically");
  try {
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
    const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    (isSpecial ? writeFileSync : atomically.writeFileSync)(path, content);
  } catch (error) {
    refuse(`${path} cannot be written: ${causeOf(error)}`);
  }
}
