// Tests that `VerdictTracker` runs its checks in order, and never shows a result about an earlier draft.
import { expect, test } from "vitest";
import { failure, success } from "../../core/util/result.ts";
import { VerdictTracker } from "./verdict-tracker.ts";

const report = (status, summary) => ({ status, summary, figures: [], overlay: [] });
const editor = { quickAnalysis: ({ name, status = "undecided" }) => report(status, `quick analysis of ${name}`) };

/** Creates a tracker whose jobs end only when the test calls `answer`, even if they have been cancelled. */
function createTracker(draft) {
  const jobs = [];
  const run = ({ input }) => new Promise((resolve) => jobs.push({ input, resolve }));
  const tracker = new VerdictTracker(
    "puzzle",
    editor,
    draft,
    { run },
    async () => {},
    () => {},
  );
  const answer = async (index, result) => {
    jobs[index].resolve(result);
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { tracker, jobs, answer };
}

const soundResult = (summary, isCutShort = false) => success({ report: report("sound", summary), isCutShort });

test("an answer about an earlier draft is never shown", async () => {
  const [first, second] = [{ name: "first" }, { name: "second" }];
  const { tracker, answer } = createTracker(first);
  tracker.check();
  tracker.setDraft(second);
  tracker.check();
  await answer(0, soundResult("about first"));
  expect([tracker.report.summary, tracker.isBusy]).toEqual(["quick analysis of second", true]);
  await answer(1, soundResult("about second"));
  tracker.setDraft(first);
  expect([tracker.report.summary, tracker.isFinal]).toEqual(["quick analysis of first", false]);
  tracker.setDraft(second);
  expect([tracker.report.summary, tracker.isFinal]).toEqual(["about second", true]);
});

test("the result of a short check that ran out of work is shown, and a long check follows", async () => {
  const { tracker, jobs, answer } = createTracker({ name: "draft" });
  tracker.check();
  await answer(0, soundResult("so far", true));
  expect([tracker.report.summary, tracker.isBusy, jobs.map(({ input }) => "work" in input && input.work > 0)]).toEqual([
    "so far",
    true,
    [true, false],
  ]);
  await answer(1, soundResult("at last", true));
  tracker.check();
  expect([tracker.report.summary, tracker.isBusy, jobs.length]).toEqual(["at last", false, 2]);
});

test("no job runs for a draft that the quick analysis finds broken, and a job's failure is shown", async () => {
  const { tracker, jobs, answer } = createTracker({ name: "draft", status: "broken" });
  tracker.check();
  expect(jobs).toEqual([]);
  tracker.setDraft({ name: "next" });
  tracker.check();
  await answer(0, failure("the search failed"));
  expect([tracker.report.summary, tracker.isBusy]).toEqual(["The search failed.", false]);
});
