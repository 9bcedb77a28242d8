// Reads the settings for an original program from the user's X resource files, such as ~/.Xresources.
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "../../../core/util/limits.ts";
import { formatList } from "../../../core/util/text.ts";
import { COMMON_OPTIONS } from "../../../core/x11-options/common.ts";
import { readResources } from "../../../core/x11-options/resources.ts";
import { EMPTY_SETUP, type LegacyCli, mergeSetup, type PlaySetup } from "../../../core/x11-options/setup.ts";
import { warn } from "../../io/output.ts";

/** Reads a resource file. As in X, a file that cannot be read counts as empty. */
function textOf(path: string): string {
  try {
    const info = statSync(path);
    return info.isFile() && info.size <= LIMITS.documentBytes ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

/** Returns the settings that the resource files give for an original program. A later file overrides an earlier one. */
export function storedResources(legacyCli: LegacyCli | undefined): PlaySetup {
  const resources = legacyCli?.resources;
  if (!resources) return EMPTY_SETUP;
  const options = [...legacyCli.options, ...COMMON_OPTIONS];
  const files = [join(homedir(), ".Xdefaults"), join(homedir(), ".Xresources"), process.env.XENVIRONMENT ?? ""];
  return files.reduce((merged, file) => {
    const { setup, used } = readResources(textOf(file), file, options, resources);
    // The user did not type these settings, so the message says where they come from.
    if (used.length > 0) warn(`${file} sets ${formatList(used)}`);
    return mergeSetup(merged, setup);
  }, EMPTY_SETUP);
}
