// Reads the options of `play` that depend on the puzzle: those of the original X11 program, and the size and mode. It
// also checks the files that they name, and makes the level that they ask for.
import { accessSync, constants, statSync } from "node:fs";
import { Budget } from "../../../core/contract/budget.ts";
import { deal, dealerFor, type Puzzle } from "../../../core/contract/puzzle.ts";
import { describeInvalidValue } from "../../../core/contract/settings.ts";
import type { GameData } from "../../../core/game/record.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { optionsOf, parseOptions } from "../../../core/x11-options/parse.ts";
import type { LegacyCli, PlaySetup } from "../../../core/x11-options/setup.ts";
import { requireWritablePlainFile } from "../../../store/backends/disk/files.ts";
import { readScoreFile } from "../../../store/backends/disk/score-file.ts";
import { randomId } from "../../../store/random-id.ts";
import { throwSystemError } from "../../../system/errors.ts";
import { warn } from "../../io/output.ts";
import { withPlainErrors } from "../../options/help.ts";
import { addSettingOptions, commandWithSettings } from "../../options/settings.ts";

/** Creates a command with the same options for size and mode as `generate` has. */
export async function menuCommand(puzzle: Puzzle) {
  const made = commandWithSettings("play", "");
  await addSettingOptions(made.command, [puzzle.id]);
  return made;
}

/** Parses the original program's options, and then the menu's. It also returns the arguments that are not options. */
export async function parseSetup(
  puzzle: Puzzle,
  legacyCli: LegacyCli | undefined,
  words: string[],
): Promise<[PlaySetup, string[]]> {
  const [setup, left] = unwrap(parseOptions(optionsOf(legacyCli), words));
  if (left.length === 0) return [setup, left];
  const { command, settings } = await menuCommand(puzzle);
  withPlainErrors(command)
    .allowExcessArguments()
    .parse([puzzle.id, ...left], { from: "user" });
  return [{ ...setup, order: { ...setup.order, ...settings } }, command.args.slice(1)];
}

/**
 * Checks the files that the options name, so that a problem appears now and not when a record or a crash is written.
 */
export function checkFiles(puzzle: Puzzle, { display: { soundFile, dumpFile, scoreFile } }: PlaySetup): void {
  try {
    if (soundFile !== undefined) accessSync(soundFile, constants.R_OK);
  } catch (error) {
    throwSystemError(`-bumpSound ${soundFile} cannot be read`, error);
  }
  if (soundFile && !statSync(soundFile).isFile()) throwInputError(`-bumpSound ${soundFile} is not a plain file`);
  if (dumpFile !== undefined) requireWritablePlainFile(dumpFile, `-dump ${dumpFile}`);
  if (scoreFile !== undefined) requireWritablePlainFile(scoreFile, `-scoreFile ${scoreFile}`);
  if (scoreFile) readScoreFile(puzzle, scoreFile);
}

export async function createRequestedGame(
  puzzle: Puzzle,
  legacyCli: LegacyCli | undefined,
  { order }: PlaySetup,
): Promise<GameData> {
  const fault = describeInvalidValue(puzzle.menu.settings, order);
  if (fault) throwInputError(fault);
  const [own, dealer] = [legacyCli?.start?.(order), dealerFor(puzzle, order)];
  if (own) return own;
  if (dealer) return { level: unwrap(deal(dealer, order, randomId())) };
  warn("making a level…");
  const { level, grade } = unwrap(await generate(puzzle, order, randomId(), new Budget({})));
  return { level, mode: grade };
}
