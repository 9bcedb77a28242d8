// The command-line options and X resources of flowfree, the original program, and what each one does here.
import { colourFor, flag, idle, number, numberFor, word } from "../../core/x11-options/kinds.ts";
import type { LegacyCli } from "../../core/x11-options/setup.ts";
import type { FlowLevel } from "./level.ts";
import { borderColour, borderWidth, dragPixels, gridColour, ignoreDragTime, maxClickTime } from "./settings.ts";

/** flowfree uses this many pixels for a cell when it is asked for fewer. */
const MIN_MAGNIFICATION = 4;
/** The X11 visual classes on which flowfree falls back to black and white. */
const COLOURLESS = /^(StaticGray|GrayScale|StaticColor)$/i;
const THRESHOLDS = [dragPixels, ignoreDragTime, maxClickTime];

export const original: LegacyCli<FlowLevel> = {
  options: [
    word(["puzzle"], "spec", "the level: its size, and a number for each pair", (input) => ({ input })),
    flag(["force-bw"], "no colour: pairs differ by letter and texture", { display: { mono: true } }),
    number(["mag"], "pixels to a cell", { least: 0, most: 1000 }, (pixels) => ({
      display: { magnification: Math.max(MIN_MAGNIFICATION, pixels) },
    })),
    colourFor(["gridcolour", "gridcolor"], gridColour),
    colourFor(["bordercolour", "bordercolor", "bd"], borderColour),
    number(["borderwidth", "bw"], "the border's width in pixels", borderWidth, (pixels) => ({
      settings: { [borderWidth.key]: pixels },
    })),
    word(["visual"], "visual", "StaticGray, GrayScale and StaticColor are as -force-bw", (name) =>
      COLOURLESS.test(name) ? { display: { mono: true } } : idle("visual").read(name),
    ),
    idle("sync"),
  ],
  resources: { programs: ["flowfree"], extras: THRESHOLDS.map((one) => numberFor(one.key, one, "settings")) },
};
