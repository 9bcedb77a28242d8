// Takes a player through a puzzle's lesson, for every front end. It wraps a `PlayController` that has no saves and no
// jobs: it lets through only the inputs that suit the step, and checks each new position against its goal.

import { hasCommand } from "../core/contract/features.ts";
import type { InputResult } from "../core/contract/input.ts";
import {
  type Guidance,
  type InputDevice,
  type Lesson,
  type LessonStep,
  type MovePrompt,
  splitAtKeys,
} from "../core/contract/lesson.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Overlay } from "../core/contract/report.ts";
import { toRecord } from "../core/game/record.ts";
import type { Size } from "../core/util/geometry.ts";
import { success, unwrap } from "../core/util/result.ts";
import { PlayController } from "./controller.ts";
import { keyLabel } from "./labels.ts";
import { keysForCommand, resolveKey } from "./resolve-key.ts";
import { Session } from "./session.ts";

/** The current step is being played, has gone wrong, or is done. After the last step, the lesson is over. */
type TutorialPhase = "playing" | "wrong" | "done" | "over";

/** The kinds of help that the lesson's last page can name. */
const AIDS = [
  { command: "hint", name: "Hint", does: "explains the next move" },
  { command: "solve", name: "Solve", does: "finishes the game" },
  { command: "undo", name: "Undo", does: "takes back any move" },
] as const;

/** The speed at which the tutorial demonstrates a move. It is slow enough to follow. */
const DEMONSTRATION_SPEED = 0.3;

const CONTINUE_KEYS = ["Enter", "Space"];

export class Tutorial {
  readonly puzzle: Puzzle;
  readonly lesson: Lesson;
  readonly play: PlayController;
  index: number;
  /** What the current position calls for. It is `undefined` once the step's goal has been reached. */
  #guidance: Guidance | undefined;
  /** The undo step at which the player began. Undo stops there, unless the lesson's step teaches going further back. */
  #firstStep = 0;
  #isOver = false;

  /** `index` is the step to begin with. */
  constructor(puzzle: Puzzle, lesson: Lesson, index = 0) {
    this.index = lesson.steps[index] ? index : 0;
    this.puzzle = puzzle;
    this.lesson = lesson;
    const record = toRecord(puzzle, this.step.game);
    // The player's own settings are left out. With some of them, such as flag mode, the lesson's words would be false.
    const session = unwrap(Session.from(puzzle, { record }, { settings: () => ({}), seed: () => "" }));
    this.play = new PlayController(session);
    this.play.lastMessage = "";
    this.#checkPosition(true);
    this.play.subscribe(({ type }) => {
      if (type === "moved" || type === "replaced") this.#checkPosition(type === "replaced");
    });
  }

  get session(): Session {
    return this.play.session;
  }

  get step(): LessonStep {
    return this.lesson.steps[this.index];
  }

