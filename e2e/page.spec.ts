import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { serve } from "../scripts/serve.ts";
import { PUZZLES } from "../src/index.ts";
import { expect, PHONE, test } from "./app.ts";

const BOARD = "#####\n#@$.#\n#####\n";

test("the picker opens a file, whose words stay text", async ({ app, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open a file").click()]);
  const buffer = Buffer.from(`${markup}\n\n${BOARD}Author: ${markup}\n${markup}\n`);
  await app.arrive(() => chooser.setFiles({ name: "<b>.sok", mimeType: "text/plain", buffer }));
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

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const theme of ["Light", "Dark", "Monochrome"]) {
    test(`every page fits and passes axe in ${theme}`, async ({ app, page }) => {
      const check = async () => {
        expect(
          (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ).toEqual([]);
        const overflowing = () =>
          [...document.querySelectorAll("button, a")].filter((control) => control.getBoundingClientRect().right > 360);
        expect(await page.evaluate(overflowing)).toEqual([]);
      };
      await app.button("Settings").tap();
      await page.getByLabel("Theme").selectOption(theme);
      await check();
      await page.getByRole("link", { name: "About" }).tap();
      await page.getByText("MIT").waitFor();
      await check();
      for (const { id } of PUZZLES) {
        await app.visit(`#/${id}`);
        await check();
      }
      for (const panel of ["Levels", "File", "Settings", "Help"]) {
        await app.button(panel).tap();
        // The board is covered, or has room: never a sliver.
        const [board, sheet] = await Promise.all([app.board, page.locator(".panel")].map((one) => one.boundingBox()));
        expect(sheet.y <= board.y || Math.min(board.height, sheet.y - board.y) >= 150).toBe(true);
        await check();
      }
    });
  }
});
