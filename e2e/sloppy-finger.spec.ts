// Tests Masterball and Hexagons on a phone, with a sloppy finger. Arrows and buttons are found in the drawn scene.
import { THEMES } from "../src/core/scene/theme.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { Budget, hint, unwrap } from "../src/index.ts";
import { hexagons } from "../src/puzzles/hexagons/index.ts";
import { masterball, solved } from "../src/puzzles/masterball/index.ts";
import { arrowsIn, sloppyPath, straightPath } from "../test/finger.ts";
import { expect, PHONE, test } from "./app.ts";

const { rules } = masterball;

test.use({ ...PHONE, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

async function openAfter(app, shape, moves) {
  const level = rules.board(unwrap(rules.play(rules.start(solved(shape)), moves)));
  await app.open("ball.json", JSON.stringify({ fivefold: 1, puzzle: "masterball", level }));
  return level;
}

async function sceneOf(app, more) {
  const viewport = await app.board.boundingBox();
  const visible = { x: 0, y: 0, ...app.view.size(app.seen, viewport) };
  return app.view.draw(app.seen, { theme: THEMES.light, settings: {}, viewport, visible, ...more });
}

/** Drags a finger through points of the board. Moves that are sent together would reach the page as one. */
async function swipe(app, points, whileDown) {
  const [first, ...rest] = await app.pixels(points);
  await app.touch([[first]], async () => {
    for (const point of rest)
      await app.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...point, id: 0 }] });
    await whileDown?.();
  });
}

/** Returns the colour of the canvas at a point of the board. */
async function colourAt(app, point) {
  const [box, [{ x, y }]] = [await app.board.boundingBox(), await app.pixels([point])];
  const read = (canvas, at) => [...canvas.getContext("2d").getImageData(...at, 1, 1).data].slice(0, 3);
  const channels = await app.board.evaluate(read, [x - box.x, y - box.y]);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

async function scaleOf(app) {
  const [origin, one] = await app.pixels([0, 1].map((x) => ({ x, y: 0 })));
  return one.x - origin.x;
}

test("a sloppy finger follows a hint's arrows in every picture to a win", async ({ app }) => {
  const shape = { wedges: 8, rings: 4, orient: true };
  const level = await openAfter(app, shape, ["0 0 13 0", "1 0 2 0", "0 3 23 0", "5 0 3 0"]);
  const { moves, explanation } = unwrap(await hint(masterball, { level }, new Budget(), undefined, true));
  expect(moves).toHaveLength(4);
  for (const name of ["Hint", "Why?", "Show me"]) await app.button(name).click();
  const random = seededRandom("finger");
  for (const [made, { overlay }] of explanation.moveCaptions.entries()) {
    const arrows = arrowsIn(await sceneOf(app, { overlay }));
    const arrow = arrows[[2, 0, 0, 1][made] % arrows.length];
    await expect.poll(() => colourAt(app, arrow[arrow.length >> 1])).toBe("#ffffff");
    await swipe(app, sloppyPath(arrow, await scaleOf(app), random));
    await expect(app.figure("moves")).toHaveText(String(made + 1));
  }
  await expect(app.status).toContainText("Solved in 4 moves");
});

test("the cut lights up under a drag, which can be taken back, and taps alone win", async ({ app }) => {
  await openAfter(app, { wedges: 8, rings: 4, orient: true }, ["0 1 13 0", "3 0 0 0"]);
  const { x, y, radius } = (await sceneOf(app)).find(({ kind }) => kind === "circle");
  const at = (across, down) => ({ x: x + across * radius, y: y + down * radius });
  const [from, to, onCut] = [at(0.15, -0.3), at(0.15, 0.4), at(0, 0.6)];
  await swipe(app, straightPath(from, to), async () => {
    await expect.poll(() => colourAt(app, onCut)).toBe(THEMES.light.cursor);
    const [back] = await app.pixels([at(0.15, -0.15)]);
    await app.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...back, id: 0 }] });
    await expect.poll(() => colourAt(app, onCut)).not.toBe(THEMES.light.cursor);
  });

  const tap = async (point) => app.touch([await app.pixels([point])]);
  await tap(at(0.1, 0));
  await expect(app.status).toContainText("Use the round buttons");
  await expect(app.figure("moves")).toHaveText("0");
  const { initialUi } = masterball.input;
  const scene = await sceneOf(app, { ui: { ...initialUi, selection: { ring: 1, cut: 4 } } });
  const flipLabel = scene.find(({ text }) => text === "1–4");
  await tap(flipLabel);
  await expect(app.figure("moves")).toHaveText("1");
  await tap(arrowsIn(scene).find((arrow) => arrow.at(-1).x > arrow[0].x)[0]);
  await expect(app.status).toContainText("Solved in 2 moves");
});

