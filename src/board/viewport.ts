import { signal } from "@preact/signals";
import type { Frame, View } from "../core/contract/view.ts";
import { Camera } from "../core/scene/camera.ts";
import { translucent } from "../core/scene/colour.ts";
import { group, path, rect, type Scene, type Shape } from "../core/scene/shapes.ts";
import type { Point, Size } from "../core/util/geometry.ts";
import { DIRECTIONS } from "../core/util/grid.ts";
import { coarsePointer, settingsOf, theme } from "../web/app/settings.ts";

/** What a lens looks at. */
export interface Sight extends Pick<View, "scales"> {
  readonly puzzle: string;
  size(viewport: Size): Size;
}

interface Aim {
  /** Until the player zooms, the board fits, or is as small as their pointer can manage. */
  readonly scale?: number;
  readonly centre?: Point;
}

/** A board that fits at this share of its least scale is better seen whole than scrolled. */
const NEARLY_FITS = 0.75;
const ZOOM_STEP = 1.4;

/** A small arrow at each edge beyond which the board goes on. */
function cropMarks({ viewport: { width, height }, cropped }: Camera): Shape[] {
  const { ink, page } = theme.value;
  const arrow = [
    rect(-14, -16, 28, 32, 8, { fill: translucent(ink, 0.6) }),
    path("M9 -5L4 0L9 5", { stroke: page, lineWidth: 2 }),
  ];
  return DIRECTIONS.flatMap(({ x, y }, direction) =>
    cropped[direction]
      ? group({ x: ((1 + x) * width) / 2, y: ((1 + y) * height) / 2 }, arrow, { turn: 90 * direction })
      : [],
  );
}

/** The camera of a board on the page. A drawing that uses it is redone whenever it moves. */
export class Viewport {
  /** That of the board, as last drawn. */
  viewport: Size = { width: 1, height: 1 };
  /** Whether all of the board showed, as last drawn. */
  readonly isWhole = signal(true);
  readonly #sight: Sight;
  readonly #aim = signal<Aim>({});

  constructor(sight: Sight) {
    this.#sight = sight;
  }

  get camera(): Camera {
    return this.cameraFor(this.viewport);
  }

  cameraFor(viewport: Size, centre = this.#aim.value.centre): Camera {
    const { size, scales } = this.#sight;
    const { magnification } = settingsOf(this.#sight.puzzle);
    if (typeof magnification === "number" && this.#aim.value.scale === undefined)
      return new Camera(size(viewport), viewport, magnification, magnification, centre);
    const at = (scale: number) => new Camera(size(viewport), viewport, scales.most, scale, centre);
    const least = scales[coarsePointer.value ? "touch" : "mouse"];
    return at(this.#aim.value.scale ?? (at(0).fitScale >= least * NEARLY_FITS ? 0 : least));
  }

  pan(by: Point): void {
    this.#aim.value = { ...this.#aim.value, centre: this.camera.panned(by).centre };
  }

  zoom(factor: number, about?: Point): void {
    const { scale, centre, isFitted } = this.camera.zoomed(factor, about);
    this.#aim.value = { scale: isFitted ? 0 : scale, centre };
  }

  fit(): void {
    this.#aim.value = { scale: 0 };
  }

  /** For a new board. */
  reset(centre?: Point): void {
    this.#aim.value = { centre };
  }

  follow(point: Point | undefined): void {
    if (point) this.#aim.value = { ...this.#aim.value, centre: this.camera.following(point).centre };
  }

  show(camera: Camera, draw: (frame: Omit<Frame, "ui">) => Shape[]): Scene {
    const { viewport, visible, scale } = camera;
    this.isWhole.value = !camera.cropped.includes(true);
    const settings = settingsOf(this.#sight.puzzle);
    const scene = camera.project(draw({ theme: theme.value, settings, viewport, visible, scale }));
    return { ...scene, shapes: [...scene.shapes, ...cropMarks(camera)] };
  }
}

const zooming = (label: string, keys: string[], move: (lens: Viewport) => void) => ({
  label,
  keys,
  run: ({ lens }: { readonly lens: Viewport }) => move(lens),
});

export const ZOOM_ACTIONS = {
  zoomIn: zooming("Zoom in", ["+", "NumpadAdd"], (lens) => lens.zoom(ZOOM_STEP)),
  zoomOut: zooming("Zoom out", ["-", "NumpadSubtract"], (lens) => lens.zoom(1 / ZOOM_STEP)),
  fit: zooming("Show the whole board", ["a"], (lens) => lens.fit()),
};
