import { reactToKey } from "../../core/keys.ts";
import { isTyping } from "../intake.ts";
import { GALLERY, go } from "../route.ts";
import type { Table } from "./table.ts";

const ZOOM_STEP = 1.4;

interface PageAction {
  readonly label: string;
  readonly keys: readonly string[];
  run(table: Table): void;
}

/** What keys do to the page rather than to the game. */
export const PAGE_ACTIONS = {
  help: { label: "Help", keys: ["?", "F1"], run: (table) => table.togglePanel("help") },
  levels: { label: "Levels", keys: ["l"], run: (table) => table.togglePanel("levels") },
  pause: { label: "Pause", keys: ["b", "Pause"], run: (table) => table.togglePause() },
  zoomIn: { label: "Zoom in", keys: ["+", "NumpadAdd"], run: (table) => table.stage.zoom(ZOOM_STEP) },
  zoomOut: { label: "Zoom out", keys: ["-", "NumpadSubtract"], run: (table) => table.stage.zoom(1 / ZOOM_STEP) },
  fit: { label: "Show the whole board", keys: ["a"], run: (table) => table.stage.fit() },
  leave: { label: "Back to the gallery", keys: ["q", "Escape"], run: () => go(GALLERY) },
} satisfies Record<string, PageAction>;

/** A key as actions name it. The keypad goes by position, so that Num Lock makes no difference. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey;
  const isCharacter = key.length === 1 && key !== " ";
  const base = /^Numpad(?!Enter)/.test(code) ? code : key === " " ? "Space" : isCharacter ? key.toLowerCase() : key;
  // A character has already taken Shift into account.
  return `${control ? "Ctrl+" : ""}${shiftKey && (control || !isCharacter) ? "Shift+" : ""}${base}`;
}

/** Whether the focused control needs this key for itself. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === "Escape") return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return isTyping(target) || (target.matches("button, a, input, summary") && (key === " " || key === "Enter"));
}

/** Returns whether the key meant something. */
function press(table: Table, key: string): boolean {
  // As in the original, the key that takes a report away does nothing else. The browser's own keys still work.
  if (table.dismissReport() && !/^(Ctrl\+|F\d)/.test(key)) return true;
  if (key === "Ctrl+c" && String(getSelection())) return false;
  if (key === "Escape" && table.cancelGesture()) return true;
  if (key === "Escape" && table.panel.value) {
    table.panel.value = undefined;
    return true;
  }
  if (key === "Escape" && table.coach.dismiss()) return true;
  const reaction = reactToKey(table.puzzle.input, key, table.session.situation);
  const action = Object.values<PageAction>(PAGE_ACTIONS).find(({ keys }) => keys.includes(key));
  if (!reaction) action?.run(table);
  else if (table.isPaused.value) table.togglePause();
  else table.react(reaction);
  return Boolean(reaction ?? action);
}

export function handleKey(table: Table, event: KeyboardEvent): void {
  const isModifier = /^(Shift|Control|Meta|Alt|AltGraph|CapsLock|Tab)$/.test(event.key);
  // AltGr types brackets on many keyboards, and Windows reports it as Ctrl+Alt.
  const isAltGraph = event.getModifierState("AltGraph");
  if (isModifier || (event.altKey && !isAltGraph) || isTaken(event)) return;
  if (press(table, isAltGraph ? event.key : nameOf(event))) event.preventDefault();
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Escape: "Esc",
  NumpadAdd: "Num +",
  NumpadSubtract: "Num −",
  NumpadMultiply: "Num *",
  NumpadDivide: "Num /",
  NumpadDecimal: "Num .",
};

export const keyLabel = (key: string): string =>
  key.replace(
    /\w+$/,
    (name) => KEY_LABELS[name] ?? (name.length === 1 ? name.toUpperCase() : name.replace("Numpad", "Num ")),
  );
