import { type Board, MINED, SAFE, SIZE_OF_MASK, UNKNOWN } from "./board.ts";
import type { Counter, Region } from "./counter.ts";
import { Totals } from "./totals.ts";

/** Each cell's chance of a mine. It is 0 or 1 only when that is proved. */
export interface Odds {
  riskOf(cell: number): number;
}

/** A number that a cell may show. */
export interface Outcome {
  /** That the cell is safe, and shows it. */
  readonly chance: number;
  /** Puts the number on the board. The census holds until the next outcome's is taken. */
  take(): Census;
}

const TOTALS_WORK = 1.5;
const REGION_WORK = 0.1;
const COPY_WORK = 0.001;

export function totalsOf({ board, density, budget }: Counter, regions: readonly Region[]): Totals {
  budget.spend(TOTALS_WORK + regions.length * REGION_WORK);
  return new Totals(regions, interiorOf(board, regions), board.unknownCount, board.minesLeft, density, budget);
}

export const interiorOf = (board: Board, regions: readonly Region[]): number =>
  regions.reduce((cells, { sweep }) => cells - sweep.cells.length, board.unknownCount);

/** All the layouts of a board, counted exactly. It can also answer "what if", by weighing again only what changes. */
export class Census implements Odds {
  readonly counter: Counter;
  readonly board: Board;
  readonly regions: readonly Region[];
  readonly logLayouts: number;
  readonly interiorRisk: number;
  /** By cell, for those of the regions. */
  readonly risks: Float64Array;

  /** `risks` may hold those of the first `tallied` regions already, which matters for any that have a fixed total. */
  constructor(counter: Counter, regions: readonly Region[], totals: Totals, risks: Float64Array, tallied = 0) {
    this.counter = counter;
    this.board = counter.board;
    this.regions = regions;
    this.logLayouts = totals.logLayouts;
    this.interiorRisk = totals.interiorRisk;
    this.risks = risks;
    const rests = totals.share(counter.budget);
    let varying = 0;
    for (let index = 0; index < regions.length; index++) {
      const region = regions[index];
      if (region.weights.length > 1) counter.tally(region, rests[varying++], risks);
      else if (index >= tallied) counter.tallyAlone(region, risks);
    }
  }

  riskOf(cell: number): number {
    const known = this.board.known[cell];
    if (known !== UNKNOWN) return known === MINED ? 1 : 0;
    return this.board.openAround(cell) === 0 ? this.interiorRisk : this.risks[cell];
  }

  /** The cells that are safe whatever the number of mines. */
  safeByClues(): number[] {
    const risks = new Float64Array(this.risks.length);
    for (const region of this.regions) this.counter.tallyAlone(region, risks);
    return this.regions.flatMap(({ sweep }) => sweep.cells.filter((cell) => risks[cell] === 0));
  }

  /** The share of the layouts in which these unknown cells are mined and those safe; 0 if the budget has ended. */
  chanceOf(mined: readonly number[], safe: readonly number[]): number {
    const { board, counter } = this;
    const cells = [...mined, ...safe];
    const { clues, others } = this.#split(cells, []);
    const mark = counter.mark();
    for (const cell of mined) board.settle(cell, MINED);
    for (const cell of safe) board.settle(cell, SAFE);
    const region = counter.weigh(clues);
    const totals = region?.weights.length ? totalsOf(counter, [...others, region]) : undefined;
    for (const cell of cells) board.unsettle(cell);
    counter.release(mark);
    return totals ? Math.exp(totals.logLayouts - this.logLayouts) : 0;
  }

  /** Opens an unknown cell for as long as `judge` runs. It gets the likeliest number first, and none if the budget ends. */
  suppose<Verdict>(cell: number, judge: (outcomes: Outcome[]) => Verdict): Verdict {
    const { board, counter } = this;
    const room = SIZE_OF_MASK[board.unknownAround(cell)];
    const { clues, others } = this.#split([cell, ...board.cellsIn(cell, board.unknownAround(cell))], [cell]);
    const mark = counter.mark();
    const knownMines = -board.need[cell];
    board.settle(cell, SAFE);
    board.open(cell, knownMines + room);
    const risks = counter.spareRisks.pop() ?? new Float64Array(this.risks.length);
    risks.set(this.risks);
    counter.budget.spend(risks.length * COPY_WORK);
    const outcomes: Outcome[] = [];
    for (const [spare, region] of (counter.weighEach(clues, room + 1) ?? []).entries()) {
      if (region.weights.length === 0) continue;
      const regions = [...others, region];
      const totals = totalsOf(counter, regions);
      if (totals.fit === 0) continue;
      const take = () => {
        board.need[cell] = room - spare;
        return new Census(counter, regions, totals, risks, others.length);
      };
      outcomes.push({ chance: Math.exp(totals.logLayouts - this.logLayouts), take });
    }
    const verdict = judge(outcomes.sort((a, b) => b.chance - a.chance));
    counter.spareRisks.push(risks);
    board.close(cell, knownMines + board.need[cell]);
    board.unsettle(cell);
    counter.release(mark);
    return verdict;
  }

  /** Adds to `clues` those of the regions that hold any of these cells, and lists the other regions. */
  #split(cells: readonly number[], clues: number[]): { clues: number[]; others: Region[] } {
    const frontier = cells.filter((cell) => !this.board.isInterior(cell));
    const others: Region[] = [];
    for (const region of this.regions) {
      if (frontier.some((cell) => region.sweep.cells.includes(cell))) for (const clue of region.clues) clues.push(clue);
      else others.push(region);
    }
    return { clues, others };
  }
}
