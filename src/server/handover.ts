// Lets `play --web` pass an input to the app through whichever Fivefold server is running.
import { createHash } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "atomically";
import { ownPath } from "./places.ts";

const KEPT_MS = 24 * 60 * 60 * 1000;

const folder = (): string => ownPath("cache", "handover");

async function forgetOld(): Promise<void> {
  for (const name of await readdir(folder())) {
    const path = join(folder(), name);
    const info = await stat(path).catch(() => undefined);
    if (info && Date.now() - info.mtimeMs > KEPT_MS) await rm(path, { force: true });
  }
}

/** Returns the id to ask for. It is a hash of the content, so only who has the content can know it. */
export async function leave(content: Uint8Array | string): Promise<string> {
  const id = createHash("sha256").update(content).digest("hex").slice(0, 32);
  await writeFile(join(folder(), id), content, { mode: 0o600 });
  await forgetOld();
  return id;
}

export async function collect(id: string): Promise<Buffer | undefined> {
  return /^[0-9a-f]{32}$/.test(id) ? readFile(join(folder(), id)).catch(() => undefined) : undefined;
}
