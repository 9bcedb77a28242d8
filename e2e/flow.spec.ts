// Tests Flow in the app: drawing paths by mouse, keys and touch, and its hints, solver and levels.
import { centre, expect, PHONE, test } from "./app.ts";
import { pictureOf } from "./board-pixels.ts";

const LEVEL = "A..B\n.CC.\nA..B\n";
const WINNABLE = "A..B\n.CC.\nADDB\n";
const WARP = "ABBA\n....\nwarps: row 1\n";
const cells = (text) => text.split(" ").map((name) => centre(...name.split(",").map(Number)));

test("is won by dragging, by click-move-click and by keys; joined pairs alone do not win", async ({ app }) => {
  await app.open("level.txt", WINNABLE);
  await app.drag(...cells("0,0 0,2"));
  await app.drag(...cells("1,2 2,2"));

  await app.click(centre(1, 1));
  await app.hover(centre(2, 1));
  await expect(app.figure("pairs")).toHaveText("2/4");
  await app.click(centre(2, 1));
  await expect(app.figure("pairs")).toHaveText("3/4");

  await app.walk("rrrr");
  await app.keys("Space");
  await app.walk("dd");
  await expect(app.status).toContainText("2 cells left");

  await app.drag(...cells("1,1 1,0 2,0 2,1"));
  await expect(app.status).toHaveText("Solved in 5 moves!");
});

test("a stroke cuts another path, which grows back when it retreats", async ({ app }) => {
  await app.open("level.txt", LEVEL);
  await app.drag(...cells("0,0 0,2"));
  await app.drag(...cells("1,1 0,1 1,1 1,0"));
  await expect(app.figure("filled")).toHaveText("8/12");
  await app.drag(...cells("1,1 0,1"));
  await expect(app.figure("pairs")).toHaveText("0/3");
});

test("a stroke that rests at the edge scrolls a long board", async ({ app, page }) => {
  await app.open("long.txt", `120 1\nB${".".repeat(58)}BA${".".repeat(58)}A\n`);
  const [start] = await app.pixels([centre(60, 0)], app.view.scales.mouse);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(1090, start.y, { steps: 5 });
  await expect(async () => {
    const before = await app.board.screenshot();
    await page.waitForTimeout(600);
    expect(await app.board.screenshot()).toEqual(before);
  }).toPass();
  await page.mouse.up();
  await expect(app.figure("pairs")).toHaveText("1/2");
});

test("X shows what a stroke blocks, H cuts it back and then goes on, and S draws the rest", async ({ app, page }) => {
  await app.open("levels", "6,24,66,86,164,212,386\n");
  await app.drag(...cells("0,0 0,1 1,1 1,2"));
  await app.keys("x");
  await expect(page.getByText("B cannot be joined as the board stands.")).toBeVisible();
  await expect(page.getByText("Solutions: 1")).toBeVisible();
  await app.keys("x");
  const plain = await pictureOf(app);
  await app.keys("h");
  await expect(app.status).toContainText("Path A, which starts at the ring, is wrong.");
  await app.keys("h");
  await expect(app.status).toContainText("the two ends of B would be cut off from each other");
  expect(await pictureOf(app)).not.toEqual(plain);
  await app.keys("h");
  await expect(app.status).toContainText("Taking this hint erases the dashed part of path A");
  await app.keys("h");
  await expect(app.figure("filled")).toHaveText("13/36");
  await app.keys("h");
  await expect(app.status).toContainText("Look at the ringed end of path");
  await app.keys("s");
  await expect(app.figure("filled")).toHaveText("36/36");
});

test("the levels come in packs, and a new one is generated with the chosen settings", async ({ app, page }) => {
  await app.open("level.txt", LEVEL);
  await app.button("Levels").click();
  await page.getByLabel("Collection").selectOption({ label: "Flood, 15x15" });
  await expect(page.getByText("0 of 30 solved")).toBeVisible();
  await app.waitForNewBoard(() => app.button("Level 30").click());
  await expect(app.figure("filled")).toContainText("/225");
  await app.button("Levels").click();
  await app.button("Tall").click();
  await expect(app.figure("filled")).toContainText("/126");
});

