// Reads a folder of level files, with its subfolders, and packs it as a zip so that it opens like one.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type ArchivedFile, isHiddenPath, packFolder, requireArchiveSize } from "../../core/files/archive.ts";

/** Throws an input error if the folder holds too much. Links to folders are not followed, as they could form a loop. */
export function readFolder(folder: string): Uint8Array {
  const files: ArchivedFile[] = [];
  let byteCount = 0;
  const visit = (prefix: string) => {
    for (const child of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + child.name;
      if (isHiddenPath(path)) continue;
      if (child.isDirectory()) visit(`${path}/`);
      const stats = statSync(join(folder, path), { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      byteCount += stats.size;
      requireArchiveSize(files.length + 1, byteCount);
      files.push({ path, bytes: readFileSync(join(folder, path)) });
    }
  };
  visit("");
  return packFolder(files);
}
