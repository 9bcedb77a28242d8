import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digest } from "../core/util/hash.ts";
import { codeOf } from "./errors.ts";
import { isRunning } from "./processes.ts";

/** A holder needs milliseconds. A claim this old is another machine's, or its process id has been given out again. */
const ABANDONED_MS = 30_000;
const LONGEST_PAUSE_MS = 40;

const MACHINE = digest(hostname());

function isAbandoned(folder: string, claim: string): boolean {
  const [machine, pid] = claim.split("-");
  if (machine === MACHINE && !isRunning(Number(pid))) return true;
  const made = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Math.abs(Date.now() - made) > ABANDONED_MS;
}

/** Returns whether the claim is the only one. */
function stake(folder: string, claim: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, claim), "");
  } catch (error) {
    // The last holder has just taken the folder away.
    if (codeOf(error) === "ENOENT" && existsSync(dirname(folder))) return false;
    throw error;
  }
  const rivals = readdirSync(folder).filter((other) => other !== claim && /^\w+-\d+-\w+$/.test(other));
  const abandoned = rivals.filter((rival) => isAbandoned(folder, rival));
  for (const rival of abandoned) rmSync(join(folder, rival), { force: true });
  return abandoned.length === rivals.length;
}

function withdraw(folder: string, claim: string): void {
  rmSync(join(folder, claim), { force: true });
  try {
    rmdirSync(folder);
  } catch {
    // Another has a claim in it.
  }
}

/**
 * Runs `work` while no other process does under the same folder. Each puts in a claim of its own name, and goes ahead
 * if it then sees no other. Unlike one shared lock file, a dead process's claim can be cleared without a race.
 */
export async function withLock<Value>(folder: string, work: () => Value | Promise<Value>): Promise<Value> {
  const claim = `${MACHINE}-${process.pid}-${randomBytes(6).toString("hex")}`;
  for (let tries = 1; !stake(folder, claim); tries++) {
    withdraw(folder, claim);
    await sleep(Math.random() * Math.min(2 ** tries, LONGEST_PAUSE_MS));
  }
  try {
    return await work();
  } finally {
    withdraw(folder, claim);
  }
}
