// Tests the app's two ways of publishing: the HTML that embeds a game, and the booklet of a collection.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "./app.ts";
import { expectNoAxeViolations } from "./axe.ts";

test("the HTML of Embed replays the game in a page of another origin", async ({ app, page, context }) => {
  await app.open("one.xsb", "; A </fivefold-board> &amp;  B\n\n######\n#@$ .#\n######\n");
  await app.walk("rr");
  await app.press("File");
  await app.button("Embed").click();
  await page.getByLabel("Replay my moves").check();
  await expectNoAxeViolations(page);
  const snippet = await page.getByLabel("HTML for your page").inputValue();
  const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(snippet));
  await once(blog.listen(0, "127.0.0.1"), "listening");
  const other = await context.newPage();
  await other.goto(`http://127.0.0.1:${blog.address().port}/`).finally(() => blog.close().closeAllConnections());
  await other.getByRole("slider").press("End");
  await expect(other.getByRole("status")).toHaveText("Solved in 2 moves!");
  expect(await other.locator("fivefold-board").evaluate(({ record }) => record.title)).toBe(
    "A </fivefold-board> &amp;  B",
  );
});

test("Print saves a booklet that has the same pages on A4 and on Letter", async ({ app, page, context }) => {
  await page.goto("#/collections");
  await app.waitForNewBoard(() => app.drop("lines.txt", "5,516,332,462,381,555\n".repeat(10)));
  await page.goto("#/collections");
  await page.getByRole("link", { name: /lines/ }).click();
  const { name, text } = await app.readDownload(() => app.button("Print").click());
  expect(name).toBe("lines.html");
  const [booklet] = await Promise.all([context.waitForEvent("page"), app.button("Open it to print").click()]);
  await expect(booklet.getByRole("img", { name: /^Puzzle/ })).toHaveCount(10);
  await expect(booklet.getByRole("img", { name: /^Answer/ })).toHaveCount(10);
  await page.setContent(text);
  // Four puzzles fit under the title, six on the next page, and the answers on a third.
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(3);
});
