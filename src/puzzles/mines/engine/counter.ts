import { type Budget, MEGABYTE } from "../../../core/budget.ts";
import { withRoom } from "../../../search/grow.ts";
import { type Board, SIZE_OF_MASK } from "./board.ts";
import { Graph } from "./graph.ts";
import { type Sweep, Sweeper } from "./sweep.ts";
import { Density, GROUP_ROW, rescale, riskFrom, type Spread } from "./weights.ts";

/** Some clues, and the layouts of their cells that meet them. */
export interface Region extends Spread {
  readonly clues: readonly number[];
  readonly sweep: Sweep;
  /** Each layer's first node, and the end of the last. */
  readonly layers: readonly number[];
  readonly root: number;
}

// Work, as measured: microseconds for a layer, a node and a weight.
const LAYER_WORK = 0.25;
const NODE_WORK = 0.08;
const WEIGHT_WORK = 0.008;
/** With edges, keys, and the slack of arrays that double. */
const NODE_BYTES = 120;
const WEIGHT_BYTES = 48;
const MOST_BYTES = 768 * MEGABYTE;
/** A wider layer could not be built between two looks at the clock. */
const WIDEST_LAYER = 200_000;
const START_SIZE = 256;

/** Weighs regions of a board. They lie on a stack: `release` drops all that came after a `mark`. */
export class Counter {
  readonly board: Board;
  readonly budget: Budget;
  readonly graph = new Graph();
  /** Arrays of risks that suppositions have done with, as making one costs more than a small count. */
  readonly spareRisks: Float64Array[] = [];
  density: Density;
  readonly #sweeper: Sweeper;
  /** By node, the spread of the layouts from there on: its lowest total, and where its weights begin and end. */
  #low = new Int32Array(START_SIZE);
  #start = new Int32Array(START_SIZE);
  #end = new Int32Array(START_SIZE);
  #weights = new Float64Array(START_SIZE);
  #weightCount = 0;
  /** Beside each weight, that of all the rest of the board which goes with it. */
  #rest = new Float64Array(START_SIZE);

  constructor(board: Board, budget: Budget) {
    this.board = board;
    this.budget = budget;
    this.density = new Density(board.minesLeft / board.unknownCount);
    this.#sweeper = new Sweeper(board);
  }

