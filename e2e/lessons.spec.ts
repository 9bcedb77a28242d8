// Tests the tutorials and the daily levels as a new player meets them.
import { dailyLevel } from "../src/core/tasks/daily.ts";
import { interpolate } from "../src/core/util/geometry.ts";
import { loadPuzzles, PUZZLES, unwrap } from "../src/index.ts";
import { createTutorial, keysToPress } from "../test/tutorial-keys.ts";
import { expect, PHONE, test } from "./app.ts";

const puzzles = await loadPuzzles();
const puzzleOf = (id) => puzzles.find((puzzle) => puzzle.id === id);

/** Makes the gesture that the tutorial's animated finger shows. The points are read from the page. */
async function performShownGesture(app, isTouch, { gesture, description }) {
  const { page } = app;
  const box = await app.board.boundingBox();
  const finger = page.locator(`.gesture-demo.${gesture.kind}`);
  const path = await finger.evaluate(({ style }) => style.offsetPath);
  const [, ...points] = [...path.matchAll(/[ML] ?([\d.]+) ([\d.]+)/g)].map(([, x, y]) => ({
    x: box.x + Number(x),
    y: box.y + Number(y),
  }));
  const frames = points.flatMap((point, index) =>
    index ? [interpolate(points[index - 1], point, 0.5), point] : [point],
  );
  if (isTouch) {
    // Send the moves one at a time. Moves that are sent together reach the page as one, which would cut a path's
    // corners.
    const drag = async () => {
      // Where the tutorial says to hold a piece first, the finger stays down for as long as a long press takes.
      if (await page.getByText(/hold (the|each) crate/i).isVisible()) await app.restFinger();
      for (const point of frames.slice(1))
        await app.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...point, id: 0 }] });
    };
    const hold = () => expect(app.status).not.toContainText(description);
    return app.touch([[frames[0]]], { drag, other: hold }[gesture.kind]);
  }
  const button = gesture.kind === "other" ? "right" : "left";
  await page.mouse.move(frames[0].x, frames[0].y);
  await page.mouse.down({ button });
  for (const { x, y } of frames.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up({ button });
}

/** Plays a tutorial on the page. The test steps its own copy of the tutorial, which says what the page should show. */
async function playTutorial(app, puzzle, device) {
  const tutorial = await createTutorial(puzzle);
  // Chromium may take a tap just after a fast drag for the end of a fling, so buttons are clicked instead.
  const press = (name) => (device === "keys" ? app.keys("Enter") : app.button(name).click());
  for (const step of tutorial.lesson.steps) {
    await expect(app.status).toContainText(step.text);
    while (tutorial.phase === "playing") {
      const prompt = tutorial.movePrompt(PHONE.viewport);
      if (prompt) await expect(app.status).toContainText(prompt.description);
      if (device === "keys") {
        const keys = keysToPress(tutorial);
        await app.keys(...keys);
        for (const key of keys) tutorial.dispatch(tutorial.inputForKey(key));
      } else {
        await (prompt ? performShownGesture(app, device === "touch", prompt) : press("Undo"));
        tutorial.dispatch({ command: "hint" });
      }
    }
    await expect(app.status).toContainText(step.successMessage);
    await press("Next");
    tutorial.advance();
  }
  await expect(app.button("Play")).toBeFocused();
  await app.waitForNewBoard(() => press("Play"));
  await expect(app.button("Hint")).toBeVisible();
}

const card = (app, name) => app.page.locator(".card", { hasText: name });

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a newcomer learns every puzzle by touch, and is not taught twice", async ({ app, page }) => {
    for (const { id, name } of PUZZLES) {
      await app.waitForNewBoard(() => card(app, name).click());
      await playTutorial(app, puzzleOf(id), "touch");
      if (id === "hexagons") await expect(app.figure("home")).toHaveText(/\/6$/);
      await page.goBack();
      await expect(card(app, name)).toHaveAttribute("href", `#/${id}`);
    }
    await expect(page.getByRole("heading", { name: "Your games" })).toHaveCount(0);
  });
});

test("a step whose text makes the board shrink opens without an error", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.visit("#/learn/flow");
  await playTutorial(app, puzzleOf("flow"), "mouse");
  await expect(app.notice).toBeEmpty();
});

test("a reload comes back to the tutorial's step, and another visit starts from the first", async ({ app, page }) => {
  await app.visit("#/learn/mines");
  for (const name of ["Show me", "Next"]) await app.button(name).click();
  await page.waitForFunction(() => history.state?.tutorialStep === 1);
  await app.waitForNewBoard(() => page.reload());
  await expect(page.locator(".heading")).toContainText("2 of 5");
  await page.getByRole("link", { name: "Gallery" }).click();
  await app.waitForNewBoard(() => card(app, "Mines").click());
  await expect(page.locator(".heading")).toContainText("1 of 5");
});

test("a lesson is played by keyboard alone", async ({ app }) => {
  await app.visit("#/learn/mines");
  await playTutorial(app, puzzleOf("mines"), "keys");
  // A beginner's first game does not begin with a guess.
  expect((await app.record()).level.pending.firstClick).toBe("opening");
});

test("a wrong move is explained and undone, Help replays a lesson, and the daily level is kept", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 23, 30));
  await page.reload();
  const today = (state) => page.getByRole("link", { name: `Today's Hexagons, ${state}` });
  await app.waitForNewBoard(() => today("not begun").click());
  await app.keys("3");
  await expect(app.status).toContainText("mixes the tiles further");
  await app.button("Try again").click();
  await expect(app.status).toContainText("Click the 6.");
  await app.waitForNewBoard(() => app.button("Skip").click());
  await expect(page.getByText("Daily · Mon 1 Mar 2027")).toBeVisible();
  const address = page.url();

  const hexagons = puzzleOf("hexagons");
  const { solution } = unwrap(await dailyLevel(hexagons, { date: "2027-03-01", weekday: 0 }));
  const [first, ...rest] = solution.map((direction) => "963147"[direction]);
  await app.keys(first, "?");
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Tutorial" }).click());
  await playTutorial(app, hexagons, "mouse");
  expect(page.url()).toBe(address);
  await app.keys("q");
  await app.waitForNewBoard(() => today("in progress").click());
  expect(page.url()).toBe(address);
  await app.keys(...rest);
  await expect(app.status).toContainText("Solved");
  await app.keys("q");
  await expect(today("done")).toBeVisible();
  await expect(page.getByText("1 day in a row")).toBeVisible();

  await page.goto("#/daily/hexagons/2027-02-30");
  await expect(app.notice).toContainText('"2027-02-30" is not a date');
});
