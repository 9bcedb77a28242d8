// Tests Mines in the app: mouse, keys and touch, the second board, the odds, hints and the solver.
import { Game, unwrap } from "../src/index.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { centre, expect, PHONE, test } from "./app.ts";

const LAYOUT = "Demineur_G1@nn1Luc1@n1(2003)\nWidth= 4\nHeight= 3\nBombs= 2\n*...\n....\n*...\n";

test("is won by click, flag and chord", async ({ app, page }) => {
  await app.open("board.min", LAYOUT);
  await app.click(centre(3, 0));
  await app.click(centre(0, 0), { button: "right" });
  await expect(page.getByRole("img", { name: "1 mine left" })).toBeVisible();
  await app.click(centre(1, 0));
  await expect(app.status).toHaveText("Solved in 3 moves!");
});

test("is lost and won by keys, and the face restarts as the settings say", async ({ app }) => {
  await app.open("board.min", LAYOUT);
  await app.keys("Space");
  await expect(app.status).toHaveText("Lost.");
  await app.button("Face: restart").click();
  await app.keys("f", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Space");
  await expect(app.status).toHaveText("Solved in 3 moves!");
  await app.button("Settings").click();
  await (await app.setting("New layout on restart")).selectOption("On");
  await app.button("Face: restart").click();
  expect((await app.record()).level.pending).toBeDefined();
});

test("the view is copied and shared without its mines, which only the second board shows", async ({ app, page }) => {
  await app.open("board.min", LAYOUT);
  await app.click(centre(3, 0));
  expect((await app.readCopied(() => app.keys("c"))).split(/\s+/).slice(-4, -1)).toEqual(["=1..", "=2..", "=1.."]);
  await expect(page.getByRole("figure")).toHaveCount(0);
  await app.button("Show mines").click();
  await expect(page.getByRole("figure", { name: "The mines" })).toBeVisible();

  await app.button("File").click();
  await app.visit(await app.readCopied(() => app.button("Share the view without the mines").click()));
  expect((await app.record()).level).toEqual({ width: 4, height: 3, mines: 2, view: ["=1..", "=2..", "=1.."] });
});

test.describe("at 360 px", () => {
  test.use(PHONE);

  test("the two boards share the room equally", async ({ app, page }) => {
    await app.open("board.min", LAYOUT);
    // An accidental tap must not reveal the mines. The switch is in Settings and behind More.
    await expect(app.button("Show mines")).toBeHidden();
    await app.press("Show mines");
    await expect(page.getByRole("figure")).toBeVisible();
    await app.touch([await app.pixels([centre(3, 0)])]);
    await expect(app.figure("open")).toHaveText("9/10");
    const [first, second] = await Promise.all(
      [app.board, page.locator("figure canvas")].map((board) => board.boundingBox()),
    );
    expect([second.width, second.height]).toEqual([first.width, first.height]);
  });

  test("a board that scrolls brings a hint and the solver's moves into sight", async ({ app }) => {
    const layout = ["*", ".", "*"].map((first) => `${first}${".".repeat(57)}*.`);
    const game = unwrap(Game.from(mines, { level: { width: 60, height: 3, mines: 5, layout }, moves: ["open 30,1"] }));
    await app.open("wide.json", JSON.stringify(game.record()));
    const box = await app.board.boundingBox();
    // The board is turned, so its long side runs down the screen.
    const tapAtEdge = (y) => app.touch([[{ x: box.x + box.width / 2, y }]]);
    await app.button("Hint").tap();
    await expect(app.status).toContainText("Look at the ringed numbers");
    await tapAtEdge(box.y + 24);
    await expect(app.figure("open")).toHaveText("172/175");

    await app.press("Solve");
    await expect(app.status).toContainText("with the solver");
    for (const _ of layout) await app.button("Undo").tap();
    await tapAtEdge(box.y + box.height - 24);
    await expect(app.figure("open")).toHaveText("173/175");
  });

  test("an expert game is won by taps, long presses, flag mode, pans and a pinch", async ({ app }) => {
    // This test makes hundreds of taps, and animation would paint each of them many times.
    await app.page.emulateMedia({ reducedMotion: "reduce" });
    await app.page.setViewportSize({ width: 360, height: 660 });
    await app.visit("#/mines");
    await app.button("Settings").tap();
    await app.button("Expert").tap();
    await expect(app.figure("open")).toHaveText("0/381");
    app.aimAt(mines, { level: { width: 30, height: 16, mines: 99, pending: { seed: "", firstClick: "safe" } } });
    const box = await app.board.boundingBox();
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };

    // The turned board fills the screen's width and is too tall for it, so each cell is first dragged clear of the arrows.
    const margin = 0.025 * box.width;
    const scale = (box.width - 2 * margin) / 16;
    const slack = (30 * scale - box.height) / 2 + margin;
    let panned = 0;
    async function reach(x, y) {
      const [home] = await app.pixels([centre(x, y)], scale);
      const offset = home.y + panned - middle.y;
      const wanted = Math.abs(offset) > box.height / 2 - 45 ? -Math.sign(offset) * slack : panned;
      if (wanted !== panned) await app.touch([[middle], [{ x: middle.x, y: middle.y + Math.sign(wanted) * 220 }]]);
      panned = wanted;
      return { x: home.x, y: home.y + panned };
    }

    await app.touch([[await reach(15, 8)]]);
    await expect(app.figure("moves")).toHaveText("1");
    const game = unwrap(Game.from(mines, await app.record()));
    const mined = [...game.level.layout.join("").matchAll(/\*/g)].map(({ index }) => [
      index % 30,
      Math.floor(index / 30),
    ]);
    await app.touch([[await reach(...mined[0])]], () => expect(app.figure("moves")).toHaveText("2"));
    await app.button("Flag mode").tap();
    await app.touch([[await reach(...mined[1])]]);
    await expect(app.page.getByRole("img", { name: "97 mines left" })).toBeVisible();
    await app.button("Flag mode").tap();

    for (let x = 0; x < 30; x++) {
      for (let y = 0; y < 16; y++) {
        if (game.level.layout[y][x] === "*" || !game.play([`open ${x},${y}`]).value?.length) continue;
        await app.touch([[await reach(x, y)]]);
      }
    }
    await expect(app.status).toContainText("Solved");

    // Pinched out to the whole board, a tap lands where the fitted board has its cell.
    await app.button("Undo").tap();
    const spread = (apart) => [-apart, apart].map((offset) => ({ x: middle.x + offset, y: middle.y }));
    await app.touch([spread(160), spread(80), spread(20)]);
    await app.touch([await app.pixels([centre(...game.moves.at(-1).match(/\d+/g).map(Number))])]);
    await expect(app.status).toContainText("Solved");
  });
});

