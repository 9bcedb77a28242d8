// Runs `render` for an `.html` file: it prints every chosen level, with its answer, in one booklet.
import {
  type BookletLevel,
  bookletHtml,
  describeTooManyLevels,
  MOST_BOOKLET_LEVELS,
} from "../../../core/booklet/html.ts";
import { requireFeature } from "../../../core/contract/features.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { type PoolOptions, PoolRunner } from "../../../jobs/node/pool.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import { titleOfFile } from "../../../store/collections/loaded-collection.ts";
import type { OpenedInput } from "../../io/inputs.ts";
import { reportErrors, warn } from "../../io/output.ts";
import { startProgress } from "../../io/progress.ts";

export interface BookletOptions extends PoolOptions {
  readonly title?: string;
}

/** Returns the page, or undefined if no level could be printed. `isFile` says whether the input's name is a file's. */
export async function makeBooklet(
  { opened, levels }: OpenedInput,
  options: BookletOptions,
  isFile: boolean,
): Promise<string | undefined> {
  const { puzzle, file, author, notes } = opened;
  requireFeature(puzzle, "printer");
  if (levels.length > MOST_BOOKLET_LEVELS) throwInputError(`${file}: ${describeTooManyLevels(levels.length)}`);
  const games = levels.flatMap(({ number, entry }) =>
    entry.ok ? { number, game: entry.value, line: entry.line } : [],
  );
  const progress = await startProgress(games.length);
  const runner = new PoolRunner(options, {
    jobCount: games.length,
    whileBlocked: ({ length }) => progress.redraw(length),
  });
  const print = async ({ number, game, line }: (typeof games)[number]): Promise<BookletLevel[]> => {
    const result = await runner.run({ task: "print", puzzle: puzzle.id, input: { game } });
    progress.advance();
    if (result?.ok === false) progress.around(() => reportErrors([{ ...result.problem, file, line }]));
    return result?.ok ? [{ number, title: game.title, author: game.author, paper: result.value }] : [];
  };
  const printed = await Promise.all(games.map(print)).finally(() => {
    progress.end();
    return runner.close();
  });
  const unanswered = printed.flat().filter(({ paper }) => paper.answer === undefined);
  for (const { number } of unanswered) warn(`${file}: no solution of level ${number} was found, so it has no answer`);
  const puzzleName = findPuzzle(puzzle.id)?.name ?? puzzle.id;
  const title = options.title ?? opened.title ?? (isFile ? titleOfFile(file) : puzzleName);
  return printed.flat().length > 0
    ? bookletHtml({ title, author, notes, puzzleName, levels: printed.flat() })
    : undefined;
}
