// Holds what differs between Windows and the POSIX systems, such as Linux and macOS. Each function takes the platform as
// its last argument, so that a test on one system can check the values for all of them.
import { spawnSync } from "node:child_process";

type Platform = NodeJS.Platform;

/** Quotes a word, if necessary, so that it can be pasted into the system's shell. */
export function shellQuote(word: string, platform: Platform = process.platform): string {
  // Windows allows no double quote in a path, and its command prompt does not know single quotes.
  if (platform === "win32") return /^[\w./:@+=\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./:@+=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Returns the words that make the system's shell run the command that follows them. */
export const shellPrefix = (platform: Platform = process.platform): string =>
  platform === "win32" ? "cmd /c" : "sh -c";

/** Returns the name of a program's file in a folder of the `PATH`. */
export const programFileName = (name: string, platform: Platform = process.platform): string =>
  platform === "win32" ? `${name}.exe` : name;

/** Returns the path and the flags that open the terminal's keyboard. Windows needs write access to set raw mode. */
export const keyboardDevice = (platform: Platform = process.platform): [path: string, flags: string] =>
  platform === "win32" ? ["\\\\.\\CONIN$", "r+"] : ["/dev/tty", "r"];

/** Returns whether the system has process groups, and signals that one process can send to another or to itself. */
export const hasPosixSignals = (platform: Platform = process.platform): boolean => platform !== "win32";

/** Kills a process with the processes that it started. On a POSIX system it must be the leader of a process group. */
export function killProcessTree(pid: number, hasExited: boolean, platform: Platform = process.platform): void {
  if (hasPosixSignals(platform)) {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has exited already.
    }
  } else if (!hasExited) {
    // Once a process has exited, Windows cannot find its children, and may give its id to another process.
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  }
}
