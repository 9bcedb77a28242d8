// Tracks the writes that are under way. Readers wait for them, so that they find a game or a draft as it was left.

export class PendingWrites {
  #last: Promise<unknown> = Promise.resolve();

  /** Resolves when all writes have finished, including any that are added while it waits. */
  get done(): Promise<unknown> {
    const last = this.#last;
    return last.then(() => last === this.#last || this.done);
  }

  /** Adds a write. Earlier writes, such as those of the previous game, are still waited for. */
  add(write: Promise<unknown>): void {
    const wait = () => write;
    this.#last = this.#last.then(wait, wait);
  }
}
