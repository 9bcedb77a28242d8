// Tests that games are saved and restored: across a reload, in two tabs, through a link, and from older databases.
import { readFileSync } from "node:fs";
import { App, expect, test } from "./app.ts";

const corridor = (length) => `${"#".repeat(length + 4)}\n#@$${" ".repeat(length - 1)}.#\n${"#".repeat(length + 4)}\n`;
const COLLECTION = `; A set\n; of three\n\n; First\n\n${corridor(2)}\n; Broken\n\n#####\n# $.#\n#####\n\n; Last\n\n${corridor(9)}`;

test("a dropped collection keeps its progress, its game and its redo tail through a reload", async ({ app, page }) => {
  await app.open("My_set.xsb", COLLECTION.replaceAll("\n", "\r\n"));
  await expect(app.notice).toContainText("My_set.xsb, line 12: the board has no worker");
  await app.walk("rr");
  await app.waitForNewBoard(() => page.getByRole("main").getByRole("button", { name: "Next level" }).click());
  await app.walk("rrr");
  await app.keys("u");
  await page.reload();

  await expect(page.getByText("Level 3 · My set · Last")).toBeVisible();
  await expect(app.figure("moves")).toHaveText("2");
  await app.keys("Control+y");
  await expect(app.figure("moves")).toHaveText("3");
  await app.keys("q");
  await app.waitForNewBoard(() => page.getByRole("link", { name: /Continue · 3 moves/ }).click());
  await app.button("Levels").click();
  await expect(page.getByText("1 of 3 solved")).toBeVisible();
  await expect(app.button("Level 2, Broken, damaged")).toBeVisible();
  await app.waitForNewBoard(() => app.button("Level 1, First, solved in 2 moves").click());
  await expect(app.status).toHaveText("Solved in 2 moves!");
});

test("moves made as the page closes are kept", async ({ app, page }) => {
  await app.open("long.xsb", corridor(40));
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => {
      for (let count = 0; count < 30; count++) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      location.reload();
    }),
  ]);
  await expect(app.figure("moves")).toHaveText("30");
});

test("two tabs on one game each keep their own", async ({ app, page, context }) => {
  await app.open("long.xsb", corridor(9));
  const other = new App(await context.newPage());
  await other.visit(page.url());
  await app.walk("r");
  await other.walk("rrr");
  await expect.poll(() => page.url() === other.page.url()).toBe(false);
  for (const tab of [app, other]) await tab.page.reload();
  await expect(app.figure("moves")).toHaveText("1");
  await expect(other.figure("moves")).toHaveText("3");
});

test("a bad file or link names its cause, and changes nothing that is open", async ({ app, page }) => {
  await app.open("long.xsb", corridor(9));
  await app.walk("r");
  const address = page.url();
  await app.drop("bad.log", "corners: 1\nsizeX: 900\n");
  await expect(app.notice).toContainText("bad.log, line 2: sizeX must be from 1 to 30, not 900");
  await app.visit("#game=AAAA");
  await expect(app.notice).toContainText("the link is damaged or cut short");
  await expect(app.figure("moves")).toHaveText("1");
  expect(page.url()).toBe(address);
});

test("a link takes the game to another browser, where the slider runs through it", async ({ app, browser }) => {
  await app.open("long.xsb", corridor(9));
  await app.walk("rrrr");
  await app.button("File").click();
  const link = await app.readCopied(() => app.button("Copy a link to this game").click());
  const friend = new App(await browser.newPage());
  await friend.visit(link);
  await expect(friend.figure("moves")).toHaveText("4");
  await friend.page.getByLabel("History").fill("1");
  await expect(friend.figure("moves")).toHaveText("1");
  await friend.visit(await app.readCopied(() => app.button("Copy a link to its start").click()));
  await expect(friend.figure("moves")).toHaveText("0");
  await expect(friend.button("Redo")).toBeDisabled();
  await friend.page.close();
});

