// A puzzle's tutorial, in place of the game.
import type { Box } from "../core/geometry.ts";
import type { Reaction } from "../core/input.ts";
import type { Outcome } from "../core/session.ts";
import { AIDS, type Tutor } from "../core/tutor.ts";
import type { Canvas } from "./canvas.ts";
import type { KeyEvent } from "./decoder.ts";
import type { Dialog, Offer, Stand } from "./dialog.ts";
import { COLUMN } from "./help.ts";
import type { House } from "./house.ts";
import type { Pointed } from "./mouse.ts";
import { Stage } from "./stage.ts";
import { wrap } from "./type.ts";

const SKIP: Offer = { keys: "Esc", key: "Escape", label: "skip the tutorial" };

const ONWARD = { wrong: "try again", done: "next", over: "play" };

export class LessonDialog implements Dialog, Pointed {
  stage: Stage;
  readonly #tutor: Tutor;
  readonly #stand: Stand;
  readonly #house: House;

  constructor(tutor: Tutor, stand: Stand, house: House) {
    this.#tutor = tutor;
    this.#stand = stand;
    this.#house = house;
    this.stage = this.#newStage();
  }

  get session() {
    return this.#tutor.session;
  }

  get board(): Pointed | undefined {
    return this.#tutor.phase === "over" ? undefined : this;
  }

  get heading(): string {
    const { index, lesson, step, phase } = this.#tutor;
    return phase === "over" ? "Tutorial: done" : `Tutorial, ${index + 1} of ${lesson.steps.length}: ${step.title}`;
  }

  get question(): string | undefined {
    const tutor = this.#tutor;
    return tutor.phase === "playing" ? tutor.said || tutor.how("keys") : undefined;
  }

  get offers(): Offer[] {
    const tutor = this.#tutor;
    const { phase } = tutor;
    if (phase !== "playing")
      return [{ keys: "Enter", key: "Enter", label: ONWARD[phase] }, ...(phase === "over" ? [] : [SKIP])];
    const offer = (keys: string, label: string) => ({ keys, key: keys.toLowerCase(), label });
    return [offer(tutor.keyFor("undo"), "undo"), offer(tutor.keyFor("hint"), "show me"), SKIP];
  }

  press({ key }: KeyEvent): void {
    const tutor = this.#tutor;
    if (!tutor.isOnward(key)) this.react(tutor.reactionTo(key) ?? {});
    else if (tutor.phase === "over") this.#stand.show(undefined);
    else this.#show(tutor.goOn());
  }

  react(reaction: Reaction): void {
    this.#show(this.#tutor.react(reaction));
  }

  paint(canvas: Canvas, area: Box): void {
    const tutor = this.#tutor;
    const { phase, lesson } = tutor;
    if (phase === "over") {
      this.#paintFinale(canvas, area);
      return;
    }
    const linesOf = (text: string) => wrap(text, Math.min(COLUMN, area.width - 2));
    const { accent, theme } = canvas.look;
    const type = phase === "done" ? accent : phase === "wrong" ? { ink: theme.danger, bold: true } : {};
    const lines = linesOf(`${{ playing: "", done: "✓ ", wrong: "Not quite. " }[phase]}${tutor.text}`);
    for (const [row, text] of lines.entries()) canvas.centre(area.y + row, [{ text, ...type }]);
    // As many rows as the longest step needs, so that the board stays where it is.
    const taken = 1 + Math.max(lines.length, ...lesson.steps.map(({ text }) => linesOf(text).length));
    if (area.height > taken)
      this.stage.paint(canvas, { ...area, y: area.y + taken, height: area.height - taken }, 0, tutor.overlay);
  }

  #paintFinale(canvas: Canvas, { y, height }: Box): void {
    const { accent } = canvas.look;
    const top = y + Math.max(0, (height - AIDS.length - 2) >> 1);
    const aids = AIDS.map(({ name, does }) => `  ${name} ${does}.`);
    const width = Math.max(...aids.map(({ length }) => length));
    canvas.centre(top, [{ text: "You know the rules. If you are stuck:", ...accent }]);
    for (const [row, { command }] of AIDS.entries())
      canvas.centre(top + 2 + row, [
        { text: this.#tutor.keyFor(command), ...accent },
        { text: aids[row].padEnd(width) },
      ]);
  }

  #show({ change, transition }: Outcome): void {
    if (change === "replaced") this.stage = this.#newStage();
    else if (change) this.stage.show(transition);
    else this.stage.follow();
  }

  #newStage(): Stage {
    return new Stage(this.session, this.#house.view, this.#house.manner);
  }
}
