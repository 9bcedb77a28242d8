// Tests how the play page runs hints, the solver and the generator in a worker. This is the same for every puzzle.

import { expect, test } from "./app.ts";
import { expectNoAxeViolations } from "./axe.ts";

test("a search can be cancelled, and the next gets a new worker", async ({ app, page }) => {
  await app.visit("#/flow");
  // A worker that never loads stands for one that never ends.
  await page.route("**/assets/worker-*.js", () => {}, { times: 1 });
  await app.keys("s");
  await expect(app.status).toHaveText("Solving…");
  await expectNoAxeViolations(page);
  await app.keys("Escape");
  await expect(app.status).toBeEmpty();
  await app.button("Solve").click();
  await expect(app.status).toHaveText(/with the solver\.$/);
  await app.button("Levels").click();
  await expect(page.getByText(/^0 of \d+ solved/)).toBeVisible();
});

test("a worker that cannot load is reported, and play goes on", async ({ app, page }) => {
  await app.visit("#/flow");
  await page.route("**/assets/worker-*.js", (route) => route.abort(), { times: 1 });
  await app.keys("h");
  await expect(app.status).toHaveText("The search failed: the worker could not be loaded");
  await app.keys("h");
  await app.button("Do it").click();
  await expect(app.figure("moves")).toHaveText("1");
});

test("a generated level takes the place of a pack's, in a save of its own, and N makes another", async ({
  app,
  page,
}) => {
  await app.visit("#/sokoban");
  await app.button("Levels").click();
  const address = page.url();
  await page.locator("section", { hasText: "Make a new level" }).getByRole("button").first().click();
  await expect(app.button("New game")).toBeVisible();
  expect(page.url()).not.toBe(address);
  const first = await app.record();
  await app.keys("n");
  await expect(app.status).toHaveText(/^Grade: /);
  expect((await app.record()).level).not.toEqual(first.level);
});
