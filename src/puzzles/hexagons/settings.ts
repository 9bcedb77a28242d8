// The settings of Hexagons: the board's shape, and the player's preferences for speed, numbers and colours.

import {
  colourSetting,
  numberSetting,
  rare,
  shortestHints,
  toggleSetting,
  type Values,
} from "../../core/contract/settings.ts";
import type { HexagonsShape } from "./layout.ts";
import { LARGEST_SIDE } from "./level.ts";

export const sizeX = numberSetting("sizeX", "Top row", 3, { least: 1, most: LARGEST_SIDE });
export const sizeY = numberSetting("sizeY", "Slanted side", 3, { least: 1, most: LARGEST_SIDE });
export const corners = toggleSetting("corners", "Corners", true);

/** Returns the shape that the settings ask for. */
export const chosenShape = (values: Values): HexagonsShape => ({
  corners: corners.of(values),
  sizeX: sizeX.of(values),
  sizeY: sizeY.of(values),
});

export const speed = numberSetting("speed", "Speed", 5, { least: 1, most: 10 });
/** The duration of a slide at the default speed. Only xhexagons' option sets it; its manual allows up to 50. */
export const delay = numberSetting("delay", "Milliseconds for a slide", 140, { least: 1, most: 1000 });
export const base = numberSetting("base", "Number base", 10, { least: 2, most: 36 });
export const tileColour = colourSetting("tileColour", "Tile colour", "#f7b13c");
export const textColour = colourSetting("textColour", "Number colour", "#3a2405");

export const preferences = [speed, shortestHints, rare(base), tileColour, textColour];
