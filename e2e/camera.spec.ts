// Tests how a large board fits a phone: turning it, the scroll arrows, the remembered zoom, and what shows after a loss.
// The tests find cells by measuring the canvas, and not by asking the app's camera.
import { toRecord } from "../src/core/game/record.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { expect, test } from "./app.ts";

const arrowsOf = (page) => page.getByRole("button", { name: /^Scroll / });

/** Opens a Mines board that has mines on the named cells. */
function openMines(app, width, height, mined, moves = []) {
  const layout = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (mined.includes(`${x},${y}`) ? "*" : ".")).join(""),
  );
  const level = { width, height, mines: mined.length, layout };
  return app.open("board.json", JSON.stringify(toRecord(mines, { level, moves })));
}

/** Returns the box, in the page's pixels, around all of the board's pixels that pass a test of their colour. */
const paintedBox = ({ board }, colourTest = "alpha > 0") =>
  board.evaluate(async (canvas, colourTest) => {
    await new Promise(requestAnimationFrame);
    const passes = new Function("red", "green", "blue", "alpha", `return ${colourTest}`);
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < data.length; at += 4) {
      if (!passes(data[at], data[at + 1], data[at + 2], data[at + 3])) continue;
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    const box = canvas.getBoundingClientRect();
    return left > right ? null : { x: box.x + left, y: box.y + top, width: right - left, height: bottom - top };
  }, colourTest);

