// What a cell can hold, and which pieces may lie side by side or corner to corner. A set of pieces is a bit each.
import { opposite } from "../../../../core/grid.ts";

export const [LEFT, UP, RIGHT, DOWN] = [1, 2, 4, 8];
export const ALL_DIRECTIONS = [0, 1, 2, 3];

/** By piece, the directions in which a path leaves it. Searches try the pieces of a cell in this order. */
const EXITS = [
  ...[0, LEFT | RIGHT, UP | DOWN, LEFT | UP, UP | RIGHT, LEFT | DOWN, RIGHT | DOWN],
  ...[LEFT, UP, RIGHT, DOWN],
  0,
];

const EMPTY = 1;
export const PIPE_PIECES = 0b111_1110;
export const FIRST_END_PIECE = 7;
/** The pieces of a cell where a path ends. */
export const END_PIECES = 0b1111 << FIRST_END_PIECE;
export const WALL = 1 << 11;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const isSingle = (pieces: number): boolean => (pieces & (pieces - 1)) === 0;

const piecesWhere = (test: (exits: number) => unknown): number =>
  EXITS.reduce((set, exits, piece) => (test(exits) ? set | (1 << piece) : set), 0);

/** By direction, the pieces with an exit that way. */
export const PIECES_WITH_EXIT = Int32Array.from(ALL_DIRECTIONS, (direction) =>
  piecesWhere((exits) => exits & (1 << direction)),
);

/** Places around a cell are the four directions, and then the corner between each and the next. */
const FIRST_CORNER = 4;

/** When a cell has only pieces among `these`, the cell at `place` can have none of `those`. */
interface Constraint {
  readonly trigger: number;
  readonly neighbour: number;
  readonly excluded: number;
}

export interface PieceRules {
  /** The pieces of a cell that is neither an end nor a wall. */
  readonly pieces: number;
  /** No path runs beside itself. */
  readonly isTaut: boolean;
  /** By set of pieces, the clashes that it sets off, a bit each. The first four are its sure exits. */
  readonly triggered: Uint16Array;
  /** By clash: where it bears, and the pieces that it leaves there. */
  readonly neighbours: Int32Array;
  readonly allowed: Int32Array;
}

const reversed = ({ trigger, neighbour, excluded }: Constraint): Constraint => ({
  trigger: excluded,
  neighbour: opposite(neighbour),
  excluded: trigger,
});

function pieceRules(pieces: number, corners: readonly Constraint[]): PieceRules {
  const sides = ALL_DIRECTIONS.map((direction) => ({
    trigger: PIECES_WITH_EXIT[direction],
    neighbour: direction,
    excluded: ~PIECES_WITH_EXIT[opposite(direction)],
  }));
  const list = [...sides, ...corners].concat([...sides, ...corners].map(reversed));
  const triggered = new Uint16Array(WALL + 1);
  for (let piece = 0; piece < EXITS.length; piece++) {
    triggered[1 << piece] = list.reduce((bits, { trigger }, index) => bits | (((trigger >> piece) & 1) << index), 0);
  }
  // A cell's pieces are all of one kind, so only the subsets of a kind occur.
  for (const kind of [pieces, END_PIECES]) {
    for (let set = kind & -kind; set !== 0; set = (set - kind) & kind) {
      if (!isSingle(set)) triggered[set] = triggered[set & (set - 1)] & triggered[set & -set];
    }
  }
  return {
    pieces,
    isTaut: corners.length > 0,
    triggered,
    neighbours: Int32Array.from(list, ({ neighbour }) => neighbour),
    allowed: Int32Array.from(list, ({ excluded }) => ~excluded),
  };
}

const bendTo = (corner: number): number => (1 << corner) | (1 << ((corner + 1) & 3));

/** A link from the cell inside a bend to either of its arms would make a U-turn. */
const U_TURNS = ALL_DIRECTIONS.map((corner) => ({
  trigger: piecesWhere((exits) => exits === bendTo(corner)),
  neighbour: FIRST_CORNER + corner,
  excluded: piecesWhere((exits) => exits & bendTo(opposite(corner))),
}));

/** The rule of the game. */
export const GAME_RULES = pieceRules(PIPE_PIECES, []);

/** Without U-turns, a bend holds a like bend, an end or a wall: the corner rule. */
export const TAUT_RULES = pieceRules(PIPE_PIECES, U_TURNS);

/**
 * Cells may stay empty, but not the one inside a bend that opens downwards, as the bend could drop into it. Taking
 * short cuts and dropping bends turns any routing into one of these.
 */
export const LOOSE_RULES = pieceRules(
  EMPTY | PIPE_PIECES,
  U_TURNS.map((constraint, corner) =>
    bendTo(corner) & DOWN ? { ...constraint, excluded: constraint.excluded | EMPTY } : constraint,
  ),
);
