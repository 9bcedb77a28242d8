// What `play` does with its words.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { version } from "../../../../package.json";
import { Budget } from "../../../core/contract/budget.ts";
import { hasFeature, requireFeature } from "../../../core/contract/features.ts";
import { deal, dealerFor, type Puzzle } from "../../../core/contract/puzzle.ts";
import { faultIn } from "../../../core/contract/settings.ts";
import type { GameData } from "../../../core/game/record.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { optionsOf, parseOptions, type Usage, usageLines, usageOfOption } from "../../../core/x11-options/parse.ts";
import { type LegacyCli, merge, type Setup } from "../../../core/x11-options/setup.ts";
import { findPuzzle, type Listing, loadPuzzle, PUZZLES } from "../../../puzzles/index.ts";
import { checkWritable } from "../../../store/backends/disk/files.ts";
import { folderBackend } from "../../../store/backends/disk/folder.ts";
import { loginName } from "../../../store/backends/disk/login.ts";
import { readScoreFile } from "../../../store/backends/disk/score-file.ts";
import { randomId } from "../../../store/random-id.ts";
import { dateOf } from "../../../store/saves/calendar.ts";
import { HighScores } from "../../../store/scores/high-scores.ts";
import { throwSystemError } from "../../../system/errors.ts";
import type { TerminalInput } from "../../../terminal/open-input.ts";
import { type InputOptions, openInput } from "../../io/inputs.ts";
import { print, warn } from "../../io/output.ts";
import { isInputFile } from "../../io/overwrite.ts";
import { withPlainErrors } from "../../options/help.ts";
import { handOver, handOverSetup, type LaunchOptions, launch } from "../../options/launch.ts";
import { addSettingOptions, settingCommand } from "../../options/settings.ts";
import { scoreLines } from "../scores/format.ts";
import { storedResources } from "./x-resources.ts";

export interface PlayOptions extends InputOptions, LaunchOptions {
  readonly web?: boolean;
  readonly tutorial?: boolean;
  readonly daily?: number;
}

/** Nothing if the input is bad, which has been reported. */
async function arrivalOf(argument: string, options: InputOptions, isText = false): Promise<TerminalInput | undefined> {
  const input = await openInput(isText ? `${argument}\n` : argument, { ...options, isBrowsed: true });
  if (!input.ok || !input.value.levels.some(({ entry }) => entry.ok)) return undefined;
  // One bad level does not spoil a game of the others.
  process.exitCode = undefined;
  return { ...input.value, index: options.level && options.level - 1 };
}

/** The options for a size and mode that `generate` has. */
async function menuCommand(puzzle: Puzzle) {
  const made = settingCommand("play", "");
  await addSettingOptions(made.command, [puzzle.id]);
  return made;
}

/** Reads the original's options, and then the menu's. Returns the words that are no option too. */
async function setupOf(puzzle: Puzzle, original: LegacyCli | undefined, words: string[]): Promise<[Setup, string[]]> {
  const [setup, left] = unwrap(parseOptions(optionsOf(original), words));
  if (left.length === 0) return [setup, left];
  const { command, settings } = await menuCommand(puzzle);
  withPlainErrors(command)
    .allowExcessArguments()
    .parse([puzzle.id, ...left], { from: "user" });
  return [{ ...setup, order: { ...setup.order, ...settings } }, command.args.slice(1)];
}

