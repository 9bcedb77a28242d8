import { readFileSync } from "node:fs";
import { centreOf } from "../src/puzzles/hexagons/geometry.ts";
import { expect, test } from "./app.ts";

const SOLVED_SAVE = readFileSync("fixtures/hexagons/25-corners-2x2-solved.log", "utf8");
const START = SOLVED_SAVE.replace("moves: 7", "moves: 0").replace(/^\d:.*\n/gm, "");

test("a real save is won by drag, clicks and keys, survives a reload, and is written as xhexagons wrote it", async ({
  app,
  page,
}) => {
  await app.open("hexagons.log", START);
  const at = (cell) => centreOf(app.seen.layout, cell);
  await app.click(at(0));
  await expect(app.status).toContainText("Blocked");
  await app.keys("ArrowUp");
  await expect(app.status).toContainText("Ambiguous move");

  await app.drag(at(5), at(6));
  await app.click(at(2));
  await app.click(at(5));
  await expect(app.figure("moves")).toHaveText("2");
  await app.keys("End", "Numpad4", "7", "PageUp", "9");
  await expect(app.status).toHaveText("Solved in 7 moves!");

  await page.reload();
  await expect(app.status).toHaveText("Solved in 7 moves!");
  expect(await app.saved(() => app.keys("w"))).toEqual({ name: "hexagons.log", text: SOLVED_SAVE });
});

test("without corners a click slides the whole row, and each tile is undone apart", async ({ app }) => {
  await app.open("row.log", "corners: 0\nsizeX: 4\nsizeY: 1\nmoves: 0\nstartingPosition:\n0 1 2 3\n");
  await app.click(centreOf(app.seen.layout, 3));
  await expect(app.status).toHaveText("Solved in 3 moves!");
  await app.keys("u");
  await expect(app.figure("moves")).toHaveText("2");
});

test("keys resize, switch corners, clear and randomize, and undo takes each back", async ({ app }) => {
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
  await app.keys("u", "u", "u", "u");
  expect((await app.record()).level).toEqual(first);
});
