// Flow's preferences, and the settings for the grid and the border that come from flowfree's options.
import { colourSetting, numberSetting, rare, type Values } from "../../core/contract/settings.ts";

// These are flowfree's three thresholds. They tell a drag from the first click of a click-move-click stroke.
export const dragPixels = numberSetting("dragPixels", "A click moves at most (px)", 5, { least: 0, most: 100 });
export const ignoreDragTime = numberSetting("ignoreDragTime", "Always a click under (ms)", 100, {
  least: 0,
  most: 2000,
});
export const maxClickTime = numberSetting("maxClickTime", "Never a click over (ms)", 400, { least: 0, most: 5000 });

export const preferences = [rare(dragPixels), rare(ignoreDragTime), rare(maxClickTime)];

// Only flowfree's options set the next three. Without them, the theme decides.
export const gridColour = colourSetting("gridColour", "Grid colour", "#808080");
export const borderColour = colourSetting("borderColour", "Border colour", "#808080");
export const borderWidth = numberSetting("borderWidth", "Border width", 1, { least: 0, most: 100 });

/** Returns the grid's colour if an option has set it. */
export const gridColourOf = (values: Values): string | undefined =>
  gridColour.key in values ? gridColour.of(values) : undefined;

/** Returns the border's colour and width, each only if an option has set it. */
export const borderOf = (values: Values) => ({
  colour: borderColour.key in values ? borderColour.of(values) : undefined,
  pixels: borderWidth.key in values ? borderWidth.of(values) : undefined,
});
