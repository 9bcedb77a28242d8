import { join } from "node:path";
import envPaths from "env-paths";

/** A path among the user's own Fivefold files. */
export const ownPath = (kind: "cache" | "data", ...parts: string[]): string =>
  join(process.env.FIVEFOLD_HOME || envPaths("fivefold", { suffix: "" })[kind], ...parts);
