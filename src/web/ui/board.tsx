import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useCallback, useEffect } from "preact/hooks";
import { type Surface, watchGestures } from "../../board/gestures.ts";
import { type Viewport, ZOOM_ACTIONS } from "../../board/viewport.ts";
import type { Scene } from "../../core/scene/shapes.ts";
import type { Size } from "../../core/util/geometry.ts";
import { useScene } from "./canvas.tsx";
import { IconButton } from "./controls.tsx";

const BOARD_ID = "board";

export const focusBoard = (): void => document.getElementById(BOARD_ID)?.focus({ preventScroll: true });

/** After a click on a button of the bars, Space and Enter should act on the board again, not on that button. */
export function refocusBoard({ target }: Event): void {
  setTimeout(() => target instanceof Element && !target.closest(".panel, .notice") && focusBoard());
}

/** What is on a board, and what its gestures go to. */
export interface Handler extends Pick<Surface, "pointer" | "cancel" | "wheel"> {
  readonly lens: Viewport;
  draw(viewport: Size): Scene;
}

/** The board that has the keyboard and the pointer. The handler must last as long as the board does. */
export function Board({ handler, name }: { handler: Handler; name: string }) {
  const canvas = useScene(useCallback((viewport: Size) => handler.draw(viewport), [handler]));
  useEffect(() => {
    if (!canvas.current) return undefined;
    const { lens } = handler;
    return watchGestures(canvas.current, {
      ...handler,
      toBoard: (pixel) => lens.camera.toBoard(pixel),
      pan: (by) => lens.pan(by),
      zoom: (factor, about) => lens.zoom(factor, about),
    });
  }, [canvas, handler]);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes screen readers pass the arrow keys on
    <canvas
      ref={canvas}
      id={BOARD_ID}
      class="board"
      tabIndex={0}
      role="application"
      // The board has the focus for most of a game, so it shows that only to who has tabbed to it.
      onKeyUp={({ key, currentTarget }) => key === "Tab" && currentTarget.toggleAttribute("data-tabbed", true)}
      onBlur={({ currentTarget }) => currentTarget.removeAttribute("data-tabbed")}
      aria-label={`${name} board. Press ? for the keys.`}
    />
  );
}

export function ZoomButtons({ lens }: { lens: Viewport }) {
  const { zoomOut, fit, zoomIn } = ZOOM_ACTIONS;
  return (
    <div class="zoom" data-whole={lens.isWhole.value}>
      <IconButton icon={ZoomOut} label={zoomOut.label} onClick={() => zoomOut.run({ lens })} />
      <IconButton icon={Maximize} label={fit.label} onClick={() => fit.run({ lens })} />
      <IconButton icon={ZoomIn} label={zoomIn.label} onClick={() => zoomIn.run({ lens })} />
    </div>
  );
}
