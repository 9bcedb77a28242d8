// Tests the play page as a player meets it: its layout on each screen, the end of a game, the way on from the gallery,
// the daily level, settings and notices.
import { BOARDS } from "../bench/frames-boards.ts";
import { toRecord } from "../src/core/game/record.ts";
import { Game, PUZZLES, unwrap } from "../src/index.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { centre, expect, test } from "./app.ts";
import { expectNoAxeViolations } from "./axe.ts";

const HALL = "########\n#@  $ .#\n########\n";
/** Monday's daily levels are the smallest of the week. */
const MONDAY_NOON = new Date("2027-03-01T12:00");

const SCREENS = {
  "an upright phone": { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  "a small phone": { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  "a phone held sideways": { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  "a desktop": { viewport: { width: 1280, height: 720 } },
};

test.use({ reducedMotion: "reduce" });

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("no message moves or resizes the board, and a win's way on can be pressed", async ({ app }) => {
      await app.open("hall.xsb", HALL);
      const box = await app.board.boundingBox();
      const steps = [
        [() => app.keys("w"), /\d/],
        [() => app.keys("Escape", "h"), /crate/i],
        [() => app.walk("rrrr"), "Solved in 4 moves!"],
      ];
      for (const [act, text] of steps) {
        await act();
        await expect(app.status).toContainText(text);
        expect(await app.board.boundingBox()).toEqual(box);
      }
      await expect(app.page.locator(".message .primary")).toHaveCount(1);
      await expect(app.page.locator(".message .primary")).toBeInViewport({ ratio: 1 });
    });

    test("the way on stays where it first appears, while the review arrives", async ({ app, page }) => {
      // The review comes within a moment, so the page notes the button's place at every change.
      await page.evaluate(() => {
        window.places = [];
        new MutationObserver(() => {
          const box = document.querySelector(".message.won .primary")?.getBoundingClientRect();
          if (box) places.push([box.x, box.y, box.width]);
        }).observe(document.body, { subtree: true, childList: true });
      });
      await app.open("hall.xsb", HALL);
      await app.walk("rlrrrr");
      await app.button("Watch a shorter solution").waitFor();
      const [first, ...later] = await page.evaluate("places");
      const shifts = later.flatMap((place) => place.map((pixels, index) => Math.abs(pixels - first[index])));
      expect(shifts).not.toEqual([]);
      expect(Math.max(...shifts)).toBeLessThan(2);
    });
  });
}

test.describe("on a phone", () => {
  test.use(SCREENS["a small phone"]);

  test("every puzzle has one row of buttons under its board, and the rest is one tap away", async ({ app, page }) => {
    for (const { id } of PUZZLES) {
      await app.visit(`#/${id}`);
      const box = await app.board.boundingBox();
      const tops = await page
        .locator("button:visible, input:visible, dl:visible")
        .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top));
      expect(new Set(tops.filter((top) => top >= box.y + box.height)).size, id).toBe(1);
      await app.button("More").tap();
      for (const control of [page.getByLabel("History"), ...["Redo", "Solve", "Insight", "File"].map(app.button)])
        await expect(control).toBeInViewport({ ratio: 1 });
      expect(await app.board.boundingBox()).toEqual(box);
    }
    await expectNoAxeViolations(page);
  });

  test("going back closes a panel or the sheet, and then leaves the game", async ({ app, page }) => {
    await page.getByRole("link", { name: "Records" }).tap();
    await app.visit("#/flow");
    for (const [name, shown] of [
      ["Help", page.getByRole("complementary", { name: "Help" })],
      ["More", page.getByLabel("History")],
    ]) {
      await app.button(name).tap();
      await expect(shown).toBeVisible();
      await page.evaluate("history.back()");
      await expect(shown).toBeHidden();
      await expect(app.board).toBeVisible();
    }
    await page.goBack();
    await expect(page).toHaveURL(/#\/records$/);
  });

  test("choosing a size closes the panel, and the gallery lists the game by that size", async ({ app, page }) => {
    await app.visit("#/mines");
    await page.getByRole("button", { name: "choose another size" }).tap();
    await app.button("Intermediate").tap();
    await expect(page.getByRole("complementary")).toHaveCount(0);
    await expect(page.locator(".preset")).toContainText("Intermediate");
    await app.board.tap();
    await expect(app.button("Undo")).toBeEnabled();
    await page.getByRole("link", { name: "Gallery" }).tap();
    await expect(page.locator(".saves li")).toContainText(["Intermediate"]);
  });

  test("no puzzle speaks to a finger of keys, or in the words of the original programs", async ({ app, page }) => {
    for (const { id } of PUZZLES) {
      await app.visit(`#/${id}`);
      await app.board.tap();
      await app.press("Insight");
      await expect(app.status).not.toBeEmpty();
      await app.button("More").tap();
      await expect(page.locator("main"), id).not.toContainText(/Ambiguous|Illegal|Layouts|\de\+?\d|Ctrl|Shift/);
    }
  });

  test("a message that has no room beside its marks can be unfolded", async ({ app, page }) => {
    const layout = Array.from({ length: 16 }, (_, y) => ([0, 2, 15].includes(y) ? "*" : ".").padEnd(10, "."));
    const game = { level: { width: 10, height: 16, mines: 3, layout }, moves: ["open 9,8", "open 0,15"] };
    await app.open("lost.json", JSON.stringify(toRecord(mines, game)));
    const box = await app.board.boundingBox();
    await expect(page.getByText("the ticked cell was safe")).toBeVisible();
    await expect(page.locator(".message .primary")).toBeInViewport({ ratio: 1 });
    const hiddenPixels = () => page.locator(".message").evaluate((card) => card.scrollHeight - card.clientHeight);
    await expect.poll(hiddenPixels).toBeGreaterThan(10);
    await app.button("Show the whole message").tap();
    await expect.poll(hiddenPixels).toBeLessThan(2);
    expect(await app.board.boundingBox()).toEqual(box);
  });

  for (const [where, row] of [
    ["top", 0],
    ["bottom", 13],
  ]) {
    test(`a long message leaves the cells at the ${where} that it names in sight`, async ({ app, page }) => {
      const layout = Array.from({ length: 16 }, (_, y) => (y === row || y === row + 2 ? "*" : ".").padEnd(10, "."));
      const game = { level: { width: 10, height: 16, mines: 2, layout }, moves: ["open 9,8", `open 0,${row}`] };
      await app.open("lost.json", JSON.stringify(toRecord(mines, game)));
      await expect(page.getByText("the ticked cell was safe")).toBeVisible();
      await expect(app.button("Review")).toBeInViewport({ ratio: 1 });
      const pixels = await app.pixels([centre(0, row), centre(0, row + 1)]);
      const onTop = (points) => points.map(({ x, y }) => document.elementFromPoint(x, y).id);
      expect(await page.evaluate(onTop, pixels)).toEqual(["board", "board"]);
    });
  }
});

