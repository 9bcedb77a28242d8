import { TEST_KEYS } from "../../../play/editing/keys.ts";
import { pressKey } from "../../../play/editing/shortcuts.ts";
import { GALLERY, navigate } from "../../app/routes.ts";
import { pickAndOpenFiles } from "../../files/file-input.ts";
import { ZOOM_ACTIONS } from "../../ui/board.tsx";
import type { EditorModel } from "./model.ts";

interface DeskAction {
  readonly label: string;
  readonly keys: readonly string[];
  run(model: EditorModel): void;
}

export function mend(model: EditorModel): void {
  const { remedy } = model.critic.report;
  if (remedy) model.replace(remedy.draft);
}

/** What keys do to the page rather than to the draft. */
export const DESK_ACTIONS: readonly DeskAction[] = [
  { label: "Test game, and back", keys: TEST_KEYS, run: (model) => model.test() },
  { label: "Walk through a solution", keys: ["s"], run: (model) => model.test(true) },
  { label: "Make the change that is offered", keys: ["!"], run: mend },
  { label: "Accept it, and play it as a saved game", keys: ["Ctrl+Enter"], run: (model) => model.accept() },
  { label: "Reject it, and discard the draft", keys: ["Shift+Delete"], run: (model) => model.reject() },
  { label: "Size, and new boards", keys: ["b"], run: (model) => model.togglePanel("board") },
  { label: "Save and export", keys: ["Ctrl+s", "w"], run: (model) => model.togglePanel("keep") },
  { label: "Open a file", keys: ["Ctrl+o"], run: pickAndOpenFiles },
  { label: "Help", keys: ["?", "F1"], run: (model) => model.togglePanel("help") },
  ...Object.values(ZOOM_ACTIONS),
  { label: "Back to the gallery", keys: ["q", "Escape"], run: () => navigate(GALLERY) },
];

/** Returns whether the key meant something. */
export function press(model: EditorModel, key: string): boolean {
  if (key === "Escape" && model.act((bench) => bench.cancel())) return true;
  if (key === "Escape" && model.panel.value) {
    model.panel.value = undefined;
    return true;
  }
  const action = DESK_ACTIONS.find(({ keys }) => keys.includes(key));
  // A key of the page's may be a piece too, as + is. It types only where a cursor shows.
  if ((!action || model.bench.ui.showsCursor) && model.act((bench) => pressKey(bench, key))) return true;
  action?.run(model);
  return action !== undefined;
}
