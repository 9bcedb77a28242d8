/** A set of squares that is emptied in no time, and lists them in the order in which they came. */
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
