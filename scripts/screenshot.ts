// Takes the README's screenshots of the built app. `npm run pictures` runs this script.
import { writeFile } from "node:fs/promises";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { Budget, Game, type GameData, generate, solve, toLink, unwrap, type Values } from "../src/index.ts";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { findChromium } from "./programs.js";
import { serve } from "./serve.ts";

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });

const PHONE = { viewport: { width: 360, height: 660 }, hasTouch: true, isMobile: true };
const GAP = 16;

const newPage = (options: BrowserContextOptions): Promise<Page> =>
  browser.newPage({ deviceScaleFactor: 1.25, reducedMotion: "reduce", serviceWorkers: "block", ...options });

/**
 * Opens a new level on a phone's screen, `moveCount` moves into its solution. It then presses `key`, waits for the text
 * `shown`, and returns a screenshot as an `<img>` tag.
 */
async function phoneScreenshot(
  id: string,
  values: Values,
  moveCount: number,
  key: string,
  shown: RegExp,
  colorScheme: "light" | "dark",
): Promise<string> {
  const puzzle = await loadPuzzle(id);
  const start: GameData = { level: unwrap(await generate(puzzle, values, "picture")).level };
  const moves = unwrap(await solve(puzzle, start, new Budget({ work: 1e6 }))).moves.slice(0, moveCount);
  const page = await newPage({ ...PHONE, colorScheme });
  await page.goto(toLink(unwrap(Game.from(puzzle, { ...start, moves })).record(), server.address));
  await page.locator("#board[width]:focus").waitFor();
  await page.keyboard.press(key);
  await page.getByText(shown).first().waitFor();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** Saves the images in a row as WebP, which is far smaller than PNG. Playwright cannot write WebP, so DevTools does. */
async function saveSideBySide(images: readonly string[], path: string): Promise<void> {
  const { width, height } = PHONE.viewport;
  const page = await newPage({ viewport: { width: images.length * (width + GAP) + GAP, height: height + 2 * GAP } });
  const style = `body { margin: ${GAP}px; display: flex; gap: ${GAP}px; background: #c9c4b8 } img { width: ${width}px; border-radius: 20px }`;
  await page.setContent(`<style>${style}</style>${images.join("")}`);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 88 });
  await writeFile(path, data, "base64");
}

try {
  const page = await newPage({ viewport: { width: 1280, height: 600 } });
  await page.goto(server.address, { waitUntil: "networkidle" });
  const cards = await page.locator(".card").first().boundingBox();
  if (!cards) throw new Error("The gallery has no card.");
  await page.screenshot({
    path: "docs/gallery.png",
    clip: { x: 0, y: cards.y - 16, width: 1280, height: cards.height + 32 },
  });

  const images = [
    await phoneScreenshot("flow", { width: 7, height: 7 }, 3, "h", /Do it/, "light"),
    await phoneScreenshot("mines", { mines: 16, noGuess: true }, 4, "x", /Certain mines/, "dark"),
    await phoneScreenshot("masterball", { wedges: 6, rings: 3, grade: "easy" }, 1, "h", /Do it/, "light"),
    await phoneScreenshot("sokoban", {}, 0, "y", /^Solvable/, "dark"),
  ];
  await saveSideBySide(images, "docs/playing.webp");
} finally {
  await browser.close();
  server.stop();
}
