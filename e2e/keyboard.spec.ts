// Tests that each puzzle can be opened from the gallery and won with the keyboard alone, with no hint and no solver.

import { dailyLevel } from "../src/core/tasks/daily.ts";
import { cellName } from "../src/core/util/grid.ts";
import { Budget, Game, PUZZLES, solve, unwrap } from "../src/index.ts";
import { resolveKey } from "../src/play/resolve-key.ts";
import { expect, test } from "./app.ts";

/** Monday's daily levels are the smallest of the week. */
const MONDAY = "2027-03-01";

/** Finds the fewest keys that make a move, by breadth-first search. Returns them with the UI state that they leave. */
function keysFor({ rules, input }, { state }, firstUi, move) {
  const boardOf = (one) => JSON.stringify(rules.board(rules.observe(one)));
  const [seen, wanted] = [rules.observe(state), boardOf(unwrap(rules.play(state, [move])))];
  // A Flow path could be drawn anywhere, so the search drops every path that leaves the wanted move.
  const isOffPath = ({ stroke = [] }) =>
    !`${move} `.startsWith(stroke.map((cell) => `${cellName(seen, cell)} `).join(""));
  const reached = new Map([["", { ui: firstUi, keys: [] }]]);
  for (const { ui, keys } of reached.values()) {
    for (const key of input.actions.flatMap((action) => action.keys.slice(0, 1))) {
      const inputResult = resolveKey(input, key, { seen, ui, settings: {}, moves: () => [] });
      const next = { ui: inputResult.ui ?? ui, keys: [...keys, key] };
      if (inputResult.moves?.length) {
        const played = rules.play(state, inputResult.moves);
        if (played.ok && boardOf(played.value) === wanted) return next;
      } else if (!reached.has(JSON.stringify(next.ui)) && !isOffPath(next.ui)) {
        reached.set(JSON.stringify(next.ui), next);
      }
    }
  }
  throw new Error(`no keys make the move ${move}`);
}

async function tabTo(app, control) {
  await control.waitFor();
  for (let presses = 0; !(await control.evaluate((one) => one === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(40);
    await app.keys("Tab");
  }
}

for (const { name, load } of PUZZLES) {
  test(`${name} is won by keyboard alone`, async ({ app, page }) => {
    await page.clock.setFixedTime(new Date(`${MONDAY}T12:00`));
    await page.reload();
    await tabTo(app, page.getByRole("link", { name: `Today's ${name}` }));
    await app.waitForNewBoard(() => app.keys("Enter"));
    await tabTo(app, app.button("Skip"));
    await app.waitForNewBoard(() => app.keys("Enter"));

    const puzzle = await load();
    const { level } = unwrap(await dailyLevel(puzzle, { date: MONDAY, weekday: 0 }));
    const game = unwrap(Game.from(puzzle, { level }));
    let ui = puzzle.input.initialUi;
    for (const move of unwrap(await solve(puzzle, { level }, new Budget(), { quick: true })).moves) {
      const found = keysFor(puzzle, game, ui, move);
      await app.keys(...found.keys);
      ui = found.ui;
      game.play([move]);
    }
    await expect(app.status).toHaveText(/^Solved in \d+ moves?!$/);
  });
}
