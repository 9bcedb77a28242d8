// Mines as an environment for reinforcement learning. An action opens a cell. There are no actions for flags, because a
// win does not need them.
import { type Encoding, type Environment, USUAL_REWARDS } from "../../../core/environment/contract.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { parseCellName, pointOf } from "../../../core/util/grid.ts";
import { EXPLODED, isOpen } from "../cells.ts";
import type { MinesLevel } from "../level.ts";
import type { MinesView } from "../rules.ts";
import { movesToOpen } from "../solver/moves.ts";

/** An open cell is its number plus 1. The mines that a lost game reveals are observed as hidden cells too. */
const OBSERVED = { hidden: 10, exploded: 11 };

function encodingFor(size: Size): Encoding<MinesView> {
  return {
    shape: [size.height, size.width],
    highest: OBSERVED.exploded,
    actionCount: size.width * size.height,
    maxSteps: size.width * size.height,
    writeObservation({ width, height, cells }, observation) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const shown = cells[y * width + x];
          observation[y * size.width + x] = isOpen(shown)
            ? shown + 1
            : shown === EXPLODED
              ? OBSERVED.exploded
              : OBSERVED.hidden;
        }
      }
    },
    writeMask({ width, height, cells }, mask) {
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) if (!isOpen(cells[y * width + x])) mask[y * size.width + x] = 1;
    },
    movesOf(view, action) {
      const { x, y } = pointOf(size, action);
      return movesToOpen(view, [y * view.width + x]);
    },
    actionsOf(_, move) {
      const [verb, name] = move.split(" ");
      return verb === "open" ? [parseCellName(size, name)] : [];
    },
  };
}

function shareOfSafeCellsOpen({ cells, mines }: MinesView): number {
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) if (isOpen(cells[cell])) open++;
  return open / (cells.length - mines);
}

export const environment: Environment<MinesLevel, MinesView> = {
  sizeOf: ({ width, height }) => ({ width, height }),
  encodingFor,
  rewards: USUAL_REWARDS,
  progress: shareOfSafeCellsOpen,
};
