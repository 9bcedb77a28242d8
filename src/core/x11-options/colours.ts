// Parses colours as X11 programs write them: a name such as `SteelBlue3`, `#rrggbb` with 1 to 4 digits for each
// channel, or `rgb:r/g/b`.
import webColours from "color-name";

type Channels = readonly number[];

/** The colours that differ between X11 and the web, and the names that only X11 has. */
const X11_COLOURS: Readonly<Record<string, Channels>> = {
  gray: [190, 190, 190],
  green: [0, 255, 0],
  maroon: [176, 48, 96],
  purple: [160, 32, 240],
  navyblue: [0, 0, 128],
  lightgoldenrod: [238, 221, 130],
  lightslateblue: [132, 112, 255],
  violetred: [208, 32, 144],
};

/** The brightness of shades 1 to 4 of a name. Shade 1, such as `SteelBlue1`, is the colour at its brightest. */
const SHADES = [1, 0.932, 0.804, 0.548];

/** The names whose shade 1 in X11 is not simply the brightest form of the plain colour. */
const FIRST_SHADES = new Map(
  Object.entries({
    cadetblue: "98f5ff",
    coral: "ff7256",
    darkorange: "ff7f00",
    hotpink: "ff6eb4",
    indianred: "ff6a6a",
    khaki: "fff68f",
    lightpink: "ffaeb9",
    lightskyblue: "b0e2ff",
    maroon: "ff34b3",
    pink: "ffb5c5",
    purple: "9b30ff",
    salmon: "ff8c69",
    skyblue: "87ceff",
    tan: "ffa54f",
    turquoise: "00f5ff",
    violetred: "ff3e96",
  }),
);

const PALETTE = new Map<string, Channels>(Object.entries({ ...webColours, ...X11_COLOURS }));

function named(text: string): Channels | undefined {
  const [, name, number] = /^([a-z]+)(\d*)$/.exec(text.replaceAll(" ", "").replace("grey", "gray")) ?? [];
  if (name === "gray" && number)
    return Number(number) > 100 ? undefined : [0, 1, 2].map(() => (255 * Number(number)) / 100);
  const plain = PALETTE.get(name);
  if (!number || !plain) return plain;
  const shade = SHADES[Number(number) - 1];
  const first = hexadecimal(FIRST_SHADES.get(name) ?? "") ?? plain;
  return shade ? first.map((channel) => (shade * channel * 255) / (Math.max(...first) || 1)) : undefined;
}

function hexadecimal(text: string): Channels | undefined {
  // A shell treats a word that starts with # as a comment, so six digits are also accepted without the #.
  const digits = /^(?:#((?:[\da-f]{3}){1,4})|([\da-f]{6}))$/.exec(text)?.slice(1).join("");
  const third = (digits?.length ?? 0) / 3;
  const parts = digits
    ? [0, 1, 2].map((part) => digits.slice(part * third, (part + 1) * third))
    : /^rgb:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})$/.exec(text)?.slice(1);
  return parts?.map((part) => (255 * Number.parseInt(part, 16)) / (16 ** part.length - 1));
}

/** Returns the colour as `#rrggbb`, or undefined if the text is not a colour. */
export function parseColour(text: string): string | undefined {
  const lower = text.trim().toLowerCase();
  const channels = hexadecimal(lower) ?? named(lower);
  return channels && `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}
