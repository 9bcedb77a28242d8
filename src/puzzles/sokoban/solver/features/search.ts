// Feature-space search (FESS; Shoham and Schaeffer, 2020). Positions are filed by a few small numbers, and the files
// take turns, so every kind of progress earns time. Within a file, the hauls that ignore least advice go first.
import { withRoom } from "../../../../search/grow.ts";
import { Heap } from "../../../../search/heap.ts";
import { PUSH } from "../hauls.ts";
import { LOST_STEP, NO_STEP, Visitor } from "../trail.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide } from "./guide.ts";
import { crateOf, stanceOf } from "./options.ts";
import { type Features, RANKS } from "./ranking.ts";
import { type Outlook, Scout } from "./scout.ts";

export const NO_NODE = -1;

/** The fields of a node: its step on the trail; */
const STEP = 0;
/** the node that it came from, and by what haul, or for a first node the worker's square; */
const PARENT = 1;
const HAUL = 2;
/** how often advice was ignored on the way; */
const WEIGHT = 3;
/** its stretch of the options, and where the untried ones begin; */
const START = 4;
const UNTRIED = 5;
const END = 6;
/** the advisors that have yet to be heeded; and its file. */
const UNHEEDED = 7;
const FILE = 8;
const FIELDS = 9;

/** What a node takes outside the arrays here: its place in a file's heap, and whatever its guide keeps. */
const NODE_BYTES = 48;

export interface Style extends Outlook {
  /** A position that opens a better file starts with a clean record of ignored advice. */
  readonly forgives?: boolean;
  /** Files also tell doors and clashes apart. */
  readonly filesFinely?: boolean;
  /** The step to start from, in place of an end of the level. */
  readonly origin?: number;
}

export interface Haul {
  readonly from: number;
  readonly stance: number;
  /** Where it leads on the trail. */
  readonly step: number;
}

export interface Route {
  /** The step that it starts from, and a square of the worker's there. */
  readonly first: number;
  readonly worker: number;
  readonly hauls: readonly Haul[];
}

export class FeatureSearch {
  size = 0;
  /** The features of the best position so far. */
  best: Features | undefined;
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
    this.#scout = new Scout(shop, guide, style);
    this.#visitor = new Visitor(guide.way, "hauls");
  }

  get bytes(): number {
    return this.#nodes.byteLength + NODE_BYTES * this.#records.length + this.#scout.options.bytes;
  }

  /** Searches until that many positions in a row are no better, and returns the way to the best. */
  *climb(patience: number, otherBytes: number): Generator<number, Route | undefined> {
    while (this.size - this.#bestNode <= patience && this.advance()) yield this.bytes + otherBytes;
    yield otherBytes;
    return this.best && this.bestRoute();
  }

  get bestRank(): number {
    return this.#records[this.#bestNode];
  }

  /** The way to the best position so far. */
  bestRoute(): Route {
    const nodes = this.#nodes;
    const hauls: Haul[] = [];
    let at = FIELDS * this.#bestNode;
    for (; nodes[at + PARENT] !== NO_NODE; at = FIELDS * nodes[at + PARENT])
      hauls.push({ from: crateOf(nodes[at + HAUL]), stance: stanceOf(nodes[at + HAUL]), step: nodes[at + STEP] });
    return { first: nodes[at + STEP], worker: nodes[at + HAUL], hauls: hauls.reverse() };
  }

  /** Tries one haul. Returns false when none is left. */
  advance(): boolean {
    const shop = this.#shop;
    const { origin } = this.#style;
    const { workers } = shop.side(this.#guide.way);
    if (this.#roots < (origin === undefined ? workers.length : 1)) {
      if (origin === undefined) shop.begin(this.#guide.way, workers[this.#roots]);
      else shop.goTo(origin);
      this.#roots++;
      this.#enter(NO_NODE, shop.position.worker, 0);
      return true;
    }
    const node = this.#nextFile()?.pop();
    if (node === undefined) return false;
    const at = FIELDS * node;
    const nodes = this.#nodes;
    const { options } = this.#scout;
    const haul = options.hauls[nodes[at + UNTRIED]];
    const weight = nodes[at + WEIGHT] + options.take(nodes[at + UNTRIED]++, nodes[at + END], nodes[at + UNHEEDED]);
    shop.trail.load(nodes[at + STEP]);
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

  /** Files the node by its best untried haul. */
  #queue(node: number): void {
    const nodes = this.#nodes;
    const at = FIELDS * node;
    const first = nodes[at + UNTRIED];
    const end = nodes[at + END];
    if (first === end) return;
    const least = this.#scout.options.sort(first, end, nodes[at + UNHEEDED]);
    this.#files[nodes[at + FILE]].push(node, nodes[at + WEIGHT] * RANKS + least);
    this.#shop.budget.spend((end - first) / 150);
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
    const { options } = this.#scout;
    nodes[at + START] = nodes[at + UNTRIED] = options.end;
    const rank = this.#scout.lookOver();
    nodes[at + END] = options.end;
    if (parent !== NO_NODE)
      options.chargeStale(nodes[at + START], nodes[FIELDS * parent + START], nodes[FIELDS * parent + END]);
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
