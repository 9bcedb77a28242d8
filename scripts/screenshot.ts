// Takes the README's pictures of the built app.
import { chromium, type Page } from "@playwright/test";
import { Budget, Game, type GameData, generate, solve, toLink, unwrap, type Values } from "../src/index.ts";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { findChromium } from "./programs.js";
import { serve } from "./serve.ts";

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });

/** A new level, so many moves into its solution, after a key that shows those words. */
async function scene(id: string, values: Values, moveCount: number, key: string, shown: RegExp): Promise<string> {
  const puzzle = await loadPuzzle(id);
  const start: GameData = { level: unwrap(await generate(puzzle, values, "picture")).level };
  const moves = unwrap(await solve(puzzle, start, new Budget({ work: 1e6 }))).moves.slice(0, moveCount);
  const page = await newPage(410, 600);
  await page.goto(toLink(unwrap(Game.from(puzzle, { ...start, moves })).record(), server.address));
  await page.locator("#board[width]:focus").waitFor();
  await page.keyboard.press(key);
  await page.getByText(shown).first().waitFor();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const newPage = (width: number, height: number): Promise<Page> =>
  browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: 1.25,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });

try {
  const page = await newPage(1280, 600);
  await page.goto(server.address, { waitUntil: "networkidle" });
  const cards = await page.locator(".card").first().boundingBox();
  if (!cards) throw new Error("The gallery has no card.");
  await page.screenshot({
    path: "docs/gallery.png",
    clip: { x: 0, y: cards.y - 16, width: 1280, height: cards.height + 32 },
  });

  const scenes = [
    await scene("flow", { width: 7, height: 7 }, 3, "h", /Do it/),
    await scene("mines", { mines: 16, noGuess: true }, 4, "x", /Layouts/),
    await scene("sokoban", {}, 0, "y", /pushes/i),
  ];
  const style =
    "body { margin: 0; display: flex; justify-content: space-between } img { width: 410px; border-radius: 16px }";
  await page.setContent(`<style>${style}</style>${scenes.join("")}`);
  await page.screenshot({ path: "docs/playing.png", omitBackground: true });
} finally {
  await browser.close();
  server.stop();
}
