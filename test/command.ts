// Helpers that run the built command in a temporary folder. `npm run build` must have been run first.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";

export const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
/**
 * Extra certificates are turned off, because no test uses TLS and they would treble the time that Node takes to start.
 */
export const options = { cwd: folder, env: { ...process.env, FIVEFOLD_HOME: folder, NODE_EXTRA_CA_CERTS: "" } };
export const COMMAND = resolve("dist/cli.js");
afterAll(() => rmSync(folder, { recursive: true }));

export const run = (words, input) =>
  spawnSync(process.execPath, [COMMAND, ...words], { ...options, input, encoding: "utf8", maxBuffer: 2 ** 28 });
export const json = (...words) =>
  run([...words, "--json"])
    .stdout.trim()
    .split("\n")
    .map(JSON.parse);

export const until = (check) => vi.waitUntil(check, { timeout: 90_000, interval: 10 });

/** Starts a command that is killed when the test ends. `out` and `err` hold what it has written so far. */
export function launch(words, { command = COMMAND, env = {} } = {}) {
  const child = spawn(process.execPath, [command, ...words], { ...options, env: { ...options.env, ...env } });
  const launched = Object.assign(child, { out: "", err: "", ended: new Promise((done) => child.on("close", done)) });
  child.stdout.on("data", (text) => {
    launched.out += text;
  });
  child.stderr.on("data", (text) => {
    launched.err += text;
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return launched;
}

/** Runs a shell script in which `fivefold` is the command. */
export const shell = (script) =>
  spawnSync("bash", ["-c", `fivefold() { "$0" "$COMMAND" "$@"; }; ${script}`, process.execPath], {
    ...options,
    env: { ...options.env, COMMAND },
    encoding: "utf8",
  });