test("a hint's marks leave the colours of all pieces as they are", async ({ app }) => {
  await openAfter(app, { wedges: 8, rings: 4, orient: false }, ["0 0 13 0", "1 0 2 0"]);
  const countColours = () =>
    app.board.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const counts = {};
      for (const pixel of new Uint32Array(data.buffer)) counts[pixel] = (counts[pixel] ?? 0) + 1;
      return counts;
    });
  // The polar views are not shaded, so each wedge's colour covers many pixels there.
  const commonColours = async () => Object.entries(await countColours()).filter(([, count]) => count > 2000);
  await expect.poll(async () => (await commonColours()).length).toBeGreaterThanOrEqual(8);
  const before = await commonColours();
  for (const name of ["Hint", "Why?", "Show me"]) await app.button(name).click();
  await expect.poll(async () => (await countColours())[0xffffffff]).toBeGreaterThan(500);
  const after = await countColours();
  for (const [colour, count] of before) expect(after[colour]).toBeGreaterThan(0.6 * count);
});

test("the tutorial accepts a sloppy drag along each of its own arrows", async ({ app }) => {
  const [lesson, random] = [await masterball.lesson(), seededRandom("tutorial")];
  await app.visit("#/learn/masterball");
  for (const step of lesson.steps) {
    await expect(app.status).toContainText(step.text);
    app.aimAt(masterball, step.game);
    const made = [];
    for (let next = step.guidance(app.seen, made); next; next = step.guidance(app.seen, made)) {
      const prompt = lesson.promptFor(app.seen, next.moves, masterball.input.initialUi, await app.board.boundingBox());
      await expect(app.status).toContainText(prompt.description);
      const arrows = arrowsIn(await sceneOf(app, { overlay: prompt.overlay }));
      const arrow = arrows[made.length % arrows.length];
      await expect.poll(() => colourAt(app, arrow[arrow.length >> 1])).toBe("#ffffff");
      await swipe(app, sloppyPath(arrow, await scaleOf(app), random));
      made.push(...next.moves);
      app.seen = unwrap(rules.play(app.seen, next.moves));
    }
    await expect(app.status).toContainText(step.successMessage);
    await app.button("Next").click();
  }
});

test("a sloppy finger follows the arrows of Hexagons' tutorial", async ({ app }) => {
  const [lesson, random] = [await hexagons.lesson(), seededRandom("hexagons")];
  await app.visit("#/learn/hexagons");
  for (const step of lesson.steps) {
    await expect(app.status).toContainText(step.text);
    app.aimAt(hexagons, step.game);
    for (let next = step.guidance(app.seen); next; next = step.guidance(app.seen)) {
      const { description, overlay } = lesson.promptFor(app.seen, next.moves);
      await expect(app.status).toContainText(description);
      const [arrow] = arrowsIn(await sceneOf(app, { overlay }));
      await expect.poll(() => colourAt(app, arrow[0])).toBe(THEMES.light.cursor);
      await swipe(app, sloppyPath(arrow, await scaleOf(app), random));
      app.seen = unwrap(hexagons.rules.play(app.seen, [next.moves[0]]));
    }
    await expect(app.status).toContainText(step.successMessage);
    await app.button("Next").click();
  }
});
