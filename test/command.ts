// Runs the built command in a folder of its own, so `npm run build` comes first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
export const options = { cwd: folder, env: { ...process.env, FIVEFOLD_HOME: folder } };
export const COMMAND = resolve("dist/cli.js");
afterAll(() => rmSync(folder, { recursive: true }));

export const run = (words, input) =>
  spawnSync(process.execPath, [COMMAND, ...words], { ...options, input, encoding: "utf8", maxBuffer: 2 ** 28 });
export const json = (...words) =>
  run([...words, "--json"])
    .stdout.trim()
    .split("\n")
    .map(JSON.parse);
