import type { Budget } from "../../../core/budget.ts";
import type { Size } from "../../../core/geometry.ts";
import { nameOf } from "../../../core/grid.ts";
import { best } from "../../../core/lists.ts";
import { SIZE_OF_MASK, UNKNOWN } from "../engine/board.ts";
import type { Census, Odds } from "../engine/census.ts";
import type { Region } from "../engine/counter.ts";
import type { Deducer } from "../engine/deducer.ts";
import { recount } from "../engine/survey.ts";
import { percent } from "../marks.ts";
import { findTosses } from "./coin-tosses.ts";
import { MOST_CELLS, playPerfectly } from "./endgame.ts";
import { listLayouts } from "./layouts.ts";
import { lookAhead } from "./look-ahead.ts";

/** Twenty times as many changed the move in one expert game of a hundred, and more than doubled the time. */
const MOST_LAYOUTS = 1000;
const ENDGAME_WORK = 30_000;

export interface Guess {
  readonly cell: number;
  readonly risk: number;
  /** `forced`: nothing that is opened elsewhere can help. `estimate`: the layouts were too many to count. */
  readonly ground: "forced" | "endgame" | "look-ahead" | "estimate";
  /** In the endgame, the chance of winning with the best play. */
  readonly winChance?: number;
}

/** Whether nothing outside a region can ever tell anything about it, or it about anything outside. */
function isIsolated({ board }: Census, { weights, sweep: { cells } }: Region): boolean {
  if (weights.length > 1 || cells.length > MOST_CELLS) return false;
  return cells.every((cell) => board.cellsIn(cell, board.unknownAround(cell)).every((other) => cells.includes(other)));
}

function playIsolated(census: Census, budget: Budget): number | undefined {
  const { counter } = census;
  for (const region of census.regions) {
    if (!isIsolated(census, region)) continue;
    const { clues, low, weights, scale, sweep } = region;
    if (Math.log(weights[0]) + scale - counter.density.logOf(sweep.cells.length, low) > Math.log(MOST_LAYOUTS))
      continue;
    const layouts = listLayouts(counter, clues, [], low);
    const found = layouts && playPerfectly(layouts, budget);
    if (found) return found.cell;
  }
  return undefined;
}

function playEndgame({ board, counter, regions, logLayouts }: Census, budget: Budget) {
  if (logLayouts > Math.log(MOST_LAYOUTS) || board.unknownCount > MOST_CELLS) return undefined;
  const interior = board.cellsThatAre(UNKNOWN).filter((cell) => board.isInterior(cell));
  const clues = regions.flatMap((region) => region.clues);
  const layouts = listLayouts(counter, clues, interior, board.minesLeft);
  return layouts && playPerfectly(layouts, budget);
}

function guessExactly(census: Census, budget: Budget): Omit<Guess, "risk"> {
  const searching = budget.part(ENDGAME_WORK);
  const isolated = playIsolated(census, searching);
  if (isolated !== undefined) return { cell: isolated, ground: "forced" };
  const { forced, stakes } = findTosses(census);
  if (forced.length > 0) return { cell: lookAhead(census, forced, new Map()), ground: "forced" };
  const perfect = playEndgame(census, searching);
  if (perfect) return { ...perfect, ground: "endgame" };
  return { cell: lookAhead(census, census.board.cellsThatAre(UNKNOWN), stakes), ground: "look-ahead" };
}

/** The best cell to open when the odds show none to be safe. */
export function guess(deducer: Deducer, odds: Odds, budget: Budget): Guess {
  const { board } = deducer;
  const census = recount(deducer, odds);
  if (census) {
    const chosen = guessExactly(census, budget);
    return { ...chosen, risk: census.riskOf(chosen.cell) };
  }
  const cell = best(
    board.cellsThatAre(UNKNOWN),
    (cell) => -odds.riskOf(cell) - 1e-9 * SIZE_OF_MASK[board.unknownAround(cell)],
  );
  return { cell, risk: odds.riskOf(cell), ground: "estimate" };
}

/** As a clause. */
export function describeGuess(size: Size, { cell, risk, ground, winChance = 0 }: Guess): string {
  const aside = {
    forced: ", which no move elsewhere can avoid",
    endgame: ` and, with perfect play, ${percent(winChance)} to win`,
    "look-ahead": "",
    estimate: " by estimate, as there are too many layouts to count",
  };
  return `the best guess is ${nameOf(size, cell)}, with ${percent(risk)} risk of a mine${aside[ground]}`;
}
