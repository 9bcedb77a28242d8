// Canvases that show a still scene, such as previews and gauges. They are painted by the same painter as a board.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SceneRenderer } from "../../board/canvas/renderer.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Overlay } from "../../core/contract/report.ts";
import { picture } from "../../core/scene/picture.ts";
import type { Scene } from "../../core/scene/shapes.ts";
import type { Theme } from "../../core/scene/theme.ts";
import type { Size } from "../../core/util/geometry.ts";
import { font, settingsOf, theme } from "../app/settings.ts";

/**
 * Returns a ref for a canvas, and keeps that canvas showing what `draw` returns. The canvas is painted again when its size,
 * the theme, the font or `draw` changes. Read any other signal in the component, because `draw` does not subscribe to it.
 */
export function useScene(draw: (viewport: Size, theme: Theme) => Scene): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<SceneRenderer>(null);
  const latestDraw = useRef(draw);
  latestDraw.current = draw;
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const created = new SceneRenderer(canvas.current, (viewport) => latestDraw.current(viewport, theme.peek()));
    renderer.current = created;
    return () => created.destroy();
  }, []);
  useLayoutEffect(() => {
    if (!renderer.current) return;
    renderer.current.font = font.value;
    renderer.current.paintNow();
  }, [draw, theme.value, font.value]);
  return canvas;
}

/** A still picture of a position, which fills its box. */
export function Preview({ puzzle, seen, overlay }: { puzzle: Puzzle; seen: unknown; overlay?: Overlay }) {
  const settings = settingsOf(puzzle.id);
  const canvas = useScene((viewport, theme) => picture(puzzle.view, seen, { viewport, theme, settings, overlay }));
  return <canvas ref={canvas} class="preview" />;
}

/** A finished scene, at its own size. */
export function Drawing({ scene }: { scene: Scene }) {
  return <canvas ref={useScene(() => scene)} style={{ width: `${scene.width}px`, height: `${scene.height}px` }} />;
}
