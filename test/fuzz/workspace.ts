// Temporary folders and other resources for fuzz targets. Each is created on first use, and lasts until `cleanUp`.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mutate } from "./mutate.ts";

/** The resources that exist, keyed by the function that releases each. */
const resources = new Map();

export const lazyResource = (make, end) => () => resources.get(end) ?? resources.set(end, make()).get(end);

export async function cleanUp() {
  for (const [end, resource] of [...resources].reverse()) await end(await resource);
  resources.clear();
}

export const temporaryFolder = lazyResource(
  () => mkdtempSync(join(tmpdir(), "fivefold-")),
  (path) => rmSync(path, { recursive: true }),
);

function emptyFolder() {
  const path = join(temporaryFolder(), "case");
  rmSync(path, { recursive: true, force: true });
  return path;
}

/** Copies a fixture folder, adds the given files, and then damages or removes one file. Returns the copy's path. */
export function damagedFolder(fixture, random, added = {}) {
  const path = emptyFolder();
  cpSync(new URL(`../../fixtures/stored/${fixture}`, import.meta.url), path, { recursive: true });
  for (const [name, text] of Object.entries(added)) writeFileSync(join(path, name), text);
  const names = readdirSync(path, { recursive: true }).filter((name) => name.includes("."));
  const file = join(path, random.pick(names.sort()));
  const text = readFileSync(file, "utf8");
  const lines = file.endsWith(".jsonl") ? text.trim().split("\n") : [text];
  const line = random.below(lines.length);
  if (random.below(20) === 0) rmSync(file);
  else writeFileSync(file, `${lines.with(line, mutate(lines[line], random)).join("\n")}\n`);
  return path;
}
