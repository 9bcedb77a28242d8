// Tests the classic mouse, the keys under it and long presses in the app, and the replays that record them.
import { readFileSync } from "node:fs";
import { sampleReplays } from "../src/puzzles/mines/replays/testing.ts";
import { centre, expect, PHONE, test } from "./app.ts";

/** A click at 3,0 opens all but the first column, of which only 0,1 is safe. */
const LAYOUT = "Demineur_G1@nn1Luc1@n1(2003)\nWidth= 4\nHeight= 3\nBombs= 2\n*...\n....\n*...\n";

const RIGHT = { button: "right" };

const movesOf = async (app) => (await app.record()).moves;

async function start(app) {
  await app.open("board.min", LAYOUT);
  await app.click(centre(3, 0));
  await expect(app.figure("open")).toHaveText("9/10");
}

/** Flags a cell with the right button, slides onto a number with the button still down, and clicks the left button. */
async function flagAndChord(app, mine, number) {
  const { mouse } = app.page;
  await app.hover(mine);
  await mouse.down(RIGHT);
  await app.hover(number);
  await mouse.down();
  await mouse.up();
  await mouse.up(RIGHT);
}

test("both buttons on a covered cell do nothing, and a lone right click does not chord", async ({ app, page }) => {
  await start(app);
  await app.hover(centre(0, 2));
  for (const releases of [
    ["left", "right"],
    ["right", "left"],
  ]) {
    await page.mouse.down();
    await page.mouse.down(RIGHT);
    for (const button of releases) await page.mouse.up({ button });
  }
  await app.click(centre(0, 0), RIGHT);
  await app.click(centre(1, 0), RIGHT);
  expect(await movesOf(app)).toEqual(["open 3,0", "flag 0,0"]);

  await app.hover(centre(1, 0));
  await page.mouse.down();
  await page.mouse.down(RIGHT);
  await page.mouse.up(RIGHT);
  await expect(app.figure("open")).toHaveText("10/10");
});

test("a press that slides acts where it is released, and not at all off the board", async ({ app, page }) => {
  await start(app);
  await app.hover(centre(0, 0));
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await app.drag(centre(0, 0), centre(0, 1));
  expect(await movesOf(app)).toEqual(["open 3,0", "open 0,1"]);
});

test("Ctrl+click flags, as a Mac sends it", async ({ app, page }) => {
  await start(app);
  await page.keyboard.down("Control");
  await app.click(centre(0, 0));
  await page.keyboard.up("Control");
  expect(await movesOf(app)).toEqual(["open 3,0", "flag 0,0"]);
});

test("Space and F act under the mouse, and never on a cell that nobody chose", async ({ app, page }) => {
  await start(app);
  await page.mouse.move(1, 1);
  // The first key only shows the cursor, on the mine at 0,0. The mouse then takes over from it.
  await app.keys("Space");
  await app.hover(centre(0, 2));
  await app.keys("f");
  await app.hover(centre(1, 2));
  await app.keys("Space");
  expect(await movesOf(app)).toEqual(["open 3,0", "flag 0,2", "chord 1,2"]);
});

test("F acts on the cell that has scrolled under a resting mouse", async ({ app, page }) => {
  const level = { width: 200, height: 1, mines: 1, layout: [`*${".".repeat(199)}`] };
  await app.open("wide.json", JSON.stringify({ fivefold: 1, puzzle: "mines", level }));
  const box = await app.board.boundingBox();
  await page.mouse.move(box.x + box.width / 2 + 4, box.y + box.height / 2);
  await app.keys("f");
  await expect(app.figure("moves")).toHaveText("1");
  // The window gets the wheel event after the board, so this frame callback runs after the board has been drawn.
  await page.evaluate(() =>
    addEventListener("wheel", () => requestAnimationFrame(() => Object.assign(window, { hasScrolled: true }))),
  );
  await page.mouse.wheel(320, 0);
  await page.waitForFunction(() => window.hasScrolled);
  await app.keys("f");
  expect(await movesOf(app)).toEqual(["flag 100,0", "flag 120,0"]);
});

