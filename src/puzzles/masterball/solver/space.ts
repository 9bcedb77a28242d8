// A ball, or one band of it, as a search space. A state gives the spot of each piece, and each piece is numbered by its
// spot on the solved ball. A move is a precomputed permutation of the spots. A state's key is a Zobrist hash of its
// features (see links.ts), so every solved position has the goal's key.
import { range } from "../../../core/util/lists.ts";
import { hashKey } from "../../../search/mix.ts";
import type { MovePath, SearchSpace } from "../../../search/space.ts";
import type { BallShape } from "../level.ts";
import { type PieceLink, ringLinks, wedgeLinks } from "./links.ts";
import { SymmetryHasher } from "./symmetry-key.ts";
import { bandCount, spotAfter, type Twist, textOf, turnsOf, twistsOf } from "./twists.ts";

export class MasterballSpace implements SearchSpace {
  /** The name under which its network is listed, if it has one. */
  readonly name: string;
  readonly shape: BallShape;
  /** The sequence of twists that each move stands for. */
  readonly moveTwists: readonly (readonly Twist[])[];
  readonly stateSize: number;
  readonly moveCount: number;
  readonly work: number;
  readonly linkCount: number;
  readonly featureCount: number;
  /** The spot to which a piece goes, indexed by the move and the spot that it was on. */
  readonly #targets: Int32Array;
  readonly #inverses: number[];
  /** Three numbers for each link: its two pieces, and an offset into `#featureAt`. */
  readonly #links: Int32Array;
  readonly #featureAt: Int32Array;
  readonly #span: number;
  readonly #keys: Int32Array;
  readonly #found: Int32Array;
  readonly #symmetryHasher: SymmetryHasher | undefined;

  constructor(name: string, shape: BallShape, moveTwists: readonly (readonly Twist[])[], links: readonly PieceLink[]) {
    const span = 2 * shape.wedges;
    const spots = range(bandCount(shape) * span);
    const targets = moveTwists.map((sequence) =>
      spots.map((spot) => sequence.reduce((at, one) => spotAfter(shape, one, at), spot)),
    );
    this.name = name;
    this.shape = shape;
    this.moveTwists = moveTwists;
    this.stateSize = spots.length;
    this.moveCount = moveTwists.length;
    this.linkCount = links.length;
    this.work = 0.08 + (2 * spots.length + 3 * links.length) / 1000;
    this.#span = span;
    this.#targets = Int32Array.from(targets.flat());
    this.#inverses = targets.map((move) => targets.findIndex((back) => move.every((to, from) => back[to] === from)));

    const kinds = [...new Set(links.map(({ kind }) => kind))];
    const features = new Map<number, number>();
    this.#featureAt = new Int32Array(kinds.length * span * span);
    for (const [index, kind] of kinds.entries()) {
      const { pieces, isMutual } = links.filter((link) => link.kind === kind)[0];
      for (const cell of range(span * span)) {
        const [first, second] = [Math.floor(cell / span), cell % span];
        if (pieces[0] === pieces[1] && first !== second) continue;
        const same = index * span * span + (isMutual && first > second ? second * span + first : cell);
        if (!features.has(same)) features.set(same, features.size);
        this.#featureAt[index * span * span + cell] = features.get(same) ?? 0;
      }
    }
    const bandStart = (piece: number) => piece - (piece % span);
    this.#links = Int32Array.from(
      links.flatMap(({ kind, pieces: [a, b] }) => [
        a,
        b,
        (kinds.indexOf(kind) * span - bandStart(a)) * span - bandStart(b),
      ]),
    );
    this.featureCount = features.size;
    this.#keys = Int32Array.from(range(2 * features.size), hashKey);
    this.#found = new Int32Array(links.length);
    // A piece that is linked to itself must reach one particular spot, so moving the whole ball is not a symmetry.
    this.#symmetryHasher = links.some(({ pieces: [a, b] }) => a === b)
      ? undefined
      : new SymmetryHasher(shape.wedges, links);
  }

  get goal(): Int32Array {
    return Int32Array.from(range(this.stateSize));
  }

  applyMove(states: Int32Array, at: number, move: number): boolean {
    this.applyMoveInto(states, at, move, states, at);
    return true;
  }

  /** Writes the state after a move into another array, which may also be the same one. */
  applyMoveInto(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    const targets = this.#targets;
    const size = this.stateSize;
    for (let piece = 0; piece < size; piece++) into[intoAt + piece] = targets[move * size + states[at + piece]];
  }

  inverse(move: number): number {
    return this.#inverses[move];
  }

  /** Writes the number of each link's feature into `features`. */
  writeFeatures(states: Int32Array, at: number, features: Int32Array): void {
    const links = this.#links;
    const featureAt = this.#featureAt;
    const span = this.#span;
    for (let link = 0, entry = 0; entry < links.length; link++, entry += 3) {
      features[link] = featureAt[links[entry + 2] + states[at + links[entry]] * span + states[at + links[entry + 1]]];
    }
  }

  key(states: Int32Array, at: number, key: Int32Array): void {
    const found = this.#found;
    const keys = this.#keys;
    this.writeFeatures(states, at, found);
    let high = 0;
    let low = 0;
    for (let link = 0; link < found.length; link++) {
      high ^= keys[2 * found[link]];
      low ^= keys[2 * found[link] + 1];
    }
    key[0] = high;
    key[1] = low;
  }

  symmetryKey(states: Int32Array, at: number, key: Int32Array): void {
    if (this.#symmetryHasher) this.#symmetryHasher.write(states, at, key);
    else this.key(states, at, key);
  }

  /** Returns a move's text. It is valid only in a space whose moves are single twists. */
  textOf(move: number): string {
    return textOf(this.shape, this.moveTwists[move][0]);
  }

  twists(path: MovePath): Twist[] {
    return path.flatMap((move) => this.moveTwists[move]);
  }
}

/** Returns the search space of the whole ball, in which every solved position counts as the goal. */
export function ballSpace(shape: BallShape): MasterballSpace {
  const { wedges, rings, orient } = shape;
  const links = range(bandCount(shape)).flatMap((band) => [
    ...wedgeLinks(shape, band),
    ...(orient ? ringLinks(wedges, band) : []),
  ]);
  const moveTwists = twistsOf(shape).map((twist) => [twist]);
  return new MasterballSpace(`${orient ? "orient" : "plain"}-${wedges}x${rings}`, shape, moveTwists, links);
}

/** The one flip that all bands share. */
export const SHARED_FLIP: Twist = { cut: 0 };

/**
 * Returns the search space of one band, with a single goal. Its moves leave all other bands unchanged: they are the
 * band's own turns, and the same turns between two shared flips.
 */
export function bandSpace(wedges: number): MasterballSpace {
  const turns = range(2).flatMap(turnsOf);
  const moveTwists = [...turns.map((turn) => [turn]), ...turns.map((turn) => [SHARED_FLIP, turn, SHARED_FLIP])];
  const anchors = range(2 * wedges).map((piece): PieceLink => ({ kind: `piece ${piece}`, pieces: [piece, piece] }));
  return new MasterballSpace(`band-${wedges}`, { wedges, rings: 2, orient: true }, moveTwists, [
    ...anchors,
    ...ringLinks(wedges, 0),
  ]);
}
