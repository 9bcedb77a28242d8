// Tests `fivefold exercise` with real bot processes: results, captures, faulty bots, resuming, and the report.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { expect, test } from "vitest";
import { COMMAND, folder, json, launch, options, run, until } from "./command.ts";
import { exercise, node, python, resultsIn, SINGLE_CLUE, text, words } from "./runs.ts";

const unruly = (...words) => node("test/unruly-bot.js", ...words);

const start = (...given) => launch(words(...given));

test("two bots meet the same games on any number of jobs; losses are captured, reviewed and played again", () => {
  const summary = exercise("pair", [SINGLE_CLUE, "builtin"], "mines --games 60 --jobs 1");
  exercise("pair2", [SINGLE_CLUE, "builtin"], "mines --games 60 --jobs 3");
  const results = resultsIn("pair");
  expect(resultsIn("pair2")).toEqual(results);
  const wonBy = (name) =>
    results.filter(({ bot, outcome }) => bot === name && outcome === "won").map(({ game }) => game);
  const [{ onlyWon, p }] = summary.comparisons;
  expect(onlyWon[1]).toEqual(wonBy("builtin").filter((game) => !wonBy("Single clue").includes(game)));
  expect(text("pair", "report.html")).toContain(
    `only builtin won</summary><p class="aside games"><a href="./captures/1/${onlyWon[1][0]}.json">`,
  );
  expect(p).toBeLessThan(0.05);
  expect(summary.bots.map(({ blames }) => blames.mistake > 0)).toEqual([true, false]);

  const losses = results.filter(({ bot, capture }) => bot === "Single clue" && capture);
  const files = losses.flatMap(({ capture }) =>
    [capture, capture.replace("json", "bum")].map((name) => join("pair", name)),
  );
  expect(new Set(json("show", ...files).map(({ status }) => status))).toEqual(new Set(["lost"]));
  expect(text("pair", losses[0].capture.replace("json", "log"))).toMatch(/guessing 0,0\n.*> \{"jsonrpc.*"lost"/s);
  expect(exercise("again", SINGLE_CLUE, "mines --retry pair")).toMatchObject({
    games: losses.length,
    bots: [{ fixed: [] }],
  });
  expect(resultsIn("again").map(({ game, moveCount }) => [game, moveCount + 1])).toEqual(
    losses.map(({ game, moveCount }) => [game, moveCount]),
  );
  expect(exercise("one", SINGLE_CLUE, `mines --levels ${files[0]}`).bots[0].outcomes.lost).toBe(1);
});

test("a run of the first release can be finished, and its losses played again", () => {
  cpSync("fixtures/stored/run-1", join(folder, "stored"), { recursive: true });
  const kept = resultsIn("stored");
  exercise("stored-again", "builtin", "mines --retry stored");
  expect(resultsIn("stored-again").map(({ game }) => game)).toEqual([1, 2]);
  expect(exercise("stored", "builtin", "mines --resume")).toMatchObject({ games: 6, finished: true });
  expect(resultsIn("stored").slice(0, 2)).toEqual(kept);
  expect(text("stored", "report.html")).toContain("The last position of game 1");
});

test("a run that lacks a setting of a later release can be finished", () => {
  exercise("older", "builtin", "sokoban --crates 1 --games 2");
  const stored = JSON.parse(text("older", "run.json"));
  const { quick, ...settings } = stored.settings;
  expect(quick).toBe(false);
  writeFileSync(join(folder, "older", "run.json"), JSON.stringify({ ...stored, settings }));
  expect(exercise("older", "builtin", "sokoban --resume")).toMatchObject({ games: 2, finished: true });
  expect(run(words("older", "builtin", "sokoban --resume --quick")).stderr).toContain("holds a different run");
});

test("--no-captures keeps the results of lost games, and writes no files for them", () => {
  exercise("bare", [SINGLE_CLUE, "builtin"], "mines --games 12 --jobs 1 --no-captures");
  const results = resultsIn("bare");
  expect(results.some(({ outcome }) => outcome === "lost")).toBe(true);
  expect(results.map(({ capture }) => capture)).toEqual(Array(24).fill(null));
  expect(existsSync(join(folder, "bare", "captures"))).toBe(false);
  expect(text("bare", "report.html")).not.toContain("./captures");
  expect(exercise("bare", [SINGLE_CLUE, "builtin"], "mines --resume")).toMatchObject({ finished: true });
  expect(run(words("bare-again", "builtin", "mines --retry bare")).stderr).toContain("bare kept no captures");
});

test("the lock file of a 0.3.1 run keeps a second run out while its process lives, and is cleared after that", () => {
  cpSync("fixtures/stored/run-1", join(folder, "locked"), { recursive: true });
  const lock = join("locked", "lock");
  writeFileSync(join(folder, lock), String(process.pid));
  expect(run(words("locked", "builtin", "mines --resume"))).toMatchObject({
    status: 2,
    stderr: `fivefold: process ${process.pid} is running in locked; if it is no Fivefold, remove ${lock}\n`,
  });
  writeFileSync(join(folder, lock), String(spawnSync(process.execPath, ["--version"]).pid));
  expect(exercise("locked", "builtin", "mines --resume")).toMatchObject({ games: 6, finished: true });
  expect(existsSync(join(folder, lock))).toBe(false);
});

test("a run whose capture is no longer a file is finished without it, and --retry names it", () => {
  cpSync("fixtures/stored/run-1", join(folder, "tidied"), { recursive: true });
  const capture = join(folder, "tidied", resultsIn("tidied")[0].capture);
  rmSync(capture);
  mkdirSync(capture);
  expect(run(words("tidied-again", "builtin", "mines --retry tidied"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("1.json: there is no such file"),
  });
  expect(exercise("tidied", "builtin", "mines --resume")).toMatchObject({ games: 6, finished: true });
  expect(text("tidied", "report.html").match(/The last position of game [12]\b/g)).toEqual([
    "The last position of game 2",
  ]);
});

test("the JavaScript example plays a file's levels, and --retry tells which games another bot fixes", () => {
  writeFileSync(join(folder, "two.xsb"), "######\n#@$ .#\n######\n\n#####\n#$ @#\n#  .#\n#####\n");
  expect(exercise("js", node("examples/bots/sokoban.js"), "sokoban --levels two.xsb").bots[0].outcomes).toMatchObject({
    won: 1,
    "gave-up": 1,
  });
  exercise("resigned", unruly("leave"), "sokoban --levels two.xsb");
  expect(run(words("fixed", "builtin", "sokoban --retry resigned")).stdout).toContain(
    "Now fixed: 1. Still not won: 1 game.",
  );
});

test.each([
  "flow --size 5",
  "hexagons --size 2 --no-corners",
  "masterball --size 4x2",
  "sokoban --grade easy --size 7x7 --crates 2",
])("the built-in bot wins at %s", (settings) => {
  expect(exercise(settings, "builtin", `${settings} --games 3`).bots[0].winRate).toBe(1);
});

test.each(["flow --size 5", "hexagons --size 2", "masterball --size 4x2"])("the example wins at %s", (settings) => {
  const [id] = settings.split(" ");
  expect(exercise(`example-${id}`, python(id), `${settings} --games 3 --jobs 1 --move-limit 100`).bots[0].winRate).toBe(
    1,
  );
});

test.concurrent.for([
  ["crash", "crash", "exited with code 1"],
  ["quit", "crash", "call next, until that gives null"],
  ["no-id", "timeout", "had no id"],
  ["hang", "timeout", "Flush standard output"],
  ["no-newline", "timeout", "no newline"],
  ["deaf", "timeout", "does not read its answers"],
  ["log-flood", "timeout", "did not move"],
  ["rubbish", "protocol-error", '"thinking..." is not JSON'],
  ["flood", "protocol-error", "without ending a line"],
  ["wrong-method", "protocol-error", 'no method "clack"'],
  ["wrong-params", "protocol-error", "a list with a string"],
  ["illegal", "illegal-move", "no cell of this board"],
  ["stall", "stalled", "0 moves had an effect"],
  ["leave", "gave-up", undefined],
])("a bot's fault (%s) costs it that game alone", async ([fault, outcome, message]) => {
  // Only the faults that wait for the limit have a short one, so that a busy machine cannot cause others.
  const rest = `mines --games 3 --jobs 1 --start-limit 100 --move-limit ${outcome === "timeout" ? 3 : 100}`;
  await once(
    spawn(process.execPath, [COMMAND, ...words(fault, unruly(fault), rest)], { ...options, stdio: "ignore" }),
    "exit",
  );
  const results = resultsIn(fault);
  expect(results.map((result) => result.outcome)).toEqual(["gave-up", outcome, "gave-up"]);
  expect(results[1].message).toEqual(message && expect.stringContaining(message));
});

test("--retry keeps the limits that the games were lost under", () => {
  expect(exercise("tight", "builtin", "flow --size 5 --games 2 --max-moves 1").bots[0].outcomes.stalled).toBe(2);
  expect(exercise("as-tight", "builtin", "flow --retry tight").bots[0].fixed).toEqual([]);
  expect(exercise("loose", "builtin", "flow --retry tight --max-moves 99").bots[0].fixed).toEqual([1, 2]);
});

test("the summary shows a crash's log and distinguishes bots of the same name; names and logs are text in the report", () => {
  const { stdout } = run(words("markup", [unruly("crash"), unruly("crash", "twin")], "mines --games 2 --jobs 1"));
  expect(stdout).toMatch(/First crash, in game 2: it exited with code 1\n( {4}.*\n)* {4}Error: <b>on purpose/);
  expect(stdout).toContain(`<script>crash</script> (2) is ${unruly("crash", "twin")}\n`);
  const report = text("markup", "report.html");
  expect(report).toContain("&lt;script&gt;crash&lt;/script&gt;");
  expect(report).toContain("Error: &lt;b&gt;on purpose");
  expect(report).not.toMatch(/<script|on purpose<\/b>/);
});

test("a run identifies its levels by their boards, whatever labels they have", () => {
  const resumeWith = (grid) => {
    writeFileSync(join(folder, "labels.txt"), grid);
    return run(words("labels", "builtin", "flow --levels labels.txt --resume"));
  };
  expect(resumeWith("B.B\nA.A\n").status).toBe(0);
  expect(resumeWith("R.R\nG.G\n").status).toBe(0);
  expect(resumeWith("R..R\nG..G\n").stderr).toContain("holds a run of other levels");
});

test("a batch is answered whole after an error, but can neither win the game nor take the next", () => {
  writeFileSync(join(folder, "push.xsb"), "#####\n#@$.#\n#####\n");
  const batch = [{ method: "dance" }, { method: "move", params: { moves: ["r"] } }, { method: "next" }];
  const lines = [{ id: 9, method: "next" }, batch.map((call, id) => ({ id, ...call }))].map((line) =>
    JSON.stringify(line),
  );
  writeFileSync(join(folder, "batch.cjs"), `console.log(${JSON.stringify(lines.join("\n"))}); process.stdin.resume();`);
  exercise("batch", node(join(folder, "batch.cjs")), "sokoban --levels push.xsb");
  expect(resultsIn("batch")).toMatchObject([{ outcome: "protocol-error", moveCount: 0 }]);
  expect(JSON.parse(/^< (\[.*)$/m.exec(text("batch", "captures/1/1.log"))[1])).toMatchObject([
    { id: 0, error: { code: -32601 } },
    { id: 1, result: { status: "lost" } },
    { id: 2, error: { code: -32000 } },
  ]);
});

test("a report names the levels, the earlier run and the files of a stack trace without their folders", () => {
  writeFileSync(join(folder, "own.xsb"), "#####\n#@$.#\n#####\n");
  writeFileSync(
    join(folder, "own.py"),
    `import json\nprint('{"id": 1, "method": "next"}', flush=True)\njson.loads(input()[1:])`,
  );
  exercise("own-first", "python3 own.py", "sokoban --levels own.xsb");
  exercise("own-first", "python3 own.py", "sokoban --resume");
  exercise("own-second", "python3 own.py", "sokoban --retry own-first");
  const reports = [text("own-first", "report.html"), text("own-second", "report.html")];
  expect(reports[0]).toContain("The levels of own.xsb.");
  expect(reports[1]).toContain("The games that were not won in own-first.");
  for (const report of reports) {
    expect(report).not.toContain(folder);
    expect(report).toContain("File &quot;…/decoder.py");
  }
});

test.each(["SIGINT", "SIGKILL"])("after %s, --resume finishes with the same results", async (signal) => {
  const rest = "mines --games 300 --seed other";
  if (!existsSync(join(folder, "whole"))) exercise("whole", SINGLE_CLUE, rest);
  const child = start(signal, SINGLE_CLUE, rest);
  await until(() => existsSync(join(folder, signal, "results.jsonl")) && text(signal, "results.jsonl") !== "");
  child.kill(signal);
  await once(child, "exit");
  appendFileSync(join(folder, signal, "results.jsonl"), '{"bot":"Single clue","ga');
  expect(run(words(signal, SINGLE_CLUE, rest)).stderr).toContain("already holds a run");
  expect(run(words(signal, SINGLE_CLUE, "mines --seed third --resume")).stderr).toContain(
    'a different run, with seed "other"',
  );
  expect(exercise(signal, SINGLE_CLUE, "mines --resume").finished).toBe(true);
  expect(resultsIn(signal)).toEqual(resultsIn("whole"));
});

/** A zombie counts as ended. In a container without an init process, an orphan stays a zombie. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync(`/proc/${pid}`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.each(["SIGTERM", "SIGKILL"])(
  "no bot, nor a child of one, outlives %s; and no second run enters the folder",
  async (signal) => {
    const given = [`hung-${signal}`, unruly("hang", `${signal}.pids`), "mines --games 2 --move-limit 1000 --resume"];
    const child = start(...given);
    await until(() => existsSync(join(folder, `${signal}.pids`)) && text(`${signal}.pids`).endsWith("\n"));
    const pids = text(`${signal}.pids`).trim().split("\n").map(Number);
    expect(pids.map(isRunning)).toEqual([true, true]);
    expect(run(words(...given)).stderr).toContain(`process ${child.pid} is running in`);
    child.kill(signal);
    await until(() => !pids.some(isRunning));
  },
);

test.each([
  ["no-such-program", "mines", '"no-such-program" cannot be started: there is no such program'],
  [node("missing.js"), "mines", "Cannot find module"],
  [`${quote(process.execPath)} -e 'setInterval(() => {}, 1000)'`, "mines --start-limit 0.5", "Flush standard output"],
  ["python3 'bot.py", "mines", "quote that is not closed"],
  ["builtin", "mines --mines 1000", "from 0 to 80, not 1000"],
  ["builtin", "mines --retry nowhere", "nowhere holds no run"],
  ["builtin", "mines --levels nothing.txt", "no such file"],
])("%s on %s stops at once, and leaves the folder free", (bot, rest, cause) => {
  const { status, stderr } = run(words("refused", bot, rest));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(existsSync(join(folder, "refused", "run.json"))).toBe(false);
});
