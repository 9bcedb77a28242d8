import { accessSync, constants, statSync } from "node:fs";
import { Budget } from "../../../core/contract/budget.ts";
import { deal, dealerFor, type Puzzle } from "../../../core/contract/puzzle.ts";
import { faultIn } from "../../../core/contract/settings.ts";
import type { GameData } from "../../../core/game/record.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { optionsOf, parseOptions } from "../../../core/x11-options/parse.ts";
import type { LegacyCli, Setup } from "../../../core/x11-options/setup.ts";
import { checkWritable } from "../../../store/backends/disk/files.ts";
import { readScoreFile } from "../../../store/backends/disk/score-file.ts";
import { randomId } from "../../../store/random-id.ts";
import { throwSystemError } from "../../../system/errors.ts";
import { warn } from "../../io/output.ts";
import { withPlainErrors } from "../../options/help.ts";
import { addSettingOptions, commandWithSettings } from "../../options/settings.ts";

/** The options for a size and mode that `generate` has. */
export async function menuCommand(puzzle: Puzzle) {
  const made = commandWithSettings("play", "");
  await addSettingOptions(made.command, [puzzle.id]);
  return made;
}

/** Reads the original's options, and then the menu's. Returns the words that are no option too. */
export async function parseSetup(
  puzzle: Puzzle,
  legacyCli: LegacyCli | undefined,
  words: string[],
): Promise<[Setup, string[]]> {
  const [setup, left] = unwrap(parseOptions(optionsOf(legacyCli), words));
  if (left.length === 0) return [setup, left];
  const { command, settings } = await menuCommand(puzzle);
  withPlainErrors(command)
    .allowExcessArguments()
    .parse([puzzle.id, ...left], { from: "user" });
  return [{ ...setup, order: { ...setup.order, ...settings } }, command.args.slice(1)];
}

/** Finds out now, rather than at a record or a crash, that a file cannot be used. */
export function checkFiles(puzzle: Puzzle, { display: { soundFile, dumpFile, scoreFile } }: Setup): void {
  try {
    if (soundFile !== undefined) accessSync(soundFile, constants.R_OK);
  } catch (error) {
    throwSystemError(`-bumpSound ${soundFile} cannot be read`, error);
  }
  if (soundFile && !statSync(soundFile).isFile()) throwInputError(`-bumpSound ${soundFile} is not a plain file`);
  if (dumpFile !== undefined) checkWritable(dumpFile, `-dump ${dumpFile}`);
  if (scoreFile !== undefined) checkWritable(scoreFile, `-scoreFile ${scoreFile}`);
  if (scoreFile) readScoreFile(puzzle, scoreFile);
}

export async function createRequestedGame(
  puzzle: Puzzle,
  legacyCli: LegacyCli | undefined,
  { order }: Setup,
): Promise<GameData> {
  const fault = faultIn(puzzle.menu.settings, order);
  if (fault) throwInputError(fault);
  const [own, dealer] = [legacyCli?.start?.(order), dealerFor(puzzle, order)];
  if (own) return own;
  if (dealer) return { level: unwrap(deal(dealer, order, randomId())) };
  warn("making a level…");
  const { level, grade } = unwrap(await generate(puzzle, order, randomId(), new Budget({})));
  return { level, mode: grade };
}
