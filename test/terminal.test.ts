// Tests play in a real pseudo-terminal. Quitting, suspending and crashes are tested in terminal-exits.test.ts.
import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, until } from "./command.ts";
import { KEYS, newHome, play, start } from "./pty.ts";

const { up, down, left, right, enter, escape: esc } = KEYS;
const PLAIN = { NO_COLOR: "1" };
const CORRIDOR = "#######\n#@ $ .#\n#######\n";
const ROW = ["hexagons", "-sizex", "3", "-sizey", "1", "-nocorners"];

test("Sokoban is won by keys; W marks the reach; the record, the tick and the next level follow", async () => {
  const player = await play(["sokoban", "-userName", "tester"], { env: PLAIN, rows: 10 });
  await player.type("w", "##::@@!!::::##");
  await player.sees("Reach: 14");
  await player.sees(":: You can walk here. !! You can get to this crate.");
  // The key that takes the marks away does nothing else.
  await player.type(right, "##  @@$$  ..##");
  await player.type(`${right}u`, "7x5 · 0 moves · no record yet");
  await player.type(`\x19${right}`, "Solved in 2 moves!");
  await until(() => player.title === "Sokoban: 7x5 · 2 moves · record 2 moves by tester · A new record!");
  expect(player.colours.size).toBe(0);
  player.resize(80, 24);
  await player.type("l", /First steps: 1 of 10 solved.*First push +✓ 2 moves/s);
  await player.type(`${down}${down}${enter}`, "Level 3 · First steps");
  await player.quit();
  expect((await play(["sokoban"], { home: player.home })).screen).toContain("Level 3 · First steps");
});

test("Flow offers the Numberlink rule and a step for it, and Enter leaves a won board as it is", async () => {
  const player = await play(["flow", "2x2,12"]);
  await player.sees("Y play it by the Numberlink rule");
  await player.type("y", "T show me how");
  await player.type("t", "Tutorial, 1 of 1: The Numberlink rule");
  await player.type(`hh${enter}`, "Rule Numberlink");
  await player.type(` ${right}${down}`, "Solved in 1 move!");
  await player.type(`${enter}${left}bb`, "Solved in 1 move!");
  await player.type("k", "Usual rule");
  expect(player.screen).toContain("Pairs 1/1");
});

test("Flow is won by a drag and by keys, with flowfree's options", async () => {
  const options = ["-puzzle", "3x2,12,33", "-bd", "red", "-gridcolour", "#0f0", "-mag", "40", "-sync"];
  const player = await play(["flow", ...options]);
  expect(player.screen).toContain("-sync is ignored");
  expect([...player.colours]).toEqual(expect.arrayContaining(["#ff0000", "#00ff00"]));
  expect(player.screen).toMatch(/S solve.*Tab settings.*\n.*Space draw.*Q quit/);
  const [from, to] = player.find(" A ");
  // Of the sizes that fit, four columns are nearest to 40 pixels.
  expect(to.x - from.x).toBe(2 * 4);
  player.drag([from, to]);
  await player.sees("Pairs 1/2");
  await player.type("b", /^ +B carry on {2}\? help/m);
  await player.type(`b${down}${down} ${right}${right}`, "Solved in 2 moves!");
  writeFileSync(join(player.home, "levels"), "3x2,12,33\n6,24,66,86,164,212,386\n");
  await player.type(`\x13${enter}`, "levels holds 2 levels. Overwrite it?");
  await player.type(`a.png${enter}`, /Saved levels\.png \(.+\)/);
});