  mark(): readonly [nodes: number, weights: number] {
    return [this.graph.nodeCount, this.#weightCount];
  }

  release(mark: readonly [nodes: number, weights: number]): void {
    this.graph.nodeCount = mark[0];
    this.#weightCount = mark[1];
  }

  /** Nothing if it is out of the budget's reach. */
  weigh(clues: readonly number[]): Region | undefined {
    return this.weighEach(clues, 1)?.[0];
  }

  /** The regions in which the first clue needs what it does, one less, and so on. They share nearly all their work. */
  weighEach(clues: readonly number[], roots: number): Region[] | undefined {
    const { board, graph } = this;
    const sweep = this.#sweeper.sweep(clues);
    const isSound = clues.every(
      (clue) => board.need[clue] >= 0 && board.need[clue] <= SIZE_OF_MASK[board.unknownAround(clue)],
    );
    const layers = [graph.nodeCount];
    graph.begin(sweep, isSound ? roots : 0);
    for (let group = 0; group < sweep.sizes.length; group++) {
      const width = graph.nodeCount - layers[group];
      if (width > WIDEST_LAYER || !this.#affords(LAYER_WORK + width * NODE_WORK)) return undefined;
      layers.push(graph.nodeCount);
      graph.extend(sweep, group, layers[group]);
    }
    graph.end(layers[sweep.sizes.length]);
    layers.push(graph.nodeCount);
    const scale = this.#weighLayers(sweep, layers);
    if (scale === undefined) return undefined;
    const regions: Region[] = [];
    for (let root = layers[0]; root < layers[0] + roots; root++) {
      const weights: number[] = [];
      if (isSound) for (let at = this.#start[root]; at < this.#end[root]; at++) weights.push(this.#weights[at]);
      regions.push({ low: isSound ? this.#low[root] : 0, weights, scale, clues, sweep, layers, root });
    }
    return regions;
  }

  /** Whether the groups from a node on can hold exactly so many mines. */
  canHold(node: number, mines: number): boolean {
    const at = this.#start[node] + mines - this.#low[node];
    return at >= this.#start[node] && at < this.#end[node] && this.#weights[at] > 0;
  }

  /** Writes the risks of a region's cells, given the weight of the rest of the board for each of its totals. */
  tally({ sweep, layers, root }: Region, rest: readonly number[], risks: Float64Array): void {
    const { cells, sizes } = sweep;
    const start = this.#start;
    const end = this.#end;
    const mayVanish = this.density.mayVanish(cells.length);
    if (this.#rest.length < this.#weightCount) this.#rest = new Float64Array(this.#weights.length);
    // The last layer was weighed first, so a region's weights run from there to its roots.
    this.#rest.fill(0, start[layers[sizes.length]], end[layers[1] - 1]);
    for (let index = 0; index < rest.length; index++) this.#rest[start[root] + index] = rest[index];
    let cell = 0;
    for (let group = 0; group < sizes.length; group++) {
      const risk = this.#tallyLayer(layers[group], layers[group + 1], sizes[group]);
      for (const last = cell + sizes[group]; cell < last; cell++) risks[cells[cell]] = risk;
      if (mayVanish) rescale(this.#rest, start[layers[group + 1]], end[layers[group + 2] - 1]);
    }
    this.budget.spend(
      (end[layers[1] - 1] - start[layers[sizes.length]]) * WEIGHT_WORK + (sizes.length * LAYER_WORK) / 5,
    );
  }

  /** As `tally`, with no regard to the mine count. */
  tallyAlone(region: Region, risks: Float64Array): void {
    this.tally(
      region,
      region.weights.map(() => 1),
      risks,
    );
  }

  #affords(work: number): boolean {
    const bytes = this.graph.nodeCount * NODE_BYTES + this.#weightCount * WEIGHT_BYTES;
    return this.budget.spend(work) && bytes <= this.budget.bytes && bytes <= MOST_BYTES;
  }

  /** Weighs from the last layer back, and returns the scale of the first. */
  #weighLayers({ cells, sizes }: Sweep, layers: readonly number[]): number | undefined {
    const { nodeCount } = this.graph;
    if (nodeCount >= this.#low.length) {
      this.#low = withRoom(this.#low, nodeCount + 1);
      this.#start = withRoom(this.#start, nodeCount + 1);
      this.#end = withRoom(this.#end, nodeCount + 1);
    }
    for (let node = layers[sizes.length]; node < nodeCount; node++) {
      this.#reserve(node, 0, 1);
      this.#weights[this.#start[node]] = 1;
    }
    const mayVanish = this.density.mayVanish(cells.length);
    let scale = 0;
    for (let group = sizes.length - 1; group >= 0; group--) {
      const first = this.#weightCount;
      for (let node = layers[group]; node < layers[group + 1]; node++) this.#weighNode(node, sizes[group]);
      if (mayVanish) scale += rescale(this.#weights, first, this.#weightCount);
      if (!this.#affords((this.#weightCount - first) * WEIGHT_WORK)) return undefined;
    }
    return scale;
  }

  #reserve(node: number, low: number, length: number): void {
    const start = this.#weightCount;
    this.#weightCount += length;
    if (this.#weightCount > this.#weights.length) this.#weights = withRoom(this.#weights, this.#weightCount);
    this.#low[node] = low;
    this.#start[node] = start;
    this.#end[node] = start + length;
    for (let at = start; at < start + length; at++) this.#weights[at] = 0;
  }

  /** A node's spread is the sum of its targets', each shifted by its edge's mines. A dead end has an empty one. */
  #weighNode(node: number, size: number): void {
    const { firstEdge, fewest, target } = this.graph;
    const low = this.#low;
    const start = this.#start;
    const end = this.#end;
    const toMines = fewest[node] - firstEdge[node];
    let least = 1 << 29;
    let beyond = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = target[edge];
      if (start[next] === end[next]) continue;
      least = Math.min(least, low[next] + edge + toMines);
      beyond = Math.max(beyond, low[next] + edge + toMines + end[next] - start[next]);
    }
    this.#reserve(node, least, Math.max(0, beyond - least));
    const weights = this.#weights;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = target[edge];
      const weight = this.density.ofGroup[size * GROUP_ROW + edge + toMines];
      let to = start[node] + low[next] + edge + toMines - least;
      for (let from = start[next]; from < end[next]; from++) weights[to++] += weight * weights[from];
    }
  }

  /** Passes the weight of the rest down a layer's edges. Every layout crosses one of them, which gives the group's risk. */
  #tallyLayer(first: number, last: number, size: number): number {
    const { firstEdge, fewest, target } = this.graph;
    const { ofGroup } = this.density;
    const low = this.#low;
    const start = this.#start;
    const end = this.#end;
    const weights = this.#weights;
    const rest = this.#rest;
    let mined = 0;
    let free = 0;
    for (let node = first; node < last; node++) {
      if (start[node] === end[node]) continue;
      for (let edge = firstEdge[node], mines = fewest[node]; edge < firstEdge[node + 1]; edge++, mines++) {
        const next = target[edge];
        const weight = ofGroup[size * GROUP_ROW + mines];
        let from = start[node] + low[next] + mines - low[node];
        let crossing = 0;
        for (let to = start[next]; to < end[next]; to++) {
          const passed = weight * rest[from++];
          rest[to] += passed;
          crossing += passed * weights[to];
        }
        mined += crossing * mines;
        free += crossing * (size - mines);
      }
    }
    return riskFrom(mined, free);
  }
}
