// The app's settings, as signals. Settings are grouped by scope, which is a puzzle's id or `APP_SCOPE`. This module
// also derives the current theme, and copies its colours to CSS variables.
import { computed, effect, signal } from "@preact/signals";
import type { CanvasFont } from "../../board/canvas/painter.ts";
import { choiceSetting, rare, sound, soundSet, toggleSetting, type Values } from "../../core/contract/settings.ts";
import { applyTint, THEMES } from "../../core/scene/theme.ts";
import type { DisplayOptions } from "../../core/x11-options/setup.ts";
import type { Listing } from "../../puzzles/index.ts";
import { reportSaveFailure, store } from "./storage.ts";

/** The scope of the settings that all puzzles share. */
export const APP_SCOPE = "app";

export const themeSetting = choiceSetting("theme", "Theme", "system", {
  system: "As the system",
  light: "Light",
  dark: "Dark",
  mono: "Monochrome",
});

export const statusLineSetting = toggleSetting("statusLine", "Status line", false);
export const acceptsPlayerSetting = toggleSetting("acceptsPlayer", "Accept moves from the player", true);
export const acceptsProgramsSetting = toggleSetting("acceptsPrograms", "Accept moves from programs", false);

export const APP_SETTINGS = [
  themeSetting,
  sound,
  rare(soundSet),
  rare(statusLineSetting),
  rare(acceptsPlayerSetting),
  rare(acceptsProgramsSetting),
];

const settingsByScope = signal<Record<string, Values>>({});

export const settingsOf = (scope: string): Values => settingsByScope.value[scope] ?? {};

/** Changes settings without storing them. Returns a function that puts back those which nobody has changed since. */
export function overrideSettings(scope: string, values: Values): () => void {
  const before = settingsOf(scope);
  const apply = (changed: Values) => {
    settingsByScope.value = { ...settingsByScope.value, [scope]: { ...settingsOf(scope), ...changed } };
  };
  apply(values);
  const isUnchanged = (key: string) => settingsOf(scope)[key] === values[key];
  return () =>
    apply(
      Object.fromEntries(
        Object.keys(values)
          .filter(isUnchanged)
          .map((key) => [key, before[key]]),
      ),
    );
}

/** Changes settings and stores them. */
export function changeSettings(scope: string, values: Values): void {
  overrideSettings(scope, values);
  store.changeSettings(scope, values).catch((error) => reportSaveFailure("The setting", error));
}

function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
export const coarsePointer = mediaSignal("(pointer: coarse)");
/** Whether the play page has room for all its controls beside the board. Its style sheet uses the same query. */
export const largeScreen = mediaSignal("(orientation: landscape) and (width >= 760px) and (height >= 500px)");

/** The display options that `fivefold play --web` has set for this tab. */
export const displayOptions = signal<DisplayOptions>({});
export const font = signal<CanvasFont | undefined>(undefined);

const SETUP_KEY = "fivefold:setup";

/** Keeps the id of a command line's setup in session storage, so that its options survive a reload of this tab. */
export function rememberSetup(id: string | undefined): void {
  try {
    sessionStorage.setItem(SETUP_KEY, id ?? "");
  } catch {
    // Without session storage, the options last only until the next reload.
  }
}

export function rememberedSetup(): string | null {
  try {
    return sessionStorage.getItem(SETUP_KEY);
  } catch {
    return null;
  }
}

export const theme = computed(() => {
  const chosen = themeSetting.of(settingsOf(APP_SCOPE));
  return applyTint(THEMES[chosen === "system" ? (prefersDark.value ? "dark" : "light") : chosen], displayOptions.value);
});

/** The style that gives a part of the page a puzzle's accent. */
export function accentStyle({ accent }: Listing) {
  const { name, ink } = theme.value;
  return { "--accent": name === "mono" ? ink : accent[name] };
}

/** Reads the stored settings, and from then on keeps the page's colours and font in step with them. */
export async function loadSettings(): Promise<void> {
  settingsByScope.value = await store.settings().catch(() => ({}));
  effect(() => {
    const { name, ...colours } = theme.value;
    const root = document.documentElement;
    root.dataset.theme = name;
    root.style.fontFamily = font.value?.family ?? "";
    for (const [role, colour] of Object.entries(colours)) root.style.setProperty(`--${role}`, colour);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colours.page);
  });
}
