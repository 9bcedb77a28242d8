import { statSync } from "node:fs";

/** Zero for what is not there. */
export const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
