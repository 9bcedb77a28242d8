// Additive pattern databases for Hexagons. For every placement of a small group of tiles and the gap, a database holds
// the fewest moves of those tiles that bring them home, when all other tiles move for free. It is filled by
// breadth-first search from the goal. The values of disjoint groups add up to a lower bound.
import type { Budget } from "../../../core/contract/budget.ts";
import type { HexagonsBoard } from "./board.ts";
import type { TileGroups } from "./groups.ts";
import { type BuildCost, GapRegions } from "./regions.ts";

const UNREACHED = 255;
/** The cost of filling a database, for each exit of each entry, in a budget's units. */
const EXIT_WORK = 0.008;
/** The budget is checked after this many 32-bit words of a layer have been expanded. */
const BATCH = 1024;

/** The pattern database of one group of tiles. */
export class PatternDatabase {
  readonly group: Int32Array;
  readonly #regions: GapRegions;
  readonly #moves: Uint8Array;
  readonly #cells: Int32Array;

  constructor(group: readonly number[], regions: GapRegions) {
    this.group = Int32Array.from(group);
    this.#regions = regions;
    this.#moves = new Uint8Array(regions.count * regions.orders).fill(UNREACHED);
    this.#cells = new Int32Array(group.length);
  }

  /** Returns the number of moves that the group needs. `cells` has the cell of every tile on the board. */
  lookUp(cells: Int32Array, gap: number): number {
    const { group } = this;
    for (let member = 0; member < group.length; member++) this.#cells[member] = cells[group[member]];
    return this.#moves[this.#regions.entryOf(this.#cells, gap)];
  }

  /**
   * Fills the database, and returns false if the budget runs out. Each layer of the search is a bit set, so entries are
   * visited in order, which makes good use of the processor's cache.
   */
  fill(homeGap: number, budget: Budget): boolean {
    const words = Math.ceil(this.#moves.length / 32);
    const [layer, later] = [new Int32Array(words), new Int32Array(words)];
    const home = this.#regions.entryOf(this.group, homeGap);
    layer[home >> 5] = 1 << home;
    const seen = layer.slice();
    for (let moves = 0, exits = 1; exits > 0; moves++) {
      exits = 0;
      for (let first = 0; first < words; first += BATCH) {
        const taken = this.#expand(layer, later, first, Math.min(words, first + BATCH), moves);
        if (!budget.spend(EXIT_WORK * taken)) return false;
        exits += taken;
      }
      for (let word = 0; word < words; word++) {
        layer[word] = later[word] & ~seen[word];
        seen[word] |= later[word];
      }
    }
    return true;
  }

  /**
   * Stores `moves` for the entries in part of a layer, and marks their successors in `later`. It returns the number of
   * exits that it followed.
   */
  #expand(layer: Int32Array, later: Int32Array, first: number, end: number, moves: number): number {
    const { orders, firstExits, targets, reorderRows, reorders } = this.#regions;
    const database = this.#moves;
    let taken = 0;
    for (let word = first; word < end; word++) {
      for (let bits = layer[word]; bits !== 0; bits &= bits - 1) {
        const entry = 32 * word + 31 - Math.clz32(bits & -bits);
        const region = (entry / orders) | 0;
        const order = entry - region * orders;
        database[entry] = moves;
        for (let exit = firstExits[region], last = firstExits[region + 1]; exit < last; exit++, taken++) {
          const reached = targets[exit] + reorders[reorderRows[exit] + order];
          later[reached >> 5] |= 1 << reached;
        }
      }
    }
    return taken;
  }
}

/** Estimates the work and the memory that `buildPatternDatabases` needs. */
export function estimateBuildCost(board: HexagonsBoard, groups: TileGroups): BuildCost {
  const total = { work: 0, bytes: 0 };
  const sizes = new Set<number>();
  for (const { length } of groups) {
    const { work, bytes, entries, exits } = GapRegions.estimate(board, length);
    total.work += EXIT_WORK * exits + (sizes.has(length) ? 0 : work);
    // The first group of each size also pays for the regions, and for the three bit sets that `fill` uses.
    total.bytes += entries + (sizes.has(length) ? 0 : bytes + (3 * entries) / 8);
    sizes.add(length);
  }
  return total;
}

/** Builds a database for each group. It returns `undefined` if the budget runs out. */
export function buildPatternDatabases(
  board: HexagonsBoard,
  groups: TileGroups,
  budget: Budget,
): PatternDatabase[] | undefined {
  const bySize = new Map<number, GapRegions>();
  const databases: PatternDatabase[] = [];
  for (const group of groups) {
    const regions = bySize.get(group.length) ?? GapRegions.find(board, group.length, budget);
    if (!regions) return undefined;
    bySize.set(group.length, regions);
    const database = new PatternDatabase(group, regions);
    if (!database.fill(board.goal[board.cellCount], budget)) return undefined;
    databases.push(database);
  }
  return databases;
}
