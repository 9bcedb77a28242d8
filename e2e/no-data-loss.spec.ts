// Tests that a reset, a removal or an export loses no game, no win and no solution.
import { centre, expect, PHONE, slowDoubleClick, test } from "./app.ts";

const corridor = (length) => `${"#".repeat(length + 4)}\n#@$${" ".repeat(length - 1)}.#\n${"#".repeat(length + 4)}\n`;
const SET = [2, 3, 4].map((length) => `; Corridor ${length}\n\n${corridor(length)}`).join("\n");

const rows = (page) => page.locator(".saves li");
const times = (count, key) => new Array(count).fill(key);

async function winTwoLevels(app) {
  await app.open("set.xsb", SET);
  await app.walk("rr");
  await app.waitForNewBoard(() => app.keys("n"));
  await app.walk("rrr");
  await expect(app.status).toHaveText("Solved in 3 moves!");
}

test("Masterball: one undo too many after Randomize loses neither game", async ({ app, page }) => {
  await app.visit("#/masterball");
  await app.keys("]", "]", "r", ...times(9, "]"), ...times(10, "u"));
  await expect(app.button("Undo")).toBeDisabled();
  await page.reload();
  await expect(app.board).toBeFocused();
  await app.keys(...times(9, "e"));
  await expect(app.figure("moves")).toHaveText("9");
  await app.keys("q");
  await expect(rows(page)).toHaveText([/9 moves/, /2 moves/]);
});

test("Hexagons: Clear offers the way back, and the game stays listed after a file is read", async ({ app, page }) => {
  await app.visit("#/hexagons");
  await app.keys("o", "c", ...times(7, ["4", "6"]).flat(), "4");
  await expect(app.figure("moves")).toHaveText("15");
  await app.keys("c");
  await expect(page.getByText("Your last game is kept")).toBeVisible();
  await app.waitForNewBoard(() => app.button("Back to the last game").click());
  await expect(app.figure("moves")).toHaveText("15");
  await app.keys("c");
  await app.open("level.xsb", corridor(2));
  await app.keys("q");
  await expect(rows(page)).toHaveText([/level\.xsb/, /HexagonsFree15 moves/]);
});

test("a tick outlives the removal of all its games, and of its collection", async ({ app, page }) => {
  await app.open("set.xsb", SET);
  await app.walk("rr");
  await app.keys("r", "ArrowRight", "q");
  await page.getByText("1 more Sokoban game").click();
  for (const left of [2, 1]) {
    await expect(rows(page)).toHaveCount(left);
    await app.button("Remove").last().click();
  }
  await expect(rows(page)).toHaveCount(0);
  await page.goto("#/collections");
  await expect(page.getByText("1 solved")).toBeVisible();
  await app.button("Remove set").click();
  await app.open("set.xsb", SET);
  await expect(page.getByText("Level 2 · set")).toBeVisible();
  await app.keys("l");
  await expect(app.button("Level 1, Corridor 2, solved in 2 moves")).toBeVisible();
});

test("a double click removes one game, and not also the one that moves into its place", async ({ app, page }) => {
  await app.open("level.xsb", corridor(4));
  await app.keys("ArrowRight", "r", ...times(2, "ArrowRight"), "r", ...times(3, "ArrowRight"), "q");
  await expect(rows(page)).toHaveText([/3 moves/, /2 moves/, /1 move/]);
  // At the very end of the page, a shorter list would scroll the page instead of moving its rows.
  await page.setViewportSize({ width: 1100, height: 1400 });
  await slowDoubleClick(page, app.button("Remove").first(), () => expect(rows(page)).toHaveCount(2));
  await app.button("Undo").click();
  await expect(rows(page)).toHaveText([/3 moves/, /2 moves/, /1 move/]);
});

test("a double click removes one record, and not also the one that moves into its place", async ({ app, page }) => {
  await winTwoLevels(app);
  await expect(page.getByText("New records")).toBeVisible();
  await page.setViewportSize({ width: 1100, height: 1400 });
  await page.goto("#/records");
  const bins = page.getByRole("button", { name: /^Remove / });
  await expect(bins).toHaveCount(4);
  await slowDoubleClick(page, bins.first(), () => expect(bins).toHaveCount(3));
  await app.button("Undo").click();
  await expect(bins).toHaveCount(4);
});

