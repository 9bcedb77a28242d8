// Tests what the play page does for every puzzle: opening files, sound, and when the figures are updated.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../scripts/serve.ts";
import { App, expect, test } from "./app.ts";

const BOARD = "#####\n#@$.#\n#####\n";
const HALL = "########\n#@   $.#\n########\n";

test("the picker opens a file, whose text is never read as HTML", async ({ app, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open a file").click()]);
  const buffer = Buffer.from(`${markup}\n\n${BOARD}Author: ${markup}\n${markup}\n`);
  await app.waitForNewBoard(() => chooser.setFiles({ name: "<b>.sok", mimeType: "text/plain", buffer }));
  await app.button("File").click();
  await expect(page.getByText(markup)).toHaveCount(4);
  await expect(page.locator("img")).toHaveCount(0);
});

test("play --web opens its input", async ({ app }) => {
  const home = mkdtempSync(join(tmpdir(), "fivefold-"));
  const server = await serve(["play", "fixtures/hexagons/03-corners-2x2.log", "--web"], {
    ...process.env,
    FIVEFOLD_HOME: home,
  });
  try {
    await app.visit(server.address);
    await expect(app.figure("moves")).toHaveText("9");
  } finally {
    server.stop();
    rmSync(home, { recursive: true });
  }
});

test("a move is shown and saved even where audio fails", async ({ browser, server }) => {
  const page = await browser.newPage({ baseURL: server, serviceWorkers: "block" });
  const app = new App(page);
  await page.addInitScript(() => delete window.AudioContext);
  await page.goto("./");
  await app.open("hall.sok", HALL);
  await app.button("Settings").click();
  await page.getByLabel("Sound", { exact: true }).check();
  await app.button("Close").click();
  await app.walk("r");
  await expect(app.notice).toContainText("AudioContext");
  await expect(app.figure("moves")).toHaveText("1");
  await page.reload();
  await expect(app.figure("moves")).toHaveText("1");
  await page.close();
});

test("sound is off until it is asked for", async ({ app, page }) => {
  await app.open("level.xsb", BOARD);
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await app.keys("ArrowRight", "u");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await app.button("Settings").click();
  await page.getByLabel("Sound", { exact: true }).check();
  await app.keys("ArrowRight");
  expect(await page.evaluate(() => window.tones)).toBe(4);
});

test("a move's figures are updated after its frame is painted, or before the next key", async ({ app, page }) => {
  await app.open("hall.sok", HALL);
  const shown = await app.figure("moves").evaluate(async (figure) => {
    const after = async (key) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise(queueMicrotask);
      return figure.textContent;
    };
    return [await after("ArrowRight"), await after("ArrowRight")];
  });
  expect(shown).toEqual(["0", "1"]);
  await expect(app.figure("moves")).toHaveText("2");
  await expect(page).toHaveTitle(/2 moves/);
});
