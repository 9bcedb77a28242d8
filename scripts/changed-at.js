// Reads when a file last changed, so that the install and build scripts can skip work that is up to date.
import { statSync } from "node:fs";

/** Returns the modification time in milliseconds, or 0 if the path does not exist. */
export const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
