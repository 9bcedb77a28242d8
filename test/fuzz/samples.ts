// The valid samples that the fuzzer damages, and the checks that accepted input and errors must pass.
import assert from "node:assert/strict";
import { formatsOf } from "../../src/core/files/record-format.ts";
import { analyse, Budget, Game, hint, picture, solve, toSvg, unwrap, writeFile } from "../../src/index.ts";
import { puzzles } from "../helpers.ts";
import { playRandomly } from "../random-play.ts";

const CREDITS = { title: "A title", author: "An author", notes: "Two lines\nof notes" };

/** For each puzzle, a game in progress. */
export const PLAYED = puzzles.map((puzzle) => ({ puzzle, record: playRandomly(puzzle, 1).game.record() }));

/** For each puzzle a new game, one in progress, and a collection. */
const COLLECTIONS = PLAYED.flatMap(({ puzzle, record }) => {
  const annotated = { ...record, ...CREDITS, solutions: [{ title: "Mine", moves: record.moves }] };
  return [[puzzle.sample()], [record], [annotated, puzzle.sample()]].map((games) => ({
    puzzle,
    collection: { ...(games[1] && CREDITS), games },
  }));
});

/** Writes the sample collections in each format that passes the `wanted` filter and can hold them. */
export const contentsIn = (wanted) =>
  COLLECTIONS.flatMap(({ puzzle, collection }) =>
    formatsOf(puzzle)
      .filter(wanted)
      .flatMap(({ id }) => writeFile(puzzle, id, collection).value?.content ?? []),
  );

/** Checks that an error has a short cause. It returns false, which is a target's result for rejected input. */
export function requireCause({ cause }) {
  assert.match(cause, /^.{5,250}$/);
  return false;
}

export function requireLocated(problem) {
  // A problem in an archive also names the file within it.
  assert.match(problem.file, /^file($|\/)/);
  return requireCause(problem);
}

export function requireDrawable(view, seen, options = {}) {
  const scene = picture(view, seen, { viewport: { width: 200, height: 200 }, ...options });
  assert.doesNotMatch(toSvg(scene), /NaN|Infinity/);
}

/** Checks that a game can be played, drawn and written. With `runsSkills`, it is also analysed, hinted and solved. */
export async function useGame(puzzle, data, runsSkills = false) {
  const { seen } = unwrap(Game.from(puzzle, data));
  puzzle.view.text(seen);
  requireDrawable(puzzle.view, seen);
  for (const { id } of formatsOf(puzzle)) writeFile(puzzle, id, { games: [data] });
  for (const task of runsSkills ? [analyse, hint, solve] : []) await task(puzzle, data, new Budget({ work: 20_000 }));
}
