// Tests that a designer's work survives two tabs, double clicks, and a reload at any moment.
import { App, expect, slowDoubleClick, test } from "./app.ts";
import { openEditor, readArea } from "./editor-helpers.ts";

const LEVEL = "######\n#@$ .#\n######\n";
const SET = `Collection: Rooms\n\nFirst\n\n${LEVEL}A note.\n\nSolution\nRR\n\nLast\n\n#####\n#@$.#\n#####\n`;

const tiles = (page) => page.getByRole("region", { name: "Levels" }).getByRole("button", { name: /^Level/ });
const inspector = (page) => page.getByRole("region", { name: "The selected level" });
const about = (page) => page.locator("details", { hasText: "Title, credits" });
const saveOver = (app) => app.button("Save over its level in Rooms");
const sizes = async (page) => (await readArea(page, "arrangements")).map(({ order }) => order.length);
const levels = async (page) => Object.values((await readArea(page, "additions"))[0] ?? {});

/** Imports the set, and selects its first level. */
async function openSet(app, text = SET) {
  await app.page.goto("#/collections");
  await app.chooseFile("Import a file", "rooms.sok", text);
  await tiles(app.page).first().click();
}

async function openTab(app, address) {
  const other = new App(await app.page.context().newPage());
  await other.page.goto(address);
  return other;
}

/** Opens the selected level's editor in a new tab, with its Save panel. */
async function editInTab(app) {
  const other = await openTab(app, await app.page.getByRole("link", { name: "Edit" }).getAttribute("href"));
  await other.button("Save").click();
  return other;
}

/** Presses a button twice, so that the second press comes while the first is being stored. */
const pressTwice = (button) => button.evaluate((one) => [one.click(), one.click()]);

/**
 * Blocks the transactions of all other tabs. `step` lets the waiting ones run, and blocks the next ones. `unblock` ends
 * it.
 */
async function blockDatabase(app) {
  const { page } = await openTab(app, "#/about");
  await page.evaluate(async () => {
    const succeeded = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
    const request = indexedDB.open("fivefold");
    await succeeded(request);
    const database = request.result;
    let latest: IDBObjectStore;
    // A transaction lasts for as long as it has a request under way.
    window.hold = () => {
      const store = database.transaction([...database.objectStoreNames], "readwrite").objectStore("settings");
      latest = store;
      const keepBusy = () => store === latest && succeeded(store.get("")).then(keepBusy);
      return succeeded(store.get("")).then(() => void keepBusy());
    };
    await hold();
  });
  return { step: () => page.evaluate(() => hold()), unblock: () => page.close() };
}

