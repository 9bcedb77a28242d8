// Turns a game's timeline into the frames from which the app shows it in real time.
import type { GameData } from "../../../core/game/record.ts";
import type { TimelineFrame } from "../../../core/game/timeline.ts";
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { isChording, isLeftClicking, OFF_BOARD } from "../input/mouse.ts";
import type { MinesUiState } from "../input/pointer.ts";
import type { MinesLevel } from "../level.ts";
import { timelineOf } from "./timeline.ts";

export function framesOf(game: GameData<MinesLevel>): TimelineFrame<MinesUiState>[] {
  return timelineOf(game).map(({ ms, moveCount, mouse, x, y }) => {
    const cell = cellAt(game.level, { x, y });
    const pressesCell = cell !== NO_CELL && (isChording(mouse) || isLeftClicking(mouse));
    return {
      ms,
      moveCount,
      pointer: x === OFF_BOARD.x && y === OFF_BOARD.y ? undefined : { x, y },
      isPressed: mouse.left || mouse.right || mouse.middle,
      ui: pressesCell ? { pressed: cell, mouse } : {},
    };
  });
}
