import { BASELINE, FONT_FAMILY, FONT_WEIGHT, type Scene, type Shape, type Style } from "../../core/scene/shapes.ts";
import { TYPE_SIZE } from "../../core/scene/svg.ts";

type Context = CanvasRenderingContext2D;
type Outlined = Exclude<Shape, { kind: "text" | "group" }>;

export interface Font {
  readonly family: string;
  readonly weight: number;
}

export const FONT = `${FONT_WEIGHT} ${TYPE_SIZE}px ${FONT_FAMILY}`;

/** A sprite is one shape placed many times, so its outline is built once. */
const outlines = new WeakMap<Shape, Path2D>();

function outlineOf(shape: Outlined): Path2D {
  let outline = outlines.get(shape);
  if (outline) return outline;
  outline = new Path2D(shape.kind === "path" ? shape.data : undefined);
  if (shape.kind === "rect") outline.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  if (shape.kind === "circle") outline.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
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
  context.lineCap = shape.dash ? "butt" : "round";
  context.setLineDash([...(shape.dash ?? [])]);
  context.stroke(outlineOf(shape));
}

function paintShape(context: Context, shape: Shape): void {
  if (shape.kind !== "text" && shape.kind !== "group") {
    paintOutlined(context, shape);
    return;
  }
  const scale = shape.kind === "text" ? shape.size / TYPE_SIZE : shape.scale;
  context.save();
  context.transform(scale, 0, 0, scale, shape.x, shape.y);
  if (shape.kind === "text") {
    context.fillStyle = shape.fill;
    context.fillText(shape.text, 0, BASELINE * TYPE_SIZE);
  } else {
    if (shape.turn) context.rotate((shape.turn * Math.PI) / 180);
    for (const member of shape.shapes) paintShape(context, member);
  }
  context.restore();
}

/** Replaces what a canvas shows with a scene in CSS pixels, as sharply as the screen allows. */
export function paint(canvas: HTMLCanvasElement, { width, height, shapes }: Scene, font?: Font): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  context.font = font ? `${font.weight} ${TYPE_SIZE}px ${font.family}` : FONT;
  context.textAlign = "center";
  context.lineJoin = "round";
  for (const shape of shapes) paintShape(context, shape);
}
