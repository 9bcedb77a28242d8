// Checks that this version of Node can build the project, and records which Node installed the packages. This file is
// plain JavaScript because it runs before any package is installed.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** Returns whether Vite and Rolldown run on a version such as "22.11.0". `engines` in package.json has the same range. */
export function canBuild(version) {
  const [major, minor] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/** Ends the process with an explanation if this Node cannot build the project. */
export function requireNodeThatCanBuild() {
  const { node } = process.versions;
  if (canBuild(node)) return;
  console.error(
    `Node ${node} cannot build Fivefold. Install Node 22.12 or later (20.19 and later versions of Node 20 work too), and run this command again.`,
  );
  process.exit(1);
}

/**
 * npm leaves out native packages that do not suit the running Node, system or processor. So packages that one Node
 * installed may be incomplete for another, and this file says which one it was.
 */
const STAMP = "node_modules/.installed-by";
const THIS_NODE = `${process.versions.node} ${process.platform} ${process.arch}`;

export const wasInstalledByThisNode = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === THIS_NODE;

/** Records this Node as the one that installed the packages, unless one has been recorded since they were installed. */
export function recordInstallingNode() {
  if (existsSync("node_modules") && !existsSync(STAMP)) writeFileSync(STAMP, THIS_NODE);
}
