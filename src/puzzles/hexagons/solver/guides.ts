// How a beam judges a board.
import { range } from "../../../core/lists.ts";
import type { Guide } from "../../../search/beam.ts";
import { NO_CELL } from "../layout.ts";
import { type Board, EMPTY, WAYS } from "./board.ts";
import type { Table } from "./tables.ts";

/** What a tile adds to a score. Squares bring far tiles in first, and gave much shorter solutions than distances. */
const strain = (steps: number): number => steps * steps + Math.min(1, steps);

function finishOf(board: Board): Guide["finish"] {
  const [high, low] = board.home.slice(-2);
  return (_states, _at, key) => (key[0] === high && key[1] === low ? [] : undefined);
}

/** On 3x3 with corners, this much strain beside the tables saves two moves. Twice as much saves fewer. */
const STRAIN_WEIGHT = 4;

/**
 * For a small board with corners, where distances say too little of how hard it is to get a tile moving. The tables
 * may overlap, and count by their squares too. Only those that hold the moving tile can change.
 */
export function patternGuide(board: Board, tables: readonly Table[]): Guide {
  const { from, to, next, cells } = board;
  const tablesByTile = range(board.tiles).map((tile) => tables.filter(({ group }) => group.includes(tile)));
  const strains = Int32Array.from(range(cells * cells), (pair) =>
    strain(board.distance(pair % cells, (pair / cells) | 0)),
  );
  const places = new Int32Array(board.tiles);
  function shareOf(tile: number, cell: number, gap: number): number {
    const own = tablesByTile[tile];
    places[tile] = cell;
    let share = STRAIN_WEIGHT * strains[tile * cells + cell];
    for (let table = 0; table < own.length; table++) {
      const moves = own[table].at(places, gap);
      share += moves * moves;
    }
    return share;
  }
  return {
    work: 0.4 + cells / 200,
    offer(states, at, score, barred, offers) {
      const gap = states[at + cells];
      const entered = board.lastEntered(gap, barred);
      board.locate(states, at, places);
      for (let move = 0, slide = WAYS * gap, last = EMPTY, rest = 0; move < WAYS; move++, slide++) {
        if (from[slide] === NO_CELL || from[slide] === entered) continue;
        const tile = states[at + from[slide]];
        if (tile !== last) rest = score - shareOf(tile, from[slide], gap);
        last = tile;
        offers.add(move, rest + shareOf(tile, to[slide], next[slide]));
        places[tile] = from[slide];
      }
    },
    finish: finishOf(board),
  };
}

/** No district may hold more than this many times its even share of a beam. */
const CROWDING = 2;

/**
 * Draws all tiles homewards at once. Left to itself the gap would settle where it has tidied up, so the board is cut
 * into districts, `span` cells across, and the beam keeps some states with the gap in each.
 */
export function driftGuide(board: Board, start: Int32Array, span: number): Guide {
  const { from, to, cells } = board;
  const names = range(cells).map(
    (cell) => Math.floor(board.rows[cell] / span) * cells + Math.floor(board.columns[cell] / 2 / span),
  );
  const numbers = new Map([...new Set(names)].map((name, number) => [name, number]));
  const districts = Int32Array.from(names, (name) => numbers.get(name) ?? 0);
  const untidy = new Set(board.astray(start).map((cell) => districts[cell]));
  return {
    work: board.shape.corners ? 0.12 : 0.24,
    niches: { count: numbers.size, share: Math.min(1, CROWDING / untidy.size) },
    offer(states, at, score, barred, offers) {
      const gap = states[at + cells];
      const entered = board.lastEntered(gap, barred);
      for (let move = 0, slide = WAYS * gap; move < WAYS; move++, slide++) {
        if (from[slide] === NO_CELL || from[slide] === entered) continue;
        const tile = states[at + from[slide]];
        const change = strain(board.distance(to[slide], tile)) - strain(board.distance(from[slide], tile));
        offers.add(move, score + change, districts[from[slide]]);
      }
    },
    finish: finishOf(board),
  };
}
