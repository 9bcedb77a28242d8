// Takes the README's picture of the built app.
import { chromium } from "@playwright/test";
import { findChromium } from "./programs.js";
import { serve } from "./serve.ts";

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 575 }, deviceScaleFactor: 1.25 });
  await page.goto(server.address, { waitUntil: "networkidle" });
  await page.waitForFunction(() => document.querySelectorAll(".card canvas[width]").length === 5);
  await page.screenshot({ path: "docs/gallery.png" });
} finally {
  await browser.close();
  server.stop();
}
