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
  readonly bench: EditorSession;
  readonly critic: VerdictTracker;
  act<Value>(work: (bench: EditorSession) => Value): Value;
}

/** `openMenu` is called for a right click, with its place in board units. */
export function editorSource(model: EditedDraft, openMenu: (at: Point) => void): BoardSource {
  const { editor } = model.bench;
  const cancelGesture = () => model.act((bench) => bench.cancel());
  return {
    scales: editor.board.scales,
    size: (viewport) => editor.board.size(model.bench.shown, viewport),
    draw(frame) {
      const { shown, ui } = model.bench;
      return editor.board.draw(shown, { ...frame, ui, overlay: model.critic.report.overlay });
    },
    messageToTag: model.puzzle.view.namesCells ? () => model.critic.report.summary : undefined,
    pointer(pointer) {
      const { type, at, press } = pointer;
      if (type !== "up" || press?.button !== "right" || isDrag(press) || !editor.popup?.(model.bench.drafts.draft))
        return model.act((bench) => bench.pointer(pointer));
      // Pressing the right button has begun to erase, but only a drag should erase.
      cancelGesture();
      openMenu(at);
      return false;
    },
    cancelGesture,
    wheel: (at, notch, control, viewport) =>
      model.act((bench) => bench.wheel(editor.board.cellAt(bench.shown, at, viewport, bench.ui), notch, control)),
    subscribe: (listener) =>
      effect(() => {
        model.bench;
        untracked(() => listener({ type: "changed" }));
      }),
  };
}
