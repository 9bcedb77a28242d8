// The links that follow from a drawing, found as a player finds them: a place that has only as many open sides as it
// needs must use them all. Each link records the links that forced it, so that a hint can show just those that matter.
// It asks only the board's graph, so it holds on any board. The solver's propagators are faster, but keep no causes.
import type { Budget } from "../../../core/contract/budget.ts";
import { NO_PLACE, type PlaceGraph } from "../board/graph.ts";
import { boardOf, type CellPath, type FlowBoard } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { NO_PAIR } from "../rules.ts";

/** What a deduction takes to be true of every solution. */
export interface Premises {
  readonly fillsBoard: boolean;
  readonly hasNoUTurn: boolean;
}

/** A step between two places that is assumed, or that is forced at the place `from`. */
export interface DeducedLink {
  readonly from: number;
  readonly to: number;
  readonly causes: readonly DeducedLink[];
  /** True if the link is forced only because another would make a U-turn. */
  readonly avoidsUTurn: boolean;
  /** True if, besides, `from` was an empty place inside a bend, which therefore bends in the same way. */
  readonly followsBend: boolean;
  /** True if the link is assumed, or follows from one that is. */
  readonly isHypothetical: boolean;
}

/** Why a link cannot be made: its far place is full, or it would close a loop, join two pairs or make a U-turn. */
export type Obstruction = "full" | "loop" | "other-pair" | "u-turn";

/** Everything that keeps a place from using its other sides. */
export interface ClosedSides {
  readonly obstructions: ReadonlySet<Obstruction>;
  readonly causes: readonly DeducedLink[];
  /** The four places of each U-turn that a side would make. */
  readonly uTurns: readonly CellPath[];
}

/** A place that cannot get the links that it needs. */
export interface DeadEndCell extends ClosedSides {
  readonly place: number;
  /** The pair whose path is stuck there, or `NO_PAIR` if it is a place that cannot be filled. */
  readonly pair: number;
}

/** Returns the two other places of each square of four links that has the link from `one` to `other`. */
function squaresBeside(graph: PlaceGraph, one: number, other: number): (readonly [number, number])[] {
  const along = graph.directionBetween(one, other);
  return [(along + 1) % 4, (along + 3) % 4]
    .map((across) => [graph.step(one, across), graph.step(other, across)] as const)
    .filter(([first, second]) => first !== NO_PLACE && second !== NO_PLACE && graph.step(first, along) === second);
}

export class Deduction {
  /** The links that have been assumed or forced, in order. */
  readonly links: DeducedLink[] = [];
  readonly premises: Premises;
  /** The board that the drawing leaves. */
  readonly board: FlowBoard;
  /** For each place, the pair that has an end there, or `NO_PAIR`. */
  readonly #pairAt: Int16Array;
  /** For each place, the number of links that it lacks. */
  readonly #missing: Int8Array;
  /** For each place of a drawn path, the next place of that path. */
  readonly #drawnNext: Int32Array;
  /** For each tip of a run of links, the run's other tip. A place without links is its own mate. */
  readonly #mates: Int32Array;
  /** For each link, the mates that its two places had before it was made. */
  readonly #earlierMates: (readonly [number, number])[] = [];
  readonly #linksAt: DeducedLink[][];
  /** The places where the drawing alone forces a link. */
  readonly #forcedAtStart: readonly number[];

  constructor(level: FlowLevel, drawn: readonly CellPath[], premises: Premises) {
    this.premises = premises;
    this.board = { ...boardOf(level, drawn), mustFill: premises.fillsBoard };
    const { graph, ends, blocked } = this.board;
    this.#pairAt = new Int16Array(graph.size).fill(NO_PAIR);
    for (const [pair, places] of ends.entries()) for (const place of places) this.#pairAt[place] = pair;
    this.#missing = Int8Array.from(this.#pairAt, (pair, place) => (blocked.has(place) ? 0 : pair === NO_PAIR ? 2 : 1));
    this.#drawnNext = new Int32Array(graph.size).fill(NO_PLACE);
    for (const path of drawn)
      for (const [index, place] of path.slice(1).entries()) this.#drawnNext[path[index]] = place;
    this.#mates = Int32Array.from(this.#pairAt.keys());
    this.#linksAt = Array.from(this.#pairAt, () => []);
    this.#forcedAtStart = graph.places.filter((place) => this.#isForced(place));
  }

