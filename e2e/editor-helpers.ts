// A designer's hands on the page.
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

/** The file that an export button saves. */
export async function exportFile(app, label) {
  await app.button("Save").click();
  const file = await app.readDownload(() => app.page.getByRole("button", { name: label }).first().click());
  await app.button("Close").click();
  await app.button("Dismiss").click();
  return file;
}

/** What the built command makes of a file's text. */
export function runCommand(name, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["dist/cli.js", name, "-", "--json", "--time-limit", "120"],
    { input, encoding: "utf8" },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** All that an area of the browser's store holds. One without an object store of its own lies in `files`. */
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
