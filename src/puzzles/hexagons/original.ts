// The command-line options and X resources of xhexagons, and the settings that they map to.

import {
  colourSettingOption,
  numberOption,
  numberSettingOption,
  toggleOptions,
} from "../../core/x11-options/builders.ts";
import { scoreFileOption } from "../../core/x11-options/common.ts";
import type { LegacyCli } from "../../core/x11-options/setup.ts";
import { cleared, type HexagonsLevel } from "./level.ts";
import { base, chosenShape, corners, delay, sizeX, sizeY, speed, textColour, tileColour } from "./settings.ts";

export const original: LegacyCli<HexagonsLevel> = {
  options: [
    numberSettingOption("sizex", sizeX, "order"),
    numberSettingOption("sizey", sizeY, "order"),
    ...toggleOptions(["corners"], "two spaces, and only a tile that touches both moves", (isOn) => ({
      order: { [corners.key]: isOn },
    })),
    numberSettingOption("base", base, "settings"),
    colourSettingOption(["tile"], tileColour),
    colourSettingOption(["text"], textColour),
    numberOption(["delay"], delay.label.toLowerCase(), delay, (ms) => ({
      settings: { [delay.key]: ms, [speed.key]: speed.of({}) },
    })),
    scoreFileOption,
  ],
  resources: { programs: ["xhexagons", "Hexagons"], aliases: { tileColor: "tile", textColor: "text" } },
  start: (order) => (order.grade ? undefined : { level: cleared(chosenShape(order)) }),
};
