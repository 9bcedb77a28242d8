// How a beam judges a board.
import { range } from "../../../core/lists.ts";
import type { Guide } from "../../../search/beam.ts";
import { NO_CELL } from "../layout.ts";
import { type Board, EMPTY, WAYS } from "./board.ts";
import type { Patterns } from "./patterns.ts";

/** What a tile adds to a score. Squares bring far tiles in first, and gave much shorter solutions than distances. */
const strain = (steps: number): number => steps * steps + Math.min(1, steps);

function finishOf(board: Board): Guide["finish"] {
  const [high, low] = board.home.slice(-2);
  return (_states, _at, key) => (key[0] === high && key[1] === low ? [] : undefined);
}

/** A move of the tables is worth this much strain. On 3x3 with corners, the mixture saves five moves over either. */
const PATTERN_WEIGHT = 4;

/** For a small board with corners, where distances say too little of how hard it is to get a tile moving. */
export function patternGuide(board: Board, patterns: Patterns): Guide {
  const { from, to, next, cells } = board;
  const strains = Int32Array.from(range(cells * cells), (pair) =>
    strain(board.distance(pair % cells, (pair / cells) | 0)),
  );
  return {
    work: cells / 100 + 2 * patterns.work,
    offer(states, at, _, barred, offers) {
      const gap = states[at + cells];
      const entered = board.lastEntered(gap, barred);
      let total = 0;
      for (let cell = 0; cell < cells; cell++)
        if (states[at + cell] !== EMPTY) total += strains[states[at + cell] * cells + cell];
      patterns.reset(states, at);
      for (let move = 0, slide = WAYS * gap; move < WAYS; move++, slide++) {
        if (from[slide] === NO_CELL || from[slide] === entered) continue;
        const tile = states[at + from[slide]];
        const change = strains[tile * cells + to[slide]] - strains[tile * cells + from[slide]];
        patterns.move(tile, from[slide], to[slide]);
        offers.add(move, total + change + PATTERN_WEIGHT * patterns.value(next[slide]));
        patterns.move(tile, to[slide], from[slide]);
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
