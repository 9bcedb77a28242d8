// Tests what the scripts of `npm start` do on a Node that cannot build the project, and after a change of Node.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { canBuild } from "../scripts/node-version.js";

/** This stands in for npm. It prints its command, and for `ci` it replaces node_modules as npm does. */
const NPM = `#!/bin/sh
echo "npm $1"
if [ "$1" = ci ]; then rm -rf node_modules; mkdir node_modules; touch node_modules/.package-lock.json; fi
`;

/** Makes an empty project. The returned function runs one of the scripts there, in a Node that reports `version`. */
function makeProject() {
  const folder = mkdtempSync(join(tmpdir(), "fivefold-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "package-lock.json"), "{}");
  writeFileSync(join(folder, "npm"), NPM, { mode: 0o755 });
  const options = { cwd: folder, env: { PATH: folder + delimiter + process.env.PATH }, encoding: "utf8" };
  const run = (script, version) => {
    const preload = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    return spawnSync(process.execPath, ["--import", preload, resolve("scripts", script)], options);
  };
  return { run, installByHand: () => spawnSync("npm", ["ci"], options) };
}

test("the versions that can build are those that Vite, Rolldown and package.json name", () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).engines.node;
  for (const folder of [".", "node_modules/vite", "node_modules/rolldown"])
    expect(enginesOf(folder)).toBe("^20.19.0 || >=22.12.0");
  expect(["18.20.8", "20.9.0", "20.18.3", "21.7.3", "22.2.0", "22.11.0"].filter(canBuild)).toEqual([]);
  expect(["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"].every(canBuild)).toBe(true);
});

test.each(["install.js", "prepare.js"])("on a Node that cannot build, %s says which versions can", (script) => {
  expect(makeProject().run(script, "22.11.0")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Node 22\.11\.0 cannot build Fivefold\. Install Node 22\.12 or later .*20\.19.*\n$/),
  });
});

test("the packages are installed again after a change of Node, and only then", () => {
  const { run } = makeProject();
  const outputs = ["20.19.0", "20.19.0", "22.12.0", "22.12.0"].map((version) => run("install.js", version).stdout);
  expect(outputs).toEqual(["npm ci\n", "", "npm ci\n", ""]);
});

test.each([
  ["22.11.0", "npm ci\n"],
  ["22.12.0", ""],
])("after `npm ci` by hand on Node %s, starting on 22.12.0 prints %j", (version, output) => {
  const { run, installByHand } = makeProject();
  installByHand();
  run("prepare.js", version);
  expect(run("install.js", "22.12.0").stdout).toBe(output);
});
