// What a cell can hold, and which pieces may lie side by side or corner to corner. A set of pieces is a bit each.
import { opposite } from "../../../core/grid.ts";

export const [LEFT, UP, RIGHT, DOWN] = [1, 2, 4, 8];
export const WAYS = [0, 1, 2, 3];

/** By piece, the directions in which a path leaves it. Searches try the pieces of a cell in this order. */
const EXITS = [
  ...[0, LEFT | RIGHT, UP | DOWN, LEFT | UP, UP | RIGHT, LEFT | DOWN, RIGHT | DOWN],
  ...[LEFT, UP, RIGHT, DOWN],
  0,
];

const EMPTY = 1;
export const PIPES = 0b111_1110;
export const FIRST_STUB = 7;
/** The pieces of a cell where a path ends. */
export const STUBS = 0b1111 << FIRST_STUB;
export const WALL = 1 << 11;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const isSingle = (pieces: number): boolean => (pieces & (pieces - 1)) === 0;

const piecesWhere = (test: (exits: number) => unknown): number =>
  EXITS.reduce((set, exits, piece) => (test(exits) ? set | (1 << piece) : set), 0);

/** By direction, the pieces with an exit that way. */
export const LEAVING = Int32Array.from(WAYS, (way) => piecesWhere((exits) => exits & (1 << way)));

/** Places around a cell are the four directions, and then the corner between each and the next. */
const FIRST_CORNER = 4;

/** When a cell has only pieces among `these`, the cell at `place` can have none of `those`. */
interface Clash {
  readonly these: number;
  readonly place: number;
  readonly those: number;
}

export interface Rulebook {
  /** The pieces of a cell that is neither an end nor a wall. */
  readonly pieces: number;
  /** No path runs beside itself. */
  readonly isTaut: boolean;
  /** By set of pieces, the clashes that it sets off, a bit each. The first four are its sure exits. */
  readonly clashes: Uint16Array;
  /** By clash: where it bears, and the pieces that it leaves there. */
  readonly places: Int32Array;
  readonly allowed: Int32Array;
}

const reversed = ({ these, place, those }: Clash): Clash => ({ these: those, place: opposite(place), those: these });

function rulebook(pieces: number, corners: readonly Clash[]): Rulebook {
  const sides = WAYS.map((way) => ({ these: LEAVING[way], place: way, those: ~LEAVING[opposite(way)] }));
  const list = [...sides, ...corners].concat([...sides, ...corners].map(reversed));
  const clashes = new Uint16Array(WALL + 1);
  for (let piece = 0; piece < EXITS.length; piece++) {
    clashes[1 << piece] = list.reduce((bits, { these }, index) => bits | (((these >> piece) & 1) << index), 0);
  }
  // A cell's pieces are all of one kind, so only the subsets of a kind occur.
  for (const kind of [pieces, STUBS]) {
    for (let set = kind & -kind; set !== 0; set = (set - kind) & kind) {
      if (!isSingle(set)) clashes[set] = clashes[set & (set - 1)] & clashes[set & -set];
    }
  }
  return {
    pieces,
    isTaut: corners.length > 0,
    clashes,
    places: Int32Array.from(list, ({ place }) => place),
    allowed: Int32Array.from(list, ({ those }) => ~those),
  };
}

const bendTo = (corner: number): number => (1 << corner) | (1 << ((corner + 1) & 3));

/** A link from the cell inside a bend to either of its arms would make a U-turn. */
const U_TURNS = WAYS.map((corner) => ({
  these: piecesWhere((exits) => exits === bendTo(corner)),
  place: FIRST_CORNER + corner,
  those: piecesWhere((exits) => exits & bendTo(opposite(corner))),
}));

/** The rule of the game. */
export const REAL = rulebook(PIPES, []);

/** Without U-turns, a bend holds a like bend, an end or a wall: the corner rule. */
export const TAUT = rulebook(PIPES, U_TURNS);

/**
 * Cells may stay empty, but not the one inside a bend that opens downwards, as the bend could drop into it. Taking
 * short cuts and dropping bends turns any routing into one of these.
 */
export const LOOSE = rulebook(
  EMPTY | PIPES,
  U_TURNS.map((clash, corner) => (bendTo(corner) & DOWN ? { ...clash, those: clash.those | EMPTY } : clash)),
);
