import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "../../../core/util/limits.ts";
import { formatList } from "../../../core/util/text.ts";
import { COMMON_OPTIONS } from "../../../core/x11-options/common.ts";
import { readResources } from "../../../core/x11-options/resources.ts";
import { type LegacyCli, merge, NO_SETUP, type Setup } from "../../../core/x11-options/setup.ts";
import { warn } from "../../io/output.ts";

/** As X does, it passes over a file that it cannot read. */
function textOf(path: string): string {
  try {
    const info = statSync(path);
    return info.isFile() && info.size <= LIMITS.documentBytes ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

/** What the user's X resource files ask of an original. A later file overrules an earlier one. */
export function storedResources(legacyCli: LegacyCli | undefined): Setup {
  const resources = legacyCli?.resources;
  if (!resources) return NO_SETUP;
  const options = [...legacyCli.options, ...COMMON_OPTIONS];
  const files = [join(homedir(), ".Xdefaults"), join(homedir(), ".Xresources"), process.env.XENVIRONMENT ?? ""];
  return files.reduce((merged, file) => {
    const { setup, used } = readResources(textOf(file), file, options, resources);
    // Nobody typed these, so they must not act unannounced.
    if (used.length > 0) warn(`${file} sets ${formatList(used)}`);
    return merge(merged, setup);
  }, NO_SETUP);
}
