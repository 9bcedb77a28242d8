// Tests the tools for Sokoban collectors in the app: reverse play, snapshots, merging and optimising a collection.
import { centre, expect, test } from "./app.ts";

const ROOM = "#######\n#@    #\n#     #\n# $   #\n#    .#\n#######\n";
const CORRIDOR = "########\n#@ $  .#\n########\n";

const switchGame = (app) => app.waitForNewBoard(() => app.keys("v"));

test("a crate is pulled towards the forward game, which a push then completes", async ({ app }) => {
  await app.open("level.xsb", ROOM);
  await app.walk("ddr");
  await app.waitForNewBoard(() => app.button("Reverse").click());
  await app.drag(centre(5, 4), centre(4, 4));
  await expect(app.figure("pulls")).toHaveText("1");
  await switchGame(app);
  await expect(app.figure("pushes")).toHaveText("1");
  await app.walk("rur");
  await expect(app.figure("pushes")).toHaveText("2");
  await app.walk("d");
  await expect(app.status).toHaveText("Solved in 10 moves!");
  await expect(app.figure("record")).toHaveText("10");
});

test("a file's reverse game opens as a game, and a pull to the start solves the level", async ({ app }) => {
  await app.drop("back.sok", `${CORRIDOR}\nBack\n[4r]LL\n`);
  await expect(app.figure("pulls")).toHaveText("2");
  await app.walk("l");
  await expect(app.status).toHaveText("Solved in 4 moves!");
  expect(await app.record()).toMatchObject({ moves: [..."rRRR"], help: ["loaded"] });
});

test("a snapshot outlasts a restart and a reload, and goes into the collection's file", async ({ app, page }) => {
  await app.open("set.sok", `${ROOM}\n${CORRIDOR}`);
  await app.walk("ddr");
  await app.keys("k");
  await page.getByLabel("Name of the snapshot").fill("One push");
  await app.keys("Enter");
  await expect(app.status).toContainText("Saved the snapshot “One push”");
  await app.button("Restart").click();
  await expect(app.figure("moves")).toHaveText("0");
  await app.waitForNewBoard(() => page.reload());
  await app.walk("r");
  await app.keys("k");
  await page.getByRole("button", { name: /^One push/ }).click();
  await expect(app.figure("moves")).toHaveText("3");
  await page.goto("#/collections");
  await page.getByRole("link", { name: /^set/ }).click();
  const { text } = await app.readDownload(() => app.button("Save as a file").click());
  expect(text).toContain("One push\nddR*\n");
});

test("a dropped file is merged into a collection, whose solutions are then optimised", async ({ app, page }) => {
  await page.goto("#/collections");
  await app.chooseFile("Import a file", "mine.sok", `One\n\n${CORRIDOR}\nSlow\nrlrlrRRR\n\nTwo\n\n${ROOM}`);
  await expect(app.button("Merge a file")).toBeVisible();
  await app.drop("theirs.sok", "########\n#.  $ @#\n########\n\nSolution\nlrlLLL\n");
  await expect(app.notice).toContainText(
    "0 new levels and 1 known level, which gains 1 solution or snapshot. Left out 1",
  );
  await app.button("Keep them all").click();
  await expect(app.notice).toHaveText(/gains 1 solution or snapshot\.(?! Left)/);
  await app.button("Optimise solutions").click();
  await expect(app.notice).toContainText("Optimised 1 level of “mine”, and found 1 shorter solution.");
  const { text } = await app.readDownload(() => app.button("Save as a file").click());
  expect(text.split("\n\n").filter((paragraph) => /RRR/.test(paragraph))).toEqual([
    "Slow\nrlrlrRRR",
    "Solution (6 moves, 3 pushes) from theirs.sok\nrlrRRR",
    "Solution (4 moves, 3 pushes) by Fivefold's optimiser, proved shortest by moves\nrRRR",
  ]);
});