  /** Tells whether a path has reached the place and must go on from it. */
  isTip(place: number): boolean {
    return this.#missing[place] === 1;
  }

  /** Returns the places to which a link can still be made from a place. */
  waysFrom(place: number): number[] {
    return this.#unlinkedAround(place).filter((next) => !this.#obstruction(place, next));
  }

  linksAt(place: number): readonly DeducedLink[] {
    return this.#linksAt[place];
  }

  /** Follows the links from a tip or an end. Returns them, and the places of that run. */
  runFrom(start: number): { links: DeducedLink[]; places: number[] } {
    const [links, places] = [[] as DeducedLink[], [start]];
    for (let link: DeducedLink | undefined = this.#linksAt[start][0]; link; ) {
      const place: number = link.from + link.to - places[places.length - 1];
      links.push(link);
      places.push(place);
      link = this.#linksAt[place].find((next) => next !== links[links.length - 1]);
    }
    return { links, places };
  }

  /** Returns the U-turn that a link would make, if the premises forbid it. */
  uTurnBy(one: number, other: number): CellPath | undefined {
    if (!this.premises.hasNoUTurn) return undefined;
    for (const [first, second] of squaresBeside(this.board.graph, one, other)) {
      const [before, across, after] = [
        this.#isLinked(first, one),
        this.#isLinked(first, second),
        this.#isLinked(other, second),
      ];
      if (before && after) return [first, one, other, second];
      if (before && across) return [second, first, one, other];
      if (across && after) return [one, other, second, first];
    }
    return undefined;
  }

  /** Returns the links that are deduced between consecutive places of a list. */
  linksAlong(places: CellPath): DeducedLink[] {
    return places.flatMap((place, index) =>
      this.#linksAt[place].filter(({ from, to }) => from + to - place === places[index + 1]),
    );
  }

