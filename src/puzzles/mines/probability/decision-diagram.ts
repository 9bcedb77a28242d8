// Builds a layered decision diagram of all the ways to meet some clues. The method is known as frontier-based search.
// Each layer decides one group of cells, in the order that `cell-order.ts` chose, and each edge puts some number of
// mines in that group. Partial layouts that leave every unfinished clue with the same need share one node. So the width
// of the diagram depends on how many clues are unfinished at once, and not on the length of the frontier.
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { type CellOrder, cellsLeftOf, needOf, slotOf } from "./cell-order.ts";

const START_SIZE = 256;

/** Several diagrams are stored one after another in the same arrays. Lowering `nodeCount` frees the last ones. */
export class DecisionDiagram {
  nodeCount = 0;
  /** Each node's first edge. Its edges end where the next node's edges begin. */
  firstEdge = new Int32Array(START_SIZE);
  /** For each node, the number of mines on its first edge. Each later edge has one mine more. */
  fewest = new Uint8Array(START_SIZE);
  /** The node that each edge leads to. */
  target = new Int32Array(START_SIZE);
  /**
   * The keys of the nodes in the last layer and in the next one. A key has four bits for each slot, which count the
   * mines that the slot's clue has so far. One key takes `#words` integers.
   */
  #keys = new Int32Array(16);
  #nextKeys = new Int32Array(16);
  #words = 1;
  /**
   * For each word of a key: what one mine in the current group adds, and what is subtracted to clear the slots of the
   * clues that the group finishes.
   */
  #added = new Int32Array(4);
  #finished = new Int32Array(4);
  #table = new Int32Array(16);

  /** Starts a diagram with a layer of `roots` nodes. In root `n`, the clue in slot 0 already has `n` mines. */
  begin({ slots }: CellOrder, roots: number): void {
    const words = (slots >> 3) + 1;
    this.#words = words;
    this.#added = ensureCapacity(this.#added, words);
    this.#finished = ensureCapacity(this.#finished, words);
    this.#keys = ensureCapacity(this.#keys, roots * words);
    for (let at = 0; at < roots * words; at++) this.#keys[at] = at % words === 0 ? at / words : 0;
    this.#addNodes(roots);
  }

  /** Adds a layer for a group, and the edges that lead to it. `first` is the first node of the last layer so far. */
  extend(order: CellOrder, group: number, first: number): void {
    const { incidences, incidenceEnds } = order;
    const size = order.sizes[group];
    const firstIncidence = group === 0 ? 0 : incidenceEnds[group - 1];
    const lastIncidence = incidenceEnds[group];
    const next = this.nodeCount;
    const words = this.#words;
    let edge = this.firstEdge[first];
    const tableMask = this.#prepare(incidences, firstIncidence, lastIncidence, (next - first) * (size + 1), edge);
    const { firstEdge, fewest, target } = this;
    const keys = this.#keys;
    let count = 0;
    for (let node = first; node < next; node++) {
      const key = (node - first) * words;
      let least = 0;
      let most = size;
      for (let index = firstIncidence; index < lastIncidence; index++) {
        const incidence = incidences[index];
        const slot = slotOf(incidence);
        const wanted = needOf(incidence) - ((keys[key + (slot >> 3)] >>> ((slot & 7) << 2)) & 15);
        if (wanted < most) most = wanted;
        if (wanted - cellsLeftOf(incidence) > least) least = wanted - cellsLeftOf(incidence);
      }
      fewest[node] = least;
      for (let mines = least; mines <= most; mines++) {
        const found = this.#find(key, mines, count, tableMask);
        if (found === count) count++;
        target[edge++] = next + found;
      }
      firstEdge[node + 1] = edge;
    }
    this.#keys = this.#nextKeys;
    this.#nextKeys = keys;
    this.#addNodes(count);
  }

  /** Finishes the diagram. The nodes of its last layer, which starts at `first`, get no edges. */
  end(first: number): void {
    for (let node = first; node < this.nodeCount; node++) this.firstEdge[node + 1] = this.firstEdge[first];
  }

  #addNodes(count: number): void {
    this.nodeCount += count;
    if (this.nodeCount < this.firstEdge.length) return;
    this.firstEdge = ensureCapacity(this.firstEdge, this.nodeCount + 1);
    this.fewest = ensureCapacity(this.fewest, this.nodeCount + 1);
  }

  /** Prepares the arrays for a layer of at most `edges` edges, and returns the index mask of its hash table. */
  #prepare(
    incidences: readonly number[],
    firstIncidence: number,
    lastIncidence: number,
    edges: number,
    edge: number,
  ): number {
    const added = this.#added;
    const finished = this.#finished;
    for (let word = 0; word < this.#words; word++) added[word] = finished[word] = 0;
    for (let index = firstIncidence; index < lastIncidence; index++) {
      const incidence = incidences[index];
      const slot = slotOf(incidence);
      const unit = 1 << ((slot & 7) << 2);
      added[slot >> 3] += unit;
      if (cellsLeftOf(incidence) === 0) finished[slot >> 3] += needOf(incidence) * unit;
    }
    const mask = -1 >>> Math.clz32(edges + 1);
    const keyWords = (edges + 1) * this.#words;
    if (edge + edges > this.target.length) this.target = ensureCapacity(this.target, edge + edges);
    if (keyWords > this.#nextKeys.length) this.#nextKeys = ensureCapacity(this.#nextKeys, keyWords);
    if (mask >= this.#table.length) this.#table = ensureCapacity(this.#table, mask + 1);
    const table = this.#table;
    for (let at = 0; at <= mask; at++) table[at] = -1;
    return mask;
  }

  /**
   * Finds the node that is reached from a key by placing `mines` mines, and returns its index in the new layer. If
   * there is no such node yet, it is added with the index `count`.
   */
  #find(key: number, mines: number, count: number, tableMask: number): number {
    const words = this.#words;
    const keys = this.#nextKeys;
    const table = this.#table;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      const value = (this.#keys[key + word] + Math.imul(mines, this.#added[word]) - this.#finished[word]) | 0;
      keys[count * words + word] = value;
      hash = Math.imul(hash ^ value ^ (value >>> 15), 0x9e3779b1);
    }
    for (let at = (hash ^ (hash >>> 16)) & tableMask; ; at = (at + 1) & tableMask) {
      const found = table[at];
      if (found < 0) {
        table[at] = count;
        return count;
      }
      let word = 0;
      while (word < words && keys[found * words + word] === keys[count * words + word]) word++;
      if (word === words) return found;
    }
  }
}
