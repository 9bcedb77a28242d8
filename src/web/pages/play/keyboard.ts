// The keyboard handling of the play page. A key goes to the puzzle first, and otherwise to one of the page's actions.

import { keyOnBoard } from "../../../board/keys.ts";
import { hasFeature } from "../../../core/contract/features.ts";
import { TEST_GAME_KEYS } from "../../../play/editing/keys.ts";
import { REVERSE_KEY, SNAPSHOTS_KEY } from "../../../play/labels.ts";
import { resolveKey } from "../../../play/resolve-key.ts";
import { trace } from "../../app/trace.ts";
import { ZOOM_ACTIONS } from "../../ui/board.tsx";
import type { PlayModel } from "./model.ts";

interface PageAction {
  readonly label: string;
  readonly keys: readonly string[];
  /** Returns false if the action does not apply to the game. Without this, it always applies. */
  appliesTo?(model: PlayModel): boolean;
  run(model: PlayModel): void;
}

/** The actions of the page, which do not change the game. */
export const PAGE_ACTIONS = {
  help: { label: "Help", keys: ["?", "F1"], run: (model) => model.togglePanel("help") },
  levels: {
    label: "Levels",
    keys: ["l"],
    appliesTo: ({ host }) => !host?.forward,
    run: (model) => model.togglePanel("levels"),
  },
  pause: { label: "Pause", keys: ["b", "Pause"], run: (model) => model.play.togglePause() },
  edit: {
    label: "Open in the editor",
    keys: TEST_GAME_KEYS,
    appliesTo: ({ puzzle }) => hasFeature(puzzle, "editor"),
    run: (model) => model.edit(),
  },
  reverse: {
    label: "Reverse play, on or off",
    keys: [REVERSE_KEY],
    appliesTo: (model) => hasFeature((model.host?.forward ?? model).puzzle, "reversePlay"),
    run: (model) => model.toggleReverse(),
  },
  snapshots: {
    label: "Snapshots",
    keys: [SNAPSHOTS_KEY],
    appliesTo(model) {
      const { host, puzzle } = model.host?.forward ?? model;
      return !host && hasFeature(puzzle, "snapshots");
    },
    run: (model) => model.togglePanel("snapshots"),
  },
  ...ZOOM_ACTIONS,
  leave: { label: "Leave the game", keys: ["q", "Escape"], run: (model) => model.leave() },
} satisfies Record<string, PageAction>;

/** Returns the page's actions, without those that do not apply to this game. */
export const pageActionsOf = (model: PlayModel): PageAction[] =>
  Object.values<PageAction>(PAGE_ACTIONS).filter((action) => action.appliesTo?.(model) ?? true);

/** Returns whether the key had a meaning. */
export function handlePlayKey(model: PlayModel, key: string): boolean {
  trace.log(`key ${key}`);
  // As in the original program, the key that dismisses a report does nothing else. The browser's own keys still work.
  if (model.play.dismissReport() && !/^(Ctrl\+|F\d)/.test(key)) return true;
  if (key === "Ctrl+c" && String(getSelection())) return false;
  if (key === "Escape" && model.play.cancelGesture()) return true;
  if (key === "Escape" && model.panel.value) {
    model.panel.value = undefined;
    return true;
  }
  if (key === "Escape" && model.play.assistant.dismiss()) return true;
  const camera = model.board.cameraControl?.camera;
  const inputResult = resolveKey(
    model.puzzle.input,
    camera ? keyOnBoard(key, camera) : key,
    model.play.session.inputContext,
  );
  const action = pageActionsOf(model).find(({ keys }) => keys.includes(key));
  if (!inputResult) action?.run(model);
  else if (model.play.isPaused) model.play.togglePause();
  else model.dispatch(inputResult);
  return Boolean(inputResult ?? action);
}
