// How the human method fills the group of one ring, on a board with corners.
//
// The group's tiles enter in number order, and all through its last cell, the "door". Each turn that takes a tile in
// pushes the earlier ones further along. The tiles that have entered are the "chain". The ring's cell just outside the
// door is the "entry", and the one beyond the group's other end is the "exit".
import { capitalise } from "../../../core/util/text.ts";
import type { HexagonsLayout } from "../layout.ts";
import { afterSlides, type HexagonsState, isHome } from "../moves.ts";
import { carryTowards, partForTurn, reachCentre } from "./carry.ts";
import type { CellGroup, MethodProgress } from "./order.ts";
import { cellAlong, isCentre, outerSpace, type Rotation, tilesAround, turnUntil } from "./rings.ts";
import { type HexagonsStep, LONGEST_STEP, nameTilesOf, type StepPart, slidesOf } from "./steps.ts";

/** The next slides for a group, with the tile that they work on and the technique that they belong to. */
type GroupAction = Pick<HexagonsStep, "technique" | "tile" | "parts">;

/** Returns the way in which a ring turns to take a tile in through its door. */
function inwardsOf(layout: HexagonsLayout, { centre, cells }: CellGroup): Rotation {
  return cells.length > 1 && cellAlong(layout, centre, cells[1], 1) === cells[0] ? 1 : -1;
}

const doorOf = ({ cells }: CellGroup): number => cells[cells.length - 1];

/** Returns how many of the group's first tiles follow each other in the ring, in the right order. */
function chainLength(state: HexagonsState, group: CellGroup): number {
  const { centre, cells } = group;
  if (state.spaces.includes(centre)) {
    const around = tilesAround(state, centre);
    const start = around.indexOf(cells[0] + 1);
    if (start < 0) return 0;
    const inwards = inwardsOf(state.layout, group);
    const broken = cells.findIndex((cell, index) => around[(start - inwards * index + 5) % 5] !== cell + 1);
    return broken < 0 ? cells.length : broken;
  }
  // While the ring cannot turn, only a chain that ends on the door counts.
  const length = cells.indexOf(state.tiles[doorOf(group)] - 1) + 1;
  const held = cells.slice(cells.length - length);
  return held.every((cell, index) => state.tiles[cell] === cells[index] + 1) ? length : 0;
}

/** Turns the ring until the last tile of the chain is on the door, and the spaces can go on to a later ring. */
function turnToDoor(state: HexagonsState, group: CellGroup, tile: number): StepPart {
  const { centre, cells } = group;
  const door = doorOf(group);
  const turn = turnUntil(
    state,
    centre,
    (later, outer) => later.tiles[door] === tile && outer > centre && isCentre(state.layout, outer),
  );
  const arrival =
    tile === door + 1
      ? `${nameTilesOf(cells)} ${cells.length > 1 ? "are" : "is"} home`
      : `tile ${tile} is on the dashed door`;
  const spaceGoal = outerSpace(afterSlides(state, turn.moves), centre);
  return { ...partForTurn(centre, turn, `${arrival} and the starred centre is empty`), goal: door, spaceGoal };
}

/** Gets a tile out of the group's cells: turns it on to the exit, and takes it away with the ring there. */
function takeOut(state: HexagonsState, group: CellGroup, tile: number): StepPart[] {
  const { layout } = state;
  const { centre, cells } = group;
  const [exit, neighbour] = [1, 2].map((steps) =>
    cellAlong(layout, centre, cells[0], steps * inwardsOf(layout, group)),
  );
  const out = turnUntil(state, centre, (later, outer) => later.tiles[exit] === tile && outer === neighbour);
  const away = turnUntil(
    afterSlides(state, out.moves),
    neighbour,
    (later, outer) => outer === centre && !tilesAround(later, centre).includes(tile),
  );
  const untilOut = `tile ${tile} is on the dashed exit and the starred centre is empty`;
  const untilAway = `tile ${tile} does not touch the starred centre and that centre is empty`;
  return [
    { ...partForTurn(centre, out, untilOut), goal: exit, spaceGoal: neighbour },
    { ...partForTurn(neighbour, away, untilAway), spaceGoal: centre },
  ];
}

