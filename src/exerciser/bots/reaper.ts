// No bot outlives its run. Each leads a process group, so that what it starts ends with it; and as a run that is killed
// can do nothing more, a small process of its own waits for the pipe from it to close, and then ends what is left.
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

const HAS_GROUPS = process.platform !== "win32";

/** The queue's password. No bot inherits it, as their logs go into reports. */
export const PASSWORD_VARIABLE = "FIVEFOLD_REDIS_PASSWORD";

/** It reads a target a line. Naming one again strikes it off. */
const WATCHDOG_SCRIPT = `
const targets = new Set();
require("node:readline").createInterface({ input: process.stdin })
  .on("line", (target) => targets.delete(target) || targets.add(target))
  .on("close", () => { for (const target of targets) try { process.kill(Number(target), "SIGKILL"); } catch {} });`;

let watchdog: ChildProcess | undefined;

function toggleWatched(target: number): void {
  if (!watchdog) {
    watchdog = spawn(process.execPath, ["-e", WATCHDOG_SCRIPT], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    watchdog.unref();
    (watchdog.stdin as Socket).on("error", () => undefined).unref();
  }
  watchdog.stdin?.write(`${target}\n`);
}

/** Starts a command. `end` ends it and all that it has started, as its own exit does. */
export function spawnProcessGroup([program, ...words]: readonly string[]) {
  const child = spawn(program, words, {
    detached: HAS_GROUPS,
    env: { ...process.env, [PASSWORD_VARIABLE]: undefined },
  });
  let target = child.pid && (HAS_GROUPS ? -child.pid : child.pid);
  if (target) toggleWatched(target);
  const killGroup = () => {
    if (!target) return;
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // Nothing of it was left.
    }
    toggleWatched(target);
    target = undefined;
  };
  child.once("exit", killGroup);
  return { child, killGroup };
}
