// Exports a game as a file or as a link, and copies text to the clipboard.
import { signal } from "@preact/signals";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Format } from "../../core/files/format.ts";
import { toLink } from "../../core/files/link.ts";
import { writeFile } from "../../core/files/write.ts";
import { type Collection, type GameData, toRecord } from "../../core/game/record.ts";
import { notify } from "../app/notices.ts";
import { coarsePointer } from "../app/settings.ts";
import { saveFile } from "./save-file.ts";

/** Chromium does not open an address that is longer than 2 MB. */
const MAX_LINK_LENGTH = 2_000_000;

/** Text for the player to copy by hand, where the page may not use the clipboard. */
export const manualCopyText = signal<string | undefined>(undefined);

export async function copyText(text: string, subject: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${subject} can now be pasted`);
  } catch {
    manualCopyText.value = text;
  }
}

/** On a touch screen, a link goes to the system's share dialog instead of the clipboard. */
const canSend = (): boolean => coarsePointer.value && "share" in navigator;

export const linkLabel = (): string => (canSend() ? "Send a link" : "Copy a link");

function sendLink(url: string): void {
  // An AbortError means that the player closed the share dialog, which is not a failure.
  navigator
    .share({ url })
    .catch((error: Error) => (error.name === "AbortError" ? undefined : copyText(url, "The link")));
}

export function shareGame(puzzle: Puzzle, game: GameData): void {
  // A recording would make the link many times as long.
  const link = toLink(toRecord(puzzle, { ...game, recording: undefined }), location.href);
  if (link.length > MAX_LINK_LENGTH) notify("This game is too long for a link. Save it as a file instead.", "error");
  else if (canSend()) sendLink(link);
  else copyText(link, "The link");
}

export function downloadAs(puzzle: Puzzle, format: Format, collection: Collection, name = format.fileName): void {
  const written = writeFile(puzzle, format.id, collection);
  if (!written.ok) {
    notify(`Cannot save ${name}: ${written.problem.cause}`, "error");
    return;
  }
  saveFile(name, written.value.content, written.value.dropped);
}
