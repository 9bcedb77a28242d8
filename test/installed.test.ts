// The package as its users get it, installed in an empty folder.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { exports, version } from "../package.json";
import { freePort } from "../scripts/ports.ts";
import { PUZZLES } from "../src/puzzles/index.ts";
import { folder, launch, options, until } from "./command.ts";

/** From git, npm installs every tool and builds twice, which takes over a minute: `npm run test:git` does that. */
const SOURCES = process.env.npm_lifecycle_event === "test:git" ? ["a git URL"] : ["a tarball"];
const INSTALL_MS = 500_000;
const TSC = resolve("node_modules/typescript/bin/tsc");

const sh = async (cwd, program, ...words) => (await promisify(execFile)(program, words, { ...options, cwd })).stdout;

/** A copy, as packing may build again under the other tests' feet, and a clone would lack what is not yet committed. */
const project = join(folder, "project");
const tarball = join(folder, `fivefold-${version}.tgz`);

beforeAll(async () => {
  const isWanted = (path) => !/^(node_modules|\.git|test-results)$/.test(relative(".", path));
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

test("the package holds only what was built, and publint finds nothing", async () => {
  const names = (await sh(folder, "tar", "-tzf", tarball)).trim().split("\n");
  expect(names.filter((name) => !name.startsWith("package/dist/")).sort()).toEqual(
    ["LICENSE", "README.md", "package.json"].map((name) => `package/${name}`),
  );
  expect(names.filter((name) => /\btest|bench|fixture/.test(name))).toEqual([]);
  expect(await sh(".", "npx", "publint", "--strict", tarball)).toContain("All good");
  expect(Object.keys(exports)).toEqual(expect.arrayContaining(PUZZLES.map(({ id }) => `./${id}`)));
});

test.for(SOURCES)("from %s, the command and the library work", { timeout: INSTALL_MS }, async (kind) => {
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

  // A search that outlasts half a second moves to a worker, and this one lasts as long as it is let.
  await sh(home, command, ..."generate masterball --orient --seed a --out ball.log".split(" "));
  const solved = await sh(
    home,
    command,
    ..."solve ball.log --optimal --time-limit 3 --out solved.log --json".split(" "),
  );
  expect(JSON.parse(solved).status).toBe("solved");

  cpSync("examples/library.ts", join(home, "example.ts"));
  const imports = PUZZLES.map(({ id }) => `import { ${id} } from "fivefold/${id}";\nconsole.log(${id}.id);\n`);
  writeFileSync(join(home, "each.ts"), imports.join(""));
  await sh(home, process.execPath, TSC, ..."--strict --module nodenext --target es2023 example.ts each.ts".split(" "));
  expect(await sh(home, process.execPath, "example.js")).toMatch(
    /^won 2\nhttps:\/\/puzz\.link\/p\?numlin\/6\/6\/\w+\n\nsolved 6\n<svg\n$/,
  );
  expect(await sh(home, process.execPath, "each.js")).toBe(PUZZLES.map(({ id }) => `${id}\n`).join(""));
});
