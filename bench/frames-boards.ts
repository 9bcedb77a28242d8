// The games that `frames.ts` measures. Each is well under way, and has moves that can be repeated many times.
import type { Point } from "../src/core/util/geometry.ts";
import { range } from "../src/core/util/lists.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { deal, Game, type GameData, unwrap, type Values } from "../src/index.ts";
import { hexCentreOf } from "../src/puzzles/hexagons/geometry.ts";
import { hexagons } from "../src/puzzles/hexagons/index.ts";
import { HEX_DIRECTIONS, oppositeHexDirection } from "../src/puzzles/hexagons/layout.ts";
import { slideOf } from "../src/puzzles/hexagons/moves.ts";
import { masterball } from "../src/puzzles/masterball/index.ts";
import { arrangementFor } from "../src/puzzles/masterball/projections.ts";

export interface BenchBoard {
  readonly puzzle: string;
  readonly name: string;
  readonly game: GameData;
  /** These keys are pressed once, before the first move. */
  readonly setupKeys?: readonly string[];
  /**
   * The moves are made in turn, and each is a list of keys. The last key makes the move. Any keys before it move a cursor,
   * which also ends the previous animation.
   */
  readonly moves: readonly (readonly string[])[];
  /** Returns the ends of a drag that plays, in board units. Without it, or if the board scrolls, the drag pans instead. */
  drag?(viewport: { width: number; height: number }): readonly [Point, Point];
}

const rowsOf = (width: number, height: number, mark: (x: number, y: number) => string): string[] =>
  range(height).map((y) => range(width).reduce((row, x) => row + mark(x, y), ""));

const dealLevel = ({ dealer }: typeof hexagons | typeof masterball, values: Values) =>
  dealer && unwrap(deal<unknown>(dealer, values, "bench"));

/** Each block of 3x3 cells has one pair, whose path winds through the block. All paths but the first are drawn. */
function flowBoard(width: number, height: number): BenchBoard {
  const corners = range(height / 3).flatMap((y) => range(width / 3).map((x) => [3 * x, 3 * y]));
  const winding = [0, 1, 2, 5, 4, 3, 6, 7, 8].map((cell) => [cell % 3, Math.floor(cell / 3)]);
  const paths = corners.map(([left, top]) => winding.map(([x, y]) => [left + x, top + y]));
  return {
    puzzle: "flow",
    name: `${width}x${height}`,
    game: {
      level: { width, height, pairs: paths.map((path) => [path[0], path[8]]) },
      moves: paths.slice(1).map((path) => path.join(" ")),
    },
    moves: [
      ["Space", "ArrowRight", "Space"],
      ["Space", "ArrowLeft", "Space"],
    ],
    drag: () => [
      { x: 0.5, y: 0.5 },
      { x: 1.5, y: 1.5 },
    ],
  };
}

function hexagonsBoard(side: number): BenchBoard {
  const game = { level: dealLevel(hexagons, { sizeX: side, sizeY: side, corners: true }) };
  const { state } = unwrap(Game.from(hexagons, game));
  const [{ direction, from, to }] = [...HEX_DIRECTIONS.keys()].flatMap((direction) => {
    const slide = slideOf(state, direction);
    return slide ? { direction, ...slide } : [];
  });
  return {
    puzzle: "hexagons",
    name: `${side}x${side}`,
    game,
    moves: [direction, oppositeHexDirection(direction)].map((way) => ["963147"[way]]),
    drag: () => [hexCentreOf(state.layout, from), hexCentreOf(state.layout, to)],
  };
}

const masterballBoard = (wedges: number, rings: number): BenchBoard => ({
  puzzle: "masterball",
  name: `${wedges}x${rings}`,
  game: { level: dealLevel(masterball, { wedges, rings }) },
  setupKeys: ["Shift+ArrowDown"],
  moves: [
    ["Shift+ArrowDown", "]"],
    ["Shift+ArrowUp", "f"],
  ],
  drag(viewport) {
    const { x, y } = arrangementFor(viewport).ball;
    return [-0.8, 0.8].map((down) => ({ x: x + 0.3, y: y + down })) as [Point, Point];
  },
});

/** Half of the board is open. The top row is safe and has mines below it, so each of its cells takes one move to open. */
function minesBoard(width: number, height: number, hasInsight = false): BenchBoard {
  const random = seededRandom("bench");
  const layout = rowsOf(width, height, (x, y) => (y > 0 && (y === 1 ? x % 2 : random.below(5) === 0) ? "*" : "."));
  const isOpen = (x: number, y: number) => y > 3 && layout[y][x] === "." && ((x >> 3) + (y >> 3)) % 2 === 0;
  const moves = range(height).flatMap((y) => range(width).flatMap((x) => (isOpen(x, y) ? `open ${x},${y}` : [])));
  return {
    puzzle: "mines",
    name: `${width}x${height}${hasInsight ? ", insight" : ""}`,
    game: { level: { width, height, mines: layout.join("").split("*").length - 1, layout }, moves },
    setupKeys: hasInsight ? ["x"] : [],
    moves: [["ArrowRight", "Space"]],
  };
}

/** The level is a hall of pillars, crates and goals. The worker has stepped right and left for `moveCount` moves. */
function sokobanBoard(width: number, height: number, moveCount = 100): BenchBoard {
  const rows = rowsOf(width, height, (x, y) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 4 === 0 && y % 4 === 0)) return "#";
    if (x === 1 && y === 1) return "@";
    const hasRoom = y % 4 === 2 && y < height - 2 && x - (x % 4) + 3 < width - 1;
    return hasRoom ? "  $."[x % 4] : " ";
  });
  return {
    puzzle: "sokoban",
    name: `${width}x${height}${moveCount > 100 ? `, ${moveCount.toLocaleString("en")} moves` : ""}`,
    game: { level: { rows }, moves: range(moveCount).map((move) => "rl"[move % 2]) },
    moves: [["ArrowRight"], ["ArrowLeft"]],
    drag: () => [
      { x: 2.5, y: 2.5 },
      { x: 7.5, y: 6.5 },
    ],
  };
}

/** Each puzzle has a usual board, one with ten times its cells and one with ten times its sides, as far as its limits allow. */
export const BOARDS: readonly BenchBoard[] = [
  ...[flowBoard(9, 9), flowBoard(30, 27), flowBoard(90, 90)],
  ...[hexagonsBoard(3), hexagonsBoard(9), hexagonsBoard(30)],
  ...[masterballBoard(8, 4), masterballBoard(12, 30)],
  ...[minesBoard(30, 16), minesBoard(30, 16, true), minesBoard(95, 51), minesBoard(255, 160)],
  ...[sokobanBoard(19, 11), sokobanBoard(60, 35), sokobanBoard(190, 110), sokobanBoard(19, 11, 999_000)],
];