  get phase(): TutorialPhase {
    if (this.#isOver) return "over";
    return !this.#guidance ? "done" : "fault" in this.#guidance ? "wrong" : "playing";
  }

  /** The text for the current phase: the step's rule, what went wrong, or praise. */
  get text(): string {
    return !this.#guidance
      ? this.step.successMessage
      : "fault" in this.#guidance
        ? this.#guidance.fault
        : this.step.text;
  }

  /** Whether the last step is done in a lesson that has no last page. The front end then leaves the tutorial. */
  get leadsBackToGame(): boolean {
    return this.lesson.skipsLastPage === true && this.phase === "done" && this.index === this.lesson.steps.length - 1;
  }

  /** Whether the step asks the player to undo. */
  get wantsUndo(): boolean {
    return this.#guidance !== undefined && "undo" in this.#guidance;
  }

  get canUndo(): boolean {
    return this.wantsUndo || this.session.game.step > this.#firstStep;
  }

  /** Whether a gesture or a selection is under way. */
  get hasGesture(): boolean {
    return this.puzzle.input.cancel(this.session.ui) !== this.session.ui;
  }

  /** The marks to draw on the board. They do not depend on the viewport, so any size suits `movePrompt`. */
  get overlay(): Overlay {
    return [...(this.#guidance?.overlay ?? []), ...(this.movePrompt({ width: 1, height: 1 })?.overlay ?? [])];
  }

  /** Returns how to point out the next moves, if the position calls for moves. */
  movePrompt(viewport: Size): MovePrompt | undefined {
    const { game, ui } = this.session;
    return this.#guidance && "moves" in this.#guidance
      ? this.lesson.promptFor(game.seen, this.#guidance.moves, ui, viewport)
      : undefined;
  }

  /** Returns the step's instructions for touch, mouse or keys. Keys have the same labels as in the help. */
  instructionsFor(device: InputDevice): string {
    return splitAtKeys(this.step.instructions[device])
      .map((piece, place) => (place % 2 ? keyLabel(piece) : piece))
      .join("");
  }

  /** Returns the input that a key stands for, if any. */
  inputForKey(key: string): InputResult | undefined {
    return resolveKey(this.puzzle.input, key, this.session.inputContext);
  }

  /** Whether a key should call `advance`. Enter and Space do, except while a step is being played. */
  isContinueKey(key: string): boolean {
    return this.phase !== "playing" && CONTINUE_KEYS.includes(key);
  }

  /** The kinds of help that this puzzle has, for the lesson's last page. */
  get aids(): (typeof AIDS)[number][] {
    return AIDS.filter(({ command }) => hasCommand(this.puzzle, command));
  }

  keyLabelFor(command: (typeof AIDS)[number]["command"]): string {
    return keyLabel(keysForCommand(this.puzzle.input, command)[0]);
  }

  /**
   * Lets moves, undo, redo, restart and hints through. It refuses input that would change the level or the settings.
   */
  dispatch({ command, start, variants, settings, copy, share, report, ...play }: InputResult): void {
    const { phase } = this;
    if (phase === "done" || phase === "over") return;
    if (command === "restart") this.#startStep();
    else if (command === "undo" || command === "redo") this.#forward({ command });
    else if (phase === "wrong") return;
    else if (command === "hint" || command === "solve") this.#showNextMove();
    else if (this.wantsUndo && play.moves?.length) this.#forward({ ui: play.ui, say: "Undo first" });
    else if (command ?? start ?? variants ?? settings ?? copy ?? share ?? report)
      this.play.say("That is for a real game");
    else this.#forward(play);
  }

  /** Undoes the move that went wrong, or goes to the next step if this one is done. */
  advance(): void {
    const { phase } = this;
    if (phase === "wrong") this.#forward({ command: "undo" });
    if (phase !== "done") return;
    this.#isOver = this.index === this.lesson.steps.length - 1;
    if (this.#isOver) this.play.refresh();
    else {
      this.index++;
      this.#startStep();
    }
  }

  #showNextMove(): void {
    // A gesture in progress is cancelled, because it would mean something else after the move.
    const ui = this.puzzle.input.cancel(this.session.ui);
    const moves = this.#guidance && "moves" in this.#guidance ? this.#guidance.moves : undefined;
    if (moves || this.canUndo)
      this.play.apply((session) => session.dispatch(moves ? { ui, moves } : { command: "undo" }), DEMONSTRATION_SPEED);
  }

  #startStep(): void {
    this.play.dispatch({ start: success(this.step.game) });
  }

  #forward(input: InputResult): void {
    if (input.command === "undo" && !this.canUndo) return;
    // A gesture's moves are one undo step, so that one undo takes back whatever went wrong.
    this.play.dispatch(input.apart ? { ...input, apart: false } : input);
  }

  #checkPosition(isNewStep: boolean): void {
    const { game } = this.session;
    this.#firstStep = isNewStep ? game.step : Math.min(this.#firstStep, game.step);
    this.#guidance = this.step.guidance(game.seen, game.moves);
  }
}
