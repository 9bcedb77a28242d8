// Sokoban as an environment for reinforcement learning. Its rewards, its limit on steps and the order of its four
// directions are those of gym-sokoban, so that results can be compared.
import type { Encoding, Environment } from "../../../core/environment/contract.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { adjacentCell } from "../../../core/util/grid.ts";
import { pullLevel } from "../generator/quick.ts";
import type { SokobanLevel } from "../level.ts";
import { quick } from "../menu.ts";
import { directionOf, isFloor, isFree, letterOf, sizeOfRows, step, type Warehouse } from "../warehouse.ts";

/** The direction of each action: up, down, left and right. */
const ACTIONS = [..."udlr"].map(directionOf);

/** The move of each action, first as a step and then as a push. */
const MOVES = ACTIONS.map((direction) => [false, true].map((pushes) => [letterOf(direction, pushes)]));

/** A wall is 0. A square with a goal has the next value after that of the same square without one. */
const [FLOOR, CRATE, WORKER] = [1, 3, 5];

function encodingFor(size: Size): Encoding<Warehouse> {
  return {
    shape: [size.height, size.width],
    highest: WORKER + 1,
    actionCount: ACTIONS.length,
    maxSteps: 120,
    writeObservation({ width, height, inside, goals, crates, worker }, observation) {
      for (let y = 0, square = 0; y < height; y++) {
        for (let index = y * size.width, end = index + width; index < end; index++, square++)
          observation[index] = inside[square] * (FLOOR + (CRATE - FLOOR) * crates[square] + goals[square]);
      }
      observation[Math.floor(worker / width) * size.width + (worker % width)] = WORKER + goals[worker];
    },
    writeMask(warehouse, mask) {
      for (let action = 0; action < ACTIONS.length; action++) {
        const ahead = adjacentCell(warehouse, warehouse.worker, ACTIONS[action]);
        if (!isFloor(warehouse, ahead)) continue;
        if (!warehouse.crates[ahead] || isFree(warehouse, adjacentCell(warehouse, ahead, ACTIONS[action])))
          mask[action] = 1;
      }
    },
    movesOf: (warehouse, action) =>
      MOVES[action][warehouse.crates[adjacentCell(warehouse, warehouse.worker, ACTIONS[action])]],
    actionsOf: (_, move) => [ACTIONS.indexOf(directionOf(move))],
  };
}

export const environment: Environment<SokobanLevel, Warehouse, Warehouse> = {
  sizeOf: ({ rows }) => sizeOfRows(rows),
  encodingFor,
  rewards: { step: -0.1, win: 10, loss: 0 },
  progress: ({ emptyGoals }) => -emptyGoals,
  playInPlace: (warehouse, move) => void step(warehouse, directionOf(move)),
  // An environment uses the quick generator unless it is asked not to.
  quickLevel: (values, seed) => (values[quick.key] === false ? undefined : pullLevel(values, seed).level),
};
