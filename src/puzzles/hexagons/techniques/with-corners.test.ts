// Follows the words of the lessons with corners as a reader would, without the method's code, and checks the results.
import { expect, test } from "vitest";
import { range } from "../../../core/util/lists.ts";
import { input } from "../input.ts";
import { solved } from "../level.ts";
import { cellAlong, slideAround, tilesAround, turnUntil } from "../method/rings.ts";
import { afterSlides, copyState, isHome, startOf } from "../moves.ts";
import { CHAINS, techniquesWithCorners } from "./with-corners.ts";

const SOLVED = solved({ corners: true, sizeX: 3, sizeY: 3 });
const lesson = (wanted) => techniquesWithCorners.find(({ id }) => id === wanted);

// Here, as in the lessons, cells and rings count from 1.
const tileOn = ({ tiles }, cell) => tiles[cell - 1];

/** Turns a ring by whole laps, which are counterclockwise if their number is negative. */
function afterLaps(state, ring, laps) {
  const later = copyState(state);
  for (const _ of range(6 * Math.abs(laps))) slideAround(later, ring - 1, Math.sign(laps));
  return later;
}

const turnTo = (state, ring, tile, cell, space) =>
  afterSlides(
    state,
    turnUntil(state, ring - 1, (later, outer) => tileOn(later, cell) === tile && outer === space - 1).moves,
  );

/** Returns a board that has spaces on two cells. Every other cell below 18 holds its own tile. */
function withSpacesOn(first, second) {
  const tiles = [...SOLVED.tiles];
  for (const [cell, end] of [
    [first, 18],
    [second, 19],
  ])
    [tiles[cell - 1], tiles[end - 1]] = [tiles[end - 1], tiles[cell - 1]];
  return startOf({ ...SOLVED, tiles });
}

test.each([
  [1, "Clockwise"],
  [-1, "counterclockwise"],
])("the keys that the lesson lists turn a ring one lap (rotation %i)", (rotation, name) => {
  const keys = lesson("turn").text.join(" ").match(`${name} is (\\d(, \\d)+)`)[1].split(", ");
  // Key 7 slides a tile up left, which is clockwise into the ring's left cell, or counterclockwise into its upper right.
  const start = withSpacesOn(10, rotation > 0 ? 9 : 6);
  let seen = start;
  for (const key of keys) {
    const { moves } = input.actions.find((action) => action.keys.includes(key)).run({ seen, ui: {} });
    seen = afterSlides(seen, moves.map(Number));
  }
  expect(seen.tiles).toEqual(afterLaps(start, 10, rotation).tiles);
});

test.each(CHAINS)("the door, the entry and the exit of tiles $tiles are as pictured", (chain) => {
  const { ring, inwards, door, entry, feeder, exit, remover } = chain;
  const cells = chain.tiles.match(/\d+/g).map(Number);
  const start = withSpacesOn(ring, feeder);
  const pushed = afterLaps(start, ring, inwards);
  expect(cells.map((cell) => tileOn(pushed, cell))).toEqual(
    [...cells.slice(1), entry].map((cell) => tileOn(start, cell)),
  );
  expect(door).toBe(cells.at(-1));

  expect(cellAlong(start.layout, ring - 1, cells[0] - 1, inwards)).toBe(exit - 1);
  const taken = afterLaps(turnTo(start, ring, cells[0], exit, remover), remover, inwards);
  expect(tilesAround(taken, ring - 1)).not.toContain(cells[0]);
  expect(tilesAround(taken, ring - 1)).toEqual(expect.arrayContaining(cells.slice(1)));
});

const RIGHT_ORDER = [10, 11, 16, 15, 14];
const follows = (order, first, second) => order[(order.indexOf(first) + 1) % 5] === second;
const pairsOf = (state, order) =>
  tilesAround(state, 14)
    .map((tile, place, all) => [tile, all[(place + 1) % 5]])
    .filter(([first, second]) => follows(order, first, second));

const removeNine = (state) => afterLaps(afterLaps(afterLaps(state, 14, 1), 15, 1), 14, -1);
const fetchNine = (state) => turnTo(afterLaps(state, 14, 1), 15, 9, 10, 14);

function jump(state) {
  const [forward, backward] = [RIGHT_ORDER, RIGHT_ORDER.toReversed()].map((order) => pairsOf(state, order));
  const tile = RIGHT_ORDER.find((some) => ![...forward, ...backward].flat().includes(some)) ?? 10;
  const out = removeNine(turnTo(state, 15, tile, 11, 14));
  return afterLaps(fetchNine(afterLaps(out, 15, backward.length === 2 ? 2 : 1)), 14, -1);
}

/** Returns every order of some tiles that an even number of exchanges gives, or an odd number if `isOdd`. */
const ordersOf = (tiles, isOdd) =>
  tiles.length === 0
    ? isOdd
      ? []
      : [[]]
    : tiles.flatMap((tile, place) =>
        ordersOf(tiles.toSpliced(place, 1), isOdd !== (place % 2 === 1)).map((rest) => [tile, ...rest]),
      );

test("the jump lesson puts every possible last ring in order, and needs two jumps only for the reverse order", () => {
  const orders = ordersOf(RIGHT_ORDER, false);
  expect(orders).toHaveLength(60);
  for (const [a, b, c, d, e] of orders) {
    const start = startOf({ ...SOLVED, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, a, b, 12, 13, -1, 0, c, 17, e, d] });
    if (pairsOf(start, RIGHT_ORDER).length === 5) continue;
    const isReverse = pairsOf(start, RIGHT_ORDER.toReversed()).length === 5;
    const end = isReverse ? jump(jump(start)) : jump(start);
    expect(pairsOf(end, RIGHT_ORDER)).toHaveLength(5);
    expect([9, 13, 17].every((cell) => isHome(end, cell - 1))).toBe(true);
  }
});

test("the pictures of the jump lesson show two positions of one short jump", () => {
  const [ready, late] = lesson("jump").pictures.map(({ game }) => startOf(game.level));
  expect(fetchNine(afterLaps(removeNine(ready), 15, 1)).tiles).toEqual(late.tiles);
});
