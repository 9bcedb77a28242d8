// Tests each puzzle's editor. Each test designs a level by pointer, sees the verdict change, wins the level, and solves
// the exported file with the command line.
import { hexCentreOf } from "../src/puzzles/hexagons/geometry.ts";
import { layoutOf } from "../src/puzzles/hexagons/layout.ts";
import { INITIAL_VIEW_ANGLE, project, projectionsFor } from "../src/puzzles/masterball/projections.ts";
import { pointAt } from "../src/puzzles/masterball/sphere.ts";
import { centre, expect, test } from "./app.ts";
import {
  aimAtDraft,
  expectVerdict,
  exportFile,
  openEditor,
  readArea,
  runCommand,
  toggleTest,
} from "./editor-helpers.ts";

const cells = (names) => names.split(" ").map((name) => centre(...name.split(",").map(Number)));

async function clickAll(app, points) {
  for (const point of points) await app.click(point);
}

async function reshape(app, id, values) {
  await app.button("Board").click();
  for (const [label, value] of Object.entries(values)) {
    await app.page.getByLabel(label, { exact: true }).fill(String(value));
    await app.keys("Enter");
  }
  await app.button("Close").click();
  await aimAtDraft(app, id, { width: values.Width, height: values.Height });
}

/** Presses on through a walk-through of that many steps. */
async function walkThrough(app, steps) {
  await app.waitForNewBoard(() => app.button("Walk through").click());
  for (let step = 1; step <= steps; step++) {
    await app.button("Do it").click();
    await expect(app.figure("moves")).toHaveText(String(step));
  }
  await expect(app.status).toContainText("Solved in");
  await app.waitForNewBoard(() => app.button("Back to the editor").click());
}

test("Sokoban", async ({ app, page }) => {
  await openEditor(app, "Sokoban");
  await expectVerdict(app, "Add the worker, a crate and a goal.");
  await app.drag(...cells("1,3 7,3"));
  for (const [tool, where] of Object.entries({ Worker: "1,2", Crate: "3,2 3,1", Goal: "5,2" })) {
    await app.button(tool).click();
    await clickAll(app, cells(where));
  }
  await expectVerdict(app, "The board has 2 crates but 1 goal.");
  await expect(app.figure("unreachable")).toHaveText("21");
  await app.click(centre(3, 1));
  await expectVerdict(app, "Solvable in 2 pushes, and no fewer, with 3 moves.");
  await app.click(centre(8, 2), { button: "right" });
  await expect(app.status).toContainText("The walls are open at 8,2.");
  await app.button("Undo").click();
  await app.button("Move").click();
  await app.drag(...cells("3,2 7,1"));
  await expectVerdict(app, "No crate can reach a goal from 7,1.");
  await app.keys("u");
  await app.button("Mirror left and right").click();

  await toggleTest(app);
  await app.walk("lll");
  await expectVerdict(app, "Solved in 3 moves!");
  await toggleTest(app);
  expect(runCommand("solve", (await exportFile(app, /xsb/i)).text).moves).toEqual(["l", "L", "L"]);
  for (const area of ["summaries", "scores", "results"]) expect(await readArea(page, area)).toEqual([]);
  expect(await readArea(page, "drafts")).toHaveLength(1);
});

test("Flow", async ({ app }) => {
  await openEditor(app, "Flow");
  await reshape(app, "flow", { Width: 4, Height: 3 });
  await app.button("Dots").click();
  await app.click(centre(0, 0));
  await expectVerdict(app, "A needs its second dot.");
  await app.click(centre(2, 2));
  await expect(app.status).toContainText("No solution");
  await app.drag(...cells("2,2 3,2"));
  await expect(app.figure("solutions")).toHaveText("many");
  await app.button("Make it unique").click();
  await expectVerdict(app, "Exactly one solution.");

  await app.button("Clear the board").click();
  await app.button("Path").click();
  const paths = [cells("0,0 3,0 3,2 0,2"), cells("0,1 2,1")];
  for (const path of paths) await app.drag(...path);
  await expectVerdict(app, "Exactly one solution.");
  await toggleTest(app);
  await expect(app.figure("filled")).toHaveText("4/12");
  for (const path of paths) await app.drag(...path);
  await expectVerdict(app, "Solved in 2 moves!");
  await toggleTest(app);
  expect(runCommand("solve", (await exportFile(app, "flowfree")).text).moves).toContain("0,1 1,1 2,1");
});

