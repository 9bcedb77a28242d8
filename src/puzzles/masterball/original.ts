// The command-line options and X resources of xmball, and the settings that they map to.

import { HELP } from "../../core/game/record.ts";
import { scoreFile } from "../../core/x11-options/common.ts";
import { colour, colourFor, numberFor, toggles } from "../../core/x11-options/kinds.ts";
import type { LegacyCli } from "../../core/x11-options/setup.ts";
import { type MasterballLevel, solved } from "./level.ts";
import { base, borderColour, initialKey, orient, rings, wedgeColours, wedges } from "./settings.ts";

const wedgeOptions = wedgeColours.map(({ key }, wedge) =>
  colour([key], `the colour of wedge ${wedge}; in mono, its first letter`, (value, name) => ({
    // A colour that is given as numbers has no initial letter, so the wedge keeps its usual one.
    settings: { [key]: value, [initialKey(wedge)]: /^#|^rgb:|^[\da-f]{6}$/i.test(name) ? undefined : name[0] },
  })),
);

export const original: LegacyCli<MasterballLevel> = {
  options: [
    numberFor("wedges", wedges, "order"),
    // Later versions of xmball call the rings "bands".
    { ...numberFor("rings", rings, "order"), names: ["rings", "bands"] },
    ...toggles(["orient"], "the wedges' order and the pieces' way up count too", (isOn) => ({
      order: { [orient.key]: isOn },
    })),
    ...toggles(["practice"], "start from a solved ball, and set no record", (practice) => ({ order: { practice } })),
    numberFor("base", base, "settings"),
    colourFor(["border", "bd"], borderColour),
    ...wedgeOptions,
    scoreFile,
  ],
  resources: {
    programs: ["xmball", "Mball"],
    aliases: {
      borderColor: "border",
      ...Object.fromEntries(wedgeColours.map(({ key }, wedge) => [`wedgeColor${wedge}`, key])),
    },
  },
  start(order) {
    const shape = { wedges: wedges.of(order), rings: rings.of(order), orient: orient.of(order) };
    // A plain ball of one ring cannot be scrambled.
    const isPractice = order.practice ?? (shape.rings === 1 && !shape.orient);
    return isPractice ? { level: solved(shape), help: [HELP.practice] } : undefined;
  },
};
