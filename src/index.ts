// The public API of the `fivefold` package, which docs/library.md describes. Each puzzle also has an entry point of its
// own, such as `fivefold/sokoban`.

import type { Opened } from "./core/files/open.ts";
import { openAnyFile } from "./core/files/open.ts";
import type { FileContent } from "./core/files/source.ts";
import { failure, type Result } from "./core/util/result.ts";
import { loadPuzzles } from "./puzzles/index.ts";

export { type Allowance, Budget, type Shard } from "./core/contract/budget.ts";
export type { Grade, Menu } from "./core/contract/menu.ts";
export { type Dealer, deal, type Puzzle } from "./core/contract/puzzle.ts";
export type { Figure, Mark, Report } from "./core/contract/report.ts";
export type { Rules, Status } from "./core/contract/rules.ts";
export type { Setting, Values } from "./core/contract/settings.ts";
export type {
  Answer,
  Generated,
  Hint,
  HintWishes,
  MethodStep,
  Review,
  Verdict,
  Wishes,
} from "./core/contract/skills.ts";
export { Batch, type BatchOptions, type EpisodeStart } from "./core/environment/batch.ts";
export type { Spaces } from "./core/environment/contract.ts";
export { type Contents, collectionOf, type Entry, type Written } from "./core/files/format.ts";
export { toLink } from "./core/files/link.ts";
export { type Opened, openFile, warningsAbout } from "./core/files/open.ts";
export { writeFile } from "./core/files/write.ts";
export { Game } from "./core/game/game.ts";
export type { Collection, Credits, GameData, GameRecord, Solution } from "./core/game/record.ts";
export { type RecordedInput, readRecording } from "./core/game/recording.ts";
export { type Variant, type VariantChoice, withVariants } from "./core/game/variants.ts";
export { type PictureOptions, picture } from "./core/scene/picture.ts";
export type { Scene, Shape } from "./core/scene/shapes.ts";
export { toSvg } from "./core/scene/svg.ts";
export { THEMES, type Theme, type ThemeName } from "./core/scene/theme.ts";
export { analyse, generate, hint, optimise, review, solve } from "./core/tasks/tasks.ts";
export { type JudgedSolution, verify } from "./core/tasks/verify.ts";
export type { Caption, Explanation, TechniqueName } from "./core/teaching/explanation.ts";
export { LIMITS } from "./core/util/limits.ts";
export { describeProblem, type Problem, type Result, unwrap } from "./core/util/result.ts";
export { type Listing, loadPuzzles, PUZZLES } from "./puzzles/index.ts";

/** The options of `open`. */
export interface OpenOptions {
  /** The name that messages use for the input. */
  readonly file?: string;
  /** The id of the only puzzle to try. */
  readonly puzzle?: string;
  /** The name of the text's encoding, such as `gbk`. Without it, the encoding is detected. */
  readonly encoding?: string;
}

/**
 * Recognises a file, a link or a text of any puzzle, and reads it. It loads the puzzles that it tries.
 *
 * @param content - The bytes or the text.
 * @param options - The input's name, the only puzzle to try, and the text's encoding.
 * @returns The puzzle, the format and an entry for each level, or the problem with the file as a whole.
 * @example
 * ```ts
 * const opened = unwrap(await open(readFileSync("levels.sok"), { file: "levels.sok" }));
 * const game = unwrap(Game.from(opened.puzzle, unwrap(opened.entries[0])));
 * ```
 */
export async function open(
  content: FileContent,
  { file, puzzle, encoding }: OpenOptions = {},
): Promise<Result<Opened>> {
  const puzzles = await loadPuzzles(puzzle);
  return puzzles.length > 0
    ? openAnyFile(puzzles, content, file, { encoding })
    : failure(`there is no puzzle "${puzzle}"`);
}
