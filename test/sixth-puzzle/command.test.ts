// Builds the command with Lights as a sixth puzzle, and checks that Lights works in the terminal, on the command line,
// in the exerciser and over MCP, with everything that it lacks left out. e2e/sixth-puzzle.spec.ts checks the app.
import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "tsdown";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import configs from "../../tsdown.config.ts";
import { folder, options } from "../command.ts";
import { KEYS, play } from "../pty.ts";
import { addLights } from "./plugin.ts";

const command = join(folder, "dist", "cli.js");

/** A bot that presses the lamp to the right of the first lit one, or the first lamp if both at that end are lit. */
const BOT = `
import { createInterface } from "node:readline";
const call = (method, params) => console.log(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
call("next");
for await (const line of createInterface({ input: process.stdin })) {
  const { result } = JSON.parse(line);
  if (!result) break;
  const { lamps } = result.board;
  if (result.status !== "playing") call("next");
  else call("move", { moves: [String(lamps.startsWith("OO.") ? 0 : lamps.indexOf("O") + 1)] });
}`;

beforeAll(async () => {
  const config = configs.find(({ entry }) => entry.cli);
  await build({ ...config, config: false, outDir: join(folder, "dist"), plugins: [addLights()] });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  writeFileSync(join(folder, "two.lights"), "lights:OOO.\nlights:.OOO.\n");
  writeFileSync(join(folder, "one.lights"), "lights:OOO.\n");
  writeFileSync(join(folder, "bot.js"), BOT);
});

const run = (words, input) => spawnSync(process.execPath, [command, ...words], { ...options, input, encoding: "utf8" });

test("show prints a level, and convert takes it to a record and back", () => {
  expect(run(["show", "one.lights"]).stdout).toBe("one.lights (lights)\nOOO.\nPlaying. Moves: 0\n");
  const record = run(["convert", "one.lights", "--to", "fivefold"]).stdout;
  expect(JSON.parse(record)).toMatchObject({ puzzle: "lights", level: { lamps: "OOO." } });
  expect(run(["convert", "-", "--to", "lights"], record).stdout).toBe("lights:OOO.\n");
});

test.each([
  ["solve one.lights", "lights has no solver"],
  ["hint one.lights", "lights has no hints"],
  ["analyse one.lights", "lights has no analysis"],
  ["optimise one.lights", "lights has no optimiser"],
  ["generate lights", "lights has no generator"],
  ["generate lights --daily", "lights has no daily level"],
  ["play lights --daily", "lights has no daily level"],
  ["play lights --tutorial", "lights has no tutorial"],
  ["exercise lights --bot builtin", "lights has no solver, so it has no built-in bot; give --bot a program"],
])("`%s` says that %s", (words, cause) => {
  const { status, stdout, stderr } = run(words.split(" "));
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(`^[^\n]*: ${cause}\n$`)]);
});

test("the help of play lists no size, tutorial or daily level", () => {
  const { stdout } = run(["play", "lights", "-help"]);
  expect(stdout).toContain("Usage: fivefold play lights [--web] [option...]");
  expect(stdout).not.toContain("--size");
});

test.each([
  ["its built-in level", [], 1],
  ["the levels of a file", ["--levels", "two.lights"], 2],
])("exercise has a bot play %s", (_, words, games) => {
  const { stdout, stderr } = run(["exercise", "lights", "--bot", `"${process.execPath}" bot.js`, "--json", ...words]);
  expect(stderr).toBe("");
  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({ finished: true, games, bots: [{ outcomes: { won: games } }] });
  expect(existsSync(join(summary.out, "report.html"))).toBe(true);
});

async function connect(...words) {
  const client = new Client({ name: "test", version: "1" });
  const args = [command, "mcp", ...words];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, ...options }));
  onTestFinished(() => client.close());
  return { client, call: (name, given = {}) => client.callTool({ name, arguments: given }) };
}

test("an MCP server for Lights alone has no tools for help, and an agent wins on it", async () => {
  const { client, call } = await connect("lights");
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["list_puzzles", "new_game", "look", "move", "undo"]);
  await call("new_game", { puzzle: "lights" });
  expect((await call("move", { moves: ["0", "4"] })).structuredContent.status).toBe("won");
});

test("an MCP server for all the puzzles says which tools Lights lacks", async () => {
  const { call } = await connect();
  const [{ text }] = (await call("list_puzzles")).content;
  expect(text.match(/^Not available.*/gm)).toEqual(["Not available for this puzzle: hint, analyse, solve"]);
  await call("new_game", { puzzle: "lights" });
  expect(await call("solve")).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/no solver/) }] });
});

test("in a terminal it is won by key and mouse, and no screen offers what it lacks", async () => {
  const player = await play(["lights"], { command, cols: 120, rows: 50 });
  const MISSING = /hint|solve from|S solve|insight|tutorial|today|a new game|size|start one|undefined/i;
  await player.sees("OO.OOO");
  expect(player.screen).not.toMatch(MISSING);
  for (const [key, text] of [
    ["?", "Quit, and keep the game"],
    ["\t", "Kind of sound"],
    ["l", "Built-in levels"],
  ]) {
    await player.type(key, text);
    expect(player.screen).not.toMatch(MISSING);
    await player.type(KEYS.escape, "OO.OOO");
  }
  await player.type("x", "This puzzle has no analysis");

  await player.type(" ", "...OOO");
  const [first] = player.find("\\.\\.\\.OOO");
  expect([0, 1].map((x) => Boolean(player.cell({ ...first, x: first.x + x }).isInverse()))).toEqual([true, false]);
  player.drag([{ ...first, x: first.x + 4 }]);
  await player.sees("Solved in 2 moves");
  await player.sees("A new record!");
  expect(await player.quit()).toBe(0);
});

test("in a terminal, a new game after a single level's file is the built-in level", async () => {
  const player = await play([join(folder, "one.lights")], { command });
  await player.type("n", "OO.OOO");
});
