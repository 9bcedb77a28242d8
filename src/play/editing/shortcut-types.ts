// The type of an editor's command, which a key or a button runs.
import type { EditAction } from "../../core/editor/contract.ts";
import type { EditorSession } from "./editor-session.ts";

export interface EditorShortcut extends Pick<EditAction, "label" | "keys" | "button"> {
  /** Set if there is nothing for the shortcut to act on at present. Its keys then keep their other meanings. */
  readonly isDisabled?: boolean;
  run(session: EditorSession): void;
}
