// Tests the commands that search: `solve`, `optimise`, `hint`, `review` and `generate`, including threads and Ctrl+C.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, folder, json, launch, options, run, until } from "./command.ts";
import { fixture, read } from "./helpers.ts";
import { DEAD, EASY, ENDLESS } from "./levels.ts";

const write = (name, text) => writeFileSync(join(folder, name), text);
const written = (name) => readFileSync(join(folder, name), "utf8");
const untimed = (records) => records.map(({ ms, ...rest }) => rest);

write("set.xsb", `; Easy\n${EASY}\n; Dead\n${DEAD}`);

test("solve gives each level's verdict, and code 1 while one is unsolved", () => {
  expect(json("solve", "set.xsb")).toMatchObject([
    { level: 1, title: "Easy", status: "solved", moves: ["R", "R"], pushes: 2, ms: expect.any(Number) },
    { level: 2, title: "Dead", status: "unsolvable", moves: [], optimal: false, reason: expect.any(String) },
  ]);
  const { status, stdout } = run(["solve", "set.xsb"]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/1 of 2 levels +solved .*Pushes: 2.*\n1 of 2 levels +unsolvable/),
  ]);
  expect(run(["solve", "set.xsb", "--level", "1"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nRR\n$/),
  });
});

test("solve --out keeps every level, and adds a solution only once", () => {
  run(["solve", "set.xsb", "--out", "set.sok"]);
  run(["solve", "set.sok", "--out", "set.sok"]);
  const games = read(written("set.sok")).games.map(({ title, solutions = [] }) => [
    title,
    solutions.map(({ moves }) => moves),
  ]);
  expect(games).toEqual([
    ["Easy", [["R", "R"]]],
    ["Dead", []],
  ]);
});

test.each(["hexagons/04-corners-3x2.log", "masterball/05_w4_r2_plain.log"])(
  "solve --out plays %s out in its own format",
  (name) => {
    write("game.log", fixture(name));
    expect(run(["solve", "game.log", "--out", "done.log"])).toMatchObject({ status: 0, stderr: "" });
    expect(written("done.log").split("\n", 3)).toEqual(fixture(name).split("\n", 3));
    expect(json("show", "done.log")[0].status).toBe("won");
  },
);

test("workers give the same results as the main thread, in the same order", () => {
  write("ids.txt", run("generate mines --size 30x16 --mines 99 --count 100 --seed a --to tatham".split(" ")).stdout);
  // The first input keeps the main thread busy, so that the other levels certainly go to worker threads.
  write("endless.xsb", ENDLESS);
  const [alone, together] = ["1", "2"].map((jobs) =>
    json(
      "solve",
      ...(jobs === "2" ? ["endless.xsb"] : []),
      "ids.txt",
      "--optimal",
      "--time-limit",
      "3",
      "--jobs",
      jobs,
    ),
  );
  const finished = (record, index) =>
    ![alone[index], together[index + 1]].some(({ status }) => status === "gave-up") && record;
  expect(untimed(together.slice(1)).filter(finished)).toEqual(untimed(alone).filter(finished));
  expect(new Set(alone.filter(finished).map(({ status }) => status))).toEqual(new Set(["solved", "lost"]));
});

test("Ctrl+C keeps what was solved, and every level", async () => {
  write("long.xsb", [EASY, ENDLESS, ENDLESS, EASY].join("\n"));
  const words = "solve long.xsb --optimal --time-limit 1000 --jobs 1 --out long.sok --json".split(" ");
  const child = launch(words);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([1, null]);
  const { games } = read(written("long.sok"));
  expect([games.length, games[0].solutions[0].moves, games[3].solutions]).toEqual([4, ["R", "R"], undefined]);
});

test("during a long first search, the progress bar counts other levels, and Ctrl+C still gives the totals", async () => {
  write("blocking.xsb", [ENDLESS, EASY, EASY].join("\n"));
  const words = "solve blocking.xsb --optimal --time-limit 1000 --jobs 2".split(" ");
  const terminal = spawn(process.execPath, [COMMAND, ...words], { ...options, cols: 120 });
  onTestFinished(() => terminal.kill("SIGKILL"));
  let screen = "";
  terminal.onData((text) => {
    screen += text;
  });
  await until(() => /2\/3 .* 2 solved/.test(screen));
  expect(screen).not.toContain("level 1");
  terminal.write("\x03");
  await until(() => /stopped, with \d of 3 levels solved/.test(screen));
  expect(screen).toMatch(/level 1 .*level 2 +solved.*level 3 +solved/s);
});

