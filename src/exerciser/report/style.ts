// The style sheet of `report.html`, in the app's light and dark colours.
import { THEMES, type Theme } from "../../core/scene/theme.ts";
import type { GameOutcome } from "../run/bot-game.ts";
import { Markup } from "./html.ts";

export const OUTCOME_COLOURS: Readonly<Record<GameOutcome, string>> = {
  won: "#2f9e5b",
  lost: "#d9534f",
  "gave-up": "#9aa0ad",
  "illegal-move": "#e8912d",
  timeout: "#4a86e8",
  crash: "#8e44ad",
  "protocol-error": "#c2679d",
  stalled: "#b8a12a",
};

const variables = ({ name, ...colours }: Theme): string =>
  `color-scheme: ${name}; ${Object.entries(colours)
    .map(([role, colour]) => `--${role}: ${colour};`)
    .join(" ")}`;

export const STYLE = new Markup(`
:root { ${variables(THEMES.light)} }
@media (prefers-color-scheme: dark) { :root { ${variables(THEMES.dark)} } }
body { max-width: 1040px; margin: 0 auto; padding: 24px 16px; font: 16px/1.45 system-ui, sans-serif;
  color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0; } h2 { margin: 40px 0 12px; } h3 { margin: 20px 0 8px; font-size: 16px; } p { margin: 6px 0; }
a { color: inherit; }
.aside, figcaption, th, summary { font-size: 14px; color: var(--faintInk); }
.card { padding: 12px 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--surface); }
.card + .card { margin-top: 12px; } .wide { margin-top: 24px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 10px; text-align: right; white-space: nowrap; }
tr > :first-child { min-width: 120px; text-align: left; white-space: normal; }
tbody tr { border-top: 1px solid var(--line); } tbody th { font-size: 16px; color: var(--ink); }
.stack { display: flex; gap: 2px; height: 28px; overflow: hidden; border-radius: 6px; } .stack i { min-width: 3px; }
.key { display: flex; flex-wrap: wrap; gap: 0 16px; }
.key i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 3px; }
.histogram { display: flex; align-items: end; gap: 4px; overflow-x: auto; font-size: 12px; text-align: center; }
.histogram div { flex: 1; min-width: 52px; max-width: 96px; white-space: nowrap; }
.histogram i { display: block; border-bottom: 1px solid var(--faintInk); border-radius: 4px 4px 0 0; background: #4a86e8; }
.boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); gap: 12px; align-items: start; }
.boards .card { margin: 0; min-width: 0; } .boards img { width: 100%; max-height: 300px; object-fit: contain; }
summary { padding: 2px 0; cursor: pointer; } .games { word-spacing: 4px; }
figcaption b { color: var(--ink); }
pre { max-height: 240px; overflow: auto; font-size: 12px; white-space: pre-wrap; }
`);
