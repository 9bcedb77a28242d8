// The editor's source for the board. It draws the draft with the marks of its verdict, and sends the pointer and the wheel
// to the editor session.
import { effect, untracked } from "@preact/signals";
import type { BoardSource } from "../../../board/source.ts";
import { isDrag } from "../../../core/contract/input.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Point } from "../../../core/util/geometry.ts";
import type { EditorSession } from "../../../play/editing/editor-session.ts";
import type { VerdictTracker } from "../../../play/editing/verdict-tracker.ts";

/** The part of the editor's model that the board uses. Reading `bench` subscribes to every change of the draft or verdict. */
interface EditedDraft {
  readonly puzzle: Puzzle;
  readonly session: EditorSession;
  readonly verdict: VerdictTracker;
  update<Value>(work: (session: EditorSession) => Value): Value;
}

/** `openMenu` is called for a right click, with its place in board units. */
export function editorSource(model: EditedDraft, openMenu: (at: Point) => void): BoardSource {
  const { editor } = model.session;
  const cancelGesture = () => model.update((session) => session.cancelGesture());
  return {
    scales: editor.board.scales,
    size: (viewport) => editor.board.size(model.session.shownDraft, viewport),
    draw(frame) {
      const { shownDraft, ui } = model.session;
      return editor.board.draw(shownDraft, { ...frame, ui, overlay: model.verdict.report.overlay });
    },
    messageToTag: model.puzzle.view.namesCells ? () => model.verdict.report.summary : undefined,
    pointer(pointer) {
      const { type, at, press } = pointer;
      if (type !== "up" || press?.button !== "right" || isDrag(press) || !editor.popup?.(model.session.drafts.draft))
        return model.update((session) => session.handlePointer(pointer));
      // Pressing the right button has begun to erase, but only a drag should erase.
      cancelGesture();
      openMenu(at);
      return false;
    },
    cancelGesture,
    wheel: (at, notch, control, viewport) =>
      model.update((session) =>
        session.handleWheel(editor.board.cellAt(session.shownDraft, at, viewport, session.ui), notch, control),
      ),
    subscribe: (listener) =>
      effect(() => {
        model.session;
        untracked(() => listener({ type: "changed" }));
      }),
  };
}
