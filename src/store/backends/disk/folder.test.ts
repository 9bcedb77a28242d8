// Tests the disk store with real folders and processes: old versions, concurrent writers, kills and damaged files.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { fixture, puzzles } from "../../../../test/helpers.ts";
import { writeBackup } from "../../backup/backup.ts";
import { SavedGames } from "../../saves/saved-games.ts";
import { nameOfSave } from "../../saves/summary.ts";
import { HighScoreStore } from "../../scores/high-scores.ts";
import { Store } from "../../store.ts";
import { dataFolder, folderBackend } from "./folder.ts";

function newStore(fixture) {
  const home = mkdtempSync(join(tmpdir(), "fivefold-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  if (fixture) cpSync(fixture, home, { recursive: true });
  const reports = [];
  const backend = folderBackend((text) => reports.push(text), home);
  return { home, reports, backend, store: new Store(backend) };
}

/** Starts a process that adds one to two counters in each transaction, and waits for it to exit. */
function runCounter(home, rounds, prelude = "") {
  const script = `${prelude}
    const { folderBackend } = await import(${JSON.stringify(new URL("./folder.ts", import.meta.url).href)});
    const backend = folderBackend(console.error, ${JSON.stringify(home)});
    for (let round = 0; round < ${rounds}; round++) {
      await backend.transact(async (data) => {
        for (const key of ["a", "b"]) {
          const [, , count = 0] = (await data.get("settings", key)) ?? [];
          await data.put("settings", key, ["counts", key, count + 1]);
        }
      });
    }`;
  return once(
    spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script], { stdio: "inherit" }),
    "exit",
  );
}

test("the first version of the folder opens whole", async () => {
  const { store, backend, reports } = newStore("fixtures/stored/folder-1");
  const { summary, session } = await store.load("a");
  expect([nameOfSave(summary), session.record.moves]).toEqual(["Level 1 · Corridors", ["R"]]);
  const sokoban = puzzles.find(({ id }) => id === "sokoban");
  const { order, entries } = await new SavedGames(store).catalogue.load(sokoban, summary.place.collection);
  expect(order.map((slot) => entries[slot].value.title)).toEqual(["Second", "First", "Third"]);
  const records = new HighScoreStore(backend);
  expect(await records.all()).toMatchObject([{ measure: "moves", holder: "player" }, { measure: "pushes" }]);
  expect(await records.results()).toMatchObject([{ isWon: true, time: 900 }]);
  expect([await store.settings(), reports]).toEqual([{ app: { theme: "dark" } }, []]);
});

test("the second version of the folder opens whole", async () => {
  const { backend, reports } = newStore("fixtures/stored/folder-2");
  expect([JSON.parse(await writeBackup(backend)), reports]).toEqual([JSON.parse(fixture("stored/backup-2.json")), []]);
});

test("processes that write at once lose nothing", { timeout: 120_000 }, async () => {
  const { home, store } = newStore();
  await Promise.all([runCounter(home, 25), runCounter(home, 25), runCounter(home, 25)]);
  expect(await store.settings()).toEqual({ counts: { a: 75, b: 75 } });
});

// A transaction renames three files into place: the journal, and then each counter.
test.each([
  [4, 1],
  [6, 2],
])(
  "a process killed at its rename %i leaves %i whole transactions, and no lock",
  { timeout: 120_000 },
  async (fatalRename, whole) => {
    const { home, store, reports } = newStore();
    const killAtRename = `import fs from "node:fs";
    const rename = fs.renameSync;
    let renames = 0;
    fs.renameSync = (from, to) =>
      to.includes(${JSON.stringify(basename(home))}) && ++renames === ${fatalRename} ? process.kill(process.pid, "SIGKILL") : rename(from, to);
    (await import("node:module")).syncBuiltinESMExports();`;
    expect(await runCounter(home, 9, killAtRename)).toEqual([null, "SIGKILL"]);
    expect(readdirSync(join(home, "lock"))).toHaveLength(1);
    expect([await store.settings(), reports]).toEqual([{ counts: { a: whole, b: whole } }, []]);
    expect(readdirSync(home)).not.toContain("lock");
  },
);

test.each([
  ["", "it is empty"],
  ['{"fivefoldStore":1,"key":"app.th', "it is not valid JSON"],
  ['{"fivefoldStore":1,"key":"app.theme","value":7}', "the value is missing or not of type tuple"],
])("the damaged file %j is set aside and reported, each time under a new name", async (damage, cause) => {
  const { home, store, reports } = newStore();
  const path = join(home, "settings", "app.theme.json");
  mkdirSync(join(home, "settings"));
  for (const aside of [`${path}.damaged`, `${path}.damaged-2`]) {
    writeFileSync(path, damage);
    await store.changeSettings("app", { theme: "dark" });
    expect(readFileSync(aside, "utf8")).toBe(damage);
    expect(reports.splice(0)).toEqual([`${path} is damaged (${cause}), and has been set aside as ${aside}`]);
  }
  expect(await store.settings()).toEqual({ app: { theme: "dark" } });
});

test("a save whose moves are damaged is no longer offered", async () => {
  const { home, store, reports } = newStore("fixtures/stored/folder-1");
  writeFileSync(join(home, "sessions", "a.json"), "{");
  expect([await store.load("a"), await store.summaries(), reports.length]).toEqual([undefined, [], 1]);
});

test("a newer release's file is neither set aside nor overwritten", async () => {
  const { home, store } = newStore("fixtures/stored/folder-1");
  const path = join(home, "settings", "app.theme.json");
  writeFileSync(path, '{"fivefoldStore":3}');
  await expect(store.changeSettings("app", { theme: "light" })).rejects.toThrow(`${path} needs a newer Fivefold`);
  expect(readFileSync(path, "utf8")).toBe('{"fivefoldStore":3}');
});

test("any key stays in its folder, and apart from one that differs only in case", async () => {
  const { home, store } = newStore();
  const values = { "../../up": 1, sizeX: 2, sizex: 3, ["long".repeat(99)]: 4 };
  await store.changeSettings("app", values);
  expect(await store.settings()).toEqual({ app: values });
  expect(new Set(readdirSync(join(home, "settings")).map((name) => name.toLowerCase())).size).toBe(4);
});

test("work that fails writes nothing", async () => {
  const { backend, store } = newStore();
  const failing = backend.transact((data) =>
    data.put("settings", "a", ["app", "a", 1]).then(() => Promise.reject("no")),
  );
  await expect(failing).rejects.toBe("no");
  expect(await store.settings()).toEqual({});
});

test("FIVEFOLD_HOME names the folder, and one that cannot be used is refused with the cause", async () => {
  const path = join(newStore().home, "file");
  writeFileSync(path, "");
  vi.stubEnv("FIVEFOLD_HOME", path);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(dataFolder()).toBe(path);
  await expect(new Store(folderBackend(() => {})).settings()).rejects.toThrow(`${path} cannot be used: `);
});
