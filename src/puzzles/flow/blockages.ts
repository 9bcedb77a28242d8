// Finds the places and pairs of a board that are blocked. It needs no search: a flood fill divides the empty places into
// connected regions, and a pair can only use a region that touches both of its ends.
import type { FlowBoard } from "./board.ts";

interface Blockages {
  /** The places that must be filled, but that no path can pass through. */
  readonly cutOff: readonly number[];
  /** The pairs whose ends are walled off from each other. */
  readonly stranded: readonly number[];
}

const NO_REGION = -1;

export function findBlockages(board: FlowBoard): Blockages {
  const { graph, blocked } = board;
  const ends = new Set(board.ends.flat());
  const isEmpty = (place: number) => !blocked.has(place) && !ends.has(place);
  const empty = graph.places.filter(isEmpty);
  /** For each empty place, the first place of its region. */
  const regions = new Int32Array(graph.size).fill(NO_REGION);
  for (const start of empty) {
    const waiting = [start];
    for (const place of waiting) {
      if (regions[place] !== NO_REGION || !isEmpty(place)) continue;
      regions[place] = start;
      waiting.push(...graph.neighbours(place));
    }
  }
  const regionsAt = (end: number) => graph.neighbours(end).map((place) => regions[place]);

  const passable = new Set<number>();
  const stranded: number[] = [];
  for (const [pair, [one, other]] of board.ends.entries()) {
    if (one === undefined) continue;
    const shared = regionsAt(one).filter((region) => region !== NO_REGION && regionsAt(other).includes(region));
    for (const region of shared) passable.add(region);
    if (shared.length === 0 && !graph.neighbours(one).includes(other)) stranded.push(pair);
  }
  const isDeadEnd = (place: number) => graph.neighbours(place).filter((next) => !blocked.has(next)).length < 2;
  const isCutOff = (place: number) => !passable.has(regions[place]) || isDeadEnd(place);
  return { cutOff: board.mustFill ? empty.filter(isCutOff) : [], stranded };
}
