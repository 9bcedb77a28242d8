import { ZOOM_ACTIONS } from "../../../board/viewport.ts";
import { resolveKey } from "../../../core/contract/keys.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { TEST_KEYS } from "../../../play/editing/keys.ts";
import { trace } from "../../app/trace.ts";
import type { Table } from "./model.ts";

interface PageAction {
  readonly label: string;
  readonly keys: readonly string[];
  run(table: Table): void;
}

/** What keys do to the page rather than to the game. */
export const PAGE_ACTIONS = {
  help: { label: "Help", keys: ["?", "F1"], run: (table) => table.togglePanel("help") },
  levels: { label: "Levels", keys: ["l"], run: (table) => table.togglePanel("levels") },
  pause: { label: "Pause", keys: ["b", "Pause"], run: (table) => table.togglePause() },
  edit: { label: "Open in the editor", keys: TEST_KEYS, run: (table) => table.edit() },
  ...ZOOM_ACTIONS,
  leave: { label: "Leave the game", keys: ["q", "Escape"], run: (table) => table.leave() },
} satisfies Record<string, PageAction>;

/** Returns the page's actions, without the one that opens the editor if the puzzle has none. */
export const pageActionsOf = ({ editor }: Puzzle): PageAction[] =>
  Object.values<PageAction>(PAGE_ACTIONS).filter((action) => editor || action !== PAGE_ACTIONS.edit);

/** Returns whether the key meant something. */
export function press(table: Table, key: string): boolean {
  trace.log(`key ${key}`);
  // As in the original, the key that takes a report away does nothing else. The browser's own keys still work.
  if (table.dismissReport() && !/^(Ctrl\+|F\d)/.test(key)) return true;
  if (key === "Ctrl+c" && String(getSelection())) return false;
  if (key === "Escape" && table.cancelGesture()) return true;
  if (key === "Escape" && table.panel.value) {
    table.panel.value = undefined;
    return true;
  }
  if (key === "Escape" && table.assistant.dismiss()) return true;
  const inputResult = resolveKey(table.puzzle.input, key, table.session.inputContext);
  const action = pageActionsOf(table.puzzle).find(({ keys }) => keys.includes(key));
  if (!inputResult) action?.run(table);
  else if (table.isPaused) table.togglePause();
  else table.dispatch(inputResult);
  return Boolean(inputResult ?? action);
}
