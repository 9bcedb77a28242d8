// Flow as an environment for reinforcement learning. An action is a cell and a direction. It draws one step from an
// endpoint, or from the open end of a path. The board's graph says where a step leads, so holes, walls, bridges and warps
// need no rules here.
import { type Encoding, type Environment, USUAL_REWARDS } from "../../../core/environment/contract.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatNumber } from "../../../core/util/text.ts";
import { NO_PLACE, type PlaceGraph } from "../board/graph.ts";
import { commonPrefixLength, startingAt } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { type FlowState, joinedCount, NO_PAIR, traceStroke } from "../rules.ts";
import { readStroke, strokeThrough } from "../strokes.ts";

/** The graph's direction for each of a cell's four actions: up, down, left and right, as in Sokoban. */
const DIRECTION_OF_ACTION = [1, 3, 0, 2];

/** A pair is observed as its index plus 1, in one byte. */
const MAX_PAIRS = 255;

/** The planes of an observation. python/README.md says what each holds. */
const PLANES = { kind: 0, exits: 1, endpoint: 2, owner: 3, downLaneOwner: 4, pathExits: 5 };
const PLANE_COUNT = Object.keys(PLANES).length;

/** The values in the plane of kinds. A hole has 0. */
const KINDS = { cell: 1, bridge: 2, addedIfMayStayEmpty: 2 };

/** Returns which of a cell's four actions steps from a place to its neighbour. */
function actionBetween(graph: PlaceGraph, place: number, next: number): number {
  let action = 0;
  while (action < 3 && graph.step(place, DIRECTION_OF_ACTION[action]) !== next) action++;
  return action;
}

function encodingFor(size: Size): Encoding<FlowState> {
  const area = size.width * size.height;
  /** Returns the index of a place's cell in one plane. */
  const indexOf = (graph: PlaceGraph, place: number) => {
    const cell = graph.cellOf(place);
    return cell + Math.floor(cell / graph.width) * (size.width - graph.width);
  };

  /** The first two planes never change during a game, so they are worked out once for each graph and rule. */
  const fixedPlanes = { fill: new WeakMap<PlaceGraph, Uint8Array>(), noFill: new WeakMap<PlaceGraph, Uint8Array>() };
  function fixedPlanesOf({ graph, level }: FlowState): Uint8Array {
    const cache = level.fill === false ? fixedPlanes.noFill : fixedPlanes.fill;
    const known = cache.get(graph);
    if (known) return known;
    const planes = new Uint8Array(2 * area);
    for (const place of graph.places) {
      const index = indexOf(graph, place);
      const kind = graph.laneOf(place) ? KINDS.bridge : KINDS.cell;
      planes[PLANES.kind * area + index] = kind + (level.fill === false ? KINDS.addedIfMayStayEmpty : 0);
      for (const [action, direction] of DIRECTION_OF_ACTION.entries())
        if (graph.step(place, direction) !== NO_PLACE) planes[PLANES.exits * area + index] |= 1 << action;
    }
    cache.set(graph, planes);
    return planes;
  }

  /** Allows the steps from one place of a pair. None may enter another pair's endpoint, or redraw a path as it is. */
  function allowStepsFrom({ graph, endpoints, paths }: FlowState, pair: number, place: number, mask: Uint8Array): void {
    const path = paths[pair];
    const drawnTo = path.length === 2 && path[0] === place ? path[1] : NO_PLACE;
    const first = 4 * indexOf(graph, place);
    for (let action = 0; action < 4; action++) {
      const next = graph.step(place, DIRECTION_OF_ACTION[action]);
      if (next !== NO_PLACE && next !== drawnTo && (endpoints[next] === NO_PAIR || endpoints[next] === pair))
        mask[first + action] = 1;
    }
  }

  return {
    shape: [PLANE_COUNT, size.height, size.width],
    highest: MAX_PAIRS,
    actionCount: 4 * area,
    // A solution takes about one step for each cell, so this leaves room to redraw the board three times.
    maxSteps: 4 * area,
    writeObservation(state, observation) {
      const { graph, level, paths } = state;
      observation.set(fixedPlanesOf(state));
      for (let pair = 0; pair < paths.length; pair++) {
        for (const end of level.pairs[pair]) {
          const index = end[1] * size.width + end[0];
          observation[PLANES.endpoint * area + index] = observation[PLANES.owner * area + index] = pair + 1;
        }
        const path = paths[pair];
        for (let along = 0; along < path.length; along++) {
          const place = path[along];
          const index = indexOf(graph, place);
          observation[(graph.cellOf(place) === place ? PLANES.owner : PLANES.downLaneOwner) * area + index] = pair + 1;
          if (along + 1 < path.length)
            observation[PLANES.pathExits * area + index] |= 1 << actionBetween(graph, place, path[along + 1]);
        }
      }
    },
    writeMask(state, mask) {
      const { level, paths, width } = state;
      for (let pair = 0; pair < paths.length; pair++) {
        for (const end of level.pairs[pair]) allowStepsFrom(state, pair, end[1] * width + end[0], mask);
        if (paths[pair].length > 0) allowStepsFrom(state, pair, paths[pair][paths[pair].length - 1], mask);
      }
    },
    movesOf({ graph, width }, action) {
      const index = action >> 2;
      const direction = DIRECTION_OF_ACTION[action & 3];
      const lanes = graph.placesAt(Math.floor(index / size.width) * width + (index % size.width));
      const place = lanes.find((lane) => graph.step(lane, direction) !== NO_PLACE) ?? lanes[0];
      return [strokeThrough(graph, [place, graph.step(place, direction)])];
    },
    // The solver's moves are whole paths. If the drawn path is the beginning of one, only the rest is drawn.
    actionsOf(state, move) {
      const stroke = readStroke(state, move);
      const whole = typeof stroke === "string" ? stroke : traceStroke(state, stroke);
      if (typeof whole === "string") throw new Error(`flow made the illegal move ${move}: ${whole}`);
      const drawn = state.paths[state.endpoints[whole[0]]];
      const isBegun = drawn.length > 0 && commonPrefixLength(drawn, whole) === drawn.length;
      const rest = isBegun ? startingAt(whole, drawn[0]).slice(drawn.length - 1) : whole;
      const { graph } = state;
      return rest
        .slice(1)
        .map((next, along) => 4 * indexOf(graph, rest[along]) + actionBetween(graph, rest[along], next));
    },
  };
}

function sizeOf({ width, height, pairs }: FlowLevel): Size {
  if (pairs.length > MAX_PAIRS)
    throwInputError(`it has ${formatNumber(pairs.length)} pairs, and an observation has room for ${MAX_PAIRS}`);
  return { width, height };
}

export const environment: Environment<FlowLevel, FlowState> = {
  sizeOf,
  encodingFor,
  rewards: USUAL_REWARDS,
  progress: (state) => joinedCount(state) / state.paths.length,
};
