// Tests `fivefold scores`: listing records, and importing and exporting backups and the originals' score files.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scoreLines } from "../src/cli/commands/scores/format.ts";
import { holderName } from "../src/core/game/high-scores.ts";
import { addToScoreFile, readScoreFile } from "../src/store/backends/disk/score-file.ts";
import { folder, json, run, shell } from "./command.ts";
import { puzzles } from "./helpers.ts";

const BACKUP = resolve("fixtures/stored/backup-1.json");
const SHEET = `${`${"-1 noaccess\n".repeat(6)}\n`.repeat(6)}\n`
  .repeat(2)
  .replace("-1 noaccess\n-1 noaccess", "-1 noaccess\n7 some\u001bone");

const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name), "utf8");

test("records are imported from a backup and a score file, listed, and exported to both", () => {
  expect(run(["scores"]).stdout).toBe("There are no records yet.\n");
  expect(run(["scores", "--import", BACKUP])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("has 2 records; new or better: 2"),
  });
  expect(run(["scores", "--import", "-"], SHEET).stdout.split("\n")).toEqual([
    "Masterball",
    "  2 wedges, 2 rings, from a scramble  7 moves  some one",
    "",
    "Sokoban",
    expect.stringMatching(/^ {2}Level 1 · set {2}1 move {2}player {2}2026-12-2\d$/),
    expect.stringContaining("1 push"),
    "",
  ]);
  expect(json("scores", "sokoban")).toMatchObject([
    {
      puzzle: "sokoban",
      measure: "moves",
      value: 1,
      holder: "player",
      solution: ["R"],
      date: "2026-12-23T04:26:40.000Z",
    },
    { measure: "pushes" },
  ]);

  run(["scores", "--export", "mball.scores"]);
  expect(read("mball.scores")).toBe(SHEET.replace("\u001b", "_"));
  run(["scores", "sokoban", "--export", "records.json"]);
  const { scores, results } = JSON.parse(readFileSync(BACKUP, "utf8")).areas;
  expect(JSON.parse(read("records.json")).areas).toEqual({ scores, results });
});

/** Runs `scores` for a user who has only the score file's one record, of that many moves. */
function asOtherUser(moves, words) {
  write("other.scores", SHEET.replace("7 some", `${moves} some`));
  return shell(`export FIVEFOLD_HOME=other-${moves}; fivefold scores --import other.scores ${words}`);
}

const movesIn = (name) => JSON.parse(read(name)).areas.scores.map(([, { figures }]) => figures.moves);

test("an export merges with an earlier one, and keeps the better record", () => {
  asOtherUser(7, "--export merged.json");
  expect(run(["scores", "flow", "--export", "merged.json"]).stderr).toContain("merged.json now holds 1 record;");
  asOtherUser(9, "--export merged.json");
  expect(movesIn("merged.json")).toEqual([7]);
  asOtherUser(5, "--export merged.json");
  expect(movesIn("merged.json")).toEqual([5]);
  expect(JSON.parse(asOtherUser(5, "--export /dev/stdout").stdout)).toEqual(JSON.parse(read("merged.json")));
});

test("an export into a whole backup keeps its version, games and collections", () => {
  write("whole.json", readFileSync(BACKUP));
  const before = JSON.parse(read("whole.json"));
  expect(asOtherUser(7, "--export whole.json").status).toBe(0);
  const added = [expect.any(String), expect.objectContaining({ puzzle: "masterball" })];
  const scores = expect.arrayContaining([...before.areas.scores, added]);
  expect(JSON.parse(read("whole.json"))).toEqual({ ...before, areas: { ...before.areas, scores } });
});

test("an export with a damaged record is not merged into, as that would drop the record", () => {
  const damaged = '{"fivefoldBackup":1,"areas":{"scores":[["mine",{"holder":"me"}]]}}';
  write("damaged.json", damaged);
  expect(run(["scores", "--export", "damaged.json"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Merging would lose it; choose another file"),
  });
  expect(read("damaged.json")).toBe(damaged);
});

test("wide characters keep the columns aligned, and a name cannot reverse the direction of the text", () => {
  const score = { puzzle: "sokoban", measure: "moves", figures: { moves: 9 }, holder: holderName("\u202eme") };
  expect(scoreLines(["倉庫番", "Depot"].map((name) => ({ ...score, name }))).slice(1)).toEqual([
    "  倉庫番  9 moves  me",
    "  Depot   9 moves  me",
  ]);
});

test.each([
  [["--import", "absent"], "absent: there is no such file or folder"],
  [["--export", "game.json"], "game.json is neither an export nor a backup; choose another file"],
  [["--export", "cut.json"], "cut.json: the backup is not valid JSON; it may be cut short"],
  [["--export", "newer.json"], "newer.json: the backup is of version 99, which needs a newer Fivefold"],
  [["--export", "noted.json"], "noted.json is neither an export nor a backup; choose another file"],
  [["hexagons", "--export", "ball.scores"], "ball.scores: it has 72 scores, but hexagons.scores has 200"],
  [["--export", "ball.scores"], "name the puzzle of ball.scores: hexagons or masterball"],
])("scores %j is refused, and changes no file", (words, message) => {
  const backup = readFileSync(BACKUP, "utf8");
  const files = {
    "game.json": readFileSync("fixtures/stored/record-1.json", "utf8"),
    "cut.json": backup.slice(0, 200),
    "newer.json": '{"fivefoldBackup":99,"areas":{}}',
    "noted.json": `My records\n${backup}`,
    "ball.scores": SHEET,
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  expect(run(["scores", ...words])).toMatchObject({ status: 2, stderr: `fivefold: ${message}\n` });
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});

test("concurrent writers of a score file lose nothing, and a damaged file is set aside", async () => {
  const masterball = puzzles.find(({ id }) => id === "masterball");
  const path = join(folder, "games", "mball.scores");
  mkdirSync(join(folder, "games"));
  writeFileSync(path, SHEET.slice(0, 40));
  const reports = [];
  const score = (rings) => ({
    puzzle: "masterball",
    contest: `8x${rings}-plain-scramble`,
    measure: "moves",
    figures: { moves: rings },
    holder: "me",
  });
  await Promise.all(
    [2, 3, 4].map((rings) => addToScoreFile(masterball, path, [score(rings)], (text) => reports.push(text))),
  );
  expect(readScoreFile(masterball, path)).toMatchObject([2, 3, 4].map(score));
  expect([read("games/mball.scores.damaged"), reports.length]).toEqual([SHEET.slice(0, 40), 1]);
  expect(readdirSync(join(folder, "games")).sort()).toEqual(["mball.scores", "mball.scores.damaged"]);
});
