// Tests that the built library works in a browser.
import { expect, test } from "@playwright/test";
import { bundleForBrowser } from "../scripts/bundle.ts";

test("the built library runs in a browser", async ({ page }) => {
  await page.addScriptTag({ content: await bundleForBrowser("dist/index.js") });
  const status = await page.evaluate(async () => {
    const { Game, open, unwrap } = globalThis.bundled;
    const { puzzle, entries } = unwrap(await open("5#|#@$.#|5#"));
    return unwrap(Game.from(puzzle, { ...unwrap(entries[0]), moves: ["r"] })).status;
  });
  expect(status).toBe("won");
});