test.use({ reducedMotion: "reduce" });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("Intermediate and Expert show whole, upright and sideways", async ({ app, page }) => {
    for (const [width, height] of [
      [16, 16],
      [30, 16],
    ]) {
      await openMines(app, width, height, ["0,0"]);
      for (const screen of [
        { width: 844, height: 390 },
        { width: 390, height: 844 },
      ]) {
        await page.setViewportSize(screen);
        const aspect = screen.width > screen.height ? width / height : height / width;
        const shownAspect = () => paintedBox(app).then((box) => box.width / box.height);
        await expect.poll(shownAspect).toBeCloseTo(aspect, 1);
        await expect(arrowsOf(page)).toHaveCount(0);
      }
    }
  });

  test("Expert fills the screen, and its gauges cover no button", async ({ app, page }) => {
    await openMines(app, 30, 16, ["0,0"]);
    await expect.poll(async () => (await paintedBox(app)).width / 16).toBeGreaterThan(22.5);
    for (const name of ["Face: restart", "New game", "Settings", "Help"]) await app.button(name).tap({ trial: true });
    await page.getByRole("link", { name: "Gallery" }).tap({ trial: true });
    await expect(page.getByRole("img", { name: "1 mine left" })).toBeInViewport({ ratio: 1 });
  });

  test("on Expert, the way back to the last game covers no cell, and a panel does not turn the board", async ({
    app,
    page,
  }) => {
    await openMines(app, 30, 16, ["0,0", "2,0"], ["open 1,0"]);
    await app.button("New game").tap();
    await app.button("Back to the last game").waitFor();
    const [card, cells] = [await page.locator(".message").boundingBox(), await paintedBox(app)];
    expect(card.y).toBeGreaterThanOrEqual(cells.y + cells.height);
    await app.button("Settings").tap();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(arrowsOf(page)).toHaveCount(0);
    await page.setViewportSize({ width: 390, height: 844 });
    // A board that had turned back would scroll sideways.
    await expect(arrowsOf(page)).toHaveCount(2);
    for (const name of ["Scroll up", "Scroll down"]) await expect(app.button(name)).toBeVisible();
  });

  test("a hint that marks nothing leaves a zoomed board where it is", async ({ app, page }) => {
    const mined = ["14,8", ...Array.from({ length: 28 }, (_, x) => `${x + 1},3`)];
    await openMines(app, 30, 16, mined, ["open 15,8"]);
    await app.keys("+", "+", "+");
    await expect(arrowsOf(page)).toHaveCount(4);
    await app.button("Hint").tap();
    await expect(app.status).toContainText("you must guess");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(arrowsOf(page)).toHaveCount(4);
    // The safest guess is a corner, where the board can scroll in only two directions.
    for (const name of ["Why?", "Show me"]) await app.button(name).tap();
    await expect(arrowsOf(page)).toHaveCount(2);
  });

  test("on a turned board, numbers are upright, and taps and arrow keys follow the screen", async ({ app, page }) => {
    await openMines(app, 30, 16, ["1,15", "3,15", "29,0"]);
    const box = await paintedBox(app);
    // The board is turned clockwise, so its bottom left cell is at the top left of the screen.
    await app.touch([[{ x: box.x + 10, y: box.y + 10 }]]);
    await expect(app.figure("open")).toHaveText("1/477");
    const digitOne = await paintedBox(app, "alpha > 0 && red < 90 && blue > 180");
    expect(digitOne.height).toBeGreaterThan(digitOne.width);
    expect((await app.record()).moves).toEqual(["open 0,15"]);

    // The first arrow key shows the cursor on 0,0, which is at the top right.
    await app.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft", "f");
    expect((await app.record()).moves.at(-1)).toBe("flag 2,1");

    await app.button("Settings").tap();
    await page.getByLabel("Turn the board").uncheck();
    await app.button("Close").tap();
    await expect(app.button("Scroll left").or(app.button("Scroll right")).first()).toBeVisible();
  });

  test("a scroll arrow scrolls, and one tap too many opens no cell", async ({ app, page }) => {
    await openMines(app, 20, 90, ["0,0"]);
    const arrow = await app.button("Scroll down").boundingBox();
    // The arrow stays for a moment after its last use. With animations stopped, that moment lasts.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(arrow.x + 20, arrow.y + 10);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await expect(app.button("Scroll down")).toBeHidden();
    await expect(app.button("Scroll up")).toBeVisible();
    expect((await app.record()).moves ?? []).toEqual([]);
  });

  test("the zoom is kept for the next game and the next visit, but not for another size", async ({ app, page }) => {
    await openMines(app, 16, 16, ["0,0"]);
    await app.keys("+", "+");
    await expect(app.button("Scroll left")).toBeVisible();
    await app.keys("n", "Space");
    await expect(app.figure("moves")).toHaveText("1");
    await expect(arrowsOf(page).first()).toBeVisible();
    await app.keys("q");
    await page.getByText("Daily levels").waitFor();
    await page.reload();
    await openMines(app, 16, 16, ["1,1"]);
    await expect(app.button("Scroll left")).toBeVisible();
    await openMines(app, 9, 9, ["0,0"]);
    await expect(arrowsOf(page)).toHaveCount(0);
  });

  for (const [where, row] of [
    ["top", 0],
    ["bottom", 57],
  ]) {
    test(`after a loss at the ${where}, the exploded cell and the safe one are in sight`, async ({ app, page }) => {
      // The mines wall in two safe cells, which lie at opposite sides of a board that scrolls.
      const mined = [0, 29].flatMap((x) => [`${x},${row}`, `${x},${row + 2}`]);
      await openMines(app, 30, 60, mined, ["open 15,30", `open 29,${row}`]);
      await expect(page.getByText("the ticked cell was safe")).toBeVisible();
      for (const colour of [
        "red > 200 && green < 110 && blue < 110",
        "red < 30 && green > 120 && green < 135 && blue > 55 && blue < 67",
      ]) {
        await expect.poll(() => paintedBox(app, `alpha > 0 && ${colour}`)).not.toBeNull();
        const { x, y, width, height } = await paintedBox(app, `alpha > 0 && ${colour}`);
        const onTop = (corners) => corners.map((corner) => document.elementFromPoint(...corner).id);
        expect(
          await page.evaluate(onTop, [
            [x, y],
            [x + width, y + height],
          ]),
        ).toEqual(["board", "board"]);
      }
    });
  }
});
