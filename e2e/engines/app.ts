// The fixtures of the tests in Firefox and WebKit. `WebDriverApp` is a page object that works the app with real mouse and
// key events. Each test gets a server of its own, and so starts with empty storage.
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { cameraFor } from "../../src/board/camera-control.ts";
import { Game, loadPuzzles, openFile, unwrap } from "../../src/index.ts";
import { startHost } from "../static-host.ts";
import { type Browser, Programs, STARTERS } from "./browsers.ts";

const puzzles = await loadPuzzles();

export const [LEFT, RIGHT] = [0, 2];
export const down = (button = LEFT) => ({ type: "pointerDown", button });
export const up = (button = LEFT) => ({ type: "pointerUp", button });
export const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });

class WebDriverApp {
  readonly browser: Browser;

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /** Calls a function in the page. Its arguments and its result travel as JSON. */
  async evaluate(run, ...args) {
    const call = `Promise.resolve((${run})(...${JSON.stringify(args)})).then((value) => JSON.stringify([value]))`;
    return JSON.parse(await this.browser.evaluate(call))[0];
  }

  /** Returns a retrying assertion on the result of a function in the page. */
  expectResult = (run, ...args) => expect.poll(() => this.evaluate(run, ...args), { intervals: [50, 100, 250] });

  expectText = (selector) => this.expectResult((css) => document.querySelector(css)?.textContent ?? "", selector);
  expectStatus = () => this.expectText("[role=status]");

  /** Does something that loads the app, and waits for its heading. */
  async load(act) {
    await act();
    await this.expectText("h1").not.toBe("");
  }

  /** Waits until a board has been painted and has the focus. */
  waitForBoard = () => this.expectResult(() => document.activeElement?.matches("#board[width]")).toBe(true);

  /** Does something that leads to another game, and waits for its board. */
  async waitForNewBoard(act) {
    await this.evaluate(() => document.getElementById("board")?.removeAttribute("id"));
    await act();
    await this.waitForBoard();
  }

  /** Drops a file on the page, and remembers its first level for aiming at the board. */
  async open(name, content) {
    const drop = (name, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    await this.waitForNewBoard(() => this.evaluate(drop, name, content));
    const { puzzle, entries } = unwrap(openFile(puzzles, content));
    this.view = puzzle.view;
    this.seen = unwrap(Game.from(puzzle, entries[0].value)).seen;
  }

  boardBox = () => this.evaluate(() => document.getElementById("board").getBoundingClientRect());

  /** Converts points of a board that is fitted to the window into pixels of the window. */
  async pixels(...points) {
    const box = await this.boardBox();
    const board = this.view.size(this.seen, box);
    const camera = cameraFor({ viewport: box, board, scales: this.view.scales, isTouchScreen: false }, { scale: 0 });
    return points.map((point) => camera.toPixel(point)).map(({ x, y }) => ({ x: box.x + x, y: box.y + y }));
  }

  mouse = (...actions) =>
    this.browser.perform([{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }]);

  keyboard = (...actions) => this.browser.perform([{ type: "key", id: "keyboard", actions }]);

  pressKey = (value) => this.keyboard({ type: "keyDown", value }, { type: "keyUp", value });

  async click(point) {
    const [pixel] = await this.pixels(point);
    await this.mouse(moveTo(pixel), down(), up());
  }

  async drag(...points) {
    const [first, ...rest] = (await this.pixels(...points)).map(moveTo);
    // Flow would take a quicker drag for a click.
    await this.mouse(first, down(), ...rest, { type: "pause", duration: 150 }, up());
  }

  /** Clicks the element that matches a CSS selector. */
  async clickOn(selector) {
    await this.expectResult((css) => document.querySelector(css) !== null, selector).toBe(true);
    const box = await this.evaluate((css) => document.querySelector(css).getBoundingClientRect(), selector);
    await this.mouse(moveTo({ x: box.x + box.width / 2, y: box.y + box.height / 2 }), down(), up());
  }
}

export const test = base.extend({
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const programs = new Programs();
      try {
        await use(await STARTERS[project.name](programs));
      } finally {
        await programs.stop();
      }
    },
    { scope: "worker" },
  ],
  // The service worker fetches every file of the app, so only the test that needs it has one.
  hasServiceWorker: [false, { option: true }],
  host: async ({ hasServiceWorker }, use) => {
    const host = await startHost({ hasServiceWorker });
    await use(host);
    host.stop();
  },
  app: async ({ engine, host }, use, testInfo) => {
    const app = new WebDriverApp(engine);
    await app.load(() => engine.goTo(host.address));
    await use(app);
    await engine.release();
    if (process.env.SCREENSHOTS || testInfo.status !== "passed")
      writeFileSync(testInfo.outputPath("end.png"), await engine.screenshot(), "base64");
    // The app shows every uncaught error in a notice.
    await app.expectText(".notice:is(.error, .alarm)").toBe("");
  },
});
