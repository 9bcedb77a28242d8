// The transposition table that all the searches of a level share. It stores every position visited, with the move that
// first led to it, and finds positions by their Zobrist hash.
//
// When pushes from the start and pulls from the solved position reach the same position, the two paths form a solution.
// A position that one search proves lost is lost for all of them.
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { HaulSearch, type MoveMode, PULL, PUSH, pushTo } from "./board/hauls.ts";
import type { SokobanPosition } from "./board/position.ts";

/** These two values are used in place of an entry's number. `TranspositionTable.visit` explains them. */
export const NO_ENTRY = -1;
export const LOST_ENTRY = -2;

/** The fields of an entry. */
const PARENT = 0;
const FROM = 1;
const STANCE = 2;
const WORKER = 3;
const CRATES_END = 4;
const FLAGS = 5;
const FIELDS = 6;

const PULLED = 1;
const SINGLE = 2;
const LOST = 4;

/** The entries that one search has visited, and the kind of move that this search makes. */
export class VisitedEntries {
  readonly mode: MoveMode;
  readonly flags: number;
  /** Holds one bit for each entry. */
  #seen = new Int32Array(16);

  constructor(mode: MoveMode, moves: "hauls" | "single") {
    this.mode = mode;
    this.flags = (mode === PULL ? PULLED : 0) | (moves === "single" ? SINGLE : 0);
  }

  has(entry: number): boolean {
    return entry >> 5 < this.#seen.length && (this.#seen[entry >> 5] & (1 << (entry & 31))) !== 0;
  }

  add(entry: number): number {
    this.#seen = ensureCapacity(this.#seen, (entry >> 5) + 1);
    this.#seen[entry >> 5] |= 1 << (entry & 31);
    return entry;
  }
}

/** The positions are called entries, and are numbered in the order in which they were added. */
export class TranspositionTable {
  /** The pushes of a solution, once any search has found one. */
  solution: number[] | undefined;
  size = 0;
  readonly #position: SokobanPosition;
  readonly #table = new StateTable();
  #entries = new Int32Array(64 * FIELDS);
  #crates = new Uint16Array(64);

  constructor(position: SokobanPosition) {
    this.#position = position;
  }

  get bytes(): number {
    return this.#table.bytes + this.#entries.byteLength + this.#crates.byteLength;
  }

  /**
   * Records that a move from `parent` has led to the current position, and returns the position's entry. Returns
   * `LOST_ENTRY` if the position is known to be lost. Returns `NO_ENTRY` if this search has visited it before, or if it
   * completes a solution. A search's first position has no parent.
   */
  visit(visited: VisitedEntries, parent = NO_ENTRY, from = 0, stance = 0): number {
    const position = this.#position;
    // A level that starts solved still needs a push, so its starting position must not match its solved position.
    const isSolvedStart = parent === NO_ENTRY && visited.mode === PUSH && position.isSolved;
    const known = isSolvedStart ? ABSENT : this.#table.setIfAbsent(position.high, position.low, this.size);
    if (known === ABSENT) return this.#append(visited, parent, from, stance);
    const flags = this.#entries[FIELDS * known + FLAGS];
    // Searches that remove crates may reach the same incomplete position from both ends, which is not a solution.
    if ((flags ^ visited.flags) & PULLED && position.hasAllCrates) {
      const own = this.#append(visited, parent, from, stance);
      const [ahead, back] = visited.mode === PUSH ? [own, known] : [known, own];
      this.solution = this.#pushesOf(ahead).reverse().concat(this.#pushesOf(back));
      return NO_ENTRY;
    }
    if (flags & LOST) return LOST_ENTRY;
    return visited.has(known) ? NO_ENTRY : visited.add(known);
  }

  /** Returns whether a search has already visited the current position. */
  hasVisited(visited: VisitedEntries): boolean {
    const entry = this.#table.get(this.#position.high, this.#position.low);
    return entry !== ABSENT && visited.has(entry);
  }

  markLost(entry: number): void {
    this.#entries[FIELDS * entry + FLAGS] |= LOST;
  }

  /** Loads an entry's crates into the position. Returns the worker's square, but does not place the worker. */
  load(entry: number): number {
    const at = FIELDS * entry;
    this.#position.load(
      this.#crates,
      entry > 0 ? this.#entries[at - FIELDS + CRATES_END] : 0,
      this.#entries[at + CRATES_END],
    );
    return this.#entries[at + WORKER];
  }

  /** Stores the path to an entry as the solution. The entry must have been reached by pushes. */
  recordSolution(entry: number): void {
    this.solution = this.#pushesOf(entry).reverse();
  }

  #append(visited: VisitedEntries, parent: number, from: number, stance: number): number {
    const { crates, count, worker } = this.#position;
    const at = FIELDS * this.size;
    const start = at > 0 ? this.#entries[at - FIELDS + CRATES_END] : 0;
    if (at + FIELDS > this.#entries.length) this.#entries = ensureCapacity(this.#entries, at + FIELDS);
    if (start + count > this.#crates.length) this.#crates = ensureCapacity(this.#crates, start + count);
    for (let slot = 0; slot < count; slot++) this.#crates[start + slot] = crates[slot];
    const entries = this.#entries;
    entries[at + PARENT] = parent;
    entries[at + FROM] = from;
    entries[at + STANCE] = stance;
    entries[at + WORKER] = worker;
    entries[at + CRATES_END] = start + count;
    entries[at + FLAGS] = visited.flags;
    return visited.add(this.size++);
  }

  /**
   * Returns the pushes between an entry and the first position of its search, starting with the push nearest the entry.
   */
  #pushesOf(last: number): number[] {
    const { floor, blocked } = this.#position;
    const haulSearch = new HaulSearch(floor);
    const pushes: number[] = [];
    for (let entry = last; this.#entries[FIELDS * entry + PARENT] !== NO_ENTRY; ) {
      const [parent, from, stance, , , flags] = this.#entries.subarray(FIELDS * entry, FIELDS * (entry + 1));
      const mode = flags & PULLED ? PULL : PUSH;
      if (!(flags & SINGLE)) haulSearch.searchCrate(blocked, from, this.load(parent), mode, blocked);
      for (const after of flags & SINGLE ? [stance] : haulSearch.pathTo(stance))
        pushes.push(mode === PULL ? after ^ 2 : pushTo(floor, after));
      entry = parent;
    }
    return pushes;
  }
}
