// Tests that the command writes each file whole or not at all, and survives standard streams that fail. The shell's
// `ulimit -f`, in blocks of 1,024 bytes, cuts a write short just as a nearly full disk does.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, launch, run, shell } from "./command.ts";
import { newHome, play } from "./pty.ts";
import { node } from "./runs.ts";

const BOARD = "#####\n#@$.#\n#####\n";
const MANY = Array.from({ length: 100 }, (_, index) => `Level ${index + 1}\n\n${BOARD}`).join("\n");
const BACKUP = resolve("fixtures/stored/backup-1.json");
const RESIGNER = node("test/unruly-bot.js", "leave");
const TOO_LARGE = "cannot be written: it would be larger than the system allows a file to be";

const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), "utf8");
const temporaryFiles = (path = folder) => readdirSync(path, { recursive: true }).filter((name) => /tmp/.test(name));
writeFileSync(at("one.sok"), BOARD);
writeFileSync(at("many.sok"), MANY);

const WRITERS = [
  ["convert many.sok --to sok --out", "converted.sok"],
  ["solve many.sok --out", "solved.sok"],
  ["optimise many.sok --out", "shorter.sok"],
  ["generate mines --count 100 --seed a --out", "made.json"],
  ["render one.sok --out", "picture.svg"],
];

test.each(WRITERS)("%s reports a short write, and leaves the old file", (words, name) => {
  writeFileSync(at(name), "old");
  expect(shell(`ulimit -f 1; fivefold ${words} ${name}`)).toMatchObject({
    status: 2,
    stderr: `fivefold: ${name} ${TOO_LARGE}\n`,
  });
  expect([read(name), temporaryFiles()]).toEqual(["old", []]);
});

test.each([...WRITERS, ["scores --export", "records.json"], ["scores --export", "mball.scores"]])(
  "%s does not replace the read-only file %s",
  (words, name) => {
    writeFileSync(at(`locked-${name}`), "", { mode: 0o444 });
    const puzzle = name.endsWith(".scores") ? ["masterball"] : [];
    expect(run([...words.split(" "), `locked-${name}`, ...puzzle])).toMatchObject({
      status: 2,
      stderr: `fivefold: locked-${name} is read-only\n`,
    });
    expect(read(`locked-${name}`)).toBe("");
  },
);

test("a short write of a score file is reported, and leaves the old one", () => {
  run(["scores", "--export", "hexagons.scores"]);
  const before = read("hexagons.scores");
  expect(shell("ulimit -f 1; fivefold scores --export hexagons.scores")).toMatchObject({
    status: 2,
    stderr: `fivefold: hexagons.scores ${TOO_LARGE}\n`,
  });
  expect([read("hexagons.scores"), temporaryFiles()]).toEqual([before, []]);
});

test("a short write in the terminal's folder is reported, and damages nothing", () => {
  const backup = JSON.parse(readFileSync(BACKUP, "utf8"));
  backup.areas.scores[0][1].name = "long ".repeat(300);
  writeFileSync(at("long.json"), JSON.stringify(backup));
  expect(shell("ulimit -f 1; FIVEFOLD_HOME=tight fivefold scores --import long.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(TOO_LARGE),
  });
  expect(shell("FIVEFOLD_HOME=tight fivefold scores")).toMatchObject({
    stdout: "There are no records yet.\n",
    stderr: "",
  });
  expect(temporaryFiles()).toEqual([]);
});

test("the terminal's write key reports a short write, and leaves the old file", async () => {
  const script = 'ulimit -f 1; "$@"; echo "exit $?"; echo end; read line';
  const home = newHome({ "hexagons.log": "old" });
  const player = await play(["hexagons", "--size", "10x10"], { home, script, cols: 200, rows: 60 });
  await player.type("w", "Overwrite it?");
  await player.type("y", `hexagons.log ${TOO_LARGE}`);
  expect([player.file("hexagons.log"), readdirSync(home).filter((name) => /tmp/.test(name))]).toEqual(["old", []]);
});

test.each([
  ["results.jsonl", 1, 40],
  ["report.html", 2, 2],
])("a run reports a short write of %s, keeps whole results, and can be resumed", (name, blocks, games) => {
  const words = `exercise hexagons --size 2x2 --bot builtin --games ${games} --jobs 1 --out run-${blocks}`;
  expect(shell(`ulimit -f ${blocks}; fivefold ${words}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${name} ${TOO_LARGE}. The results so far are kept; fix that, and add --resume`),
  });
  expect(read(`run-${blocks}/results.jsonl`)).toMatch(/^(\{.*\}\n)+$/);
  expect(readdirSync(at(`run-${blocks}`)).sort()).toEqual(["results.jsonl", "run.json"]);
  expect(run([...words.split(" "), "--resume"]).stdout).toContain(`won ${games} of ${games} games`);
});

