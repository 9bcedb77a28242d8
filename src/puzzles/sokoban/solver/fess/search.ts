// Feature-space search (FESS; Shoham and Schaeffer, 2020), the solver's main search.
//
// Each position is put in a bucket according to a few small numbers, its features. The buckets take turns, so every
// kind of progress gets search time. Advisors recommend hauls, and within a bucket the search continues the path that
// has ignored their advice least.
import { ensureCapacity } from "../../../../search/ensure-capacity.ts";
import { Heap } from "../../../../search/heap.ts";
import { PUSH } from "../board/hauls.ts";
import type { SearchContext } from "../context.ts";
import { LOST_ENTRY, NO_ENTRY, VisitedEntries } from "../transposition-table.ts";
import { crateOfHaul, stanceOfHaul } from "./candidate-hauls.ts";
import { type FessFeatures, RANK_COUNT } from "./features.ts";
import type { ProgressHeuristic } from "./heuristic.ts";
import { FessMoveGenerator, type MoveGeneratorOptions } from "./move-generator.ts";

export const NO_NODE = -1;

/** The fields of a node follow. `ENTRY` is the node's position in the transposition table. */
const ENTRY = 0;
/** The parent node, and the packed haul that led from it. A root node has the worker's square in `HAUL`. */
const PARENT = 1;
const HAUL = 2;
/** The total cost of the hauls on the path to the node, which measures how much advice was ignored. */
const WEIGHT = 3;
/** The node's candidate hauls run from `START` to `END`. Those from `UNTRIED` on have not been tried. */
const START = 4;
const UNTRIED = 5;
const END = 6;
/** The advisors whose recommendation from this node has not been followed yet. */
const UNUSED_ADVISORS = 7;
const BUCKET = 8;
const FIELDS = 9;

/** The bytes of a node outside the arrays here: its element in a bucket's heap, and the heuristic's data for it. */
const NODE_BYTES = 48;

export interface FessOptions extends MoveGeneratorOptions {
  /** If true, a node's weight restarts at 0 when it enters a better bucket than its parent's. */
  readonly resetsWeight?: boolean;
  /** If true, doors and hotspots also decide the bucket. */
  readonly hasFineBuckets?: boolean;
  /** The transposition table's entry to start from. By default the search starts from an end of the level. */
  readonly origin?: number;
}

/** One haul of a route: the crate on `from` is moved to `stance`. */
export interface Haul {
  readonly from: number;
  readonly stance: number;
  /** The transposition table's entry for the position after the haul. */
  readonly entry: number;
}

/** A sequence of hauls, which need not solve the level. */
export interface HaulRoute {
  /** The entry of the position that the route starts from, and a square that the worker can reach in it. */
  readonly first: number;
  readonly worker: number;
  readonly hauls: readonly Haul[];
}

export class FessSearch {
  size = 0;
  /** The features of the best position so far. */
  best: FessFeatures | undefined;
  #bestNode = NO_NODE;
  readonly #context: SearchContext;
  readonly #heuristic: ProgressHeuristic;
  readonly #options: FessOptions;
  readonly #moveGenerator: FessMoveGenerator;
  readonly #visited: VisitedEntries;
  #nodes = new Int32Array(64 * FIELDS);
  /** For each node, the best rank of any position on the path to it. */
  #bestRanks = new Float64Array(64);
  readonly #buckets: Heap[] = [];
  readonly #bucketOf = new Map<number, number>();
  #turn = 0;
  #isBestBucketTurn = false;
  #roots = 0;

  constructor(context: SearchContext, heuristic: ProgressHeuristic, options: FessOptions) {
    this.#context = context;
    this.#heuristic = heuristic;
    this.#options = options;
    this.#moveGenerator = new FessMoveGenerator(context, heuristic, options);
    this.#visited = new VisitedEntries(heuristic.mode, "hauls");
  }

  get bytes(): number {
    return this.#nodes.byteLength + NODE_BYTES * this.#bestRanks.length + this.#moveGenerator.candidates.bytes;
  }

