// Paints a scene of shapes on a 2D canvas. A painter remembers the scene that its canvas shows. It clears and repaints only
// the rectangle in which the next scene differs (see `damage.ts`), and skips the shapes that lie outside that rectangle.
// For a pan, it can also shift its pixels and paste those of other canvases.
import {
  BASE_FONT_SIZE,
  BASELINE,
  FONT_FAMILY,
  FONT_WEIGHT,
  ORIGIN,
  type Scene,
  type Shape,
  type ShapeStyle,
} from "../../core/scene/shapes.ts";
import type { Point } from "../../core/util/geometry.ts";
import { BitmapCache } from "./bitmap-cache.ts";
import { damageBetween } from "./damage.ts";
import type { Bounds } from "./path-bounds.ts";
import { memoizeByPath } from "./path-cache.ts";
import { ShapeMeasurer } from "./shape-bounds.ts";
import { compose, type LeafShape, scaling, type Transform } from "./transform.ts";

type Context = CanvasRenderingContext2D;
type OutlinedShape = Exclude<LeafShape, { kind: "text" }>;

export interface CanvasFont {
  readonly family: string;
  readonly weight: number;
}

/** Fivefold's own font, as a CSS `font` value. */
export const DEFAULT_FONT = `${FONT_WEIGHT} ${BASE_FONT_SIZE}px ${FONT_FAMILY}`;

/** Anti-aliasing can carry a shape's colour this many pixels past its edge. */
const BLUR = 2;

function fillStyleOf(context: Context, fill: NonNullable<ShapeStyle["fill"]>): string | CanvasGradient {
  if (typeof fill === "string") return fill;
  const gradient = context.createRadialGradient(fill.x, fill.y, 0, fill.x, fill.y, fill.radius);
  for (const [offset, colour] of fill.stops) gradient.addColorStop(offset, colour);
  return gradient;
}

const padToWholePixels = ({ left, top, right, bottom }: Bounds): Bounds => ({
  left: Math.floor(left - BLUR),
  top: Math.floor(top - BLUR),
  right: Math.ceil(right + BLUR),
  bottom: Math.ceil(bottom + BLUR),
});

const touches = (one: Bounds, { left, top, right, bottom }: Bounds): boolean =>
  one.left < right + BLUR && one.right > left - BLUR && one.top < bottom + BLUR && one.bottom > top - BLUR;

/** Makes the caches whose entries depend only on a shape, so that several painters can share them. */
const createShapeCaches = () => ({
  measurer: new ShapeMeasurer(),
  /** A view places the same shape object many times, so the outline of each rectangle and circle is built once. */
  outlines: new WeakMap<Shape, Path2D>(),
  outlineOfPath: memoizeByPath((data) => new Path2D(data)),
});

export class CanvasPainter {
  readonly #canvas: HTMLCanvasElement;
  readonly #caches: ReturnType<typeof createShapeCaches>;
  readonly #bitmaps = new BitmapCache();
  /** The scene on the canvas, with everything else that decided its pixels. After a pan the scene is unknown. */
  #shown: { readonly scene?: Scene; readonly font: string; readonly pixelRatio: number } | undefined;
  /** The painter of the second canvas that `shift` needs. */
  #spare: CanvasPainter | undefined;

  constructor(canvas: HTMLCanvasElement, caches = createShapeCaches()) {
    this.#canvas = canvas;
    this.#caches = caches;
  }