test.describe("Save over", () => {
  test("writes only what was changed in the editor, also after a reload, and loses no text", async ({ app, page }) => {
    await openSet(app);
    const editor = await editInTab(app);
    await editor.page.getByLabel("Author").fill("Me");
    await editor.button("Rotate clockwise").click();
    await inspector(page).getByLabel("Title").fill("Renamed");
    await inspector(page).getByLabel("Notes").fill("A better note.");
    await app.button("Close").click();
    await expect.poll(() => levels(page)).toMatchObject([{ notes: "A better note." }]);
    await editor.page.reload();
    await editor.button("Save").click();
    await saveOver(editor).click();
    await expect(editor.notice).toContainText("Level 1 of “Rooms” is replaced, without the old board's 1 solution");
    expect(await levels(page)).toMatchObject([{ title: "Renamed", author: "Me", notes: "A better note." }]);
    await expect(editor.page.getByLabel("Title")).toHaveValue("Renamed");

    await page.reload();
    await tiles(page).first().click();
    await inspector(page).getByLabel("Title").fill("From the page");
    await expect(tiles(page).first()).toContainText("From the page");
    await editor.page.getByLabel("Title").fill("From the editor");
    await saveOver(editor).click();
    await expect(editor.notice).toContainText("The title had been changed elsewhere too");
    const notes = "A better note.\nOther title: From the page";
    expect(await levels(page)).toMatchObject([{ title: "From the editor", notes }]);
    await expect(editor.page.getByLabel("Notes")).toHaveValue(notes);
    await editor.notice.getByRole("button", { name: "Undo" }).dblclick();
    await expect(editor.notice).toContainText("as it was");
    expect(await levels(page)).toMatchObject([{ title: "From the page", notes: "A better note." }]);
  });

  test("keeps a board that was not edited as its file has it, with its solutions, as Add does", async ({
    app,
    page,
  }) => {
    // The editor leaves out such a margin.
    await openSet(app, SET.replace(LEVEL, `--------\n${LEVEL.replaceAll(/^#/gm, "-#")}`));
    const editor = await editInTab(app);
    await editor.page.getByLabel("Title").fill("Renamed");
    await saveOver(editor).click();
    await expect(editor.notice).toHaveText("Level 1 of “Rooms” is replacedUndo");
    await editor.button("Add the level to").click();
    await expect(editor.notice).toContainText("level 3 of “Rooms”");
    expect((await levels(page)).map(({ solutions }) => solutions?.[0].moves)).toEqual([
      ["R", "R"],
      ["R", "R"],
    ]);
  });

  test("in a second tab says that it has added a level, or where it went without its collection", async ({
    app,
    page,
  }) => {
    await openSet(app);
    const [first, second] = [await editInTab(app), await editInTab(app)];
    await first.button("Rotate clockwise").click();
    await second.button("Mirror left and right").click();
    await saveOver(first).click();
    await expect(first.notice).toContainText("Level 1 of “Rooms” is replaced");
    await saveOver(second).click();
    await expect(second.notice).toContainText("so this one is added as level 3 of “Rooms”");
    expect((await levels(page)).map(({ level }) => level.rows[1])).toEqual(["#@#", "#. $@#"]);

    await page.goto("#/collections");
    await app.button("Remove Rooms").click();
    await expect(page.getByText("Nothing here yet")).toBeVisible();
    await saveOver(first).click();
    await expect(first.notice).toContainText(
      "Its collection has been removed, so it is added as level 1 of “My levels”",
    );
  });
});

test.describe("a double click acts once", () => {
  test("in an editor", async ({ app, page }) => {
    await openEditor(app, "Sokoban");
    await app.waitForNewBoard(() => app.drop("level.xsb", LEVEL));
    await app.button("Save").click();
    await pressTwice(app.button("Add the level to"));
    await expect(app.notice).toContainText("level 1 of “My levels”");
    const over = app.button("Save over its level in My levels");
    await app.button("Rotate clockwise").click();
    await pressTwice(over);
    await expect(app.notice).toContainText("Level 1 of “My levels” is replaced");
    await slowDoubleClick(page, app.button("Add the level to"), () => expect(app.notice).toContainText("level 2"));
    await app.waitForNewBoard(() => pressTwice(app.button("Play")));
    expect([await sizes(page), (await readArea(page, "summaries")).length]).toEqual([[2], 1]);
  });

  test("on the pages of collections", async ({ app, page }) => {
    await openSet(app);
    await slowDoubleClick(page, app.button("Duplicate"), () => expect(tiles(page)).toHaveCount(3));
    await pressTwice(app.button("Duplicate"));
    await expect(tiles(page)).toHaveCount(4);
    await slowDoubleClick(page, app.button("Delete"), () => expect(tiles(page)).toHaveCount(3));
    await page.getByRole("link", { name: "Collections" }).click();
    await app.button("New collection").dblclick();
    await pressTwice(app.button("Flow"));
    await expect(page.getByText("No levels yet")).toBeVisible();
    expect([await sizes(page), (await readArea(page, "collections")).length]).toEqual([[3], 2]);
  });
});

test("two tabs that add a level at once make one “My levels”", async ({ app, page }) => {
  await openSet(app);
  const other = await openTab(app, page.url());
  await tiles(other.page).last().click();
  await other.button("Add the level to").waitFor();
  const { step, unblock } = await blockDatabase(app);
  for (const tab of [app, other]) await tab.button("Add the level to").click();
  // The tabs' transactions take turns, so neither tab is finished before the other has begun.
  for (let turn = 0; turn < 3; turn++) {
    for (const tab of [app, other]) await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    await step();
  }
  await unblock();
  for (const tab of [app, other]) await expect(tab.notice).toContainText("of “My levels”");
  expect(await sizes(page)).toEqual([2]);
});

