// The settings for new Sokoban levels (size, crates, grade and generator), with their limits and presets.

import { grade, type Menu } from "../../core/contract/menu.ts";
import { type NumberSetting, numberSetting, toggleSetting } from "../../core/contract/settings.ts";
import { clamp } from "../../core/util/geometry.ts";
import type { SokobanLevel } from "./level.ts";
import { sizeOfRows } from "./warehouse.ts";

/** The limits on the width and the height, which include the walls. */
const SIDES = { least: 5, most: 14 };

export const width = numberSetting("width", "Width", 9, SIDES);
export const height = numberSetting("height", "Height", 8, SIDES);
export const crates = numberSetting("crates", "Crates", 3, { least: 1, most: 8 });
export const quick = toggleSetting("quick", "Quick generator", false);

const nearest = ({ least, most }: NumberSetting, value: number): number => clamp(value, least, most);

export const menu: Menu<SokobanLevel> = {
  size: [width, height],
  sizeNote: "inside the walls there must be 3 squares for each crate, and a grade may need more",
  settings: [width, height, crates, grade, quick],
  presets: {
    Tiny: { width: 8, height: 7, crates: 3 },
    Small: { width: 9, height: 8, crates: 3 },
    Medium: { width: 10, height: 9, crates: 4 },
    Large: { width: 12, height: 10, crates: 5 },
  },
  settingsOf({ rows }) {
    const size = sizeOfRows(rows);
    return {
      width: nearest(width, size.width),
      height: nearest(height, size.height),
      crates: nearest(crates, rows.join("").replace(/[^$*]/g, "").length),
    };
  },
};
