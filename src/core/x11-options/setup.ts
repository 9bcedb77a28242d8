// The setup that a command line asks for, and the types that declare an original program's options. A setup is plain
// JSON, so that the server can send it to the app.

import { type Menu, matchesPreset } from "../contract/menu.ts";
import type { Values } from "../contract/settings.ts";
import type { Game } from "../game/game.ts";
import type { GameData } from "../game/record.ts";
import type { Tint } from "../scene/theme.ts";

/** The options that concern the front end, whatever the puzzle. */
export interface DisplayOptions extends Tint {
  readonly mono?: boolean;
  readonly font?: string;
  /** The size of the area for the board, in pixels. */
  readonly width?: number;
  readonly height?: number;
  /** The size of one board unit, in pixels. */
  readonly magnification?: number;
  readonly sound?: boolean;
  readonly soundFile?: string;
  readonly userName?: string;
  readonly scoreFile?: string;
  readonly trace?: boolean;
  readonly dumpFile?: string;
}

/** Everything that the X11-style options of one command line ask for. */
export interface PlaySetup {
  /** The requested size and mode. It has keys of the puzzle's menu, and perhaps `practice`. */
  readonly order: Values;
  /** The puzzle's preferences, for this run only. */
  readonly settings: Values;
  readonly display: DisplayOptions;
  /** A level, as text. */
  readonly input?: string;
  /** What to print instead of starting a game. */
  readonly query?: "scores" | "version" | "help";
  /** A message for each option that was ignored. */
  readonly notices: readonly string[];
}

export const EMPTY_SETUP: PlaySetup = { order: {}, settings: {}, display: {}, notices: [] };

/** Combines two setups. Where both have a value, the second one's wins. */
export const mergeSetup = (setup: PlaySetup, more: Partial<PlaySetup>): PlaySetup => ({
  ...setup,
  ...more,
  order: { ...setup.order, ...more.order },
  settings: { ...setup.settings, ...more.settings },
  display: { ...setup.display, ...more.display },
  notices: [...setup.notices, ...(more.notices ?? [])],
});

/** A setup as the server sends it to the app. The app cannot use file paths, so it gets addresses instead. */
export interface WebSetup extends Pick<PlaySetup, "order" | "settings"> {
  readonly puzzle: string;
  readonly display: Omit<DisplayOptions, "soundFile" | "scoreFile" | "dumpFile">;
  /** A game of the requested size and mode. */
  readonly ordered?: GameData;
  /** The address from which to fetch the sound file. */
  readonly sound?: string;
  /** The address from which to fetch the score file, and to which to post it. */
  readonly scores?: string;
  /** The address to which to post a crash dump. */
  readonly dump?: string;
}

/** A command-line option in the style of X11 programs, with a single dash. */
export interface X11Option {
  /** The option's names, without the dash. */
  readonly names: readonly string[];
  /** What the option's argument is called, such as "colour". An option without an argument leaves this out. */
  readonly argumentName?: string;
  readonly help: string;
  /**
   * Returns the option's effect. For a bad argument, it throws an input error whose cause can follow the option's name.
   */
  read(word: string): Partial<PlaySetup>;
}

/** The X resources of an original program. A resource has the name of its option, unless it is listed here. */
export interface XResources {
  /** The program's name, and its class. */
  readonly programs: readonly string[];
  /** Maps the name of a resource to the name of its option. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** The resources that have no option on the command line. */
  readonly extras?: readonly X11Option[];
}

/** The command line of a puzzle's original program, without the options that all puzzles have. */
export interface LegacyCli<Level = unknown> {
  readonly options: readonly X11Option[];
  readonly resources?: XResources;
  /** Returns the game that the original program shows for this size and mode, if that is not a random one. */
  start?(order: Values): GameData<Level> | undefined;
}

/** Returns true if a game is unfinished and has the requested size and mode, so that the same command can resume it. */
export function matchesOrder({ menu }: { readonly menu: Menu }, game: Game, order: Values): boolean {
  const defaults = Object.fromEntries(menu.settings.map(({ key, of }) => [key, of({})]));
  const own: Values = { ...defaults, ...menu.settingsOf(game.level), practice: game.isPractice };
  return !game.isOver && matchesPreset(own, { ...defaults, ...order });
}
