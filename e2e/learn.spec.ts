// Tests hints that come in steps, and the Learn page with its demonstrations, its practice and its stored progress.
import { Budget, Game, hint, loadPuzzles, solve, unwrap } from "../src/index.ts";
import { expect, PHONE, test } from "./app.ts";
import { expectNoAxeViolations } from "./axe.ts";
import { openEditor } from "./editor-helpers.ts";

const PASSAGE = "########\n####   #\n#.@$   #\n####   #\n########\n";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

test("a hint comes in steps, leads to its lesson and back, and is named in the review", async ({ app, page }) => {
  await app.open("level.xsb", PASSAGE);
  const [address, box] = [page.url(), await app.board.boundingBox()];
  await app.button("Hint").tap();
  await expect(app.status).toContainText("Where is there room for that?");
  await app.button("Why?").tap();
  await expect(app.status).toContainText("he can walk round to its other side");
  await app.button("Show me").tap();
  await expect(app.status).toHaveText("Push the ringed crate along the arrow. That wins.");
  expect(await app.board.boundingBox()).toEqual(box);
  await expectNoAxeViolations(page);

  await page.getByRole("link", { name: "Room to turn" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Room to turn");
  await app.button("Next step").tap();
  await expect(app.status).toContainText("Push it out into the room");
  await app.button("Step back").tap();
  await expect(app.figure("step")).toHaveText("1 of 5");
  await expectNoAxeViolations(page);
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Back to the game" }).tap());
  expect(page.url()).toBe(address);

  await app.walk("RRurrdLLLL");
  await expect(page.getByText("A technique to practise: Room to turn.")).toBeVisible();
});

test("practice is counted, with and without hints, and is remembered", async ({ app, page }) => {
  await page.getByRole("link", { name: "Learn Sokoban" }).tap();
  await expect(page.getByText("0 of 7 techniques learnt")).toBeVisible();
  await expectNoAxeViolations(page);
  await page.getByRole("link", { name: "Get behind the crate" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Get behind the crate");
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Practise", exact: true }).tap());
  await app.button("Hint").tap();
  await app.button("Do it").tap();
  await expect(page.getByRole("img", { name: "1 practised, 0 without a hint" })).toBeVisible();
  await expectNoAxeViolations(page);

  await app.waitForNewBoard(() => app.button("Another").tap());
  await expect(app.button("Undo")).toBeDisabled();
  const [sokoban] = await loadPuzzles("sokoban");
  const rows = (await app.readCopied(() => app.keys("c"))).trimEnd().split("\n");
  await app.walk(unwrap(await solve(sokoban, { level: { rows } }, new Budget())).moves.join(""));
  await expect(page.getByText("That is 1 of 3 without a hint.")).toBeVisible();
  await page.goto("#/techniques/sokoban");
  await page.reload();
  await expect(page.getByRole("img", { name: "2 practised, 1 without a hint" })).toBeVisible();
});

test("a lesson has pictures, and those of the folded introduction are painted when it opens", async ({ page }) => {
  await page.goto("#/techniques/hexagons/chain");
  const isPainted = (name: string) =>
    page
      .getByRole("img", { name })
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => {
        const middle = canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
        return canvas.width >= canvas.clientWidth && middle?.data[3] === 255;
      });
  await expect.poll(() => isPainted("Tiles 4 and 8")).toBe(true);
  await page.getByText("The idea and its words").tap();
  await expect.poll(() => isPainted("The cells of a 3x3 board")).toBe(true);
  await expectNoAxeViolations(page);
});

test("a damaged address opens the list of techniques, and its way back cannot leave the app", async ({ app, page }) => {
  await page.goto("#/techniques/sokoban/nothing?game=elsewhere.html");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Learn Sokoban");
  await expect(page.getByRole("link", { name: "Back to the game" })).toBeHidden();
  await app.waitForNewBoard(() => page.getByRole("link", { name: "Play Sokoban" }).tap());
});

test("a walk-through by the method waits at each move of a technique, also after a reload", async ({ app, page }) => {
  await openEditor(app, "Hexagons");
  const [hexagons] = await loadPuzzles("hexagons");
  await app.waitForNewBoard(() =>
    app.drop("level.json", JSON.stringify(unwrap(Game.from(hexagons, hexagons.sample())).record())),
  );
  await app.waitForNewBoard(() => app.button("By the method").tap());
  const { moves } = unwrap(await hint(hexagons, hexagons.sample(), new Budget(), undefined, true));
  await app.button("Do it").tap();
  await expect(app.figure("played")).toHaveText(`Move 1 of ${moves.length}`);
  await app.button("One move").tap();
  await expect(app.figure("played")).toHaveText(`Move 2 of ${moves.length}`);
  const caption = await app.status.innerText();
  await app.waitForNewBoard(() => page.reload());
  await expect(app.figure("played")).toHaveText(`Move 2 of ${moves.length}`);
  await expect(app.status).toHaveText(caption);
  await app.button("Go on").tap();
  await expect(app.button("Do it")).toBeVisible();
  await expect(app.figure("moves")).toHaveText(String(moves.length));
});
