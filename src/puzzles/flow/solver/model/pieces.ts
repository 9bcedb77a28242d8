// The pieces that a cell can hold, and the rules for which pieces may be neighbours. A piece is an empty cell, one of
// six pipes, one of four path ends, or a wall. A set of pieces is a number with one bit for each.
//
// There are three sets of rules. The game's rules only need links to match. The taut rules also forbid U-turns, which
// makes a search much faster but misses some solutions. The loose rules let cells stay empty, and serve for proofs.
import { opposite } from "../../../../core/util/grid.ts";

/** The bit for each direction. A cell's exits are a sum of these bits. */
export const [LEFT, UP, RIGHT, DOWN] = [1, 2, 4, 8];
/** The directions left, up, right and down as numbers. `direction ^ 2` is the opposite direction. */
export const ALL_DIRECTIONS = [0, 1, 2, 3];

/** For each piece, the directions in which a path leaves it. Searches try the pieces of a cell in this order. */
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
export const WALL_PIECE = 1 << 11;

/** Tells whether at most one bit is set. */
export const isSingle = (pieces: number): boolean => (pieces & (pieces - 1)) === 0;

const piecesWhere = (test: (exits: number) => unknown): number =>
  EXITS.reduce((set, exits, piece) => (test(exits) ? set | (1 << piece) : set), 0);

/** For each direction, the set of pieces that have an exit in that direction. */
export const PIECES_WITH_EXIT = Int32Array.from(ALL_DIRECTIONS, (direction) =>
  piecesWhere((exits) => exits & (1 << direction)),
);

/**
 * A cell's neighbours are numbered 0 to 3 for the four directions, and 4 to 7 for the diagonal after each direction.
 */
const FIRST_CORNER = 4;

/** When all of a cell's possible pieces are in `trigger`, its `neighbour` cannot hold any piece in `excluded`. */
interface Constraint {
  readonly trigger: number;
  readonly neighbour: number;
  readonly excluded: number;
}

/** A set of constraints, compiled into lookup tables for the propagator. */
export interface PieceRules {
  /** The pieces of a cell that is neither an end nor a wall. */
  readonly pieces: number;
  /** True if no path may run beside itself. */
  readonly isTaut: boolean;
  /** For each set of pieces, the constraints that it triggers, as bits. The first four bits are its certain exits. */
  readonly triggered: Uint16Array;
  /** For each constraint, the neighbour that it applies to. */
  readonly neighbours: Int32Array;
  /** For each constraint, the pieces that the neighbour may still hold. */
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
  const triggered = new Uint16Array(WALL_PIECE + 1);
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

/** The rules of the game: neighbouring cells agree about the link between them. */
export const GAME_RULES = pieceRules(PIPE_PIECES, []);

/**
 * The rules without U-turns. They imply the corner rule: the cell inside a bend holds a bend of the same kind, an end
 * or a wall.
 */
export const TAUT_RULES = pieceRules(PIPE_PIECES, U_TURNS);

/**
 * The rules without U-turns in which cells may stay empty. The cell inside a bend that opens downwards may not be
 * empty, because the bend could move down into it. Taking short cuts and moving bends down turns any routing into one
 * that obeys these rules.
 */
export const LOOSE_RULES = pieceRules(
  EMPTY | PIPE_PIECES,
  U_TURNS.map((constraint, corner) =>
    bendTo(corner) & DOWN ? { ...constraint, excluded: constraint.excluded | EMPTY } : constraint,
  ),
);
