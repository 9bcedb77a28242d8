/** Writes under way. Readers wait for them, so that they find a game or a draft as it was left. */
export class Writes {
  #last: Promise<unknown> = Promise.resolve();

  /** Ends when every write so far has. */
  get done(): Promise<unknown> {
    return this.#last;
  }

  /** An earlier writer, such as the game before this one, may not have finished. */
  add(write: Promise<unknown>): void {
    const wait = () => write;
    this.#last = this.#last.then(wait, wait);
  }
}
