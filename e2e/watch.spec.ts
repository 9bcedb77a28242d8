// Tests watching a replay, the Review panel and the progress charts.
import { toRecord } from "../src/core/game/record.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { centre, expect, PHONE, test } from "./app.ts";
import { COLOUR_RULES, expectNoAxeViolations } from "./axe.ts";

test.use({ reducedMotion: "reduce" });

/** The column that is clicked at each time. Column 5 is a guess after a long pause, and column 4 is certainly a mine. */
const CLICKS = { "0.000": 1, "0.200": 2, "9.000": 5, "9.400": 6, "9.600": 4 };
const REPLAY = [
  ...["RawVF_Version: Rev6", "Player: A visitor", "Board:", "*000*00*0", "Events:"],
  ...Object.entries(CLICKS).flatMap(([time, column]) =>
    ["lc", "lr"].map((name) => `${time} ${name} (${16 * column + 8} 8)`),
  ),
].join("\n");

/** Returns the numbers of rows that hold saves, records and results. */
const countRows = (page) =>
  page.evaluate(async () => {
    const wait = (request) =>
      new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
    const database = await wait(indexedDB.open("fivefold"));
    const count = (area) => wait(database.transaction(area).objectStore(area).count());
    return Promise.all(["summaries", "scores", "results"].map(count)).finally(() => database.close());
  });

test("a dropped replay is watched, with its marks and odds, and stores nothing until it is taken over", async ({
  app,
  page,
}) => {
  await app.waitForNewBoard(() => app.drop("visit.rawvf", REPLAY));
  await expect(page.locator(".heading")).toContainText("A visitor");
  await expect(page.locator(".marks > .pause")).toHaveAccessibleName("Long pause at 0.20 s: 8.80 s");
  await expect(page.locator(".marks > .mistake")).toHaveAccessibleName(/^Needless guess at 9.60 s/);
  await page.locator(".marks > .notable").last().click();
  await expect(app.status).toContainText("Guess at 9.00 s: 25% risk");
  await app.button("Odds").click();
  await expect(app.status).toContainText("Safe: 0, Certain mines: 2");
  await expectNoAxeViolations(page);

  await page.getByLabel("Speed").selectOption("8");
  await app.button("Play").click();
  await expect(app.status).toContainText("A mistake: the cell that exploded was certainly a mine");
  await expect(page.getByRole("timer")).toHaveText("9.60 s");
  await app.waitForNewBoard(() => page.reload());
  await app.keys("ArrowRight", "ArrowRight");
  await expect(page.getByRole("timer")).toHaveText("9.00 s");
  expect(await countRows(page)).toEqual([0, 0, 0]);

  await app.waitForNewBoard(() => app.keys("t"));
  const { level, moves, author } = await app.record();
  expect([moves, author]).toEqual([["open 1,0", "open 2,0"], undefined]);
  app.aimAt(mines, { level });
  for (const column of [5, 6, 8]) await app.click(centre(column, 0));
  await expect(page.getByText("No record, as the game was taken over from a replay")).toBeVisible();
  expect(await countRows(page)).toEqual([1, 0, 0]);
  await app.waitForNewBoard(() => page.goBack());
  await expect(page.getByRole("timer")).toHaveText("9.00 s");
});

test("an own win is reviewed, watched and charted, and its record plays in real time", async ({ app, page }) => {
  await app.visit("#/mines");
  await app.keys("Space", "Space");
  await expect(app.figure("moves")).toHaveText("1");
  const { level } = await app.record();
  app.aimAt(mines, { level });
  // Every safe cell is clicked in reading order, so a click on an open number can open nothing but safe cells.
  const safe = level.layout.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "*" ? [] : centre(x, y))));
  for (const { x, y } of await app.pixels(safe)) await page.mouse.click(x, y);
  await expect(page.locator(".score-result.record")).toBeVisible();
  const [time, ioe] = await Promise.all(["seconds", "ioe"].map((key) => app.figure(key).textContent()));
  await expect(app.figure("zini")).toBeVisible();
  const game = page.url();

  await app.waitForNewBoard(() => app.button("Watch").click());
  await expect(app.figure("seconds")).toHaveText(time);
  await app.waitForNewBoard(() => app.button("Close the replay").click());
  expect([page.url(), await countRows(page)]).toEqual([game, [1, 1, 1]]);

  await page.goto("#/records");
  await expect(page.getByLabel("Size and mode of the charts")).toHaveText("Beginner (1 game)");
  await expect(page.getByRole("img", { name: `Efficiency in 1 win, from ${ioe} to ${ioe}` })).toBeVisible();
  await page.getByText("The games as a table").click();
  await expectNoAxeViolations(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectNoAxeViolations(page, COLOUR_RULES);
  await app.waitForNewBoard(() => page.getByRole("button", { name: /^Replay 9x9/ }).click());
  await expect(app.figure("ioe")).toHaveText(ioe);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the Review panel has every figure, keeps a loss in view, and leads to the fatal move", async ({
    app,
    page,
  }) => {
    const layout = Array.from({ length: 40 }, (_, y) => (y === 37 || y === 39 ? "*" : ".").padEnd(40, "."));
    const game = {
      level: { width: 40, height: 40, mines: 2, layout },
      moves: ["open 9,8", "open 0,39"],
      elapsedMs: 2000,
    };
    await app.open("lost.json", JSON.stringify(toRecord(mines, game)));
    await app.button("Review").tap();
    for (const key of [
      "seconds",
      "estimatedSeconds",
      "threeBV",
      "threeBVPerSecond",
      "clicksByButton",
      "ioe",
      "openings",
      "islands",
      "zini",
    ])
      await expect(app.figure(key)).toBeInViewport({ ratio: 1 });
    // The loss is in the last row, so the board must be scrolled to its end.
    await expect(page.getByRole("button", { name: "Scroll up" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Scroll down" })).toBeHidden();
    const [board, panel] = await Promise.all([app.board.boundingBox(), page.locator(".panel").boundingBox()]);
    expect(board.y + board.height).toBeLessThanOrEqual(panel.y + 1);
    await expectNoAxeViolations(page);

    await app.waitForNewBoard(() => page.getByRole("button", { name: /^Needless guess/ }).tap());
    await expect(app.status).toContainText("Needless guess at 2.00 s: certainly a mine");
    for (const name of ["Play", "Odds", "Take over", "Review"])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  });
});
