// Tests of opening files in the app: choosing an encoding, zips and folders.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "./app.ts";

const BOARD = "######\n#@$ .#\n######\n";
const RUSSIAN = Buffer.from(`\xc4\xe2\xe0 \xff\xf9\xe8\xea\xe0\n${BOARD}\nSecond\n${BOARD}`, "latin1");

test("a file's encoding is detected, can be changed, and is remembered", async ({ app, page }) => {
  await page.goto("");
  await app.open("rooms.txt", RUSSIAN);
  const [heading, choice] = [page.locator("header"), page.getByRole("combobox", { name: "Text encoding" })];
  await expect(heading).toContainText("Два ящика");
  await expect(choice).toHaveValue("windows-1251");
  await choice.selectOption("koi8-r");
  await expect(heading).toContainText("дБЮ ЪЫХЙЮ");
  await page.goto("#/");
  await page.reload();
  await app.visit("#/sokoban");
  await expect(heading).toContainText("дБЮ ЪЫХЙЮ");
});

test("the Collections page imports a zip, and offers the encodings", async ({ app, page }) => {
  await page.goto("#/collections");
  await app.chooseFile("Import a file", "rooms.zip", zipSync({ "rooms.txt": RUSSIAN }));
  await expect(page.getByText("Два ящика").first()).toBeVisible();
  await page.getByRole("combobox", { name: "Text encoding" }).selectOption("koi8-r");
  await expect(page.getByText("дБЮ ЪЫХЙЮ").first()).toBeVisible();
});

test("a dropped folder opens as a collection", async ({ app, page }, info) => {
  const folder = info.outputPath("Yard");
  mkdirSync(join(folder, "more"), { recursive: true });
  for (const name of ["gate.xsb", join("more", "shed.xsb")]) writeFileSync(join(folder, name), BOARD);
  await page.goto("");
  await page.locator("h1").waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  await app.waitForNewBoard(async () => {
    for (const type of ["dragEnter", "dragOver"])
      await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    // The hand slips onto another element as it lets go.
    await browser.send("Input.dispatchDragEvent", { type: "drop", x: 600, y: 20, data });
  });
  await expect(page.locator("header")).toContainText("Yard");
  await expect(page.locator("header")).toContainText("gate");
});