test("a pack with bridges is loaded when it is chosen, and its first level follows a step of tutorial", async ({
  app,
  page,
}) => {
  await app.open("level.txt", LEVEL);
  await app.button("Levels").click();
  await page.getByLabel("Collection").selectOption({ label: "Bridges" });
  await expect(page.getByText("0 of 30 solved")).toBeVisible();
  await page.getByRole("button", { name: /^Level 1\b/ }).click();
  await expect(page.getByRole("heading", { name: /Bridges/ })).toBeVisible();
  await app.button("Show me").click();
  await app.button("Next").click();
  await expect(app.figure("filled")).toContainText("/26");
  await app.keys("s");
  await expect(app.figure("filled")).toHaveText("26/26");
});

test("a level that cannot be filled offers the Numberlink rule, and the paths that are drawn then win", async ({
  app,
}) => {
  await app.open("level.txt", "A...\n....\n....\n...A\n");
  await expect(app.status).toHaveText("This board cannot be filled, but its pairs can be joined.");
  await app.drag(...cells("0,0 3,0 3,3"));
  await app.button("Play it by the Numberlink rule").click();
  await expect(app.status).toHaveText("Solved in 1 move!");
  expect(await app.record()).toMatchObject({ fivefold: 2, level: { fill: false } });
});

test("a new rule is offered once, and its step leads back to the game", async ({ app, page }) => {
  await app.open("level.txt", WARP);
  await expect(app.status).toContainText("comes in at the opposite edge");
  await app.button("Show me how").click();
  await expect(page.getByRole("heading", { name: /Warps/ })).toBeVisible();
  await app.button("Skip").click();
  await expect(app.figure("pairs")).toHaveText("0/2");
  await expect(app.button("Show me how")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a sloppy tap on a dot neither hides its path nor draws with the next drag", async ({ app }) => {
    await app.open("level.txt", LEVEL);
    const [dot, end, from, to] = await app.pixels(cells("0,0 0,2 1,0 2,0"));
    await app.touch([[dot], [end]]);
    await expect(app.figure("pairs")).toHaveText("1/3");
    const drawn = await pictureOf(app);
    await app.touch([[dot], [{ x: dot.x + 6, y: dot.y - 4 }], [{ x: dot.x - 3, y: dot.y + 12 }]]);
    await expect.poll(() => pictureOf(app)).toEqual(drawn);
    await app.touch([[from], [to]]);
    expect((await app.record()).moves).toEqual(["0,0 0,1 0,2"]);
  });

  test("a finger takes a path through a warp, and draws on from its end", async ({ app }) => {
    await app.open("level.txt", WARP);
    const [start, edge, farEnd, goal] = await app.pixels(cells("0,0 0,1 3,1 3,0"));
    await app.touch([[start], [edge], [{ x: 3, y: edge.y + 9 }]]);
    await app.touch([[farEnd], [goal]]);
    await expect(app.figure("pairs")).toHaveText("1/2");
    expect((await app.record()).moves).toEqual(["0,0 0,1 3,1 3,0"]);
  });

  test("a stray tap does not spoil the next drag", async ({ app }) => {
    await app.open("level.txt", LEVEL);
    const [stray, from, to] = await app.pixels(cells("0,0 3,0 3,2"));
    await app.touch([[stray]]);
    await app.touch([[from], [to]]);
    await expect(app.figure("pairs")).toHaveText("1/3");
    expect((await app.record()).moves).toEqual(["3,0 3,1 3,2"]);
  });
});

test("a hint draws the other way, and leads to its lesson and to practice", async ({ app, page }) => {
  await app.open("level.txt", ".....\n.....\n..A.B\nB....\nC..AC\n");
  await app.drag(...cells("0,4 1,4"));
  await app.keys("h");
  await expect(app.status).toContainText("The ringed end of path A has two ways to go.");
  const ringed = await pictureOf(app);
  await app.keys("h");
  await expect(app.status).toContainText("If path A went up, the two ends of C would be cut off from each other.");
  expect(await pictureOf(app)).not.toEqual(ringed);
  await page.getByRole("link", { name: "Cut-off pair" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cut-off pair");
  await page.getByRole("link", { name: "Practise" }).click();
  await expect(page.getByText("Start with an end whose other ways would block a pair.")).toBeVisible();
});