/** Brings a tile towards the entry. The chain must stay where it is, so the tile travels through later rings only. */
function carryToEntry(state: HexagonsState, group: CellGroup, tile: number): StepPart {
  const { layout, spaces } = state;
  const { centre } = group;
  const outwards = -inwardsOf(layout, group);
  const [entry, neighbour] = [1, 2].map((steps) => cellAlong(layout, centre, doorOf(group), steps * outwards));
  if (!spaces.includes(neighbour) || !tilesAround(state, neighbour).includes(tile)) {
    return { ...carryTowards(state, tile, neighbour, centre + 1), goal: entry };
  }
  const turn = turnUntil(state, neighbour, (later, outer) => later.tiles[entry] === tile && outer === centre);
  const until = `tile ${tile} is on the dashed entry and the starred centre is empty`;
  return { ...partForTurn(neighbour, turn, until), goal: entry, spaceGoal: centre };
}

function nextAction(state: HexagonsState, { group, isFinished }: MethodProgress): GroupAction {
  const { layout, tiles, spaces } = state;
  const { centre, cells } = group;
  const length = chainLength(state, group);
  const canTurn = spaces.includes(centre);
  if (canTurn && length > 0) {
    const tile = cells[length - 1] + 1;
    const part = turnToDoor(state, group, tile);
    if (part.moves.length > 0) return { technique: length > 1 ? "chain" : "turn", tile, parts: [part] };
  }

  const tile = cells[length] + 1;
  const isShutIn = length > 0 && cells.includes(tiles.indexOf(tile));
  const technique = length === 0 ? "carry" : isShutIn ? "take-out" : "chain";
  const action = (...parts: StepPart[]): GroupAction => ({ technique, tile, parts });
  if (!spaces.some((cell) => cell >= centre && isCentre(layout, cell))) {
    const chain = cells.slice(cells.length - length);
    return action(reachCentre(state, centre, (cell) => isFinished(cell) || chain.includes(cell)));
  }
  if (isShutIn && canTurn) return action(...takeOut(state, group, tile));
  if (length > 0 && !isShutIn) return action(carryToEntry(state, group, tile));
  return action({ ...carryTowards(state, tile, centre, centre), goal: isShutIn ? undefined : doorOf(group) });
}

function describe({ technique, tile }: GroupAction, group: CellGroup): Pick<HexagonsStep, "why" | "how"> {
  const { cells } = group;
  const door = doorOf(group);
  const before = cells[cells.indexOf(tile - 1) - 1] + 1;
  const place = tile === door + 1 ? "home" : `on the door, which is the home of tile ${door + 1}`;
  if (technique === "take-out") {
    return {
      why: `Tile ${tile} must follow tile ${before} in through the door, but it is already inside the group.`,
      how: `Turn tile ${tile} out at the far end, take it away with the next ring, and turn tile ${before} back.`,
    };
  }
  if (technique === "chain") {
    return {
      why: `${capitalise(nameTilesOf(cells))} go in through one door, and tile ${tile} must follow tile ${before}.`,
      how: `Bring tile ${tile} just behind tile ${before}, and turn their ring until tile ${tile} is ${place}.`,
    };
  }
  const why =
    cells.length > 1
      ? `${capitalise(nameTilesOf(cells))} can only come home together, and tile ${tile} goes in first.`
      : `Tile ${tile} is next, and it can come home by itself.`;
  return technique === "turn"
    ? { why: `${why} It is already in the right ring.`, how: `Turn the ring until tile ${tile} is ${place}.` }
    : { why, how: `Pass tile ${tile} from ring to ring, and turn it until it is ${place}.` };
}

/** Returns the next step for a ring other than the last. It goes on for as long as it works on the same tile. */
export function groupStep(state: HexagonsState, progress: MethodProgress): HexagonsStep {
  const first = nextAction(state, progress);
  const parts = [...first.parts];
  let later = afterSlides(state, slidesOf(parts));
  while (!progress.group.cells.every((cell) => isHome(later, cell))) {
    const next = nextAction(later, progress);
    // Taking a tile out ends with turning the chain back, which works on the tile before it.
    const continues =
      first.technique === "take-out"
        ? next.technique === "take-out" || next.tile < first.tile
        : next.technique !== "take-out" && next.tile === first.tile;
    if (!continues || slidesOf([...parts, ...next.parts]).length > LONGEST_STEP) break;
    parts.push(...next.parts);
    later = afterSlides(later, slidesOf(next.parts));
  }
  return { ...first, ...describe(first, progress.group), parts };
}
