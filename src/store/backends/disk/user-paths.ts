// Finds where Fivefold keeps a user's files: in FIVEFOLD_HOME if it is set, and otherwise in the system's usual
// folders.
import { join } from "node:path";
import envPaths from "env-paths";

/** A path inside the user's Fivefold data folder or cache folder. */
export const userPath = (kind: "cache" | "data", ...parts: string[]): string =>
  join(process.env.FIVEFOLD_HOME || envPaths("fivefold", { suffix: "" })[kind], ...parts);
