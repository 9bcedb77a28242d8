// The SAT solver's clause database and current assignment, with unit propagation by two watched literals.
//
// Variable v has two literals: 2v says that it is true, and 2v + 1 says that it is false. So `literal ^ 1` negates a
// literal, and `literal >> 1` is its variable.
import { ensureCapacity } from "../ensure-capacity.ts";

export const NO_CLAUSE = -1;
export const [FALSE, UNASSIGNED, TRUE] = [-1, 0, 1];

/**
 * A clause is known by its offset in `store`. There stand its length, its glue and then its literals. The glue, also
 * called LBD, is the number of decision levels that the clause spanned when it was learnt.
 */
const GLUE = 1;
export const CLAUSE_HEADER = 2;

/** Holds the clauses and the assignment. The first two literals of each clause are the watched ones. */
export class ClauseDatabase {
  store = new Int32Array(1024);
  /** The value of each literal: `TRUE`, `FALSE` or `UNASSIGNED`. */
  readonly values: Int8Array;
  /** The true literals, in the order in which they were assigned. The first `length` entries are in use. */
  readonly trail: Int32Array;
  length = 0;
  /** For each variable, the decision level at which it was assigned. */
  readonly levels: Int32Array;
  /** For each variable, the clause that forced its value. It is negative if no stored clause did. */
  readonly reasons: Int32Array;
  /** The current decision level, which is the number of decisions in force. */
  level = 0;
  /** A count of the clauses that were visited, from which the solver works out its work. */
  visits = 0;
  #used = 0;
  #propagated = 0;
  /**
   * For each literal, the clauses that watch it. Each is followed by another of its literals (the blocker): if that one
   * is true, the clause need not be read.
   */
  #watches: number[][];

  constructor(variables: number) {
    this.values = new Int8Array(2 * variables);
    this.trail = new Int32Array(variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.#watches = Array.from(this.values, () => []);
  }

  /**
   * Adds a clause of two literals or more, and returns its offset. A clause with a glue of 2 or less is never deleted.
   */
  add(literals: ArrayLike<number>, glue: number): number {
    const clause = this.#used;
    this.#used += CLAUSE_HEADER + literals.length;
    this.store = ensureCapacity(this.store, this.#used);
    this.store[clause] = literals.length;
    this.store[clause + GLUE] = glue;
    this.store.set(literals, clause + CLAUSE_HEADER);
    this.#watches[literals[0]].push(clause, literals[1]);
    this.#watches[literals[1]].push(clause, literals[0]);
    return clause;
  }

  assign(literal: number, reason: number): void {
    this.values[literal] = TRUE;
    this.values[literal ^ 1] = FALSE;
    this.levels[literal >> 1] = this.level;
    this.reasons[literal >> 1] = reason;
    this.trail[this.length++] = literal;
  }

  unassignLast(): number {
    const literal = this.trail[--this.length];
    this.values[literal] = this.values[literal ^ 1] = UNASSIGNED;
    this.#propagated = Math.min(this.#propagated, this.length);
    return literal;
  }

  /** Assigns every literal that a clause forces. Returns a clause that has become false, or `NO_CLAUSE`. */
  propagate(): number {
    const { store, values } = this;
    while (this.#propagated < this.length) {
      const falsified = this.trail[this.#propagated++] ^ 1;
      const watches = this.#watches[falsified];
      let end = watches.length;
      this.visits += end >> 1;
      for (let at = 0; at < end; at += 2) {
        if (values[watches[at + 1]] === TRUE) continue;
        const clause = watches[at];
        const first = clause + CLAUSE_HEADER;
        const other = store[first] ^ store[first + 1] ^ falsified;
        watches[at + 1] = other;
        if (values[other] === TRUE) continue;
        store[first] = other;
        store[first + 1] = falsified;
        const last = first + store[clause];
        let replacement = first + 2;
        while (replacement < last && values[store[replacement]] === FALSE) replacement++;
        if (replacement < last) {
          store[first + 1] = store[replacement];
          store[replacement] = falsified;
          this.#watches[store[first + 1]].push(clause, other);
          end -= 2;
          watches[at + 1] = watches[end + 1];
          watches[at] = watches[end];
          watches.pop();
          watches.pop();
          at -= 2;
        } else if (values[other] === FALSE) return clause;
        else this.assign(other, clause);
      }
    }
    return NO_CLAUSE;
  }

  /** Deletes half of the learnt clauses whose glue is above 2, the highest glue first. The decision level must be 0. */
  reduceLearnt(): void {
    const old = this.store.slice(0, this.#used);
    const clauses: number[] = [];
    for (let clause = 0; clause < old.length; clause += CLAUSE_HEADER + old[clause]) clauses.push(clause);
    const learnt = clauses.filter((clause) => old[clause + GLUE] > 2);
    const dropped = new Set(learnt.sort((a, b) => old[b + GLUE] - old[a + GLUE]).slice(0, learnt.length >> 1));
    this.#used = 0;
    this.#watches = this.#watches.map(() => []);
    for (const clause of clauses) {
      if (!dropped.has(clause))
        this.add(old.subarray(clause + CLAUSE_HEADER, clause + CLAUSE_HEADER + old[clause]), old[clause + GLUE]);
    }
    this.visits += old.length;
  }
}