test("after a win, the gallery's Play leads to the next level, or to a new game of the same size", async ({
  app,
  page,
}) => {
  const playFromGallery = async (name) => {
    await app.keys("q");
    await app.waitForNewBoard(() =>
      page.locator(".card", { hasText: name }).getByText("Play", { exact: true }).click(),
    );
  };
  await app.visit("#/sokoban");
  await app.walk("rr");
  await expect(app.status).toHaveText("Solved in 2 moves!");
  await playFromGallery("Sokoban");
  await expect(page.locator(".heading")).toContainText("Level 2");

  await app.open(
    "lost.json",
    JSON.stringify(
      toRecord(mines, { level: { width: 5, height: 1, mines: 1, layout: ["*...."] }, moves: ["open 0,0"] }),
    ),
  );
  await expect(app.status).toHaveText("Lost.");
  await playFromGallery("Mines");
  await expect(app.figure("moves")).toHaveText("0");
  await expect(app.figure("open")).toHaveText("0/4");
  await app.keys("f");
  await expect(app.figure("moves")).toHaveText("1");
  await app.waitForNewBoard(() => page.reload());
  await expect(app.figure("moves")).toHaveText("1");
});

test("a lost daily offers another try, and a won one shows the streak and leads to the next", async ({ app, page }) => {
  await page.clock.setFixedTime(MONDAY_NOON);
  await app.visit("#/daily/mines");
  const { level } = await app.record();
  app.aimAt(mines, { level });
  const cells = [...level.layout.join("")].map((mark, cell) => ({
    mark,
    x: cell % level.width,
    y: Math.floor(cell / level.width),
  }));
  const mine = cells.find(({ mark }) => mark === "*");
  await app.click(centre(mine.x, mine.y));
  await expect(app.status).toHaveText("Lost.");
  await app.keys("q");
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Today's Mines, lost, try again" }).click());
  await app.button("Try again").click();
  await expect(app.figure("moves")).toHaveText("0");

  const game = unwrap(Game.from(mines, { level }));
  for (const { mark, x, y } of cells)
    if (mark !== "*" && game.play([`open ${x},${y}`]).value?.length) await app.click(centre(x, y));
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expect(page.locator(".message .primary")).toHaveText("Play today's Flow");
  await expect(page.locator(".message .primary")).toHaveAttribute("href", /daily\/flow$/);
});

test("a gallery that is open over midnight moves on to the new day", async ({ app, page }) => {
  await page.clock.install({ time: MONDAY_NOON });
  await app.page.reload();
  await expect(page.getByText("Mon 1 Mar 2027")).toBeVisible();
  // The gallery starts its timer in an effect, which may run after the date shows.
  await page.clock.runFor(1000);
  await page.clock.fastForward("12:00:30");
  await expect(page.getByText("Tue 2 Mar 2027")).toBeVisible();
});

test("rare settings are folded, numbers stay readable on dark tiles, and colours can be reset", async ({
  app,
  page,
}) => {
  const whitePixels = () =>
    app.board.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
    });
  await app.visit("#/hexagons");
  await app.button("Settings").click();
  await expect(page.getByLabel("Speed")).toBeVisible();
  for (const label of ["Number base", "Status line", "Accept moves from programs"])
    await expect(page.getByLabel(label)).toBeHidden();

  const tileColour = await app.setting("Tile colour");
  const original = await tileColour.inputValue();
  await tileColour.fill("#3a2405");
  await expect.poll(whitePixels).toBeGreaterThan(1000);
  await app.button("Reset the colours").click();
  await expect(tileColour).toHaveValue(original);
  await expect.poll(whitePixels).toBe(0);
});

