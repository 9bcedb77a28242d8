// Proves that the next step of a path is forced, in ways that a player can follow. A step is proved by constraint
// propagation alone, or by trials that show every other direction to end in a contradiction. A proof lists the cells
// that it depends on, so that the hint can mark them.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Mark } from "../../../core/contract/report.ts";
import { adjacentCell } from "../../../core/util/grid.ts";
import { boardOf } from "../board.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import { PaddedBoard } from "../solver/model/padded-board.ts";
import { ALL_DIRECTIONS, PIECES_WITH_EXIT, type PieceRules } from "../solver/model/pieces.ts";
import { probe } from "../solver/model/probe.ts";
import { PiecePropagator } from "../solver/model/propagator.ts";
import type { PartialSolution, PathHead } from "./partial-solution.ts";

/** The reason why a path's head must take its next step. */
export interface StepProof {
  readonly head: PathHead;
  /** The marks that show the reason. A proof with fewer marks is simpler. */
  readonly marks: readonly Mark[];
  /**
   * The other directions that were tried. Each has the cell that it leads to, and the cell of its dead end if there is
   * a single one.
   */
  readonly trials: readonly { readonly next: number; readonly stuck?: number }[];
}

/** Proves steps from the player's drawing, under one set of piece rules. */
export class StepProver {
  readonly #partial: PartialSolution;
  readonly #propagator: PiecePropagator;

  constructor(partial: PartialSolution, pieceRules: PieceRules) {
    const { level, paths } = partial.state;
    const padded = new PaddedBoard(boardOf(level));
    const given = new Map<number, number>();
    for (const path of paths) {
      for (const [index, cell] of path.entries()) {
        const linked = [path[index - 1], path[index + 1]].filter((next) => next !== undefined);
        const leaving = linked.map((next) => PIECES_WITH_EXIT[partial.directionBetween(cell, next)]);
        given.set(padded.grid.sites[cell], leaving[0] & leaving[leaving.length - 1]);
      }
    }
    this.#partial = partial;
    this.#propagator = new PiecePropagator(padded, pieceRules, given);
  }

  /** Returns a proof if propagation alone forces the step. */
  proveByPropagation(head: PathHead, budget: Budget): StepProof | undefined {
    const propagator = this.#propagator;
    const [cell, next] = head.ahead;
    const site = propagator.padded.grid.sites[cell];
    const direction = this.#partial.directionBetween(cell, next);
    if ((propagator.exitsAt(site) & (1 << direction)) === 0) return undefined;
    budget.spend(propagator.length / 100);
    return { head, marks: this.#marksOf(propagator.causesOf([site])), trials: [] };
  }

  /**
   * Returns a proof if every other step leads to a contradiction. With `isNested`, a contradiction may be found by
   * further trials.
   */
  proveByTrial(head: PathHead, isNested: boolean, budget: Budget): StepProof | undefined {
    const partial = this.#partial;
    const propagator = this.#propagator;
    const { padded, length: mark } = propagator;
    const [cell, right] = head.ahead;
    const site = padded.grid.sites[cell];
    const marks: Mark[] = [];
    const trials: StepProof["trials"][number][] = [];
    for (const next of partial.choices(head).filter((choice) => choice !== right)) {
      const holds = propagator.restrict(site, PIECES_WITH_EXIT[partial.directionBetween(cell, next)]);
      const stuck = holds ? undefined : padded.grid.cells[propagator.conflictSite];
      if (stuck !== undefined)
        marks.push(...this.#marksOf(propagator.causesOf([propagator.conflictSite, propagator.conflictCause], mark)));
      const survives = holds && (!isNested || probe(propagator, budget));
      propagator.undo(mark);
      budget.spend(propagator.takeWork());
      if (survives) return undefined;
      trials.push({ next, stuck });
    }
    return { head, marks, trials };
  }

  /** Marks the cells among these sites that are not yet drawn, and the links that are certain in them. */
  #marksOf(sites: ReadonlySet<number>): Mark[] {
    const { state } = this.#partial;
    const { padded } = this.#propagator;
    const cells = [...sites].map((site) => padded.grid.cells[site]).filter((cell) => this.#partial.isOpen(cell));
    const links = cells.flatMap((cell) =>
      ALL_DIRECTIONS.filter((direction) => this.#propagator.exitsAt(padded.grid.sites[cell]) & (1 << direction))
        .map((direction) => adjacentCell(state, cell, direction))
        .filter((next) => this.#partial.isOpen(next) && (cell < next || !sites.has(padded.grid.sites[next])))
        .map((next) => lineMark(state, MARK.forced, [cell, next])),
    );
    return [...cellMarks(state, MARK.clue, cells), ...links];
  }
}
