// The manual against the product.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scripts } from "../package.json";
import * as savedGames from "../src/index.ts";
import { launch } from "./command.ts";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? join("docs", name) : []))];

const read = (page) => readFileSync(page, "utf8");
const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, found]) => found))].sort();
const optionsIn = (text) => all(text, /(?<![\w-])(--[a-z][a-z-]*)/g);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  all(read(page).replace(/^```.*?^```/gms, ""), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("the links, files and scripts that %s names exist", (page) => {
  const text = read(page);
  const isBroken = (link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  expect(all(text, /\]\((?!https?:)([^)]+)\)/g).filter(isBroken)).toEqual([]);
  const paths = all(text, /[`" ]((?:src|bench|scripts|examples|test|e2e|fixtures)\/[a-z0-9/.-]*)[`" ]/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  expect(all(text, /npm run ([\w:]+)/g).filter((name) => !(name in scripts))).toEqual([]);
});

test("the README leads to every page", () => {
  expect(all(read("README.md"), /\]\((docs\/[\w-]+\.md)/g)).toEqual(PAGES.slice(1).sort());
});

test("the library's page names every export", () => {
  expect(
    Object.keys(savedGames).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(read("docs/library.md"))),
  ).toEqual([]);
});

test("the command line's page has just the commands and options of --help, and no page uses another", async () => {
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
