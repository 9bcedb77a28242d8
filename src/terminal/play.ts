// The entry point of play in a terminal. It sets up the services, opens the game that the command line asks for, and
// then leaves the rest to `Lifecycle`.

import type { Puzzle } from "../core/contract/puzzle.ts";
import { loadReplayReaders } from "../core/files/replay-format.ts";
import type { GameData } from "../core/game/record.ts";
import { attemptAsync, describeProblem } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import type { PlaySetup } from "../core/x11-options/setup.ts";
import type { Listing } from "../puzzles/index.ts";
import { resumeOrStart } from "../store/saves/resume-or-start.ts";
import { findPlayer } from "./io/sound.ts";
import type { Tty } from "./io/tty.ts";
import { Lifecycle } from "./lifecycle.ts";
import { startFromInput, type TerminalInput } from "./open-input.ts";
import { dailyGame, openTutorial } from "./screen/navigation.ts";
import { TerminalServices } from "./services.ts";

export { Tty } from "./io/tty.ts";

interface TerminalPlayOptions {
  readonly listing: Listing;
  readonly puzzle: Puzzle;
  readonly setup: PlaySetup;
  /** The file or text to play. */
  readonly input?: TerminalInput;
  /** A new game of the size and mode that the command line asks for. */
  readonly requestedGame?: GameData;
  /**
   * The position that the original program starts with, if that is not a random game. It is the player's first game.
   */
  readonly opening?: GameData;
  /** The day whose daily level is to be played. */
  readonly daily?: number;
  /** Whether to show the tutorial before the game. */
  readonly tutorial?: boolean;
  /** Prints a line on standard error. */
  warn(text: string): void;
}

/** Returns the warnings about options that have no effect here. */
function noticesOf({ notices, display }: PlaySetup): string[] {
  return [
    ...notices,
    ...(display.font ? ["-font is ignored, as a terminal keeps its own; it takes effect with --web"] : []),
    ...(display.soundFile && !findPlayer() ? ["no program that plays sound files was found, so the bell rings"] : []),
  ];
}

/** Returns the id of the save to continue. A player who has no save of the puzzle gets `opening`, if there is one. */
async function saveToResume(
  { savedGames, puzzle, settings }: TerminalServices,
  opening?: GameData,
): Promise<string | undefined> {
  const isFirst = opening && !(await savedGames.listSaves()).some((save) => save.puzzle === puzzle.id);
  return isFirst ? savedGames.startGame(puzzle, opening) : savedGames.resume(puzzle, settings);
}

export async function playInTerminal(options: TerminalPlayOptions, tty: Tty): Promise<void> {
  const { puzzle, setup, input, requestedGame } = options;
  const services = new TerminalServices(puzzle, await puzzle.view.loadTextView(), setup);
  await Promise.all([services.open(), loadReplayReaders(puzzle.replayFormats)]);
  const { savedGames } = services;
  const lifecycle = new Lifecycle(services, options.listing, tty, options.warn);
  const { screen } = lifecycle;
  if (input) (await screen.open(await startFromInput(input, services, true))).saver?.save();
  else if (options.daily !== undefined) await screen.open(await dailyGame(services, options.daily));
  else if (requestedGame) await screen.open(await resumeOrStart(savedGames, puzzle, setup.order, requestedGame));
  else {
    const resumed = await attemptAsync(async () => screen.open(await saveToResume(services, options.opening)));
    if (!resumed.ok) {
      services.warn(`the saved game cannot be opened: ${describeProblem(resumed.problem)}`);
      await screen.open(await savedGames.startNewGame(puzzle, services.settings));
    }
  }
  if (options.tutorial) await openTutorial(screen, services);
  const notices = noticesOf(setup);
  for (const notice of notices) options.warn(notice);
  screen.notice = [...services.warnings, ...notices].map(capitalise).join(". ");
  services.onWarning = (text) => {
    screen.notice = capitalise(text);
    screen.requestPaint();
  };
  lifecycle.start();
}
