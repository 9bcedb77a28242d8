// Tests typing and pasting in the editors: at the cursor with a keyboard, and in the Text panel on a phone.
import { expect, PHONE, test } from "./app.ts";
import { expectDraft, expectVerdict, openEditor } from "./editor-helpers.ts";

test("Enter ends a typed row in Sokoban, whether it is short, full or empty", async ({ app, page }) => {
  await openEditor(app, "Sokoban");
  await app.keys("c");
  await page.keyboard.type("#####\n#@$.#####\n #\n\n##");
  const rows = ["#####", "#@$.#####", " #", "", "##", "", "", ""].map((row) => row.padEnd(9));
  await expectDraft(page, { rows });
});

test("after Clear, typing in Mines starts in the first cell, and it stops after the last", async ({ app, page }) => {
  await openEditor(app, "Mines");
  await app.keys("m");
  await page.keyboard.type(`${"1\n".repeat(9)}2`);
  await expect(page.getByText("That was the last cell.")).toBeVisible();
  await expectDraft(page, { view: new Array(9).fill("1========") });
  await app.button("Clear the board").click();
  await expect(app.board).toBeFocused();
  await page.keyboard.type("01\n12f");
  await expectDraft(page, { view: [".1=======", "12F======", ...new Array(7).fill("=========")] });
});

test("a pasted Mines grid needs no header, and one with a header opens as a file", async ({ app, page }) => {
  await openEditor(app, "Mines");
  await app.paste("0 1 ?\n0 2 ?\n0 1 ?\n");
  await expectDraft(page, { isView: true, view: [".1=", ".2=", ".1="], mines: 2 });
  await expect(page.getByText("so 2 is a guess")).toBeVisible();
  await app.waitForNewBoard(() => app.paste("3x2x1\n01H\n01H\n"));
  await expect(app.figure("mines")).toHaveText("1");
});

test.describe("on a phone that is 320 pixels wide", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  const TEXTS = {
    Sokoban: ["#####\n#@$.#\n#####", /^Solvable in 1 push/],
    Flow: ["A..A\nB..B", "Exactly one solution."],
    Mines: ["*..\n...\n...", /3BV|start/],
    Hexagons: ["1 2 3\n4 5 6 7\n8 9 10 11 12\n13 14 0 16\n0 0 0", "Still to place: 15 and 17."],
    Masterball: ["11345678\n12345678\n12345678\n12345678", /^Not solvable/],
  };

  for (const [name, [text, verdict]] of Object.entries(TEXTS)) {
    test(`every button of the ${name} editor is on the screen, and a board can be typed`, async ({ app, page }) => {
      await openEditor(app, name);
      const cutOff = await page.locator(".editor :is(button, h1)").evaluateAll((buttons) =>
        buttons
          .filter((button) => {
            const { left, right, bottom } = button.getBoundingClientRect();
            return left < 0 || right > 320 || bottom > 568 || button.scrollWidth > button.clientWidth + 1;
          })
          .map((button) => button.textContent),
      );
      expect(cutOff).toEqual([]);
      await app.button("Text").tap();
      await page.getByRole("textbox").fill(text);
      await app.button("Put it on the board").tap();
      await expectVerdict(app, verdict);
    });
  }

  test("a wrong character is named, the text stays, and an unfinished level is accepted", async ({ app, page }) => {
    await openEditor(app, "Sokoban");
    await app.button("Text").tap();
    await page.getByRole("textbox").fill("$ .\n$q.");
    await app.button("Put it on the board").tap();
    await expect(app.notice).toContainText(/2.*q.* is not a square/);
    await expect(page.getByRole("textbox")).toHaveValue("$ .\n$q.");
    await page.getByRole("textbox").fill("$ .\n$_.");
    await app.button("Put it on the board").click();
    await expectDraft(page, { rows: ["$ .", "$ ."] });
  });
});
