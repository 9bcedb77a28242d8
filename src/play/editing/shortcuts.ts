import { DIRECTIONS } from "../../core/util/grid.ts";
import type { EditorSession } from "./editor-session.ts";

export interface Shortcut {
  readonly label: string;
  readonly keys: readonly string[];
  run(bench: EditorSession): void;
}

/** The keys that every editor has. */
export const SHORTCUTS: readonly Shortcut[] = [
  ...DIRECTIONS.map(
    ({ name, key }, direction): Shortcut => ({
      label: `Cursor ${name}`,
      keys: [key],
      run: (bench) => bench.moveCursor(direction),
    }),
  ),
  { label: "Use the tool at the cursor", keys: ["Space"], run: (bench) => bench.click() },
  { label: "Start or end a drag at the cursor", keys: ["Enter"], run: (bench) => bench.grab() },
  { label: "Erase at the cursor", keys: ["Delete", "x"], run: (bench) => bench.erase() },
  { label: "Next tool", keys: ["]", "t"], run: (bench) => bench.chooseNext(1) },
  { label: "Previous tool", keys: ["["], run: (bench) => bench.chooseNext(-1) },
  { label: "Undo", keys: ["Ctrl+z", "u", "Backspace"], run: (bench) => bench.undo() },
  { label: "Redo", keys: ["Ctrl+y", "Ctrl+Shift+z"], run: (bench) => bench.redo() },
];

/** The editor's own actions, for the draft as it stands. */
export const ownShortcuts = ({ editor, drafts }: EditorSession): Shortcut[] =>
  editor.actions(drafts.draft).map(({ label, keys, run }) => ({ label, keys, run: (bench) => bench.perform(run) }));

/** Returns whether the key meant something. Typing comes first, so no action has a key that is a piece. */
export function pressKey(bench: EditorSession, key: string): boolean {
  const character = key === "Space" ? " " : key.replace(/^Numpad(?=\d)/, "");
  if (character.length === 1 && bench.type(character)) return true;
  const shortcut = [...ownShortcuts(bench), ...SHORTCUTS].find(({ keys }) => keys.includes(key));
  shortcut?.run(bench);
  return shortcut !== undefined;
}
