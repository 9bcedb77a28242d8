// Hexagons as an environment for reinforcement learning. An action is one of the six directions. The observation says
// where each cell's tile belongs, as a row and a column, because the tiles of a large board outnumber a byte's values.
import { type Encoding, type Environment, USUAL_REWARDS } from "../../../core/environment/contract.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { HEX_DIRECTIONS } from "../layout.ts";
import type { HexagonsLevel } from "../level.ts";
import { type HexagonsState, slideOf } from "../moves.ts";
import { applyMove } from "../rules.ts";

const MOVES = HEX_DIRECTIONS.map((_, direction) => [String(direction)]);

/** In both planes, 0 is no cell and 1 is a space. A tile has its home row or column, plus `FIRST_HOME`. */
const [SPACE, FIRST_HOME] = [1, 2];

/** Returns the column in axial coordinates, in which each direction is the same step everywhere on the board. */
const axialColumn = ({ row, column }: { row: number; column: number }, sizeY: number): number =>
  (column + row - sizeY + 1) >> 1;

function encodingFor({ width: sizeX, height: sizeY }: Size): Encoding<HexagonsState> {
  const [rows, columns] = [2 * sizeY - 1, sizeX + sizeY - 1];
  const cellCount = rows * columns - sizeY * (sizeY - 1);
  return {
    shape: [2, rows, columns],
    highest: FIRST_HOME + Math.max(rows, columns) - 1,
    actionCount: MOVES.length,
    // Each tile has to cross a part of the board, and takes several moves for each cell of the way.
    maxSteps: Math.ceil(10 * cellCount ** 1.5),
    writeObservation(state, observation) {
      const { places } = state.layout;
      for (let cell = 0; cell < places.length; cell++) {
        const index = places[cell].row * columns + axialColumn(places[cell], state.sizeY);
        const tile = state.tiles[cell];
        observation[index] = tile > 0 ? FIRST_HOME + places[tile - 1].row : SPACE;
        observation[rows * columns + index] =
          tile > 0 ? FIRST_HOME + axialColumn(places[tile - 1], state.sizeY) : SPACE;
      }
    },
    writeMask(state, mask) {
      for (let direction = 0; direction < MOVES.length; direction++) if (slideOf(state, direction)) mask[direction] = 1;
    },
    movesOf: (_, action) => MOVES[action],
    actionsOf: (_, move) => [Number(move)],
  };
}

function shareOfTilesAtHome({ tiles, spaces }: HexagonsState): number {
  let atHome = 0;
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === cell + 1) atHome++;
  return atHome / (tiles.length - spaces.length);
}

export const environment: Environment<HexagonsLevel, HexagonsState, HexagonsState> = {
  sizeOf: ({ sizeX, sizeY }) => ({ width: sizeX, height: sizeY }),
  encodingFor,
  rewards: USUAL_REWARDS,
  progress: shareOfTilesAtHome,
  playInPlace: applyMove,
};
