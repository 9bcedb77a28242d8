import { TEST_GAME_KEYS } from "../../../play/editing/keys.ts";
import { handleEditingKey } from "../../../play/editing/shortcuts.ts";
import { GALLERY, navigate } from "../../app/routes.ts";
import { pickAndOpenFiles } from "../../files/file-input.ts";
import { ZOOM_ACTIONS } from "../../ui/board.tsx";
import type { EditorModel } from "./model.ts";

interface EditorPageAction {
  readonly label: string;
  readonly keys: readonly string[];
  run(model: EditorModel): void;
}

export function applyRemedy(model: EditorModel): void {
  const { remedy } = model.controller.verdict.report;
  if (remedy) model.controller.replaceDraft(remedy.draft);
}

/** What keys do to the page rather than to the draft. */
export const EDITOR_PAGE_ACTIONS: readonly EditorPageAction[] = [
  { label: "Test game, and back", keys: TEST_GAME_KEYS, run: (model) => model.startTest() },
  { label: "Walk through a solution", keys: ["s"], run: (model) => model.startTest(true) },
  { label: "Make the change that is offered", keys: ["!"], run: applyRemedy },
  { label: "Accept it, and play it as a saved game", keys: ["Ctrl+Enter"], run: (model) => model.playAsSavedGame() },
  { label: "Reject it, and discard the draft", keys: ["Shift+Delete"], run: (model) => model.discardAndLeave() },
  { label: "Size, and new boards", keys: ["b"], run: (model) => model.togglePanel("board") },
  { label: "Save and export", keys: ["Ctrl+s", "w"], run: (model) => model.togglePanel("save") },
  { label: "Open a file", keys: ["Ctrl+o"], run: pickAndOpenFiles },
  { label: "Help", keys: ["?", "F1"], run: (model) => model.togglePanel("help") },
  ...Object.values(ZOOM_ACTIONS),
  { label: "Back to the gallery", keys: ["q", "Escape"], run: () => navigate(GALLERY) },
];

/** Returns whether the key meant something. */
export function handleEditorKey(model: EditorModel, key: string): boolean {
  const { controller } = model;
  if (key === "Escape" && controller.update((session) => session.cancelGesture())) return true;
  if (key === "Escape" && model.panel.value) {
    model.panel.value = undefined;
    return true;
  }
  const action = EDITOR_PAGE_ACTIONS.find(({ keys }) => keys.includes(key));
  // A key of the page's may be a piece too, as + is. It types only where a cursor shows.
  if ((!action || controller.session.ui.showsCursor) && controller.update((session) => handleEditingKey(session, key)))
    return true;
  action?.run(model);
  return action !== undefined;
}
