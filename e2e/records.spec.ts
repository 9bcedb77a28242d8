// Tests records and backups, and what the app does when the browser's storage is full or is cleared.
import { readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { mines } from "../src/puzzles/mines/index.ts";
import { App, centre, expect, test } from "./app.ts";

const CORRIDOR = "; Corridor\n\n########\n# @$  .#\n########\n";
const ROW = "corners: 0\nsizeX: 4\nsizeY: 1\nmoves: 0\nstartingPosition:\n0 1 2 3\n";

const scoreResult = (page) => page.locator(".score-result");

test("a win sets a record under the login name, a better one under a chosen name, and it can be replayed", async ({
  app,
  page,
}) => {
  await app.open("corridor.xsb", CORRIDOR);
  await app.walk("lrr");
  await page.reload();
  await expect(app.figure("moves")).toHaveText("3");
  await app.walk("rr");
  await expect(scoreResult(page)).toHaveText("New records: 5 moves and 3 pushes.");
  await scoreResult(page).getByRole("link").click();
  await page.getByLabel("Your name").fill("<i>Me");
  await app.keys("Enter");
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Sokoban" }).click());
  await app.keys("r");
  await app.walk("rrr");
  await expect(scoreResult(page)).toContainText(`New records: 3 moves (was 5 moves by ${userInfo().username})`);

  await page.goto("#/records");
  await expect(page.getByRole("region", { name: "Sokoban" })).toContainText(/Won2.*Corridor3 moves<i>Me/);
  await app.waitForNewBoard(() => app.button("Replay Corridor, 3 pushes").click());
  await expect(app.status).toHaveText("Solved in 3 moves!");
  await expect(scoreResult(page)).toBeEmpty();
  await app.button("Back to the records").click();
  await expect(page.getByRole("region", { name: "Sokoban" })).toContainText("Won2");
  await page.goto("#/");
  await expect(page.locator(".saves li")).toHaveCount(2);
});

test("a hint is not forgotten by a reload, and the solver sets no record", async ({ app, page }) => {
  await app.open("corridor.xsb", CORRIDOR);
  await app.keys("h");
  await app.button("Do it").waitFor();
  await app.waitForNewBoard(() => page.reload());
  await app.walk("rrr");
  await expect(scoreResult(page)).toHaveText("No record, as a hint was given.");
  await app.keys("r", "s");
  await expect(scoreResult(page)).toHaveText("No record, as the solver played.");
});

test("Mines sets a record on a dealt board, but not after a look at the mines or the odds", async ({ app, page }) => {
  // With two safe cells, the first click never wins, and the second always can.
  await app.open("full.min", "Demineur_G1@nn1Luc1@n1(2003)\nWidth= 3\nHeight= 2\nBombs= 4\n.**\n**.\n");
  const peekInSettings = async () => {
    await app.button("Settings").click();
    for (const isOn of [true, false]) await (await app.setting("Second board with the mines")).setChecked(isOn);
    await app.button("Close").click();
  };
  const cases = [
    [async () => undefined, /^A new record: [\d.:]+/],
    [peekInSettings, "No record, as the mines were showing."],
    [() => app.keys("x", "x"), "No record, as the odds were showing."],
  ];
  for (const [peek, said] of cases) {
    // With the mouse off the board, Space opens the first cell.
    await page.mouse.move(0, 0);
    await app.keys("n", "Space");
    await peek();
    const { level } = await app.record();
    app.aimAt(mines, { level });
    const cell = level.layout.join("").lastIndexOf(".");
    await app.click(centre(cell % 3, Math.floor(cell / 3)));
    await expect(scoreResult(page)).toHaveText(said);
  }
});

test("an original's score file is imported, beaten and exported", async ({ app, page }) => {
  const sheet = (score) =>
    `${"-1 noaccess\n".repeat(30)}${score}\n${"-1 noaccess\n".repeat(69)}\n${"-1 noaccess\n".repeat(100)}\n`;
  await page.goto("#/records");
  await app.chooseFile("Import scores", "hexagons.scores", sheet("9 old"));
  await expect(app.notice).toContainText("hexagons.scores has 1 record; new or better: 1");
  await app.open("row.log", ROW);
  await app.walk("lll");
  await expect(scoreResult(page)).toHaveText("No record, as the position was not dealt here.");
  await app.keys("c");
  await app.walk("lll");
  await expect(scoreResult(page)).toContainText("3 moves (was 9 moves by old)");
  await page.goto("#/records");
  expect(await app.readDownload(() => app.button("hexagons.scores").click())).toEqual({
    name: "hexagons.scores",
    text: sheet(`3 ${userInfo().username}`),
  });
});

test("a backup takes everything to another browser, and leaves what is there", async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await app.open("two.xsb", `${CORRIDOR}\n${CORRIDOR}`);
  await app.walk("rrr");
  await expect(scoreResult(page)).toContainText("New records");
  await app.button("Settings").click();
  await page.getByLabel("Theme").selectOption("Dark");
  await page.goto("#/backup");
  const { name, text } = await app.readDownload(() => app.button("Back up everything").click());

  const other = new App(await browser.newPage());
  await other.page.goto(baseURL);
  await other.button("Settings").click();
  await other.page.getByLabel("Theme").selectOption("Light");
  await other.open("row.log", ROW);
  await other.page.goto(`${baseURL}#/backup`);
  await other.chooseFile("Restore a backup", name, text.slice(0, -99));
  await expect(other.notice).toContainText("it may be cut short");
  await other.chooseFile("Restore a backup", name, text);
  await expect(other.page.getByRole("table")).toContainText(
    "Games100Levels won100Solutions100Collections100Records200Results100",
  );
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "light");
  await other.button("Use the backup's").click();
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.page.goto(`${baseURL}#/`);
  await expect(other.page.getByText("row.log")).toBeVisible();
  await other.visit(`${baseURL}#/sokoban`);
  await expect(other.status).toHaveText("Solved in 3 moves!");
  await other.page.close();
});

