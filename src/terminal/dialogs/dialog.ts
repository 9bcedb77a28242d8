// Defines a dialog, which takes all keys while it is open. It is either a page in place of the board or a question
// under the board. The two kinds of question, for a text and for a choice, are here too.
import type { Box } from "../../core/util/geometry.ts";
import type { TextCanvas } from "../io/canvas.ts";
import type { KeyEvent } from "../io/input-decoder.ts";
import type { GameView } from "../screen/game-view.ts";

/** A key that the help line shows. A click on the hint presses the key. */
export interface KeyHint {
  /** The name of the key or keys, as it is displayed. */
  readonly keys: string;
  readonly label: string;
  /** The key that a click presses. A hint for several keys has none. */
  readonly key?: string;
}

export interface Dialog {
  readonly keyHints: readonly KeyHint[];
  /** Shown in place of the game's status line and figures. */
  readonly heading?: string;
  /** The dialog's own board, which receives the mouse events. */
  readonly gameView?: GameView;
  /** Shown in place of the game's message. */
  readonly question?: string;
  /** The text that the player has typed so far. Only a dialog that asks for text has it. */
  readonly typed?: string;
  /** Paints the dialog in place of the board. */
  paint?(canvas: TextCanvas, area: Box): void;
  /** Handles a key. The screen handles Esc itself by closing the dialog, and also Q unless text is being typed. */
  press(event: KeyEvent): void;
}

/** What a dialog may ask of the screen. */
export interface DialogHost {
  /** Opens a dialog in place of the current one. `undefined` closes the current one. */
  showDialog(dialog: Dialog | undefined): void;
  /** Asks for the screen to be painted again. */
  requestPaint(): void;
  /** Opens the saved game whose id `findSave` gives. */
  openSave(findSave: () => Promise<string | undefined>): void;
  /**
   * Runs asynchronous work, and queues all input until it ends. Keys that are typed meanwhile are meant for its result.
   */
  runBlocking(work: () => Promise<unknown>): void;
}

export const CLOSE_HINT: KeyHint = { keys: "Esc", key: "Escape", label: "back" };

/** Asks for a line of text. `onAnswer` is not called if the player cancels or enters nothing. */
export function askForText(
  host: Pick<DialogHost, "showDialog">,
  question: string,
  suggestion: string,
  onAnswer: (text: string) => void,
): void {
  const dialog = {
    question,
    typed: suggestion,
    keyHints: [
      { keys: "Enter", key: "Enter", label: "accept" },
      { keys: "Ctrl+U", key: "Ctrl+u", label: "clear" },
      CLOSE_HINT,
    ],
    press({ key, text = "" }: KeyEvent) {
      if (key === "Enter") {
        host.showDialog(undefined);
        if (dialog.typed.trim()) onAnswer(dialog.typed.trim());
      } else if (key === "Backspace") dialog.typed = [...dialog.typed].slice(0, -1).join("");
      else dialog.typed = key === "Ctrl+u" ? "" : dialog.typed + text;
    },
  };
  host.showDialog(dialog);
}

/** Asks the player to choose. `answers` maps each key to its label and its action. Other keys are ignored. */
export function askToChoose(host: DialogHost, question: string, answers: Record<string, [string, () => void]>): void {
  host.showDialog({
    question,
    keyHints: Object.entries(answers).map(([key, [label]]) => ({ keys: key.toUpperCase(), key, label })),
    press({ key }) {
      if (!Object.hasOwn(answers, key)) return;
      host.showDialog(undefined);
      answers[key][1]();
    },
  });
}
