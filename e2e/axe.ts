import axe from "axe-core";
import { expect } from "./app.ts";

/** The only rules whose outcome a theme can change, as it changes no markup. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Fails on any violation, however slight. axe stays in the page, as loading it costs more than a run. */
export async function expectNoAxeViolations(page, rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async (runOnly) => {
    // A colour that is fading in has yet to reach its contrast.
    for (const one of document.getAnimations()) if (one.effect.getComputedTiming().endTime < Infinity) one.finish();
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.map(({ id, nodes: [{ html, failureSummary }] }) => `${id}: ${html} ${failureSummary}`);
  }, rules);
  expect.soft(found, page.url()).toEqual([]);
}
