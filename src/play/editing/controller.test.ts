// Tests which events an `EditorController` emits for each kind of change. It uses the real Sokoban editor.
import { expect, test } from "vitest";
import { loadPuzzle } from "../../puzzles/index.ts";
import { EditorController } from "./controller.ts";
import { EditorSession } from "./editor-session.ts";
import { startHistory } from "./history.ts";

const puzzle = await loadPuzzle("sokoban");
const editor = await puzzle.editor();
const sample = editor.draftOf(puzzle.sample());

/** Opens a blank draft. Jobs are listed and never finish. `takeEvents` returns the events since its last call. */
function open(details = {}) {
  const [events, jobs] = [[], []];
  const session = new EditorSession(editor, startHistory(editor.blank), () => "seed");
  const controller = new EditorController(puzzle, session, details, {
    run: (job) => new Promise(() => jobs.push(job)),
  });
  controller.subscribe(({ type }) => events.push(type));
  return { controller, jobs, takeEvents: () => events.splice(0) };
}

test("an edit asks for a save and a verdict, and a cursor move asks for no save", () => {
  const { controller, jobs, takeEvents } = open();
  controller.replaceDraft(sample);
  expect(takeEvents()).toEqual(["edited", "changed"]);
  expect(jobs.map(({ input }) => input.draft)).toEqual([sample]);
  controller.update((session) => session.moveCursor(0));
  expect(takeEvents()).toEqual(["follow", "changed"]);
});

test("an update that changes nothing emits nothing, and returns its result", () => {
  const { controller, takeEvents } = open();
  expect(controller.update((session) => session.cancelGesture())).toBe(false);
  expect(takeEvents()).toEqual([]);
});

test("a new title is saved and reaches the game, and the first title stays the merge base", () => {
  const { controller, takeEvents } = open({ title: "First" });
  controller.setCredit("title", "Second");
  expect(takeEvents()).toEqual(["edited", "changed"]);
  controller.setCredit("title", "Third");
  expect(controller.details).toEqual({ title: "Third", base: { title: "First" } });
  controller.replaceDraft(sample);
  expect(controller.game.value).toMatchObject({ title: "Third", origin: "file" });
});
