// The X11-style options that every puzzle takes. Most are options that the original programs have in common.
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";
import { colour, flag, idle, toggles, word } from "./kinds.ts";
import type { Setup, X11Option } from "./setup.ts";

function readGeometry(text: string): Partial<Setup> {
  const [, width, height, position] =
    /^=?(\d{1,5})?(?:x(\d{1,5}))?((?:[+-]-?\d+){0,2})$/i.exec(text) ??
    throwInputError(`must look like 400x300+10+10, not ${quote(text)}`);
  return {
    display: { width: Number(width) || undefined, height: Number(height) || undefined },
    notices: position ? ["the position in -geometry is ignored, as Fivefold has no window of its own"] : [],
  };
}

export const COMMON_OPTIONS: readonly X11Option[] = [
  ...toggles(["mono"], "no colour", (mono) => ({ display: { mono } })),
  ...toggles(["reverse", "rv"], "swap the foreground and the background", (reverse) => ({ display: { reverse } })),
  colour(["foreground", "fg"], "the colour of text", (foreground) => ({ display: { foreground } })),
  colour(["background", "bg"], "the colour behind the board", (background) => ({ display: { background } })),
  word(["font", "fn"], "name", "the font, in the app", (font) => ({ display: { font } })),
  word(["geometry"], "size", "the room for the board, as WIDTHxHEIGHT in pixels", readGeometry),
  ...toggles(["sound"], "a sound for each move", (sound) => ({ display: { sound } })),
  word(["bumpSound"], "file", "the sound of a move", (soundFile) => ({ display: { soundFile } })),
  word(["userName"], "name", "who sets records (default: your login name)", (userName) => ({ display: { userName } })),
  flag(["scores"], "list the records, and exit", { query: "scores" }),
  flag(["trace"], "log each action", { display: { trace: true } }),
  word(["dump"], "file", "on an internal error, write the game and the trace there", (dumpFile) => ({
    display: { dumpFile },
  })),
  flag(["version"], "print the version, and exit", { query: "version" }),
  flag(["help"], "list these options, and exit", { query: "help" }),
  idle("display", "display"),
];

/** The option for a puzzle whose original program has a score file. */
export const scoreFile = word(["scoreFile"], "file", "the original's score file, to read and to write", (path) => ({
  display: { scoreFile: path },
}));
