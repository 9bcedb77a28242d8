// Tests what a finger needs on every board: that no part of a fast drag is lost, that the browser makes no gestures of its
// own out of a touch, and that the board shows what the fingertip hides.
import { toRecord } from "../src/core/game/record.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { centre, expect, PHONE, test } from "./app.ts";

test.use({ ...PHONE, reducedMotion: "reduce" });

/** Returns the colour of the canvas at a pixel of the page. */
const colourAt = (app, pixel) =>
  app.board.evaluate((canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    return canvas
      .getContext("2d")
      .getImageData(x - box.x, y - box.y, 1, 1)
      .data.join();
  }, pixel);

test("a drag that the browser reports in one frame keeps its corners", async ({ app }) => {
  await app.open("level.txt", "A..\nA..\nB.B\n");
  const [start, ...samples] = await app.pixels([centre(0, 0), centre(2, 0), centre(2, 1), centre(0, 1)]);
  await app.board.evaluate((canvas) =>
    canvas.addEventListener("pointerdown", ({ pointerId }) => Object.assign(window, { pointerId })),
  );
  // Which real events a browser joins depends on its load, so the test makes the joined event itself.
  const sendAsOneMove = (canvas, points) => {
    const eventAt = (type, { x, y }, more) =>
      new PointerEvent(type, { pointerId, pointerType: "touch", button: -1, clientX: x, clientY: y, ...more });
    const coalescedEvents = points.map((point) => eventAt("pointermove", point));
    canvas.dispatchEvent(eventAt("pointermove", points.at(-1), { coalescedEvents }));
    canvas.dispatchEvent(eventAt("pointerup", points.at(-1)));
  };
  await app.touch([[start]], async () => {
    await app.page.waitForFunction("window.pointerId !== undefined");
    await app.board.evaluate(sendAsOneMove, samples);
  });
  await expect(app.figure("filled")).toHaveText("8/9");
});

test("a tap on a button straight after a swipe is not lost", async ({ app }) => {
  await app.open("hall.xsb", "##########\n#@    $ .#\n##########\n");
  const [from] = await app.pixels([centre(1, 1)]);
  await app.touch([0, 40, 80, 120, 160].map((by) => [{ x: from.x + by, y: from.y }]));
  await expect(app.figure("moves")).toHaveText("1");
  await app.button("Undo").tap();
  await expect(app.figure("moves")).toHaveText("0");
});

test("a swipe in the empty room under the board counts, and so does a tap on a button after it", async ({ app }) => {
  await app.open("hall.xsb", "##########\n#@    $ .#\n##########\n");
  const row = await app.button("Undo").boundingBox();
  const box = await app.board.boundingBox();
  const y = row.y - 50;
  expect(y).toBeGreaterThan(box.y + box.height);
  await app.touch([100, 140, 180, 220, 260].map((x) => [{ x, y }]));
  await expect(app.figure("moves")).toHaveText("1");
  await app.button("Undo").tap();
  await expect(app.figure("moves")).toHaveText("0");
});

test("a tap on the board brings no click, which could land on the buttons of the result", async ({ app, page }) => {
  await app.open("hall.xsb", "##########\n#@    $ .#\n##########\n");
  await page.evaluate(() => {
    window.clicked = [];
    addEventListener("click", ({ target }) => clicked.push(target.closest("button")?.textContent ?? target.id));
  });
  await app.touch([await app.pixels([centre(3, 1)])]);
  await expect(app.figure("moves")).toHaveText("2");
  await app.button("More").tap();
  await expect.poll(() => page.evaluate("clicked")).toEqual(["More"]);
});

test("a long press in Mines shows a ring around the finger until it lifts", async ({ app }) => {
  const layout = Array.from({ length: 16 }, (_, y) => (y === 0 ? "*" : ".").padEnd(16, "."));
  await app.open("field.json", JSON.stringify(toRecord(mines, { level: { width: 16, height: 16, mines: 1, layout } })));
  const [finger] = await app.pixels([centre(8, 8)]);
  const besideFinger = () => colourAt(app, { x: finger.x + 44, y: finger.y });
  const before = await besideFinger();
  await app.touch([[finger]], () => expect.poll(besideFinger).not.toBe(before));
  await expect.poll(besideFinger).toBe(before);
  await expect(app.figure("moves")).toHaveText("1");
});

test("a hint's hollow pipe in Flow gives way to the part that the player has drawn", async ({ app }) => {
  await app.visit("#/learn/flow");
  const { x, y, width, height } = await app.board.boundingBox();
  const [dot, second, third] = [0.15, 0.38, 0.62].map((share) => ({ x: x + share * width, y: y + height / 2 - 41 }));
  const pipe = { ...dot, x: (dot.x + second.x) / 2 - 4, y: dot.y + 11 };
  const RED = "229,72,77,255";
  expect(await colourAt(app, pipe)).not.toBe(RED);
  await app.touch([[dot], [second], [third]]);
  await expect.poll(() => colourAt(app, pipe)).toBe(RED);
});

test("a stroke in Flow marks the dot that it has to reach, and one move for each pair is perfect", async ({ app }) => {
  await app.open("level.txt", "A..A\nB..B\n");
  const [start, besideTwin] = await app.pixels([centre(0, 0), { x: 2.95, y: 0.5 }]);
  const before = await colourAt(app, besideTwin);
  await app.touch([[start]], () => expect.poll(() => colourAt(app, besideTwin)).not.toBe(before));
  await expect.poll(() => colourAt(app, besideTwin)).toBe(before);

  const draw = async (y, from, to) =>
    app.touch((await app.pixels([centre(from, y), centre(to, y)])).map((pixel) => [pixel]));
  const detail = app.page.locator(".message .detail");
  // Lifting the finger in the middle of a path costs no move.
  await draw(0, 0, 1);
  await draw(0, 1, 3);
  await draw(1, 0, 3);
  await expect(app.status).toHaveText("Solved in 2 moves!");
  await expect(detail).toHaveText("Perfect: one move for each pair.");

  await app.button("Restart").tap();
  await draw(0, 0, 1);
  await draw(1, 0, 3);
  await draw(0, 1, 3);
  await expect(app.status).toHaveText("Solved in 3 moves!");
  await expect(detail).toBeEmpty();
});
