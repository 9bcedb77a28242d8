// Feature-space search (FESS; Shoham and Schaeffer, 2020). Positions are filed by a few small numbers, and the files
// take turns, so every kind of progress earns time. Within a file, the hauls that ignore least advice go first.
import { withRoom } from "../../../../search/grow.ts";
import { Heap } from "../../../../search/heap.ts";
import { PUSH } from "../hauls.ts";
import { LOST_STEP, NO_STEP, Visitor } from "../trail.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide } from "./guide.ts";
import { crateOf, type Order, RANKS, Scout, stanceOf } from "./scout.ts";

export const NO_NODE = -1;

/** The fields of a node: its step on the trail; */
const STEP = 0;
/** the node that it came from, and by what haul, or for a first node the worker's square; */
const PARENT = 1;
const HAUL = 2;
/** how often advice was ignored on the way; */
const WEIGHT = 3;
/** its untried hauls in the scout's list; */
const FIRST = 4;
const END = 5;
/** the advisors that have yet to be heeded; and its file. */
const UNHEEDED = 6;
const FILE = 7;
const FIELDS = 8;

/** What a node takes outside the arrays here: its place in a file's heap, and whatever its guide keeps. */
const NODE_BYTES = 48;

export interface Style {
  readonly order: Order;
  /** A set of `ADVISORS`. */
  readonly advisors: number;
  /** A position that opens a better file starts with a clean record of ignored advice. */
  readonly forgives?: boolean;
  /** Files also tell doors and clashes apart. */
  readonly filesFinely?: boolean;
}

export interface Route {
  readonly worker: number;
  readonly hauls: readonly { readonly from: number; readonly stance: number }[];
}

export class FeatureSearch {
  size = 0;
  /** The features of the best position so far. */
  best: Scout["features"] | undefined;
  #bestNode = NO_NODE;
  readonly #shop: Workshop;
  readonly #guide: Guide;
  readonly #style: Style;
  readonly #scout: Scout;
  readonly #visitor: Visitor;
  #nodes = new Int32Array(64 * FIELDS);
  /** By node, the best rank on the way to it. */
  #records = new Float64Array(64);
  readonly #files: Heap[] = [];
  readonly #fileOf = new Map<number, number>();
  #turn = 0;
  #isBestsTurn = false;
  #roots = 0;

  constructor(shop: Workshop, guide: Guide, style: Style) {
    this.#shop = shop;
    this.#guide = guide;
    this.#style = style;
    this.#scout = new Scout(shop, guide, style.order, style.advisors);
    this.#visitor = new Visitor(guide.way, "hauls");
  }

  get bytes(): number {
    const { hauls, ranks } = this.#scout;
    return this.#nodes.byteLength + NODE_BYTES * this.#records.length + hauls.byteLength + ranks.byteLength;
  }

  /** The way to the best position so far. */
  bestRoute(): Route {
    const nodes = this.#nodes;
    const hauls = [];
    let at = FIELDS * this.#bestNode;
    for (; nodes[at + PARENT] !== NO_NODE; at = FIELDS * nodes[at + PARENT])
      hauls.push({ from: crateOf(nodes[at + HAUL]), stance: stanceOf(nodes[at + HAUL]) });
    return { worker: nodes[at + HAUL], hauls: hauls.reverse() };
  }

