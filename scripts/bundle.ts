// Bundles a module into one script, so that a test or a benchmark can inject it into a browser page.
import { build, type Rolldown } from "vite";

/** Returns the text of a script that sets `globalThis.bundled` to the exports of the module `entry`. */
export async function bundleForBrowser(entry: string): Promise<string> {
  const lib = { entry, formats: ["iife" as const], name: "bundled" };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
