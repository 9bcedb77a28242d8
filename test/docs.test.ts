// Checks the manual against the product: its links lead somewhere, also in the npm package, and the files, scripts,
// commands, options and exports that it names exist.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json";
import * as library from "../src/index.ts";
import { folder, launch } from "./command.ts";

const pagesIn = (path) => readdirSync(path).flatMap((name) => (name.endsWith(".md") ? join(path, name) : []));
const MANUAL = ["CHANGELOG.md", ...pagesIn("docs")];
const PAGES = ["README.md", ...MANUAL, ...pagesIn("docs/internals"), ...pagesIn("python")];

const read = (page) => readFileSync(page, "utf8");
const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, found]) => found))].sort();
const optionsIn = (text) => all(text, /(?<![\w-])(--[a-z][a-z-]*)/g);

/** Lists a page's relative links. Each `target` is a path from the project's root. */
const linksOf = (page) =>
  all(read(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { page, target: path ? relative(".", join(dirname(page), path)) : page, anchor };
  });

/** Lists the anchors that GitHub makes from a page's headings. */
const anchorsOf = (page) =>
  all(read(page).replace(/^```.*?^```/gms, ""), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("the links, files and scripts that %s names exist", (page) => {
  const text = read(page);
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  expect(linksOf(page).filter(isBroken)).toEqual([]);
  const paths = all(text, /[`" ]((?:src|bench|scripts|examples|test|e2e|fixtures)\/[a-z0-9/.-]*)[`" ]/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  expect(all(text, /npm run ([\w:]+)/g).filter((name) => !(name in manifest.scripts))).toEqual([]);
});

const FILES = ["src", "bench", "scripts", "examples", "test", "e2e", "fixtures"].flatMap((root) =>
  readdirSync(root, { recursive: true }).map((path) => `/${root}/${path.replaceAll("\\", "/")}`),
);
FILES.push(...readdirSync(".").map((name) => `/${name}`));

// A page may shorten a path to its end, as in `solver/index.ts`. The changelog also names files of earlier releases.
test.each(PAGES.filter((page) => page !== "CHANGELOG.md"))("the source files that %s names exist", (page) => {
  const paths = all(read(page), /`([a-z][a-z0-9/.-]*\.(?:tsx?|css|wat))`/g);
  expect(paths.filter((path) => !FILES.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
});

test("the README links to every page of the manual, and to the internals", () => {
  const targets = linksOf("README.md").map(({ target }) => target);
  expect([...MANUAL, "docs/internals"].filter((page) => !targets.includes(page))).toEqual([]);
});

test("the package has every page, and everything that its pages link to", () => {
  // npm 10 runs `prepare` in spite of `--ignore-scripts`, and a build would empty `dist/` while other tests use it.
  // So this packs a copy that has no scripts.
  const copy = join(folder, "project");
  const isWanted = (path) => !/^(node_modules|\.git|\.python-env|dist|test-results)$/.test(relative(".", path));
  cpSync(".", copy, { recursive: true, filter: isWanted });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const output = execFileSync("npm", ["pack", "--dry-run", "--ignore-scripts", "--json"], { cwd: copy });
  const packed = JSON.parse(output)[0].files.map(({ path }) => path);

  const isPacked = (target) => packed.some((path) => path === target || path.startsWith(`${target}/`));
  expect(PAGES.filter((page) => !isPacked(page))).toEqual([]);
  const links = packed.filter((path) => path.endsWith(".md")).flatMap(linksOf);
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter(({ target }) => !isPacked(target))).toEqual([]);
});

test("the library's page names every export", () => {
  expect(
    Object.keys(library).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(read("docs/library.md"))),
  ).toEqual([]);
});

test("the command line's page lists exactly the commands and options of --help, and no page uses others", async () => {
  async function help(...words) {
    const command = launch([...words, "--help"]);
    await command.ended;
    return command.out;
  }
  const overview = await help();
  const names = all(overview, /^ {2}([a-z]+) {2}/gm).filter((name) => name !== "help");
  const options = {};
  for (const name of names) options[name] = all(await help(name), /^ {2}(?:-\w, )?(--[a-z-]+)/gm);

  const reference = read("docs/command-line.md");
  expect(all(reference, /^\| `fivefold (\w+)/gm)).toEqual(names);
  expect(optionsIn(reference)).toEqual(optionsIn([overview, ...Object.values(options).flat()].join(" ")));

  // `play` takes a puzzle's settings too, but cannot list them before it knows the puzzle.
  options.play.push(...options.generate);
  const uses = PAGES.flatMap((page) => all(read(page), /(?:^|`)(?:npx )?fivefold ([a-z]+[^`#\n]*)/gm));
  expect(uses.length).toBeGreaterThan(names.length);
  const isWrong = (use) => !optionsIn(use).every((option) => options[use.split(" ")[0]]?.includes(option));
  expect(uses.filter(isWrong)).toEqual([]);
});
