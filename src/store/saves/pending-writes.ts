/** Writes under way. Readers wait for them, so that they find a game or a draft as it was left. */
export class PendingWrites {
  #last: Promise<unknown> = Promise.resolve();

  /** Ends when every write so far has, and any that those have led to. */
  get done(): Promise<unknown> {
    const last = this.#last;
    return last.then(() => last === this.#last || this.done);
  }

  /** An earlier writer, such as the game before this one, may not have finished. */
  add(write: Promise<unknown>): void {
    const wait = () => write;
    this.#last = this.#last.then(wait, wait);
  }
}