test("with storage full the app says so, plays on and offers the download; with room again, nothing is lost", async ({
  page,
  context,
  baseURL,
}) => {
  const app = new App(page);
  const origin = new URL(baseURL).origin;
  const devtools = await context.newCDPSession(page);
  await page.goto("icon.svg");
  // The browser caches how much room is left, so the database is created in a way that does not make it check.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("fivefold", 1);
        opening.onupgradeneeded = () => {
          for (const name of ["summaries", "sessions", "collections", "files", "settings"])
            opening.result.createObjectStore(name);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("./");
  await app.open("corridor.xsb", CORRIDOR);
  await app.walk("r");
  await expect(app.notice).toContainText("The game could not be saved, as this browser's storage is full");
  await app.walk("rr");
  await expect(scoreResult(page)).toHaveText("No record, as it cannot be stored yet.");
  const { text } = await app.readDownload(() => app.button("Download a backup").click());
  expect(JSON.parse(text).areas.sessions).toMatchObject([[expect.any(String), { record: { moves: ["R", "R", "R"] } }]]);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await expect(app.status).toHaveText("Solved in 3 moves!");
  await page.goto("#/records");
  await expect(page.getByText("3 pushes")).toBeVisible();
});

for (const isUnderWay of [false, true]) {
  test(`when the site's data is cleared in mid-game, the game is saved again${isUnderWay ? ", though not at the first try" : ""}`, async ({
    app,
    page,
    context,
    baseURL,
  }) => {
    await app.open("corridor.xsb", CORRIDOR);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "indexeddb" });
    if (isUnderWay) {
      await page.evaluate(() => {
        indexedDB.open = () => {
          delete indexedDB.open;
          throw new DOMException("The data is still being cleared", "UnknownError");
        };
      });
    }
    await app.walk("r");
    await app.keys("q");
    await expect(page.getByRole("link", { name: /Continue · 1 move/ })).toBeVisible();
    await expect(app.notice).toBeEmpty();
  });
}

test("a write that is under way when the site's data is cleared is made again", async ({
  app,
  page,
  context,
  baseURL,
}) => {
  await app.open("corridor.xsb", CORRIDOR);
  // A transaction that never ends keeps the app's next write waiting.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("fivefold").onsuccess = ({ target }) => {
          const rows = target.result.transaction("summaries", "readwrite").objectStore("summaries");
          const readAgain = () => {
            rows.count().onsuccess = readAgain;
            resolve();
          };
          rows.count().onsuccess = readAgain;
        };
      }),
  );
  await app.walk("r");
  await expect(app.figure("pushes")).toContainText("1");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "indexeddb" });
  await app.keys("q");
  await expect(page.getByRole("link", { name: /Continue · 1 move/ })).toBeVisible();
  await expect(app.notice).toHaveText("");
});

test("the wins of the first release become records and ticks, though its tab is still open", async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await old.goto("icon.svg");
  await old.evaluate(
    async (areas) => {
      const opening = indexedDB.open("fivefold", 1);
      opening.onupgradeneeded = () => Object.keys(areas).map((area) => opening.result.createObjectStore(area));
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      // That release closes its database for a newer version.
      opening.result.onversionchange = () => opening.result.close();
      window.saveAll = () => {
        const transaction = opening.result.transaction(Object.keys(areas), "readwrite");
        for (const [area, rows] of Object.entries(areas)) {
          for (const [key, value] of rows)
            transaction.objectStore(area).put(area === "files" ? Uint8Array.from(value) : value, key);
        }
        return new Promise((resolve) => transaction.addEventListener("complete", () => resolve()));
      };
    },
    JSON.parse(readFileSync("fixtures/stored/database-1.json", "utf8")),
  );
  await old.evaluate(() => window.saveAll());
  await page.goto("./#/records");
  await expect(page.getByRole("region", { name: "Sokoban" })).toContainText(/Won1.*Level 1 · set1 move/);
  await page.getByRole("link", { name: "Collections" }).click();
  await expect(page.getByRole("link", { name: "set Sokoban · 2 levels · 1 solved · set.xsb" })).toBeVisible();
});
