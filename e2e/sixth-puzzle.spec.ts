// Builds the app with Lights as a sixth puzzle, plays Lights to a win, and checks that the pages leave out everything
// that it lacks. It is a single test, so that the app is built only once.
import { test } from "@playwright/test";
import { build } from "vite";
import { PUZZLES, puzzlesWith } from "../src/puzzles/index.ts";
import { lights } from "../test/sixth-puzzle/lights.ts";
import { addLights } from "../test/sixth-puzzle/plugin.ts";
import { App, centre, expect, grantStorage, watchForErrors } from "./app.ts";
import { startHost } from "./static-host.ts";

async function checkGallery({ page }) {
  await expect(page.locator(".card")).toHaveCount(PUZZLES.length + 1);
  await expect(page.locator(".card canvas")).toHaveCount(PUZZLES.length + 1);
  await expect(page.getByRole("link", { name: /^Today's/ })).toHaveCount(puzzlesWith("daily").length);
  await expect(page.getByRole("link", { name: / editor$/ })).toHaveCount(puzzlesWith("editor").length);
  await expect(page.getByRole("link", { name: /Lights/ })).toHaveCount(1);
}

async function checkControls(app) {
  const MISSING = /Hint|Solve\b|Insight|stuck|Edit|editor|Tutorial|Today|Size and mode|new level|How to play/;
  const body = app.page.locator("body");
  await expect(body).not.toContainText(MISSING);
  for (const [panel, text] of [
    ["Help", "Commands of this puzzle"],
    ["Settings", "All puzzles"],
    ["File", "Rows of lamps"],
    ["Levels", "0 of 1 solved"],
  ]) {
    await app.button(panel).click();
    await expect(body).toContainText(text);
    await expect(body).not.toContainText(MISSING);
    await app.button("Close").click();
  }
  await app.board.focus();
  for (const [key, missing] of Object.entries({ h: "hints", s: "solver", x: "analysis" })) {
    await app.keys("y", key);
    await expect(app.status).toHaveText(`This puzzle has no ${missing}`);
  }
}

async function playToWin(app) {
  app.aimAt(lights, lights.sample());
  await app.keys("Space");
  await expect(app.figure("moves")).toHaveText("1");
  await app.waitForNewBoard(() => app.page.reload());
  await app.click(centre(4, 0));
  await expect(app.status).toContainText("Solved in 2 moves");
  await expect(app.figure("record")).toHaveText("2");
}

async function checkAddresses(app, address) {
  await app.page.goto(`${address}#/design/lights`);
  await expect(app.notice).toContainText("Lights has no editor");
  await expect(app.page).toHaveURL(`${address}#/`);
  await app.page.goto(`${address}#/daily/lights`);
  await expect(app.notice).toContainText("Lights has no daily level");
  await app.visit(`${address}#/learn/lights`);
  await expect(app.page).toHaveURL(/#\/lights\/\w+$/);
}

async function checkFiles(app, address) {
  await app.waitForNewBoard(() => app.drop("one.lights", "lights:OOO.\n"));
  await app.waitForNewBoard(() => app.button("New game").click());
  await expect(app.page.locator(".heading")).toContainText("Built-in levels");

  await app.waitForNewBoard(() => app.drop("two.lights", "lights:OOO.\nlights:.OOO.\n"));
  await app.page.goto(`${address}#/collections`);
  await app.page.getByRole("link", { name: /two/ }).click();
  await app.page.getByRole("button", { name: /^Level 1/ }).click();
  await expect(app.page.getByRole("region", { name: "The selected level" })).toBeVisible();
  await expect(app.page.locator("a[href^='#/design']")).toHaveCount(0);
}

test("a puzzle with only the required parts is played to a win, and what it lacks is left out", async ({ page }) => {
  const outDir = test.info().outputPath("web");
  await build({ plugins: [addLights()], worker: { plugins: () => [addLights()] }, build: { outDir } });
  const host = await startHost();
  try {
    host.publish(outDir);
    const [app, errors] = [new App(page), await watchForErrors(page)];
    await grantStorage(page.context());
    await page.goto(host.address);
    await checkGallery(app);
    // For the other puzzles, a newcomer's first click leads to the tutorial.
    await app.waitForNewBoard(() => page.getByRole("link", { name: /Lights/ }).click());
    await checkControls(app);
    await playToWin(app);
    await checkAddresses(app, host.address);
    await checkFiles(app, host.address);
    expect(errors).toEqual([]);
  } finally {
    host.stop();
  }
});
