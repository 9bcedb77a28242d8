// The state of one practice position. It is a game that is never saved, cannot be undone past its start, and ends when
// the technique's task is achieved.
import type { InputResult } from "../../../core/contract/input.ts";
import type { Overlay } from "../../../core/contract/report.ts";
import { HELP } from "../../../core/game/record.ts";
import type { Caption } from "../../../core/teaching/explanation.ts";
import type { Practice } from "../../../core/teaching/techniques.ts";
import type { Session } from "../../../play/session.ts";
import { PlayModel } from "../play/model.ts";
import { playCue } from "../play/sound.ts";

interface PracticeHost {
  /** Goes back to the lesson. */
  leave(): void;
  lessonRoute(technique?: string): string;
  /** Puts the next position on the board. */
  next(): void;
  /** Is called once, when the task is achieved. */
  onDone(isUnaided: boolean): void;
}

export class PracticeModel extends PlayModel {
  readonly #practice: Practice;
  readonly #host: PracticeHost;
  readonly #start: unknown;
  readonly #firstStep: number;
  #isDone = false;

  constructor(session: Session, practice: Practice, host: PracticeHost) {
    super(session, { kind: "practice", title: "Practice", leave: () => host.leave() });
    this.#practice = practice;
    this.#host = host;
    this.#start = session.game.seen;
    this.#firstStep = session.game.step;
    this.play.assistant.followsShortest = false;
    this.play.subscribe(({ type }) => type === "moved" && this.#checkTask());
  }

  get isDone(): boolean {
    // Reading `play` makes a component follow the game.
    return this.play && this.#isDone;
  }

  get canUndo(): boolean {
    return this.play.session.game.step > this.#firstStep;
  }

  get isUnaided(): boolean {
    return ![HELP.hint, HELP.insight, HELP.secondBoard].some((help) => this.play.session.game.hadHelp(help));
  }

  get task(): Caption {
    return this.#practice.task(this.play.session.game.seen, this.#start);
  }

  /** The task's marks give way to those of a hint or a warning. */
  override get overlay(): Overlay {
    const { overlay } = this.play;
    return overlay.length > 0 || this.#isDone ? overlay : this.task.overlay;
  }

  override lessonRoute(technique?: string): string {
    return this.#host.lessonRoute(technique);
  }

  /** Leaves out any input that would put another level on the board, or have the solver do the task. */
  override dispatch(input: InputResult): void {
    const { command, start } = input;
    if (command === "new") this.#host.next();
    else if (this.#isDone || start || command === "open" || (command === "undo" && !this.canUndo)) return;
    else if (command === "restart") this.play.seek(this.#firstStep);
    else if (command !== "solve" || this.play.assistant.playback) super.dispatch(input);
  }

  #checkTask(): void {
    const { session, assistant } = this.play;
    // A technique may pass through a position that looks done, so its playback is left to finish.
    if (this.#isDone || assistant.playback || !this.#practice.isDone(session.game.seen, this.#start)) return;
    this.#isDone = true;
    // A game that is won plays this sound by itself.
    if (!session.game.isOver) playCue("won");
    this.#host.onDone(this.isUnaided);
  }
}
