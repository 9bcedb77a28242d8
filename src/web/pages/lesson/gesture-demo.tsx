import { MousePointer2, Pointer } from "lucide-preact";
import { lineThrough } from "../../../core/scene/shapes.ts";
import type { LessonModel } from "./model.ts";

/** A drag takes this long for each cell that it passes, besides the time to press and lift. */
const [SECONDS_PER_POINT, PRESS_AND_LIFT_SECONDS] = [0.28, 1.5];

/** A hand over the board that makes, again and again, the gesture that is called for. */
export function GestureDemo({ model }: { model: LessonModel }) {
  const { tutorial, board, isTouching } = model;
  const camera = board.camera.value;
  const gesture = camera && !tutorial.hasGesture ? tutorial.cue(camera.viewport)?.gesture : undefined;
  if (!camera || !gesture) return null;
  const pixels = gesture.points.map((point) => camera.toPixel(point));
  // A path needs two points, even to stand still.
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
