// The settings and the preset sizes with which a player asks for a new Flow level.

import { grade, type Menu } from "../../core/contract/menu.ts";
import { numberSetting } from "../../core/contract/settings.ts";
import { clamp } from "../../core/util/geometry.ts";
import type { FlowLevel } from "./level.ts";

export const width = numberSetting("width", "Width", 9, { least: 5, most: 20 });
export const height = numberSetting("height", "Height", 9, { least: 5, most: 20 });

export const menu: Menu<FlowLevel> = {
  size: [width, height],
  settings: [width, height, grade],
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
  }),
};