  /** Tries one haul. Returns false when none is left. */
  advance(): boolean {
    const shop = this.#shop;
    const { workers } = shop.side(this.#guide.way);
    if (this.#roots < workers.length) {
      shop.begin(this.#guide.way, workers[this.#roots]);
      this.#enter(NO_NODE, workers[this.#roots++], 0);
      return true;
    }
    const node = this.#nextFile()?.pop();
    if (node === undefined) return false;
    const at = FIELDS * node;
    const haul = this.#scout.hauls[this.#nodes[at + FIRST]++];
    const weight = this.#nodes[at + WEIGHT] + (haul & this.#nodes[at + UNHEEDED] ? 0 : 1);
    shop.trail.load(this.#nodes[at + STEP]);
    shop.position.haul(crateOf(haul), stanceOf(haul));
    shop.budget.spend(1 + shop.floor.size / 80);
    // An advisor whose haul proves to lose may recommend another.
    if (this.#enter(node, haul, weight)) this.#nodes[at + UNHEEDED] &= ~haul;
    this.#queue(node);
    return true;
  }

  /** Every other turn goes to the file of the best position. */
  #nextFile(): Heap | undefined {
    const files = this.#files;
    if (files.length === 0) return undefined;
    this.#isBestsTurn = !this.#isBestsTurn;
    const best = files[this.#nodes[FIELDS * this.#bestNode + FILE]];
    if (this.#isBestsTurn && best.size > 0) return best;
    for (let tries = 0; tries < files.length; tries++) {
      this.#turn = (this.#turn + 1) % files.length;
      if (files[this.#turn].size > 0) return files[this.#turn];
    }
    return undefined;
  }

  /** Brings the node's best untried haul to the front of its list, and files the node by it. */
  #queue(node: number): void {
    const nodes = this.#nodes;
    const { hauls, ranks } = this.#scout;
    const at = FIELDS * node;
    const first = nodes[at + FIRST];
    const end = nodes[at + END];
    if (first === end) return;
    const unheeded = nodes[at + UNHEEDED];
    let least = Number.POSITIVE_INFINITY;
    let chosen = first;
    for (let index = first; index < end; index++) {
      const key = hauls[index] & unheeded ? ranks[index] : ranks[index] + RANKS;
      if (key >= least) continue;
      least = key;
      chosen = index;
    }
    const haul = hauls[chosen];
    const rank = ranks[chosen];
    hauls[chosen] = hauls[first];
    ranks[chosen] = ranks[first];
    hauls[first] = haul;
    ranks[first] = rank;
    this.#files[nodes[at + FILE]].push(node, nodes[at + WEIGHT] * RANKS + least);
    this.#shop.budget.spend((end - first) / 200);
  }

  /** Makes a node of the present position, if it is new. Returns false if it is of no use. */
  #enter(parent: number, haul: number, weight: number): boolean {
    const shop = this.#shop;
    const guide = this.#guide;
    const { trail, position } = shop;
    if (guide.arrive && (trail.knows(this.#visitor) || !guide.arrive(this.size, parent))) return false;
    const before = parent === NO_NODE ? NO_STEP : this.#nodes[FIELDS * parent + STEP];
    const step = trail.visit(this.#visitor, before, crateOf(haul), stanceOf(haul));
    if (step < 0) return step !== LOST_STEP;
    if (guide.way === PUSH && parent !== NO_NODE && position.isWhole && position.isSolved) trail.endAt(step);
    else if (!shop.inspect(guide.way)) trail.markLost(step);
    else if (guide.study()) {
      this.#add(step, parent, haul, weight);
      return true;
    }
    return false;
  }

  #add(step: number, parent: number, haul: number, weight: number): void {
    const node = this.size++;
    this.#nodes = withRoom(this.#nodes, FIELDS * this.size);
    this.#records = withRoom(this.#records, this.size);
    const nodes = this.#nodes;
    const records = this.#records;
    const at = FIELDS * node;
    nodes[at + FIRST] = this.#scout.end;
    const rank = this.#scout.lookOver();
    nodes[at + END] = this.#scout.end;
    // A setback stays in the file of the best position on its way, and competes only there.
    const inherited = parent === NO_NODE ? NO_NODE : nodes[FIELDS * parent + FILE];
    const isRecord = parent === NO_NODE || rank < records[parent];
    records[node] = isRecord ? rank : records[parent];
    nodes[at + FILE] = isRecord ? this.#ownFile() : inherited;
    nodes[at + WEIGHT] = this.#style.forgives && nodes[at + FILE] !== inherited ? 0 : weight;
    nodes[at + STEP] = step;
    nodes[at + PARENT] = parent;
    nodes[at + HAUL] = haul;
    nodes[at + UNHEEDED] = this.#style.advisors;
    if (!this.best || rank < records[this.#bestNode]) {
      this.#bestNode = node;
      this.best = { ...this.#scout.features };
    }
    this.#queue(node);
  }

  #ownFile(): number {
    const { left, strays, corrals, doors, clashes } = this.#scout.features;
    const coarse = (left * 512 + strays) * 512 + corrals;
    const key = this.#style.filesFinely ? (coarse * 512 + doors) * 512 + Math.min(clashes, 127) : coarse;
    const file = this.#fileOf.get(key) ?? this.#files.push(new Heap()) - 1;
    this.#fileOf.set(key, file);
    return file;
  }
}
