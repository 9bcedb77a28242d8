// The one search of the optimiser. It frees a group of a stretch's crates, keeps the other crates' pushes in their order
// as a script, and looks for a cheaper way to weave the group's pushes in among them. That reroutes crates, parks them
// elsewhere, swaps their goals and changes their turns, all at once.
import type { Budget } from "../../../core/budget.ts";
import { withRoom } from "../../../search/grow.ts";
import { Heap } from "../../../search/heap.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { Estimate } from "./estimate.ts";
import type { Stretch } from "./stretch.ts";
import type { Tape } from "./tape.ts";

/** What a push costs, and what a step without one does. Both are whole numbers. */
export interface Prices {
  readonly push: number;
  readonly step: number;
}

/** The fields of a node. The squares of the group follow them. */
const PARENT = 0;
const PUSH = 1;
const CUE = 2;
const FIELDS = 3;

/** In place of a push: the start, and the walk that ends the stretch. */
const START = -1;
const FINISH = -2;

/** Of nodes that rank alike, the one nearest the end goes first, and then the one that took the shortest walk. */
const TIE_BREAK = { push: 2 ** -14, step: 2 ** -24 };

export class Weaver {
  readonly #tape: Tape;
  readonly #estimate: Estimate;
  #prices: Prices = { push: 1, step: 0 };
  #script: number[] = [];
  /** By cue, which is how many of the script's pushes are made: the least that the rest of it costs. */
  #scriptCosts: number[] = [];
  /** The cue that the board shows. The group is on the board only while a node is expanded. */
  #cue = 0;
  #squares = new Uint16Array(0);
  /** What has to be beaten. */
  #bound = 0;
  #nodes = new Int32Array(1024);
  #costs = new Float64Array(256);
  #count = 0;
  #open = new Heap();
  #table = new StateTable();

  constructor(tape: Tape) {
    this.#tape = tape;
    this.#estimate = new Estimate(tape);
  }

  /** Cheaper pushes for the stretch; `none` if the search was complete, and `unknown` if the budget ended it. */
  weave(stretch: Stretch, group: readonly number[], prices: Prices, budget: Budget): number[] | "none" | "unknown" {
    const tape = this.#tape;
    const worker = tape.windTo(stretch.start);
    if (!this.#estimate.aimAt(stretch, group, budget)) return "unknown";
    const homes = Uint16Array.from(group, (crate) => stretch.rests[crate][0]);
    this.#prices = prices;
    this.#script = stretch.pushes.filter((_, index) => !group.includes(stretch.movers[index]));
    this.#squares = homes.slice();
    this.#bound = prices.push * stretch.pushes.length + prices.step * stretch.steps;
    const following = tape.legs.at(stretch.end);
    const exit = following && tape.floor.next[following.push ^ 2];

    this.#flip(homes);
    const outcome = this.#priceScript(exit, budget) ? this.#search(worker, exit, budget) : "unknown";
    this.#windTo(0);
    this.#flip(homes);
    return outcome;
  }

  #flip(squares: Uint16Array): void {
    for (let index = 0; index < squares.length; index++) this.#tape.blocked[squares[index]] ^= 1;
  }

