// Turns refutations into what a hint shows: the marks, the words for what goes wrong, and the technique's name.
import type { Mark } from "../../../core/contract/report.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import { formatList } from "../../../core/util/text.ts";
import { boardOf, type CellPath } from "../board.ts";
import { labelOf } from "../labels.ts";
import { pairCells } from "../level.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import * as names from "../techniques/names.ts";
import type { DeducedLink, Obstruction, Premises } from "./deduction.ts";
import type { Refutation, RefutationFailure } from "./refutation.ts";

/** The app names a cell by its mark. The terminal, the command line and agents get its coordinates. */
export type Naming = "marks" | "coordinates";

const OBSTRUCTIONS: Partial<Record<Obstruction, string>> = {
  loop: "closing a loop",
  "other-pair": "joining two different pairs",
  "u-turn": "doubling back",
};

/** Marks deduced links. A run of them that goes on from a path is in that pair's colour, and the others are thin lines. */
export function linkMarks(
  state: FlowState,
  drawn: readonly CellPath[],
  links: readonly Pick<DeducedLink, "from" | "to">[],
): Mark[] {
  const left = new Set(links);
  const linkAt = (place: number) => [...left].find(({ from, to }) => from === place || to === place);
  const ways = boardOf(state.level, drawn).ends.flatMap((ends, pair) =>
    ends.flatMap((end) => {
      const places = [end];
      for (let link = linkAt(end); link; link = linkAt(places[places.length - 1])) {
        left.delete(link);
        places.push(link.from + link.to - places[places.length - 1]);
      }
      return places.length > 1 ? lineMark(state, MARK.way, places, pair) : [];
    }),
  );
  return [...[...left].map(({ from, to }) => lineMark(state, MARK.forced, [from, to])), ...ways];
}

/** Marks the place where a refutation ends. */
export function failureMarks(state: FlowState, failure: RefutationFailure): Mark[] {
  switch (failure.kind) {
    case "u-turn":
      return [lineMark(state, MARK.uTurn, failure.uTurn)];
    case "cut-off-pair":
      return cellMarks(state, MARK.stranded, pairCells(state.level)[failure.pair]);
    case "cut-off-cells":
      return cellMarks(state, MARK.stuck, failure.places);
    case "dead-end":
      return [
        ...failure.uTurns.slice(0, 1).map((uTurn) => lineMark(state, MARK.uTurn, uTurn)),
        ...cellMarks(state, MARK.stuck, [failure.place]),
      ];
    case "fork":
      return [
        ...failure.branches.map(({ way }) => lineMark(state, MARK.barred, way)),
        ...cellMarks(state, MARK.stuck, [failure.place]),
      ];
  }
}

/**
 * Returns a clause such as "the framed cell would be a dead end". With `isOneOfSeveral`, it says "a framed cell",
 * because another refutation may frame a cell too.
 */
export function describeFailure(
  state: FlowState,
  failure: RefutationFailure,
  naming: Naming,
  isOneOfSeveral = false,
): string {
  const { graph, level } = state;
  const article = isOneOfSeveral ? "a" : "the";
  const cell = (place: number) =>
    naming === "coordinates" ? graph.nameOf(place) : `${article} framed ${graph.laneOf(place) ? "bridge" : "cell"}`;
  const room = (place: number) => `${graph.laneOf(place) ? "a lane of " : ""}${cell(place)}`;
  switch (failure.kind) {
    case "u-turn":
      return `it would double back ${naming === "marks" ? "along the red dashes" : `at ${graph.nameOf(failure.uTurn[2])}`}`;
    case "cut-off-pair":
      return `the two ends of ${labelOf(level, failure.pair)} would be cut off from each other`;
    case "cut-off-cells": {
      const [first, second] = failure.places;
      if (second === undefined) return `no path could fill ${room(first)}`;
      return `no path could fill ${naming === "marks" ? "the framed cells" : `the area that has ${graph.nameOf(first)}`}`;
    }
    case "fork":
      return `every way on from ${cell(failure.place)} would fail in turn`;
    case "dead-end": {
      const { place, pair, obstructions, uTurns } = failure;
      if (pair !== NO_PAIR) {
        const path = `path ${labelOf(level, pair)}`;
        if (uTurns.length > 0) return `${path} could leave ${cell(place)} only by doubling back`;
        return `${path} would be stuck at ${cell(place)}`;
      }
      const means = [...obstructions].flatMap((obstruction) => OBSTRUCTIONS[obstruction] ?? []);
      if (means.length === 0) return `${room(place)} would be a dead end`;
      return `${room(place)} could be filled only by ${formatList(means, "or")}`;
    }
  }
}

/** Tells whether a refutation depends on the premise that no path doubles back. */
function avoidsUTurn({ failure, links }: Refutation): boolean {
  if (failure.kind === "u-turn" || links.some((link) => link.avoidsUTurn)) return true;
  return failure.kind === "dead-end" && failure.uTurns.length > 0;
}

/** Returns a sentence with what a proof assumes beyond the rules, followed by a space, or else an empty string. */
export function describePremises({ level }: FlowState, { fillsBoard, hasNoUTurn }: Premises): string {
  const claims = [
    ...(fillsBoard && level.fill === false ? ["uses every cell"] : []),
    ...(hasNoUTurn ? ["never doubles back"] : []),
  ];
  return claims.length > 0 ? `This level's solution ${formatList(claims)}. ` : "";
}

const followsBends = ({ links }: Refutation): boolean => links.some((link) => link.followsBend);

/** Returns a space and a sentence about the forced links of the refutations, or an empty string if they have none. */
export function describeForcedLinks(refutations: readonly Refutation[]): string {
  if (refutations.some(followsBends)) return " As the faint lines show, a cell inside a bend must bend too.";
  return refutations.some(({ links }) => links.length > 0) ? " The faint lines show what would be forced." : "";
}

/** Names the hardest technique that the refutations use. */
export function techniqueOf(refutations: readonly Refutation[]): TechniqueName {
  if (refutations.some(({ failure }) => failure.kind === "fork")) return names.TRY_EVERY_WAY;
  if (refutations.some(followsBends)) return names.NESTED_BENDS;
  if (refutations.some(avoidsUTurn)) return names.NO_DOUBLING_BACK;
  const blocksPair = refutations.some(({ failure }) => "pair" in failure && failure.pair !== NO_PAIR);
  return blocksPair ? names.CUT_OFF_PAIR : names.STRANDED_CELL;
}
