// Colours and attributes, as far as the terminal and the player allow them.
import type { TextStyle } from "../../core/contract/text-view.ts";
import { channels, inkOn } from "../../core/scene/colour.ts";
import { THEMES, type Theme, themeOn, tinted } from "../../core/scene/theme.ts";
import { best, range } from "../../core/util/lists.ts";
import type { DisplayOptions } from "../../core/x11-options/setup.ts";
import type { Listing } from "../../puzzles/index.ts";

const CUBE = [0, 95, 135, 175, 215, 255];
/** The colours from 16 on, which are the same in every terminal of 256. */
const INDEXED = [
  ...range(216).map((index) => [36, 6, 1].map((place) => CUBE[Math.floor(index / place) % 6])),
  ...range(24).map((step) => [0, 1, 2].map(() => 8 + 10 * step)),
];

const indexCache = new Map<string, number>();

/** The 256 have few dark colours and many greys. With a lower weight, a dimmed red or blue turns grey. */
const HUE_WEIGHT = 2;

function nearestIndex(colour: string): number {
  const wanted = channels(colour);
  const similarity = (index: number) => {
    const gaps = INDEXED[index].map((value, part) => value - wanted[part]);
    const lightness = (gaps[0] + gaps[1] + gaps[2]) / 3;
    return -Math.hypot(...gaps.map((gap) => lightness + HUE_WEIGHT * (gap - lightness)));
  };
  const index = indexCache.get(colour) ?? 16 + best(range(INDEXED.length), similarity);
  indexCache.set(colour, index);
  return index;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Some terminals name their background by its number among the sixteen colours. */
const guessBackground = ({ COLORFGBG = "" }: Environment): string =>
  /;(7|15)$/.test(COLORFGBG) ? "#ffffff" : "#000000";

export class Palette {
  readonly theme: Theme;
  /** For text, and for the status line. */
  readonly accent: TextStyle;
  readonly bar: TextStyle;
  /** Where a type names no colour. Without these, the terminal's own show. */
  readonly #defaultStyle: TextStyle;
  readonly #hasTrueColour: boolean;

  /** `background` is the terminal's own, if it has told. */
  constructor(
    listing: Listing,
    display: DisplayOptions,
    environment: Environment,
    background = guessBackground(environment),
  ) {
    const { NO_COLOR, COLORTERM = "", TERM = "", WT_SESSION } = environment;
    const isMono = display.mono ?? (Boolean(NO_COLOR) || /^vt\d|-m(ono)?$/.test(TERM));
    const hasColours = Boolean(display.foreground ?? display.background);
    const baseTheme = themeOn(display.background ?? background);
    this.theme = tinted({ ...(isMono ? THEMES.mono : baseTheme), ink: baseTheme.ink, page: background }, display);
    const { ink, page, name } = this.theme;
    this.#defaultStyle =
      hasColours || (display.reverse && !isMono) ? { ink, paper: page } : { inverse: display.reverse };
    this.#hasTrueColour = /truecolor|24bit/.test(COLORTERM) || TERM.endsWith("-direct") || WT_SESSION !== undefined;
    const accent = name === "mono" ? ink : listing.accent[name];
    this.accent = { ink: accent, bold: true };
    this.bar = { paper: accent, ink: inkOn(accent), bold: true, inverse: isMono };
  }

  /** The sequence that sets a type, whatever was set before. */
  escapeCodeFor(style: TextStyle): string {
    const plain = this.#defaultStyle;
    const { ink = plain.ink, paper = plain.paper } = this.theme.name === "mono" && !style.isChosen ? plain : style;
    const isInverse = Boolean(style.inverse) !== Boolean(plain.inverse);
    const attributes = `${style.bold ? ";1" : ""}${style.faint ? ";2" : ""}${style.underline ? ";4" : ""}${isInverse ? ";7" : ""}`;
    return `\x1b[0${attributes}${this.#colourCode(38, ink)}${this.#colourCode(48, paper)}m`;
  }

  #colourCode(layer: number, colour?: string): string {
    if (!colour) return "";
    return this.#hasTrueColour ? `;${layer};2;${channels(colour).join(";")}` : `;${layer};5;${nearestIndex(colour)}`;
  }
}
