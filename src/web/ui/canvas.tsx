import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Renderer } from "../../board/canvas/renderer.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { picture } from "../../core/scene/picture.ts";
import type { Scene } from "../../core/scene/shapes.ts";
import type { Size } from "../../core/util/geometry.ts";
import { settingsOf, theme } from "../app/settings.ts";

/** Keeps a canvas showing what `draw` makes of its size, as that and the signals that it reads change. */
export function useScene(draw: (viewport: Size) => Scene): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const easel = useRef<Renderer>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const set = new Renderer(canvas.current);
    easel.current = set;
    return () => set.close();
  }, []);
  useLayoutEffect(() => easel.current?.show(draw), [draw]);
  return canvas;
}

/** A still picture of a position, which fills its box. */
export function Preview({ puzzle, seen }: { puzzle: Puzzle; seen: unknown }) {
  const canvas = useScene((viewport) =>
    picture(puzzle.view, seen, { viewport, theme: theme.value, settings: settingsOf(puzzle.id) }),
  );
  return <canvas ref={canvas} class="preview" />;
}

export function Drawing({ scene }: { scene: Scene }) {
  return <canvas ref={useScene(() => scene)} style={{ width: `${scene.width}px`, height: `${scene.height}px` }} />;
}
