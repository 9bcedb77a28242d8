// The budget that limits a search. A search counts its own work, and its choices depend only on that count, so the same
// budget always gives the same result. The engine has no clock: the caller can stop a search through `isOver`.

/** One of several threads that run different searches on the same position. They share nothing. */
export interface Shard {
  /** The number of this thread, counting from 0. */
  readonly index: number;
  /** How many threads there are. */
  readonly count: number;
}

/** The shard of a search that has one thread. */
export const ONLY_SHARD: Shard = { index: 0, count: 1 };

/** The options of a `Budget`. */
export interface Allowance {
  /**
   * The most work that the search may do, in units of about a microsecond. There is no limit by default. Unlike a time
   * limit, the same work always gives the same result.
   */
  readonly work?: number;
  /** The most memory that the search's tables may use, in bytes. The default is 1 GB. */
  readonly bytes?: number;
  /** Return true to stop the search, for example at a time limit. It is called about once a millisecond. */
  isOver?(): boolean;
  /** Receives a few words about the search's progress, to show to the user. */
  onProgress?(message: string): void;
  /** Offers a solver several threads, and says which of them this one is. Only shard 0 runs until `onSplit` is called. */
  readonly shard?: Shard;
  /** Is called at most once, on shard 0, when the solver wants the other shards to start. */
  onSplit?(): void;
}

export const MEGABYTE = 2 ** 20;

const WORK_BETWEEN_POLLS = 1000;

/**
 * The work and memory that a search may use. A budget is used up, so make a new one for each search.
 *
 * @example
 * ```ts
 * const repeatable = new Budget({ work: 2e6 });
 * const end = Date.now() + 2000;
 * const timed = new Budget({ isOver: () => Date.now() > end });
 * ```
 */
export class Budget {
  /** Which of the threads on offer this one is. A solver that cannot divide its search ignores it. */
  readonly shard: Shard;
  readonly #allowance: Allowance;
  readonly #parent: Budget | undefined;
  readonly #limit: number;
  #bytes: number;
  #isSplit = false;
  #work = 0;
  /**
   * The amount of work at which the limits are checked next. It does not start at 0, because the first fraction stored
   * in an integer field would make the JavaScript engine recompile every search.
   */
  #nextPoll = Number.NEGATIVE_INFINITY;
  #workChargedToParent = 0;
  #isSpent = false;

  /**
   * Makes a budget of which nothing is spent.
   *
   * @param allowance - The limits, and the callbacks for stopping and for progress.
   * @param parent - A budget that this one's work also counts against. `part` sets it.
   */
  constructor(allowance: Allowance = {}, parent?: Budget) {
    this.shard = parent?.shard ?? allowance.shard ?? ONLY_SHARD;
    this.#bytes = allowance.bytes ?? 1024 * MEGABYTE;
    this.#allowance = allowance;
    this.#parent = parent;
    this.#limit = allowance.work ?? Number.POSITIVE_INFINITY;
  }

  /** The most memory that the search's tables may use, in bytes. */
  get bytes(): number {
    return this.#bytes;
  }

  /** The work that has been counted so far. */
  get work(): number {
    return this.#work;
  }

  /** True if the search must stop. Once it is true, it stays true. */
  get isSpent(): boolean {
    return !this.#poll();
  }

  /**
   * Counts work. This is cheap enough to call in an inner loop.
   *
   * @param work - The work done since the last call, in units of about a microsecond.
   * @returns True if the search may go on.
   */
  spend(work = 1): boolean {
    this.#work += work;
    return this.#work < this.#nextPoll || this.#poll();
  }

  /**
   * Makes a budget for one stage of a search. The stage's work also counts against this budget.
   *
   * @param work - The most work that the stage may do.
   * @param bytes - The most memory that the stage may use. It is capped at this budget's.
   * @returns A budget that ends after that much work, or when this budget ends.
   */
  part(work: number, bytes = this.bytes): Budget {
    return new Budget(
      { work, bytes: Math.min(bytes, this.bytes), onProgress: (message) => this.reportProgress(message) },
      this,
    );
  }

  /**
   * Takes up the offer of several threads: it asks for the other shards to start, and reduces `bytes` to this shard's
   * equal share. A solver calls it on every shard, before it runs that shard's searches. A second call does nothing.
   */
  split(): void {
    if (this.#isSplit || this.shard.count === 1) return;
    this.#isSplit = true;
    this.#parent?.split();
    this.#bytes = this.#parent ? Math.min(this.#bytes, this.#parent.bytes) : this.#bytes / this.shard.count;
    if (this.shard.index === 0) this.#allowance.onSplit?.();
  }

  /**
   * Passes a progress message to the `onProgress` callback.
   *
   * @param progress - A few words, such as "counting layouts".
   */
  reportProgress(progress: string): void {
    this.#allowance.onProgress?.(progress);
  }

  #poll(): boolean {
    const isParentSpent = this.#parent?.spend(this.#work - this.#workChargedToParent) === false;
    this.#workChargedToParent = this.#work;
    this.#isSpent ||= isParentSpent || this.#work >= this.#limit || this.#allowance.isOver?.() === true;
    // A part charges its parent at every call, so that the parent's count is always correct.
    this.#nextPoll = this.#isSpent || this.#parent ? 0 : Math.min(this.#limit, this.#work + WORK_BETWEEN_POLLS);
    return !this.#isSpent;
  }
}
