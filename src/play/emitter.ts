// A minimal event emitter that works in a browser and in Node.
export class Emitter<Event> {
  readonly #listeners = new Set<(event: Event) => void>();

  /** Listeners are called in the order in which they subscribed. Returns a function that unsubscribes. */
  subscribe(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(event: Event): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
