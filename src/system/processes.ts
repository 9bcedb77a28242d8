import { codeOf } from "./errors.ts";

/** Another user's process counts too. Ids below 1 name groups of processes, and so do not. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
