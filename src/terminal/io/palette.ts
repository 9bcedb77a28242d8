// Turns text styles into a terminal's escape codes (SGR). The environment and the player's options decide whether
// colours are exact, the nearest of 256, or left out, and whether the theme is light or dark.
import type { TextStyle } from "../../core/contract/text-view.ts";
import { channels, textColourOn } from "../../core/scene/colour.ts";
import { applyTint, THEMES, type Theme, themeForBackground } from "../../core/scene/theme.ts";
import { maxBy, range } from "../../core/util/lists.ts";
import type { DisplayOptions } from "../../core/x11-options/setup.ts";
import type { Listing } from "../../puzzles/index.ts";

/** The six values that each channel can have in the colour cube of a 256-colour terminal. */
const CUBE = [0, 95, 135, 175, 215, 255];
/** The colours 16 to 255 as red, green and blue. Unlike the first sixteen, they are the same in every terminal. */
const INDEXED = [
  ...range(216).map((index) => [36, 6, 1].map((place) => CUBE[Math.floor(index / place) % 6])),
  ...range(24).map((step) => [0, 1, 2].map(() => 8 + 10 * step)),
];

const indexCache = new Map<string, number>();

/**
 * How much more a difference of hue counts than one of lightness. The 256 colours include few dark ones and many greys,
 * so with a lower weight a dimmed red or blue turns grey.
 */
const HUE_WEIGHT = 2;

/** Returns the number of the indexed colour that looks most like `colour`. */
function nearestIndex(colour: string): number {
  const wanted = channels(colour);
  const similarity = (index: number) => {
    const gaps = INDEXED[index].map((value, part) => value - wanted[part]);
    const lightness = (gaps[0] + gaps[1] + gaps[2]) / 3;
    return -Math.hypot(...gaps.map((gap) => lightness + HUE_WEIGHT * (gap - lightness)));
  };
  const index = indexCache.get(colour) ?? 16 + maxBy(range(INDEXED.length), similarity);
  indexCache.set(colour, index);
  return index;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Some terminals put the number of their background colour in `COLORFGBG`. The numbers 7 and 15 are light colours. */
const guessBackground = ({ COLORFGBG = "" }: Environment): string =>
  /;(7|15)$/.test(COLORFGBG) ? "#ffffff" : "#000000";

export class Palette {
  readonly theme: Theme;
  /** The style of highlighted text. */
  readonly accent: TextStyle;
  /** The style of the status line, and of the selected row of a list. */
  readonly bar: TextStyle;
  /** Supplies the colours that a style leaves out. If it has none either, the terminal's own colours show. */
  readonly #defaultStyle: TextStyle;
  readonly #hasTrueColour: boolean;

  /** `background` is the terminal's background colour, if the terminal has reported it. */
  constructor(
    listing: Listing,
    display: DisplayOptions,
    environment: Environment,
    background = guessBackground(environment),
  ) {
    const { NO_COLOR, COLORTERM = "", TERM = "", WT_SESSION } = environment;
    const isMono = display.mono ?? (Boolean(NO_COLOR) || /^vt\d|-m(ono)?$/.test(TERM));
    const hasColours = Boolean(display.foreground ?? display.background);
    const baseTheme = themeForBackground(display.background ?? background);
    this.theme = applyTint({ ...(isMono ? THEMES.mono : baseTheme), ink: baseTheme.ink, page: background }, display);
    const { ink, page, name } = this.theme;
    this.#defaultStyle =
      hasColours || (display.reverse && !isMono) ? { ink, paper: page } : { inverse: display.reverse };
    this.#hasTrueColour = /truecolor|24bit/.test(COLORTERM) || TERM.endsWith("-direct") || WT_SESSION !== undefined;
    const accent = name === "mono" ? ink : listing.accent[name];
    this.accent = { ink: accent, bold: true };
    this.bar = { paper: accent, ink: textColourOn(accent), bold: true, inverse: isMono };
  }

  /** Returns the escape code that sets a style. It resets whatever style was set before. */
  escapeCodeFor(style: TextStyle): string {
    const plain = this.#defaultStyle;
    const { ink = plain.ink, paper = plain.paper } =
      this.theme.name === "mono" && !style.hasUserColours ? plain : style;
    const isInverse = Boolean(style.inverse) !== Boolean(plain.inverse);
    const attributes = `${style.bold ? ";1" : ""}${style.faint ? ";2" : ""}${style.underline ? ";4" : ""}${isInverse ? ";7" : ""}`;
    return `\x1b[0${attributes}${this.#colourCode(38, ink)}${this.#colourCode(48, paper)}m`;
  }

  #colourCode(layer: number, colour?: string): string {
    if (!colour) return "";
    return this.#hasTrueColour ? `;${layer};2;${channels(colour).join(";")}` : `;${layer};5;${nearestIndex(colour)}`;
  }
}
