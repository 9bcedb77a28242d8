// Tests the pages of collections: import, reordering, undo, export, removal, and very large files.
import { readFileSync } from "node:fs";
import { App, expect, test } from "./app.ts";

const BROKEN = "Broken\n\n#####\n# $.#\n#####\nWhere is he?\n";
const SET = `Collection: Three rooms\n\nFirst\n\n#####\n#@$.#\n#####\nA note.\n\nSolution\nR\n\n${BROKEN}\nLast\n\n######\n#@$ .#\n######\n`;

const tiles = (page) => page.getByRole("region", { name: "Levels" }).getByRole("button", { name: /^Level/ });
const tile = (page, name) => tiles(page).filter({ hasText: name });
const expectTiles = (page, labels) =>
  expect.poll(() => tiles(page).evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual(labels);

async function importFile(app, name, text) {
  await app.page.goto("#/collections");
  await app.chooseFile("Import a file", name, text);
  await expect(tiles(app.page).first()).toBeVisible();
}

test("a file is rearranged with undo, keeps its progress, and is saved back whole", async ({ app, page }) => {
  const asItCame = SET.replaceAll("\n", "\r\n");
  await importFile(app, "rooms.sok", asItCame);
  expect(await app.readDownload(() => app.button("Save as a file").click())).toEqual({
    name: "rooms.sok",
    text: asItCame,
  });
  await app.button("Dismiss").click();
  await app.waitForNewBoard(() => tile(page, "Last").dblclick());
  await app.walk("rr");
  await app.keys("l");
  await page.getByRole("link", { name: "Arrange this collection" }).click();

  await tile(page, "Last").dragTo(tile(page, "First"));
  await expectTiles(page, ["Level 1, Last, solved in 2 moves", "Level 2, First", "Level 3, Broken, unreadable"]);
  await tile(page, "First").click();
  await app.button("Duplicate").click();
  await expect(tile(page, "First (copy)")).toHaveAttribute("aria-pressed", "true");
  await tile(page, "First (copy)").focus();
  await app.keys("Shift+ArrowRight");
  await expect(tiles(page).last()).toBeFocused();
  await app.keys("ArrowLeft", "Delete");
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await tile(page, "First (copy)").click();
  await page.getByRole("region", { name: "The selected level" }).getByLabel("Author").fill("<b>Me</b>");
  const { text } = await app.readDownload(() => app.button("Save as a file").click());
  expect(text.split("\n\n").slice(0, 7)).toEqual([
    "Collection: Three rooms",
    "Last",
    "######\n#@$ .#\n######",
    expect.stringMatching(/^Best solution \(2 moves, 2 pushes\) by .+\nRR$/),
    "First",
    "#####\n#@$.#\n#####\nA note.",
    "Solution\nR",
  ]);
  expect(text).toContain(`${BROKEN}\nFirst (copy)\n\n#####\n#@$.#\n#####\nAuthor: <b>Me</b>\nA note.\n\nSolution\nR\n`);

  await app.keys("Control+z", "Control+z", "Control+z", "Control+y");
  const labels = [
    "Level 1, Last, solved in 2 moves",
    "Level 2, First",
    "Level 3, First (copy)",
    "Level 4, Broken, unreadable",
  ];
  await expect(app.status).toHaveText("Redone: duplicate level 2");
  await page.reload();
  await expectTiles(page, labels);
  await app.visit("#/sokoban");
  await expect(page.getByText("Level 1 · Three rooms · Last")).toBeVisible();
});

test("a level in play is added to a collection, exported as pictures and a link, and its collection removed and brought back", async ({
  app,
  page,
}) => {
  await app.open("one.xsb", "; Tiny <i>\n\n#####\n#@$.#\n#####\n");
  await app.button("File").click();
  await app.button("Add the level to").click();
  await app.button("Show").click();
  await tile(page, "Tiny").click();
  await page.getByText("Export this level").click();
  expect(await app.readDownload(() => app.button("SVG").click())).toEqual({
    name: "Tiny-i.svg",
    text: expect.stringMatching(/<svg.*<title>Tiny &lt;i&gt;/s),
  });
  const [picture] = await Promise.all([page.waitForEvent("download"), app.button("PNG").click()]);
  const png = readFileSync(await picture.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) > png.readUInt32BE(20)]).toEqual(["PNG", true]);
  const link = await app.readCopied(() => app.button("Copy a link").click());

  await page.getByRole("link", { name: "Collections" }).click();
  await app.button("Remove My levels").click();
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  await app.button("Undo").click();
  await expect(page.getByRole("link", { name: /My levels Sokoban · 1 level/ })).toBeVisible();
  await app.visit(link);
  await expect(page.getByText("Tiny <i>")).toBeVisible();
});

test("undo in one tab does not lose what another has done", async ({ app, page, context }) => {
  await importFile(app, "rooms.sok", SET);
  await tile(page, "First").press("Delete");
  await expect(tiles(page)).toHaveCount(2);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.chooseFile("Add from a file", "more.xsb", "; Added\n\n#.$@#\n");
  await expect(tiles(other.page)).toHaveCount(3);
  await app.button("Undo: delete level 1").click();
  await expect(app.notice).toContainText("changed in another tab");
  await expectTiles(page, ["Level 1, Broken, unreadable", "Level 2, Last", "Level 3, Added"]);
});

test("a collection of thousands draws one page of levels, and any level can be found and moved", async ({
  app,
  page,
}) => {
  const levels = Array.from({ length: 3000 }, (_, index) => `; Room ${index + 1}x\n\n#@$.#\n`);
  await importFile(app, "many.xsb", levels.join("\n"));
  await expect(page.locator("canvas")).toHaveCount(60);
  await page.getByLabel("Find a level").fill("room 2999x");
  await tile(page, "Room 2999x").click();
  await page.getByLabel("Find a level").clear();
  await page.getByLabel("Place in the collection").fill("61");
  await app.keys("Enter");
  await expect(tiles(page).first()).toHaveAccessibleName("Level 61, Room 2999x");
});
