// Reads a folder that was dropped on the page, and packs it as a zip so that it opens like one.
import { type ArchivedFile, isHiddenPath, packFolder, requireArchiveSize } from "../../core/files/archive.ts";

async function* filesIn(folder: FileSystemDirectoryEntry, prefix = ""): AsyncGenerator<[path: string, file: File]> {
  const reader = folder.createReader();
  for (;;) {
    // A browser lists a folder in batches, and ends with an empty one.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const entry of batch) {
      const path = prefix + entry.name;
      if (isHiddenPath(path)) continue;
      if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry, `${path}/`);
      else yield [path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
    }
  }
}

/** Throws an input error if the folder holds too much. */
export async function readFolder(folder: FileSystemDirectoryEntry): Promise<Uint8Array> {
  const files: ArchivedFile[] = [];
  let byteCount = 0;
  for await (const [path, file] of filesIn(folder)) {
    byteCount += file.size;
    requireArchiveSize(files.length + 1, byteCount);
    files.push({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return packFolder(files);
}
