// Tests that a pan of a large board paints no shapes in its frame, leaves the same picture as a full repaint, and keeps the
// pointer on the right cell. The page's clock is under the test's control, so the time between frames can be skipped.
import { BOARDS } from "../bench/frames-boards.ts";
import { toRecord } from "../src/core/game/record.ts";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { expect, test } from "./app.ts";
import { stalePixels } from "./board-pixels.ts";

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.install());

/** Lets enough time pass for the board to paint the tiles around its canvas. */
async function rest(page) {
  await page.evaluate(() => document.fonts.ready);
  await page.clock.runFor(2000);
}

const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
const pictureOf = ({ board }) => board.evaluate((canvas) => canvas.toDataURL());

async function middleOf({ board }) {
  const { x, y, width, height } = await board.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the board from its middle to each of the offsets in turn, with a frame for each. */
async function pan(app, offsets) {
  const { page } = app;
  const { x, y } = await middleOf(app);
  await page.mouse.move(x, y);
  // In Mines the middle button chords, and a drag pans only with Shift.
  await page.keyboard.down("Shift");
  await page.mouse.down({ button: "middle" });
  for (const [right, down] of offsets) {
    await page.mouse.move(x + right, y + down);
    await nextFrame(page);
  }
  await page.mouse.up({ button: "middle" });
  await page.keyboard.up("Shift");
}

/**
 * Pans sideways by the wheel. Returns whether the next frame changed the picture, and how many shapes it filled. The frame
 * is watched by itself, so that no other reason for painting can come between.
 */
const watchWheel = ({ board }, deltaX) =>
  board.evaluate(async (canvas, deltaX) => {
    const { prototype } = CanvasRenderingContext2D;
    const [before, { fill }] = [canvas.toDataURL(), prototype];
    let fills = 0;
    requestAnimationFrame(() => {
      prototype.fill = function (...values) {
        fills++;
        fill.apply(this, values);
      };
    });
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaX }));
    return new Promise((resolve) =>
      requestAnimationFrame(() => {
        prototype.fill = fill;
        resolve({ hasMoved: canvas.toDataURL() !== before, fills });
      }),
    );
  }, deltaX);

/** Opens a Mines board whose only mines fill every other cell of its bottom row, so that one click opens most of it. */
function openField(app, width, height) {
  const layout = [...Array(height - 1).fill(".".repeat(width)), "*.".repeat(width / 2)];
  return app.open(
    "field.json",
    JSON.stringify(toRecord(mines, { level: { width, height, mines: width / 2, layout } })),
  );
}

for (const { puzzle, name, game } of BOARDS.filter(({ name }) => /^(90x90|30x30|255x160|190x110)$/.test(name))) {
  test(`a pan of ${puzzle} ${name} copies what comes into view, and leaves the right picture`, async ({
    app,
    page,
  }) => {
    await app.open("game.json", JSON.stringify(toRecord(await loadPuzzle(puzzle), game)));
    await rest(page);
    const before = await pictureOf(app);
    // The first step outruns the tiles that were painted in advance, and the later ones turn back.
    await pan(app, [
      [-290, -250],
      [-113, -171],
      [-140, -120],
    ]);
    expect((await pictureOf(app)) === before).toBe(false);
    expect(await stalePixels(app)).toBe(0);

    await rest(page);
    expect(await watchWheel(app, -60)).toEqual({ hasMoved: true, fills: 0 });
    expect(await stalePixels(app)).toBe(0);
  });
}

test("a pan shows what a move has changed out of sight, and then clicks reach the cells that show", async ({
  app,
  page,
}) => {
  await openField(app, 200, 200);
  const { x, y } = await middleOf(app);
  // A cell is 16 pixels wide, and the middle of the canvas is at a corner of cell 100,100.
  const click = (button) => page.mouse.click(x + 8, y + 8, { button });
  await click("right");
  await rest(page);
  await pan(app, [[-80, 48]]);
  await click("right");
  await pan(app, [[32, 32]]);
  await rest(page);
  await click("left");
  await nextFrame(page);
  await pan(app, [
    [40, 30],
    [100, 90],
  ]);
  expect(await stalePixels(app)).toBe(0);
  expect((await app.record()).moves).toEqual(["flag 100,100", "flag 105,97", "open 103,95"]);
});

test("a zoom and a change of theme reach the tiles", async ({ app, page }) => {
  await openField(app, 200, 200);
  for (const change of [() => app.keys("+"), () => page.emulateMedia({ colorScheme: "dark" })]) {
    await rest(page);
    const before = await pictureOf(app);
    await change();
    await expect.poll(async () => (await pictureOf(app)) === before).toBe(false);
    await pan(app, [[70, -90]]);
    expect(await stalePixels(app)).toBe(0);
  }
});

test.describe("on a phone whose pixels are no whole number to a CSS pixel", () => {
  test.use({ viewport: { width: 411, height: 843 }, deviceScaleFactor: 2.625, hasTouch: true, isMobile: true });

  test("a finger pans a turned board, and leaves the right picture before and after it lifts", async ({
    app,
    page,
  }) => {
    await openField(app, 120, 40);
    await rest(page);
    const [before, { x, y }] = [await pictureOf(app), await middleOf(app)];
    const frames = [0, 17.3, 61.7, 140.1].map((step) => [{ x: x - step, y: y + 1.5 * step }]);
    await app.touch(frames, async () => expect(await stalePixels(app)).toBe(0));
    await app.touch(frames.toReversed().slice(0, 3));
    expect(await stalePixels(app)).toBe(0);
    expect((await pictureOf(app)) === before).toBe(false);
  });
});
