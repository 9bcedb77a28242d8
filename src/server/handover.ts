// Lets `play --web` pass an input and options to the app through whichever Fivefold server is running. The command
// stores them as files in the user's cache folder, and the page fetches them from /handover/ID. Files are removed by
// the first command that finds them more than a day old.

import { randomBytes } from "node:crypto";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join, resolve } from "node:path";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { GameData } from "../core/game/record.ts";
import { attemptAsync, describeProblem } from "../core/util/result.ts";
import type { PlaySetup, WebSetup } from "../core/x11-options/setup.ts";
import { userPath } from "../store/backends/disk/user-paths.ts";
import { shortHash } from "../system/hash.ts";
import { writeWholeFile } from "../system/write-file.ts";
import type { FileGrant } from "./file-grants.ts";

const MAX_AGE_MS = 24 * 60 * 60 * 1000;

const folder = (): string => userPath("cache", "handover");

async function removeOldFiles(): Promise<void> {
  for (const name of await readdir(folder())) {
    const path = join(folder(), name);
    const info = await stat(path).catch(() => undefined);
    if (info && Date.now() - info.mtimeMs > MAX_AGE_MS) await rm(path, { force: true });
  }
}

/** Stores content for the page, and returns its id. The id is a hash of the content, so it cannot be guessed. */
export async function storeForPage(content: Uint8Array | string): Promise<string> {
  const id = shortHash(32, [content]);
  writeWholeFile(join(folder(), id), content, { mode: 0o600 });
  await removeOldFiles();
  return id;
}

/** Stores a grant, and returns its random address. The page sees only that address, so it can never choose a path. */
async function createGrant({ path, ...rest }: FileGrant): Promise<string> {
  const id = `${randomBytes(16).toString("hex")}.permit`;
  writeWholeFile(join(folder(), id), JSON.stringify({ ...rest, path: resolve(path) }), { mode: 0o600 });
  return `handover/${id}`;
}

/** Stores the options of a command line for the page, and returns their id. Each path is replaced by an address. */
export async function storeSetupForPage({ id: puzzle }: Puzzle, setup: PlaySetup, ordered?: GameData): Promise<string> {
  const { soundFile, scoreFile, dumpFile, ...display } = setup.display;
  const webSetup: WebSetup = {
    puzzle,
    display,
    ordered,
    order: setup.order,
    settings: setup.settings,
    sound: soundFile && `handover/${await storeForPage(await readFile(soundFile))}`,
    scores: scoreFile && (await createGrant({ kind: "scores", puzzle, path: scoreFile })),
    dump: dumpFile && (await createGrant({ kind: "dump", puzzle, path: dumpFile })),
  };
  return storeForPage(JSON.stringify(webSetup));
}

/** Answers a request for /handover/ID with an HTTP status and a body. */
export async function respondToHandover(id: string, request: IncomingMessage): Promise<[number, Buffer | string]> {
  const isId = /^[0-9a-f]{32}(\.permit)?$/.test(id);
  const content = isId ? await readFile(join(folder(), id)).catch(() => undefined) : undefined;
  if (!content) return [404, "the server no longer has it; run the command again"];
  if (!id.endsWith(".permit")) return [200, content];
  const { useGrant } = await import("./file-grants.ts");
  // A request that breaks off must not end the server.
  const result = await attemptAsync(async () => useGrant(JSON.parse(String(content)), request)).catch(() => undefined);
  return result?.ok ? [200, result.value] : [422, result ? describeProblem(result.problem) : "the request failed"];
}