  /** Searches until `patience` positions in a row bring no improvement. Returns the route to the best position. */
  *runUntilStalled(patience: number, otherBytes: number): Generator<number, HaulRoute | undefined> {
    while (this.size - this.#bestNode <= patience && this.advance()) yield this.bytes + otherBytes;
    yield otherBytes;
    return this.best && this.bestRoute();
  }

  get bestRank(): number {
    return this.#bestRanks[this.#bestNode];
  }

  /** Returns the route to the best position so far. */
  bestRoute(): HaulRoute {
    const nodes = this.#nodes;
    const hauls: Haul[] = [];
    let at = FIELDS * this.#bestNode;
    for (; nodes[at + PARENT] !== NO_NODE; at = FIELDS * nodes[at + PARENT])
      hauls.push({
        from: crateOfHaul(nodes[at + HAUL]),
        stance: stanceOfHaul(nodes[at + HAUL]),
        entry: nodes[at + ENTRY],
      });
    return { first: nodes[at + ENTRY], worker: nodes[at + HAUL], hauls: hauls.reverse() };
  }

  /** Tries one haul. Returns false when none is left. */
  advance(): boolean {
    const context = this.#context;
    const { origin } = this.#options;
    const { workers } = context.levelEnd(this.#heuristic.mode);
    if (this.#roots < (origin === undefined ? workers.length : 1)) {
      if (origin === undefined) context.loadLevelEnd(this.#heuristic.mode, workers[this.#roots]);
      else context.loadEntry(origin);
      this.#roots++;
      this.#visit(NO_NODE, context.position.worker, 0);
      return true;
    }
    const node = this.#nextBucket()?.pop();
    if (node === undefined) return false;
    const at = FIELDS * node;
    const nodes = this.#nodes;
    const { candidates } = this.#moveGenerator;
    const haul = candidates.hauls[nodes[at + UNTRIED]];
    const weight =
      nodes[at + WEIGHT] + candidates.take(nodes[at + UNTRIED]++, nodes[at + END], nodes[at + UNUSED_ADVISORS]);
    context.transpositions.load(nodes[at + ENTRY]);
    context.position.applyHaul(crateOfHaul(haul), stanceOfHaul(haul));
    context.budget.spend(1 + context.floor.size / 80);
    // If an advisor's haul leads to a lost position, the advisor may recommend another haul.
    if (this.#visit(node, haul, weight)) this.#nodes[at + UNUSED_ADVISORS] &= ~haul;
    this.#queue(node);
    return true;
  }

  /** Every second turn goes to the bucket of the best position. The other turns go to all the buckets in rotation. */
  #nextBucket(): Heap | undefined {
    const buckets = this.#buckets;
    if (buckets.length === 0) return undefined;
    this.#isBestBucketTurn = !this.#isBestBucketTurn;
    const best = buckets[this.#nodes[FIELDS * this.#bestNode + BUCKET]];
    if (this.#isBestBucketTurn && best.size > 0) return best;
    for (let tries = 0; tries < buckets.length; tries++) {
      this.#turn = (this.#turn + 1) % buckets.length;
      if (buckets[this.#turn].size > 0) return buckets[this.#turn];
    }
    return undefined;
  }

  /** Puts the node in its bucket's heap, with its best untried haul as the key. */
  #queue(node: number): void {
    const nodes = this.#nodes;
    const at = FIELDS * node;
    const first = nodes[at + UNTRIED];
    const end = nodes[at + END];
    if (first === end) return;
    const least = this.#moveGenerator.candidates.moveBestToFront(first, end, nodes[at + UNUSED_ADVISORS]);
    this.#buckets[nodes[at + BUCKET]].push(node, nodes[at + WEIGHT] * RANK_COUNT + least);
    this.#context.budget.spend((end - first) / 150);
  }

  /** Adds a node for the current position, if the position is new. Returns false if the position is a dead end. */
  #visit(parent: number, haul: number, weight: number): boolean {
    const context = this.#context;
    const heuristic = this.#heuristic;
    const { transpositions, position } = context;
    if (
      heuristic.prepareNode &&
      (transpositions.hasVisited(this.#visited) || !heuristic.prepareNode(this.size, parent))
    )
      return false;
    const before = parent === NO_NODE ? NO_ENTRY : this.#nodes[FIELDS * parent + ENTRY];
    const entry = transpositions.visit(this.#visited, before, crateOfHaul(haul), stanceOfHaul(haul));
    if (entry < 0) return entry !== LOST_ENTRY;
    if (heuristic.mode === PUSH && parent !== NO_NODE && position.hasAllCrates && position.isSolved)
      transpositions.recordSolution(entry);
    else if (!context.passesDeadlockTests(heuristic.mode)) transpositions.markLost(entry);
    else if (heuristic.evaluate()) {
      this.#add(entry, parent, haul, weight);
      return true;
    }
    return false;
  }

  #add(entry: number, parent: number, haul: number, weight: number): void {
    const node = this.size++;
    this.#nodes = ensureCapacity(this.#nodes, FIELDS * this.size);
    this.#bestRanks = ensureCapacity(this.#bestRanks, this.size);
    const nodes = this.#nodes;
    const bestRanks = this.#bestRanks;
    const at = FIELDS * node;
    const { candidates } = this.#moveGenerator;
    nodes[at + START] = nodes[at + UNTRIED] = candidates.end;
    const rank = this.#moveGenerator.generate();
    nodes[at + END] = candidates.end;
    if (parent !== NO_NODE)
      candidates.penaliseRepeated(nodes[at + START], nodes[FIELDS * parent + START], nodes[FIELDS * parent + END]);
    // A position that is no better than the best on its path stays in that one's bucket, and competes only there.
    const inherited = parent === NO_NODE ? NO_NODE : nodes[FIELDS * parent + BUCKET];
    const isBestOnPath = parent === NO_NODE || rank < bestRanks[parent];
    bestRanks[node] = isBestOnPath ? rank : bestRanks[parent];
    nodes[at + BUCKET] = isBestOnPath ? this.#ownBucket() : inherited;
    nodes[at + WEIGHT] = this.#options.resetsWeight && nodes[at + BUCKET] !== inherited ? 0 : weight;
    nodes[at + ENTRY] = entry;
    nodes[at + PARENT] = parent;
    nodes[at + HAUL] = haul;
    nodes[at + UNUSED_ADVISORS] = this.#options.advisors;
    if (!this.best || rank < bestRanks[this.#bestNode]) {
      this.#bestNode = node;
      this.best = { ...this.#moveGenerator.features };
    }
    this.#queue(node);
  }

  #ownBucket(): number {
    const { remaining, outOfPlan, corrals, doors, hotspots } = this.#moveGenerator.features;
    const coarse = (remaining * 512 + outOfPlan) * 512 + corrals;
    const key = this.#options.hasFineBuckets ? (coarse * 512 + doors) * 512 + Math.min(hotspots, 127) : coarse;
    const bucket = this.#bucketOf.get(key) ?? this.#buckets.push(new Heap()) - 1;
    this.#bucketOf.set(key, bucket);
    return bucket;
  }
}
