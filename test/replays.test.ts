// Tests the built command on Mines replays: the table for a folder, conversion, and the figures of an unplayed layout.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sampleReplays } from "../src/puzzles/mines/replays/testing.ts";
import { folder, json, run } from "./command.ts";

const { "arbiter.avf": AVF } = sampleReplays();
const LEVEL = { width: 6, height: 1, mines: 2, layout: ["..*.*."] };
const recordWith = (moves) => JSON.stringify({ fivefold: 1, puzzle: "mines", level: LEVEL, moves, elapsedMs: 1000 });

test("review prints one table for a folder, skips other files, and reports a cut replay", () => {
  const files = {
    "2.avf": AVF,
    "10.json": recordWith(["open 0,0", "open 2,0"]),
    "cut.avf": AVF.subarray(0, 200),
    "notes.txt": "Milk",
  };
  mkdirSync(join(folder, "replays"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, "replays", name), content);
  const { status, stdout, stderr } = run(["review", "replays"]);
  expect(stdout.trimEnd().split("\n")).toEqual([
    expect.stringMatching(
      /^Game +Player +Result +Guesses +Time +Estimated time +3BV +3BV\/s +Clicks .* Efficiency .* ZiNi$/,
    ),
    expect.stringMatching(/^2\.avf +扫雷 +won .* 3\.000 s +7 +2\.33 +13 +7\+3\+3 +54% /),
    expect.stringMatching(/^10\.json +lost \(mistake\) .* 1\.000 s +3\.000 s +1\/3 /),
  ]);
  expect(stderr).toMatch(
    /^fivefold: replays.cut\.avf: the file ends at byte 200, in the mouse events; it may be cut short\n$/,
  );
  expect(status).toBe(2);
});

test("a replay without an extension is recognised, and keeps its figures as EVF", () => {
  writeFileSync(join(folder, "game"), AVF);
  expect(run(["convert", "game", "--to", "evf", "--out", "game.evf"])).toMatchObject({ status: 0, stderr: "" });
  expect(json("review", "game.evf")[0]).toMatchObject({ seconds: 3, threeBV: 7, clicks: 13, openings: 1, islands: 1 });
});

test("analyse gives the figures of a layout only until it is played", () => {
  expect(json("analyse", recordWith([]))[0]).toMatchObject({ threeBV: 3, openings: 1, islands: 2, zini: 3 });
  expect(json("analyse", recordWith(["open 0,0"]))[0]).not.toHaveProperty("threeBV");
});
