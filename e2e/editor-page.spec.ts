// Tests what all the level editors share: keyboard use, drafts, opening and saving files, and touch.
import { centre, expect, PHONE, test } from "./app.ts";
import { expectVerdict, exportFile, openEditor, readArea, runCommand, toggleTest } from "./editor-helpers.ts";

const LEVEL = "######\n#@$ .#\n######\n";
const inPushes = (pushes) => new RegExp(`^Solvable in ${pushes} push`);

async function expectDrafts(page, count, undoSteps) {
  const steps = async () => (await readArea(page, "drafts")).map(({ drafts }) => drafts.earlier.length);
  await expect.poll(steps).toEqual(new Array(count).fill(undoSteps));
}

test("by keyboard alone, a game is edited, kept as its page closes, and accepted", async ({ app, page }) => {
  await app.open("level.xsb", LEVEL);
  await app.walk("r");
  await toggleTest(app);
  await expectVerdict(app, inPushes(1));
  await app.keys("u");
  await expectVerdict(app, inPushes(2));
  // The last tool moves things: the goal goes one square to the left.
  await app.keys("[", "ArrowDown");
  await app.walk("drrrr");
  await app.keys("Enter", "ArrowLeft", "Enter");
  await expectVerdict(app, inPushes(1));

  // The page closes during the write of the first of these changes.
  const closeAfter = (keys) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    location.reload();
  };
  await app.waitForNewBoard(() =>
    Promise.all([page.waitForEvent("load"), page.evaluate(closeAfter, ["ArrowRight", ".", "u", "#"])]),
  );
  await expectDrafts(page, 1, 2);
  await app.keys("u", "u");
  await expectVerdict(app, inPushes(2));
  await app.keys("Control+y", "Control+y");
  await app.waitForNewBoard(() => app.keys("Control+Enter"));
  expect((await app.record()).level.rows[1]).toBe("#@$.##");
});

test("reject leads back to the game, and can be undone; two tabs keep both their drafts", async ({
  app,
  page,
  context,
}) => {
  await app.open("level.xsb", LEVEL);
  const game = page.url();
  await toggleTest(app);
  await app.keys("c");
  await app.waitForNewBoard(() => app.button("Discard").click());
  expect(page.url()).toBe(game);
  await expectDrafts(page, 0);
  await app.waitForNewBoard(() => app.notice.getByRole("button", { name: "Undo" }).click());
  await expectVerdict(app, "Add the worker, a crate and a goal.");

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Grow" }).click();
  await expectDrafts(page, 1, 2);
  await app.keys("r");
  await expect(app.notice).toContainText("Both versions are kept");
  await expectDrafts(page, 2, 2);
});

test("a file opens in the editor, goes into a collection and back over itself, and out as a link or a picture", async ({
  app,
  page,
}) => {
  await openEditor(app, "Flow");
  await app.waitForNewBoard(() => app.drop("level.xsb", LEVEL));
  await expectVerdict(app, inPushes(2));
  expect(await readArea(page, "summaries")).toEqual([]);
  await toggleTest(app);
  await expect(page).toHaveTitle("Sokoban: test game");
  await toggleTest(app);
  await app.button("Save").click();
  await page.getByLabel("Title").fill("<b>Corridor");
  await app.button("Add the level to").click();
  await expect(app.notice).toContainText("level 1 of “My levels”");
  await app.button("Rotate clockwise").click();
  await app.button("Save over its level in My levels").click();
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect(app.notice).toContainText("as it was");
  expect((await readArea(page, "additions"))[0][0].level.rows[1]).toBe("#@$ .#");
  await app.button("Save over its level in My levels").click();
  await expect(app.notice).toContainText("replaced");
  const [{ place }] = await readArea(page, "drafts");

  await app.visit(`#/design/sokoban?collection=${place.collection}&index=${place.index}`);
  await expect(page.getByText("Editor · <b>Corridor")).toBeVisible();
  expect((await readArea(page, "arrangements")).map(({ order }) => order.length)).toEqual([1]);
  expect((await exportFile(app, "XSB levels")).name).toBe("b-Corridor.xsb");
  expect((await exportFile(app, "SVG")).text).toMatch(/^<svg/);
  expect((await exportFile(app, "PNG")).text).toMatch(/^.PNG/);
  await app.button("Save").click();
  expect(runCommand("solve", await app.readCopied(() => app.button("Copy a link").click())).moves).toEqual(["D", "D"]);
});

test("a generated level opens in the editor, as one undo step", async ({ app }) => {
  await openEditor(app, "Flow");
  await app.button("Board").click();
  await app.button("Small").click();
  await expectVerdict(app, "Exactly one solution.");
  await app.button("Undo").click();
  await expect(app.figure("pairs")).toHaveText("0");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a finger lays mines and rolls them, and a pinch changes nothing", async ({ app, page }) => {
    await openEditor(app, "Mines");
    const touch = async (...points) => app.touch((await app.pixels(points)).map((pixel) => [pixel]));
    await touch(centre(1, 1), centre(3, 1));
    await expect(app.figure("mines")).toHaveText("3");
    // Chromium may take a tap just after so quick a swipe for the end of a fling, so buttons are clicked.
    await app.button("Roll").click();
    await touch(centre(2, 1), centre(2, 3));
    await touch(centre(6, 1));
    await page.getByRole("button", { name: "row left" }).click();
    await app.button("Mine").click();
    const [left, right, wider] = await app.pixels([centre(3, 6), centre(5, 6), centre(7, 6)]);
    await app.touch([[left], [left, right], [left, wider]]);
    expect((await exportFile(app, "Demine board")).text).toContain("*.*......\r\n.........\r\n..*......\r\n");
    await expect(app.figure("mines")).toHaveText("3");
  });
});