test("Mines", async ({ app, page }) => {
  await openEditor(app, "Mines");
  await reshape(app, "mines", { Width: 5, Height: 2 });
  await clickAll(app, cells("4,0 2,1 2,1"));
  await expect(app.figure("mines")).toHaveText("1");
  await app.button("Start").click();
  await app.click(centre(0, 0));
  await expect(app.status).toContainText("From this start it needs a guess, with 1 shaded cell left.");
  await expect(app.figure("threeBV")).toHaveText("2");

  // A right click on a mine opens DemineExercizer's menu, and erases nothing.
  const popup = page.getByRole("dialog");
  await app.click(centre(4, 0), { button: "right" });
  await expect(popup.getByRole("button")).toHaveText(["Play", "Discard", "Random"]);
  await app.keys("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);

  // The wheel turned down moves the column down, and with Ctrl the row to the right.
  await app.hover(centre(4, 0));
  await page.mouse.wheel(0, 100);
  await app.hover(centre(4, 1));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 100);
  await page.keyboard.up("Control");
  expect((await exportFile(app, "DemineExercizer")).text).toContain(".....\r\n*....");
  await app.button("Mine").click();
  await app.drag(...cells("0,1 0,0"));
  await expectVerdict(app, "The start, 0,0, is on a mine.");
  await app.drag(...cells("0,0 3,0"));
  await app.click(centre(3, 1));
  await expectVerdict(app, "No guess is needed from this start.");

  await toggleTest(app);
  await expect(app.figure("open")).toHaveText("6/8");
  await clickAll(app, cells("4,0 4,1"));
  await expect(app.status).toContainText("Solved in 2 moves");
  await toggleTest(app);
  expect(runCommand("solve", (await exportFile(app, "DemineExercizer")).text).status).toBe("solved");

  await app.page.getByRole("button", { name: "Edit a view" }).click();
  for (let mines = 9; mines > 1; mines--) await app.keys("<");
  await app.click(centre(0, 0));
  await expect(app.figure("safeCells")).toHaveText("6");
  await app.button("2").click();
  await app.click(centre(4, 0));
  await expect(app.status).toContainText("The clues need at least 3 mines");
});

test("Hexagons", async ({ app }) => {
  await openEditor(app, "Hexagons");
  const cell = (index) => hexCentreOf(layoutOf(app.seen), index);
  await app.drag(cell(0), cell(1));
  await expectVerdict(app, "Not solvable: two tiles are exchanged, which no slides can undo.");
  await clickAll(app, [cell(1), cell(0)]);
  await expect(app.status).toContainText("This position is solved.");

  // Enter the position as the owner of a real puzzle would: tile 15 has slid down, into the first space.
  await app.page.getByRole("button", { name: "Empty the tray" }).click();
  await clickAll(app, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map(cell));
  await expectVerdict(app, "Still to place: 15, 16 and 17.");
  await clickAll(app, [17, 15, 16].map(cell));
  await expectVerdict(app, "Solvable in 1 move, and no fewer.");
  await walkThrough(app, 1);
  expect(runCommand("solve", (await exportFile(app, "xhexagons")).text).moves).toEqual(["0"]);
});

test("Masterball", async ({ app }) => {
  await openEditor(app, "Masterball");
  await reshape(app, "masterball", { Wedges: 4, Rings: 2 });
  const [, north] = projectionsFor(await app.board.boundingBox(), INITIAL_VIEW_ANGLE);
  const piece = (wedge) => project(north, pointAt(Math.PI / 4, ((wedge + 0.5) * Math.PI) / 2));
  await app.button("Blue").click();
  await app.click(piece(0));
  await expectVerdict(app, "Not solvable: the two caps have too much blue and too little yellow.");
  await app.button("Yellow").click();
  await app.click(piece(3));
  await app.button("Swap").click();
  await app.drag(piece(1), piece(3));
  await clickAll(app, [piece(2), piece(3)]);
  await expectVerdict(app, "Solvable in 1 move, and no fewer.");
  await walkThrough(app, 1);
  expect(runCommand("solve", (await exportFile(app, "xmball save")).text).moves).toHaveLength(1);
});
