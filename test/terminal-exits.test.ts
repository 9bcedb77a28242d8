// Tests every way in which play in a terminal can end or be suspended. The terminal must be restored, and the game must
// be saved.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { json, until } from "./command.ts";
import { KEYS, newHome, play } from "./pty.ts";

/** Scripts that are preloaded to make the process crash on a signal, so that the product needs no hook for tests. */
const FAULTS = {
  "throwing.cjs": 'process.on("SIGUSR2", () => { throw new Error("planted"); });',
  "rejecting.cjs": 'process.on("SIGUSR2", async () => { throw new Error("planted"); });',
};

const PLAIN_MODES = {
  mouseTrackingMode: "none",
  applicationKeypadMode: false,
  bracketedPasteMode: false,
  wraparoundMode: true,
};

function expectRestored({ terminal, lines, raw }) {
  const disciplines = lines.filter((line) => /^\w+(:[\w=]+){12,}/.test(line));
  expect(terminal.buffer.active.type).toBe("normal");
  expect(terminal.modes).toMatchObject(PLAIN_MODES);
  expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(raw.lastIndexOf("\x1b[?25l"));
  expect(raw.lastIndexOf("\x1b[23;0t")).toBeGreaterThan(raw.lastIndexOf("\x1b]2;"));
  expect(disciplines).toEqual([disciplines[0], disciplines[0]]);
}

async function playOneMove(words = [], options = {}) {
  const player = await play(["sokoban", ...words], { home: newHome(FAULTS), cols: 300, ...options });
  expect(player.terminal.modes.mouseTrackingMode).toBe("any");
  await player.type(KEYS.left, "· 1 move ·");
  return player;
}

async function expectKept({ home }) {
  const sessions = join(home, "store", "sessions");
  const moves = () =>
    JSON.parse(
      readFileSync(
        join(
          sessions,
          readdirSync(sessions).find((name) => name.endsWith(".json")),
        ),
        "utf8",
      ),
    ).value.record.moves;
  await until(() => moves().length > 0);
  expect(moves()).toEqual(["l"]);
}

test.each([
  ["Q", (player) => player.type("q"), 0],
  ["Ctrl+C, even in a dialog", (player) => player.type("\x13", "Write to:").then(() => player.type("\x03")), 0],
  ["SIGINT", (player) => player.signal("SIGINT"), 130],
  ["SIGTERM", (player) => player.signal("SIGTERM"), 143],
  ["SIGHUP", (player) => player.signal("SIGHUP"), 129],
  ["SIGQUIT", (player) => player.signal("SIGQUIT"), 131],
])("%s", async (_, leave, code) => {
  const player = await playOneMove();
  await leave(player);
  expect(await player.ended()).toBe(code);
  expectRestored(player);
  await expectKept(player);
});

test("a crash writes the dump, which replays", async () => {
  const player = await playOneMove(["-dump", "crash.json"], { node: ["--require", "./throwing.cjs"] });
  player.signal("SIGUSR2");
  expect(await player.ended()).toBe(70);
  expectRestored(player);
  await expectKept(player);
  expect(player.screen).toMatch(/internal error: Error: planted.*are in crash\.json/s);
  const { error, trace } = JSON.parse(player.file("crash.json"));
  expect([error, trace.join("\n")]).toEqual([
    expect.stringContaining("planted"),
    expect.stringContaining("key ArrowLeft"),
  ]);
  expect(json("show", join(player.home, "crash.json"))).toMatchObject([{ puzzle: "sokoban", moveCount: 1 }]);
});

test("a crash in a promise, without -dump, mentions that option", async () => {
  const player = await playOneMove([], { node: ["--require", "./rejecting.cjs"] });
  player.signal("SIGUSR2");
  expect(await player.ended()).toBe(70);
  expectRestored(player);
  expect(player.screen).toContain("with -dump FILE");
});

test("a window that is closed keeps the game", async () => {
  const player = await playOneMove();
  player.pty.kill("SIGKILL");
  await expectKept(player);
});

test("Esc goes back to the shell, and fg to the game", async () => {
  const script = 'set -m; stty -g; "$@"; echo stopped; stty -g; echo waiting; read line; fg; echo "exit $?"; echo end';
  const player = await playOneMove([], { script });
  await player.type(KEYS.escape, /fg brings it back.*^waiting/ms);
  expectRestored(player);
  await player.type("\r", /· 1 move ·.*Q quit/s);
  await player.type(KEYS.up, "· 2 moves ·");
  expect(await player.quit()).toBe(0);
});

test("a suspended game can be killed", async () => {
  const script = 'set -m; "$@"; kill %1; bg; wait %1; echo "exit $?"; echo end; read line';
  const player = await playOneMove([], { script });
  await player.type(KEYS.escape);
  expect(await player.ended()).toBe(143);
  await expectKept(player);
});