test("the timer starts with the first move, stops for a pause, and is kept", async ({ app, page }) => {
  await page.clock.install();
  await app.open("long.xsb", corridor(9));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.walk("r");
  await page.clock.fastForward(65_500);
  await app.keys("b");
  await expect(app.board).toBeHidden();
  await page.clock.fastForward(30_000);
  await page.clock.resume();
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("1:05");
  await app.button("Paused: carry on").click();
  await expect(page.getByRole("timer")).not.toHaveText("1:05");
});

test("a removed game can be brought back", async ({ app, page }) => {
  await app.open("long.xsb", corridor(9));
  await app.keys("Escape");
  await app.button("Remove").click();
  await expect(page.getByText("long.xsb")).toBeHidden();
  await app.button("Undo").click();
  await expect(page.getByText("long.xsb")).toBeVisible();
});

test("without storage, the app says so and plays on", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.reload();
  await expect(app.notice).toContainText("allows no storage");
  await app.open("short.xsb", corridor(1));
  await app.walk("r");
  await expect(app.status).toHaveText("Solved in 1 move!");
});

async function putDatabase(page, name, version = 1) {
  await page.goto("icon.svg");
  await page.evaluate(
    async ([areas, version]) => {
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      await resultOf(indexedDB.deleteDatabase("fivefold"));
      const opening = indexedDB.open("fivefold", version);
      opening.onupgradeneeded = () => {
        for (const [area, rows] of Object.entries(areas)) {
          const store = opening.result.createObjectStore(area);
          for (const [key, value] of rows)
            store.put(area === "files" && typeof key === "string" ? Uint8Array.from(value) : value, key);
        }
      };
      (await resultOf(opening)).close();
    },
    [JSON.parse(readFileSync(`fixtures/stored/${name}`, "utf8")), version],
  );
}

test("the first version of the database opens whole", async ({ app, page }) => {
  await putDatabase(page, "database-1.json");
  await app.visit("./#/sokoban");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.figure("moves")).toHaveText("1");
  await app.keys("l");
  await expect(app.button("Level 1, First, solved in 1 move")).toBeVisible();
  await page.goto("#/");
  await app.waitForNewBoard(() => page.getByRole("link", { name: /Level 2 · set.*2 moves/ }).click());
  await expect(app.figure("moves")).toHaveText("2");
});

test("a database with every area opens whole, and holds the same as the stored backup", async ({ app, page }) => {
  await putDatabase(page, "database-2.json");
  await page.goto("./#/backup");
  const { text } = await app.readDownload(() => app.button("Back up everything").click());
  const { sessions, ...areas } = JSON.parse(readFileSync("fixtures/stored/backup-1.json", "utf8")).areas;
  expect(JSON.parse(text).areas).toMatchObject({
    ...areas,
    sessions: sessions.map(([id, { record }]) => [id, { record }]),
  });
});

test("the second version of the database opens whole", async ({ app, page }) => {
  await putDatabase(page, "database-version-2.json", 2);
  await page.goto("./#/backup");
  const { text } = await app.readDownload(() => app.button("Back up everything").click());
  expect(JSON.parse(text)).toEqual(JSON.parse(readFileSync("fixtures/stored/backup-2.json", "utf8")));
});

test("a game that is left and reopened at once goes on in the same save", async ({ app, page }) => {
  await app.open("level.xsb", "########\n#@ $  .#\n########\n");
  await app.walk("r");
  const address = page.url();
  // The editor's code never loads. If the closed play page were shown again, it would write to the same save as the new
  // one.
  await page.route("**/*.js", (route) => (/page|editor/.test(route.request().url()) ? undefined : route.continue()));
  await page.evaluate(async () => {
    for (const hash of ["#/design/sokoban", location.hash]) {
      location.hash = hash;
      await new Promise((arrived) => addEventListener("hashchange", arrived, { once: true }));
      await Promise.resolve();
    }
    window.wasShownStale = document.getElementById("board") !== null;
  });
  await expect(app.board).toBeFocused();
  await app.walk("r");
  await expect(app.figure("moves")).toHaveText("2");
  expect([await page.evaluate("wasShownStale"), page.url()]).toEqual([false, address]);
});
