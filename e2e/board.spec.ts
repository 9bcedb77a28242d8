// Tests `mountBoard` without the app. Two boards share a bare page, and one of them is inside a shadow root.
import { expect, test } from "@playwright/test";
import { bundleForBrowser } from "../scripts/bundle.ts";

const PAGE_OBJECTS = ["window", "document", "document.fonts"];

let script: string;
/** Playwright has listeners of its own on the page before any board is mounted. */
let pageListeners: string[];
let errors: Error[];

test.beforeAll(async () => {
  script = await bundleForBrowser("e2e/board-page.ts");
});

test.beforeEach(async ({ page }) => {
  errors = [];
  page.on("pageerror", (error) => errors.push(error));
  expect(await page.evaluate("delete globalThis.indexedDB, typeof indexedDB")).toBe("undefined");
  await page.addScriptTag({ content: script });
  pageListeners = await listenersOn(page, PAGE_OBJECTS);
  await page.evaluate(`bundled.addBoard("light", false), bundled.addBoard("dark", true)`);
  const widths = "Object.values(bundled.boards).map(({ board }) => board.canvas.width)";
  await expect.poll(() => page.evaluate(widths)).toEqual([400, 400]);
});

test.afterEach(() => expect(errors).toEqual([]));

const movesOf = (page, name) => page.evaluate(`bundled.boards.${name}.controller.session.game.moves.join("")`);

/** Returns a board's pixels, once no board is waiting for a frame. */
async function pictureOf(page, name) {
  await expect.poll(() => page.evaluate("bundled.outstanding()")).toEqual([]);
  return page.evaluate(`bundled.boards.${name}.board.canvas.toDataURL()`);
}

async function pointAt(page, name, x, y) {
  const box = await page.evaluate(`bundled.boards.${name}.board.canvas.getBoundingClientRect().toJSON()`);
  const pixel = await page.evaluate(
    `bundled.boards.${name}.board.cameraControl.camera.toPixel({ x: ${x + 0.5}, y: ${y + 0.5} })`,
  );
  await page.mouse.move(box.x + pixel.x, box.y + pixel.y);
}

async function clickCell(page, name, x, y) {
  await pointAt(page, name, x, y);
  await page.mouse.down();
  await page.mouse.up();
}

/** Returns the type of each listener that the browser's debugger finds on the objects that the expressions name. */
async function listenersOn(page, expressions) {
  const devtools = await page.context().newCDPSession(page);
  const types = [];
  for (const expression of expressions) {
    const { result } = await devtools.send("Runtime.evaluate", { expression });
    const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    types.push(...listeners.map(({ type }) => type));
  }
  return types;
}

/** Returns the types of the listeners on a board's canvas and on its media queries. */
async function listenersOf(page, name) {
  const own = `bundled.boards.${name}`;
  const queries = await page.evaluate(`${own}.queries.map((_, index) => "${own}.queries[" + index + "]")`);
  return listenersOn(page, [`${own}.board.canvas`, ...queries]);
}

test("two boards play apart, and destroying one leaves nothing of it and does not harm the other", async ({ page }) => {
  const [light, dark] = [await pictureOf(page, "light"), await pictureOf(page, "dark")];
  expect(light).not.toBe(dark);

  await clickCell(page, "light", 4, 1);
  expect([await movesOf(page, "light"), await movesOf(page, "dark")]).toEqual(["rrr", ""]);
  expect(await pictureOf(page, "light")).not.toBe(light);
  expect(await pictureOf(page, "dark")).toBe(dark);
  await clickCell(page, "dark", 1, 3);
  expect([await movesOf(page, "light"), await movesOf(page, "dark")]).toEqual(["rrr", "dd"]);
  const darkAfterMove = await pictureOf(page, "dark");
  expect(darkAfterMove).not.toBe(dark);

  // The board is destroyed at its busiest: a button is down on it, and a move is being animated.
  expect(await listenersOf(page, "light")).toEqual(expect.arrayContaining(["pointerdown", "wheel", "change"]));
  await pointAt(page, "light", 6, 2);
  await page.mouse.down();
  const left = await page.evaluate(() => {
    const { boards, outstanding, observed } = globalThis.bundled;
    const { board, controller } = boards.light;
    controller.dispatch({ moves: ["r"] });
    const before = outstanding();
    board.destroy();
    const after = outstanding();
    // A board that still listened to its controller would request a frame for this move.
    controller.dispatch({ moves: ["l"] });
    return { before, after, afterMove: outstanding(), isObserved: observed.has(board.canvas) };
  });
  await page.mouse.up();
  expect(left.before).toEqual(["requestAnimationFrame", expect.stringMatching(/^set(Timeout|Interval)$/)]);
  expect(left).toMatchObject({ after: [], afterMove: [], isObserved: false });
  expect(await listenersOf(page, "light")).toEqual([]);
  expect(await listenersOn(page, PAGE_OBJECTS)).toEqual(pageListeners);
  expect(await page.evaluate(`document.getElementById("light").childElementCount`)).toBe(0);
  expect(await movesOf(page, "light")).toBe("rrrrl");

  expect(await pictureOf(page, "dark")).toBe(darkAfterMove);
  await clickCell(page, "dark", 2, 3);
  expect(await movesOf(page, "dark")).toBe("ddr");
  expect(await pictureOf(page, "dark")).not.toBe(darkAfterMove);
});

test("a mounted board takes a new theme and a new source", async ({ page }) => {
  const [light, dark] = [await pictureOf(page, "light"), await pictureOf(page, "dark")];
  await page.evaluate("bundled.boards.light.board.update({ theme: bundled.THEMES.dark })");
  expect(await pictureOf(page, "light")).not.toBe(light);
  expect(await pictureOf(page, "dark")).toBe(dark);

  await page.evaluate(() => {
    const { boards, newController, playSource } = globalThis.bundled;
    boards.light.oldController = boards.light.controller;
    boards.light.controller = newController();
    boards.light.board.update({ source: playSource(boards.light.controller) });
  });
  await clickCell(page, "light", 3, 1);
  expect(await movesOf(page, "light")).toBe("rr");
  expect(await page.evaluate("bundled.boards.light.oldController.session.game.moves")).toEqual([]);
});
