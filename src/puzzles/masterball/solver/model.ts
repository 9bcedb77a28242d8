// A ball as a search space. A state gives the spot of each piece, and pieces are numbered by their spots at home.
import { range } from "../../../core/lists.ts";
import { type Path, type Space, scatter } from "../../../search/space.ts";
import type { BallShape } from "../level.ts";
import { Likeness } from "./likeness.ts";
import { type Link, ringLinks, wedgeLinks } from "./links.ts";
import { bandsOf, carried, type Twist, textOf, turnsOf, twistsOf } from "./twists.ts";

export class Model implements Space {
  /** The name of its network, if it has one. */
  readonly name: string;
  readonly shape: BallShape;
  /** What each move stands for. */
  readonly words: readonly (readonly Twist[])[];
  readonly size: number;
  readonly moves: number;
  readonly work: number;
  readonly links: number;
  readonly features: number;
  /** By move and spot. */
  readonly #targets: Int32Array;
  readonly #inverses: number[];
  /** For each link its two pieces, and where its kind's part of `#featureAt` begins. */
  readonly #links: Int32Array;
  readonly #featureAt: Int32Array;
  readonly #span: number;
  readonly #keys: Int32Array;
  readonly #found: Int32Array;
  readonly #likeness: Likeness | undefined;

  constructor(name: string, shape: BallShape, words: readonly (readonly Twist[])[], links: readonly Link[]) {
    const span = 2 * shape.wedges;
    const spots = range(bandsOf(shape) * span);
    const targets = words.map((word) => spots.map((spot) => word.reduce((at, one) => carried(shape, one, at), spot)));
    this.name = name;
    this.shape = shape;
    this.words = words;
    this.size = spots.length;
    this.moves = words.length;
    this.links = links.length;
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
    this.features = features.size;
    this.#keys = Int32Array.from(range(2 * features.size), scatter);
    this.#found = new Int32Array(links.length);
    // A piece that is linked to itself is tied to one spot, and then the whole ball may not be moved.
    this.#likeness = links.some(({ pieces: [a, b] }) => a === b) ? undefined : new Likeness(shape.wedges, links);
  }

  get home(): Int32Array {
    return Int32Array.from(range(this.size));
  }

  make(states: Int32Array, at: number, move: number): boolean {
    this.step(states, at, move, states, at);
    return true;
  }

  /** Writes the state after a move elsewhere. */
  step(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    const targets = this.#targets;
    const size = this.size;
    for (let piece = 0; piece < size; piece++) into[intoAt + piece] = targets[move * size + states[at + piece]];
  }

  inverse(move: number): number {
    return this.#inverses[move];
  }

  /** Writes each link's feature. */
  describe(states: Int32Array, at: number, features: Int32Array): void {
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
    this.describe(states, at, found);
    let high = 0;
    let low = 0;
    for (let link = 0; link < found.length; link++) {
      high ^= keys[2 * found[link]];
      low ^= keys[2 * found[link] + 1];
    }
    key[0] = high;
    key[1] = low;
  }

  likeness(states: Int32Array, at: number, key: Int32Array): void {
    if (this.#likeness) this.#likeness.write(states, at, key);
    else this.key(states, at, key);
  }

  /** For a model whose moves are single twists. */
  textOf(move: number): string {
    return textOf(this.shape, this.words[move][0]);
  }

  twists(path: Path): Twist[] {
    return path.flatMap((move) => this.words[move]);
  }
}

/** The whole ball, with every solved position for its goal. */
export function ballModel(shape: BallShape): Model {
  const { wedges, rings, orient } = shape;
  const links = range(bandsOf(shape)).flatMap((band) => [
    ...wedgeLinks(shape, band),
    ...(orient ? ringLinks(wedges, band) : []),
  ]);
  const words = twistsOf(shape).map((twist) => [twist]);
  return new Model(`${orient ? "orient" : "plain"}-${wedges}x${rings}`, shape, words, links);
}

/** The one flip that all bands share. */
export const SHARED_FLIP: Twist = { cut: 0 };

/**
 * One band, with only one goal, and only moves that leave all other bands alone: its own turns, and the same turns
 * between two shared flips.
 */
export function bandModel(wedges: number): Model {
  const turns = range(2).flatMap(turnsOf);
  const words = [...turns.map((turn) => [turn]), ...turns.map((turn) => [SHARED_FLIP, turn, SHARED_FLIP])];
  const anchors = range(2 * wedges).map((piece): Link => ({ kind: `piece ${piece}`, pieces: [piece, piece] }));
  return new Model(`band-${wedges}`, { wedges, rings: 2, orient: true }, words, [...anchors, ...ringLinks(wedges, 0)]);
}
