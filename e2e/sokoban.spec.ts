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
  const legend = app.page.getByRole("list", { name: "Marks on the board" }).getByRole("listitem");
  await expect(legend).toHaveText(["You can walk here", "You can get to this crate"]);
  expect(await pictureOf(app)).not.toEqual(plain);
  await app.walk("r");
  await expect(legend).toHaveCount(0);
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

test("the worker looks different in each of the four directions", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("level.xsb", "#######\n#     #\n# @   #\n#   $.#\n#######\n");
  const pictures = [];
  for (const thereAndBack of ["rl", "du", "lr", "ud"]) {
    await app.walk(thereAndBack);
    await expect(app.figure("moves")).toHaveText(String(2 * pictures.length + 2));
    pictures.push(JSON.stringify(await pictureOf(app)));
  }
  expect(new Set(pictures).size).toBe(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Moves a finger between two squares. The events carry their own times, so a busy machine cannot slow the gesture. */
  async function slide(app, from, to, ms) {
    const devtools = await app.page.context().newCDPSession(app.page);
    const [start, end] = await app.pixels([from, to]);
    const now = Date.now();
    const send = (type, touchPoints, after) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (now + after) / 1000 });
    await send("touchStart", [start], 0);
    await send("touchMove", [end], ms - 10);
    await send("touchEnd", [], ms);
  }

  test("a swipe that starts on a crate takes one step", async ({ app }) => {
    await app.open("level.xsb", ROOM);
    await slide(app, centre(2, 3), centre(5, 3), 150);
    await expect(app.figure("moves")).toHaveText("1");
    await expect(app.figure("pushes")).toHaveText("0");
  });

  test("a drag of the worker leads him round a crate, and a straight one into it pushes", async ({ app }) => {
    await app.open("level.xsb", "#######\n#     #\n# @$ .#\n#     #\n#######\n");
    await slide(app, centre(2, 2), centre(4, 1), 200);
    await expect(app.figure("moves")).toHaveText("3");
    await slide(app, centre(4, 1), centre(2, 1), 700);
    await expect(app.figure("moves")).toHaveText("5");
    await slide(app, centre(2, 1), centre(2, 3), 120);
    await expect(app.figure("moves")).toHaveText("6");
    await expect(app.figure("pushes")).toHaveText("0");
    await slide(app, centre(2, 2), centre(4, 2), 700);
    await expect(app.figure("pushes")).toHaveText("1");
  });

  test("with a crate selected, a tap on a square that is out of reach speaks of the crate", async ({ app }) => {
    await app.open("level.xsb", "#######\n#@$.  #\n####  #\n#######\n");
    for (const pixel of await app.pixels([centre(2, 1), centre(4, 2)])) await app.touch([[pixel]]);
    await expect(app.status).toHaveText("The crate cannot be pushed there");
  });

  test("a crate follows a slow finger, and a quick one after a tap", async ({ app }) => {
    await app.open("level.xsb", ROOM);
    await slide(app, centre(2, 3), centre(4, 3), 600);
    await expect(app.figure("pushes")).toHaveText("2");
    await slide(app, centre(4, 3), centre(4, 3), 60);
    await slide(app, centre(4, 3), centre(5, 4), 150);
    await expect(app.status).toContainText("Solved");
  });

  test("holding a crate shows where it can go, and it stays selected", async ({ app }) => {
    await app.open("level.xsb", ROOM);
    const plain = await pictureOf(app);
    const [crate, goal] = await app.pixels([centre(2, 3), centre(5, 4)]);
    await app.touch([[crate]], () => expect.poll(() => pictureOf(app)).not.toEqual(plain));
    await app.touch([[goal]]);
    await expect(app.status).toContainText("Solved");
  });

  test("is won by swipes", async ({ app }) => {
    await app.open("level.xsb", "#####\n#@  #\n# $.#\n#####\n");
    const [from] = await app.pixels([centre(2, 1)]);
    await app.touch([[from], [{ x: from.x + 5, y: from.y + 60 }]]);
    await app.touch([[from], [{ x: from.x + 60, y: from.y - 9 }]]);
    await expect(app.status).toHaveText("Solved in 2 moves!");
  });
});
