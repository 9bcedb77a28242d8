// The command-line options and X resources of xmball, and the settings that they map to.

import { HELP } from "../../core/game/record.ts";
import {
  colourOption,
  colourSettingOption,
  numberSettingOption,
  toggleOptions,
} from "../../core/x11-options/builders.ts";
import { scoreFileOption } from "../../core/x11-options/common.ts";
import type { LegacyCli } from "../../core/x11-options/setup.ts";
import { type MasterballLevel, solved } from "./level.ts";
import { base, borderColour, chosenShape, initialKey, orient, rings, wedgeColours, wedges } from "./settings.ts";

const wedgeOptions = wedgeColours.map(({ key }, wedge) =>
  colourOption([key], `the colour of wedge ${wedge}; in mono, its first letter`, (value, name) => ({
    // A colour that is given as numbers has no initial letter, so the wedge keeps its usual one.
    settings: { [key]: value, [initialKey(wedge)]: /^#|^rgb:|^[\da-f]{6}$/i.test(name) ? undefined : name[0] },
  })),
);

export const original: LegacyCli<MasterballLevel> = {
  options: [
    numberSettingOption("wedges", wedges, "order"),
    // Later versions of xmball call the rings "bands".
    { ...numberSettingOption("rings", rings, "order"), names: ["rings", "bands"] },
    ...toggleOptions(["orient"], "the wedges' order and the pieces' way up count too", (isOn) => ({
      order: { [orient.key]: isOn },
    })),
    ...toggleOptions(["practice"], "start from a solved ball, and set no record", (practice) => ({
      order: { practice },
    })),
    numberSettingOption("base", base, "settings"),
    colourSettingOption(["border", "bd"], borderColour),
    ...wedgeOptions,
    scoreFileOption,
  ],
  resources: {
    programs: ["xmball", "Mball"],
    aliases: {
      borderColor: "border",
      ...Object.fromEntries(wedgeColours.map(({ key }, wedge) => [`wedgeColor${wedge}`, key])),
    },
  },
  start(order) {
    const shape = chosenShape(order);
    // A plain ball of one ring cannot be scrambled.
    const isPractice = order.practice ?? (shape.rings === 1 && !shape.orient);
    return isPractice ? { level: solved(shape), help: [HELP.practice] } : undefined;
  },
};
