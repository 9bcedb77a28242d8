// Tests the package as users get it. It is packed and installed in an empty folder, and then the command, the library
// example and the examples of docs/library.md are run there.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { exports, version } from "../package.json";
import { freePort } from "../scripts/ports.ts";
import { PUZZLES } from "../src/puzzles/index.ts";
import { folder, launch, options, until } from "./command.ts";

/** From git, npm installs every tool and builds, which takes about a minute. */
const INSTALL_MS = 500_000;
const TSC = resolve("node_modules/@typescript/native/bin/tsc");

/** A script that is loaded in each thread of the command. It writes a file if it runs in a worker. */
const WORKER_PROBE = `const { isMainThread } = require("node:worker_threads");
if (!isMainThread) require("node:fs").writeFileSync("worked", "");`;

async function sh(cwd, program, ...words) {
  // npm may need the machine's certificates.
  const env = program === "npm" ? process.env : options.env;
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

/** Joins the examples of docs/library.md into one program, because each example builds on the earlier ones. */
function examplesInManual() {
  const blocks = [...readFileSync("docs/library.md", "utf8").matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  expect(blocks.length).toBeGreaterThan(1);
  const imported = new Set();
  const withoutRepeats = (_, names) => {
    const fresh = names.split(",").filter((name) => !imported.has(name.trim()) && imported.add(name.trim()));
    return `import {${fresh}}`;
  };
  return blocks.join("\n").replace(/^import \{(.*?)\}/gms, withoutRepeats);
}

/**
 * The tests use a copy of the project. Packing may rebuild `dist/` while other tests use it, and a clone would lack
 * uncommitted changes.
 */
const project = join(folder, "project");
const tarball = join(folder, `fivefold-${version}.tgz`);

beforeAll(async () => {
  const isWanted = (path) => !/^(node_modules|\.git|\.python-env|test-results)$/.test(relative(".", path));
  cpSync(".", project, { recursive: true, filter: isWanted });
  await sh(project, "git", "init", "-q");
  await sh(project, "git", "add", ".");
  await sh(
    project,
    "git",
    ..."-c user.name=Test -c user.email=test@example.org commit -qnm Test --no-gpg-sign".split(" "),
  );
  symlinkSync(resolve("node_modules"), join(project, "node_modules"));
  await sh(project, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
}, INSTALL_MS);

test("the package holds only the build, the manual, the examples and the Python package, and publint finds nothing", async () => {
  const names = (await sh(folder, "tar", "-tzf", tarball)).trim().split("\n");
  const manual = (await sh(project, "git", "ls-files", "docs", "examples", "python", ":!python/tests"))
    .trim()
    .split("\n");
  expect(names.filter((name) => !name.startsWith("package/dist/")).sort()).toEqual(
    ["CHANGELOG.md", "LICENSE", "README.md", "package.json", ...manual].map((name) => `package/${name}`).sort(),
  );
  expect(names.filter((name) => /\btest|bench|fixture/.test(name))).toEqual([
    "package/docs/benchmarks.md",
    "package/docs/internals/testing.md",
  ]);
  expect(await sh(".", "npx", "publint", "--strict", tarball)).toContain("All good");
  expect(Object.keys(exports)).toEqual(expect.arrayContaining(PUZZLES.map(({ id }) => `./${id}`)));
});

test.for(["a tarball", "a git URL"])(
  "from %s, the command and the library work",
  { timeout: INSTALL_MS },
  async (kind) => {
    const home = join(folder, kind.replaceAll(" ", "-"));
    mkdirSync(home);
    writeFileSync(join(home, "package.json"), '{"type": "module"}');
    const source = kind === "a tarball" ? tarball : `git+${pathToFileURL(project)}`;
    await sh(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
    expect(readdirSync(join(home, "node_modules"))).not.toContain("bullmq");
    const command = join(home, "node_modules", ".bin", "fivefold");

    const port = await freePort();
    const server = launch(["serve", "--no-open", "--port", String(port)], { command });
    await until(() => (server.out + server.err).includes(`:${port}`));
    const page = await (await fetch(`http://127.0.0.1:${port}/`)).text();
    const script = await fetch(`http://127.0.0.1:${port}/${/src="([^"]+\.js)"/.exec(page)[1]}`);
    expect(script.headers.get("content-type")).toContain("javascript");

    // With --out, the search runs on a worker thread. This one lasts until its time limit.
    await sh(home, command, ..."generate masterball --orient --seed a --out ball.log".split(" "));
    writeFileSync(join(home, "probe.cjs"), WORKER_PROBE);
    const solving = "solve ball.log --optimal --time-limit 2 --out solved.log --json".split(" ");
    const solved = await sh(home, process.execPath, "--require", "./probe.cjs", command, ...solving);
    expect([JSON.parse(solved).status, existsSync(join(home, "worked"))]).toEqual(["solved", true]);

    cpSync("examples/library.ts", join(home, "example.ts"));
    const imports = PUZZLES.map(({ id }) => `import { ${id} } from "fivefold/${id}";\nconsole.log(${id}.id);\n`);
    writeFileSync(join(home, "each.ts"), imports.join(""));
    writeFileSync(join(home, "manual.ts"), examplesInManual());
    const checking = "--strict --module nodenext --target es2023 example.ts each.ts manual.ts".split(" ");
    await sh(home, process.execPath, TSC, ...checking);
    await sh(home, process.execPath, "manual.js");
    expect(await sh(home, process.execPath, "example.js")).toMatch(
      /^won 2\nhttps:\/\/puzz\.link\/p\?arukone\/6\/6\/\w+\n\nsolved 6\n<svg\n$/,
    );
    expect(await sh(home, process.execPath, "each.js")).toBe(PUZZLES.map(({ id }) => `${id}\n`).join(""));
  },
);
