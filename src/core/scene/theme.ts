// The colour themes, and how a theme is adapted to the colours that a player has chosen.
import { mix, textColourOn } from "./colour.ts";

/** The name of a built-in theme. `mono` is black and white. */
export type ThemeName = "light" | "dark" | "mono";

/** The colours that all boards share, each as `#rrggbb`. The app's page uses them too. */
export interface Theme {
  /** The built-in theme that this one is, or is based on. Puzzles choose their own colours by it. */
  readonly name: ThemeName;
  /** The background. */
  readonly page: string;
  /** The colour of panels and empty cells. */
  readonly surface: string;
  /** The colour of the base that a board's pieces lie on. */
  readonly tray: string;
  /** The colour of grid lines and borders. */
  readonly line: string;
  /** The colour of text. */
  readonly ink: string;
  /** The colour of less important text. */
  readonly faintInk: string;
  /** The colour of the keyboard cursor. */
  readonly cursor: string;
  /** The colour of errors and warnings. */
  readonly danger: string;
}

/**
 * The built-in themes, by name.
 *
 * @example
 * ```ts
 * const scene = picture(sokoban.view, game.seen, { theme: { ...THEMES.dark, page: "#000000" } });
 * ```
 */
export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: {
    name: "light",
    page: "#f7f4ee",
    surface: "#ffffff",
    tray: "#e6e0d4",
    line: "#d8d1c3",
    ink: "#252833",
    faintInk: "#5f6370",
    cursor: "#1d4ed8",
    danger: "#c62a2f",
  },
  dark: {
    name: "dark",
    page: "#14161c",
    surface: "#1f232d",
    tray: "#2a2f3c",
    line: "#383e4e",
    ink: "#eef0f5",
    faintInk: "#a5abbb",
    cursor: "#ffffff",
    danger: "#ff8085",
  },
  mono: {
    name: "mono",
    page: "#ffffff",
    surface: "#ffffff",
    tray: "#000000",
    line: "#000000",
    ink: "#000000",
    faintInk: "#000000",
    cursor: "#000000",
    danger: "#000000",
  },
};

/** The colours that a player has chosen in place of a theme's own. */
export interface Tint {
  readonly foreground?: string;
  readonly background?: string;
  /** Swaps the foreground and the background, whether the player chose them or not. */
  readonly reverse?: boolean;
}

/** Returns the theme with the player's colours. Its other colours are blends of the foreground and the background. */
export function applyTint(theme: Theme, { foreground, background, reverse }: Tint): Theme {
  if (!foreground && !background && !reverse) return theme;
  const chosen = [foreground ?? (background ? textColourOn(background) : theme.ink), background ?? theme.page];
  const [ink, page] = reverse ? chosen.reverse() : chosen;
  if (theme.name === "mono")
    return { name: "mono", page, surface: page, tray: ink, line: ink, ink, faintInk: ink, cursor: ink, danger: ink };
  const [surface, tray, line, faintInk] = [0.05, 0.1, 0.18, 0.7].map((share) => mix(page, ink, share));
  return { ...themeForBackground(page), page, surface, tray, line, ink, faintInk };
}

/** Returns the dark or the light theme, whichever suits this background. */
export const themeForBackground = (page: string): Theme => THEMES[textColourOn(page) === "#ffffff" ? "dark" : "light"];
