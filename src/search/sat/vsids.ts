/** How fast old conflicts fade. */
const DECAY = 0.95;
const RESCALE_LIMIT = 1e100;

/** The variables in order of their part in recent conflicts: a heap that knows where each of them is. */
export class Vsids {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** By variable, its place in the heap, or -1. */
  readonly #places: Int32Array;
  #size = 0;
  #increment = 1;

  constructor(variables: number) {
    this.#scores = new Float64Array(variables);
    this.#heap = new Int32Array(variables);
    this.#places = new Int32Array(variables).fill(-1);
  }

  add(variable: number): void {
    if (this.#places[variable] < 0) this.#siftUp(variable, this.#size++);
  }

  bump(variable: number): void {
    this.#scores[variable] += this.#increment;
    if (this.#places[variable] >= 0) this.#siftUp(variable, this.#places[variable]);
  }

  decay(): void {
    this.#increment /= DECAY;
    if (this.#increment < RESCALE_LIMIT) return;
    for (let variable = 0; variable < this.#scores.length; variable++) this.#scores[variable] /= RESCALE_LIMIT;
    this.#increment /= RESCALE_LIMIT;
  }

  /** Takes out the most active variable, or gives -1. */
  pop(): number {
    if (this.#size === 0) return -1;
    const heap = this.#heap;
    const scores = this.#scores;
    const top = heap[0];
    const size = --this.#size;
    const last = heap[size];
    let place = 0;
    for (let child = 1; child < size; place = child, child = 2 * place + 1) {
      if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      if (scores[heap[child]] <= scores[last]) break;
      this.#put(heap[child], place);
    }
    this.#put(last, place);
    this.#places[top] = -1;
    return top;
  }

  #siftUp(variable: number, from: number): void {
    const heap = this.#heap;
    const scores = this.#scores;
    let place = from;
    for (; place > 0 && scores[heap[(place - 1) >> 1]] < scores[variable]; place = (place - 1) >> 1) {
      this.#put(heap[(place - 1) >> 1], place);
    }
    this.#put(variable, place);
  }

  #put(variable: number, place: number): void {
    this.#heap[place] = variable;
    this.#places[variable] = place;
  }
}
