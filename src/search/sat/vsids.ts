// VSIDS (variable state independent decaying sum), the heuristic by which the SAT solver picks its next variable. A
// variable's score rises each time that it takes part in a conflict, and older conflicts count for less. The variables
// are kept in a binary max-heap by score.
/** After each conflict, all earlier conflicts lose weight by this factor. */
const DECAY = 0.95;
/** All scores are scaled down when the increment reaches this limit, so that they do not overflow. */
const RESCALE_LIMIT = 1e100;

/** The variables, ordered by their part in recent conflicts. */
export class Vsids {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** For each variable, its index in the heap, or -1 if it is not in the heap. */
  readonly #places: Int32Array;
  #size = 0;
  #increment = 1;

  constructor(variables: number) {
    this.#scores = new Float64Array(variables);
    this.#heap = new Int32Array(variables);
    this.#places = new Int32Array(variables).fill(-1);
  }

  /** Puts a variable into the heap, unless it is already there. */
  add(variable: number): void {
    if (this.#places[variable] < 0) this.#siftUp(variable, this.#size++);
  }

  /** Raises the score of a variable that took part in a conflict. */
  bump(variable: number): void {
    this.#scores[variable] += this.#increment;
    if (this.#places[variable] >= 0) this.#siftUp(variable, this.#places[variable]);
  }

  /** Makes later bumps larger, which has the same effect as lowering every score. */
  decay(): void {
    this.#increment /= DECAY;
    if (this.#increment < RESCALE_LIMIT) return;
    for (let variable = 0; variable < this.#scores.length; variable++) this.#scores[variable] /= RESCALE_LIMIT;
    this.#increment /= RESCALE_LIMIT;
  }

  /** Removes and returns the variable with the highest score, or returns -1 if the heap is empty. */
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
