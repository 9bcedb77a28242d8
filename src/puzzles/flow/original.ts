// The command-line options and X resources of flowfree, the original program, and what each one does here.
import {
  colourSettingOption,
  flagOption,
  ignoredOption,
  numberOption,
  numberSettingOption,
  textOption,
} from "../../core/x11-options/builders.ts";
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
    textOption(["puzzle"], "spec", "the level: its size, and a number for each pair", (input) => ({ input })),
    flagOption(["force-bw"], "no colour: pairs differ by letter and texture", { display: { mono: true } }),
    numberOption(["mag"], "pixels to a cell", { least: 0, most: 1000 }, (pixels) => ({
      display: { magnification: Math.max(MIN_MAGNIFICATION, pixels) },
    })),
    colourSettingOption(["gridcolour", "gridcolor"], gridColour),
    colourSettingOption(["bordercolour", "bordercolor", "bd"], borderColour),
    numberOption(["borderwidth", "bw"], "the border's width in pixels", borderWidth, (pixels) => ({
      settings: { [borderWidth.key]: pixels },
    })),
    textOption(["visual"], "visual", "StaticGray, GrayScale and StaticColor are as -force-bw", (name) =>
      COLOURLESS.test(name) ? { display: { mono: true } } : ignoredOption("visual").read(name),
    ),
    ignoredOption("sync"),
  ],
  resources: { programs: ["flowfree"], extras: THRESHOLDS.map((one) => numberSettingOption(one.key, one, "settings")) },
};
