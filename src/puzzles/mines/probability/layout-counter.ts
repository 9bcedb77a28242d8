// Counts the layouts of one frontier component, and computes the risks of its cells. The method is weighted model
// counting on a decision diagram, with two passes as in the forward-backward algorithm.
//
// `countComponent` builds the diagram and makes the backward pass. That gives each node the weight of the layouts of
// the remaining cells, for each number of mines. `writeRisks` makes the forward pass. That carries the weight of the
// rest of the board through the diagram, and yields the risk of each group of cells. `weights.ts` explains weights.
import { type Budget, MEGABYTE } from "../../../core/contract/budget.ts";
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { type CellOrder, CellOrderer } from "./cell-order.ts";
import { BIT_COUNT, type ClueBoard } from "./clue-board.ts";
import { DecisionDiagram } from "./decision-diagram.ts";
import { GROUP_STRIDE, MineDensity, type MineDistribution, rescale, riskFrom } from "./weights.ts";

/**
 * A set of clues, with the weights of the layouts that meet them. The clues are usually one connected component of the
 * frontier, but they need not be.
 */
export interface FrontierComponent extends MineDistribution {
  readonly clues: readonly number[];
  readonly order: CellOrder;
  /** The first node of each layer of the diagram, followed by the end of the last layer. */
  readonly layers: readonly number[];
  readonly root: number;
}

// The measured cost, in microseconds, of one layer, one node and one weight.
const LAYER_WORK = 0.25;
const NODE_WORK = 0.08;
const WEIGHT_WORK = 0.008;
/**
 * The memory for one node. It includes the node's edges and key, and the unused room in arrays that grow by doubling.
 */
const NODE_BYTES = 120;
const WEIGHT_BYTES = 48;
const MAX_BYTES = 768 * MEGABYTE;
/** A layer is built without checking the clock, and a wider one would take too long. */
const MAX_LAYER_WIDTH = 200_000;
const START_SIZE = 256;

/**
 * Counts the components of a board. Their diagrams and weights are kept on a stack: `rollback` frees everything that
 * was counted after a `checkpoint`.
 */
export class LayoutCounter {
  readonly board: ClueBoard;
  readonly budget: Budget;
  readonly diagram = new DecisionDiagram();
  /** Arrays for `ExactOdds.withCellOpened` to reuse. Allocating one takes longer than counting a small component. */
  readonly riskArrayPool: Float64Array[] = [];
  density: MineDensity;
  readonly #orderer: CellOrderer;
  /**
   * Each node has a `MineDistribution` for the cells from its layer onwards. These three arrays hold its lowest number
   * of mines, and where its weights start and end in `#weights`.
   */
  #minMines = new Int32Array(START_SIZE);
  #start = new Int32Array(START_SIZE);
  #end = new Int32Array(START_SIZE);
  #weights = new Float64Array(START_SIZE);
  #weightCount = 0;
  /** For each entry of `#weights`, the total weight of the ways to complete the rest of the board. */
  #rest = new Float64Array(START_SIZE);

  constructor(board: ClueBoard, budget: Budget) {
    this.board = board;
    this.budget = budget;
    this.density = new MineDensity(board.minesLeft / board.unknownCount);
    this.#orderer = new CellOrderer(board);
  }

