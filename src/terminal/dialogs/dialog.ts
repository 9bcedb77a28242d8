// What takes the keys for a while: a list in place of the board, or a question under it.
import type { Box } from "../../core/util/geometry.ts";
import type { TextCanvas } from "../io/canvas.ts";
import type { KeyEvent } from "../io/input-decoder.ts";
import type { GameView } from "../screen/game-view.ts";

/** A key that the help line shows, and that a click on it presses too. */
export interface KeyHint {
  /** As they are shown. */
  readonly keys: string;
  readonly label: string;
  /** The key itself, if there is just one. */
  readonly key?: string;
}

export interface Dialog {
  readonly keyHints: readonly KeyHint[];
  /** Stands in place of the game's status line and figures. */
  readonly heading?: string;
  /** A board of its own, which gets the mouse. */
  readonly gameView?: GameView;
  /** Asked in place of the message. */
  readonly question?: string;
  /** What the player has typed in answer. */
  readonly typed?: string;
  paint?(canvas: TextCanvas, area: Box): void;
  /** Esc closes a dialog before it is asked. */
  press(event: KeyEvent): void;
}

/** What a dialog needs of the screen. */
export interface DialogHost {
  showDialog(dialog: Dialog | undefined): void;
  /** Asks for the screen to be painted again. */
  requestPaint(): void;
  /** Opens the saved game whose id `findSave` gives. */
  openSave(findSave: () => Promise<string | undefined>): void;
  /** Runs work that takes a while. Keys that are typed meanwhile are meant for what it brings, so they wait for it. */
  runBlocking(work: () => Promise<unknown>): void;
}

export const CLOSE_HINT: KeyHint = { keys: "Esc", key: "Escape", label: "back" };

export function askForText(
  host: DialogHost,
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

/** Each answer is a letter, with its label and what it does. Any other key is passed over. */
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
