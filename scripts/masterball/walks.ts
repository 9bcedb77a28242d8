// Makes the training examples for Masterball's networks, by random walks away from the solved ball. An example is a
// state, the length of the walk that reached it, and the moves that would undo a step of that walk.
import { range } from "../../src/core/util/lists.ts";
import type { Random } from "../../src/core/util/random.ts";
import type { MasterballSpace } from "../../src/puzzles/masterball/solver/space.ts";
import { hashKey } from "../../src/search/mix.ts";
import { stateAfter } from "../../src/search/space.ts";

/** This many walks advance in turn, so that consecutive examples are unrelated. */
const WALKS = 1024;
/** One walk in this many starts from the false goal, if there is one. */
const FALSE_GOAL_PERIOD = 8;

/**
 * Random walks that waste few moves, so that a walk's length is close to its true distance from the goal. A walk never
 * makes the inverse of an earlier move if all the moves since then commute with it.
 */
export class RandomWalks {
  /** The state that the last call of `next` reached. `length` is the number of moves that led to it. */
  state: Int32Array;
  length = 0;
  /** A bit mask of the moves that would undo a step of the walk that reached `state`. */
  undoMoves = 0;
  readonly #space: MasterballSpace;
  readonly #longest: number;
  readonly #starts: Int32Array[];
  readonly #goal: Int32Array;
  readonly #states: Int32Array[];
  readonly #lengths = new Int32Array(WALKS);
  /** For each walk, a bit mask of the moves that would undo one of its steps. */
  readonly #undoMoves = new Int32Array(WALKS);
  /** For each move, a bit mask of the moves that it commutes with. */
  readonly #commuting: number[];
  readonly #choices: number[];
  #draws: number;
  #turn = 0;

  /**
   * A false goal is a state that looks solved but is far from the goal. Walks from the goal seldom come near it, so
   * some walks start there instead, and all of their states are labelled with the longest length.
   */
  constructor(space: MasterballSpace, longest: number, random: Random, falseGoal?: Int32Array) {
    const moves = range(space.moveCount);
    const goal = space.goal;
    const commute = (a: number, b: number) =>
      stateAfter(space, goal, [a, b]).join() === stateAfter(space, goal, [b, a]).join();
    this.#space = space;
    this.#longest = longest;
    this.#goal = goal;
    this.state = goal;
    this.#starts = range(WALKS).map((walk) => (falseGoal && walk % FALSE_GOAL_PERIOD === 0 ? falseGoal : goal));
    this.#states = this.#starts.map((start) => start.slice());
    this.#commuting = moves.map((a) => moves.reduce((bits, b) => bits | (Number(commute(a, b)) << b), 0));
    // With more than two rings, flips are drawn twice as often. Turns commute with each other, so fewer of them lead to
    // a new state, and about half of the moves of a shortest solution are flips.
    const isRare = (move: number) => space.inverse(move) === move && space.shape.rings > 2;
    this.#choices = [...moves, ...moves.filter(isRare)];
    this.#draws = random.below(2 ** 30);
    for (const walk of range(WALKS)) for (const _ of range(walk % longest)) this.#advance(walk);
  }

  next(): void {
    this.#turn = (this.#turn + 1) % WALKS;
    this.#advance(this.#turn);
    this.state = this.#states[this.#turn];
    const isFromGoal = this.#starts[this.#turn] === this.#goal;
    this.length = isFromGoal ? this.#lengths[this.#turn] : this.#longest;
    this.undoMoves = isFromGoal ? this.#undoMoves[this.#turn] : 0;
  }

  #advance(walk: number): void {
    if (this.#lengths[walk] === this.#longest) {
      this.#states[walk].set(this.#starts[walk]);
      this.#lengths[walk] = this.#undoMoves[walk] = 0;
    }
    let move: number;
    do {
      this.#draws = (this.#draws + 1) | 0;
      move = this.#choices[(hashKey(this.#draws) >>> 1) % this.#choices.length];
    } while ((this.#undoMoves[walk] >> move) & 1);
    this.#space.applyMove(this.#states[walk], 0, move);
    this.#undoMoves[walk] = (this.#undoMoves[walk] & this.#commuting[move]) | (1 << this.#space.inverse(move));
    this.#lengths[walk]++;
  }
}
