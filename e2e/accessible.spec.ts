// Tests that every page and panel fits its screen and passes axe's accessibility checks, in every theme.
import { PUZZLES } from "../src/index.ts";
import { fixture } from "../test/helpers.ts";
import { expect, PHONE, test } from "./app.ts";
import { COLOUR_RULES, expectNoAxeViolations } from "./axe.ts";

const LEVEL = "######\n#@$ .#\n######\n";

async function checkDataPages({ app, page, check }) {
  await app.drop("backup.json", fixture("stored/backup-1.json"));
  await check("Restored from");
  await page.goto("#/records");
  await check("1 push");
  await page.goto("#/collections");
  await check("Corridors");
  await page.getByText("Corridors").click();
  await page.getByText("Title, credits").click();
  await page.getByRole("button", { name: /^Level \d, Third/ }).click();
  await check("Export this level");
  await page.goto("#/about");
  await check("MIT");
  await page.goto("#/");
  await check("Daily levels");
}

async function checkPanels({ app, page, check }, names) {
  for (const name of names) {
    await app.press(name);
    // On a phone a panel must either cover the board or leave it enough room. A thin strip of board is a fault.
    const [board, sheet] = await Promise.all([app.board, page.locator(".panel")].map((one) => one.boundingBox()));
    const isBeside = sheet.x >= board.x + board.width;
    expect(isBeside || sheet.y <= board.y || Math.min(board.height, sheet.y - board.y) >= 150).toBe(true);
    await check();
    if (name !== names.at(-1)) await app.button("Close").click();
  }
}

async function checkGames(tour) {
  const { app, page, check } = tour;
  for (const { id } of PUZZLES) {
    await app.visit(`#/${id}`);
    await check();
  }
  await checkPanels(tour, ["Levels", "File", "Help", "Settings"]);
  await (await app.setting("Accept moves from programs")).check();
  await app.open("level.xsb", LEVEL);
  await app.keys("h");
  await page.getByText("Waiting for a program").waitFor();
  await check("Do it");
  await app.walk("rr");
  await check("No record, as");
}

async function checkEditors(tour) {
  const { app, check } = tour;
  for (const { id } of PUZZLES) {
    await app.visit(`#/design/${id}`);
    await app.keys("r");
    await check();
  }
  await app.waitForNewBoard(() => app.drop("level.xsb", LEVEL));
  await checkPanels(tour, ["Board", "Save", "Help"]);
}

async function checkTutorials({ app, page, check }) {
  for (const { id } of PUZZLES.filter(({ id }) => id !== "hexagons")) {
    await app.visit(`#/learn/${id}`);
    await check("Show me");
  }
  await app.visit("#/learn/hexagons");
  await app.keys("3");
  await check("Try again");
  // Each press of H makes a move, and Enter goes on from a step that is done.
  await app.keys("Enter");
  while (!(await app.button("Next").isVisible())) await app.keys("h");
  await check();
  while (!(await page.locator(".completion").isVisible()))
    await app.keys((await app.button("Next").isVisible()) ? "Enter" : "h");
  await check();
}

function testAllPagesIn(theme, rules) {
  test(`every page fits and passes axe in ${theme}`, async ({ app, page }) => {
    async function check(text) {
      if (text) await page.getByText(text).first().waitFor();
      await expectNoAxeViolations(page, rules);
      const overflowing = (width) =>
        [...document.querySelectorAll("button, a")]
          .filter((control) => control.getBoundingClientRect().right > width)
          .concat(document.documentElement.scrollWidth > width ? document.body : [])
          .map(({ outerHTML }) => outerHTML.slice(0, 200));
      expect.soft(await page.evaluate(overflowing, page.viewportSize().width), page.url()).toEqual([]);
    }
    await app.button("Settings").click();
    await page.getByLabel("Theme").selectOption(theme);
    await check("Daily levels");
    for (const part of [checkDataPages, checkTutorials, checkEditors, checkGames]) await part({ app, page, check });
  });
}

// Animations would repaint the page all the time that axe runs, and slow it down.
test.use({ contextOptions: { reducedMotion: "reduce" } });

testAllPagesIn("Dark");

test.describe("on a phone", () => {
  test.use(PHONE);
  testAllPagesIn("Light");
  for (const theme of ["Dark", "Monochrome"]) testAllPagesIn(theme, COLOUR_RULES);
});
