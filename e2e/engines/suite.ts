// Tests the app in Firefox and WebKit: a win in each puzzle by mouse, files, panning, solvers, reloads and offline play.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { hexCentreOf } from "../../src/puzzles/hexagons/geometry.ts";
import { masterball, solved } from "../../src/puzzles/masterball/index.ts";
import { INITIAL_VIEW_ANGLE, projectionsFor } from "../../src/puzzles/masterball/projections.ts";
import { SLOW } from "../../test/levels.ts";
import { centre } from "../app.ts";
import { countStalePixels } from "../board-pixels.ts";
import { extraWorkerStates, watchExtraWorkers } from "../extra-workers.ts";
import { down, LEFT, moveTo, RIGHT, test, up } from "./app.ts";

const MINES_HEADER = "Demineur_G1@nn1Luc1@n1(2003)\n";
/** A click at 3,0 opens all but the first column, of which only 0,1 is safe. */
const MINEFIELD = `${MINES_HEADER}Width= 4\nHeight= 3\nBombs= 2\n*...\n....\n*...\n`;
const HALL = "#######\n#@ $ .#\n#######\n";

/** Returns the record of a ball that these moves have scrambled. */
function ballAfter(...moves) {
  const { rules } = masterball;
  const level = rules.board(rules.play(rules.start(solved({ wedges: 8, rings: 4, orient: true })), moves).value);
  return JSON.stringify({ fivefold: 1, puzzle: "masterball", level });
}

test("Flow is won by drags, and the gallery then warns that the browser may delete it", async ({ app }) => {
  await app.open("level.txt", "A..A\nB..B\nC..C\n");
  for (const y of [0, 1, 2]) await app.drag(...[0, 1, 2, 3].map((x) => centre(x, y)));
  await app.expectStatus().toMatch(/^(Solved|Perfect)/);
  await app.pressKey("q");
  await app.expectText(".notice").toContain("may delete your progress");
});

test("Hexagons is won by a click", async ({ app }) => {
  await app.open("row.log", "corners: 0\nsizeX: 4\nsizeY: 1\nmoves: 0\nstartingPosition:\n0 1 2 3\n");
  await app.click(hexCentreOf(app.seen.layout, 3));
  await app.expectStatus().toContain("Solved in 3 moves");
});

test("Masterball is won by a drag", async ({ app }) => {
  await app.open("ball.json", ballAfter("0 1 13 0"));
  const ball = projectionsFor(await app.boardBox(), INITIAL_VIEW_ANGLE).find(({ name }) => name === "ball");
  await app.drag(
    ...[-0.35, -0.1, 0.1, 0.35].map((x) => ({ x: ball.x + x * ball.radius, y: ball.y - 0.05 * ball.radius })),
  );
  await app.expectStatus().toContain("Solved in 1 move");
});

test("Mines is won by clicks", async ({ app }) => {
  await app.open("board.min", MINEFIELD);
  await app.click(centre(3, 0));
  await app.click(centre(0, 1));
  await app.expectStatus().toContain("Solved in 2 moves");
});

test("Mines is won by a flag and a chord with both buttons", { tag: "@right-button" }, async ({ app }) => {
  await app.open("board.min", MINEFIELD);
  await app.click(centre(3, 0));
  const [mine, otherMine, number] = await app.pixels(centre(0, 0), centre(0, 2), centre(1, 0));
  // Both buttons on a covered cell must do nothing, or this would lose the game.
  await app.mouse(moveTo(otherMine), down(LEFT), down(RIGHT), up(RIGHT), up(LEFT));
  await app.mouse(moveTo(mine), down(RIGHT), up(RIGHT));
  await app.mouse(moveTo(number), down(LEFT), down(RIGHT), up(LEFT), up(RIGHT));
  await app.expectStatus().toContain("Solved in 3 moves");
});

test("Sokoban is won by dragging a crate, and the win survives a reload", async ({ app }) => {
  await app.open("hall.sok", HALL);
  await app.drag(centre(3, 1), centre(4, 1), centre(5, 1));
  await app.expectStatus().toMatch(/^Solved in 3 moves/);
  await app.load(app.browser.reload);
  await app.expectStatus().toMatch(/^Solved in 3 moves/);
});

test("a file from the picker opens, and a pan leaves the same pixels as a full repaint", async ({ app }, testInfo) => {
  const path = testInfo.outputPath("large.min");
  writeFileSync(path, `${MINES_HEADER}Width= 120\nHeight= 120\nBombs= 120\n${`${"*".padEnd(120, ".")}\n`.repeat(120)}`);
  await app.waitForNewBoard(async () => {
    // WebDriver cannot close a system's picker, so the click that would show it is cancelled.
    await app.evaluate(() =>
      addEventListener("click", (event) => event.target.type === "file" && event.preventDefault()),
    );
    await app.clickOn("[aria-label='Open a file']");
    await app.expectResult(() => document.querySelectorAll("input[type=file]").length).toBe(1);
    await app.browser.chooseFile("input[type=file]", path);
  });
  const checksum = () =>
    [...document.getElementById("board").toDataURL()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
  const { x, y } = await app.boardBox();
  const at = (right, below) => moveTo({ x: x + right, y: y + below });
  await app.keyboard({ type: "keyDown", value: Key.SHIFT });
  await app.mouse(at(300, 300), down());
  for (const step of [at(237, 241), at(180, 274), at(211, 203)]) {
    const before = await app.evaluate(checksum);
    await app.mouse(step);
    await app.expectResult(checksum).not.toBe(before);
  }
  expect(await app.evaluate(countStalePixels)).toBe(0);
});

test.describe("with its service worker", () => {
  test.use({ hasServiceWorker: true });

  test("the app reloads without its server, and its solvers work there", async ({ app, host }) => {
    await app.expectResult(() => navigator.serviceWorker.controller?.state).toBe("activated");
    host.stop();
    await app.load(app.browser.reload);
    // Masterball's solver is the one that uses WebAssembly.
    for (const [name, level] of [
      ["hall.sok", HALL],
      ["ball.json", ballAfter("0 1 13 0", "0 0 0 0", "0 2 13 0")],
    ]) {
      await app.open(name, level);
      await app.pressKey("s");
      await app.expectStatus().toContain("with the solver");
    }
  });
});

test("a busy worker can ask for a second one, and cancelling ends it", async ({ app }) => {
  await app.evaluate(watchExtraWorkers);
  // After a first search the worker has nothing left to load, so it never returns to its event loop during the next.
  await app.open("hall.xsb", HALL);
  await app.pressKey("s");
  await app.expectStatus().toMatch(/with the solver\.$/);
  await app.open("slow.xsb", SLOW);
  await app.pressKey("s");
  await app.expectText("main").toContain("on one of 2 threads");
  await app.expectResult(extraWorkerStates).toEqual(["running"]);
  await app.pressKey(Key.ESCAPE);
  await app.expectResult(extraWorkerStates).toEqual(["ended"]);
});
