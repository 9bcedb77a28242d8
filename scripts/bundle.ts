import { build, type Rolldown } from "vite";

/** A module as one script for a page, which sets `globalThis.bundled` to its exports. */
export async function bundleForBrowser(entry: string): Promise<string> {
  const lib = { entry, formats: ["iife" as const], name: "bundled" };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
