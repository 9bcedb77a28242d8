// Tests that writing over an input keeps all that the user wrote, or is refused with a message that names the loss.
import { linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, json, launch, run, shell, until } from "./command.ts";
import { KEYS, newHome, play } from "./pty.ts";

const at = (name) => join(folder, name);
const write = (name, content) => writeFileSync(at(name), content);
const read = (name) => readFileSync(at(name), "utf8");

const BOARD = "######\n#@$ .#\n######\n";
const HEXAGONS = readFileSync("fixtures/hexagons/04-corners-3x2.log", "utf8");
/** After the first move the one mine is to the left or the right, so the solver must guess. */
const mines = (layout, fields = {}) =>
  JSON.stringify({
    fivefold: 1,
    puzzle: "mines",
    level: { width: 3, height: 1, mines: 1, layout: [layout] },
    moves: ["open 1,0"],
    ...fields,
  });
const GAME = mines("*..");

const refusal = (name, loss) => ({
  status: 2,
  stderr: expect.stringContaining(`writing over ${name} would lose ${loss}; choose another file for --out\n`),
});

test.each([
  ["solve", "redo.json", mines("*..", { redo: ["flag 0,0"] }), "its undone moves"],
  ["solve", "field.json", mines("*..", { todo: "ask Mum" }), 'the value "todo: ask Mum"'],
  ["solve", "board.bum", run(["convert", GAME, "--to", "bum"]).stdout, "its position"],
  ["solve", "noted.log", `For Sunday\n${HEXAGONS}`, 'line 1 ("For Sunday")'],
  ["convert --to fivefold", "noted.log", `For Sunday\n${HEXAGONS}`, 'line 1 ("For Sunday")'],
  ["optimise", "latin.sok", Buffer.from(`Café\n\n${BOARD}`, "latin1"), "its text encoding (it is not UTF-8)"],
  ["convert --to sok", "wide.sok", Buffer.from(`\ufeff${BOARD}`, "utf16le"), "its text encoding (it is not UTF-8)"],
  ["solve", "bad.sok", `${BOARD}\n#####\n# $.#\n#####\n`, "other levels that cannot be read"],
  ["solve 2,4", "unknown.json", "Shopping list", "its content, which cannot be read"],
  [
    "solve 2,4",
    "titled.json",
    '{"fivefold":1,"puzzle":"flow","title":"Mine","games":[LEVEL]}',
    'the value "title: Mine"',
  ],
  ["render", "level.svg", BOARD, "its levels"],
])("%s is refused over %s", (words, name, content, loss) => {
  const level = () => JSON.stringify({ level: json("generate", "flow", "--seed", "a")[0].record.level });
  const bytes = Buffer.from(typeof content === "string" ? content.replace("LEVEL", level) : content);
  write(name, bytes);
  expect(run([...words.split(" "), name, "--out", name])).toMatchObject(refusal(name, loss));
  expect(readFileSync(at(name))).toEqual(bytes);
});

test("the input is known by another path, by either kind of link, and as standard input", () => {
  const text = `For Sunday\n${HEXAGONS}`;
  write("first.log", text);
  symlinkSync("first.log", at("soft.log"));
  linkSync(at("first.log"), at("hard.log"));
  const loss = 'line 1 ("For Sunday")';
  for (const name of [at("first.log"), "soft.log", "hard.log"])
    expect(run(["solve", "first.log", "--out", name])).toMatchObject(refusal(name, loss));
  expect(shell("fivefold convert - --to xhexagons --out soft.log < first.log")).toMatchObject(
    refusal("soft.log", loss),
  );
  expect(read("first.log")).toBe(text);
});

test("a Mines game is played out over itself only if the solver wins it", () => {
  const outcomes = ["*..", "..*"].map((layout) => {
    write("guess.json", mines(layout));
    const { status, stderr } = run(["solve", "guess.json", "--out", "guess.json"]);
    const isUnchanged = read("guess.json") === mines(layout);
    return [status, json("show", "guess.json")[0].status, isUnchanged, stderr.includes("that the solver lost")];
  });
  expect(outcomes.sort()).toEqual([
    [0, "won", false, false],
    [1, "playing", true, true],
  ]);
});

test("a game that is played out keeps its undo steps", () => {
  const game = JSON.parse(run(["convert", HEXAGONS, "--to", "fivefold"]).stdout);
  write("steps.json", JSON.stringify({ ...game, origin: "new", steps: [game.moves.length] }));
  expect(run(["solve", "steps.json", "--out", "steps.json"])).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(read("steps.json")).steps[0]).toBe(game.moves.length);
});

test("a list of levels keeps its comments, and a change of layout alone is allowed", () => {
  write("levels", "# My own\n2,4\n");
  expect(run(["convert", "levels", "--to", "spec", "--out", "levels"])).toMatchObject({ status: 0, stderr: "" });
  expect(read("levels")).toBe("# My own\n2,4\n");
  write("dos.sok", `${BOARD}Title: Été\nAuthor: Me\n\nSolution\nRl\nrR\n`.replaceAll("\n", "\r\n"));
  expect(run(["optimise", "dos.sok", "--out", "dos.sok"])).toMatchObject({ status: 0, stderr: "" });
  expect(read("dos.sok")).toMatch(/Été.*Author: Me.*RlrR.*\nRR\n/s);
});

test("an input that is edited during the search stays, and the solutions go beside it", async () => {
  const hard = run("generate masterball --size 12x6 --orient --seed a --to fivefold".split(" ")).stdout;
  const easy = run("generate masterball --size 2x2 --seed a --to fivefold".split(" ")).stdout;
  write(
    "edited.json",
    JSON.stringify({
      fivefold: 1,
      puzzle: "masterball",
      games: [easy, hard].map((text) => ({ level: JSON.parse(text).level })),
    }),
  );
  const solving = launch("solve edited.json --optimal --time-limit 1000 --jobs 1 --json --out edited.json".split(" "));
  await until(() => solving.out.includes("\n"));
  write("edited.json", easy);
  solving.kill("SIGINT");
  await solving.ended;
  expect(solving.err).toContain("edited.json was changed during the search, so the solutions are in edited.2.json");
  expect([read("edited.json"), json("show", "edited.2.json")[0].status]).toEqual([easy, "won"]);
});

test("a crash dump cannot be aimed at the input", () => {
  write("dumped.log", HEXAGONS);
  expect(run(["play", "dumped.log", "-dump", "dumped.log"])).toMatchObject({
    status: 2,
    stderr: "fivefold: -dump dumped.log would write over the input; choose another file\n",
  });
});

test.each([
  ["read with a key", ["hexagons"], `\x0f${KEYS.enter}`],
  ["named on the command line", ["hexagons.log"], ""],
])("the terminal's write key names what a file that was %s would lose", async (_, words, keys) => {
  const text = `For Sunday\n${HEXAGONS}`;
  const player = await play(words, { home: newHome({ "hexagons.log": text }) });
  await player.type(keys, "Hexagons: 3x2");
  await player.type("w", 'hexagons.log would lose line 1 ("For Sunday"). Overwrite it?');
  await player.type("n", "Kept hexagons.log");
  expect(player.file("hexagons.log")).toBe(text);
});
