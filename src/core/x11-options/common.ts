// The X11-style options that every puzzle takes. Most are options that the original programs have in common.
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";
import { colourOption, flagOption, ignoredOption, textOption, toggleOptions } from "./builders.ts";
import type { PlaySetup, X11Option } from "./setup.ts";

function readGeometry(text: string): Partial<PlaySetup> {
  const [, width, height, position] =
    /^=?(\d{1,5})?(?:x(\d{1,5}))?((?:[+-]-?\d+){0,2})$/i.exec(text) ??
    throwInputError(`must look like 400x300+10+10, not ${quote(text)}`);
  return {
    display: { width: Number(width) || undefined, height: Number(height) || undefined },
    notices: position ? ["the position in -geometry is ignored, as Fivefold has no window of its own"] : [],
  };
}

export const COMMON_OPTIONS: readonly X11Option[] = [
  ...toggleOptions(["mono"], "no colour", (mono) => ({ display: { mono } })),
  ...toggleOptions(["reverse", "rv"], "swap the foreground and the background", (reverse) => ({
    display: { reverse },
  })),
  colourOption(["foreground", "fg"], "the colour of text", (foreground) => ({ display: { foreground } })),
  colourOption(["background", "bg"], "the colour behind the board", (background) => ({ display: { background } })),
  textOption(["font", "fn"], "name", "the font, in the app", (font) => ({ display: { font } })),
  textOption(["geometry"], "size", "the room for the board, as WIDTHxHEIGHT in pixels", readGeometry),
  ...toggleOptions(["sound"], "a sound for each move", (sound) => ({ display: { sound } })),
  textOption(["bumpSound"], "file", "the sound of a move", (soundFile) => ({ display: { soundFile } })),
  textOption(["userName"], "name", "who sets records (default: your login name)", (userName) => ({
    display: { userName },
  })),
  flagOption(["scores"], "list the records, and exit", { query: "scores" }),
  flagOption(["trace"], "log each action", { display: { trace: true } }),
  textOption(["dump"], "file", "on an internal error, write the game and the trace there", (dumpFile) => ({
    display: { dumpFile },
  })),
  flagOption(["version"], "print the version, and exit", { query: "version" }),
  flagOption(["help"], "list these options, and exit", { query: "help" }),
  ignoredOption("display", "display"),
];

/** The option for a puzzle whose original program has a score file. */
export const scoreFileOption = textOption(
  ["scoreFile"],
  "file",
  "the original's score file, to read and to write",
  (path) => ({
    display: { scoreFile: path },
  }),
);
