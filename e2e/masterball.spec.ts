// Tests Masterball in the app: drags in each view, the keys of xmball, hints, the solver and the painting of the ball.
import { masterball, solved } from "../src/puzzles/masterball/index.ts";
import { INITIAL_VIEW_ANGLE, projectionsFor } from "../src/puzzles/masterball/projections.ts";
import { expect, test } from "./app.ts";

const { rules } = masterball;

/**
 * Opens the ball that these moves scramble. Returns, for each view, a function that converts coordinates in ball radii
 * to board points.
 */
async function openAfter(app, ...moves) {
  const level = rules.board(rules.play(rules.start(solved({ wedges: 8, rings: 4, orient: true })), moves).value);
  await app.open("ball.json", JSON.stringify({ fivefold: 1, puzzle: "masterball", level }));
  const projections = projectionsFor(await app.board.boundingBox(), INITIAL_VIEW_ANGLE);
  return Object.fromEntries(
    projections.map((projection) => [
      projection.name,
      (x, y) => ({ x: projection.x + x * projection.radius, y: projection.y + y * projection.radius }),
    ]),
  );
}

test("is won by drags in all three views, and by keys", async ({ app }) => {
  const { ball, north, south } = await openAfter(
    app,
    "0 0 23 0",
    "0 2 13 0",
    "5 0 3 0",
    "0 1 23 0",
    "0 1 23 0",
    "0 0 0 0",
    "0 1 13 0",
  );
  // The drag starts a few pixels downwards, as a real one often does.
  await app.drag(ball(-0.35, -0.05), ball(-0.34, 0.02), ball(0.35, -0.05));
  await app.drag(ball(0.3, -0.4), ball(0.3, 0.5));
  await app.drag(north(0.3, -0.7), north(0.7, -0.3), north(0.7, 0.3));
  await app.drag(north(0.7, 0.2), north(0.1, 0.2));
  await app.drag(south(0.3, -0.7), south(0.7, -0.3));
  await expect(app.figure("moves")).toHaveText("6");
  await app.hover(north(0.1, -0.2));
  await app.keys("Numpad5");
  await expect(app.status).toHaveText("Solved in 7 moves!");
});

test("moving the whole ball is saved but not counted, and looking around it is neither", async ({ app, page }) => {
  const { ball } = await openAfter(app, "0 1 13 0");
  await page.keyboard.down("Control");
  await app.drag(ball(-0.35, 0), ball(0.35, 0));
  await page.keyboard.up("Control");
  await app.keys("Control+ArrowUp");
  await app.drag(ball(-0.9, 0.9), ball(0.2, 0.9));
  expect((await app.record()).moves.map((move) => move.slice(4))).toEqual(["23 1", "0 1"]);
  await expect(app.figure("moves")).toHaveText("0");
  await app.button("Whole ball").click();
  await expect(app.status).toContainText("A drag moves the whole ball");
});

test("a double click beside the ball straightens the view", async ({ app }) => {
  const { ball } = await openAfter(app, "0 1 13 0");
  await app.drag(ball(-0.9, 0.9), ball(0.2, 0.2));
  await app.click(ball(-0.9, -0.9), { clickCount: 2 });
  // This drag turns the scrambled ring back only in the initial view.
  await app.drag(ball(-0.35, -0.05), ball(0.35, -0.05));
  await expect(app.status).toHaveText("Solved in 1 move!");
});

test("the manual's keys and buttons change the ball, and a game in progress takes a double click", async ({ app }) => {
  const { ball } = await openAfter(app, "0 1 13 0");
  await app.keys("6", "i", "]");
  await expect(app.figure("size")).toHaveText("6×5");
  await expect(app.button("Practice")).toHaveAttribute("aria-pressed", "true");
  expect((await app.readDownload(() => app.keys("w"))).text).toMatch(
    /^wedge: 6\nband: 5\norient: 1\npractice: 1\nmoves: 1\n/,
  );

  await app.click(ball(0.1, 0.1), { button: "right" });
  await expect(app.status).toContainText("Double-click to randomize");
  await app.click(ball(0.5, 0.1), { button: "right", clickCount: 2 });
  await expect(app.button("Practice")).toHaveAttribute("aria-pressed", "false");
  await app.click(ball(0.1, 0.1), { button: "middle", clickCount: 2 });
  await expect(app.button("Practice")).toHaveAttribute("aria-pressed", "true");
});

test("X counts the pieces that are home, and hints that are followed by hand solve the ball", async ({ app, page }) => {
  const { ball, south } = await openAfter(app, "0 0 0 0", "0 3 13 0");
  await app.keys("x");
  await expect(app.status).toContainText("Pieces at home: 12");
  await app.keys("h");
  await expect(app.status).toContainText("The ball is only 2 moves from solved.");
  await app.drag(south(0.1, -0.25), south(0.25, -0.1));
  await expect(app.figure("moves")).toHaveText("1");
  await app.keys("h");
  await expect(app.status).toContainText("The ball is only 1 move from solved.");
  await app.drag(ball(0.3, -0.4), ball(0.3, 0.5));
  await expect(app.status).toHaveText("Solved in 2 moves!");
  await expect(page.getByText(/^No solution is shorter than yours\./)).toBeVisible();
  await expect(page.locator(".figures > *")).toHaveText(["Your moves 2", "Solver's moves 2"]);
});

test("S fetches a network only when asked, can be cancelled meanwhile, and solves a random ball", async ({
  app,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/(plain|orient)-\d+x\d+/.exec(request.url())?.slice(0, 1) ?? [])));
  const level = masterball.dealer.deal({}, "browser").value;
  await app.open("ball.json", JSON.stringify({ fivefold: 1, puzzle: "masterball", level }));
  expect(fetched).toEqual([]);
  await page.route("**/assets/plain-8x4-*.js", () => {}, { times: 1 });
  await app.keys("s");
  await expect.poll(() => fetched).toEqual(["plain-8x4"]);
  await expect(app.status).toHaveText("Solving…");
  await app.button("Cancel").click();
  await expect(app.figure("moves")).toHaveText("0");

  await app.keys("s");
  await expect(app.status).toHaveText(/^Solved in [12]\d moves, with the solver\.$/, { timeout: 90_000 });
});

test("the ball's highlight is painted where it belongs, after a move and in another window", async ({ app, page }) => {
  await openAfter(app, "0 3 13 0");
  const whiteness = async () => {
    const box = await app.board.boundingBox();
    const [{ x, y, radius }] = projectionsFor(box, INITIAL_VIEW_ANGLE);
    const [spot] = await app.pixels([{ x: x - 0.33 * radius, y: y - 0.4 * radius }]);
    const leastChannel = (canvas, at) => Math.min(...canvas.getContext("2d").getImageData(...at, 1, 1).data);
    return app.board.evaluate(leastChannel, [spot.x - box.x, spot.y - box.y]);
  };
  await app.keys("Shift+ArrowDown", "Shift+ArrowRight", "f");
  await expect(app.figure("moves")).toHaveText("1");
  await expect.poll(whiteness).toBeGreaterThan(135);
  await page.setViewportSize({ width: 500, height: 900 });
  await expect(app.board).toHaveAttribute("width", "500");
  await expect.poll(whiteness).toBeGreaterThan(135);
});
