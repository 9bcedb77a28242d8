// The keyboard handling of the editor's page. A key goes either to the editor session or to one of the page's actions.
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

/** Makes the change to the draft that the verdict offers, if it offers one. */
export function applyRemedy(model: EditorModel): void {
  const { remedy } = model.controller.verdict.report;
  if (remedy) model.controller.replaceDraft(remedy.draft);
}

/** The actions of the page. Those that edit the draft are in `play/editing/shortcuts.ts`. */
export const EDITOR_PAGE_ACTIONS: readonly EditorPageAction[] = [
  { label: "Test game, and back", keys: TEST_GAME_KEYS, run: (model) => model.startTest() },
  { label: "Walk through a solution", keys: ["s"], run: (model) => model.startTest(true) },
  { label: "Make the change that is offered", keys: ["!"], run: applyRemedy },
  { label: "Accept it, and play it as a saved game", keys: ["Ctrl+Enter"], run: (model) => model.playAsSavedGame() },
  { label: "Reject it, and discard the draft", keys: ["Shift+Delete"], run: (model) => model.discardAndLeave() },
  { label: "Size, and new boards", keys: ["b"], run: (model) => model.togglePanel("board") },
  { label: "Type or paste a board", keys: ["v"], run: (model) => model.togglePanel("text") },
  { label: "Save and export", keys: ["Ctrl+s", "w"], run: (model) => model.togglePanel("save") },
  { label: "Open a file", keys: ["Ctrl+o"], run: pickAndOpenFiles },
  { label: "Help", keys: ["?", "F1"], run: (model) => model.togglePanel("help") },
  ...Object.values(ZOOM_ACTIONS),
  { label: "Back to the gallery", keys: ["q", "Escape"], run: () => navigate(GALLERY) },
];

/** Returns whether the key had a meaning. */
export function handleEditorKey(model: EditorModel, key: string): boolean {
  const { controller } = model;
  if (key === "Escape" && controller.update((session) => session.cancelGesture())) return true;
  if (key === "Escape" && model.panel.value) {
    model.panel.value = undefined;
    return true;
  }
  const action = EDITOR_PAGE_ACTIONS.find(({ keys }) => keys.includes(key));
  // A key such as + is both an action of the page and a piece. It types the piece only while the cursor is visible.
  const { ui, selection } = controller.session;
  const isForDraft = !action || ui.showsCursor || (key === "Escape" && selection);
  if (isForDraft && controller.update((session) => handleEditingKey(session, key))) return true;
  action?.run(model);
  return action !== undefined;
}
