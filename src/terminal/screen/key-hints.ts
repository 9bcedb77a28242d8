// Chooses the keys to show on the help line at the bottom of the screen. Keys that answer the current message come
// first, and the usual keys of the game follow.
import { hasCommand, hasFeature } from "../../core/contract/features.ts";
import type { Command } from "../../core/contract/input.ts";
import type { PlayController } from "../../play/controller.ts";
import { keyLabel, REVERSE_KEY, SNAPSHOTS_KEY } from "../../play/labels.ts";
import type { StatusMessage } from "../../play/messages.ts";
import { SPEEDS } from "../../play/playback.ts";
import { collectionIdOf } from "../../store/saves/daily.ts";
import type { KeyHint } from "../dialogs/dialog.ts";
import { commandKeys } from "../dialogs/help.ts";
import type { TerminalServices } from "../services.ts";

/** A key that answers the current message. If it has `run`, that takes priority over the key's usual meaning. */
interface ContextKey extends KeyHint {
  run?(): void;
}

/**
 * The key that returns to the game before. No puzzle uses it, so a player cannot press it by mistake as a first move.
 */
const BACK_KEY = "Ctrl+p";

/** The key that opens the tutorial's steps for the level's own rules. */
export const LEARN_RULES_KEY = "t";

/** The key that accepts the offer of another variant of the rules. */
const ACCEPT_VARIANT_KEY = "y";

const keyHint = (key: string, label: string, run?: () => void): ContextKey => ({
  keys: keyLabel(key),
  key,
  label,
  run,
});

/** Returns the keys that respond to the current message, such as those that control a playback. */
export function contextKeys(message: StatusMessage, play: PlayController): ContextKey[] {
  const { variant, newRules } = message;
  const keys = keysFor(message, play);
  if (play.isPaused) return keys;
  if (newRules) return [keyHint(LEARN_RULES_KEY, "show me how"), ...keys];
  if (!variant) return keys;
  const accept = () => play.dispatch({ variants: { [variant.key]: variant.value } });
  return [keyHint(ACCEPT_VARIANT_KEY, variant.label[0].toLowerCase() + variant.label.slice(1), accept), ...keys];
}

function keysFor({ about }: StatusMessage, play: PlayController): ContextKey[] {
  const { assistant, session, source } = play;
  const { playback, hint, analysis } = assistant;
  if (play.isPaused) return [keyHint("b", "carry on")];
  if (session.report) return [{ keys: "Any key", key: "Space", label: "goes on" }];
  if (about === "pendingJob") return [keyHint("Escape", "cancel")];
  if (playback) {
    const changeSpeed = (by: number) => () => {
      const speeds: readonly number[] = SPEEDS;
      playback.speed = speeds[speeds.indexOf(playback.speed) + by] ?? playback.speed;
    };
    return [
      keyHint("s", playback.isRunning ? "hold" : "go on"),
      keyHint("h", "step"),
      keyHint("<", "slower", changeSpeed(-1)),
      keyHint(">", "faster", changeSpeed(1)),
      keyHint("Enter", "skip", () => playback.skipToEnd()),
      keyHint("Escape", "stop"),
    ];
  }
  if (about === "technique")
    return [keyHint("h", "next hint"), keyHint("Enter", "again", () => assistant.techniquePlayback?.replay())];
  if (about === "ending") {
    const watch = analysis.review?.better ? [keyHint("s", "watch a shorter way", () => assistant.showBetter())] : [];
    return [keyHint("n", collectionIdOf(source.place) ? "next level" : "new game"), ...watch];
  }
  if (about === "replaced") return [keyHint(BACK_KEY, "back to the last game", () => play.goBack())];
  if (hint?.moves.length && !session.puzzle.rules.isViewOnly?.(session.game.state)) return [keyHint("h", "do it")];
  return analysis.deadEnd?.safeMoves === undefined ? [] : [keyHint("Enter", "undo it", () => assistant.undoDeadEnd())];
}

/** These hints always end the help line, however few others fit. */
export const FIXED_KEY_HINTS = [keyHint("?", "help"), keyHint("q", "quit")];

/** Returns the game's usual keys, with the most useful first. */
export function usualKeyHints(play: PlayController, { view, puzzle }: TerminalServices): KeyHint[] {
  const { input, packs } = puzzle;
  const command = (name: Command, label: string) => keyHint(commandKeys(play, name)[0], label);
  const optional = (name: Command, label: string) => (hasCommand(puzzle, name) ? [command(name, label)] : []);
  const ifBound = (name: Command, label: string) => (input.commandKeys[name] ? [command(name, label)] : []);
  const buttons = input.actions.flatMap(({ button, keys: [key] }) =>
    button && key ? keyHint(key, button.toLowerCase()) : [],
  );
  const [undo, levels, settings] = [command("undo", "undo"), keyHint("l", "levels"), keyHint("Tab", "settings")];
  if (play.session.game.isOver) return [undo, command("restart", "restart"), ...(packs ? [levels] : []), settings];
  return [
    ...view.legend.map(([keys, label]) => ({ keys, label })),
    undo,
    ...(packs ? [...buttons, ...ifBound("restart", "restart")] : [command("new", "new")]),
    ...optional("hint", "hint"),
    ...(packs ? [levels] : []),
    ...optional("solve", "solve"),
    ...optional("analyse", "insight"),
    settings,
    ...(packs ? [] : [...buttons, keyHint("l", "saved games")]),
    ...(puzzle.reversePlay ? [keyHint(REVERSE_KEY, "reverse")] : []),
    ...(hasFeature(puzzle, "snapshots") ? [keyHint(SNAPSHOTS_KEY, "snapshots")] : []),
    ...ifBound("write", "write"),
    ...ifBound("open", "read"),
  ];
}
