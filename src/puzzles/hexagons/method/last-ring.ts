// How the human method finishes a board with corners. A jump puts the five tiles of the last ring in the right order,
// with the help of the ring before it, the "helper". A turn then brings them home.

import { NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { formatList } from "../../../core/util/text.ts";
import { findShortestWin } from "../../../search/shortest-win.ts";
import { HEX_DIRECTIONS, type HexagonsLayout } from "../layout.ts";
import { afterSlides, copyState, type HexagonsState } from "../moves.ts";
import { rules } from "../rules.ts";
import { partForTurn, reachCentre } from "./carry.ts";
import type { MethodProgress } from "./order.ts";
import { cellAlong, type Rotation, slideAround, tilesAround, turnUntil } from "./rings.ts";
import type { HexagonsStep, StepPart } from "./steps.ts";

/**
 * The laps that the last ring makes in the middle of a jump, which is all that the two jumps differ in. Both move the
 * tile on the jump cell clockwise past two others, and the long one also reverses the two pairs. A breadth-first search
 * over the laps of two rings found no shorter sequence for either.
 */
const MIDDLE_LAPS = { short: 1, long: 2 };

type JumpKind = keyof typeof MIDDLE_LAPS;

/** Returns the tiles of the last ring in the clockwise order that they must have, from the lowest. */
function rightOrder({ neighbours }: HexagonsLayout, centre: number): number[] {
  const [upRight, right, , , left, upLeft] = neighbours[centre];
  return [upLeft, upRight, right, centre, left].map((cell) => cell + 1);
}

interface JumpChoice {
  readonly kind: JumpKind;
  /** The tile to put on the jump cell. If it is missing, any tile will do. */
  readonly tile?: number;
  readonly why: string;
}

/**
 * Chooses the jump for a ring, or returns `undefined` if its order is right. A "pair" is two neighbours that are also
 * neighbours in the right order. Parity leaves only four cases: the right order, two forward pairs, two backward
 * pairs, and the reverse order.
 */
function chooseJump(around: readonly number[], order: readonly number[]): JumpChoice | undefined {
  const after = (list: readonly number[], tile: number) => list[(list.indexOf(tile) + 1) % list.length];
  const neighbours = around.map((tile) => [tile, after(around, tile)]);
  const forward = neighbours.filter(([first, second]) => after(order, first) === second);
  const backward = neighbours.filter(([first, second]) => after(order, second) === first);
  if (forward.length === order.length) return undefined;
  if (backward.length === order.length) {
    return {
      kind: "short",
      why: "It is exactly backwards, so it needs a short jump with any tile and then a long one.",
    };
  }
  const [kind, pairs, way] =
    forward.length > 0 ? (["short", forward, "forwards"] as const) : (["long", backward, "backwards"] as const);
  const tile = around.find((some) => !pairs.flat().includes(some));
  const listed = formatList(pairs.map((pair) => pair.join("-")));
  return {
    kind,
    tile,
    why: `The pairs ${listed} run ${way}, so tile ${tile}, which is in no pair, needs a ${kind} jump.`,
  };
}

/**
 * Returns the seven turns of a jump, from a position in which both centres are empty. Three turns take one finished
 * tile out of the helper, one turns the last ring, and three put that tile back. A player can watch that tile, and need
 * not learn the turns by heart.
 */
function turnsOfJump(start: HexagonsState, last: number, helper: number, kind: JumpKind): StepPart[] {
  const [home, shared] = [-2, -1].map((steps) => cellAlong(start.layout, helper, last, steps));
  const tile = start.tiles[home];
  const state = copyState(start);
  const laps = (centre: number, rotation: Rotation, count: number) => ({
    tile,
    centre,
    moves: range(6 * count).map(() => slideAround(state, centre, rotation)),
  });
  const pushOut = (what: string): StepPart => ({
    ...laps(helper, 1, 1),
    text: `Turn the helper one lap clockwise, which pushes ${what} onto the dashed cell.`,
    goal: shared,
  });
  const turnBack = (result: string): StepPart => ({
    ...laps(helper, -1, 1),
    text: `Turn the helper one lap back, which ${result}.`,
    goal: home,
  });
  const turnLast = (count: number, reason: string): StepPart => ({
    ...laps(last, 1, count),
    text: `Turn the last ring ${count > 1 ? "two laps" : "one lap"} clockwise, ${reason}.`,
  });
  const opening = [
    pushOut(`tile ${tile}`),
    turnLast(1, `which takes tile ${tile} away from the helper`),
    turnBack(`leaves a wrong tile on the dashed home of tile ${tile}`),
    turnLast(MIDDLE_LAPS[kind], `because this is the ${kind} jump`),
    pushOut("the wrong tile"),
  ];
  const fetch = turnUntil(state, last, (later, outer) => later.tiles[shared] === tile && outer === helper);
  const until = `tile ${tile} is back on the dashed cell and the helper's starred centre is empty`;
  return [
    ...opening,
    {
      ...partForTurn(last, fetch, until),
      ...laps(last, fetch.rotation, fetch.moves.length / 6),
      goal: shared,
      spaceGoal: helper,
    },
    turnBack(`brings tile ${tile} home`),
  ];
}

function jump(state: HexagonsState, last: number, helper: number, choice: JumpChoice) {
  const goal = cellAlong(state.layout, last, helper, 2);
  const turn = turnUntil(
    state,
    last,
    (later, outer) => outer === helper && (!choice.tile || later.tiles[goal] === choice.tile),
  );
  const later = afterSlides(state, turn.moves);
  const tile = later.tiles[goal];
  const until = `tile ${tile} is on the dashed jump cell and the helper's starred centre is empty`;
  const turns = turnsOfJump(later, last, helper, choice.kind);
  const how = `Turn tile ${tile} onto the jump cell, and play the ${choice.kind} jump.`;
  return { tile, how, parts: [{ ...partForTurn(last, turn, until), goal, spaceGoal: helper }, ...turns] };
}

function turnHome(state: HexagonsState, centre: number): StepPart[] {
  const { neighbours } = state.layout;
  const [, , downRight, downLeft, , upLeft] = neighbours[centre];
  const turn = turnUntil(
    state,
    centre,
    (later, outer) => later.tiles[upLeft] === upLeft + 1 && (outer === downLeft || outer === downRight),
  );
  const from = afterSlides(state, turn.moves).tiles.indexOf(centre + 1);
  const parts: StepPart[] = [
    {
      ...partForTurn(centre, turn, `tile ${upLeft + 1} is home and the outer space is below the centre`),
      goal: upLeft,
    },
    { text: `Slide tile ${centre + 1} up onto the centre.`, moves: [neighbours[from].indexOf(centre)] },
  ];
  // A board whose top row is a single cell has a tip below its last ring, and the highest tile waits there.
  const tip = neighbours.length - 1;
  if (tip === downRight) return parts;
  return [...parts, { text: `Slide tile ${downLeft + 1} out of the tip.`, moves: [neighbours[tip].indexOf(downLeft)] }];
}

/** Solves the board of four cells, which has no ring. It is never more than two slides from solved. */
function stepWithoutRing(state: HexagonsState): HexagonsStep {
  const moves = findShortestWin(rules, state, [...HEX_DIRECTIONS.keys()].map(String))?.map(Number) ?? [];
  const how = "Slide the tiles up until the spaces are last.";
  return {
    technique: "turn",
    tile: 1,
    why: "This board is too small to have a ring.",
    how,
    parts: [{ text: how, moves }],
  };
}

/** Returns the next step once every other ring is finished. */
export function lastRingStep(start: HexagonsState, { group, previous, isFinished }: MethodProgress): HexagonsStep {
  const { centre } = group;
  if (centre === NO_CELL) return stepWithoutRing(start);
  const opening = reachCentre(start, centre, isFinished);
  const state = afterSlides(start, opening.moves);
  const order = rightOrder(state.layout, centre);
  const listed = formatList(order.map(String));
  // On a board with a single ring, the order is always right.
  const choice = chooseJump(tilesAround(state, centre), order);
  if (previous && choice) {
    const { parts, ...rest } = jump(state, centre, previous.centre, choice);
    const why = `With its centre empty, the last ring must read ${listed} clockwise. ${choice.why}`;
    return { technique: "jump", why, ...rest, parts: [opening, ...parts] };
  }
  return {
    technique: "turn",
    tile: order[0],
    why: `With its centre empty, the last ring reads ${listed} clockwise, which is the right order.`,
    how: `Turn the ring until tile ${order[0]} is home, and slide tile ${centre + 1} onto the centre.`,
    parts: [opening, ...turnHome(state, centre)],
  };
}
