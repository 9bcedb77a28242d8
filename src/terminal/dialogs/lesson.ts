// A puzzle's tutorial, in place of the game.

import type { Box } from "../../core/util/geometry.ts";
import type { Tutorial } from "../../play/tutorial.ts";
import type { Canvas } from "../io/canvas.ts";
import type { KeyEvent } from "../io/input-decoder.ts";
import { wrap } from "../io/text.ts";
import { GameView } from "../screen/game-view.ts";
import type { TerminalServices } from "../services.ts";
import type { Dialog, DialogHost, KeyHint } from "./dialog.ts";
import { COLUMN } from "./help.ts";

const SKIP: KeyHint = { keys: "Esc", key: "Escape", label: "skip the tutorial" };

const ONWARD = { wrong: "try again", done: "next", over: "play" };

export class LessonDialog implements Dialog {
  readonly #tutorial: Tutorial;
  readonly #stand: DialogHost;
  readonly #board: GameView;

  constructor(tutorial: Tutorial, stand: DialogHost, services: TerminalServices) {
    this.#tutorial = tutorial;
    this.#stand = stand;
    this.#board = new GameView(tutorial.play, services, (input) => tutorial.dispatch(input));
  }

  get board(): GameView | undefined {
    return this.#tutorial.phase === "over" ? undefined : this.#board;
  }

  get heading(): string {
    const { index, lesson, step, phase } = this.#tutorial;
    return phase === "over" ? "Tutorial: done" : `Tutorial, ${index + 1} of ${lesson.steps.length}: ${step.title}`;
  }

  get question(): string | undefined {
    const tutorial = this.#tutorial;
    return tutorial.phase === "playing" ? tutorial.play.said || tutorial.how("keys") : undefined;
  }

  get offers(): KeyHint[] {
    const tutorial = this.#tutorial;
    const { phase } = tutorial;
    if (phase !== "playing")
      return [{ keys: "Enter", key: "Enter", label: ONWARD[phase] }, ...(phase === "over" ? [] : [SKIP])];
    const offer = (keys: string, label: string) => ({ keys, key: keys.toLowerCase(), label });
    return [offer(tutorial.keyFor("undo"), "undo"), offer(tutorial.keyFor("hint"), "show me"), SKIP];
  }

  press({ key }: KeyEvent): void {
    const tutorial = this.#tutorial;
    if (!tutorial.isOnward(key)) this.#board.dispatch(tutorial.reactionTo(key) ?? {});
    else if (tutorial.phase === "over") this.#stand.show(undefined);
    else tutorial.goOn();
  }

  paint(canvas: Canvas, area: Box): void {
    const tutorial = this.#tutorial;
    const { phase, lesson } = tutorial;
    if (phase === "over") {
      this.#paintFinale(canvas, area);
      return;
    }
    const linesOf = (text: string) => wrap(text, Math.min(COLUMN, area.width - 2));
    const { accent, theme } = canvas.look;
    const type = phase === "done" ? accent : phase === "wrong" ? { ink: theme.danger, bold: true } : {};
    const lines = linesOf(`${{ playing: "", done: "✓ ", wrong: "Not quite. " }[phase]}${tutorial.text}`);
    for (const [row, text] of lines.entries()) canvas.centre(area.y + row, [{ text, ...type }]);
    // As many rows as the longest step needs, so that the board stays where it is.
    const taken = 1 + Math.max(lines.length, ...lesson.steps.map(({ text }) => linesOf(text).length));
    if (area.height > taken)
      this.#board.stage.paint(canvas, { ...area, y: area.y + taken, height: area.height - taken }, 0, tutorial.overlay);
  }

  #paintFinale(canvas: Canvas, { y, height }: Box): void {
    const { accent } = canvas.look;
    const { aids } = this.#tutorial;
    const top = y + Math.max(0, (height - aids.length - 2) >> 1);
    const texts = aids.map(({ name, does }) => `  ${name} ${does}.`);
    const width = Math.max(...texts.map(({ length }) => length));
    canvas.centre(top, [{ text: "You know the rules. If you are stuck:", ...accent }]);
    for (const [row, { command }] of aids.entries())
      canvas.centre(top + 2 + row, [
        { text: this.#tutorial.keyFor(command), ...accent },
        { text: texts[row].padEnd(width) },
      ]);
  }
}
