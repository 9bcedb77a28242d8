// Tests Sokoban in the app: clicks, drags and swipes, copying and pasting, hints, and the warning about a deadlock.
import { centre, expect, PHONE, test } from "./app.ts";
import { pictureOf, stalePixels } from "./board-pixels.ts";

const LEVEL = "#######\n#@    #\n# $ # #\n#  .# #\n#######\n";
const ROOM = "#######\n#@    #\n#     #\n# $   #\n#    .#\n#######\n";

test("is won by a click to walk and a drag of the crate, each one undo step", async ({ app }) => {
  await app.open("level.xsb", ROOM);
  await app.click(centre(5, 1));
  await expect(app.figure("moves")).toHaveText("4");
  await app.keys("u");
  await app.drag(centre(2, 3), centre(0, 0));
  await expect(app.status).toHaveText("The crate cannot be pushed there");
  await app.drag(centre(2, 3), centre(4, 3), centre(5, 4));
  await expect(app.status).toContainText("Solved");
  await expect(app.figure("pushes")).toHaveText("4");
  await app.keys("u");
  await expect(app.figure("moves")).toHaveText("0");
});

test("W shows reach until the next key, which does nothing else; R restarts, and offers the way back", async ({
  app,
}) => {
  await app.open("level.xsb", LEVEL);
  const plain = await pictureOf(app);
  await app.keys("W");
  await expect(app.status).toContainText("Reach: 12, Crates in reach: 1, Empty goals in reach: 1");
  expect(await pictureOf(app)).not.toEqual(plain);
  await app.walk("r");
  await expect(app.status).toBeEmpty();
  expect(await stalePixels(app)).toBe(0);
  expect(await pictureOf(app)).toEqual(plain);
  await app.walk("rd");
  await app.keys("r");
  await expect(app.figure("moves")).toHaveText("0");
  await app.waitForNewBoard(() => app.button("Back to the last game").click());
  await expect(app.figure("pushes")).toHaveText("1");
});

test("boards and moves are copied and pasted", async ({ app }) => {
  await app.waitForNewBoard(() => app.paste(ROOM));
  await app.paste("2d2r");
  await expect(app.figure("pushes")).toHaveText("2");
  expect(await app.readCopied(() => app.keys("m"))).toBe("ddRR");
  expect(await app.readCopied(() => app.keys("ControlOrMeta+c"))).toContain("#  @$ #");
  await app.paste("rrr");
  await expect(app.status).toContainText("do not fit");
  await expect(app.figure("moves")).toHaveText("4");
});

test("H shows a crate's route, keeps to it after the player walks away, and makes it", async ({ app }) => {
  await app.open("level.xsb", ROOM);
  const plain = await pictureOf(app);
  await app.keys("h");
  await expect(app.status).toContainText("The ringed crate can go all the way to the boxed goal.");
  await app.keys("h", "h");
  await expect(app.status).toHaveText("Push the ringed crate along the arrow. That wins.");
  expect(await pictureOf(app)).not.toEqual(plain);
  await app.walk("rrr");
  await app.keys("h");
  await expect(app.status).toContainText("The ringed crate");
  await app.keys("h", "h", "h");
  await expect(app.status).toContainText("Solved");
  await expect(app.figure("pushes")).toHaveText("4");
  await expect(app.page.getByText(/It can be done in \d+ moves/)).toBeVisible();
});

test("a push that loses the level is flagged at once, and can be undone", async ({ app }) => {
  await app.open("level.xsb", ROOM);
  await app.walk("rrddlu");
  await expect(app.status).toHaveText("The crossed crate can never reach a goal from there.");
  await app.button("Undo it").click();
  await expect(app.figure("moves")).toHaveText("4");
  await expect(app.status).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("is won by swipes", async ({ app }) => {
    await app.open("level.xsb", "#####\n#@  #\n# $.#\n#####\n");
    const [from] = await app.pixels([centre(2, 1)]);
    await app.touch([[from], [{ x: from.x + 5, y: from.y + 60 }]]);
    await app.touch([[from], [{ x: from.x + 60, y: from.y - 9 }]]);
    await expect(app.status).toHaveText("Solved in 2 moves!");
  });
});
