// The board of a replay. It draws the game with the player's pointer on top, and uses every drag to move the camera.
import { playSource } from "../../../board/play-source.ts";
import type { BoardFrame, BoardSource } from "../../../board/source.ts";
import { translucent } from "../../../core/scene/colour.ts";
import { circle, group, ORIGIN, path, type Shape } from "../../../core/scene/shapes.ts";
import type { PlayController } from "../../../play/controller.ts";
import type { ReplayPlayer } from "../../../play/replay-player.ts";

/** An arrow with its tip at the origin, in pixels. */
const ARROW = path("M0 0V19L4.6 14.8L7.8 22L11 20.6L7.8 13.6H14Z", {
  fill: "#ffffff",
  stroke: "#000000",
  lineWidth: 1.5,
});

/** Nobody has to hit a cell of a replay, so its board is shown whole down to this many pixels a cell. */
const LEAST_SCALE = 9;

function drawPointer({ pointer, isPressed }: ReplayPlayer, { theme, scale }: BoardFrame): Shape[] {
  if (!pointer) return [];
  const ring = circle(ORIGIN, 11, { fill: translucent(theme.cursor, 0.25), stroke: theme.cursor, lineWidth: 2 });
  return [group(pointer, isPressed ? [ring, ARROW] : [ARROW], { scale: 1 / scale })];
}

export function replaySource(play: PlayController, player: ReplayPlayer): BoardSource {
  const source = playSource(play);
  return {
    ...source,
    scales: { ...source.scales, mouse: LEAST_SCALE, leastTappable: LEAST_SCALE },
    draw: (frame, move) => [...source.draw(frame, move), ...drawPointer(player, frame)],
    pointer: () => true,
    cancelGesture: () => undefined,
    subscribe(listener) {
      const stops = [source.subscribe(listener), player.subscribe(listener)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
