import type { Budget } from "../../../core/budget.ts";
import { beside } from "../../../core/grid.ts";
import type { Mark } from "../../../core/report.ts";
import { boardOf } from "../board.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import { Lattice } from "../solver/lattice.ts";
import { LEAVING, type Rulebook, WAYS } from "../solver/pieces.ts";
import { probe } from "../solver/probe.ts";
import { Wiring } from "../solver/wiring.ts";
import type { Head, Sketch } from "./sketch.ts";

/** Why a head must take its next step. */
export interface Grounds {
  readonly head: Head;
  /** The fewer, the simpler. */
  readonly marks: readonly Mark[];
  /** For each other way that was tried: the cell that it leads to, and where it comes to a dead end if that is one place. */
  readonly trials: readonly { readonly next: number; readonly stuck?: number }[];
}

/** What follows from a drawing under a rulebook. */
export class Deduction {
  readonly #sketch: Sketch;
  readonly #wiring: Wiring;

  constructor(sketch: Sketch, rulebook: Rulebook) {
    const { level, paths } = sketch.state;
    const lattice = new Lattice(boardOf(level));
    const given = new Map<number, number>();
    for (const path of paths) {
      for (const [index, cell] of path.entries()) {
        const linked = [path[index - 1], path[index + 1]].filter((next) => next !== undefined);
        const leaving = linked.map((next) => LEAVING[sketch.wayBetween(cell, next)]);
        given.set(lattice.layout.sites[cell], leaving[0] & leaving[leaving.length - 1]);
      }
    }
    this.#sketch = sketch;
    this.#wiring = new Wiring(lattice, rulebook, given);
  }

  /** If the step follows with no trial. */
  forcing(head: Head, budget: Budget): Grounds | undefined {
    const wiring = this.#wiring;
    const [cell, next] = head.ahead;
    const site = wiring.lattice.layout.sites[cell];
    const way = this.#sketch.wayBetween(cell, next);
    if ((wiring.exitsAt(site) & (1 << way)) === 0) return undefined;
    budget.spend(wiring.length / 100);
    return { head, marks: this.#marksOf(wiring.causesOf([site])), trials: [] };
  }

  /** If every other step leads to a contradiction: at once, or when `isNested`, by trials in their turn. */
  trying(head: Head, isNested: boolean, budget: Budget): Grounds | undefined {
    const sketch = this.#sketch;
    const wiring = this.#wiring;
    const { lattice, length: mark } = wiring;
    const [cell, right] = head.ahead;
    const site = lattice.layout.sites[cell];
    const marks: Mark[] = [];
    const trials: Grounds["trials"][number][] = [];
    for (const next of sketch.choices(head).filter((choice) => choice !== right)) {
      const holds = wiring.restrict(site, LEAVING[sketch.wayBetween(cell, next)]);
      const stuck = holds ? undefined : lattice.layout.cells[wiring.stuckAt];
      if (stuck !== undefined) marks.push(...this.#marksOf(wiring.causesOf([wiring.stuckAt, wiring.stuckBy], mark)));
      const survives = holds && (!isNested || probe(wiring, budget));
      wiring.undo(mark);
      budget.spend(wiring.takeWork());
      if (survives) return undefined;
      trials.push({ next, stuck });
    }
    return { head, marks, trials };
  }

  /** The undrawn cells among these sites, and the links that they are sure of. */
  #marksOf(sites: ReadonlySet<number>): Mark[] {
    const { state } = this.#sketch;
    const { lattice } = this.#wiring;
    const cells = [...sites].map((site) => lattice.layout.cells[site]).filter((cell) => this.#sketch.isOpen(cell));
    const links = cells.flatMap((cell) =>
      WAYS.filter((way) => this.#wiring.exitsAt(lattice.layout.sites[cell]) & (1 << way))
        .map((way) => beside(state, cell, way))
        .filter((next) => this.#sketch.isOpen(next) && (cell < next || !sites.has(lattice.layout.sites[next])))
        .map((next) => lineMark(state, MARK.forced, [cell, next])),
    );
    return [...cellMarks(state, MARK.clue, cells), ...links];
  }
}
