// Measures how many gzipped bytes a page downloads for `<fivefold-board>`: to show each board of the example page, to
// show the same game from a link, and then for the first hint and for Help.
//
// Usage: npx tsx bench/element.ts, after a build.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../scripts/programs.js";
import { sumBy } from "../src/core/util/lists.ts";
import { type GameRecord, toLink } from "../src/index.ts";

/** The browser never connects to this address, because every request is answered from the built files. */
const ORIGIN = "http://localhost";
const EXAMPLES = [...readFileSync("examples/element.html", "utf8").matchAll(/<fivefold-board \w.*?>(.*?)<\//gs)];

const browser = await chromium.launch({ executablePath: findChromium() });

/** Shows a board in a new page. `kilobytes` returns the size of the files that were fetched since it was last called. */
async function show(text: string): Promise<{ page: Page; kilobytes: () => number }> {
  const page = await browser.newPage();
  const sizes: number[] = [];
  await page.context().route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    const html = `<script type="module" src="/index.js"></script><fivefold-board hints>${text}</fivefold-board>`;
    if (!pathname.endsWith(".js")) return route.fulfill({ body: html, contentType: "text/html" });
    const body = readFileSync(`dist/web/element${pathname}`);
    sizes.push(gzipSync(body).length);
    return route.fulfill({ body, contentType: "text/javascript" });
  });
  await page.goto(ORIGIN);
  await page.locator("canvas[width]").waitFor();
  return { page, kilobytes: () => Math.round(sumBy(sizes.splice(0), (size) => size) / 100) / 10 };
}

const rows = [];
for (const [, text] of EXAMPLES.slice(0, 5)) {
  const { page, kilobytes } = await show(text);
  const shown = kilobytes();
  const record = await page.locator("fivefold-board").evaluate((board) => Reflect.get(board, "record") as GameRecord);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.getByRole("button", { name: /^(More|Do it)$/ }).waitFor();
  const hint = kilobytes();
  await page.getByRole("button", { name: "Help", exact: true }).click();
  await page.getByText("Undo: ").waitFor();
  const link = await show(toLink(record, ORIGIN));
  rows.push({ puzzle: record.puzzle, board: shown, link: link.kilobytes(), "first hint": hint, help: kilobytes() });
}
await browser.close();
console.table(rows);
