// Tests installing the app, playing without a network, and a new release that arrives while games are open.
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { findChromium } from "../scripts/programs.js";
import { loadPuzzles, PUZZLES } from "../src/index.ts";
import { App, test as base, expect, grantStorage } from "./app.ts";
import { startHost } from "./static-host.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});

test.use({ serviceWorkers: "allow" });

const BOARD = "#######\n#@ $ .#\n#######\n";

async function visitOnce(page, address) {
  await page.goto(address);
  // The service worker fetches about 250 files, one after another.
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
    timeout: 120_000,
  });
  return new App(page);
}

/** Generates a level, solves it, and opens the editor. */
async function makeSolveAndEdit(app, { id, packs, menu }) {
  const { page } = app;
  const at = (route) => new URL(route, page.url()).href;
  await app.visit(at(`#/${id}`));
  await app.button("Settings").click();
  // A dealt puzzle needs its generator only for a grade.
  if (packs) await app.button(Object.keys(menu.presets)[0]).click();
  else await page.getByLabel("Grade").selectOption("easy");
  await expect(app.status).toHaveText(/^Grade: /);
  await app.button("Close").click();
  await app.button("Solve").click();
  // A short solution may end before it can be skipped.
  await expect(async () => {
    await app.button("Skip to the end").evaluateAll(([button]) => button?.click());
    expect(await app.status.textContent()).toContain("with the solver");
  }).toPass();
  await app.visit(at(`#/design/${id}`));
  await expect(app.notice).toBeEmpty();
}

test("after one visit it can be installed, and works fully without its server", async ({ playwright, host }) => {
  // The headless shell reports every page as installable, and the full browser reports none in a private context. So
  // this test runs the full browser with a profile.
  const whole = { executablePath: findChromium(), channel: "chromium", reducedMotion: "reduce" };
  const profile = await playwright.chromium.launchPersistentContext("", whole);
  try {
    const page = await profile.newPage();
    const devtools = await profile.newCDPSession(page);
    const objections = async () => (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors;
    expect(await objections()).not.toEqual([]);
    const app = await visitOnce(page, host.address);
    expect(await objections()).toEqual([]);
    const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ scope: host.address, startUrl: host.address });
    const { icons, theme_color } = JSON.parse(data);
    expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", theme_color);

    host.stop();
    await page.goto(`${host.address}?from=elsewhere`);
    await expect(page.locator(".card canvas[width]")).toHaveCount(PUZZLES.length);
    // The element is for other pages, so the app does not need it offline.
    const files = readdirSync("dist/web", { recursive: true })
      .map((name) => [name, statSync(join("dist/web", name))])
      .filter(([name, found]) => found.isFile() && name !== "sw.js" && !name.startsWith("element"));
    const sizeOffline = async (names) =>
      Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size));
    expect(
      await page.evaluate(
        sizeOffline,
        files.map(([name]) => name),
      ),
    ).toEqual(files.map(([, { size }]) => size));

    const loaded = [];
    page.on("requestfinished", (request) => loaded.push(request.url()));
    for (const puzzle of await loadPuzzles()) await test.step(puzzle.id, () => makeSolveAndEdit(app, puzzle));
    expect(loaded.join("\n")).toMatch(/(plain|orient)-8x4/);
  } finally {
    await profile.close();
  }
});

test("a new release interrupts no game, with a service worker or without, and takes over when asked", async ({
  browser,
  context,
  page,
  host,
}) => {
  const next = mkdtempSync(join(tmpdir(), "fivefold-"));
  const unkept = await browser.newContext({ serviceWorkers: "block" });
  try {
    await Promise.all([context, unkept].map(grantStorage));
    // The mark changes every script, and so its name.
    const marked = { output: { banner: "globalThis.isNextRelease = true;" } };
    await build({ build: { outDir: next, rolldownOptions: marked }, worker: { rolldownOptions: marked } });
    const isNext = (tab) => tab.evaluate(() => globalThis.isNextRelease === true);

    const [kept, bare, late] = [
      await visitOnce(page, host.address),
      new App(await unkept.newPage()),
      await unkept.newPage(),
    ];
    await Promise.all([bare.page.goto(host.address), late.goto(host.address)]);
    for (const app of [kept, bare]) {
      await app.open("level.xsb", BOARD);
      await app.walk("r");
    }
    host.publish(next);

    const gallery = new App(await context.newPage());
    await gallery.page.goto(host.address);
    await gallery.button("Update").click();
    await expect(gallery.notice).toContainText("open in another tab");
    // Neither the hints' worker nor the editor has been loaded yet.
    await kept.keys("h");
    await kept.button("Do it").click();
    await expect(kept.figure("moves")).not.toHaveText("1");
    const moves = await kept.figure("moves").textContent();
    await kept.waitForNewBoard(() => kept.keys("y"));
    await expect(kept.notice).toBeEmpty();
    expect([await isNext(page), await isNext(gallery.page)]).toEqual([false, false]);

    await page.goto("about:blank");
    await Promise.all([gallery.page.waitForEvent("load"), gallery.button("Update").click()]);
    await expect(gallery.page.locator(".saves")).toContainText(`${moves} moves`);
    expect(await isNext(gallery.page)).toBe(true);
    await expect(gallery.button("Update")).toBeHidden();

    await bare.keys("h");
    await expect(bare.notice).toContainText("a new release has replaced this one");
    await bare.walk("r");
    await bare.waitForNewBoard(() => bare.button("Reload").click());
    await expect(bare.figure("moves")).toHaveText("2");
    expect(await isNext(bare.page)).toBe(true);

    const visitor = new App(late);
    await late.getByRole("link", { name: "Flow editor" }).click();
    await visitor.waitForNewBoard(() => visitor.button("Reload").click());
    await expect(late).toHaveURL(/#\/design\/flow/);
  } finally {
    await unkept.close();
    rmSync(next, { recursive: true });
  }
});
