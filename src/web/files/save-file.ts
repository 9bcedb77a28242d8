// Downloads content as a file, and builds safe file names.
import type { Format } from "../../core/files/format.ts";
import { formatList } from "../../core/util/text.ts";
import { notify } from "../app/notices.ts";

/** The browser needs the object URL until it has fetched the file, and it may first ask the player where to save it. */
const URL_LIFETIME_MS = 60_000;

/** Turns a title into a file name that every operating system allows. */
export const fileNameFor = (title: string, ending: string): string =>
  (title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60) || "levels") + ending;

export const extensionOf = ({ fileName }: Format): string => /\..*/.exec(fileName)?.[0] ?? ".txt";

/** Downloads a file and shows a notice. `dropped` names the things that the file's format could not hold. */
export function saveFile(name: string, content: string | Uint8Array | Blob, dropped: readonly string[] = []): void {
  const part = content instanceof Uint8Array ? Uint8Array.from(content) : content;
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
  notify(`Saved ${name}${dropped.length > 0 ? `, without ${formatList(dropped)}` : ""}`);
}
