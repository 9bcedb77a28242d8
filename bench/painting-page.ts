// The browser's half of painting.ts.

import { paint } from "../src/board/canvas/paint.ts";
import { deal, Game, loadPuzzles, picture, type Scene, toSvg, unwrap, type Values } from "../src/index.ts";
import { median } from "./median.ts";

const FRAMES = 21;

/** From one frame's start to the task after it, by which the browser has laid the frame out and recorded its paint. */
const frameTime = (draw: () => void) =>
  new Promise<number>((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      draw();
      setTimeout(() => resolve(performance.now() - start));
    }),
  );

export async function measure(id: string, values?: Values) {
  const [puzzle] = await loadPuzzles(id);
  const data = values && puzzle.dealer ? { level: unwrap(deal(puzzle.dealer, values, "bench")) } : puzzle.sample();
  const { seen } = unwrap(Game.from(puzzle, data));
  const canvas = document.createElement("canvas");
  const holder = document.createElement("div");
  const painters: [HTMLElement, (scene: Scene) => void][] = [
    [canvas, (scene) => paint(canvas, scene)],
    [holder, (scene) => Object.assign(holder, { innerHTML: toSvg(scene) })],
  ];
  const medians: number[] = [];
  for (const [element, painter] of painters) {
    document.body.replaceChildren(element);
    const times: number[] = [];
    while (times.length < FRAMES) {
      times.push(
        await frameTime(() => painter(picture(puzzle.view, seen, { viewport: { width: 1200, height: 700 } }))),
      );
    }
    medians.push(median(times));
  }
  return medians;
}