  #windTo(cue: number): void {
    while (this.#cue < cue) this.#tape.toggle(this.#script[this.#cue++]);
    while (this.#cue > cue) this.#tape.toggle(this.#script[--this.#cue]);
  }

  /** The walks between the script's pushes are priced as if the group were gone. */
  #priceScript(exit: number | undefined, budget: Budget): boolean {
    const { walker, floor } = this.#tape;
    const [script, prices] = [this.#script, this.#prices];
    const costs = new Array<number>(script.length + 1).fill(0);
    for (let cue = script.length - 1; cue >= 0; cue--) {
      const onward = cue + 1 < script.length ? floor.next[script[cue + 1] ^ 2] : exit;
      costs[cue] = costs[cue + 1] + prices.push;
      if (prices.step === 0 || onward === undefined) continue;
      this.#windTo(cue + 1);
      walker.begin(script[cue] >> 2);
      costs[cue] += prices.step * walker.stepsTo(onward);
      if (!budget.spend(0.05 + walker.work)) return false;
    }
    this.#scriptCosts = costs;
    return budget.spend(10 + script.length / 16);
  }

  #search(firstWorker: number, exit: number | undefined, budget: Budget): number[] | "none" | "unknown" {
    const { walker } = this.#tape;
    const squares = this.#squares;
    const width = FIELDS + squares.length;
    const left = this.#estimate.of(squares);
    if (this.#scriptCosts[0] + this.#prices.push * left >= this.#bound) return "none";
    this.#count = 0;
    this.#open = new Heap();
    this.#table = new StateTable(64);
    this.#add(ABSENT, START, 0, 0, 0);
    while (this.#open.size > 0) {
      const node = this.#open.pop();
      const push = this.#nodes[node * width + PUSH];
      const cue = this.#nodes[node * width + CUE];
      if (push === FINISH) return this.#pushesTo(node);
      if (this.#costs[node] === Number.POSITIVE_INFINITY) continue;
      const winding = Math.abs(cue - this.#cue);
      this.#windTo(cue);
      for (let index = 0; index < squares.length; index++) squares[index] = this.#nodes[node * width + FIELDS + index];
      this.#flip(squares);
      walker.begin(push === START ? firstWorker : push >> 2);
      this.#expand(node, cue, exit);
      this.#flip(squares);
      const bytes = this.#nodes.byteLength + this.#costs.byteLength + this.#table.bytes + this.#open.bytes;
      const work = 0.4 + walker.work + winding / 200 + squares.length / 5 + squares.length ** 3 / 100;
      // A table that grows holds its old and its doubled self at once.
      if (!budget.spend(work) || 3 * bytes > budget.bytes) return "unknown";
    }
    return "none";
  }

  #expand(node: number, cue: number, exit: number | undefined): void {
    const { floor, walker } = this.#tape;
    const squares = this.#squares;
    const left = this.#estimate.of(squares);
    if (cue < this.#script.length) {
      if (this.#hasRoom(this.#script[cue])) this.#try(node, this.#script[cue], cue + 1, left);
    } else if (left === 0) {
      const steps = exit === undefined ? 0 : walker.stepsTo(exit);
      const cost = this.#costs[node] + this.#prices.step * steps;
      if (steps >= 0 && cost < this.#bound) this.#add(node, FINISH, cue, cost, 0);
    }
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index];
      for (let push = 4 * square; push < 4 * square + 4; push++) {
        if (!this.#hasRoom(push)) continue;
        squares[index] = floor.next[push];
        this.#try(node, push, cue, this.#estimate.of(squares));
      }
      squares[index] = square;
    }
  }

  #hasRoom(push: number): boolean {
    const { blocked, floor } = this.#tape;
    return !blocked[floor.next[push ^ 2]] && !floor.isDead[floor.next[push]] && !blocked[floor.next[push]];
  }

  /** Adds the node after a push, with the group as it now stands, if that is in reach, new and promising. */
  #try(parent: number, push: number, cue: number, pushesLeft: number): void {
    const { floor, walker } = this.#tape;
    const prices = this.#prices;
    const squares = this.#squares;
    const left = this.#scriptCosts[cue] + prices.push * pushesLeft;
    let cost = this.#costs[parent] + prices.push;
    if (cost + left >= this.#bound) return;
    let high = floor.workerHigh[push >> 2] + cue;
    let low = floor.workerLow[push >> 2];
    for (let index = 0; index < squares.length; index++) {
      high ^= floor.crateHigh[squares[index]];
      low ^= floor.crateLow[squares[index]];
    }
    const known = this.#table.get(high, low);
    const costToBeat = Math.min(this.#bound - left, known === ABSENT ? this.#bound : this.#costs[known]);
    if (cost >= costToBeat) return;
    const steps = walker.stepsTo(floor.next[push ^ 2]);
    cost += prices.step * steps;
    if (steps < 0 || cost >= costToBeat) return;
    if (known !== ABSENT) this.#costs[known] = Number.POSITIVE_INFINITY;
    this.#table.set(high, low, this.#count);
    this.#add(parent, push, cue, cost, left + (left / prices.push) * TIE_BREAK.push + steps * TIE_BREAK.step);
  }

  #add(parent: number, push: number, cue: number, cost: number, left: number): void {
    const squares = this.#squares;
    const node = this.#count++;
    const at = node * (FIELDS + squares.length);
    const end = at + FIELDS + squares.length;
    if (end > this.#nodes.length) this.#nodes = withRoom(this.#nodes, end);
    if (node === this.#costs.length) this.#costs = withRoom(this.#costs, node + 1);
    this.#nodes[at + PARENT] = parent;
    this.#nodes[at + PUSH] = push;
    this.#nodes[at + CUE] = cue;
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