test("question marks are off until the setting turns them on", async ({ app, page }) => {
  await start(app);
  for (const _ of [1, 2]) await app.click(centre(0, 1), RIGHT);
  await app.button("Settings").click();
  await page.getByLabel("Question marks").check();
  await app.button("Close").click();
  await expect(app.button("Close")).toBeHidden();
  // Space follows the mouse without a press, which could count as the second half of a double click on Close.
  await app.hover(centre(0, 1));
  await app.keys("f", "f", "Space");
  expect((await movesOf(app)).slice(1)).toEqual(["flag 0,1", "flag 0,1", "flag 0,1", "question 0,1", "open 0,1"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const slideTo = (app, { x, y }) =>
    app.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y, id: 0 }] });

  test("a long press flags although the finger slides a little, and leaves no flag if it pans", async ({ app }) => {
    await app.open("board.min", LAYOUT);
    const [mine, safe] = await app.pixels([centre(0, 0), centre(3, 0)]);
    await app.touch([[mine], [{ x: mine.x + 13, y: mine.y }]], app.restFinger);
    await expect(app.figure("moves")).toHaveText("1");
    await app.touch([[safe]], async () => {
      await expect(app.figure("moves")).toHaveText("2");
      await slideTo(app, { x: safe.x - 60, y: safe.y });
    });
    await expect(app.figure("moves")).toHaveText("1");
    expect(await movesOf(app)).toEqual(["flag 0,0"]);
  });

  test("in flag mode, a finger that rests and then pans opens nothing, and one that lifts opens", async ({
    app,
    page,
  }) => {
    await app.open("board.min", LAYOUT);
    await app.button("Flag mode").tap();
    // The vibration tells that the finger has rested for a long press.
    await page.evaluate(() => Object.assign(navigator, { vibrations: 0, vibrate: () => navigator.vibrations++ }));
    const rest = (count) => page.waitForFunction((count) => navigator.vibrations === count, count);
    const [mine, safe] = await app.pixels([centre(0, 0), centre(3, 0)]);
    await app.touch([[mine]], async () => {
      await rest(1);
      await slideTo(app, { x: mine.x + 60, y: mine.y });
    });
    await app.touch([[safe]], () => rest(2));
    await expect(app.figure("open")).toHaveText("9/10");
    expect(await movesOf(app)).toEqual(["open 3,0"]);
  });
});

for (const format of ["RAWVF", "EVF"]) {
  test(`a game of 1.5 clicks is exported as ${format}, and comes back with the same figures`, async ({ app, page }) => {
    await app.open("board.min", "Demineur_G1@nn1Luc1@n1(2003)\nWidth= 5\nHeight= 3\nBombs= 4\n*...*\n.....\n*...*\n");
    await app.click(centre(2, 1));
    await app.click(centre(2, 1));
    await flagAndChord(app, centre(0, 0), centre(1, 0));
    await expect(app.figure("open")).toHaveText("10/11");
    await app.waitForNewBoard(() => page.reload());
    await flagAndChord(app, centre(4, 0), centre(3, 0));
    await expect(app.figure("clicksByButton")).toHaveText("2+2+2");
    await expect(app.figure("ioe")).toHaveText("50%");
    const readFigures = () =>
      Promise.all(
        ["seconds", "threeBV", "threeBVPerSecond", "clicksByButton", "ioe"].map((key) => app.figure(key).textContent()),
      );
    const figures = await readFigures();
    const { level, moves, elapsedMs } = await app.record();
    expect(moves).toEqual(["open 2,1", "flag 0,0", "chord 1,0", "flag 4,0", "chord 3,0"]);

    await app.button("File").click();
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: new RegExp(`^${format} replay`) }).click();
    const file = await saving;
    await app.button("Close").click();
    const content = readFileSync(await file.path());
    await app.waitForNewBoard(() => app.drop(file.suggestedFilename(), content));
    await expect.poll(readFigures).toEqual(figures);
    await app.waitForNewBoard(() => app.button("Keep in my games").click());
    expect(await app.record()).toMatchObject({ level, moves, elapsedMs });
  });
}

test("a replay opens through the picker, and a cut one says where it ends", async ({ app }) => {
  const replay = sampleReplays()["arbiter.avf"];
  await app.drop("cut.avf", replay.subarray(0, 200));
  await expect(app.notice).toContainText("cut.avf: the file ends at byte 200, in the mouse events");
  await app.waitForNewBoard(() => app.chooseFile("Open a file", "game.avf", replay));
  await expect(app.figure("seconds")).toHaveText("3.000 s");
});
