import { withNameTags } from "../../../board/name-tags.ts";
import { isDrag } from "../../../core/contract/input.ts";
import { theme } from "../../app/settings.ts";
import type { Handler } from "../../ui/board.tsx";
import type { EditorModel } from "./model.ts";

/** Connects the board to a desk. */
export function handlerOf(model: EditorModel): Handler {
  const { lens } = model;
  return {
    lens,
    draw(viewport) {
      lens.viewport = viewport;
      const { editor, shown, ui } = model.bench;
      const { overlay, summary } = model.critic.report;
      const scene = lens.show(lens.camera, (frame) => editor.board.draw(shown, { ...frame, ui, overlay }));
      return model.puzzle.view.namesCells ? withNameTags(scene, summary, lens.camera, theme.value) : scene;
    },
    pointer(type, at, press) {
      const { editor, drafts } = model.bench;
      if (type !== "up" || press?.button !== "right" || isDrag(press) || !editor.popup?.(drafts.draft))
        return model.act((bench) => bench.pointer({ type, at, press, viewport: lens.viewport }));
      // The press has begun to erase, which only a drag goes on with.
      model.act((bench) => bench.cancel());
      model.popup.value = lens.camera.toPixel(at);
      return false;
    },
    cancel: () => model.act((bench) => bench.cancel()),
    wheel: (at, notch, control) =>
      model.act((bench) =>
        bench.wheel(bench.editor.board.cellAt(bench.shown, at, lens.viewport, bench.ui), notch, control),
      ),
  };
}
