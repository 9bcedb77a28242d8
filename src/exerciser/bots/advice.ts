// What to tell the author of a bot that has failed.
import { existsSync } from "node:fs";
import { join } from "shlex";
import { shorten } from "../../core/util/text.ts";

const MAX_LOG_LINES = 12;

/** The end of a log. Node and Java put an error's words above its stack, which would push them out of sight. */
export const lastWords = (log: string): string[] =>
  log
    .split(/\r?\n/)
    .filter((line) => line.trim() && !/^\s+at /.test(line))
    .slice(-MAX_LOG_LINES)
    .map((line) => shorten(line, 200));

/** The same words, with a run of them joined that names a file. */
function withPathJoined(words: readonly string[]): string[] | undefined {
  for (let first = 0; first < words.length; first++) {
    for (let end = first + 2; end <= words.length; end++) {
      const path = words.slice(first, end).join(" ");
      if (existsSync(path)) return words.toSpliced(first, end - first, path);
    }
  }
  return undefined;
}

/** The likeliest slip in the words of a command that did not start, if they show one. */
export function slipIn(words: readonly string[], hasRun: boolean): string | undefined {
  const [program] = words;
  const joined = withPathJoined(words);
  if (joined) return `a path with spaces needs quotes of its own within the command: ${join(joined)}`;
  if (/^\w+=/.test(program) || words.some((word) => /^(&&|\|\|?|;|\d?[<>].*)$/.test(word)))
    return `no shell runs the command; for one, write --bot "sh -c 'COMMAND'"`;
  return !hasRun && existsSync(program)
    ? "put its interpreter before a script, such as python3 or node; a program in this folder begins with ./, and must be executable"
    : undefined;
}
