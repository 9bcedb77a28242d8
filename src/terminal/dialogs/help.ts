// The help dialog. It lists the puzzle's rules and all keys, and Enter runs the command on the selected row.
import type { Command } from "../../core/contract/input.ts";
import type { PlayController } from "../../play/controller.ts";
import { COMMAND_LABELS, commandsOf, keyLabel, MAX_KEYS_SHOWN } from "../../play/labels.ts";
import { keysForCommand } from "../../play/resolve-key.ts";
import { wrap } from "../io/text.ts";
import { centredIn } from "../screen/board-view.ts";
import type { GameView } from "../screen/game-view.ts";
import { CLOSE_HINT, type Dialog, type DialogHost } from "./dialog.ts";
import { type ListRow, ScrollList } from "./list.ts";

/** The width of the longest line that is easy to read. */
export const TEXT_WIDTH = 80;

export interface ScreenCommand {
  readonly label: string;
  readonly keys: readonly string[];
  run(): void;
}

/** Whether a key can be used in a terminal. The listed keys cannot be told from others, or are reserved. */
const isTypable = (key: string): boolean => !["Ctrl+c", "Ctrl+Shift+z", "Shift+Backspace", "NumLock"].includes(key);

/** The key that restarts every puzzle in the terminal. It replaces the app's key for that. */
export const RESTART_KEY = "Ctrl+r";

/** Returns the keys of a command that work in a terminal. */
export function commandKeys({ session }: PlayController, command: Command): string[] {
  return [...keysForCommand(session.puzzle.input, command), ...(command === "restart" ? [RESTART_KEY] : [])].filter(
    isTypable,
  );
}

/** `menuItems` are listed at the top, and `screenCommands` at the end of the game's keys. */
export function helpDialog(
  host: DialogHost,
  gameView: GameView,
  screenCommands: readonly ScreenCommand[],
  menuItems: readonly ScreenCommand[],
): Dialog {
  const { play } = gameView;
  const { session } = play;
  const { input, instructions } = session.puzzle;
  const list = new ScrollList();
  const rowOf = ({ label, keys, run }: ScreenCommand): ListRow => ({
    text: label,
    note: keys.filter(isTypable).slice(0, MAX_KEYS_SHOWN).map(keyLabel).join("  "),
    run() {
      host.showDialog(undefined);
      run();
    },
  });
  const actions = input.actions.map((action) => ({
    ...action,
    run: () => gameView.dispatch(action.run(session.inputContext, false)),
  }));
  const commands = commandsOf(session.puzzle).map((command) => ({
    label: COMMAND_LABELS[command],
    keys: commandKeys(play, command),
    run: () => gameView.dispatch({ command }),
  }));
  function fill(width: number): void {
    const rows: ListRow[] = [
      ...menuItems.map(rowOf),
      ...(menuItems.length > 0 ? [{ text: "" }] : []),
      ...(instructions.length > 0 ? [{ text: "How to play", isHeading: true }] : []),
      ...instructions.flatMap((paragraph) => [...wrap(paragraph, width - 3), ""]).map((text) => ({ text })),
      { text: "Keys of this puzzle", isHeading: true },
      ...actions.map(rowOf),
      { text: "" },
      { text: "Keys of the game", isHeading: true },
      ...[...commands, ...screenCommands].map(rowOf),
    ];
    list.fill(rows.length, (index) => rows[index]);
  }
  // The list is filled now, because a key may arrive before the first frame is painted.
  fill(TEXT_WIDTH);
  return {
    keyHints: [{ keys: "↑↓ PgUp PgDn", label: "scroll" }, { keys: "Enter", key: "Enter", label: "do it" }, CLOSE_HINT],
    press: ({ key }) => (key === "?" ? host.showDialog(undefined) : list.press(key)),
    paint(canvas, area) {
      const box = centredIn(area, { ...area, width: TEXT_WIDTH });
      fill(box.width);
      list.paint(canvas, box);
    },
  };
}
