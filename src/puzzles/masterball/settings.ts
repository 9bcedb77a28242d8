// The settings of Masterball: the ball's shape, and the player's preferences for speed, labels and colours.
import {
  colourSetting,
  numberSetting,
  rare,
  shortestHints,
  toggleSetting,
  type Values,
} from "../../core/contract/settings.ts";
import { type BallShape, MAX_RINGS, MAX_WEDGES } from "./level.ts";

export const wedges = numberSetting("wedges", "Wedges", 8, { least: 2, most: MAX_WEDGES, step: 2 });
export const rings = numberSetting("rings", "Rings", 4, { least: 1, most: MAX_RINGS });
export const orient = toggleSetting("orient", "Orient", false);

/** Returns the shape that the settings ask for. */
export const chosenShape = (values: Values): BallShape => ({
  wedges: wedges.of(values),
  rings: rings.of(values),
  orient: orient.of(values),
});

/** The colours of xmball, in its order. Their initials are all different, and replace them where there is no colour. */
const COLOURS = {
  Yellow: "#ffd52e",
  Green: "#7ed321",
  "Sea green": "#12855f",
  Blue: "#2563e8",
  Cyan: "#3fd4ee",
  Magenta: "#d23bd0",
  Red: "#e8343c",
  Orange: "#ff8c1a",
  Pink: "#ffb8d2",
  Tan: "#cfa876",
  "Light steel blue": "#b3c4e6",
  "Indian red": "#96423f",
};

export const COLOUR_NAMES = Object.keys(COLOURS);

export const wedgeColours = Object.values(COLOURS).map((colour, wedge) =>
  colourSetting(`wedge${wedge}`, `Wedge ${wedge + 1}`, colour),
);

export const speed = numberSetting("speed", "Speed", 5, { least: 1, most: 10 });
export const base = numberSetting("base", "Number base", 16, { least: 2, most: 36 });
export const letters = toggleSetting("letters", "Letters on the colours", false);
export const wholeBall = toggleSetting("wholeBall", "A drag moves the whole ball", false);
export const borderColour = colourSetting("borderColour", "Border colour", "#191b22");

/** Returns the key of the setting that holds a wedge's initial, when an option has named the wedge's colour. */
export const initialKey = (wedge: number): string => `initial${wedge}`;

export const initialOf = (colour: number, values: Values): string =>
  /^[a-z]$/i.exec(String(values[initialKey(colour)]))?.[0] ?? COLOUR_NAMES[colour][0];

/** Returns the number that a piece of this colour shows in orient mode, in the player's number base. */
export const colourNumeral = (colour: number, values: Values): string =>
  (colour + 1).toString(base.of(values)).toUpperCase();

export const preferences = [shortestHints, speed, rare(base), letters, rare(wholeBall), borderColour, ...wedgeColours];