test("Hexagons is won by a click; the score file is read and written, and -scores lists it", async () => {
  const lines = Array.from({ length: 200 }, (_, line) => (line === 20 ? "9 earlier" : "-1 noaccess"));
  const home = newHome({ "old.scores": lines.join("\n") });
  const options = ["-scoreFile", "old.scores", "-userName", "tester", "-tile", "tomato", "-text", "navy"];
  const player = await play([...ROW, ...options, "-base", "2", "-bg", "gray20"], { home });
  await player.sees("Hexagons: 3x1 @ (0/9 earlier) - Welcome");
  expect([...player.colours]).toEqual(expect.arrayContaining(["#ff6347", "#000080", "#333333"]));
  await player.type(up, "- Ambiguous move");
  player.drag(player.find("10"));
  await player.sees("Hexagons: 3x1 @ (2/2 tester) - Congratulations tester!!");
  await player.type(right, "- Clear to start");
  expect(player.file("old.scores").split("\n")[20]).toBe("2 tester");
  expect(run(["play", "hexagons", "-scores", "-scoreFile", join(home, "old.scores")]).stdout).toMatch(
    /3x1.*2 moves +tester/,
  );
});

test("Masterball is won by dragging a ring of its table, and a loaded game sets no record", async () => {
  const practice = await play(["masterball", "-wedges", "4", "-rings", "2", "-practice", "-mono", "-wedge0", "red"]);
  await practice.sees("Masterball.4: 2 @ (0/practice) - Welcome");
  expect(practice.find(" r ")).toHaveLength(2);
  practice.drag(practice.find(" r ").slice(0, 1));
  await practice.sees("(0/practice) - Ambiguous move");
  await practice.type("\x1b[5~", "(0/practice) - Illegal move");
  await practice.type("/", "(1/practice)");
  await practice.type("u]w", "Saved mball.log");
  await practice.type("r", "(0/NEVER noaccess)");
  writeFileSync(join(practice.home, "mball.log"), practice.file("mball.log").replace("practice: 1", "practice: 0"));
  await practice.type("g", /\(1\/NEVER noaccess\).*\n +Read mball.log/s);
  const [north] = practice.find(" r ");
  practice.drag([north, { ...north, x: north.x - 9 }]);
  await practice.sees("No record, as the game was loaded mid-way.");
  await practice.sees("- No cheating");
  await practice.type("]", "- Randomize to start");
});

