import { isDrag } from "../../core/input.ts";
import type { Handler } from "../board/board.tsx";
import { withNameTags } from "../board/name-tags.ts";
import { theme } from "../settings.ts";
import type { Desk } from "./desk.ts";

/** Connects the board to a desk. */
export function handlerOf(desk: Desk): Handler {
  const { lens } = desk;
  return {
    lens,
    draw(viewport) {
      lens.viewport = viewport;
      const { editor, shown, hand } = desk.bench;
      const { overlay, summary } = desk.critic.report;
      const scene = lens.show(lens.camera, (frame) => editor.board.draw(shown, { ...frame, hand, overlay }));
      return desk.puzzle.view.namesCells ? withNameTags(scene, summary, lens.camera, theme.value) : scene;
    },
    pointer(type, at, press) {
      const { editor, drafts } = desk.bench;
      if (type !== "up" || press?.button !== "right" || isDrag(press) || !editor.popup?.(drafts.draft))
        return desk.act((bench) => bench.pointer({ type, at, press, viewport: lens.viewport }));
      // The press has begun to erase, which only a drag goes on with.
      desk.act((bench) => bench.cancel());
      desk.popup.value = lens.camera.toPixel(at);
      return false;
    },
    cancel: () => desk.act((bench) => bench.cancel()),
    wheel: (at, notch, control) =>
      desk.act((bench) =>
        bench.wheel(bench.editor.board.cellAt(bench.shown, at, lens.viewport, bench.hand), notch, control),
      ),
  };
}
