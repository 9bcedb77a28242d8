import { TEST_KEYS } from "../../core/editor/keys.ts";
import { pressKey } from "../../core/editor/shortcuts.ts";
import { ZOOM_ACTIONS } from "../board/lens.ts";
import { pickFile } from "../intake.ts";
import { GALLERY, go } from "../route.ts";
import type { Desk } from "./desk.ts";

interface DeskAction {
  readonly label: string;
  readonly keys: readonly string[];
  run(desk: Desk): void;
}

export function mend(desk: Desk): void {
  const { remedy } = desk.critic.report;
  if (remedy) desk.replace(remedy.draft);
}

/** What keys do to the page rather than to the draft. */
export const DESK_ACTIONS: readonly DeskAction[] = [
  { label: "Test game, and back", keys: TEST_KEYS, run: (desk) => desk.test() },
  { label: "Walk through a solution", keys: ["s"], run: (desk) => desk.test(true) },
  { label: "Make the change that is offered", keys: ["!"], run: mend },
  { label: "Accept it, and play it as a saved game", keys: ["Ctrl+Enter"], run: (desk) => desk.accept() },
  { label: "Reject it, and discard the draft", keys: ["Shift+Delete"], run: (desk) => desk.reject() },
  { label: "Size, and new boards", keys: ["b"], run: (desk) => desk.togglePanel("board") },
  { label: "Save and export", keys: ["Ctrl+s", "w"], run: (desk) => desk.togglePanel("keep") },
  { label: "Open a file", keys: ["Ctrl+o"], run: pickFile },
  { label: "Help", keys: ["?", "F1"], run: (desk) => desk.togglePanel("help") },
  ...Object.values(ZOOM_ACTIONS),
  { label: "Back to the gallery", keys: ["q", "Escape"], run: () => go(GALLERY) },
];

/** Returns whether the key meant something. */
export function press(desk: Desk, key: string): boolean {
  if (key === "Escape" && desk.act((bench) => bench.cancel())) return true;
  if (key === "Escape" && desk.panel.value) {
    desk.panel.value = undefined;
    return true;
  }
  const action = DESK_ACTIONS.find(({ keys }) => keys.includes(key));
  // A key of the page's may be a piece too, as + is. It types only where a cursor shows.
  if ((!action || desk.bench.hand.showsCursor) && desk.act((bench) => pressKey(bench, key))) return true;
  action?.run(desk);
  return action !== undefined;
}
