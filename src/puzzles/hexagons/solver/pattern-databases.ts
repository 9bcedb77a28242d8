// Pattern tables: exact answers for a few tiles at a time.
import type { Budget } from "../../../core/budget.ts";
import type { HexagonsBoard } from "./board.ts";
import type { TileGroups } from "./groups.ts";
import { type BuildCost, GapRegions } from "./regions.ts";

const UNREACHED = 255;
/** Of filling a table, for each exit of each entry. */
const EXIT_WORK = 0.008;
/** So many words of a layer are expanded before the budget is asked. */
const BATCH = 1024;

/** How often the tiles of a group must move, wherever they and the gap are, if all other tiles move for nothing. */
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

  /** `cells` has the cell of each tile of the board. */
  lookUp(cells: Int32Array, gap: number): number {
    const { group } = this;
    for (let member = 0; member < group.length; member++) this.#cells[member] = cells[group[member]];
    return this.#moves[this.#regions.entryOf(this.#cells, gap)];
  }

  /** Searches breadth first from home. A layer is a bit for each entry: taken in order, they keep to the cache. */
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

  /** Enters the moves for part of a layer, marks all that it leads to, and returns how many exits that took. */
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

/** About what `buildTables` costs. */
export function estimateBuildCost(board: HexagonsBoard, groups: TileGroups): BuildCost {
  const total = { work: 0, bytes: 0 };
  const sizes = new Set<number>();
  for (const { length } of groups) {
    const { work, bytes, entries, exits } = GapRegions.estimate(board, length);
    total.work += EXIT_WORK * exits + (sizes.has(length) ? 0 : work);
    // The first of each size also pays for the regions, and for the three sets of bits that fill a table.
    total.bytes += entries + (sizes.has(length) ? 0 : bytes + (3 * entries) / 8);
    sizes.add(length);
  }
  return total;
}

/** A table for each group, unless the budget ends first. */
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
