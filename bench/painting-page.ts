// The part of `painting.ts` that runs in the browser. It paints one position repeatedly, on a canvas and as SVG, and returns
// the median frame time of each.
import { CanvasPainter } from "../src/board/canvas/painter.ts";
import { deal, Game, loadPuzzles, picture, type Scene, toSvg, unwrap, type Values } from "../src/index.ts";
import { median } from "./median.ts";

const FRAMES = 21;

/** Measures from the start of a frame to the next task. By then the browser has done the layout and recorded the paint. */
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
  const canvasPainter = new CanvasPainter(canvas);
  const paintWholeCanvas = (scene: Scene) => {
    canvasPainter.forgetPixels();
    canvasPainter.paint(scene);
  };
  const painters: [HTMLElement, (scene: Scene) => void][] = [
    [canvas, paintWholeCanvas],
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