test.each([
  ["a new capture, and leaves no part of it", "new-capture", {}],
  ["a capture, and leaves the old file", "old-capture", { "1.json": "old" }],
])("a run reports a short write of %s", (_, out, old) => {
  const words = `exercise hexagons --size 20x20 --bot "${RESIGNER}" --games 1 --out ${out} --resume`;
  const captures = join(out, "captures/1");
  // The first attempt only creates the run.
  shell(`ulimit -f 1; fivefold ${words}`);
  mkdirSync(at(captures), { recursive: true });
  for (const [name, text] of Object.entries(old)) writeFileSync(at(join(captures, name)), text);
  expect(shell(`ulimit -f 1; fivefold ${words}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`1.json ${TOO_LARGE}. The results so far are kept`),
  });
  const left = readdirSync(at(captures)).map((name) => [name, read(join(captures, name))]);
  expect([Object.fromEntries(left), read(`${out}/results.jsonl`)]).toEqual([old, ""]);
  expect(shell(`fivefold ${words}`).status).toBe(0);
  expect(run(["show", join(captures, "1.json")]).status).toBe(0);
});

test("a run does not remove a user's file that is named like its lock", () => {
  mkdirSync(at("mine"));
  writeFileSync(at("mine/lock"), "The code is 1234.");
  expect(run("exercise hexagons --size 2x2 --bot builtin --games 1 --out mine".split(" ")).status).toBe(2);
  expect(read("mine/lock")).toBe("The code is 1234.");
});

test("a file keeps its mode, and links are written through, even to a file that is not there yet", () => {
  writeFileSync(at("real.sok"), "old");
  chmodSync(at("real.sok"), 0o662);
  mkdirSync(at("links"));
  for (const name of ["real.sok", "absent.sok"]) {
    symlinkSync(`../${name}`, at(`links/${name}`));
    expect(run(["convert", "one.sok", "--to", "sok", "--out", `links/${name}`]).status).toBe(0);
    expect([lstatSync(at(`links/${name}`)).isSymbolicLink(), read(name)]).toEqual([true, BOARD]);
  }
  expect(statSync(at("real.sok")).mode & 0o777).toBe(0o662);
});

test("devices, pipes and a shell's redirections are written, not replaced", () => {
  const convert = "fivefold convert one.sok --to sok --out";
  expect(shell(`${convert} /dev/stdout`)).toMatchObject({ status: 0, stdout: BOARD });
  expect(shell(`${convert} /dev/stdout | cat`).stdout).toBe(BOARD);
  expect(shell(`mkfifo fifo; cat fifo & ${convert} fifo; wait`).stdout).toBe(BOARD);
  expect(shell(`${convert} /dev/null`)).toMatchObject({ status: 0, stderr: "" });
  shell(`echo first > log; ${convert} /dev/stdout >> log; ${convert} /dev/fd/3 3>> log`);
  expect(read("log")).toBe(`first\n${BOARD}${BOARD}`);
});

test("standard output that is cut short is reported", () => {
  expect(shell("ulimit -f 1; fivefold convert many.sok --to sok > cut.sok")).toMatchObject({
    status: 2,
    stderr: `fivefold: standard output ${TOO_LARGE}\n`,
  });
});

describe.runIf(existsSync("/dev/full"))("with a full stream", () => {
  const FULL = { status: 2, stderr: "fivefold: standard output cannot be written: the disk is full\n" };

  test.each([
    "--help",
    "--version",
    "show one.sok",
    "hint one.sok --json",
    "scores",
    "convert one.sok --to sok",
    "generate flow --seed a",
    "play flow --help",
  ])("%s says that standard output is full", (words) => {
    expect(shell(`fivefold ${words} > /dev/full`)).toMatchObject(FULL);
  });

  test.each([
    ["solve many.sok --out full.sok", "full.sok", /Level 100\n[^L]*Solution \(1 move, 1 push\).*\nR\n$/],
    ["generate flow --seed a --count 3 --json --out full.txt", "full.txt", /^(.+\n){3}/],
    ["exercise hexagons --size 2x2 --bot builtin --games 2 --out full", "full/report.html", /<\/html>/],
  ])("%s still writes --out", (words, name, content) => {
    expect(shell(`fivefold ${words} > /dev/full`)).toMatchObject(FULL);
    expect(read(name)).toMatch(content);
  });

  test("a full standard error changes neither --out nor the exit code", () => {
    expect(shell("fivefold generate flow --count 3 --out quiet.txt 2> /dev/full").status).toBe(0);
    expect(read("quiet.txt")).toMatch(/^(.+\n){3}/);
    expect(shell("fivefold show absent 2> /dev/full").status).toBe(2);
  });
});

test("closed streams change neither --out nor the exit code", async () => {
  const child = launch("generate flow --count 3 --json --out closed.txt".split(" "));
  child.stdout.destroy();
  child.stderr.destroy();
  expect([await child.ended, read("closed.txt")]).toEqual([0, expect.stringMatching(/^(.+\n){3}/)]);
  expect(shell("fivefold solve one.sok --out shut.sok >&- 2>&-").status).toBe(0);
  expect(read("shut.sok")).toContain("by Fivefold's solver, proved shortest by pushes\nR\n");
});
