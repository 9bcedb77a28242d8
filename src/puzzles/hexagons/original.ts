// The command-line options and X resources of xhexagons, and the settings that they map to.
import { scoreFile } from "../../core/x11-options/common.ts";
import { colourFor, number, numberFor, toggles } from "../../core/x11-options/kinds.ts";
import type { LegacyCli } from "../../core/x11-options/setup.ts";
import { cleared, type HexagonsLevel } from "./level.ts";
import { base, corners, delay, sizeX, sizeY, speed, textColour, tileColour } from "./settings.ts";

export const original: LegacyCli<HexagonsLevel> = {
  options: [
    numberFor("sizex", sizeX, "order"),
    numberFor("sizey", sizeY, "order"),
    ...toggles(["corners"], "two spaces, and only a tile that touches both moves", (isOn) => ({
      order: { [corners.key]: isOn },
    })),
    numberFor("base", base, "settings"),
    colourFor(["tile"], tileColour),
    colourFor(["text"], textColour),
    number(["delay"], delay.label.toLowerCase(), delay, (ms) => ({
      settings: { [delay.key]: ms, [speed.key]: speed.of({}) },
    })),
    scoreFile,
  ],
  resources: { programs: ["xhexagons", "Hexagons"], aliases: { tileColor: "tile", textColor: "text" } },
  start: (order) =>
    order.grade
      ? undefined
      : { level: cleared({ corners: corners.of(order), sizeX: sizeX.of(order), sizeY: sizeY.of(order) }) },
};
