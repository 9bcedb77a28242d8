// Checks whether a process with a given id exists on this machine.
import { errorCode } from "./errors.ts";

/** Another user's process counts as running. An id below 1 names a group of processes, so it does not count. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
