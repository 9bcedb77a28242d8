// Tests the built command: its help, how it reads inputs, `show`, `convert`, `render` and `serve`, and its errors.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { version } from "../package.json";
import { COMMAND, folder, json, launch, options, run } from "./command.ts";

const BOARD = "######\n#@$ .#\n######\n";
const SET = `; One\n${BOARD}\n; Broken\n#####\n# $.#\n#####\n\n; Three\n${BOARD}`;
writeFileSync(join(folder, "set.xsb"), SET);
mkdirSync(join(folder, "empty"), { recursive: true });

test("a folder is one collection, and a guessed encoding is reported and can be overruled", () => {
  mkdirSync(join(folder, "yard", "more"), { recursive: true });
  writeFileSync(join(folder, "yard", "gate.xsb"), BOARD);
  writeFileSync(join(folder, "yard", "more", "shed.xsb"), `\xc4\xe2\xe0 \xff\xf9\xe8\xea\xe0\n${BOARD}`, "latin1");
  const show = (...words) => {
    const { stdout, stderr } = run(["show", "yard", "--json", ...words]);
    return [
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).title),
      stderr,
    ];
  };
  expect(show()).toEqual([
    ["gate", "Два ящика"],
    "fivefold: warning: yard/more/shed.xsb: the text is not UTF-8, and was read as Windows-1251 (Cyrillic); if that is wrong, give --encoding\n",
  ]);
  expect(show("--encoding", "koi8-r")).toEqual([["gate", "дБЮ ЪЫХЙЮ"], ""]);
});

test("--help lists the commands, and --version gives the package's", () => {
  expect(run(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/serve.*play.*show.*solve.*analyse.*hint.*generate.*convert.*render/s),
  });
  expect(run(["--version"]).stdout).toBe(`${version}\n`);
});

test("help that names a puzzle has its ranges, formats and rules", () => {
  expect(run(["generate", "sokoban", "--help"]).stdout).toMatch(
    /5 to 14; default: 9x8.*Formats: sok, xsb, slc, fivefold/s,
  );
  expect(run(["exercise", "hexagons", "--help"]).stdout).toMatch(/"method":"next".*Rules: Slide.*Moves: /s);
});

test("show takes files, standard input and the text itself", () => {
  expect(run(["show", "-"], BOARD).stdout).toBe(
    `standard input (sokoban)\n${BOARD}Playing. Moves: 0, Pushes: 0, On goals: 0/1\n`,
  );
  expect(json("show", "2x1 2", "3x1n1:0,0,u2")).toEqual([
    {
      file: "2x1 2",
      level: 1,
      title: "",
      puzzle: "flow",
      board: {
        width: 2,
        height: 1,
        pairs: [
          [
            [0, 0],
            [1, 0],
          ],
        ],
        paths: [[]],
      },
      status: "playing",
      moveCount: 0,
    },
    {
      file: "3x1n1:0,0,u2",
      level: 1,
      title: "",
      puzzle: "mines",
      board: { width: 3, height: 1, mines: 1, rows: [".1="] },
      status: "won",
      moveCount: 0,
    },
  ]);
});

test("a bad level or file does not stop the others, and sets the exit code", () => {
  expect(json("show", "missing.xsb", "set.xsb").map(({ level, title, status }) => [level, title, status])).toEqual([
    [1, "", "invalid"],
    [1, "One", "playing"],
    [2, "Broken", "invalid"],
    [3, "Three", "playing"],
  ]);
  expect(run(["show", "set.xsb"])).toMatchObject({
    status: 2,
    stderr: "fivefold: set.xsb, line 7: the board has no worker\n",
  });
  expect(run(["show", "set.xsb", "--level", "3"])).toMatchObject({ status: 0, stderr: "" });
});

test("analyse and analyze both report what the worker can reach", () => {
  for (const verb of ["analyse", "analyze"]) {
    expect(json(verb, "set.xsb", "--level", "1", "--time-limit", "1", "--jobs", "1")[0]).toMatchObject({
      reach: 1,
      crates: 1,
      goals: 0,
      deadlocked: false,
    });
  }
});