test("X gives the odds, hints explain and play, and the review finds a mistake", async ({ app, page }) => {
  await app.open("board.min", LAYOUT);
  await app.click(centre(3, 0));
  await app.keys("x");
  await expect(app.status).toHaveText("Safe: 1, Certain mines: 2");
  await app.keys("x", "h");
  await expect(app.status).toContainText("Look at the ringed numbers. They read 1-2-1");
  await app.keys("h", "h", "h");
  await expect(page.getByText("A technique to practise: 1-2-1.")).toBeVisible();

  await app.open("board.min", LAYOUT);
  await app.click(centre(3, 0));
  await app.click(centre(0, 0));
  await expect(app.status).toHaveText("Lost.");
  await expect(
    page.getByText("A mistake: the cell that exploded was certainly a mine, and the ticked cell was safe."),
  ).toBeVisible();
});

test("a chord on a wrong flag leads to that lesson, and to practice with a wrong flag", async ({ app, page }) => {
  await app.open("board.min", LAYOUT);
  await app.click(centre(3, 0));
  await app.click(centre(0, 1), { button: "right" });
  await app.click(centre(1, 0));
  await expect(page.getByText("The framed flag was wrong.")).toBeVisible();
  await page.getByRole("link", { name: "Check your flags" }).click();
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Practise", exact: true }).click());
  await app.button("Hint").click();
  await expect(app.status).toContainText("One of your flags is wrong.");
  const task = page.locator(".task");
  const before = await task.textContent();
  await app.button("Do it").click();
  await expect(task).not.toHaveText(before);
});

test("a board that needs no guess is generated on request, and S clears it", async ({ app, page }) => {
  await app.open("board.min", LAYOUT);
  await app.button("Settings").click();
  await page.getByLabel("Needs no guess").check();
  await expect(app.status).toContainText("Grade:");
  await app.button("Expert").click();
  await expect(app.figure("open")).toContainText("/381");
  await app.keys("Escape");
  await app.keys("s");
  await app.button("Skip to the end").click();
  await expect(app.status).toContainText("with the solver");
  await expect(page.getByText("Won without a guess.")).toBeVisible();
  await app.button("New game").first().click();
  await expect(app.status).toContainText("Grade:");
});
