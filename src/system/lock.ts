// A lock between processes, kept as a folder. A process that wants the lock creates an empty file with a unique name in
// the folder. That file is its claim. If the process then sees no other live claim, it holds the lock. Otherwise it
// removes its claim and tries again after a random pause. Because each claim has a name of its own, the claim of a dead
// process can be removed without a race, which is not true of a single lock file.
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digest } from "../core/util/hash.ts";
import { errorCode } from "./errors.ts";
import { isRunning } from "./processes.ts";

/** A claim expires when it has not been created or renewed for this long. */
const EXPIRY_MS = 30_000;
const RENEWAL_MS = EXPIRY_MS / 6;
const MAX_PAUSE_MS = 40;

/** Two processes that start together can see each other's claims. Trying this often lets one of them have the lock. */
const TRIES_BEFORE_GIVING_UP = 6;

/**
 * Another process may remove the folder just before a claim is written, so the claim is tried again. The limit is for
 * a folder that can never be made, such as a broken symbolic link.
 */
const MAX_CREATE_TRIES = 100;

const MACHINE = digest(hostname());

/** A claim is named MACHINE-PID-RANDOM. Files with other names are ignored. */
const CLAIM_NAME = /^([\da-f]{24})-(\d+)-[\da-f]{12}$/;

interface Claim {
  readonly path: string;
  readonly pid: number;
  readonly isLocal: boolean;
}

const newClaimPath = (folder: string): string =>
  join(folder, `${MACHINE}-${process.pid}-${randomBytes(6).toString("hex")}`);

const randomPause = (tries: number): Promise<void> => sleep(Math.random() * Math.min(2 ** tries, MAX_PAUSE_MS));

function isExpired({ path }: Claim): boolean {
  const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Math.abs(Date.now() - modified) > EXPIRY_MS;
}

function removeClaim(path: string): void {
  rmSync(path, { force: true });
  try {
    rmdirSync(dirname(path));
  } catch {
    // The folder holds another process's claim.
  }
}

function createClaim(path: string, triesLeft = MAX_CREATE_TRIES): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || triesLeft === 1) throw error;
    createClaim(path, triesLeft - 1);
  }
}

/** Tries once to take the lock. Returns the live claim that is in the way, or nothing on success. */
function findRival(own: string, isStale: (claim: Claim) => boolean): Claim | undefined {
  const folder = dirname(own);
  createClaim(own);
  let rival: Claim | undefined;
  for (const name of readdirSync(folder)) {
    const [path, parts] = [join(folder, name), CLAIM_NAME.exec(name)];
    if (!parts || path === own) continue;
    const claim = { path, pid: Number(parts[2]), isLocal: parts[1] === MACHINE };
    if (isStale(claim)) rmSync(path, { force: true });
    else rival = claim;
  }
  if (rival) removeClaim(own);
  return rival;
}

/** Waits for the lock, and holds it while `work` runs. The work must be short, because the claim is not renewed. */
export async function withLock<Value>(folder: string, work: () => Value | Promise<Value>): Promise<Value> {
  // An expired claim is stale even if its process seems to run, because the system reuses process ids.
  const isStale = (claim: Claim) => (claim.isLocal && !isRunning(claim.pid)) || isExpired(claim);
  const own = newClaimPath(folder);
  for (let tries = 1; findRival(own, isStale); tries++) await randomPause(tries);
  try {
    return await work();
  } finally {
    removeClaim(own);
  }
}

/**
 * Takes the lock for work of any length, without waiting for a holder to finish. Returns a function that releases the
 * lock, or else the process id of the holder. A process must not ask for a lock that it already holds.
 */
export async function tryLock(folder: string): Promise<{ release: () => void } | { holder: number }> {
  // A local claim does not expire, because a suspended process cannot renew it. A claim with our own process id is from
  // an earlier process: in a container, the id is the same at every start.
  const isStale = (claim: Claim) =>
    claim.isLocal ? claim.pid === process.pid || !isRunning(claim.pid) : isExpired(claim);
  const own = newClaimPath(folder);
  for (let tries = 1; ; tries++) {
    const rival = findRival(own, isStale);
    if (!rival) break;
    if (tries === TRIES_BEFORE_GIVING_UP) return { holder: rival.pid };
    await randomPause(tries);
  }
  // Other machines cannot see this process, so they go by the age of its claim.
  const renewal = setInterval(() => utimes(own, new Date(), new Date(), () => undefined), RENEWAL_MS).unref();
  return {
    release() {
      clearInterval(renewal);
      removeClaim(own);
    },
  };
}
