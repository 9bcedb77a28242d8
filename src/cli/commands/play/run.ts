// Runs `play`: it works out the puzzle, the input and the options from the arguments, checks that they fit together,
// and starts the game in the terminal or in the browser.

import { existsSync } from "node:fs";
import { requireFeature } from "../../../core/contract/features.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { mergeSetup } from "../../../core/x11-options/setup.ts";
import { findPuzzle, loadPuzzle, PUZZLES } from "../../../puzzles/index.ts";
import { loginName } from "../../../store/backends/disk/login-name.ts";
import type { TerminalInput } from "../../../terminal/open-input.ts";
import { type InputOptions, openInput } from "../../io/inputs.ts";
import { launchApp } from "../../io/launch-app.ts";
import { warn } from "../../io/output.ts";
import { isInputFile } from "../../io/overwrite.ts";
import type { LaunchOptions } from "../../options/launch.ts";
import { appRouteFor, pageFor } from "./app-route.ts";
import { answerQuery } from "./queries.ts";
import { checkFiles, createRequestedGame, parseSetup } from "./setup.ts";
import { inputWithVariants, withoutVariants } from "./variant-input.ts";
import { storedResources } from "./x-resources.ts";

export interface PlayCommandOptions extends InputOptions, LaunchOptions {
  readonly web?: boolean;
  readonly tutorial?: boolean;
  readonly daily?: number;
}

/** Opens the input of `play`. If it has no playable level, this reports the errors and returns undefined. */
async function openPlayInput(
  argument: string,
  options: InputOptions,
  isText = false,
): Promise<TerminalInput | undefined> {
  const input = await openInput(isText ? `${argument}\n` : argument, { ...options, isBrowsed: true });
  if (!input.ok || !input.value.levels.some(({ entry }) => entry.ok)) return undefined;
  // A bad level is no failure of the command, since the other levels can be played.
  process.exitCode = undefined;
  return { ...input.value, index: options.level && options.level - 1 };
}

export async function runPlay(words: string[], options: PlayCommandOptions): Promise<void> {
  // An input is the first argument, or comes after all the options. A puzzle's name may also stand between options.
  const [target] = words.splice(/^-./.test(words[0]) ? words.findIndex(findPuzzle) : 0, 1);
  const ids = PUZZLES.map(({ id }) => id).join(", ");
  if (/^-./.test(target)) throwInputError(`name a puzzle or an input before the options: ${ids}`);
  let terminalInput = findPuzzle(target) ? undefined : await openPlayInput(target, options);
  const listing = findPuzzle(terminalInput?.opened.puzzle.id ?? target);
  if (!listing && /^[a-z]+$/i.test(target) && !existsSync(target)) {
    const replacement = PUZZLES.find(({ original }) => original?.split(",")[0].toLowerCase() === target.toLowerCase());
    warn(replacement ? `in place of ${target}, play ${replacement.id}` : `the puzzles are ${ids}`);
  }
  if (!listing) return;
  const puzzle = await loadPuzzle(listing.id);
  const legacyCli = await puzzle.legacyCli?.();
  const [typed, operands] = await parseSetup(puzzle, legacyCli, words);
  const stored = storedResources(legacyCli);
  // A size or mode in the X resources is meant for new games, so it must not conflict with an input.
  const hasInput = Boolean(terminalInput ?? typed.input ?? operands[0]);
  const { tutorial, daily } = options;
  if (tutorial) requireFeature(puzzle, "lesson");
  if (daily !== undefined) requireFeature(puzzle, "daily");
  const page = pageFor(puzzle, options);
  const merged = mergeSetup(hasInput || page ? { ...stored, order: {} } : stored, typed);
  // With an input, a variant of the rules changes its levels, and asks for no new game.
  const given = hasInput ? { ...merged, order: withoutVariants(puzzle, merged.order) } : merged;
  if (given.query) return answerQuery(listing, puzzle, legacyCli, given);

  const [input, extra] = [...(terminalInput ? [target] : []), ...(given.input ? [given.input] : []), ...operands];
  const isGameRequested = Object.keys(given.order).length > 0;
  if (extra !== undefined) throwInputError(`play takes one input, but ${quote(extra)} is a second`);
  if (input !== undefined && isGameRequested) throwInputError("a size or mode is for a new game; an input has its own");
  if (page && (input !== undefined || isGameRequested))
    throwInputError(`--${daily === undefined ? "tutorial" : "daily"} takes no input, size or mode`);
  if (input === undefined && options.level)
    throwInputError("--level picks a level of an input; in the game, L lists the levels");
  if (input !== undefined && !terminalInput) {
    terminalInput = await openPlayInput(input, { ...options, puzzle: listing.id }, input === given.input);
    if (!terminalInput) return;
  }
  terminalInput &&= inputWithVariants(terminalInput, merged.order);
  checkFiles(puzzle, given);
  const { dumpFile } = given.display;
  if (input !== undefined && dumpFile && isInputFile(input, dumpFile))
    throwInputError(`-dump ${dumpFile} would write over the input; choose another file`);
  const order = () => (isGameRequested ? createRequestedGame(puzzle, legacyCli, given) : undefined);
  if (options.web) {
    await launchApp(options, await appRouteFor(puzzle, given, page, terminalInput, await order()));
    return;
  }
  const { playInTerminal, Tty } = await import("../../../terminal/play.ts");
  const setup = { ...given, display: { userName: loginName(), ...given.display } };
  const requestedGame = await order();
  const tty = Tty.open({ isInputTaken: input === "-", isTracing: setup.display.trace });
  await playInTerminal(
    {
      listing,
      puzzle,
      setup,
      input: terminalInput,
      requestedGame,
      tutorial,
      daily,
      opening: legacyCli?.start?.({}),
      warn,
    },
    tty,
  );
}
