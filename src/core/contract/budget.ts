export interface Allowance {
  /** In units of about a microsecond. Unlike time, the same work always gives the same result. */
  readonly work?: number;
  /** The most that a search's tables may hold. */
  readonly bytes?: number;
  /** Asked about once a millisecond. It is how a clock, or a change of mind, stops a search. */
  isOver?(): boolean;
  /** Told how the search is doing, in a few words for whoever waits. */
  onProgress?(message: string): void;
}

export const MEGABYTE = 2 ** 20;

const WORK_BETWEEN_POLLS = 1000;

/** What a search may use. Its choices depend on the work done; the clock only stops it. */
export class Budget {
  readonly bytes: number;
  readonly #allowance: Allowance;
  readonly #parent: Budget | undefined;
  readonly #limit: number;
  #work = 0;
  /** Until this much work is done, nothing need be asked. From 0, its first fraction would recompile every search. */
  #nextPoll = Number.NEGATIVE_INFINITY;
  #workChargedToParent = 0;
  #isSpent = false;

  constructor(allowance: Allowance = {}, parent?: Budget) {
    this.bytes = allowance.bytes ?? 1024 * MEGABYTE;
    this.#allowance = allowance;
    this.#parent = parent;
    this.#limit = allowance.work ?? Number.POSITIVE_INFINITY;
  }

  get work(): number {
    return this.#work;
  }

  /** Once true, it stays so. */
  get isSpent(): boolean {
    return !this.#poll();
  }

  /** Counts work, and returns whether the search may go on. Cheap enough for an inner loop. */
  spend(work = 1): boolean {
    this.#work += work;
    return this.#work < this.#nextPoll || this.#poll();
  }

  /** A budget for one stage: it ends after that much work, or with this one, which its work counts against. */
  part(work: number, bytes = this.bytes): Budget {
    return new Budget({ work, bytes: Math.min(bytes, this.bytes), onProgress: (message) => this.tell(message) }, this);
  }

  tell(progress: string): void {
    this.#allowance.onProgress?.(progress);
  }

  #poll(): boolean {
    const isParentSpent = this.#parent?.spend(this.#work - this.#workChargedToParent) === false;
    this.#workChargedToParent = this.#work;
    this.#isSpent ||= isParentSpent || this.#work >= this.#limit || this.#allowance.isOver?.() === true;
    // A part passes its work on at once, so that the whole's count is always true.
    this.#nextPoll = this.#isSpent || this.#parent ? 0 : Math.min(this.#limit, this.#work + WORK_BETWEEN_POLLS);
    return !this.#isSpent;
  }
}