for (const [device, options] of [
  ["mouse", {}],
  ["touch", PHONE],
]) {
  test.describe(`with ${device}`, () => {
    test.use(options);

    /** Clicks or taps a pixel. The events carry the given time, so the speed of the machine does not matter. */
    async function pressAt(devtools, { x, y }, timestamp) {
      if (device === "touch") {
        await Promise.all([
          devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp }),
          devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
        ]);
        return;
      }
      for (const type of ["mousePressed", "mouseReleased"]) {
        await devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
      }
    }

    test("a double click on a button or link opens no mine on the board that appears", async ({ app, page }) => {
      const mines = `..*******\n${"*********\n".repeat(8)}`;
      await app.open("dense.min", `Demineur_G1@nn1Luc1@n1(2003)\nWidth= 9\nHeight= 9\nBombs= 79\n${mines}`);
      await app.keys("Space", "Space");
      await expect(app.figure("moves")).toHaveText("1");
      const devtools = await page.context().newCDPSession(page);
      const [middle] = await app.pixels([centre(4, 5)]);
      const cover = page.getByRole("button", { name: "Paused: carry on" });
      for (const [key, control] of [
        ["b", cover],
        ["q", page.getByRole("link", { name: /^Mines Read/ })],
      ]) {
        await app.keys(key);
        const { x, y, width, height } = await control.boundingBox();
        const pixel = { x: x + width / 2, y: y + height / 2 };
        const seconds = Date.now() / 1000;
        await pressAt(devtools, pixel, seconds);
        await expect(control).toBeHidden();
        await expect(app.board).toHaveAttribute("width");
        await pressAt(devtools, pixel, seconds + 0.2);
        await expect(app.figure("moves")).toHaveText("1");
      }
      await pressAt(devtools, middle, Date.now() / 1000 + 1);
      await expect(app.status).toContainText("Lost");
      await expect(app.figure("moves")).toHaveText("2");
    });
  });
}

test("the player's best solutions show on the level's panel, and go into every export that holds them", async ({
  app,
  page,
}) => {
  await winTwoLevels(app);
  await app.button("File").click();
  await expect(page.getByRole("button", { name: /^Best solution \(3 moves, 3 pushes\) by ./ })).toBeVisible();
  await app.button("Add the level to").click();
  await page.getByLabel("The whole collection").check();
  const save = (name) => app.readDownload(() => page.getByRole("button", { name }).click());
  const { text } = await save("Sokoban levels with solutions");
  expect(text).toMatch(
    /Best solution \(2 moves, 2 pushes\) by [^\n]+\nRR\n.*Best solution \(3 moves, 3 pushes\) by [^\n]+\nRRR\n/s,
  );
  expect((await save("XSB levels")).text).toBe(SET);
  await expect(app.notice).toContainText("Saved set.xsb, without your solutions");

  await page.goto("#/collections");
  await page.getByRole("link", { name: /My levels/ }).click();
  await app.chooseFile("Add from a file", "set.xsb", SET);
  await expect(page.getByText("4 levels")).toBeVisible();
  const mine = await app.readDownload(() => app.button("Save as a file").click());
  expect(mine.text.match(/^R+$/gm)).toEqual(["RRR", "RR", "RRR"]);
  await page.getByRole("button", { name: /^Level 1/ }).click();
  await expect(page.getByText("1 solution: Best solution (3 moves, 3 pushes)")).toBeVisible();
});

test("the first win asks the browser to keep the storage, and a refusal brings one warning in the gallery", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.hasAsked = true;
      return false;
    };
  });
  await page.reload();
  await app.open("short.xsb", corridor(2));
  await app.walk("r");
  expect(await page.evaluate("window.hasAsked")).toBeUndefined();
  await app.walk("r");
  await page.waitForFunction(() => localStorage.getItem("fivefold:unprotected-wins"));
  await expect(app.notice).toBeEmpty();
  await app.keys("q");
  await expect(app.notice).toContainText("This browser may delete your progress");
  await app.button("Install or back up").click();
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  const { text } = await app.readDownload(() => app.button("Back up everything").click());
  expect(JSON.parse(text).areas.solutions).toHaveLength(1);

  await page.reload();
  await app.open("longer.xsb", corridor(3));
  await app.walk("rrr");
  await page.waitForFunction("window.hasAsked");
  await expect(page.getByText("New records")).toBeVisible();
  await app.keys("q");
  await page.getByText("Daily levels").waitFor();
  await expect(app.notice).toBeEmpty();
});

test("a player who never goes back to the gallery is warned about storage at the third win", async ({ app, page }) => {
  await page.evaluate(() => Object.assign(navigator.storage, { persist: async () => false }));
  for (const length of [2, 3, 4]) {
    await expect(app.notice).toBeEmpty();
    await app.open(`${length}.xsb`, corridor(length));
    await app.walk("r".repeat(length));
    await page.waitForFunction((wins) => localStorage.getItem("fivefold:unprotected-wins") === wins, `${length - 1}`);
  }
  await expect(app.notice).toContainText("This browser may delete your progress");
});

test("a tab whose database a newer release has taken over says so, and holds its moves for the next page", async ({
  app,
  page,
}) => {
  await app.open("long.xsb", corridor(9));
  await page.evaluate(() => new Promise((done) => indexedDB.open("fivefold", 99).addEventListener("success", done)));
  await app.walk("r");
  await expect(app.notice).toContainText("a newer Fivefold has been opened in another tab");
  await page.goto("icon.svg");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"moves":["R"]');
});
