// The command line of flowfree.
import { colourFor, flag, idle, number, word } from "../../core/options/kinds.ts";
import type { Original } from "../../core/options/setup.ts";
import type { FlowLevel } from "./level.ts";
import { borderColour, borderWidth, gridColour } from "./settings.ts";

/** flowfree takes this many pixels for a cell when it is asked for fewer. */
const LEAST_MAG = 4;

export const original: Original<FlowLevel> = {
  options: [
    word(["puzzle"], "spec", "the level: its size, and a number for each pair", (input) => ({ input })),
    flag(["force-bw"], "no colour: pairs differ by letter and texture", { manner: { mono: true } }),
    number(["mag"], "pixels to a cell", { least: 0, most: 1000 }, (pixels) => ({
      manner: { magnification: Math.max(LEAST_MAG, pixels) },
    })),
    colourFor(["gridcolour", "gridcolor"], gridColour),
    colourFor(["bordercolour", "bordercolor", "bd"], borderColour),
    number(["borderwidth", "bw"], "the border's width in pixels", borderWidth, (pixels) => ({
      settings: { [borderWidth.key]: pixels },
    })),
    idle("visual", "visual"),
    idle("sync"),
  ],
};
