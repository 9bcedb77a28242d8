// Measures the time to build and paint a whole frame on a canvas, and compares it with the same scene as SVG in the page.
import { chromium } from "@playwright/test";
import { bundleForBrowser } from "../scripts/bundle.ts";
import { findChromium } from "../scripts/programs.js";

const BOARDS = [
  ["flow"],
  ["sokoban"],
  ["hexagons", {}],
  ["hexagons", { sizeX: 20, sizeY: 20 }],
  ["masterball", {}],
  ["masterball", { wedges: 12, rings: 20 }],
  ["mines", { width: 30, height: 16 }],
  ["mines", { width: 100, height: 50 }],
] as const;

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.addScriptTag({ content: await bundleForBrowser("bench/painting-page.ts") });
const rows = [];
for (const [id, values] of BOARDS) {
  const [canvas, svg] = await page.evaluate<number[]>(`bundled.measure("${id}", ${JSON.stringify(values)})`);
  const board = `${id} ${Object.values(values ?? {}).join("x")}`;
  rows.push({ board, "canvas ms": +canvas.toFixed(1), "SVG ms": +svg.toFixed(1), ratio: +(canvas / svg).toFixed(2) });
}
await browser.close();
console.table(rows);