  checkpoint(): readonly [nodes: number, weights: number] {
    return [this.diagram.nodeCount, this.#weightCount];
  }

  rollback(checkpoint: readonly [nodes: number, weights: number]): void {
    this.diagram.nodeCount = checkpoint[0];
    this.#weightCount = checkpoint[1];
  }

  /** Counts the layouts that meet these clues. Returns undefined if that needs too much work or memory. */
  countComponent(clues: readonly number[]): FrontierComponent | undefined {
    return this.countVariants(clues, 1)?.[0];
  }

  /**
   * Counts `roots` variants of a component at once, which shares nearly all the work. In variant `n`, the first clue
   * needs `n` mines fewer than it does on the board. Returns undefined if that needs too much work or memory.
   */
  countVariants(clues: readonly number[], roots: number): FrontierComponent[] | undefined {
    const { board, diagram } = this;
    const order = this.#orderer.order(clues);
    const isFeasible = clues.every(
      (clue) => board.need[clue] >= 0 && board.need[clue] <= BIT_COUNT[board.unknownAround(clue)],
    );
    const layers = [diagram.nodeCount];
    diagram.begin(order, isFeasible ? roots : 0);
    for (let group = 0; group < order.sizes.length; group++) {
      const width = diagram.nodeCount - layers[group];
      if (width > MAX_LAYER_WIDTH || !this.#spendWithinLimits(LAYER_WORK + width * NODE_WORK)) return undefined;
      layers.push(diagram.nodeCount);
      diagram.extend(order, group, layers[group]);
    }
    diagram.end(layers[order.sizes.length]);
    layers.push(diagram.nodeCount);
    const logScale = this.#computeWeights(order, layers);
    if (logScale === undefined) return undefined;
    const components: FrontierComponent[] = [];
    for (let root = layers[0]; root < layers[0] + roots; root++) {
      const weights: number[] = [];
      if (isFeasible) for (let at = this.#start[root]; at < this.#end[root]; at++) weights.push(this.#weights[at]);
      components.push({
        minMines: isFeasible ? this.#minMines[root] : 0,
        weights,
        logScale,
        clues,
        order,
        layers,
        root,
      });
    }
    return components;
  }

  /** Tells whether the groups from this node onwards can hold exactly `mines` mines. */
  canHold(node: number, mines: number): boolean {
    const at = this.#start[node] + mines - this.#minMines[node];
    return at >= this.#start[node] && at < this.#end[node] && this.#weights[at] > 0;
  }

  /**
   * Writes the risks of a component's cells into `risks`. For each number of mines in the component, `rest` gives the
   * weight of the rest of the board.
   */
  writeRisks({ order, layers, root }: FrontierComponent, rest: readonly number[], risks: Float64Array): void {
    const { cells, sizes } = order;
    const start = this.#start;
    const end = this.#end;
    const mayUnderflow = this.density.mayUnderflow(cells.length);
    if (this.#rest.length < this.#weightCount) this.#rest = new Float64Array(this.#weights.length);
    // The last layer's weights were stored first, so a component's weights run from there to those of its roots.
    this.#rest.fill(0, start[layers[sizes.length]], end[layers[1] - 1]);
    for (let index = 0; index < rest.length; index++) this.#rest[start[root] + index] = rest[index];
    let cell = 0;
    for (let group = 0; group < sizes.length; group++) {
      const risk = this.#layerRisk(layers[group], layers[group + 1], sizes[group]);
      for (const last = cell + sizes[group]; cell < last; cell++) risks[cells[cell]] = risk;
      if (mayUnderflow) rescale(this.#rest, start[layers[group + 1]], end[layers[group + 2] - 1]);
    }
    this.budget.spend(
      (end[layers[1] - 1] - start[layers[sizes.length]]) * WEIGHT_WORK + (sizes.length * LAYER_WORK) / 5,
    );
  }

  /** Like `writeRisks`, but it uses the clues alone and ignores the mine count. */
  writeRisksByClues(component: FrontierComponent, risks: Float64Array): void {
    this.writeRisks(
      component,
      component.weights.map(() => 1),
      risks,
    );
  }

  #spendWithinLimits(work: number): boolean {
    const bytes = this.diagram.nodeCount * NODE_BYTES + this.#weightCount * WEIGHT_BYTES;
    return this.budget.spend(work) && bytes <= this.budget.bytes && bytes <= MAX_BYTES;
  }

  /** The backward pass. Returns the `logScale` of the first layer, or undefined if a limit is reached. */
  #computeWeights({ cells, sizes }: CellOrder, layers: readonly number[]): number | undefined {
    const { nodeCount } = this.diagram;
    if (nodeCount >= this.#minMines.length) {
      this.#minMines = ensureCapacity(this.#minMines, nodeCount + 1);
      this.#start = ensureCapacity(this.#start, nodeCount + 1);
      this.#end = ensureCapacity(this.#end, nodeCount + 1);
    }
    for (let node = layers[sizes.length]; node < nodeCount; node++) {
      this.#reserve(node, 0, 1);
      this.#weights[this.#start[node]] = 1;
    }
    const mayUnderflow = this.density.mayUnderflow(cells.length);
    let logScale = 0;
    for (let group = sizes.length - 1; group >= 0; group--) {
      const first = this.#weightCount;
      for (let node = layers[group]; node < layers[group + 1]; node++) this.#computeNodeWeights(node, sizes[group]);
      if (mayUnderflow) logScale += rescale(this.#weights, first, this.#weightCount);
      if (!this.#spendWithinLimits((this.#weightCount - first) * WEIGHT_WORK)) return undefined;
    }
    return logScale;
  }

  #reserve(node: number, minMines: number, length: number): void {
    const start = this.#weightCount;
    this.#weightCount += length;
    if (this.#weightCount > this.#weights.length) this.#weights = ensureCapacity(this.#weights, this.#weightCount);
    this.#minMines[node] = minMines;
    this.#start[node] = start;
    this.#end[node] = start + length;
    for (let at = start; at < start + length; at++) this.#weights[at] = 0;
  }

  /**
   * A node's distribution is the sum of its targets' distributions, each shifted by the mines on the edge. A dead end
   * gets an empty distribution.
   */
  #computeNodeWeights(node: number, size: number): void {
    const { firstEdge, fewest, target } = this.diagram;
    const minMines = this.#minMines;
    const start = this.#start;
    const end = this.#end;
    const toMines = fewest[node] - firstEdge[node];
    let least = 1 << 29;
    let beyond = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = target[edge];
      if (start[next] === end[next]) continue;
      least = Math.min(least, minMines[next] + edge + toMines);
      beyond = Math.max(beyond, minMines[next] + edge + toMines + end[next] - start[next]);
    }
    this.#reserve(node, least, Math.max(0, beyond - least));
    const weights = this.#weights;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = target[edge];
      const weight = this.density.groupWeights[size * GROUP_STRIDE + edge + toMines];
      let to = start[node] + minMines[next] + edge + toMines - least;
      for (let from = start[next]; from < end[next]; from++) weights[to++] += weight * weights[from];
    }
  }

  /**
   * One step of the forward pass: it carries `#rest` along a layer's edges. Every layout uses exactly one of those
   * edges, so their weights give the risk of the layer's group, which is returned.
   */
  #layerRisk(first: number, last: number, size: number): number {
    const { firstEdge, fewest, target } = this.diagram;
    const { groupWeights } = this.density;
    const minMines = this.#minMines;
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
        const weight = groupWeights[size * GROUP_STRIDE + mines];
        let from = start[node] + minMines[next] + mines - minMines[node];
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