test("a title cannot send escape sequences to the terminal", () => {
  expect(run(["show", "-"], `\u001b[2Jtitle\n\n${BOARD}`).stdout).toContain("\ufffd[2Jtitle");
});

test("convert says what it drops, and will not lose it by writing over its input", () => {
  expect(run(["convert", "-", "--to", "xsb"], `${BOARD}\nSolution\nRR\n`)).toMatchObject({
    status: 0,
    stdout: BOARD,
    stderr: "fivefold: standard input: converting to xsb drops solutions\n",
  });
  expect(run(["convert", "set.xsb", "--to", "slc", "--out", "set.xsb"]).stderr).toContain("would lose other levels");
  expect(readFileSync(join(folder, "set.xsb"), "utf8")).toBe(SET);
  run(["convert", "set.xsb", "--to", "slc", "--out", "set.slc"]);
  expect(json("show", "set.slc").map(({ title }) => title)).toEqual(["One", "Three"]);
});

test("render writes SVG with the title as text, and PNG", () => {
  run(["render", "-", "--out", "a.svg"], `<script>\n\n${BOARD}`);
  expect(readFileSync(join(folder, "a.svg"), "utf8")).toMatch(/^<svg [^>]*><title>&lt;script&gt;<\/title>/);
  run(["render", "-", "--out", "a.svg"], BOARD);
  expect(readFileSync(join(folder, "a.svg"), "utf8")).toMatch(/^<svg [^>]*role="img"[^>]*><title>A Sokoban board</);
  run(["render", "-", "--out", "a.png", "--theme", "dark"], BOARD);
  const png = readFileSync(join(folder, "a.png"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 584, 308]);
});

test.each([
  [["shwo"], "Did you mean show?"],
  [["mines"], "To play it: fivefold play mines"],
  [["exercise", "mines", "--bot", "python3", "bot.py"], "command goes in quotes"],
  [["show"], "missing required argument"],
  [["show", "empty"], "empty: it holds no files"],
  [["show", "set.xsb", "--encoding", "klingon"], 'there is no encoding "klingon"'],
  [["show", "set.xsb", "--level", "9"], "there is no level 9; it has 3 levels"],
  [["show", "set.xsb", "--level", "0"], "whole number from 1"],
  [["show", "2,4", "--puzzle", "mines"], "no format that Fivefold knows for mines"],
  [["convert", "2,4", "--to", "sok"], "use spec, grid, puzzlink, fivefold or jsonl"],
  [["convert", "2,4", "--to", "spec", "--out", "set.xsb/x"], "cannot be written"],
  [["render", "2,4", "--out", "a.gif"], "must end in .svg, .png or .html"],
  [["--port", "70000"], "from 0 to 65535"],
])("%j ends with code 2 and a cause", (words, cause) => {
  const { status, stderr } = run(words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

/** Starts the command, and returns its first output. */
async function start(...words) {
  const child = spawn(process.execPath, [COMMAND, ...words, "--no-open"], options);
  onTestFinished(() => void child.kill());
  const [output] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  return String(output);
}

test("serve serves the app and nothing outside it; play hands a file to the running server", async () => {
  const address = new URL(/http\S+/.exec(await start("--port", "0"))[0]);
  expect(await (await fetch(address)).text()).toContain("<title>Fivefold</title>");
  for (const path of ["..%2fcli.js", "handover/..%2fset.xsb"])
    expect((await fetch(`${address}${path}`)).status).toBe(404);
  const printed = await start("play", BOARD, "--web", "--port", address.port);
  expect(printed).toContain("It was already running.");
  expect(await (await fetch(`${address}handover/${/id=(\w+)/.exec(printed)[1]}`)).text()).toBe(BOARD);
  const apart = launch(["play", "2,4", "--web", "--no-open", "--port", address.port], {
    env: { FIVEFOLD_HOME: join(folder, "apart") },
  });
  expect([await apart.ended, apart.err]).toEqual([2, expect.stringContaining("has another FIVEFOLD_HOME")]);
});

test("serve reports a port that is in use, and does not pick another", async () => {
  const other = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  expect(await start("serve", "--port", String(other.address().port))).toContain("is in use");
});
