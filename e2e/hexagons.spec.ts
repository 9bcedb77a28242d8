// Tests Hexagons in the app: sliding tiles, the keys and files of xhexagons, hints, and the playback of a solution.
import { readFileSync } from "node:fs";
import { hexCentreOf } from "../src/puzzles/hexagons/geometry.ts";
import { expect, test } from "./app.ts";

const SOLVED_SAVE = readFileSync("fixtures/hexagons/25-corners-2x2-solved.log", "utf8");
const START = SOLVED_SAVE.replace("moves: 7", "moves: 0").replace(/^\d:.*\n/gm, "");

test("a real save is won by drag, clicks and keys, survives a reload, and is written as xhexagons wrote it", async ({
  app,
  page,
}) => {
  await app.open("hexagons.log", START);
  const at = (cell) => hexCentreOf(app.seen.layout, cell);
  await app.click(at(0));
  await expect(app.status).toContainText("Blocked");
  await app.keys("ArrowUp");
  await expect(app.status).toHaveText(/^Use 7 and 9 to go up/);
  await expect(app.page).toHaveTitle(/Ambiguous move/);

  await app.drag(at(5), at(6));
  await app.click(at(2));
  await app.click(at(5));
  await expect(app.figure("moves")).toHaveText("2");
  await app.keys("End", "Numpad4", "7", "PageUp", "9");
  await expect(app.status).toHaveText("Solved in 7 moves!");

  await page.reload();
  await expect(app.status).toHaveText("Solved in 7 moves!");
  expect(await app.readDownload(() => app.keys("w"))).toEqual({ name: "hexagons.log", text: SOLVED_SAVE });
});

test("without corners a click slides the whole row, and each tile is undone separately", async ({ app }) => {
  await app.open("row.log", "corners: 0\nsizeX: 4\nsizeY: 1\nmoves: 0\nstartingPosition:\n0 1 2 3\n");
  await app.click(hexCentreOf(app.seen.layout, 3));
  await expect(app.status).toHaveText("Solved in 3 moves!");
  await app.keys("u");
  await expect(app.figure("moves")).toHaveText("2");
});

test("keys resize, switch corners, clear and randomize, and one button goes back to the first game", async ({
  app,
}) => {
  await app.visit("#/hexagons");
  const first = (await app.record()).level;
  await app.keys("Control+ArrowRight", "Control+ArrowDown", "o");
  expect((await app.record()).level).toMatchObject({
    corners: false,
    sizeX: 4,
    sizeY: 2,
    tiles: [...new Array(13).keys()],
  });
  await app.keys("z");
  expect((await app.record()).level.tiles).not.toEqual([...new Array(13).keys()]);
  await app.waitForNewBoard(() => app.button("Back to the last game").click());
  expect((await app.record()).level).toEqual(first);
});

test("shortest hints count down to a win, also after other moves, and the move count is then shown beside the solver's", async ({
  app,
  page,
}) => {
  await app.open("hexagons.log", START);
  const at = (cell) => hexCentreOf(app.seen.layout, cell);
  await app.press("Settings");
  await page.getByLabel("Hints follow the shortest line, not the method").check();
  await app.press("Settings");
  await app.keys("h");
  await expect(app.status).toHaveText(
    /^Slide tile \d [a-z ]+: .* home for good\. 7 moves to go, the fewest possible\.$/,
  );
  await app.drag(at(5), at(6));
  await app.drag(at(6), at(5));
  await expect(app.figure("moves")).toHaveText("2");
  for (const left of [7, 6, 5, 4, 3, 2, 1]) {
    await app.keys("h");
    await expect(app.status).toContainText(left > 1 ? `${left} moves to go` : "That solves it.");
    await app.button("Do it").click();
  }
  await expect(app.status).toHaveText("Solved in 9 moves!");
  await expect(page.getByText(/^The shortest solution saves 2 moves\./)).toBeVisible();
  await expect(page.locator(".figures > *")).toHaveText(["Your moves 9", "Solver's moves 7"]);
  await app.button("Watch a shorter solution").click();
  await expect(app.status).toHaveText("Solved in 7 moves, with the solver.");
});

test("a hint names its stage and technique, explains it, and plays all of it", async ({ app, page }) => {
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 16, 12, 13, -1, 0, 15, 17, 10, 14];
  const level = { corners: true, sizeX: 3, sizeY: 3, tiles };
  await app.open("ring.json", JSON.stringify({ fivefold: 1, puzzle: "hexagons", level }));
  await app.keys("h");
  await expect(page.getByRole("link", { name: "Last ring Turn a ring" })).toBeVisible();
  await app.button("Why?").click();
  await expect(app.status).toContainText("reads 10, 11, 16, 15 and 14 clockwise, which is the right order.");
  await app.button("Do it").click();
  await expect(app.status).toHaveText("Solved in 8 moves!");
});

test("S plays a solution that can be paused, stepped and sped up, and tells why a board has none", async ({
  app,
  page,
}) => {
  const board = (tiles) => `corners: 1\nsizeX: 3\nsizeY: 2\nmoves: 0\nstartingPosition:\n${tiles}\n`;
  await app.open("exchanged.log", board("2 1 3\n4 5 6 7\n8 -1 0"));
  await app.keys("s");
  await expect(app.status).toHaveText(/^There is no solution from here: .*exchanged/);

  await app.open("opening.log", board("-1 0 1\n2 3 4 5\n6 7 8"));
  // With the page's timers stopped, the playback waits after its first move however slow the machine is.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await app.keys("s");
  await expect(app.figure("played")).toHaveText("1 of 50");
  await app.keys("s");
  await expect(app.button("Go on")).toBeVisible();
  await page.clock.resume();
  await app.button("One move").click();
  await expect(app.figure("moves")).toHaveText("2");
  for (const speed of [1, 2, 4]) await app.button(`Speed ${speed}×`).click();
  await app.button("Go on").click();
  await expect(app.status).toHaveText("Solved in 50 moves, with the solver.");
});
