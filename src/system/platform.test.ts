// Tests the functions that differ by system, with the value of each platform.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  hasPosixSignals,
  keyboardDevice,
  killProcessTree,
  programFileName,
  shellPrefix,
  shellQuote,
} from "./platform.ts";

const POSIX = ["linux", "darwin"];

test.each(POSIX)("on %s a shell reads a quoted word back unchanged", (platform) => {
  expect(shellQuote("runs/mines-1", platform)).toBe("runs/mines-1");
  for (const word of ["my runs", "a\\b", "it's", "$HOME", '"', "*", ""]) {
    const { stdout } = spawnSync("sh", ["-c", `printf '<%s>' ${shellQuote(word, platform)}`], { encoding: "utf8" });
    expect(stdout).toBe(`<${word}>`);
  }
});

test("on Windows a path gets double quotes, and a backslash needs none", () => {
  expect(shellQuote("C:\\runs\\mines-1", "win32")).toBe("C:\\runs\\mines-1");
  expect(shellQuote("C:\\Ann's runs\\1", "win32")).toBe('"C:\\Ann\'s runs\\1"');
});

test.each([
  ["linux", "sh -c", "ffplay", ["/dev/tty", "r"], true],
  ["darwin", "sh -c", "ffplay", ["/dev/tty", "r"], true],
  ["win32", "cmd /c", "ffplay.exe", [String.raw`\\.\CONIN$`, "r+"], false],
])("the shell, a program's file, the keyboard and signals on %s", (platform, shell, file, device, hasSignals) => {
  expect(shellPrefix(platform)).toBe(shell);
  expect(programFileName("ffplay", platform)).toBe(file);
  expect(keyboardDevice(platform)).toEqual(device);
  expect(hasPosixSignals(platform)).toBe(hasSignals);
});

test.each(POSIX)("on %s a process is killed together with its child", async (platform) => {
  const parent = spawn("sh", ["-c", "sleep 600 & echo started; wait"], { detached: true });
  await once(parent.stdout, "data");
  killProcessTree(parent.pid, false, platform);
  // The pipes close only when the child, which shares them, has ended too.
  expect(await once(parent, "close")).toEqual([null, "SIGKILL"]);
});

test("on Windows taskkill gets the whole tree of a running process, and never the id of one that has exited", () => {
  const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "taskkill"), '#!/bin/sh\necho "$@" > "$0.log"\n', { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  const { pid } = spawnSync(process.execPath, ["--version"]);
  killProcessTree(pid, true, "win32");
  expect(existsSync(join(folder, "taskkill.log"))).toBe(false);
  killProcessTree(pid, false, "win32");
  expect(readFileSync(join(folder, "taskkill.log"), "utf8")).toBe(`/pid ${pid} /t /f\n`);
});
