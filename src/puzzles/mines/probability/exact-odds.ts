// `ExactOdds` holds each cell's exact chance of a mine, found by counting all the layouts that fit a position. It also
// answers the solver's questions of the form "what if this cell were opened, or were a mine?". To answer one, it counts
// again only the frontier components that the change touches. `odds.ts` creates the first `ExactOdds` of a position.
import { BIT_COUNT, type ClueBoard, MINED, SAFE, UNKNOWN } from "./clue-board.ts";
import { CombinedComponents } from "./combine-components.ts";
import type { FrontierComponent, LayoutCounter } from "./layout-counter.ts";

/** Each cell's chance of a mine. It is 0 or 1 only when that is proved. */
export interface Odds {
  riskOf(cell: number): number;
}

/** One of the numbers that a cell may show when it is opened. */
interface RevealOutcome {
  /** The chance that the cell is safe and shows this number. */
  readonly chance: number;
  /** Puts the number on the board, and returns the new odds. They are valid until another outcome is revealed. */
  reveal(): ExactOdds;
}

const COMBINE_WORK = 1.5;
const COMPONENT_WORK = 0.1;
const COPY_WORK = 0.001;

/** Combines these components with the interior of the counter's board, and charges the work to its budget. */
export function combineComponents(
  { board, density, budget }: LayoutCounter,
  components: readonly FrontierComponent[],
): CombinedComponents {
  budget.spend(COMBINE_WORK + components.length * COMPONENT_WORK);
  return new CombinedComponents(
    components,
    interiorCellCount(board, components),
    board.unknownCount,
    board.minesLeft,
    density,
    budget,
  );
}

export const interiorCellCount = (board: ClueBoard, components: readonly FrontierComponent[]): number =>
  components.reduce((cells, { order }) => cells - order.cells.length, board.unknownCount);

/** Odds that come from counting every layout. They read `board`, so they are valid only while it is unchanged. */
export class ExactOdds implements Odds {
  readonly counter: LayoutCounter;
  readonly board: ClueBoard;
  readonly components: readonly FrontierComponent[];
  /** The natural logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** The chance of a mine, which is the same for every interior cell. */
  readonly interiorRisk: number;
  /** The chance of a mine, indexed by cell. Only the entries of frontier cells are valid. */
  readonly risks: Float64Array;

  /**
   * `risks` may already hold the risks of the first `alreadyWritten` components. Of those components, any with a fixed
   * number of mines is skipped, because the rest of the board cannot change its risks.
   */
  constructor(
    counter: LayoutCounter,
    components: readonly FrontierComponent[],
    combined: CombinedComponents,
    risks: Float64Array,
    alreadyWritten = 0,
  ) {
    this.counter = counter;
    this.board = counter.board;
    this.components = components;
    this.logLayouts = combined.logLayouts;
    this.interiorRisk = combined.interiorRisk;
    this.risks = risks;
    const rests = combined.restWeights(counter.budget);
    let varying = 0;
    for (let index = 0; index < components.length; index++) {
      const component = components[index];
      if (component.weights.length > 1) counter.writeRisks(component, rests[varying++], risks);
      else if (index >= alreadyWritten) counter.writeRisksByClues(component, risks);
    }
  }

  riskOf(cell: number): number {
    const known = this.board.known[cell];
    if (known !== UNKNOWN) return known === MINED ? 1 : 0;
    return this.board.openAround(cell) === 0 ? this.interiorRisk : this.risks[cell];
  }

  /** The frontier cells that the clues alone prove safe, without the help of the mine count. */
  safeByClues(): number[] {
    const risks = new Float64Array(this.risks.length);
    for (const component of this.components) this.counter.writeRisksByClues(component, risks);
    return this.components.flatMap(({ order }) => order.cells.filter((cell) => risks[cell] === 0));
  }

  /**
   * The chance that all the cells in `mined` are mines and all the cells in `safe` are safe. The cells must be unknown.
   * Returns 0 if the budget has run out.
   */
  chanceOf(mined: readonly number[], safe: readonly number[]): number {
    const { board, counter } = this;
    const cells = [...mined, ...safe];
    const { clues, others } = this.#splitComponents(cells, []);
    const checkpoint = counter.checkpoint();
    for (const cell of mined) board.assign(cell, MINED);
    for (const cell of safe) board.assign(cell, SAFE);
    const component = counter.countComponent(clues);
    const combined = component?.weights.length ? combineComponents(counter, [...others, component]) : undefined;
    for (const cell of cells) board.unassign(cell);
    counter.rollback(checkpoint);
    return combined ? Math.exp(combined.logLayouts - this.logLayouts) : 0;
  }

  /**
   * Opens an unknown cell hypothetically, calls `evaluate`, and then restores the board. `evaluate` gets the possible
   * outcomes, with the likeliest first. It gets none if the budget runs out.
   */
  withCellOpened<Value>(cell: number, evaluate: (outcomes: RevealOutcome[]) => Value): Value {
    const { board, counter } = this;
    const unknownNeighbours = BIT_COUNT[board.unknownAround(cell)];
    const { clues, others } = this.#splitComponents(
      [cell, ...board.cellsInMask(cell, board.unknownAround(cell))],
      [cell],
    );
    const checkpoint = counter.checkpoint();
    const knownMines = -board.need[cell];
    board.assign(cell, SAFE);
    board.open(cell, knownMines + unknownNeighbours);
    const risks = counter.riskArrayPool.pop() ?? new Float64Array(this.risks.length);
    risks.set(this.risks);
    counter.budget.spend(risks.length * COPY_WORK);
    const outcomes: RevealOutcome[] = [];
    for (const [safeNeighbours, component] of (counter.countVariants(clues, unknownNeighbours + 1) ?? []).entries()) {
      if (component.weights.length === 0) continue;
      const components = [...others, component];
      const combined = combineComponents(counter, components);
      if (combined.likelihood === 0) continue;
      const reveal = () => {
        board.need[cell] = unknownNeighbours - safeNeighbours;
        return new ExactOdds(counter, components, combined, risks, others.length);
      };
      outcomes.push({ chance: Math.exp(combined.logLayouts - this.logLayouts), reveal });
    }
    const value = evaluate(outcomes.sort((a, b) => b.chance - a.chance));
    counter.riskArrayPool.push(risks);
    board.close(cell, knownMines + board.need[cell]);
    board.unassign(cell);
    counter.rollback(checkpoint);
    return value;
  }

  /** Adds to `clues` the clues of each component that holds one of `cells`, and lists the other components. */
  #splitComponents(cells: readonly number[], clues: number[]): { clues: number[]; others: FrontierComponent[] } {
    const frontier = cells.filter((cell) => !this.board.isInterior(cell));
    const others: FrontierComponent[] = [];
    for (const component of this.components) {
      if (frontier.some((cell) => component.order.cells.includes(cell)))
        for (const clue of component.clues) clues.push(clue);
      else others.push(component);
    }
    return { clues, others };
  }
}
