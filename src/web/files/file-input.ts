// Receives files and text from the file picker, from a drop and from a paste. The code that reads them (open-file.ts)
// is loaded only when it is first needed.
import { signal } from "@preact/signals";
import { isTyping } from "../../board/keys.ts";
import { navigate } from "../app/routes.ts";
import type { OpenTarget } from "./open-file.ts";

export const importFileOpener = () => import("./open-file.ts");

/** Lets the open game or editor claim pasted text, such as moves, before it is read as a file. */
export const pasteHandler = signal<((text: string) => boolean) | undefined>(undefined);

/** An editor sets this while it shows, so that an opened level goes to the editor instead of the play page. */
export const openTargetOverride = signal<OpenTarget | undefined>(undefined);

/** A collection's page sets this to merge dropped files. If it resolves to false, the file is opened as usual. */
export const fileHandler = signal<((file: File) => Promise<boolean>) | undefined>(undefined);

export const isDropping = signal(false);

export async function openText(text: string): Promise<void> {
  if (text.trim() !== "" && !pasteHandler.value?.(text)) await openTextAsFile(text);
}

export async function openTextAsFile(text: string): Promise<void> {
  const route = await (await importFileOpener()).openContent(
    { content: text, file: "Pasted text", isFile: false },
    openTargetOverride.value,
  );
  if (route) navigate(route);
}

/** Opens and stores every file and folder, and shows the last one that could be read. */
async function openFiles(files: readonly (File | FileSystemDirectoryEntry)[]): Promise<void> {
  let route: string | undefined;
  for (const file of files) {
    if (file instanceof File && (await fileHandler.value?.(file))) continue;
    const { openLocalFile, openFolder } = await importFileOpener();
    const target = openTargetOverride.value;
    route = (await (file instanceof File ? openLocalFile(file, target) : openFolder(file, target))) ?? route;
  }
  if (route) navigate(route);
}

function fileOrFolder(item: DataTransferItem): File | FileSystemDirectoryEntry | [] {
  const entry = item.webkitGetAsEntry();
  return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
}

let lastPicker: HTMLInputElement | undefined;

/** Shows the browser's file picker, and passes the chosen files to `take`. */
export function chooseFiles(take: (files: readonly File[]) => void): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => take([...(picker.files ?? [])]));
  // iOS may discard an input that is not in the document while its picker is open, and `change` then never fires.
  lastPicker?.remove();
  lastPicker = document.body.appendChild(picker);
  picker.click();
}

/** Shows the browser's file picker, and opens the chosen files. */
export const pickAndOpenFiles = (): void => chooseFiles(openFiles);

function openTransfer(event: Event, data: DataTransfer | null): void {
  if (!data || (data.files.length === 0 && isTyping(event.target))) return;
  event.preventDefault();
  if (data.files.length > 0) openFiles([...data.items].flatMap(fileOrFolder));
  else openText(data.getData("text/plain"));
}

addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
// A drop just after the pointer has entered another element is refused, unless entering was accepted too.
addEventListener("dragenter", (event) => event.preventDefault());
addEventListener("dragover", (event) => {
  event.preventDefault();
  isDropping.value = true;
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) isDropping.value = false;
});
addEventListener("drop", (event) => {
  isDropping.value = false;
  openTransfer(event, event.dataTransfer);
});