test("Masterball's ball turns under the mouse, and the solver wins it", async () => {
  const player = await play(["masterball", "-wedges", "4", "-rings", "2"]);
  expect(player.screen).toMatch(/North.*South/);
  player.drag([34, 40, 46].map((x) => ({ x, y: 8 })));
  await player.sees(/@ \([1-9]\//);
  await player.type("u", "@ (0/");
  await player.type("s", "No record, as the solver played.");
});

test("Mines is lost, undone and won by mouse and keys, with a hint, the odds and the second board", async () => {
  const home = newHome();
  const level = { width: 3, height: 2, mines: 2, layout: ["*..", "..*"] };
  writeFileSync(join(home, "field.json"), JSON.stringify({ fivefold: 1, puzzle: "mines", level }));
  const player = await play(["field.json"], { home, env: PLAIN });
  await player.type("---", "■ ■ ■");
  const cells = player.find("■");
  player.drag([cells[0]]);
  await player.sees(/X-\(.*Lost\./s);
  await player.type("u", ":-)");
  player.drag([cells[5]], 2);
  await player.sees(/001 .* F/s);
  player.drag([cells[3]]);
  await player.type("x", "33");
  await player.type("xv", /The mines.*\* +2 +1/s);
  await player.type("h", "H do it");
  await player.type(`${up}${right} ${right} ${down}${left} `, /B-\).*No record/s);
});

test("in Mines, both buttons on a covered cell do nothing, F acts under the mouse, and a 1.5 click chords", async () => {
  const level = { width: 5, height: 1, mines: 2, layout: ["*..*."] };
  const home = newHome({ "field.json": JSON.stringify({ fivefold: 1, puzzle: "mines", level }) });
  const player = await play(["field.json"], { home, env: PLAIN });
  await player.type("---", "■ ■ ■");
  const cells = player.find("■");
  // A report has a code, a cell, and M for a press or a move or m for a release. 0 is the left button and 2 the right.
  const reports = (text) =>
    text.replace(
      /(\d+)@(\d)(\w) ?/g,
      (_, code, cell, end) => `\x1b[<${code};${cells[cell].x + 1};${cells[cell].y + 1}${end}`,
    );
  await player.type(reports("0@0M 2@0M 0@0m 2@0m 0@0M 32@1M 0@1m"), "1 move");
  await player.type(`${reports("35@3M")}f`, /■ 1 ■ F ■/);
  await player.type(reports("2@0M 34@1M 0@1M 0@1m 2@1m"), /F 1 1 F ■/);
});

test("W asks before it overwrites another game's file, and R reads it back", async () => {
  const player = await play(["hexagons"], { home: newHome({ "notes.txt": "Milk" }) });
  // As in xhexagons, the first game is from the opening position.
  await player.type("w", "Saved hexagons.log");
  expect(player.file("hexagons.log")).toMatch(/startingPosition:\s+-1\s+0\s+1\s+2\s/);
  await player.type(`\x0f\x15lost.log${enter}`, "There is no lost.log to read");
  await player.type(`\x0f\x15notes.txt${enter}`, "notes.txt: it is in no format");
  expect(player.lines[0].trim()).toBe("Hexagons: 3x3 @ (0/NEVER noaccess) - Welcome");
  await player.type(`\x13\x15no/such.log${enter}`, "no/such.log cannot be written: there is no such file or folder");
  chmodSync(join(player.home, "notes.txt"), 0o444);
  await player.type(`\x13\x15notes.txt${enter}`, "notes.txt holds something else. Overwrite it?");
  await player.type("y", "notes.txt is read-only");
  await player.type("ocwy", /In place 0\/18.*Saved hexagons.log/s);
  await player.type("4w4w", /\(2\/.*Saved hexagons.log/s);
  const saved = player.file("hexagons.log");
  expect(saved).toContain("moves: 2");
  await player.type("zw", "hexagons.log holds another game. Overwrite it?");
  await player.type("n", "Kept hexagons.log");
  await player.type(`wa\x15other.json${enter}`, "Saved other.json");
  expect([player.file("hexagons.log"), JSON.parse(player.file("other.json")).puzzle]).toEqual([saved, "hexagons"]);
  await player.type("r", /\(2\/.*Read hexagons.log/s);
  await player.type("zwy", /\(0\/.*Saved hexagons.log/s);
  expect(player.file("hexagons.log")).toContain("moves: 0");
});

test("a game resumes after quitting, with the help that it has had; another size starts a new game", async () => {
  const first = await play(ROW);
  await first.type("4", "@ (1/");
  await first.quit();
  const second = await play(ROW, { home: first.home });
  await second.type("4", "Congratulations");
  await second.type("c4h", "H do it");
  await second.quit();
  const third = await play(ROW, { home: first.home });
  await third.type("4", "No record, as a hint was given.");
  expect(third.lines[23]).toMatch(/^ +N new game {2}U undo {2}Ctrl\+R restart {2}Tab/);
  await third.type("c4l", /Saved games.*1 move.*█1█/s);
  await third.type("l\t", /Gentle +2x2/);
  third.drag(third.find("‹ 3"));
  await third.sees(/Top row +‹ 2 ›/);
  await third.type("\x1b[H\x1b[B");
  await third.type(enter, "Hexagons: 2x2 @ (0/");
});

test("a saved game and a collection can be deleted and brought back, unless they are in use", async () => {
  const home = newHome({ "pair.xsb": `${CORRIDOR}\n${CORRIDOR.replace("@ ", " @")}`, "one.xsb": CORRIDOR });
  const player = await play(["pair.xsb"], { home, env: PLAIN });
  await player.type(`${right}ld`, "pair is on the board. Open another game first");
  await player.type(`l\x0f\x15one.xsb${enter}l${left}`, /Saved games.*one\.xsb.*Level 1 · pair/s);
  await player.type("d", "one.xsb is on the board");
  await player.type(`${down}\x1b[3~`, "Deleted Level 1 · pair");
  expect(player.screen).not.toMatch(/pair +1 move/);
  await player.type("u", /Level 1 · pair +1 move.*is back/s);
  await player.type(`${left}dn`, /pair: 0 of 2 solved.*D delete all/s);
  await player.type("dy", /Saved games.*Level 1 · pair +1 move.*Deleted pair/s);
  await player.type("l");
  await player.quit();
  expect(readdirSync(join(home, "store", "sessions"))).toHaveLength(2);
  expect(readdirSync(join(home, "store", "collections"))).toEqual([]);
});

test("a large board scrolls to follow the worker, and the screen follows the window's size", async () => {
  const board = `${"#".repeat(64)}\n#@${" ".repeat(58)}$ .#\n${"#".repeat(64)}\n`;
  const player = await play(["long.xsb"], { home: newHome({ "long.xsb": board }), env: PLAIN, cols: 50, rows: 12 });
  expect(player.screen).toMatch(/##@@ +→/);
  await player.type(right.repeat(58), /← +@@\$\$ {2}\.\.##/);
  player.resize(12, 4);
  await player.sees(/The window\s+is too/);
  player.resize(140, 12);
  await player.sees(/## {116}@@\$\$/);
  await player.type("\x1b[200~RR\x1b[201~", "Solved in 60 moves!");
});

test("keys are answered while a solver runs, and Esc cancels it", async () => {
  const home = newHome({ "endless.cjs": 'while (!require("node:worker_threads").isMainThread);' });
  const player = await play(ROW, { home, node: ["--require", "./endless.cjs"] });
  await player.type("s", "Solving…");
  await player.type("?", "How to play");
  await player.type("\x1b[6~");
  await player.sees("How to play", false);
  await player.type("?", "Solving…");
  await player.type(esc);
  await player.sees("Solving…", false);
  await player.type("44", "Congratulations");
  expect(await player.quit()).toBe(0);
});

test("titles, user names and file names stay text", async () => {
  const [steering, name] = ["\x1b]0;owned\x07\x9b31m\u202e", "a\x1b[41m.json"];
  const record = { fivefold: 1, puzzle: "sokoban", title: `倉庫${steering}`, level: { rows: CORRIDOR.split("\n", 3) } };
  const home = newHome({ [name]: JSON.stringify(record) });
  const player = await play([name, "-userName", `x${steering}`, "-trace"], { home, cols: 120 });
  await player.type(right.repeat(3), "New records");
  expect(player.lines[1]).toMatch(/倉庫.*owned.* 0:\d\d $/);
  await player.quit();
  for (const part of ["\x1b]0;owned", "\x9b", "\u202e", "\x1b[41m"]) expect(player.raw).not.toContain(part);
});

test("sound is the bell, or a program that plays files or speaks; -reverse inverts the screen", async () => {
  const ringing = await play([...ROW, "-sound", "-reverse"], { env: PLAIN });
  expect(ringing.cell({ x: 0, y: 5 }).isInverse()).toBeTruthy();
  await ringing.type("4@4", "@ (2/");
  expect(ringing.bells).toBe(1);
  const noting = '#!/bin/sh\necho "$1" > played\n';
  const home = newHome({ afplay: noting, say: noting, "-bump;.au": "" });
  for (const program of ["afplay", "say"]) chmodSync(join(home, program), 0o755);
  const env = { PATH: `${home}:${process.env.PATH}` };
  const playing = await play([...ROW, "-sound", "-bumpSound", "-bump;.au"], { home, env });
  await playing.type("4");
  await until(() => existsSync(join(home, "played")) && playing.file("played").endsWith("/-bump;.au\n"));
  await playing.type("4");
  await until(() => playing.file("played").endsWith("/chimes-won.wav\n"));
  expect(playing.file("store/sounds/chimes-won.wav")).toMatch(/^RIFF.+WAVEfmt /s);
  await playing.type(`\t\x1b[F${left}\t`);
  await playing.quit();
  await until(() => playing.file("played") === "Goodbye!\n");
  expect(playing.bells).toBe(0);
});

test("a level may come down a pipe while the trace goes to a file", async () => {
  const script = `echo '${CORRIDOR}' | "$@" > trace.log; echo "exit $?"; echo end; read line`;
  const player = await play(["-", "-trace"], { script });
  await player.type(`${right}${up}`, "· 1 move ·");
  await player.quit();
  expect(player.file("trace.log")).toMatch(/key ArrowRight\n\d+ move r\n\d+ played r: step 1.*\n.*\n.*\n\d+ refused: /);
});

test("a folder that cannot be used is reported, and play goes on", async () => {
  const player = start(ROW, { home: newHome({ store: "in the way" }), cols: 200 });
  await player.sees(/store cannot be used.*FIVEFOLD_HOME/s);
  await player.type("44", "Solved in 2 moves!");
});

test("without a terminal, play says what to use instead", () => {
  expect(run(["play", "mines"])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--web") });
});

test("a restart keeps the game under way, offers the way back, and lists it", async () => {
  const player = await play(["a.xsb"], { home: newHome({ "a.xsb": CORRIDOR }), env: PLAIN });
  await player.type(`${right}${right}r`, "Ctrl+P back to the last game");
  await player.type("\x10", "2 moves");
  await player.type(`r${right}uul${left}`, /Saved games.*a\.xsb +0 moves.*a\.xsb +2 moves/s);
});

test("two files of one name in different folders each keep their progress", async () => {
  const home = newHome();
  for (const [name, level] of Object.entries({ one: CORRIDOR, two: CORRIDOR.replace("@ $ ", "@  $") })) {
    mkdirSync(join(home, name));
    writeFileSync(join(home, name, "a.xsb"), level);
    const player = await play([`${name}/a.xsb`], { home });
    await player.type(right, "1 move ");
    await player.quit();
  }
  for (const name of ["one", "two"]) {
    const player = await play([`${name}/a.xsb`], { home });
    await player.sees("1 move ");
    await player.quit();
  }
});

test("a collection to which a level has been appended keeps its ticks, and its write key saves the solution", async () => {
  const levels = [CORRIDOR, CORRIDOR.replace("@ $ ", "@  $"), CORRIDOR.replace("@ $ ", "@$  ")];
  const home = newHome({ "set.xsb": levels.slice(0, 2).join("\n") });
  const first = await play(["set.xsb"], { home });
  await first.type(right.repeat(3), "Solved in 3 moves");
  await first.quit();
  writeFileSync(join(home, "set.xsb"), levels.join("\n"));
  const second = await play(["set.xsb"], { home });
  await second.type("l", "set: 1 of 3 solved");
  await second.type(`l\x13${enter}`, "Saved levels.sok");
  expect(second.file("levels.sok")).toMatch(/Best solution \(3 moves, 2 pushes\) by .+\nrRR\n/);
});

test("a snapshot and a reverse game outlast the program, and the two games are joined when they meet", async () => {
  const home = newHome({ "long.xsb": "########\n#@ $  .#\n########\n" });
  const first = await play(["long.xsb"], { home });
  await first.type(`${right}k${enter}\x15Near${enter}`, "Saved the snapshot “Near”");
  await first.type(`v${right.repeat(4)}\x1b[D`, "Pulls: 1");
  await first.type("v", "The marked squares show your reverse game");
  await first.type(`\x13${enter}`, "Saved levels.sok");
  expect(first.file("levels.sok")).toContain("Near\nr*\n\nReverse game\n[]rrrrL*\n");
  await first.quit();
  const second = await play(["sokoban"], { home });
  await second.type(`${right}k\x1b[B${enter}`, "Back at “Near”");
  await second.type(`${right}v\x1b[D`, "Solved in 4 moves");
  await second.quit();
});
