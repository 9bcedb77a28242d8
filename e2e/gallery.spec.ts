// Tests that the gallery stays a small download, which means that it loads no puzzle, and that its previews are right.
import { gzipSync } from "node:zlib";
import { loadPuzzles } from "../src/index.ts";
import { playRandomly } from "../test/random-play.ts";
import { App, expect, test } from "./app.ts";

const MAX_BYTES = 60_000;

const puzzles = await loadPuzzles();

function gameInProgress(puzzle, seed = 0) {
  const { game } = playRandomly(puzzle, seed);
  return game.status === "playing" && game.moveCount > 0 ? game.record() : gameInProgress(puzzle, seed + 1);
}

/** Loads the gallery in a new tab. Returns its previews, and the gzipped size of its scripts and samples. */
async function loadGallery(context, colorScheme = "light") {
  const page = await context.newPage();
  await page.emulateMedia({ colorScheme });
  const bodies = [];
  const count = (response) => /\.js(on)?$/.test(response.url()) && bodies.push(response.body());
  page.on("response", count);
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.locator(".card canvas[width]")).toHaveCount(puzzles.length);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const previews = await page.locator(".card canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  // The font may arrive late and nudge the words, but a preview must move nothing.
  expect(shifts).toBeLessThan(0.05);
  page.off("response", count);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { page, previews, bytes };
}

test("the gallery is a small download for a newcomer and for a player of every puzzle, and shows their games", async ({
  context,
}) => {
  const first = await loadGallery(context);
  expect(first.bytes).toBeLessThan(MAX_BYTES);
  expect(new Set(first.previews).size).toBe(puzzles.length);

  const app = new App(first.page);
  for (const puzzle of puzzles) {
    await app.open("game.json", JSON.stringify(gameInProgress(puzzle)));
  }
  // The tab closes while the last game is still open, and that game's preview must be cached too.
  await first.page.close({ runBeforeUnload: true });

  const back = await loadGallery(context, "dark");
  await expect(back.page.getByText(/^Continue/)).toHaveCount(puzzles.length);
  expect(back.bytes).toBeLessThan(MAX_BYTES);

  // Without the cache, as after restoring a backup, the gallery loads the puzzles. They must draw the same previews.
  await back.page.goto("icon.svg");
  await back.page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("fivefold-previews"), { onsuccess })),
  );
  const redrawn = await loadGallery(context, "dark");
  expect(redrawn.bytes).toBeGreaterThan(back.bytes);
  expect(redrawn.previews).toEqual(back.previews);
});
