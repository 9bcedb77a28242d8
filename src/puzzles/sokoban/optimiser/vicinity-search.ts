// The optimiser's search: an A* search in the vicinity of an existing solution.
//
// It frees a group of the crates that move in a window. The pushes of the other crates are fixed, and keep their order.
// It then looks for the cheapest way to interleave pushes of the group with the fixed pushes. This one search can
// reroute crates, park them elsewhere, swap their goals and reorder their trips.
import type { Budget } from "../../../core/contract/budget.ts";
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { Heap } from "../../../search/heap.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import type { EditableSolution } from "./editable-solution.ts";
import { GroupLowerBound } from "./lower-bound.ts";
import type { SolutionWindow } from "./window.ts";

/** The cost of a push, and the cost of a step that is not a push. Both are whole numbers. */
export interface MoveCosts {
  readonly push: number;
  readonly step: number;
}

/** The fields of a node. The squares of the group's crates follow them. */
const PARENT = 0;
const PUSH = 1;
const FIXED_DONE = 2;
const FIELDS = 3;

/** These values replace the push in the first node, and in the last node, which is the walk that ends the window. */
const START = -1;
const FINISH = -2;

/** Among nodes of equal rank, the one nearest the end goes first, and then the one with the shortest last walk. */
const TIE_BREAK = { push: 2 ** -14, step: 2 ** -24 };

export class VicinitySearch {
  readonly #solution: EditableSolution;
  readonly #lowerBound: GroupLowerBound;
  #moveCosts: MoveCosts = { push: 1, step: 0 };
  #fixedPushes: number[] = [];
  /** For each number of fixed pushes already made, a lower bound on the cost of the remaining fixed pushes. */
  #fixedCosts: number[] = [];
  /**
   * The number of fixed pushes made on the board. The group's crates are on the board only while a node is expanded.
   */
  #fixedDone = 0;
  #squares = new Uint16Array(0);
  /** The window's current cost, which a result has to beat. */
  #bound = 0;
  #nodes = new Int32Array(1024);
  #costs = new Float64Array(256);
  #count = 0;
  #open = new Heap();
  #table = new StateTable();

  constructor(solution: EditableSolution) {
    this.#solution = solution;
    this.#lowerBound = new GroupLowerBound(solution);
  }

  /**
   * Returns cheaper pushes for the window, `none` if there are none for this group, or `unknown` if the budget ran out.
   */
  findCheaper(
    window: SolutionWindow,
    group: readonly number[],
    moveCosts: MoveCosts,
    budget: Budget,
  ): number[] | "none" | "unknown" {
    const solution = this.#solution;
    const worker = solution.seek(window.start);
    if (!this.#lowerBound.prepare(window, group, budget)) return "unknown";
    const startSquares = Uint16Array.from(group, (crate) => window.stops[crate][0]);
    this.#moveCosts = moveCosts;
    this.#fixedPushes = window.pushes.filter((_, index) => !group.includes(window.movedCrates[index]));
    this.#squares = startSquares.slice();
    this.#bound = moveCosts.push * window.pushes.length + moveCosts.step * window.steps;
    const following = solution.segments.at(window.end);
    const exit = following && solution.floor.next[following.push ^ 2];

    this.#flip(startSquares);
    const outcome = this.#computeFixedCosts(exit, budget) ? this.#search(worker, exit, budget) : "unknown";
    this.#seek(0);
    this.#flip(startSquares);
    return outcome;
  }

  #flip(squares: Uint16Array): void {
    for (let index = 0; index < squares.length; index++) this.#solution.blocked[squares[index]] ^= 1;
  }

