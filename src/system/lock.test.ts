// Tests which claims keep a process out of a lock and which are removed as stale. The tests of the disk store cover
// processes that take turns.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { digest } from "../core/util/hash.ts";
import { tryLock, withLock } from "./lock.ts";

const HOUR_MS = 3_600_000;
const [LIVE, DEAD] = [process.ppid, spawnSync(process.execPath, ["--version"]).pid];

function newLockPath() {
  const parent = mkdtempSync(join(tmpdir(), "fivefold-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return join(parent, "lock");
}

function setAge(path, ms) {
  const time = new Date(Date.now() - ms);
  utimesSync(path, time, time);
}

function lockWithFile(name, ageMs) {
  const folder = newLockPath();
  mkdirSync(folder);
  writeFileSync(join(folder, name), "");
  setAge(join(folder, name), ageMs);
  return folder;
}

const claimName = (machine, pid) => `${digest(machine)}-${pid}-0123456789ab`;

test.each([
  ["a live process, however old the claim is", hostname(), LIVE, HOUR_MS],
  ["another machine that still renews its claim", "elsewhere", DEAD, 0],
])("tryLock gives way to %s", async (_, machine, pid, ageMs) => {
  const folder = lockWithFile(claimName(machine, pid), ageMs);
  expect(await tryLock(folder)).toEqual({ holder: pid });
  expect(readdirSync(folder)).toEqual([claimName(machine, pid)]);
});

test.each([
  ["a dead process", hostname(), DEAD, 0],
  ["an earlier process with the same id", hostname(), process.pid, 0],
  ["another machine that has stopped renewing it", "elsewhere", LIVE, HOUR_MS],
])("tryLock removes the claim of %s", async (_, machine, pid, ageMs) => {
  const folder = lockWithFile(claimName(machine, pid), ageMs);
  (await tryLock(folder)).release();
  expect(existsSync(folder)).toBe(false);
});

test("withLock removes an expired claim even if a process has its id", async () => {
  const folder = lockWithFile(claimName(hostname(), LIVE), HOUR_MS);
  expect(await withLock(folder, () => readdirSync(folder))).toEqual([expect.stringContaining(`-${process.pid}-`)]);
});

test("a file that is not a claim is left alone", async () => {
  const folder = lockWithFile("notes-2024-final", HOUR_MS);
  (await tryLock(folder)).release();
  expect(readdirSync(folder)).toEqual(["notes-2024-final"]);
});

test("a lock whose folder cannot be made is an error", async () => {
  const folder = newLockPath();
  symlinkSync(`${folder}-missing/inner`, folder);
  await expect(withLock(folder, () => {})).rejects.toThrow("ENOENT");
});

test("the holder renews its claim", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const folder = newLockPath();
  const { release } = await tryLock(folder);
  const claim = join(folder, readdirSync(folder)[0]);
  setAge(claim, HOUR_MS);
  vi.advanceTimersToNextTimer();
  await expect.poll(() => statSync(claim).mtimeMs, { timeout: 60_000 }).toBeGreaterThan(Date.now() - HOUR_MS / 2);
  release();
});

test("of several processes that try at once, exactly one gets the lock", { timeout: 120_000 }, async () => {
  const script = `const { tryLock } = await import(${JSON.stringify(new URL("./lock.ts", import.meta.url).href)});
    process.stdin.on("data", async () => console.log("release" in (await tryLock(${JSON.stringify(newLockPath())}))));
    console.log("ready");`;
  const children = [1, 2, 3].map(() => spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script]));
  onTestFinished(() => children.forEach((child) => void child.kill()));
  const nextLines = () => Promise.all(children.map(async ({ stdout }) => String(await once(stdout, "data")).trim()));
  await nextLines();
  for (const { stdin } of children) stdin.write("go");
  expect((await nextLines()).sort()).toEqual(["false", "false", "true"]);
});
