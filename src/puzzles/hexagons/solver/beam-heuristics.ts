// The two heuristics by which a beam search scores Hexagons positions. One uses only the tiles' distances from home,
// and suits any board. The other adds pattern databases, and suits small boards with corners.
import { NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import type { BeamHeuristic } from "../../../search/beam.ts";
import { DIRECTION_COUNT, EMPTY, type HexagonsBoard } from "./board.ts";
import type { PatternDatabase } from "./pattern-databases.ts";

/**
 * Returns what a tile adds to the score when it is this many steps from home. Squaring brings distant tiles in first,
 * and gave much shorter solutions than plain distances.
 */
const distancePenalty = (steps: number): number => steps * steps + Math.min(1, steps);

function goalTest(board: HexagonsBoard): BeamHeuristic["pathToGoal"] {
  const [high, low] = board.goal.slice(-2);
  return (_states, _at, key) => (key[0] === high && key[1] === low ? [] : undefined);
}

/**
 * The weight of the distance penalty relative to the databases. On 3x3 with corners this value saves two moves, and
 * twice this value saves fewer.
 */
const DISTANCE_WEIGHT = 4;

/**
 * Scores a small board with corners, where distances say too little about how hard it is to get a tile moving. The
 * score adds the square of each database's value, and the databases may overlap. A move changes only the values of
 * those that hold the moving tile.
 */
export function patternHeuristic(board: HexagonsBoard, databases: readonly PatternDatabase[]): BeamHeuristic {
  const { from, to, next, cellCount } = board;
  const databasesByTile = range(board.tileCount).map((tile) => databases.filter(({ group }) => group.includes(tile)));
  const penalties = Int32Array.from(range(cellCount * cellCount), (pair) =>
    distancePenalty(board.distance(pair % cellCount, (pair / cellCount) | 0)),
  );
  const places = new Int32Array(board.tileCount);
  function scoreOf(tile: number, cell: number, gap: number): number {
    const own = databasesByTile[tile];
    places[tile] = cell;
    let share = DISTANCE_WEIGHT * penalties[tile * cellCount + cell];
    for (let database = 0; database < own.length; database++) {
      const moves = own[database].lookUp(places, gap);
      share += moves * moves;
    }
    return share;
  }
  return {
    work: 0.4 + cellCount / 200,
    expand(states, at, score, undoMove, candidates) {
      const gap = states[at + cellCount];
      const entered = board.lastEntered(gap, undoMove);
      board.locate(states, at, places);
      for (
        let move = 0, slide = DIRECTION_COUNT * gap, last = EMPTY, rest = 0;
        move < DIRECTION_COUNT;
        move++, slide++
      ) {
        if (from[slide] === NO_CELL || from[slide] === entered) continue;
        const tile = states[at + from[slide]];
        if (tile !== last) rest = score - scoreOf(tile, from[slide], gap);
        last = tile;
        candidates.add(move, rest + scoreOf(tile, to[slide], next[slide]));
        places[tile] = from[slide];
      }
    },
    pathToGoal: goalTest(board),
  };
}

/** No district may hold more than this many times its even share of a beam. */
const MAX_DISTRICT_LOAD = 2;

/**
 * Scores a position by the tiles' squared distances from home, which pulls all of them home at once. On that score
 * alone, the gap would stay in an area that it has already solved. So the board is divided into districts that are
 * `span` cells across, and the beam keeps some states with the gap in each district.
 */
export function distanceHeuristic(board: HexagonsBoard, start: Int32Array, span: number): BeamHeuristic {
  const { from, to, cellCount } = board;
  const names = range(cellCount).map(
    (cell) => Math.floor(board.rows[cell] / span) * cellCount + Math.floor(board.columns[cell] / 2 / span),
  );
  const numbers = new Map([...new Set(names)].map((name, number) => [name, number]));
  const districts = Int32Array.from(names, (name) => numbers.get(name) ?? 0);
  const unsolvedDistricts = new Set(board.misplacedCells(start).map((cell) => districts[cell]));
  return {
    work: board.shape.corners ? 0.12 : 0.24,
    niches: { count: numbers.size, share: Math.min(1, MAX_DISTRICT_LOAD / unsolvedDistricts.size) },
    expand(states, at, score, undoMove, candidates) {
      const gap = states[at + cellCount];
      const entered = board.lastEntered(gap, undoMove);
      for (let move = 0, slide = DIRECTION_COUNT * gap; move < DIRECTION_COUNT; move++, slide++) {
        if (from[slide] === NO_CELL || from[slide] === entered) continue;
        const tile = states[at + from[slide]];
        const change =
          distancePenalty(board.distance(to[slide], tile)) - distancePenalty(board.distance(from[slide], tile));
        candidates.add(move, score + change, districts[from[slide]]);
      }
    },
    pathToGoal: goalTest(board),
  };
}
