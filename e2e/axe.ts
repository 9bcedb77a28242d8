// Checks a page for accessibility problems with axe-core.
import axe from "axe-core";
import { expect } from "./app.ts";

/** A theme changes no markup, so these are the only rules whose result can depend on the theme. */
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
