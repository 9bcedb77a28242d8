import { effect, signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../core/geometry.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { picture } from "../../core/scene/picture.ts";
import type { Scene } from "../../core/scene/shapes.ts";
import { font, settingsOf, theme } from "../settings.ts";
import { FONT, paint } from "./paint.ts";

/** A canvas does not repaint itself when its font arrives, as text in the page does. */
const fontLoaded = signal(false);
document.fonts.load(FONT).then(
  () => {
    fontLoaded.value = true;
  },
  () => undefined,
);

/** Keeps a canvas showing what `draw` makes of its size, as that and the signals that it reads change. */
export function useScene(draw: (viewport: Size) => Scene): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useSignal<Size | undefined>(undefined);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      viewport.value = { width: contentRect.width, height: contentRect.height };
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [viewport]);
  useLayoutEffect(
    () =>
      effect(() => {
        fontLoaded.value;
        if (canvas.current && viewport.value?.width && viewport.value.height)
          paint(canvas.current, draw(viewport.value), font.value);
      }),
    [draw, viewport],
  );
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
