// Finds which sides of a crate the worker can walk between, for every square that the crate could be moved to.
//
// Walls and crates that touch, also at a corner, form a group. A crate separates two of its sides exactly when it closes
// a loop between them, which it does by touching one group twice. One depth-first search over the obstacles finds
// the groups, and also how each group falls apart without any one crate (its articulation points).
// `biconnected-blocks.ts` answers the same question, but it has to visit the whole floor again for every crate.
import type { SideConnections } from "./biconnected-blocks.ts";
import type { Floor } from "./floor.ts";
import type { SokobanPosition } from "./position.ts";

/** The steps to the eight cells around a square, clockwise from the left. Side `n` is at index `2 * n`. */
const RING = [
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
] as const;

/**
 * Returns the eight neighbours of each square. A neighbour on the floor is given as its square. A wall is given as the
 * number of its group of walls, and those numbers follow the floor's `wall`.
 */
function ringsOf({ size, cellOf, width }: Floor): { rings: Int32Array; end: number } {
  // The grid gets a border, so that every square has eight neighbours.
  const paddedWidth = width + 2;
  const padded = Array.from(cellOf, (cell) => (Math.floor(cell / width) + 1) * paddedWidth + (cell % width) + 1);
  const steps = RING.map(([x, y]) => y * paddedWidth + x);
  const numbers = new Int32Array(padded[size - 1] + paddedWidth + 2).fill(-1);
  for (const [square, cell] of padded.entries()) numbers[cell] = square;
  let end = size + 1;
  for (let first = 0; first < numbers.length; first++) {
    if (numbers[first] >= 0) continue;
    numbers[first] = end;
    const queue = [first];
    for (const cell of queue) {
      for (const step of steps) {
        if (numbers[cell + step] !== -1) continue;
        numbers[cell + step] = end;
        queue.push(cell + step);
      }
    }
    end++;
  }
  return { rings: Int32Array.from(padded.flatMap((cell) => steps.map((step) => numbers[cell + step]))), end };
}

const NONE = -1;

/**
 * The groups of obstacles in one position, with one crate lifted off the floor. An obstacle is a crate or a group of
 * walls, and is numbered as in `ringsOf`.
 */
export class ObstacleGroups implements SideConnections {
  readonly #position: SokobanPosition;
  readonly #rings: Int32Array;
  /** For each obstacle, one more than the number of the first obstacle of its group. A free square has 0. */
  readonly #labels: Int32Array;
  /** For each group of walls, a linked list of the indices in `#rings` at which crates touch it. */
  readonly #firstContact: Int32Array;
  readonly #nextContact: Int32Array;
  /** The obstacles in the order of their discovery, and the index of each in that list, or `NONE`. */
  readonly #discovered: Int32Array;
  readonly #order: Int32Array;
  #count = 0;
  /** For each obstacle, the index after its subtree. */
  readonly #subtreeEnd: Int32Array;
  /** For each obstacle, the obstacle without which its subtree would be a group of its own, or `NONE`. */
  readonly #attachedBy: Int32Array;
  #lifted = NONE;
  #liftedLabel = 0;

  constructor(position: SokobanPosition) {
    const { rings, end } = ringsOf(position.floor);
    this.#position = position;
    this.#rings = rings;
    this.#labels = Int32Array.from({ length: end }, (_, index) => (index > position.floor.wall ? index + 1 : 0));
    this.#firstContact = new Int32Array(end).fill(NONE);
    this.#nextContact = new Int32Array(rings.length);
    this.#discovered = new Int32Array(end);
    this.#order = new Int32Array(end).fill(NONE);
    this.#subtreeEnd = new Int32Array(end);
    this.#attachedBy = new Int32Array(end);
  }

