// A SAT solver that uses conflict-driven clause learning (CDCL). It assigns variables and propagates until a clause is
// false. It then learns a clause from that conflict (the first unique implication point), and jumps back. It picks
// variables by VSIDS with phase saving, and restarts by the Luby sequence.
//
// A subclass supplies a theory: constraints that would need too many clauses to write down. The theory propagates
// values itself, and gives a clause for one only when conflict analysis asks for it.
import type { Budget } from "../../core/contract/budget.ts";
import { CLAUSE_HEADER, ClauseDatabase, FALSE, NO_CLAUSE, TRUE, UNASSIGNED } from "./clauses.ts";
import { Vsids } from "./vsids.ts";

/** The reason that is recorded for a value that the theory assigned. `explain` gives its clause on demand. */
export const BY_THEORY = -2;

/** The number of conflicts between two restarts is this unit times the next term of the Luby sequence. */
const RESTART_UNIT = 100;
/** How many learnt clauses are kept at first, and how much that limit rises after each reduction. */
const [FIRST_LEARNT, MORE_LEARNT] = [2000, 150];
/** The memory for a clause of about 60 literals, with its watches, in a store that has just doubled in size. */
const BYTES_PER_CLAUSE = 600;
const WORK_PER_VISIT = 0.03;

/** Returns a term of the Luby sequence 1, 1, 2, 1, 1, 2, 4, …, counting from 1. */
function luby(index: number): number {
  const size = 2 ** (32 - Math.clz32(index)) - 1;
  return index === size ? (size + 1) / 2 : luby(index - (size >> 1));
}

/** The CDCL solver. A subclass adds its clauses, implements the theory, and calls `solve`. */
export abstract class CdclSolver {
  protected readonly clauses: ClauseDatabase;
  /** For each variable, 1 if false is tried first and 0 if true is. It is the value that the variable last had. */
  readonly #phases: Uint8Array;
  readonly #vsids: Vsids;
  /** For each variable, whether the analysis of the current conflict has seen it. */
  readonly #isSeen: Uint8Array;
  #isUnsatisfiable = false;
  #restarts = 0;
  #untilRestart = 0;
  #learnt = 0;
  #maxLearnt = FIRST_LEARNT;
  readonly #bytes: number;

  constructor(variables: number, bytes: number) {
    this.#bytes = bytes;
    this.clauses = new ClauseDatabase(variables);
    this.#phases = new Uint8Array(variables).fill(1);
    this.#vsids = new Vsids(variables);
    this.#isSeen = new Uint8Array(variables);
    for (let variable = 0; variable < variables; variable++) this.#vsids.add(variable);
  }

  /**
   * Checks the new part of the trail against the theory, and may assign literals. Returns a false clause if it finds
   * one.
   */
  protected abstract propagateTheory(): ArrayLike<number> | undefined;
  /** Returns the clause that forced the value which the theory gave to the variable. */
  protected abstract explain(variable: number): ArrayLike<number>;
  /** Is called after a backjump, so that the theory can undo what is no longer on the trail. */
  protected abstract backtrackTheory(): void;

  /** Adds a permanent clause. It first undoes all decisions. */
  protected addClause(literals: readonly number[]): void {
    this.#backjump(0);
    const { values } = this.clauses;
    if (literals.some((literal) => values[literal] === TRUE)) return;
    const open = literals.filter((literal) => values[literal] !== FALSE);
    if (open.length === 0) this.#isUnsatisfiable = true;
    else if (open.length === 1) this.clauses.assign(open[0], NO_CLAUSE);
    else this.clauses.add(open, 0);
  }

  /**
   * Searches until every variable has a value, or no assignment is left, or the budget ends. It can be called again.
   */
  protected solve(budget: Budget): "satisfied" | "exhausted" | "paused" {
    const { clauses } = this;
    while (!this.#isUnsatisfiable) {
      const work = clauses.visits * WORK_PER_VISIT;
      clauses.visits = 1;
      if (!budget.spend(work)) return "paused";
      const conflict = this.#propagate();
      if (conflict && clauses.level === 0) this.#isUnsatisfiable = true;
      else if (conflict) this.#learnFrom(conflict);
      else if (this.#untilRestart <= 0) this.#restart();
      else if (!this.#decide()) return "satisfied";
    }
    return "exhausted";
  }

  #literalsOf(clause: number): Int32Array {
    const { store } = this.clauses;
    return store.subarray(clause + CLAUSE_HEADER, clause + CLAUSE_HEADER + store[clause]);
  }

  #reasonOf(variable: number): ArrayLike<number> {
    const reason = this.clauses.reasons[variable];
    return reason === BY_THEORY ? this.explain(variable) : this.#literalsOf(reason);
  }