  /** Returns the painter of a new canvas outside the page. It shares this painter's caches. */
  createOffscreen(): CanvasPainter {
    return new CanvasPainter(document.createElement("canvas"), this.#caches);
  }

  /** Makes the next painting cover the whole canvas. */
  forgetPixels(): void {
    this.#shown = undefined;
  }

  /** Paints a scene that is measured in CSS pixels. The canvas's bitmap is resized to the screen's resolution. */
  paint(scene: Scene, customFont?: CanvasFont): void {
    const context = this.#canvas.getContext("2d");
    if (!context) return;
    const font = customFont ? `${customFont.weight} ${BASE_FONT_SIZE}px ${customFont.family}` : DEFAULT_FONT;
    const pixelRatio = devicePixelRatio;
    const [width, height] = [scene.width, scene.height].map((side) => Math.round(side * pixelRatio));
    this.#resize(width, height);

    const shown = this.#shown;
    this.#shown = { scene, font, pixelRatio };
    const root = scaling(pixelRatio);
    const canReuse = shown?.font === font && shown.pixelRatio === pixelRatio;
    const before = canReuse ? shown.scene : undefined;
    const damage = before && damageBetween(before.shapes, scene.shapes, root, this.#caches.measurer);
    if (damage && damage.left > damage.right) return;

    this.#paintArea(context, scene, font, damage && padToWholePixels(damage));
  }

  /** Shifts the canvas's pixels by a whole number of the screen's pixels. The caller must fill what this uncovers. */
  shift(by: Point): void {
    const { width, height } = this.#canvas;
    // Drawing a canvas on itself takes three times as long as copying it to a second canvas and back.
    this.#spare ??= this.createOffscreen();
    this.#spare.#resize(width, height);
    this.#spare.paste(this, ORIGIN);
    this.paste(this.#spare, by);
  }

  /** Replaces a rectangle of the canvas's pixels with those of another painter. `x` and `y` are in the screen's pixels. */
  paste(other: CanvasPainter, { x, y }: Point): void {
    const source = other.#canvas;
    const context = this.#canvas.getContext("2d");
    context?.clearRect(x, y, source.width, source.height);
    context?.drawImage(source, x, y);
    this.#shown &&= { ...this.#shown, scene: undefined };
  }

  /** Whether the painter can still find what the next scene changes. After `shift` or `paste`, it cannot. */
  get knowsScene(): boolean {
    return this.#shown?.scene !== undefined;
  }

  /** After a pan, tells the painter which scene its pixels show, so that the next painting again covers only a change. */
  assumeScene(draw: () => Scene): void {
    if (this.#shown && !this.#shown.scene) this.#shown = { ...this.#shown, scene: draw() };
  }

  #resize(width: number, height: number): void {
    if (this.#canvas.width === width && this.#canvas.height === height) return;
    Object.assign(this.#canvas, { width, height });
    this.forgetPixels();
  }

  /** Paints a rectangle of whole pixels, or else the whole canvas. */
  #paintArea(context: Context, scene: Scene, font: string, area?: Bounds): void {
    const { width, height } = this.#canvas;
    const { left, top, right, bottom } = area ?? { left: 0, top: 0, right: width, bottom: height };
    context.font = font;
    context.save();
    context.clearRect(left, top, right - left, bottom - top);
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.textAlign = "center";
    this.#paintShapes(context, scene.shapes, scaling(devicePixelRatio), area);
    context.restore();
  }

  #paintShapes(context: Context, shapes: readonly Shape[], root: Transform, area?: Bounds): void {
    const { measurer } = this.#caches;
    let current: Transform | undefined;
    const setTransform = (transform: Transform) => {
      const { cosine, sine, x, y } = transform;
      if (transform !== current) context.setTransform(cosine, sine, -sine, cosine, x, y);
      current = transform;
    };
    const visit = (members: readonly Shape[], transform: Transform) => {
      for (const shape of members) {
        if (shape.kind === "group") visit(shape.shapes, compose(transform, shape));
        else if (area && !touches(measurer.boundsOf(shape, transform), area)) continue;
        else if (shape.kind === "text") {
          setTransform(compose(transform, { x: shape.x, y: shape.y, scale: shape.size / BASE_FONT_SIZE, turn: 0 }));
          context.fillStyle = shape.fill;
          context.fillText(shape.text, 0, BASELINE * BASE_FONT_SIZE);
        } else if (typeof shape.fill === "object") {
          // Without a GPU, a gradient takes several times as long to paint as to copy.
          setTransform(transform);
          const bounds = padToWholePixels(measurer.boundsOf(shape, transform));
          this.#bitmaps.draw(context, bounds, shape, (offscreen) => this.#fillAndStroke(offscreen, shape));
        } else {
          setTransform(transform);
          this.#fillAndStroke(context, shape);
        }
      }
    };
    visit(shapes, root);
  }

  #fillAndStroke(context: Context, shape: OutlinedShape): void {
    if (shape.fill) {
      context.fillStyle = fillStyleOf(context, shape.fill);
      context.fill(this.#outlineOf(shape));
    }
    if (!shape.stroke) return;
    context.strokeStyle = shape.stroke;
    context.lineWidth = shape.lineWidth ?? 1;
    context.lineJoin = "round";
    context.lineCap = shape.dash ? "butt" : "round";
    context.setLineDash([...(shape.dash ?? [])]);
    context.stroke(this.#outlineOf(shape));
  }

  #outlineOf(shape: OutlinedShape): Path2D {
    if (shape.kind === "path") return this.#caches.outlineOfPath(shape.data);
    let outline = this.#caches.outlines.get(shape);
    if (outline) return outline;
    outline = new Path2D();
    if (shape.kind === "rect") outline.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
    else outline.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
    this.#caches.outlines.set(shape, outline);
    return outline;
  }
}
