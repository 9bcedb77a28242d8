import { BASELINE, FONT_FAMILY, FONT_WEIGHT, type Scene, type Shape, type Style } from "../../core/scene/shapes.ts";
import { TYPE_SIZE } from "../../core/scene/svg.ts";
import { stamp } from "./bitmap-cache.ts";
import { damageBetween } from "./damage.ts";
import { type Bounds, emptyBounds } from "./path-bounds.ts";
import { remembered } from "./path-cache.ts";
import { includeShape, type Leaf, scaled, type Transform, within } from "./transform.ts";

type Context = CanvasRenderingContext2D;
type Outlined = Exclude<Leaf, { kind: "text" }>;

export interface Font {
  readonly family: string;
  readonly weight: number;
}

export const FONT = `${FONT_WEIGHT} ${TYPE_SIZE}px ${FONT_FAMILY}`;

/** How far smoothing may carry a shape's colour past its edge, in pixels. */
const BLUR = 2;

/** A sprite is one shape placed many times, so its outline is built once. */
const outlines = new WeakMap<Shape, Path2D>();
const outlineOfPath = remembered((data) => new Path2D(data));

function outlineOf(shape: Outlined): Path2D {
  if (shape.kind === "path") return outlineOfPath(shape.data);
  let outline = outlines.get(shape);
  if (outline) return outline;
  outline = new Path2D();
  if (shape.kind === "rect") outline.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  else outline.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  outlines.set(shape, outline);
  return outline;
}

function fillOf(context: Context, fill: NonNullable<Style["fill"]>): string | CanvasGradient {
  if (typeof fill === "string") return fill;
  const gradient = context.createRadialGradient(fill.x, fill.y, 0, fill.x, fill.y, fill.radius);
  for (const [offset, colour] of fill.stops) gradient.addColorStop(offset, colour);
  return gradient;
}

function paintOutlined(context: Context, shape: Outlined): void {
  if (shape.fill) {
    context.fillStyle = fillOf(context, shape.fill);
    context.fill(outlineOf(shape));
  }
  if (!shape.stroke) return;
  context.strokeStyle = shape.stroke;
  context.lineWidth = shape.lineWidth ?? 1;
  context.lineJoin = "round";
  context.lineCap = shape.dash ? "butt" : "round";
  context.setLineDash([...(shape.dash ?? [])]);
  context.stroke(outlineOf(shape));
}

function boundsOf(shape: Leaf, placing: Transform): Bounds {
  const bounds = emptyBounds();
  includeShape(bounds, shape, placing);
  return bounds;
}

const wholePixels = ({ left, top, right, bottom }: Bounds): Bounds => ({
  left: Math.floor(left - BLUR),
  top: Math.floor(top - BLUR),
  right: Math.ceil(right + BLUR),
  bottom: Math.ceil(bottom + BLUR),
});

function touches(shape: Leaf, placing: Transform, { left, top, right, bottom }: Bounds): boolean {
  const own = boundsOf(shape, placing);
  return own.left < right + BLUR && own.right > left - BLUR && own.top < bottom + BLUR && own.bottom > top - BLUR;
}

function paintShapes(context: Context, shapes: readonly Shape[], root: Transform, area?: Bounds): void {
  let current: Transform | undefined;
  const use = (placing: Transform) => {
    const { cosine, sine, x, y } = placing;
    if (placing !== current) context.setTransform(cosine, sine, -sine, cosine, x, y);
    current = placing;
  };
  const visit = (members: readonly Shape[], placing: Transform) => {
    for (const shape of members) {
      if (shape.kind === "group") visit(shape.shapes, within(placing, shape));
      else if (area && !touches(shape, placing, area)) continue;
      else if (shape.kind === "text") {
        use(within(placing, { x: shape.x, y: shape.y, scale: shape.size / TYPE_SIZE, turn: 0 }));
        context.fillStyle = shape.fill;
        context.fillText(shape.text, 0, BASELINE * TYPE_SIZE);
      } else {
        use(placing);
        // Without a GPU, a gradient takes several times as long to paint as to copy.
        if (typeof shape.fill !== "object") paintOutlined(context, shape);
        else stamp(context, wholePixels(boundsOf(shape, placing)), shape, (aside) => paintOutlined(aside, shape));
      }
    }
  };
  visit(shapes, root);
}

/**
 * Makes a canvas show a scene in CSS pixels, as sharply as the screen allows. Given the scene that it shows, in the same
 * font and at the same sharpness, it repaints only where the two differ.
 */
export function paint(canvas: HTMLCanvasElement, scene: Scene, font?: Font, shown?: Scene): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const [width, height] = [scene.width, scene.height].map((side) => Math.round(side * devicePixelRatio));
  const isResized = canvas.width !== width || canvas.height !== height;
  if (isResized) Object.assign(canvas, { width, height });
  const root = scaled(devicePixelRatio);
  const damage = shown && !isResized ? damageBetween(shown.shapes, scene.shapes, root) : undefined;
  if (damage && damage.left > damage.right) return;
  const area = damage && wholePixels(damage);
  const { left, top, right, bottom } = area ?? { left: 0, top: 0, right: width, bottom: height };
  context.font = font ? `${font.weight} ${TYPE_SIZE}px ${font.family}` : FONT;
  context.save();
  context.clearRect(left, top, right - left, bottom - top);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.textAlign = "center";
  paintShapes(context, scene.shapes, root, area);
  context.restore();
}