test("a notice goes with its page, unless it explains why the next page shows", async ({ app, page }) => {
  // Long timers are dropped, so that no notice goes away by itself.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, ms) => (ms > 5000 ? 0 : setTimeout(run, ms));
  });
  const leaveBy = [() => app.keys("q"), () => page.getByRole("link", { name: "Gallery" }).click(), () => page.goBack()];
  for (const leave of leaveBy) {
    await app.visit("#/sokoban");
    await app.keys("c");
    await expect(app.notice).toContainText("can now be pasted");
    await leave();
    await page.getByText("Daily levels").waitFor();
    await expect(app.notice).toBeEmpty();
  }
  await page.goto("#/daily/flow/never");
  await page.getByText("Daily levels").waitFor();
  await expect(app.notice).toContainText("cannot be opened");
});

test("a random game names its size, and a win at the smallest size offers the next", async ({ app, page }) => {
  const preset = page.getByRole("button", { name: "choose another size" });
  await app.visit("#/hexagons");
  await expect(preset).toContainText("Classic");
  await preset.click();
  await app.button("Gentle").click();
  await expect(preset).toContainText("Gentle");
  await app.button("Close").click();
  await app.keys("s");
  await app.button("Next size").click();
  await expect(preset).toContainText("Free");
  await expect(app.figure("moves")).toHaveText("0");
  await app.keys("Control+ArrowRight");
  await expect(preset).toContainText(/\d×\d/);
  await expectNoAxeViolations(page);

  await app.visit("#/flow");
  await expect(page.locator(".heading")).toContainText("Level 1");
  await expect(preset).toHaveCount(0);
});

test.describe("on a phone whose browser shows its bars", () => {
  test.use({ ...SCREENS["an upright phone"], viewport: { width: 390, height: 664 } });

  const isUncovered = async (app, point) => {
    const [pixel] = await app.pixels([point]);
    return app.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).id === "board", pixel);
  };

  test("the result of a win can be folded off the board, and the way on stays", async ({ app, page }) => {
    const layout = Array.from({ length: 12 }, (_, y) => (y === 0 ? "*" : ".").padEnd(10, "."));
    const game = { level: { width: 10, height: 12, mines: 1, layout }, moves: ["open 9,8"] };
    await app.open("won.json", JSON.stringify(toRecord(mines, game)));
    await expect(app.button("Review")).toBeEnabled();
    await expect.poll(() => isUncovered(app, centre(5, 11))).toBe(false);
    await app.button("Show the whole board").tap();
    await expect.poll(() => isUncovered(app, centre(5, 11))).toBe(true);
    await expect(page.locator(".message .primary")).toBeInViewport({ ratio: 1 });
    await app.button("Show the result").tap();
    await expect(app.status).toBeVisible();
  });

  test("a hint or a result does not cover the board while a panel is open, and comes back after it", async ({
    app,
  }) => {
    await app.open("hall.xsb", HALL);
    for (const [act, text] of [
      [() => app.keys("h"), /crate/i],
      [() => app.walk("rrrr"), "Solved"],
    ]) {
      await act();
      await expect(app.status).toContainText(text);
      await app.button("Settings").tap();
      await expect(app.page.locator(".message")).toBeHidden();
      await app.button("Close").tap();
      await expect(app.page.locator(".message .primary")).toBeInViewport({ ratio: 1 });
    }
  });
});

test("a card in the gallery names the level under way, and a narrow phone has its links in rows", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.visit("#/sokoban");
  await app.walk("r");
  await app.keys("q");
  await expect(page.locator(".card", { hasText: "Sokoban" })).toContainText("Level 1 · First steps");
  for (const name of ["Learn to solve", "Design your own"]) {
    const links = page.getByRole("navigation", { name }).getByRole("link");
    const tops = await links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().top));
    expect(new Set(tops).size, name).toBe(1);
  }
  const rightEdges = (all) => all.map((element) => element.getBoundingClientRect().right);
  const [card, ...days] = await page.locator(".today, .today a").evaluateAll(rightEdges);
  expect(Math.max(...days)).toBeLessThan(card);
});

test("the long figures of a large board do not run into one another", async ({ app, page }) => {
  await app.open("game.json", JSON.stringify(toRecord(flow, BOARDS.find(({ name }) => name === "90x90").game)));
  for (const width of [1100, 390, 320]) {
    await page.setViewportSize({ width, height: 720 });
    const edges = await page.locator(".scoreboard dd").evaluateAll((figures) =>
      figures.flatMap((figure) => {
        const range = document.createRange();
        range.selectNodeContents(figure);
        const { left, right } = range.getBoundingClientRect();
        return [left - 2, right + 2];
      }),
    );
    expect(edges.length).toBeGreaterThanOrEqual(6);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  }
});