  #propagate(): ArrayLike<number> | undefined {
    for (;;) {
      const clause = this.clauses.propagate();
      if (clause !== NO_CLAUSE) return this.#literalsOf(clause);
      const { length } = this.clauses;
      const conflict = this.propagateTheory();
      if (conflict || this.clauses.length === length) return conflict;
    }
  }

  #decide(): boolean {
    for (let variable = this.#vsids.pop(); variable >= 0; variable = this.#vsids.pop()) {
      this.clauses.visits += 4;
      if (this.clauses.values[2 * variable] !== UNASSIGNED) continue;
      this.clauses.level++;
      this.clauses.assign(2 * variable + this.#phases[variable], NO_CLAUSE);
      return true;
    }
    return false;
  }

  #restart(): void {
    this.#backjump(0);
    this.#untilRestart = RESTART_UNIT * luby(++this.#restarts);
    if (this.#learnt < Math.min(this.#maxLearnt, this.#bytes / BYTES_PER_CLAUSE)) return;
    this.clauses.reduceLearnt();
    this.#learnt /= 2;
    this.#maxLearnt += MORE_LEARNT;
  }

  #backjump(level: number): void {
    const { clauses } = this;
    if (level === clauses.level) return;
    while (clauses.length > 0 && clauses.levels[clauses.trail[clauses.length - 1] >> 1] > level) {
      const literal = clauses.unassignLast();
      this.#phases[literal >> 1] = literal & 1;
      this.#vsids.add(literal >> 1);
    }
    clauses.level = level;
    this.backtrackTheory();
  }

  /**
   * Resolves a false clause until only one literal of the current decision level is left. Returns the learnt clause,
   * with that literal first.
   */
  #analyseConflict(conflict: ArrayLike<number>): number[] {
    const { trail, levels, level } = this.clauses;
    const isSeen = this.#isSeen;
    const learnt = [0];
    let pending = 0;
    let resolved = -1;
    for (let literals = conflict, at = this.clauses.length; ; literals = this.#reasonOf(resolved)) {
      for (let index = 0; index < literals.length; index++) {
        const variable = literals[index] >> 1;
        if (variable === resolved || isSeen[variable] || levels[variable] === 0) continue;
        isSeen[variable] = 1;
        this.#vsids.bump(variable);
        if (levels[variable] === level) pending++;
        else learnt.push(literals[index]);
      }
      this.clauses.visits += 2 * literals.length;
      do resolved = trail[--at] >> 1;
      while (!isSeen[resolved]);
      isSeen[resolved] = 0;
      learnt[0] = trail[at] ^ 1;
      if (--pending === 0) return learnt;
    }
  }

  /**
   * Tells whether the other literals of the learnt clause imply this variable's literal, so that it can be left out.
   */
  #isRedundant(variable: number): boolean {
    const { store, reasons, levels } = this.clauses;
    const reason = reasons[variable];
    if (reason < 0) return false;
    for (let at = reason + CLAUSE_HEADER, end = at + store[reason]; at < end; at++) {
      if (!this.#isSeen[store[at] >> 1] && levels[store[at] >> 1] > 0) return false;
    }
    return true;
  }

  #learnFrom(conflict: ArrayLike<number>): void {
    const { clauses } = this;
    const { levels } = clauses;
    const whole = this.#analyseConflict(conflict);
    const learnt = whole.filter((literal, index) => index === 0 || !this.#isRedundant(literal >> 1));
    for (const literal of whole) this.#isSeen[literal >> 1] = 0;
    learnt.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    let glue = 1;
    for (let index = 1; index < learnt.length; index++) {
      if (levels[learnt[index] >> 1] !== levels[learnt[index - 1] >> 1]) glue++;
    }
    this.#backjump(learnt.length > 1 ? levels[learnt[1] >> 1] : 0);
    clauses.assign(learnt[0], learnt.length > 1 ? clauses.add(learnt, glue) : NO_CLAUSE);
    this.#vsids.decay();
    this.#untilRestart--;
    this.#learnt++;
  }
}
