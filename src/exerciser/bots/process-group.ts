// Starts bots so that none outlives its run. Each bot leads its own process group, so killing the group also ends the
// bot's children. A run that is killed cannot clean up, so a small watchdog process does it: when its pipe from the run
// closes, it kills the groups that are left. Windows has no process groups, so there a running bot's children are found
// through their parent.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import spawnProgram from "cross-spawn";
import { hasPosixSignals, killProcessTree } from "../../system/platform.ts";

const HAS_GROUPS = hasPosixSignals();

/** The variable that holds the queue's password. Bots do not inherit it, because their logs go into reports. */
export const PASSWORD_VARIABLE = "FIVEFOLD_REDIS_PASSWORD";

/** The watchdog reads one process or group id on each line. An id that is sent a second time is no longer watched. */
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

/**
 * Starts a command. `killGroup` kills it and all its children. The children are also killed when it exits by itself.
 */
export function spawnProcessGroup([program, ...words]: readonly string[]) {
  // Unlike Node's own `spawn`, this also starts the `.cmd` programs of Windows, such as `npx`.
  const child = spawnProgram(program, words, {
    detached: HAS_GROUPS,
    env: { ...process.env, [PASSWORD_VARIABLE]: undefined },
  }) as ChildProcessWithoutNullStreams;
  let target = child.pid && (HAS_GROUPS ? -child.pid : child.pid);
  if (target) toggleWatched(target);
  const killGroup = () => {
    if (!target) return;
    killProcessTree(Math.abs(target), child.exitCode !== null || child.signalCode !== null);
    toggleWatched(target);
    target = undefined;
  };
  child.once("exit", killGroup);
  return { child, killGroup };
}
