import type { InputResult } from "../core/contract/input.ts";
import { keysOf, resolveKey } from "../core/contract/keys.ts";
import { type Cue, type Lead, type Lesson, type LessonStep, type Means, piecesOf } from "../core/contract/lesson.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Overlay } from "../core/contract/report.ts";
import { toRecord } from "../core/game/record.ts";
import type { Size } from "../core/util/geometry.ts";
import { unwrap } from "../core/util/result.ts";
import { keyLabel } from "./labels.ts";
import { Session, type SessionUpdate } from "./session.ts";

/** A step is being played, has gone wrong or is done; after the last, the lesson is over. */
export type Phase = "playing" | "wrong" | "done" | "over";

/** What every game offers, for the lesson's last words. */
export const AIDS = [
  { command: "hint", name: "Hint", does: "explains the next move" },
  { command: "solve", name: "Solve", does: "finishes the game" },
  { command: "undo", name: "Undo", does: "takes back any move" },
] as const;

const ONWARD_KEYS = ["Enter", "Space"];

/** Takes one player through a lesson, the same for every front end. Nothing of it is saved or scored. */
export class Tutorial {
  readonly puzzle: Puzzle;
  readonly lesson: Lesson;
  /** Each step has a new one, so that undo cannot leave the step. */
  session: Session;
  index = 0;
  /** The answer to the player's last action. */
  said = "";
  #lead: Lead | undefined;
  /** Undo stops where the player began, unless going further back is what the step teaches. */
  #firstStep = 0;
  #isOver = false;

  constructor(puzzle: Puzzle, lesson: Lesson) {
    this.puzzle = puzzle;
    this.lesson = lesson;
    this.session = this.#begin();
  }

  get step(): LessonStep {
    return this.lesson.steps[this.index];
  }

  get phase(): Phase {
    if (this.#isOver) return "over";
    return !this.#lead ? "done" : "fault" in this.#lead ? "wrong" : "playing";
  }

  /** The rule, what went wrong, or praise. */
  get text(): string {
    return !this.#lead ? this.step.praise : "fault" in this.#lead ? this.#lead.fault : this.step.text;
  }

  get wantsUndo(): boolean {
    return this.#lead !== undefined && "undo" in this.#lead;
  }

  get canUndo(): boolean {
    return this.wantsUndo || this.session.game.step > this.#firstStep;
  }

  /** Whether a gesture or a selection is under way. */
  get isHolding(): boolean {
    return this.puzzle.input.cancel(this.session.ui) !== this.session.ui;
  }

  /** Marks do not depend on the viewport. */
  get overlay(): Overlay {
    return [...(this.#lead?.overlay ?? []), ...(this.cue({ width: 1, height: 1 })?.overlay ?? [])];
  }

  cue(viewport: Size): Cue | undefined {
    const { game, ui } = this.session;
    return this.#lead && "moves" in this.#lead ? this.lesson.cue(game.seen, this.#lead.moves, ui, viewport) : undefined;
  }

  /** What to do, with its keys as help names them. */
  how(means: Means): string {
    return piecesOf(this.step.how[means])
      .map((piece, place) => (place % 2 ? keyLabel(piece) : piece))
      .join("");
  }

  /** What a key asks for, if anything. */
  reactionTo(key: string): InputResult | undefined {
    return resolveKey(this.puzzle.input, key, this.session.inputContext);
  }

  /** Whether a key answers a step that has ended, and so is for `goOn`. */
  isOnward(key: string): boolean {
    return this.phase !== "playing" && ONWARD_KEYS.includes(key);
  }

  keyFor(command: (typeof AIDS)[number]["command"]): string {
    return keyLabel(keysOf(this.puzzle.input, command)[0]);
  }

  /** Plays, undoes and hints. Whatever would change the board or the settings has to wait for a real game. */
  dispatch({ command, start, settings, copy, share, report, ...play }: InputResult): SessionUpdate {
    const { phase } = this;
    if (phase === "done" || phase === "over") return {};
    if (command === "restart") return this.#restart();
    if (command === "undo" || command === "redo") return this.#apply({ command });
    if (phase === "wrong") return {};
    if (command === "hint" || command === "solve") return this.#show();
    if (this.wantsUndo && play.moves?.length) return this.#apply({ ui: play.ui, say: "Undo first" });
    const isAside = command ?? start ?? settings ?? copy ?? share ?? report;
    return this.#apply(isAside ? { say: "That is for a real game" } : play);
  }

  /** Takes back the move that went wrong, or goes on from a step that is done. */
  goOn(): SessionUpdate {
    const { phase } = this;
    if (phase === "wrong") return this.#apply({ command: "undo" });
    if (phase !== "done") return {};
    this.#isOver = this.index === this.lesson.steps.length - 1;
    if (this.#isOver) return {};
    this.index++;
    return this.#restart();
  }

  #show(): SessionUpdate {
    // A gesture that began in this position would mean something else in the next.
    const ui = this.puzzle.input.cancel(this.session.ui);
    return this.#apply(this.#lead && "moves" in this.#lead ? { ui, moves: this.#lead.moves } : { command: "undo" });
  }

  #restart(): SessionUpdate {
    this.session = this.#begin();
    return { change: "replaced" };
  }

  /** The player's own settings are left out: with some, such as flag mode, the lesson's words would be false. */
  #begin(): Session {
    const record = toRecord(this.puzzle.id, this.step.game);
    const session = unwrap(Session.from(this.puzzle, { record }, { settings: () => ({}), seed: () => "" }));
    this.said = "";
    this.#firstStep = session.game.step;
    this.#lead = this.step.lead(session.game.seen, session.game.moves);
    return session;
  }

  #apply(inputResult: InputResult): SessionUpdate {
    const { session, step } = this;
    if (inputResult.command === "undo" && !this.canUndo) return {};
    // A gesture's moves are one undo step, so that one undo takes back whatever went wrong.
    const outcome = session.dispatch({ ...inputResult, apart: false });
    this.#firstStep = Math.min(this.#firstStep, session.game.step);
    if (outcome.change) this.#lead = step.lead(session.game.seen, session.game.moves);
    this.said = outcome.refusal ?? inputResult.say ?? (outcome.change ? "" : this.said);
    return outcome;
  }
}