  /** Finds the groups of the current position. Call this again after its crates have changed. */
  update(): void {
    const { crates, count, floor } = this.#position;
    const { wall } = floor;
    const rings = this.#rings;
    for (let index = 0; index < this.#count; index++) {
      const obstacle = this.#discovered[index];
      this.#labels[obstacle] = obstacle > wall ? obstacle + 1 : 0;
      this.#order[obstacle] = this.#firstContact[obstacle] = NONE;
    }
    this.#count = 0;
    this.#lifted = NONE;
    for (let slot = 0; slot < count; slot++) {
      for (let index = 8 * crates[slot], lastWall = wall; index < 8 * crates[slot] + 8; index++) {
        if (rings[index] < wall || rings[index] === lastWall) continue;
        lastWall = rings[index];
        this.#nextContact[index] = this.#firstContact[lastWall];
        this.#firstContact[lastWall] = index;
      }
    }
    for (let slot = 0; slot < count; slot++)
      if (this.#order[crates[slot]] === NONE) this.#explore(crates[slot], NONE, crates[slot] + 1);
  }

  /** Labels the groups that the obstacles form without this crate. The crate that was lifted before is put back. */
  lift(crate: number): void {
    if (this.#lifted !== NONE) {
      this.#labels[this.#lifted] = this.#liftedLabel;
      this.#labelBranches(this.#lifted, this.#liftedLabel);
    }
    this.#lifted = crate;
    this.#liftedLabel = this.#labels[crate];
    this.#labels[crate] = 0;
    this.#labelBranches(crate, 0);
  }

  joined(square: number, side: number): number {
    const first = this.#groupAfter(square, side);
    const second = this.#groupAfter(square, side + 1);
    const third = this.#groupAfter(square, side + 2);
    const fourth = this.#groupAfter(square, side + 3);
    // The bits count clockwise from `side`. A group in two corners cuts off the sides between those corners.
    let sides = 0b1111;
    if (first !== 0) sides = first === fourth ? 0b0001 : first === third ? 0b1001 : first === second ? 0b1101 : sides;
    if (second !== 0) sides &= second === fourth ? 0b0011 : second === third ? 0b1011 : sides;
    if (third !== 0 && third === fourth) sides &= 0b0111;
    return ((sides << side) | (sides >> (4 - side))) & 0b1111;
  }

  /** Returns the number of parts into which a crate on the square would cut its region. */
  parts(square: number): number {
    const first = this.#groupAfter(square, 0);
    const second = this.#groupAfter(square, 1);
    const third = this.#groupAfter(square, 2);
    const fourth = this.#groupAfter(square, 3);
    // Each repeated group closes one more loop. The loop around a blocked side holds no free square.
    let parts = 1;
    if (second !== 0 && second === first) parts++;
    if (third !== 0 && (third === first || third === second)) parts++;
    if (fourth !== 0 && (fourth === first || fourth === second || fourth === third)) parts++;
    for (let index = 8 * square; index < 8 * square + 8; index += 2)
      if (this.#labels[this.#rings[index]] !== 0) parts--;
    return parts;
  }

  /** Returns the label of the obstacles on one side, the next side and the corner between them, or 0 if all are free. */
  #groupAfter(square: number, side: number): number {
    const labels = this.#labels;
    const rings = this.#rings;
    const ring = 8 * square;
    // These three cells touch one another, so any labels that they have are equal.
    return (
      labels[rings[ring + ((2 * side) & 7)]] |
      labels[rings[ring + ((2 * side + 1) & 7)]] |
      labels[rings[ring + ((2 * side + 2) & 7)]]
    );
  }

  /** Labels each subtree that is attached only by the crate. If `label` is 0, each gets a label of its own. */
  #labelBranches(crate: number, label: number): void {
    const discovered = this.#discovered;
    const ends = this.#subtreeEnd;
    for (let index = this.#order[crate] + 1; index < ends[crate]; ) {
      const child = discovered[index];
      if (this.#attachedBy[child] !== crate) index = ends[child];
      for (; index < ends[child]; index++) this.#labels[discovered[index]] = label || child + 1;
    }
  }

  /** Searches depth first from an obstacle. Returns the lowest index in `#discovered` that its subtree touches. */
  #explore(obstacle: number, parent: number, label: number): number {
    const { blocked, floor } = this.#position;
    const order = this.#order;
    let lowest = this.#count++;
    order[obstacle] = lowest;
    this.#discovered[lowest] = obstacle;
    this.#labels[obstacle] = label;
    if (obstacle > floor.wall) {
      for (let index = this.#firstContact[obstacle]; index !== NONE; index = this.#nextContact[index]) {
        const crate = index >> 3;
        lowest = Math.min(lowest, order[crate] === NONE ? this.#explore(crate, obstacle, label) : order[crate]);
      }
    } else {
      for (let index = 8 * obstacle; index < 8 * obstacle + 8; index++) {
        const other = this.#rings[index];
        if (other < floor.wall && !blocked[other]) continue;
        lowest = Math.min(lowest, order[other] === NONE ? this.#explore(other, obstacle, label) : order[other]);
      }
    }
    this.#subtreeEnd[obstacle] = this.#count;
    this.#attachedBy[obstacle] = parent !== NONE && lowest >= order[parent] ? parent : NONE;
    return lowest;
  }
}
