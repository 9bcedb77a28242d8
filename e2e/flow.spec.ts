import { centre, expect, PHONE, test } from "./app.ts";

const LEVEL = "A..B\n.CC.\nA..B\n";
const WINNABLE = "A..B\n.CC.\nADDB\n";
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

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a stray tap does not spoil the next drag", async ({ app }) => {
    await app.open("level.txt", LEVEL);
    const [stray, from, to] = await app.pixels(cells("0,0 3,0 3,2"));
    await app.touch([[stray]]);
    await app.touch([[from], [to]]);
    await expect(app.figure("pairs")).toHaveText("1/3");
    expect((await app.record()).moves).toEqual(["3,0 3,1 3,2"]);
  });
});