test.describe("text that is typed on a collection's page", () => {
  test("survives a reload in mid-sentence, and is one undo step for each field", async ({ app, page }) => {
    await openSet(app);
    await inspector(page).getByLabel("Author").pressSequentially("A maker");
    await inspector(page).getByLabel("Notes").fill("");
    await page.keyboard.type("Push right");
    await app.button("Undo: change the notes of level 1").click();
    await expect(inspector(page).getByLabel("Notes")).toHaveValue("A note.");
    await app.button("Redo: change the notes of level 1").click();
    await expect(inspector(page).getByLabel("Notes")).toHaveValue("Push right");
    await inspector(page).getByLabel("Notes").press("End");
    await page.keyboard.type(", and then");
    await page.reload();
    await tiles(page).first().click();
    await expect(inspector(page).getByLabel("Author")).toHaveValue("A maker");
    await expect(inspector(page).getByLabel("Notes")).toHaveValue("Push right, and then");

    await about(page).click();
    await about(page).getByLabel("Title").press("End");
    await app.keys(...new Array(5).fill("Backspace"), "Tab");
    await expect(about(page).getByLabel("Title")).toHaveValue("Rooms");
  });

  test("survives a tab that closes before the database has taken any of it", async ({ app, page }) => {
    await openSet(app);
    const closing = await openTab(app, page.url());
    await tiles(closing.page).first().click();
    await about(closing.page).click();
    const { unblock } = await blockDatabase(app);
    await inspector(closing.page).getByLabel("Title").fill("Renamed");
    await about(closing.page).getByLabel("Notes").pressSequentially("For beginners");
    await Promise.all([closing.page.waitForEvent("close"), closing.page.close({ runBeforeUnload: true })]);
    await unblock();
    const held = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unsaved")));
    await expect.poll(held).toHaveLength(2);
    await page.reload();
    await expect(tiles(page).first()).toContainText("Renamed");
    await expect(about(page).getByLabel("Notes")).toHaveValue("For beginners");
    expect(await held()).toEqual([]);
  });
});

for (const name of ["Hexagons", "Masterball"]) {
  test(`a walk-through of ${name} keeps its place and its line of moves`, async ({ app, page }) => {
    /** Makes that many moves, and returns the text of the hint before each. */
    const follow = async (count) => {
      const hints = [];
      while (hints.length < count) {
        await app.button("Do it").waitFor();
        hints.push(await page.locator(".message .words").innerText());
        await app.button("Do it").click();
      }
      return hints;
    };
    await openEditor(app, name);
    await app.keys("r");
    await app.waitForNewBoard(() => app.keys("s"));
    const hints = await follow(6);
    await app.keys("Control+z", "Control+z", "Control+z", "Control+z");
    await app.waitForNewBoard(() => page.reload());
    await expect(app.figure("moves")).toHaveText("2");
    expect(await follow(1)).toEqual(hints.slice(2, 3));

    // The place in the walk-through survives an accidental Restart and a visit to the editor.
    await app.button("Restart").click();
    await expect(app.figure("moves")).toHaveText("0");
    await app.waitForNewBoard(() => app.keys("y"));
    await app.waitForNewBoard(() => page.reload());
    await expect(page).toHaveTitle(`${name} editor · Fivefold`);
    await app.waitForNewBoard(() => app.keys("s"));
    await expect(app.figure("moves")).toHaveText("3");
    await app.button("Go to its start").click();
    expect(await follow(6)).toEqual(hints);
    const [{ walkThrough }] = await readArea(page, "drafts");
    expect(walkThrough.line.after).toEqual([]);
  });
}

test("Discard keeps a draft that another tab has changed since", async ({ app, page }) => {
  await openEditor(app, "Sokoban");
  await app.waitForNewBoard(() => app.drop("level.xsb", LEVEL));
  const other = await openTab(app, page.url());
  await other.button("Rotate clockwise").click();
  await expect.poll(async () => (await readArea(page, "drafts"))[0].drafts.draft.rows[1]).toBe("#@#");
  await app.button("Discard").click();
  await expect(app.notice).toContainText("changed in another tab, so it is kept");
  expect(await readArea(page, "drafts")).toHaveLength(1);
});

test("the warning about storage waits for the notice that tells where a level went", async ({ app, page }) => {
  await openSet(app);
  await page.evaluate(() => Object.assign(navigator.storage, { persist: async () => false }));
  await app.button("Add the level to").click();
  await expect(app.notice).toContainText("level 1 of “My levels”");
  await expect(app.notice).toContainText("This browser may delete your progress");
});
