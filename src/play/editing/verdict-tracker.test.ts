import { expect, test } from "vitest";
import { failure, success } from "../../core/util/result.ts";
import { VerdictTracker } from "./verdict-tracker.ts";

const report = (status, summary) => ({ status, summary, figures: [], overlay: [] });
const editor = { quickAnalysis: ({ name, status = "undecided" }) => report(status, `glance at ${name}`) };

/** A critic whose worker answers when the test says, even after it has been told to stop. */
function critic(draft) {
  const jobs = [];
  const run = ({ input }) => new Promise((resolve) => jobs.push({ given: input, resolve }));
  const made = new VerdictTracker(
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
  return { made, jobs, answer };
}

const found = (summary, isCutShort = false) => success({ report: report("sound", summary), isCutShort });

test("an answer about an earlier draft is never shown", async () => {
  const [first, second] = [{ name: "first" }, { name: "second" }];
  const { made, answer } = critic(first);
  made.judge();
  made.show(second);
  made.judge();
  await answer(0, found("about first"));
  expect([made.report.summary, made.isBusy]).toEqual(["glance at second", true]);
  await answer(1, found("about second"));
  made.show(first);
  expect([made.report.summary, made.isJudged]).toEqual(["glance at first", false]);
  made.show(second);
  expect([made.report.summary, made.isJudged]).toEqual(["about second", true]);
});

test("a first look that is cut short shows, and a long search follows", async () => {
  const { made, jobs, answer } = critic({ name: "draft" });
  made.judge();
  await answer(0, found("so far", true));
  expect([made.report.summary, made.isBusy, jobs.map(({ given }) => "work" in given && given.work > 0)]).toEqual([
    "so far",
    true,
    [true, false],
  ]);
  await answer(1, found("at last", true));
  made.judge();
  expect([made.report.summary, made.isBusy, jobs.length]).toEqual(["at last", false, 2]);
});

test("a draft that is broken at a glance troubles no worker, and a worker's failure is told", async () => {
  const { made, jobs, answer } = critic({ name: "draft", status: "broken" });
  made.judge();
  expect(jobs).toEqual([]);
  made.show({ name: "next" });
  made.judge();
  await answer(0, failure("the search failed"));
  expect([made.report.summary, made.isBusy]).toEqual(["The search failed.", false]);
});
