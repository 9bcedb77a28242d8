// The style sheet of the shadow root. It is a constructed sheet, so a page's Content Security Policy need not allow it.
import type { Theme } from "../core/scene/theme.ts";

export const styleSheet = new CSSStyleSheet();

// Until the board has the focus, a finger on it scrolls the page. The rule is important, to override the canvas's own.
styleSheet.replaceSync(`
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); max-width: 40em }
:host([hidden]), [hidden], :host([controls=none]) .bar, .bar:empty { display: none !important }
.frame {
  all: initial; color-scheme: inherit; display: flex; flex-direction: column; box-sizing: border-box; height: 100%;
  padding: 8px; border: 1px solid var(--line); border-radius: 12px; background: var(--page); color: var(--ink);
  font: 15px/1.4 system-ui, sans-serif; visibility: inherit
}
.board { position: relative; flex: 1 1 340px; min-height: 0; border-radius: 8px }
.board > div { position: absolute !important }
.board:not(:focus-within) canvas { touch-action: pan-y pinch-zoom !important }
:focus-visible { outline: 2px solid var(--cursor); outline-offset: 1px }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; margin-top: 6px }
.bar button {
  min-height: 40px; min-width: 4em; padding: 0 6px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--surface); color: inherit; font: inherit; cursor: pointer; touch-action: manipulation
}
.bar [aria-disabled=true] { opacity: 0.45; cursor: default }
.bar [aria-pressed=true] { background: var(--ink); color: var(--page) }
input { flex: 1 1 100px; height: 40px; accent-color: var(--ink) }
.figures { margin-left: auto; color: var(--faintInk); font-variant-numeric: tabular-nums }
.message { margin: 6px 2px 0; min-height: 1.4em; overflow-wrap: anywhere; white-space: pre-line }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
`);

/** Gives the sheet the theme's colours, as custom properties. */
export function applyTheme({ style }: HTMLElement, theme: Theme): void {
  for (const [name, colour] of Object.entries(theme)) style.setProperty(`--${name}`, colour);
}
