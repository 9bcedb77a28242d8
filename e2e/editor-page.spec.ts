// What the editors have in common.
import { centre, expect, PHONE, test } from "./app.ts";
import { command, exported, openEditor, stored, toggleTest, verdictIs } from "./editor-hands.ts";

const LEVEL = "######\n#@$ .#\n######\n";
const inPushes = (pushes) => new RegExp(`^Solvable in ${pushes} push`);

async function draftsAre(page, count, undoSteps) {
  const steps = async () => (await stored(page, "drafts")).map(({ drafts }) => drafts.earlier.length);
  await expect.poll(steps).toEqual(new Array(count).fill(undoSteps));
}

test("by keyboard alone, a game is edited, kept as its page closes, and accepted", async ({ app, page }) => {
  await app.open("level.xsb", LEVEL);
  await app.walk("r");
  await toggleTest(app);
  await verdictIs(app, inPushes(1));
  await app.keys("u");
  await verdictIs(app, inPushes(2));
  // The last tool moves things: the goal goes one square to the left.
  await app.keys("[", "ArrowDown");
  await app.walk("drrrr");
  await app.keys("Enter", "ArrowLeft", "Enter");
  await verdictIs(app, inPushes(1));

  // The page closes during the write of the first of these changes.
  const closeAfter = (keys) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    location.reload();
  };
  await app.arrive(() =>
    Promise.all([page.waitForEvent("load"), page.evaluate(closeAfter, ["ArrowRight", ".", "u", "#"])]),
  );
  await draftsAre(page, 1, 2);
  await app.keys("u", "u");
  await verdictIs(app, inPushes(2));
  await app.keys("Control+y", "Control+y");
  await app.arrive(() => app.keys("Control+Enter"));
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
  await app.arrive(() => app.button("Discard").click());
  expect(page.url()).toBe(game);
  await draftsAre(page, 0);
  await app.arrive(() => app.notice.getByRole("button", { name: "Undo" }).click());
  await verdictIs(app, "Add the worker, a crate and a goal.");

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Grow" }).click();
  await draftsAre(page, 1, 2);
  await app.keys("r");
  await expect(app.notice).toContainText("Both versions are kept");
  await draftsAre(page, 2, 2);
});

test("a file opens in the editor, goes into a collection and back over itself, and out as a link or a picture", async ({
  app,
  page,
}) => {
  await openEditor(app, "Flow");
  await app.arrive(() => app.drop("level.xsb", LEVEL));
  await verdictIs(app, inPushes(2));
  expect(await stored(page, "summaries")).toEqual([]);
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
  expect((await stored(page, "additions"))[0][0].level.rows[1]).toBe("#@$ .#");
  await app.button("Save over its level in My levels").click();
  await expect(app.notice).toContainText("replaced");
  const [{ place }] = await stored(page, "drafts");

  await app.visit(`#/design/sokoban?collection=${place.collection}&index=${place.index}`);
  await expect(page.getByText("Editor · <b>Corridor")).toBeVisible();
  expect((await stored(page, "arrangements")).map(({ order }) => order.length)).toEqual([1]);
  expect((await exported(app, "XSB levels")).name).toBe("b-Corridor.xsb");
  expect((await exported(app, "SVG")).text).toMatch(/^<svg/);
  expect((await exported(app, "PNG")).text).toMatch(/^.PNG/);
  await app.button("Save").click();
  expect(command("solve", await app.copied(() => app.button("Copy a link").click())).moves).toEqual(["D", "D"]);
});

test("a generated level opens in the editor, as one undo step", async ({ app }) => {
  await openEditor(app, "Flow");
  await app.button("Board").click();
  await app.button("Small").click();
  await verdictIs(app, "Exactly one solution.");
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
    expect((await exported(app, "Demine board")).text).toContain("*.*......\r\n.........\r\n..*......\r\n");
    await expect(app.figure("mines")).toHaveText("3");
  });
});