test("--out is written even if standard output is closed", async () => {
  write("unread.xsb", [EASY, ENDLESS].join("\n"));
  const solving = launch("solve unread.xsb --optimal --time-limit 1 --out unread.sok".split(" "));
  solving.stdout.destroy();
  await solving.ended;
  expect(read(written("unread.sok")).games[0].solutions[0].moves).toEqual(["R", "R"]);
});

test("a search that reaches the memory cap gives up, or keeps what it has", () => {
  const [{ status, optimal }] = json("solve", ENDLESS, "--optimal", "--memory", "16", "--time-limit", "100");
  expect([["gave-up", "solved"].includes(status), optimal]).toEqual([true, false]);
});

test("optimise shortens a stored solution, or one that it finds; review suggests the same solution", () => {
  const room = "######\n#    #\n#@$ .#\n######\n";
  expect(json("optimise", `${room}\nSolution\nudRlrR\n`, "--by", "moves")[0].moves).toEqual(["R", "R"]);
  expect(json("optimize", room)[0].moves).toEqual(["R", "R"]);
  const record = { fivefold: 1, puzzle: "sokoban", level: { rows: room.trim().split("\n") }, moves: [..."udRR"] };
  expect(json("review", JSON.stringify(record))[0].better).toEqual(["R", "R"]);
});

test("hint gives the step, the reason and the board", () => {
  const [{ moves, reason, certain }] = json("hint", EASY);
  expect([moves, certain]).toEqual([["R", "R"], true]);
  expect(run(["hint", EASY]).stdout).toContain(`${reason}\nRR\n`);
});

test.each(["flow", "hexagons", "masterball", "mines", "sokoban"])(
  "generate %s gives the same levels for a seed, and its output can be opened",
  (id) => {
    const records = json("generate", id, "--count", "2", "--seed", "word", "--jobs", "1");
    expect(json("generate", id, "--seed", "word")).toEqual(records.slice(0, 1));
    expect(records[0].board).not.toEqual(records[1].board);
    expect(json("show", JSON.stringify(records[1].record))[0].board).toEqual(records[1].board);
    write("made", run(["generate", id, "--count", "2", "--seed", "word"]).stdout);
    expect(json("show", "made").map(({ status }) => status)).toEqual(["playing", "playing"]);
  },
);

test("generate takes each puzzle's own settings", () => {
  const boardOf = (words) => json("generate", ...words.split(" "))[0].board;
  expect(boardOf("hexagons --size 4x2 --no-corners")).toMatchObject({ sizeX: 4, sizeY: 2, corners: false });
  expect(boardOf("--size 6x3 --orient masterball")).toMatchObject({ wedges: 6, rings: 3, orient: true });
  expect(boardOf("mines --size 12 --mines 20 --no-guess --first-click opening")).toMatchObject({
    height: 12,
    mines: 20,
  });
});

test.each([
  ["generate chess", "Allowed choices are flow, hexagons"],
  ["generate flow --mines 3", "unknown option '--mines'"],
  ["generate flow --size big", "such as 9x7"],
  ["generate flow --size 300x5", "width must be from 5 to 20, not 300"],
  ["generate mines --mines many", "not many"],
  ["generate mines --size 3x3 --mines 9", "mines"],
  ["generate hexagons --count 2 --to xhexagons", "xhexagons holds one level, not 2"],
  ["generate hexagons --size 1x2 --count 30 --json", "different levels, not 30"],
  ["solve set.xsb --out set.slc", "slc holds no moves; give --to sok, fivefold or jsonl"],
  ["solve set.xsb --level 1 --to sok --out set.xsb", "would lose other levels"],
  ["solve set.xsb 2,4 --out all.json", "only one puzzle"],
  ["solve set.xsb --out .", "it is a folder"],
  ["solve set.xsb --out set.xsb/x.sok", "cannot be written"],
  ["solve set.xsb --time-limit 0", "positive number of seconds"],
  ["optimise 2,4", "flow has no optimiser"],
  ["optimise set.xsb --level 1 --by crates", 'shorten by pushes or moves, not "crates"'],
  ["review set.xsb", "the game has not ended"],
])("%s ends with code 2 and a cause", (words, cause) => {
  const { status, stderr } = run(words.split(" "));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
