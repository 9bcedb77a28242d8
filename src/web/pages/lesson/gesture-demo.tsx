// An animated finger or mouse pointer over the tutorial's board. It repeats the gesture that the current step asks for,
// by moving along a CSS `offset-path`.
import { MousePointer2, Pointer } from "lucide-preact";
import { lineThrough } from "../../../core/scene/shapes.ts";
import type { LessonModel } from "./model.ts";

/** The animation takes a time for each point of the gesture, and a fixed time for pressing and lifting. */
const [SECONDS_PER_POINT, PRESS_AND_LIFT_SECONDS] = [0.28, 1.5];

export function GestureDemo({ model }: { model: LessonModel }) {
  const { tutorial, board, isTouching } = model;
  const camera = board.camera.value;
  const gesture = camera && !tutorial.hasGesture ? tutorial.movePrompt(camera.viewport)?.gesture : undefined;
  if (!camera || !gesture) return null;
  const pixels = gesture.points.map((point) => camera.toPixel(point));
  // A path needs two points even for a tap, so the first point is repeated.
  const path = lineThrough([pixels[0], ...pixels]);
  const Icon = isTouching.value ? Pointer : MousePointer2;
  return (
    <div
      key={path}
      class={`gesture-demo ${gesture.kind}${isTouching.value ? " touch" : ""}`}
      style={{
        offsetPath: `path("${path}")`,
        "--seconds": `${PRESS_AND_LIFT_SECONDS + SECONDS_PER_POINT * pixels.length}s`,
      }}
      aria-hidden="true"
    >
      <Icon size={40} strokeWidth={1.4} />
    </div>
  );
}
