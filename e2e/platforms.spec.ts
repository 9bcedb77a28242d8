// Tests what iOS, macOS and other keyboard layouts need, by making Chromium report what those systems report.
import { centre, expect, PHONE, test } from "./app.ts";

const HALL = "########\n#@  $ .#\n########\n";

const pretendToBeMac = (page) =>
  page.evaluate(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));

/** Sends a key as the system reports it. Playwright's own keyboard knows only the US layout. */
async function sendKey(page, key, code, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"])
    await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
}
const [ALT, CONTROL] = [1, 2];

test("letters and Ctrl+Z work on a Cyrillic keyboard", async ({ app, page }) => {
  await app.open("hall.sok", HALL);
  await app.walk("r");
  await expect(app.figure("moves")).toHaveText("1");
  await sendKey(page, "я", "KeyZ", CONTROL);
  await expect(app.figure("moves")).toHaveText("0");
  await sendKey(page, "ы", "KeyS");
  await expect(app.status).toContainText("with the solver");
});

test("on a Mac, Option types a bracket", async ({ app, page }) => {
  await pretendToBeMac(page);
  await app.visit("#/design/sokoban");
  const chosenTools = () =>
    page.locator("button[aria-pressed=true], :checked").evaluateAll((all) => all.map((one) => one.outerHTML));
  const first = await chosenTools();
  await sendKey(page, "]", "Digit6", ALT);
  await expect.poll(chosenTools).not.toEqual(first);
  await sendKey(page, "[", "Digit5", ALT);
  await expect.poll(chosenTools).toEqual(first);
});

test("on a Mac, Ctrl+click is a right click, and Cmd+click is not", async ({ app, page }) => {
  await pretendToBeMac(page);
  await app.open("hall.sok", HALL);
  for (const [key, x] of [
    ["Control", 3],
    ["Meta", 2],
  ]) {
    await page.keyboard.down(key);
    await app.click(centre(x, 1));
    await page.keyboard.up(key);
  }
  // A right click does not walk, so only the second click has moved the worker.
  expect([(await app.record()).moves].flat().join("")).toBe("r");
});

test("a move resumes an audio context that the system has stopped", async ({ app, page }) => {
  await page.evaluate(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const state = () => page.evaluate(() => window.audio?.state);
  await app.open("hall.sok", HALL);
  await app.button("Settings").click();
  await page.getByLabel("Sound", { exact: true }).check();
  await app.button("Close").click();
  await app.walk("r");
  await expect.poll(state).toBe("running");
  await page.evaluate(() => window.audio.suspend());
  await app.walk("r");
  await expect.poll(state).toBe("running");
});

test("the file input is in the document while its picker is open, and inputs do not pile up", async ({ app, page }) => {
  for (const _ of ["first", "second"]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open a file").click()]);
    expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  }
  await expect(page.locator("input[type=file]")).toHaveCount(1);
});

test.describe("on a phone with a notch", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("the gallery, a collection's inspector and a game stay inside the safe area", async ({ app, page }) => {
    const insets = { top: 30, right: 47, bottom: 21, left: 47 };
    await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    async function expectInside(selector) {
      const { x, y, width } = await page.locator(selector).first().boundingBox();
      expect(x).toBeGreaterThanOrEqual(insets.left);
      expect(y).toBeGreaterThanOrEqual(insets.top);
      expect(x + width).toBeLessThanOrEqual(844 - insets.right);
    }
    await expectInside(".site-header");
    await app.open("two.sok", `${HALL}\n#####\n#@$.#\n#####\n`);
    await expectInside(".top-bar");
    await page.goto("#/collections");
    await page.getByRole("link", { name: /two/ }).first().click();
    await page.locator(".tiles button").first().click();
    await expectInside(".inspector > :last-child");
    await expect(page.locator(".inspector")).toHaveCSS("padding-bottom", `${16 + insets.bottom}px`);
  });
});
