// A set of squares for the solver's inner loops. A square is a member if it has the current stamp, so the set is
// cleared in constant time by changing the stamp.

/** The first `size` elements of `squares` are the members, in the order in which they were added. */
export class SquareSet {
  readonly squares: Int32Array;
  size = 0;
  readonly #stamps: Int32Array;
  #stamp = 1;

  constructor(floorSize: number) {
    this.squares = new Int32Array(floorSize + 1);
    this.#stamps = new Int32Array(floorSize + 1);
  }

  clear(): void {
    this.size = 0;
    this.#stamp++;
  }

  has(square: number): boolean {
    return this.#stamps[square] === this.#stamp;
  }

  add(square: number): void {
    if (this.#stamps[square] === this.#stamp) return;
    this.#stamps[square] = this.#stamp;
    this.squares[this.size++] = square;
  }

  list(): number[] {
    return Array.from(this.squares.subarray(0, this.size));
  }
}
