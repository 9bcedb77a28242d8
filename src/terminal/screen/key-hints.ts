// The keys that the help line shows.

import { hasCommand } from "../../core/contract/features.ts";
import type { Command } from "../../core/contract/input.ts";
import type { PlayController } from "../../play/controller.ts";
import { keyLabel } from "../../play/labels.ts";
import type { StatusMessage } from "../../play/messages.ts";
import { SPEEDS } from "../../play/playback.ts";
import { collectionAt } from "../../store/saves/daily.ts";
import type { KeyHint } from "../dialogs/dialog.ts";
import { commandKeys } from "../dialogs/help.ts";
import type { TerminalServices } from "../services.ts";

/** An offer that answers the message. If it has a `run`, that comes before whatever else its key means. */
export interface Answer extends KeyHint {
  run?(): void;
}

/** No puzzle uses this key, so it cannot be pressed by mistake for a first move. */
const BACK_KEY = "Ctrl+p";

const offer = (key: string, label: string, run?: () => void): Answer => ({ keys: keyLabel(key), key, label, run });

export function answersTo({ about }: StatusMessage, play: PlayController): Answer[] {
  const { assistant, session, source } = play;
  const { playback, hint, analysis: observer } = assistant;
  if (play.isPaused) return [offer("b", "carry on")];
  if (session.report) return [{ keys: "Any key", key: "Space", label: "goes on" }];
  if (about === "pendingJob") return [offer("Escape", "cancel")];
  if (playback) {
    const pace = (by: number) => () => {
      const speeds: readonly number[] = SPEEDS;
      playback.speed = speeds[speeds.indexOf(playback.speed) + by] ?? playback.speed;
    };
    return [
      offer("s", playback.isRunning ? "hold" : "go on"),
      offer("h", "step"),
      offer("<", "slower", pace(-1)),
      offer(">", "faster", pace(1)),
      offer("Enter", "skip", () => playback.skipToEnd()),
      offer("Escape", "stop"),
    ];
  }
  if (about === "ending") {
    const watch = observer.review?.better ? [offer("s", "watch a shorter way", () => assistant.showBetter())] : [];
    return [offer("n", collectionAt(source.place) ? "next level" : "new game"), ...watch];
  }
  if (about === "replaced") return [offer(BACK_KEY, "back to the last game", () => play.goBack())];
  if (hint?.moves.length && !session.puzzle.rules.isOnlyView?.(session.game.state)) return [offer("h", "do it")];
  return observer.deadEnd?.safeMoves === undefined ? [] : [offer("Enter", "undo it", () => assistant.undoDeadEnd())];
}

/** Always shown, after whatever else fits. */
export const LAST_OFFERS = [offer("?", "help"), offer("q", "quit")];

/** The most useful first. */
export function usualOffers(play: PlayController, { view, puzzle }: TerminalServices): KeyHint[] {
  const { input, packs } = puzzle;
  const command = (name: Command, label: string) => offer(commandKeys(play, name)[0], label);
  const optional = (name: Command, label: string) => (hasCommand(puzzle, name) ? [command(name, label)] : []);
  const own = (name: Command, label: string) => (input.commandKeys[name] ? [command(name, label)] : []);
  const buttons = input.actions.flatMap(({ button, keys: [key] }) =>
    button && key ? offer(key, button.toLowerCase()) : [],
  );
  const [undo, levels, settings] = [command("undo", "undo"), offer("l", "levels"), offer("Tab", "settings")];
  if (play.session.game.isOver) return [undo, command("restart", "restart"), ...(packs ? [levels] : []), settings];
  return [
    ...view.legend.map(([keys, label]) => ({ keys, label })),
    undo,
    ...(packs ? [...buttons, ...own("restart", "restart")] : [command("new", "new")]),
    ...optional("hint", "hint"),
    ...(packs ? [levels] : []),
    ...optional("solve", "solve"),
    ...optional("analyse", "insight"),
    settings,
    ...(packs ? [] : [...buttons, offer("l", "saved games")]),
    ...own("write", "write"),
    ...own("open", "read"),
  ];
}