  closedSides(place: number): ClosedSides {
    const obstructions = new Set<Obstruction>();
    const causes = [...this.#linksAt[place]];
    const uTurns: CellPath[] = [];
    for (const next of this.#unlinkedAround(place)) {
      const obstruction = this.#obstruction(place, next);
      if (!obstruction) continue;
      obstructions.add(obstruction);
      const uTurn = obstruction === "u-turn" && this.uTurnBy(place, next);
      if (uTurn) {
        uTurns.push(uTurn);
        causes.push(...this.linksAlong(uTurn));
      } else if (obstruction === "full") causes.push(...this.#linksAt[next]);
      else causes.push(...this.runFrom(place).links, ...this.runFrom(next).links);
    }
    return { obstructions, causes, uTurns };
  }

  /** Adds a link as an assumption. It must be one that the rules allow. */
  assume(from: number, to: number): DeducedLink {
    return this.add({ from, to, causes: [], avoidsUTurn: false, followsBend: false, isHypothetical: true });
  }

  add(link: DeducedLink): DeducedLink {
    const [one, other] = [this.#mates[link.from], this.#mates[link.to]];
    this.#earlierMates.push([one, other]);
    this.#mates[one] = other;
    this.#mates[other] = one;
    for (const place of [link.from, link.to]) {
      this.#missing[place]--;
      this.#linksAt[place].push(link);
    }
    this.links.push(link);
    return link;
  }

  /** Takes back all but the first `length` links. */
  undo(length: number): void {
    const earlierMates = this.#earlierMates.splice(length).reverse();
    for (const [index, { from, to }] of this.links.splice(length).reverse().entries()) {
      const [one, other] = earlierMates[index];
      this.#mates[one] = from;
      this.#mates[other] = to;
      for (const place of [from, to]) {
        this.#missing[place]++;
        this.#linksAt[place].pop();
      }
    }
  }

  /**
   * Adds every link that is forced, now that the links from index `since` on have been assumed. It works breadth first,
   * so that the dead end that it returns has few causes.
   */
  propagate(since: number, budget: Budget): DeadEndCell | undefined {
    const waiting = [...this.links.slice(since).flatMap((link) => this.#affectedBy(link)), ...this.#forcedAtStart];
    let deadEnd: DeadEndCell | undefined;
    for (let index = 0; index < waiting.length && !deadEnd; index++) deadEnd = this.#force(waiting[index], waiting);
    budget.spend(waiting.length / 4);
    return deadEnd;
  }

  /** Makes the links that a place needs, if it has no choice, and adds the places that they affect to `waiting`. */
  #force(place: number, waiting: number[]): DeadEndCell | undefined {
    const wasEmpty = this.#missing[place] === 2;
    let own: DeducedLink | undefined;
    while (this.#isForced(place)) {
      const ways = this.waysFrom(place);
      const sides = this.closedSides(place);
      if (ways.length < this.#missing[place]) {
        // A place that fails after its own first link is simply one that cannot be filled, so that link is left out.
        const causes = sides.causes.flatMap((cause) => (cause === own ? own.causes : cause));
        if (own) return { ...sides, causes, place, pair: NO_PAIR };
        const pair = this.#pairOf(place);
        return { ...sides, causes: pair === NO_PAIR ? causes : [...causes, ...this.runFrom(place).links], place, pair };
      }
      const isHypothetical = sides.causes.some((cause) => cause.isHypothetical);
      own = this.add({
        from: place,
        to: ways[0],
        causes: sides.causes,
        avoidsUTurn: sides.uTurns.length > 0,
        followsBend: wasEmpty && sides.uTurns.length > 0,
        isHypothetical,
      });
      waiting.push(...this.#affectedBy(own));
    }
    return undefined;
  }

  #isForced(place: number): boolean {
    const missing = this.#missing[place];
    return (missing === 1 || (missing === 2 && this.premises.fillsBoard)) && this.waysFrom(place).length <= missing;
  }

  #affectedBy({ from, to }: DeducedLink): number[] {
    const places = new Set([to, from, this.#mates[from], this.#mates[to]]);
    for (const place of [...places]) for (const next of this.board.graph.neighbours(place)) places.add(next);
    return [...places].filter((place) => this.#missing[place] > 0);
  }

  /** Returns the pair to whose end a tip is linked, or `NO_PAIR`. */
  #pairOf(tip: number): number {
    return this.#pairAt[this.#mates[tip]];
  }

  #isLinked(one: number, other: number): boolean {
    if (this.#drawnNext[one] === other || this.#drawnNext[other] === one) return true;
    return this.#linksAt[one].some(({ from, to }) => from === other || to === other);
  }

  #unlinkedAround(place: number): number[] {
    return this.board.graph.neighbours(place).filter((next) => !this.#isLinked(place, next));
  }

  #obstruction(place: number, next: number): Obstruction | undefined {
    if (this.#missing[next] === 0) return "full";
    if (this.#mates[place] === next) return "loop";
    const [one, other] = [this.#pairOf(place), this.#pairOf(next)];
    if (one !== NO_PAIR && other !== NO_PAIR && one !== other) return "other-pair";
    return this.uTurnBy(place, next) ? "u-turn" : undefined;
  }
}

/** Returns the links together with all the links that they follow from. */
export function withCauses(links: readonly DeducedLink[]): DeducedLink[] {
  const all = new Set(links);
  for (const link of all) for (const cause of link.causes) all.add(cause);
  return [...all];
}
