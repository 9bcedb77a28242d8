// Tests that the app gives a slow search more workers, and that an easy search does without them.
import { EASY, SLOW } from "../test/levels.ts";
import { expect, test } from "./app.ts";
import { openEditor } from "./editor-helpers.ts";
import { extraWorkerStates, watchExtraWorkers } from "./extra-workers.ts";

test.beforeEach(({ page }) => page.addInitScript(watchExtraWorkers));

const extraWorkers = (page) => page.evaluate(extraWorkerStates);

const SEARCH = { timeout: 150_000 };

test("an easy level is solved without an extra worker", async ({ app, page }) => {
  await app.visit("#/sokoban");
  await app.open("easy.xsb", EASY);
  await app.keys("s");
  await expect(app.status).toHaveText(/with the solver\.$/);
  expect(await extraWorkers(page)).toEqual([]);
});

test("a slow solver gets an extra worker without shared memory, and cancelling ends it", async ({ app, page }) => {
  await app.visit("#/sokoban");
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  await app.open("slow.xsb", SLOW);
  await app.keys("s");
  await expect.poll(() => extraWorkers(page), SEARCH).toEqual(["running"]);
  await app.keys("Escape");
  await expect(app.status).toBeEmpty();
  expect(await extraWorkers(page)).toEqual(["ended"]);
});

test("a slow hint gets an extra worker, which ends with the search", async ({ app, page }) => {
  await app.visit("#/sokoban");
  await app.open("slow.xsb", SLOW);
  await app.keys("h");
  await app.button("Do it").click(SEARCH);
  await expect(app.figure("pushes")).not.toHaveText("0");
  expect(await extraWorkers(page)).toEqual(["ended"]);
});

test("a slow verdict in the editor gets an extra worker", async ({ app, page }) => {
  await openEditor(app, "Sokoban");
  await app.button("Text").click();
  await page.getByRole("textbox").fill(SLOW);
  await app.button("Put it on the board").click();
  await expect(app.status).toHaveText(/^Solvable in \d+ pushes/, SEARCH);
  expect(await extraWorkers(page)).toEqual(["ended"]);
});
