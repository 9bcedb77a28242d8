// Helpers for the browser tests of the level editors and of the collections.
import { spawnSync } from "node:child_process";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { expect } from "./app.ts";

/** Aims the app's pointer at an editor's board, which shows the blank draft or one of its size. */
export async function aimAtDraft(app, id, change = {}) {
  const editor = await (await loadPuzzle(id)).editor();
  app.view = editor.board;
  app.seen = { ...editor.blank, ...change };
}

export async function openEditor(app, name) {
  await app.waitForNewBoard(() => app.page.getByRole("link", { name: `${name} editor` }).click());
  await aimAtDraft(app, name.toLowerCase());
}

export const expectVerdict = (app, text) => expect(app.status).toHaveText(text);

export const toggleTest = (app) => app.waitForNewBoard(() => app.keys("y"));

/** Presses an export button of the Save panel, and returns the downloaded file. */
export async function exportFile(app, label) {
  await app.button("Save").click();
  const file = await app.readDownload(() => app.page.getByRole("button", { name: label }).first().click());
  await app.button("Close").click();
  await app.button("Dismiss").click();
  return file;
}

/** Runs the built `fivefold` command on a file's text, and returns its JSON output. */
export function runCommand(name, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["dist/cli.js", name, "-", "--json", "--time-limit", "120"],
    { input, encoding: "utf8" },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/**
 * Returns every row of one area of the browser's database. An area without an object store of its own is in `files`.
 */
export const readArea = (page, area) =>
  page.evaluate(async (name) => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("fivefold"));
    const [store, keys] = database.objectStoreNames.contains(name)
      ? [name]
      : ["files", IDBKeyRange.bound([name], [name, []])];
    return resultOf(database.transaction(store).objectStore(store).getAll(keys)).finally(() => database.close());
  }, area);

/** Waits until the only stored draft has these fields. */
export const expectDraft = (page, fields) =>
  expect.poll(async () => (await readArea(page, "drafts")).map(({ drafts }) => drafts.draft)).toMatchObject([fields]);
