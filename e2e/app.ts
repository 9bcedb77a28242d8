// The fixtures that the browser tests share. `test` starts a server and fails on any uncaught error in the page. `App`
// is a page object that works the app with real pointer, touch and key events.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../scripts/serve.ts";
import { cameraFor } from "../src/board/camera-control.ts";
import { Game, loadPuzzles, openFile, unwrap } from "../src/index.ts";

export { expect };

const puzzles = await loadPuzzles();
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

export const centre = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export class App {
  constructor(page) {
    this.page = page;
    this.board = page.locator("#board");
    this.status = page.getByRole("status");
    this.notice = page.getByRole("alert");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  figure = (key) => this.page.locator(`[data-figure=${key}]`);

  /** Presses a button of the play page. On a small screen it first opens More, if the button is in there. */
  async press(name) {
    await this.button(name).or(this.button("More")).first().waitFor();
    if (!(await this.button(name).isVisible())) await this.button("More").click();
    await this.button(name).click();
  }

  /** Returns the field of a setting in the open form, and unfolds it if it is under a fold. */
  async setting(label) {
    const field = this.page.getByLabel(label);
    await field.waitFor({ state: "attached" });
    if (await field.isHidden()) await this.page.locator("details", { has: field }).locator("summary").click();
    return field;
  }

  /** Goes to a game and waits for its board. A puzzle's address skips the tutorial, unlike its card in the gallery. */
  async visit(route) {
    await this.waitForNewBoard(() => this.page.goto(route));
  }

  /** Does something that leads to another game, and waits for its board. */
  async waitForNewBoard(act) {
    await this.page.evaluate(() => document.getElementById("board")?.removeAttribute("id"));
    await act();
    await expect(this.board).toBeFocused();
    await expect(this.board).toHaveAttribute("width");
  }

  async drop(name, content) {
    await this.page.locator("h1").waitFor();
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]],
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** Picks a file through the button of that name. */
  async chooseFile(button, name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Drops a file, and remembers its first level for aiming at the board. */
  async open(name, content) {
    await this.waitForNewBoard(() => this.drop(name, content));
    const { puzzle, entries } = unwrap(openFile(puzzles, content));
    this.aimAt(puzzle, entries[0].value);
  }

  aimAt(puzzle, data) {
    this.view = puzzle.view;
    this.seen = unwrap(Game.from(puzzle, data)).seen;
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Runs an action, and returns the text that it puts on the clipboard. */
  async readCopied(act) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await act();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** Runs an action, and returns the name and text of the file that it downloads. */
  async readDownload(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  /** Downloads the open game's record through the File panel, and returns it parsed. */
  async record() {
    await this.press("File");
    const { text } = await this.readDownload(() => this.page.getByRole("button", { name: "Fivefold record" }).click());
    await this.button("Close").click();
    await this.button("Dismiss").click();
    return JSON.parse(text);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  walk = (letters) => this.keys(...[...letters.toLowerCase()].map((letter) => ARROWS[letter]));

  /** Converts points of the board to screen pixels. The board must be fitted to the window, or zoomed to `scale`. */
  async pixels(points, scale = 0) {
    const box = await this.board.boundingBox();
    const { scales, turnsToFit } = this.view;
    const isTouchScreen = turnsToFit && (await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches));
    const board = this.view.size(this.seen, box);
    const camera = cameraFor({ viewport: box, board, scales, isTouchScreen, mayTurn: Boolean(turnsToFit) }, { scale });
    return points.map((point) => camera.toPixel(point)).map(({ x, y }) => ({ x: box.x + x, y: box.y + y }));
  }

  async click(point, options) {
    const [{ x, y }] = await this.pixels([point]);
    await this.page.mouse.click(x, y, options);
  }

  async hover(...points) {
    for (const { x, y } of await this.pixels(points)) await this.page.mouse.move(x, y, { steps: 3 });
  }

  async drag(first, ...rest) {
    await this.hover(first);
    await this.page.mouse.down();
    await this.hover(...rest);
    // Flow would take a quicker drag for a click.
    await this.page.waitForTimeout(110);
    await this.page.mouse.up();
  }

  /** Keeps the fingers down for a little longer than a long press. It is the gesture's length, not a wait for the page. */
  restFinger = () => this.page.waitForTimeout(400);

  /** Sends real touch events. Each frame lists the fingers' pixels. `whileDown` runs before the fingers lift. */
  async touch(frames, whileDown) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, points) =>
      this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    const sent = frames.map((frame, index) => send(index === 0 ? "touchStart" : "touchMove", frame));
    // A tap's end is sent without waiting, so that a busy machine cannot stretch it into a long press.
    if (whileDown) await Promise.all(sent).then(whileDown);
    await Promise.all([...sent, send("touchEnd", [])]);
  }
}

/** Sends a double click whose second click comes after the first has had its effect. */
export async function slowDoubleClick(page, button, firstEffect) {
  await button.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await firstEffect();
  }
}

/** Returns a list that collects the page's uncaught errors. */
export async function watchForErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  // Errors without an exception, such as a loop of resizes, reach only the window.
  await page.addInitScript(() =>
    addEventListener("error", ({ error, message }) => error ?? setTimeout(() => reportError(new Error(message)))),
  );
  return errors;
}

/** Grants persistent storage, as a browser does for an installed app, so that a first win brings no warning. */
export const grantStorage = (context) =>
  context.addInitScript(() => navigator.storage && Object.assign(navigator.storage, { persist: async () => true }));

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { address, stop } = await serve();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  app: async ({ page }, use) => {
    const errors = await watchForErrors(page);
    await grantStorage(page.context());
    await page.goto("./");
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});
