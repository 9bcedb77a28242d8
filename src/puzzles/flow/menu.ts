// The settings and the preset sizes with which a player asks for a new Flow level.

import { grade, type Menu } from "../../core/contract/menu.ts";
import { numberSetting, toggleSetting } from "../../core/contract/settings.ts";
import { clamp } from "../../core/util/geometry.ts";
import { FEATURE_FIELDS } from "./board/features.ts";
import { fill } from "./board/variants.ts";
import type { FlowLevel } from "./level.ts";

export const width = numberSetting("width", "Width", 9, { least: 5, most: 20 });
export const height = numberSetting("height", "Height", 9, { least: 5, most: 20 });

/** Each key is also the name of the level's field. */
export const featureSettings = [
  toggleSetting("holes", "Holes", false),
  toggleSetting("walls", "Walls", false),
  toggleSetting("bridges", "Bridges", false),
  toggleSetting("warps", "Warps", false),
  fill,
];

export const menu: Menu<FlowLevel> = {
  size: [width, height],
  settings: [width, height, grade, ...featureSettings],
  presets: {
    Small: { width: 7, height: 7 },
    Medium: { width: 9, height: 9 },
    Large: { width: 12, height: 12 },
    Tall: { width: 9, height: 14 },
    Huge: { width: 15, height: 15 },
  },
  settingsOf: (level) => ({
    width: clamp(level.width, width.least, width.most),
    height: clamp(level.height, height.least, height.most),
    ...Object.fromEntries(
      FEATURE_FIELDS.map((field) => [field, field === "fill" ? level.fill !== false : !!level[field]]),
    ),
  }),
};