  #seek(fixedDone: number): void {
    while (this.#fixedDone < fixedDone) this.#solution.toggle(this.#fixedPushes[this.#fixedDone++]);
    while (this.#fixedDone > fixedDone) this.#solution.toggle(this.#fixedPushes[--this.#fixedDone]);
  }

  /** Fills `#fixedCosts`, measuring the walks without the group's crates. Returns false if the budget ran out. */
  #computeFixedCosts(exit: number | undefined, budget: Budget): boolean {
    const { walkSearch, floor } = this.#solution;
    const [fixedPushes, moveCosts] = [this.#fixedPushes, this.#moveCosts];
    const costs = new Array<number>(fixedPushes.length + 1).fill(0);
    for (let fixedDone = fixedPushes.length - 1; fixedDone >= 0; fixedDone--) {
      const onward = fixedDone + 1 < fixedPushes.length ? floor.next[fixedPushes[fixedDone + 1] ^ 2] : exit;
      costs[fixedDone] = costs[fixedDone + 1] + moveCosts.push;
      if (moveCosts.step === 0 || onward === undefined) continue;
      this.#seek(fixedDone + 1);
      walkSearch.begin(fixedPushes[fixedDone] >> 2);
      costs[fixedDone] += moveCosts.step * walkSearch.stepsTo(onward);
      if (!budget.spend(0.05 + walkSearch.work)) return false;
    }
    this.#fixedCosts = costs;
    return budget.spend(10 + fixedPushes.length / 16);
  }

  #search(firstWorker: number, exit: number | undefined, budget: Budget): number[] | "none" | "unknown" {
    const { walkSearch } = this.#solution;
    const squares = this.#squares;
    const width = FIELDS + squares.length;
    const left = this.#lowerBound.of(squares);
    if (this.#fixedCosts[0] + this.#moveCosts.push * left >= this.#bound) return "none";
    this.#count = 0;
    this.#open = new Heap();
    this.#table = new StateTable(64);
    this.#add(ABSENT, START, 0, 0, 0);
    while (this.#open.size > 0) {
      const node = this.#open.pop();
      const push = this.#nodes[node * width + PUSH];
      const fixedDone = this.#nodes[node * width + FIXED_DONE];
      if (push === FINISH) return this.#pushesTo(node);
      if (this.#costs[node] === Number.POSITIVE_INFINITY) continue;
      const seekDistance = Math.abs(fixedDone - this.#fixedDone);
      this.#seek(fixedDone);
      for (let index = 0; index < squares.length; index++) squares[index] = this.#nodes[node * width + FIELDS + index];
      this.#flip(squares);
      walkSearch.begin(push === START ? firstWorker : push >> 2);
      this.#expand(node, fixedDone, exit);
      this.#flip(squares);
      const bytes = this.#nodes.byteLength + this.#costs.byteLength + this.#table.bytes + this.#open.bytes;
      const work = 0.4 + walkSearch.work + seekDistance / 200 + squares.length / 5 + squares.length ** 3 / 100;
      // While a table grows, its old array and the new one of twice the size exist together.
      if (!budget.spend(work) || 3 * bytes > budget.bytes) return "unknown";
    }
    return "none";
  }

  #expand(node: number, fixedDone: number, exit: number | undefined): void {
    const { floor, walkSearch } = this.#solution;
    const squares = this.#squares;
    const left = this.#lowerBound.of(squares);
    if (fixedDone < this.#fixedPushes.length) {
      if (this.#hasRoom(this.#fixedPushes[fixedDone]))
        this.#try(node, this.#fixedPushes[fixedDone], fixedDone + 1, left);
    } else if (left === 0) {
      const steps = exit === undefined ? 0 : walkSearch.stepsTo(exit);
      const cost = this.#costs[node] + this.#moveCosts.step * steps;
      if (steps >= 0 && cost < this.#bound) this.#add(node, FINISH, fixedDone, cost, 0);
    }
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index];
      for (let push = 4 * square; push < 4 * square + 4; push++) {
        if (!this.#hasRoom(push)) continue;
        squares[index] = floor.next[push];
        this.#try(node, push, fixedDone, this.#lowerBound.of(squares));
      }
      squares[index] = square;
    }
  }

  #hasRoom(push: number): boolean {
    const { blocked, floor } = this.#solution;
    return !blocked[floor.next[push ^ 2]] && !floor.isDead[floor.next[push]] && !blocked[floor.next[push]];
  }

  /**
   * Adds the node after a push, if the worker can reach the push and the node could improve on what is known.
   * `#squares` must already hold the group's squares after the push.
   */
  #try(parent: number, push: number, fixedDone: number, pushesLeft: number): void {
    const { floor, walkSearch } = this.#solution;
    const moveCosts = this.#moveCosts;
    const squares = this.#squares;
    const left = this.#fixedCosts[fixedDone] + moveCosts.push * pushesLeft;
    let cost = this.#costs[parent] + moveCosts.push;
    if (cost + left >= this.#bound) return;
    let high = floor.workerHigh[push >> 2] + fixedDone;
    let low = floor.workerLow[push >> 2];
    for (let index = 0; index < squares.length; index++) {
      high ^= floor.crateHigh[squares[index]];
      low ^= floor.crateLow[squares[index]];
    }
    const known = this.#table.get(high, low);
    const costToBeat = Math.min(this.#bound - left, known === ABSENT ? this.#bound : this.#costs[known]);
    if (cost >= costToBeat) return;
    const steps = walkSearch.stepsTo(floor.next[push ^ 2]);
    cost += moveCosts.step * steps;
    if (steps < 0 || cost >= costToBeat) return;
    if (known !== ABSENT) this.#costs[known] = Number.POSITIVE_INFINITY;
    this.#table.set(high, low, this.#count);
    this.#add(parent, push, fixedDone, cost, left + (left / moveCosts.push) * TIE_BREAK.push + steps * TIE_BREAK.step);
  }

  #add(parent: number, push: number, fixedDone: number, cost: number, left: number): void {
    const squares = this.#squares;
    const node = this.#count++;
    const at = node * (FIELDS + squares.length);
    const end = at + FIELDS + squares.length;
    if (end > this.#nodes.length) this.#nodes = ensureCapacity(this.#nodes, end);
    if (node === this.#costs.length) this.#costs = ensureCapacity(this.#costs, node + 1);
    this.#nodes[at + PARENT] = parent;
    this.#nodes[at + PUSH] = push;
    this.#nodes[at + FIXED_DONE] = fixedDone;
    for (let index = 0; index < squares.length; index++) this.#nodes[at + FIELDS + index] = squares[index];
    this.#costs[node] = cost;
    this.#open.push(node, cost + left);
  }

  #pushesTo(last: number): number[] {
    const width = FIELDS + this.#squares.length;
    const pushes: number[] = [];
    for (let node = last; node !== ABSENT; node = this.#nodes[node * width + PARENT])
      pushes.push(this.#nodes[node * width + PUSH]);
    return pushes.slice(1, -1).reverse();
  }
}
