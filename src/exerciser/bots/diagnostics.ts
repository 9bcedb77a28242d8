// Helps the author of a bot that has failed: picks the useful end of its log, and finds common mistakes in its command.
import { existsSync } from "node:fs";
import { shorten } from "../../core/util/text.ts";
import { shellPrefix, shellQuote } from "../../system/platform.ts";

const MAX_LOG_LINES = 12;

/**
 * Returns the last lines of a log. Stack frames are left out, because in Node and Java they would hide the error above
 * them.
 */
export const logTail = (log: string): string[] =>
  log
    .split(/\r?\n/)
    .filter((line) => line.trim() && !/^\s+at /.test(line))
    .slice(-MAX_LOG_LINES)
    .map((line) => shorten(line, 200));

/** If several adjacent words form the path of a file, returns the command with those words joined. */
function withPathJoined(words: readonly string[]): string[] | undefined {
  for (let first = 0; first < words.length; first++) {
    for (let end = first + 2; end <= words.length; end++) {
      const path = words.slice(first, end).join(" ");
      if (existsSync(path)) return words.toSpliced(first, end - first, path);
    }
  }
  return undefined;
}

/** Returns advice on the most likely mistake in a command that did not start, if there is one. */
export function diagnoseCommand(
  words: readonly string[],
  hasRun: boolean,
  platform: NodeJS.Platform = process.platform,
): string | undefined {
  const [program] = words;
  const joined = withPathJoined(words)?.map((word) => shellQuote(word, platform));
  if (joined) return `a path with spaces needs quotes of its own within the command: ${joined.join(" ")}`;
  if (/^\w+=/.test(program) || words.some((word) => /^(&&|\|\|?|;|\d?[<>].*)$/.test(word)))
    return `no shell runs the command; for one, write --bot "${shellPrefix(platform)} 'COMMAND'"`;
  return !hasRun && existsSync(program)
    ? "put its interpreter before a script, such as python3 or node; a program in this folder begins with ./, and must be executable"
    : undefined;
}
