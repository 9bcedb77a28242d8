// Tests the tutorial and the daily level, from the command line and in a real terminal.
import { expect, test } from "vitest";
import { dailyLevel } from "../src/core/tasks/daily.ts";
import { unwrap } from "../src/index.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { json, run } from "./command.ts";
import { KEYS, newHome, play, start } from "./pty.ts";

const { right, down, enter } = KEYS;

test("a tutorial is played by keys and by mouse, and leaves the real game and the saved games untouched", async () => {
  const player = start(["mines", "--tutorial"]);
  await player.sees("Tutorial, 1 of 5");
  await player.type(` ${enter}${down.repeat(3)}${right.repeat(2)} `, "Not quite. That was a mine");
  await player.type(`${enter}f${enter}`, "Move to the marked cell");
  player.drag([player.find(" o ").at(-1)]);
  await player.sees("✓ Safe");
  await player.type(`${enter}h${enter}hh${enter}`, "Hint explains");
  await player.type(enter, "Q quit");
  await player.type(` ?${enter}`, "Tutorial, 1 of 5");
  await player.type("ql", "Esc back");
  expect(player.find(/ moves?|won/.source)).toHaveLength(1);
});

test("a daily level resumes where it was left", async () => {
  const [words, home] = [["hexagons", "--daily", "2027-03-01"], newHome()];
  const first = await play(words, { home });
  await first.sees("Daily · Mon 1 Mar 2027");
  await first.type("h", "H do it");
  await first.type("h", /\(4\//);
  expect(await first.quit()).toBe(0);
  await (await play(words, { home })).sees(/\(4\//);
});

test("generate makes the levels of a run of days, and --daily refuses options that would change them", async () => {
  const made = json("generate", "flow", "--daily", "2027-02-28", "--count", "2");
  expect(made.map(({ title }) => title)).toEqual(["2027-02-28", "2027-03-01"]);
  expect(made[1].record.level).toEqual(unwrap(await dailyLevel(flow, { date: "2027-03-01", weekday: 0 })).level);
  for (const command of ["generate", "play"]) {
    const refused = { status: 2, stderr: expect.stringContaining("--daily takes no") };
    expect(run([command, "flow", "--daily", "--size", "7"])).toMatchObject(refused);
  }
});
