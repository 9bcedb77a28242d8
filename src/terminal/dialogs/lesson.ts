// Shows a puzzle's tutorial in place of the game. `Tutorial` has the logic. This dialog paints each step's text and
// board, and passes keys on.

import type { Box } from "../../core/util/geometry.ts";
import { playerFeedback } from "../../play/messages.ts";
import type { Tutorial } from "../../play/tutorial.ts";
import type { TextCanvas } from "../io/canvas.ts";
import type { KeyEvent } from "../io/input-decoder.ts";
import { wrap } from "../io/text.ts";
import { GameView } from "../screen/game-view.ts";
import type { TerminalServices } from "../services.ts";
import type { Dialog, DialogHost, KeyHint } from "./dialog.ts";
import { TEXT_WIDTH } from "./help.ts";

const SKIP: KeyHint = { keys: "Esc", key: "Escape", label: "skip the tutorial" };

/** What Enter does in each phase in which the step is not being played. */
const ENTER_LABELS = { wrong: "try again", done: "next", over: "play" };

export class LessonDialog implements Dialog {
  readonly #tutorial: Tutorial;
  readonly #host: DialogHost;
  readonly #gameView: GameView;

  constructor(tutorial: Tutorial, host: DialogHost, services: TerminalServices) {
    this.#tutorial = tutorial;
    this.#host = host;
    this.#gameView = new GameView(tutorial.play, services, (input) => tutorial.dispatch(input));
  }

  get gameView(): GameView | undefined {
    return this.#tutorial.phase === "over" ? undefined : this.#gameView;
  }

  get heading(): string {
    const { index, lesson, step, phase } = this.#tutorial;
    return phase === "over" ? "Tutorial: done" : `Tutorial, ${index + 1} of ${lesson.steps.length}: ${step.title}`;
  }

  get question(): string | undefined {
    const tutorial = this.#tutorial;
    return tutorial.phase === "playing"
      ? playerFeedback(tutorial.play.lastMessage) || tutorial.instructionsFor("keys")
      : undefined;
  }

  get keyHints(): KeyHint[] {
    const tutorial = this.#tutorial;
    const { phase } = tutorial;
    if (phase !== "playing")
      return [{ keys: "Enter", key: "Enter", label: ENTER_LABELS[phase] }, ...(phase === "over" ? [] : [SKIP])];
    const keyHint = (keys: string, label: string) => ({ keys, key: keys.toLowerCase(), label });
    return [keyHint(tutorial.keyLabelFor("undo"), "undo"), keyHint(tutorial.keyLabelFor("hint"), "show me"), SKIP];
  }

  press({ key }: KeyEvent): void {
    const tutorial = this.#tutorial;
    if (!tutorial.isContinueKey(key)) this.#gameView.dispatch(tutorial.inputForKey(key) ?? {});
    else if (tutorial.phase === "over" || tutorial.leadsBackToGame) this.#host.showDialog(undefined);
    else tutorial.advance();
  }

  paint(canvas: TextCanvas, area: Box): void {
    const tutorial = this.#tutorial;
    const { phase, lesson } = tutorial;
    if (phase === "over") {
      this.#paintLastPage(canvas, area);
      return;
    }
    const linesOf = (text: string) => wrap(text, Math.min(TEXT_WIDTH, area.width - 2));
    const { accent, theme } = canvas.palette;
    const style = phase === "done" ? accent : phase === "wrong" ? { ink: theme.danger, bold: true } : {};
    const lines = linesOf(`${{ playing: "", done: "✓ ", wrong: "Not quite. " }[phase]}${tutorial.text}`);
    for (const [row, text] of lines.entries()) canvas.centre(area.y + row, [{ text, ...style }]);
    // The text gets as many rows as the longest step needs, so that the board does not move between steps.
    const textRows = 1 + Math.max(lines.length, ...lesson.steps.map(({ text }) => linesOf(text).length));
    if (area.height > textRows)
      this.#gameView.boardView.paint(
        canvas,
        { ...area, y: area.y + textRows, height: area.height - textRows },
        0,
        tutorial.overlay,
      );
  }

  #paintLastPage(canvas: TextCanvas, { y, height }: Box): void {
    const { accent } = canvas.palette;
    const { aids } = this.#tutorial;
    const top = y + Math.max(0, (height - aids.length - 2) >> 1);
    const texts = aids.map(({ name, does }) => `  ${name} ${does}.`);
    const width = Math.max(...texts.map(({ length }) => length));
    canvas.centre(top, [{ text: "You know the rules. If you are stuck:", ...accent }]);
    for (const [row, { command }] of aids.entries())
      canvas.centre(top + 2 + row, [
        { text: this.#tutorial.keyLabelFor(command), ...accent },
        { text: texts[row].padEnd(width) },
      ]);
  }
}
