// Tests selecting, moving and copying a region in the Sokoban and Flow editors, by mouse, keyboard and touch.
import { centre, expect, PHONE, test } from "./app.ts";
import { stalePixels } from "./board-pixels.ts";
import { aimAtDraft, expectDraft, openEditor } from "./editor-helpers.ts";

async function openRoom(app) {
  await openEditor(app, "Sokoban");
  await app.button("Text").click();
  await app.page.getByRole("textbox").fill("#####\n#@$.#\n#   #\n#   #\n#####");
  await app.button("Put it on the board").click();
  await expect(app.status).toContainText("Solvable");
  await aimAtDraft(app, "sokoban", { width: 5, height: 5 });
}

const expectRoom = (app, ...rows) =>
  expectDraft(app.page, { rows: ["#####", ...rows.map((row) => `#${row}#`), "#####"] });

test("the mouse moves a region, and with Ctrl a copy of it", async ({ app, page }) => {
  await openRoom(app);
  await app.button("Select").click();
  await app.drag(centre(3, 1), centre(1, 1));
  await app.drag(centre(2, 1), centre(2, 2));
  await expectRoom(app, "   ", "@$.", "   ");
  await page.keyboard.down("Control");
  await app.drag(centre(2, 2), centre(2, 3));
  await page.keyboard.up("Control");
  await expectRoom(app, "   ", "@$.", " $.");
  expect(await stalePixels(app)).toBe(0);
});

test("the keyboard selects, moves, copies and pastes, and Escape ends the selection", async ({ app }) => {
  await openRoom(app);
  await app.keys("[", "[", "ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter");
  await app.keys("Shift+ArrowDown");
  await expectRoom(app, "@  ", " $.", "   ");
  await app.keys("ControlOrMeta+c", "ArrowDown", "ArrowLeft", "ControlOrMeta+v", "m");
  await expectRoom(app, "@  ", " $.", ".$ ");
  await app.keys("Escape");
  await expect(app.button("Copy the region")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger moves and copies a Flow path together with a hole", async ({ app, page }) => {
    await openEditor(app, "Flow");
    const touch = async (...points) => app.touch((await app.pixels(points)).map((pixel) => [pixel]));
    await touch(centre(0, 0), centre(2, 0));
    // Chromium may take a tap just after so quick a swipe for the end of a fling, so buttons are clicked.
    await app.button("Hole").click();
    await touch(centre(3, 0));
    await app.button("Select").click();
    await touch(centre(0, 0), centre(3, 0));
    await touch(centre(1, 0), centre(2, 1));
    await expectDraft(page, { pairs: [{ cells: [7, 8, 9] }], holes: [[4, 1]] });
    await app.button("Copy the region").click();
    await app.button("Paste the region").click();
    await touch(centre(3, 1), centre(1, 4));
    // biome-ignore format: the cells are easier to read on one line
    await expectDraft(page, { pairs: [{ cells: [7, 8, 9] }, { cells: [24, 25, 26] }], holes: [[4, 1], [3, 4]] });
  });
});