/** Finds out now, rather than at a record or a crash, that a file cannot be used. */
function checkFiles(puzzle: Puzzle, { display: { soundFile, dumpFile, scoreFile } }: Setup): void {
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

async function orderedGame(puzzle: Puzzle, original: LegacyCli | undefined, { order }: Setup): Promise<GameData> {
  const fault = faultIn(puzzle.menu.settings, order);
  if (fault) throwInputError(fault);
  const [own, dealer] = [original?.start?.(order), dealerFor(puzzle, order)];
  if (own) return own;
  if (dealer) return { level: unwrap(deal(dealer, order, randomId())) };
  warn("making a level…");
  const { level, grade } = unwrap(await generate(puzzle, order, randomId(), new Budget({})));
  return { level, mode: grade };
}

async function usageOf(puzzle: Puzzle, original: LegacyCli | undefined): Promise<string[]> {
  const menu = (await menuCommand(puzzle)).command.options.map(({ flags, description, argChoices }): Usage => {
    return [flags, argChoices ? `${description}: ${argChoices.join(", ")}` : description];
  });
  const lines = usageLines([...menu, ...optionsOf(original).map(usageOfOption)]);
  const flags = ["[--web]", puzzle.lesson && "[--tutorial]", hasFeature(puzzle, "daily") && "[--daily [DATE]]"];
  return [`Usage: fivefold play ${puzzle.id} ${flags.filter(Boolean).join(" ")} [option...]`, "", ...lines];
}

async function answer(listing: Listing, puzzle: Puzzle, original: LegacyCli | undefined, setup: Setup): Promise<void> {
  const { scoreFile } = setup.display;
  const replaces = listing.original ? `, in place of ${listing.original}` : "";
  if (setup.query === "version") print([`Fivefold ${version}, ${listing.name}${replaces}`]);
  else if (setup.query === "help") print(await usageOf(puzzle, original));
  else if (scoreFile) print(scoreLines(readScoreFile(puzzle, scoreFile)));
  else
    print(scoreLines((await new HighScores(folderBackend(warn)).all()).filter((score) => score.puzzle === puzzle.id)));
}

/** The app's page for a tutorial or a daily level, if one is asked for. */
function pageFor({ id }: Puzzle, { tutorial, daily }: PlayOptions): string | undefined {
  const game = daily === undefined ? id : `daily/${id}/${dateOf(daily)}`;
  return tutorial ? `learn/${game}` : daily === undefined ? undefined : game;
}

async function openInApp(puzzle: Puzzle, setup: Setup, page?: string, arrival?: TerminalInput, ordered?: GameData) {
  for (const notice of setup.notices) warn(notice);
  const isPlain = [setup.order, setup.settings, setup.display].every((part) => Object.keys(part).length === 0);
  const query = { puzzle: puzzle.id, ...(!isPlain && { setup: await handOverSetup(puzzle, setup, ordered) }) };
  if (!arrival)
    return isPlain ? `#/${page ?? puzzle.id}` : `#/open?${new URLSearchParams({ ...query, ...(page && { page }) })}`;
  const { opened, content, index } = arrival;
  const name = typeof content === "string" ? "From the command line" : basename(opened.file);
  return handOver(content, { name, ...query, ...(index !== undefined && { level: String(index + 1) }) });
}

export async function play(words: string[], options: PlayOptions): Promise<void> {
  // An input comes before the options, or else after them all. A puzzle may stand among them.
  const [target] = words.splice(/^-./.test(words[0]) ? words.findIndex(findPuzzle) : 0, 1);
  const ids = PUZZLES.map(({ id }) => id).join(", ");
  if (/^-./.test(target)) throwInputError(`name a puzzle or an input before the options: ${ids}`);
  let arrival = findPuzzle(target) ? undefined : await arrivalOf(target, options);
  const listing = findPuzzle(arrival?.opened.puzzle.id ?? target);
  if (!listing && /^[a-z]+$/i.test(target) && !existsSync(target)) {
    const heir = PUZZLES.find(({ original }) => original?.split(",")[0].toLowerCase() === target.toLowerCase());
    warn(heir ? `in place of ${target}, play ${heir.id}` : `the puzzles are ${ids}`);
  }
  if (!listing) return;
  const puzzle = await loadPuzzle(listing.id);
  const original = await puzzle.legacyCli?.();
  const [typed, operands] = await setupOf(puzzle, original, words);
  const stored = storedResources(original);
  // A size or mode among the resources is for new games, and must not bar an input.
  const hasInput = Boolean(arrival ?? typed.input ?? operands[0]);
  const { tutorial, daily } = options;
  if (tutorial) requireFeature(puzzle, "lesson");
  if (daily !== undefined) requireFeature(puzzle, "daily");
  const page = pageFor(puzzle, options);
  const given = merge(hasInput || page ? { ...stored, order: {} } : stored, typed);
  if (given.query) return answer(listing, puzzle, original, given);

  const [input, extra] = [...(arrival ? [target] : []), ...(given.input ? [given.input] : []), ...operands];
  const isOrdered = Object.keys(given.order).length > 0;
  if (extra !== undefined) throwInputError(`play takes one input, but ${quote(extra)} is a second`);
  if (input !== undefined && isOrdered) throwInputError("a size or mode is for a new game; an input has its own");
  if (page && (input !== undefined || isOrdered))
    throwInputError(`--${daily === undefined ? "tutorial" : "daily"} takes no input, size or mode`);
  if (input === undefined && options.level)
    throwInputError("--level picks a level of an input; in the game, L lists the levels");
  if (input !== undefined && !arrival) {
    arrival = await arrivalOf(input, { ...options, puzzle: listing.id }, input === given.input);
    if (!arrival) return;
  }
  checkFiles(puzzle, given);
  const { dumpFile } = given.display;
  if (input !== undefined && dumpFile && isInputFile(input, dumpFile))
    throwInputError(`-dump ${dumpFile} would write over the input; choose another file`);
  const order = () => (isOrdered ? orderedGame(puzzle, original, given) : undefined);
  if (options.web) {
    await launch(options, await openInApp(puzzle, given, page, arrival, await order()));
    return;
  }
  const { playInTerminal, Tty } = await import("../../../terminal/play.ts");
  const setup = { ...given, display: { userName: loginName(), ...given.display } };
  const ordered = await order();
  const tty = Tty.open({ isInputTaken: input === "-", isTracing: setup.display.trace });
  await playInTerminal(
    { listing, puzzle, setup, arrival, ordered, tutorial, daily, opening: original?.start?.({}), warn },
    tty,
  );
}
