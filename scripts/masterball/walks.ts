import { range } from "../../src/core/lists.ts";
import type { Random } from "../../src/core/random.ts";
import type { Model } from "../../src/puzzles/masterball/solver/model.ts";
import { after, scatter } from "../../src/search/space.ts";

/** So many walks take turns that one example tells nothing of the next. */
const WALKS = 1024;
/** One walk in so many starts from the decoy, if there is one. */
const DECOY_RARITY = 8;

/**
 * Random walks from home that waste few moves, so that their length is near the distance that they cover: none takes
 * back a move that could still be brought beside it.
 */
export class Walks {
  /** The state that `next` reached, and in how many moves. */
  state: Int32Array;
  length = 0;
  /** A bit for each move that would take a step of its walk back home. */
  backwards = 0;
  readonly #model: Model;
  readonly #longest: number;
  readonly #starts: Int32Array[];
  readonly #home: Int32Array;
  readonly #states: Int32Array[];
  readonly #lengths = new Int32Array(WALKS);
  /** A bit for each move that would take one back. */
  readonly #barred = new Int32Array(WALKS);
  /** For each move, a bit for each that it commutes with. */
  readonly #commuting: number[];
  readonly #choices: number[];
  #draws: number;
  #turn = 0;

  /** A decoy looks solved but is far from it, where walks from home seldom come. All near it count as the longest. */
  constructor(model: Model, longest: number, random: Random, decoy?: Int32Array) {
    const moves = range(model.moves);
    const home = model.home;
    const commute = (a: number, b: number) => after(model, home, [a, b]).join() === after(model, home, [b, a]).join();
    this.#model = model;
    this.#longest = longest;
    this.#home = home;
    this.state = home;
    this.#starts = range(WALKS).map((walk) => (decoy && walk % DECOY_RARITY === 0 ? decoy : home));
    this.#states = this.#starts.map((start) => start.slice());
    this.#commuting = moves.map((a) => moves.reduce((bits, b) => bits | (Number(commute(a, b)) << b), 0));
    // Turns commute, so fewer of them lead somewhere new: about half the moves of a shortest solution are flips.
    const isRare = (move: number) => model.inverse(move) === move && model.shape.rings > 2;
    this.#choices = [...moves, ...moves.filter(isRare)];
    this.#draws = random.below(2 ** 30);
    for (const walk of range(WALKS)) for (const _ of range(walk % longest)) this.#advance(walk);
  }

  next(): void {
    this.#turn = (this.#turn + 1) % WALKS;
    this.#advance(this.#turn);
    this.state = this.#states[this.#turn];
    const isFromHome = this.#starts[this.#turn] === this.#home;
    this.length = isFromHome ? this.#lengths[this.#turn] : this.#longest;
    this.backwards = isFromHome ? this.#barred[this.#turn] : 0;
  }

  #advance(walk: number): void {
    if (this.#lengths[walk] === this.#longest) {
      this.#states[walk].set(this.#starts[walk]);
      this.#lengths[walk] = this.#barred[walk] = 0;
    }
    let move: number;
    do {
      this.#draws = (this.#draws + 1) | 0;
      move = this.#choices[(scatter(this.#draws) >>> 1) % this.#choices.length];
    } while ((this.#barred[walk] >> move) & 1);
    this.#model.make(this.#states[walk], 0, move);
    this.#barred[walk] = (this.#barred[walk] & this.#commuting[move]) | (1 << this.#model.inverse(move));
    this.#lengths[walk]++;
  }
}
