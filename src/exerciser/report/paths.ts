// Takes the folders of the user's machine out of text for a report, because reports get passed on.
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, sep } from "node:path";

/** The last part of an absolute path. Any other input, such as a level's own text, stays as it is. */
export const fileNameOf = (input: string): string => (isAbsolute(input) ? basename(input) : input);

const ROOT = String.raw`(?:file://)?(?:/|/?[A-Za-z]:[/\\])`;
/** In a stack trace, quotes or brackets enclose a path, and then a folder's name may have spaces. */
const ENCLOSED_FOLDERS = String.raw`(?<=["'(])${ROOT}(?:[\p{L}\p{N}._@][^/\\"'():\n]*[/\\])+`;
const BARE_FOLDERS = String.raw`(?<=^|[\s"'(\[<=,])${ROOT}(?:[\p{L}\p{N}._@][^/\\"'():\s]*[/\\])+`;
const FOLDERS = new RegExp(`(?:${ENCLOSED_FOLDERS}|${BARE_FOLDERS})(?=[\\p{L}\\p{N}._])`, "gu");

/** Shortens each absolute path in a bot's output, such as those of a stack trace, to `…/NAME`. */
export function hideFolders(text: string): string {
  // These two are found even if their names have spaces. A folder at the root, such as /app, may be part of other text.
  const known = [process.cwd(), homedir()].filter((folder) => dirname(dirname(folder)) !== dirname(folder));
  return known.reduce((rest, folder) => rest.replaceAll(folder + sep, "/folder/"), text).replace(FOLDERS, "…/");
}
