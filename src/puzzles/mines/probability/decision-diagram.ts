import { withRoom } from "../../../search/grow.ts";
import { type CellOrder, cellsLeftOf, needOf, slotOf } from "./cell-order.ts";

const START_SIZE = 256;

/**
 * The ways to meet some clues, as layers of nodes. An edge gives the layer's group so many mines, and a node stands for
 * all choices so far that leave the unfinished clues alike. So the size depends on the sweep's width, not its length.
 * Graphs lie one after another in these arrays, and are dropped from the end.
 */
export class DecisionDiagram {
  nodeCount = 0;
  /** By node. Its edges end where the next node's begin, and give `fewest` mines, then one more, and so on. */
  firstEdge = new Int32Array(START_SIZE);
  fewest = new Uint8Array(START_SIZE);
  /** By edge. */
  target = new Int32Array(START_SIZE);
  /** The last layer's keys, and the next's. A key has four bits a slot: the mines that its clue has so far. */
  #keys = new Int32Array(16);
  #nextKeys = new Int32Array(16);
  #words = 1;
  /** By word, what a mine in the group adds to a key, and what the clues that it finishes take out. */
  #added = new Int32Array(4);
  #finished = new Int32Array(4);
  #table = new Int32Array(16);

  /** Adds a first layer, in which node `n` has `n` mines counted in slot 0 already. */
  begin({ slots }: CellOrder, roots: number): void {
    const words = (slots >> 3) + 1;
    this.#words = words;
    this.#added = withRoom(this.#added, words);
    this.#finished = withRoom(this.#finished, words);
    this.#keys = withRoom(this.#keys, roots * words);
    for (let at = 0; at < roots * words; at++) this.#keys[at] = at % words === 0 ? at / words : 0;
    this.#addNodes(roots);
  }

  /** Gives the last layer, which starts at `first`, its edges into a new one. */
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

  /** Leaves the last layer, which starts at `first`, without edges. */
  end(first: number): void {
    for (let node = first; node < this.nodeCount; node++) this.firstEdge[node + 1] = this.firstEdge[first];
  }

  #addNodes(count: number): void {
    this.nodeCount += count;
    if (this.nodeCount < this.firstEdge.length) return;
    this.firstEdge = withRoom(this.firstEdge, this.nodeCount + 1);
    this.fewest = withRoom(this.fewest, this.nodeCount + 1);
  }

  /** Makes ready for a layer of at most so many edges, and returns the mask of its hash table. */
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
    if (edge + edges > this.target.length) this.target = withRoom(this.target, edge + edges);
    if (keyWords > this.#nextKeys.length) this.#nextKeys = withRoom(this.#nextKeys, keyWords);
    if (mask >= this.#table.length) this.#table = withRoom(this.#table, mask + 1);
    const table = this.#table;
    for (let at = 0; at <= mask; at++) table[at] = -1;
    return mask;
  }

  /** The place in the new layer of the node that follows a key. If there is none yet, it becomes the `count`th. */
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
