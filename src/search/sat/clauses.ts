// Variable v has the literals 2v, that it is true, and 2v + 1, that it is false.
import { withRoom } from "../grow.ts";

export const NO_CLAUSE = -1;
export const [FALSE, UNASSIGNED, TRUE] = [-1, 0, 1];

/** A clause is a place in the store: its length, its glue (how many levels it spanned when learnt), its literals. */
const GLUE = 1;
export const CLAUSE_HEADER = 2;

/** Clauses, the values of their variables, and unit propagation by two watched literals, which are a clause's first. */
export class ClauseDatabase {
  store = new Int32Array(1024);
  /** By literal. */
  readonly values: Int8Array;
  /** The true literals, in order. */
  readonly trail: Int32Array;
  length = 0;
  /** By variable: how many decisions were in force when it got its value, and the clause that gave it. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  level = 0;
  /** Clauses looked at. */
  visits = 0;
  #used = 0;
  #propagated = 0;
  /** By literal, each clause that watches it and another of that clause's literals. */
  #watches: number[][];

  constructor(variables: number) {
    this.values = new Int8Array(2 * variables);
    this.trail = new Int32Array(variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.#watches = Array.from(this.values, () => []);
  }

  /** Takes two literals or more. Glue 0 keeps a clause for good. */
  add(literals: ArrayLike<number>, glue: number): number {
    const clause = this.#used;
    this.#used += CLAUSE_HEADER + literals.length;
    this.store = withRoom(this.store, this.#used);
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

  /** Returns a clause that has become false, if any. */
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

  /** Keeps the better half of the learnt clauses. No decision may be in force. */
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
