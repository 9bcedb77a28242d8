import { inkOn, mix } from "./colour.ts";

export type ThemeName = "light" | "dark" | "mono";

/** The colours that all boards share. The app's page takes its own from here too. */
export interface Theme {
  readonly name: ThemeName;
  readonly page: string;
  /** Panels and empty cells. */
  readonly surface: string;
  /** What a board rests on. */
  readonly tray: string;
  readonly line: string;
  readonly ink: string;
  readonly faintInk: string;
  readonly cursor: string;
  readonly danger: string;
}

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
  /** Swaps the two, chosen or not. */
  readonly reverse?: boolean;
}

export function tinted(theme: Theme, { foreground, background, reverse }: Tint): Theme {
  if (!foreground && !background && !reverse) return theme;
  const chosen = [foreground ?? (background ? inkOn(background) : theme.ink), background ?? theme.page];
  const [ink, page] = reverse ? chosen.reverse() : chosen;
  if (theme.name === "mono")
    return { name: "mono", page, surface: page, tray: ink, line: ink, ink, faintInk: ink, cursor: ink, danger: ink };
  const [surface, tray, line, faintInk] = [0.05, 0.1, 0.18, 0.7].map((share) => mix(page, ink, share));
  return { ...themeOn(page), page, surface, tray, line, ink, faintInk };
}

/** The theme that suits a background. */
export const themeOn = (page: string): Theme => THEMES[inkOn(page) === "#ffffff" ? "dark" : "light"];
