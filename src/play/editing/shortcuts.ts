// The keyboard shortcuts that edit a draft, and the function that finds and runs the shortcut for a key.
import { DIRECTIONS } from "../../core/util/grid.ts";
import type { EditorSession } from "./editor-session.ts";
import { regionShortcuts } from "./region-shortcuts.ts";
import type { EditorShortcut } from "./shortcut-types.ts";

/** The keys that every editor has. */
export const COMMON_SHORTCUTS: readonly EditorShortcut[] = [
  ...DIRECTIONS.map(
    ({ name, key }, direction): EditorShortcut => ({
      label: `Cursor ${name}`,
      keys: [key],
      run: (session) => session.moveCursor(direction),
    }),
  ),
  { label: "Use the tool at the cursor", keys: ["Space"], run: (session) => session.clickAtCursor() },
  {
    label: "Start or end a drag at the cursor, or end a typed row",
    keys: ["Enter"],
    run: (session) => session.endTypedRow() || session.toggleKeyboardDrag(),
  },
  { label: "Erase at the cursor", keys: ["Delete", "x"], run: (session) => session.eraseAtCursor() },
  { label: "Next tool", keys: ["]", "t"], run: (session) => session.selectNextTool(1) },
  { label: "Previous tool", keys: ["["], run: (session) => session.selectNextTool(-1) },
  { label: "Undo", keys: ["Ctrl+z", "u", "Backspace"], run: (session) => session.undo() },
  { label: "Redo", keys: ["Ctrl+y", "Ctrl+Shift+z"], run: (session) => session.redo() },
];

/** Returns the shortcuts for the actions that this puzzle's editor offers for the current draft. */
export const puzzleShortcuts = ({ editor, drafts }: EditorSession): EditorShortcut[] =>
  editor.actions(drafts.draft).map(({ run, ...action }) => ({ ...action, run: (session) => session.perform(run) }));

/** Returns whether the key had a meaning. Typing is tried first, so an action cannot use a key that types a piece. */
export function handleEditingKey(session: EditorSession, key: string): boolean {
  const character = key === "Space" ? " " : key.replace(/^Numpad(?=\d)/, "");
  if (character.length === 1 && session.typeCharacter(character)) return true;
  const shortcut = [...regionShortcuts(session), ...puzzleShortcuts(session), ...COMMON_SHORTCUTS].find(
    ({ keys, isDisabled }) => !isDisabled && keys.includes(key),
  );
  shortcut?.run(session);
  return shortcut !== undefined;
}
