// What a command line asks of a game. It is plain JSON, so that it can travel to the app.

import type { Menu } from "../contract/menu.ts";
import type { Values } from "../contract/settings.ts";
import type { Game } from "../game/game.ts";
import type { GameData } from "../game/record.ts";
import type { Tint } from "../scene/theme.ts";

/** What concerns the front end, whatever the puzzle. Lengths are in pixels. */
export interface DisplayOptions extends Tint {
  readonly mono?: boolean;
  readonly font?: string;
  /** Of the room for the board. */
  readonly width?: number;
  readonly height?: number;
  /** Of a board unit. */
  readonly magnification?: number;
  readonly sound?: boolean;
  readonly soundFile?: string;
  readonly userName?: string;
  readonly scoreFile?: string;
  readonly trace?: boolean;
  readonly dumpFile?: string;
}

export interface Setup {
  /** The size and mode. Besides the menu's keys it may have `practice`. */
  readonly order: Values;
  /** The puzzle's preferences, for this run only. */
  readonly settings: Values;
  readonly display: DisplayOptions;
  /** A level, as text. */
  readonly input?: string;
  /** Something to print instead of playing. */
  readonly query?: "scores" | "version" | "help";
  /** For each option that means nothing here, a line that says so. */
  readonly notices: readonly string[];
}

export const NO_SETUP: Setup = { order: {}, settings: {}, display: {}, notices: [] };

export const merge = (setup: Setup, more: Partial<Setup>): Setup => ({
  ...setup,
  ...more,
  order: { ...setup.order, ...more.order },
  settings: { ...setup.settings, ...more.settings },
  display: { ...setup.display, ...more.display },
  notices: [...setup.notices, ...(more.notices ?? [])],
});

/** A setup on its way to the app, which has no use for paths. */
export interface WebSetup extends Pick<Setup, "order" | "settings"> {
  readonly puzzle: string;
  readonly display: Omit<DisplayOptions, "soundFile" | "scoreFile" | "dumpFile">;
  /** A game of the ordered size and mode. */
  readonly ordered?: GameData;
  /** Addresses on the server: of the sound to fetch, of the score file to fetch and post to, and to post a dump to. */
  readonly sound?: string;
  readonly scores?: string;
  readonly dump?: string;
}

export interface X11Option {
  /** Without the dash. */
  readonly names: readonly string[];
  /** What to call the word that follows, if one does. */
  readonly takes?: string;
  readonly help: string;
  /** Refuses a bad word with a cause that can follow the option's name. */
  read(word: string): Partial<Setup>;
}

/** How an original's X resources differ from its options, whose names they otherwise have. */
export interface XResources {
  /** The program's name, and its class. */
  readonly programs: readonly string[];
  /** By resource, the option that it stands for. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Those that the command line does not have. */
  readonly extras?: readonly X11Option[];
}

/** The command line of a puzzle's original, beyond what all have. */
export interface LegacyCli<Level = unknown> {
  readonly options: readonly X11Option[];
  readonly resources?: XResources;
  /** The game that the original would show for this size and mode, where that is not a dealt one. */
  start?(order: Values): GameData<Level> | undefined;
}

/** Whether a game is under way that the order would ask for, so that the same command goes on with it. */
export function fulfils({ menu }: { readonly menu: Menu }, game: Game, order: Values): boolean {
  const defaults = Object.fromEntries(menu.settings.map(({ key, of }) => [key, of({})]));
  const own: Values = { ...defaults, ...menu.settingsOf(game.level), practice: game.isPractice };
  return !game.isOver && Object.entries({ ...defaults, ...order }).every(([key, value]) => own[key] === value);
}
