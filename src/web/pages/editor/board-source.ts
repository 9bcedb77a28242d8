// The editor's source for the board. It draws the draft with the marks of its verdict, and sends the pointer and the wheel
// to the editor session.
import type { BoardSource } from "../../../board/source.ts";
import { isDrag } from "../../../core/contract/input.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Point } from "../../../core/util/geometry.ts";
import type { EditorController } from "../../../play/editing/controller.ts";

/** `openMenu` is called for a right click, with its place in board units. */
export function editorSource(puzzle: Puzzle, controller: EditorController, openMenu: (at: Point) => void): BoardSource {
  const { session, verdict } = controller;
  const { editor } = session;
  const cancelGesture = () => controller.update(() => session.cancelGesture());
  return {
    scales: editor.board.scales,
    size: (viewport) => editor.board.size(session.shownDraft, viewport),
    draw(frame) {
      const { shownDraft, ui } = session;
      return editor.board.draw(shownDraft, { ...frame, ui, overlay: verdict.report.overlay });
    },
    messageToTag: puzzle.view.namesCells ? () => verdict.report.summary : undefined,
    pointer(pointer) {
      const { type, at, press } = pointer;
      if (type !== "up" || press?.button !== "right" || isDrag(press) || !editor.popup?.(session.drafts.draft))
        return controller.update(() => session.handlePointer(pointer));
      // Pressing the right button has begun to erase, but only a drag should erase.
      cancelGesture();
      openMenu(at);
      return false;
    },
    cancelGesture,
    wheel(at, notch, control, viewport) {
      const cell = editor.board.cellAt(session.shownDraft, at, viewport, session.ui);
      return controller.update(() => session.handleWheel(cell, notch, control));
    },
    subscribe: (listener) => controller.subscribe((event) => event.type !== "edited" && listener(event)),
  };
}
