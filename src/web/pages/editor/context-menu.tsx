// The menu that a right click opens on the editor's board. It is a modal dialog, so it keeps the focus and Esc closes
// it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../core/util/geometry.ts";
import type { EditorModel } from "./model.ts";

/** `at` is the position of the menu, in pixels of the board. */
export function ContextMenu({ model, at }: { model: EditorModel; at: Point }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [menu, board] = [dialog.current, document.getElementById("board")?.getBoundingClientRect()];
    if (!menu || !board) return;
    menu.showModal();
    menu.style.left = `${Math.min(board.x + at.x, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(board.y + at.y, innerHeight - menu.offsetHeight)}px`;
  }, [at]);
  const { editor, drafts } = model.controller.session;
  const puzzleActions = editor.popup?.(drafts.draft) ?? [];
  const choices: [string, () => unknown][] = [
    ["Play", () => model.playAsSavedGame()],
    ["Discard", () => model.discardAndLeave()],
    ...puzzleActions.map(({ label, button, run }): [string, () => void] => [
      button?.word ?? label,
      () => model.controller.update((session) => session.perform(run)),
    ]),
  ];
  return (
    <dialog
      ref={dialog}
      class="context-menu"
      aria-label="This draft"
      // A click on the backdrop also reaches this handler.
      onClick={({ currentTarget }) => currentTarget.close()}
      onClose={() => (model.contextMenuAt.value = undefined)}
      onKeyDown={(event) => event.stopPropagation()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {choices.map(([label, run]) => (
        <button key={label} type="button" class="icon-button" onClick={run}>
          {label}
        </button>
      ))}
    </dialog>
  );
}
