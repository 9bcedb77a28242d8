// Turns a Mines game into its timeline: the events of a classic mouse that make exactly the game's moves. The figures
// count their clicks from it, and the replay writers write it.
//
// A recording alone is not always such a list. A move without a recorded click, such as a hint's or one from a game
// without a recording, gets a click at the centre of its cell. A click whose move was undone becomes a wasted click.
import type { PointerAction } from "../../../core/contract/input.ts";
import type { MutableState } from "../../../core/contract/rules.ts";
import type { GameData } from "../../../core/game/record.ts";
import { type RecordedInput, readRecording } from "../../../core/game/recording.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { centreOf, parseCellName } from "../../../core/util/grid.ts";
import { FLAG } from "../cells.ts";
import {
  clickWith,
  down,
  isCovered,
  type MinesClick,
  type MouseState,
  OFF_BOARD,
  RELEASED,
  stepMouse,
  up,
} from "../input/mouse.ts";
import type { MinesLevel } from "../level.ts";
import { applyMove, type MinesState, rules } from "../rules.ts";

/** One action of the mouse. Its position is in cells, so that 2.5 is the middle of column 2. */
export interface TimelineEvent extends PointerAction {
  /** The time on the game's clock, in milliseconds. It never falls. */
  readonly ms: number;
  /** The state of the mouse after the event. */
  readonly mouse: MouseState;
  /** The click that the event completes, if it completes one. */
  readonly click?: MinesClick;
  /** How many of the game's moves have been made after the event. */
  readonly moveCount: number;
}

export const usesQuestionMarks = ({ moves = [] }: GameData): boolean =>
  moves.some((move) => move.startsWith("question"));

class TimelineBuilder {
  readonly events: MutableState<TimelineEvent>[] = [];
  readonly #moves: readonly string[];
  readonly #usesQuestions: boolean;
  readonly #state: MutableState<MinesState>;
  #mouse = RELEASED;
  #ms = 0;
  #moveCount = 0;

  constructor(game: GameData<MinesLevel>) {
    this.#moves = game.moves ?? [];
    this.#usesQuestions = usesQuestionMarks(game);
    this.#state = rules.start(game.level);
  }

  get isOver(): boolean {
    return rules.status(this.#state) !== "playing";
  }

  addInput({ ms, actions, moveCount }: RecordedInput): void {
    const due = Math.min(moveCount, this.#moves.length);
    const earlierMs = this.#ms;
    for (const action of actions) {
      if (this.isOver) return;
      this.#ms = ms;
      const { click } = stepMouse(this.#mouse, action, this.#state, this.#usesQuestions);
      if (!click?.move) this.#add([action]);
      else if (this.#moveCount >= due) this.#addWastedClick(click.cell, action);
      else if (click.move === this.#moves[this.#moveCount]) {
        this.#add([action]);
        this.#countMove();
      }
    }
    // Moves without times of their own share the time since the last event evenly. The clock starts at the first move.
    const [first, from] = [this.#moveCount, Math.max(earlierMs, this.#ms)];
    while (this.#moveCount < due && !this.isOver) {
      const share =
        first === 0 ? this.#moveCount / Math.max(1, due - 1) : (this.#moveCount - first + 1) / (due - first);
      this.#ms = Math.round(from + share * Math.max(0, ms - from));
      this.#addClicksFor(this.#moves[this.#moveCount]);
      this.#countMove();
    }
  }

  #add(actions: readonly PointerAction[]): void {
    for (const action of actions) {
      if (this.isOver) return;
      const { mouse, click } = stepMouse(this.#mouse, action, this.#state, this.#usesQuestions);
      this.#mouse = mouse;
      if (click?.move) applyMove(this.#state, click.move);
      this.events.push({ ...action, ms: this.#ms, mouse, click, moveCount: this.#moveCount });
    }
  }

  /** Counts the game's next move as made by the last click. */
  #countMove(): void {
    this.#moveCount++;
    for (let index = this.events.length - 1; index >= 0; index--) {
      this.events[index].moveCount = this.#moveCount;
      if (this.events[index].click) break;
    }
  }

  #cancelPress(): void {
    for (const button of ["left", "right", "middle"] as const)
      if (this.#mouse[button]) this.#add([up(button, OFF_BOARD)]);
  }

  /** Neither a chord on a covered cell nor a left click on an open one changes anything. */
  #addWastedClick(cell: number, at: Point): void {
    this.#cancelPress();
    this.#add(clickWith(isCovered(this.#state.cells[cell]) ? "middle" : "left", at));
  }

  #addClicksFor(move: string): void {
    const state = this.#state;
    const [verb, name] = move.split(" ");
    const cell = parseCellName(state, name);
    const at = centreOf(state, cell);
    this.#cancelPress();
    if (verb === "open") this.#add(clickWith("left", at));
    else if (verb === "chord") this.#add([down("left", at), down("right", at), up("left", at), up("right", at)]);
    else {
      // With question marks, the right button may have to pass through another mark first.
      const markOf = () => (state.cells[cell] === FLAG ? "flag" : state.questioned?.[cell] ? "question" : "none");
      const wanted = markOf() === verb ? "none" : verb;
      do this.#add(clickWith("right", at));
      while (isCovered(state.cells[cell]) && markOf() !== wanted);
    }
  }
}

/** Returns the timeline of a game whose moves are legal. If the game has ended, its last event is at `elapsedMs`. */
export function timelineOf(game: GameData<MinesLevel>): TimelineEvent[] {
  const { moves = [], recording = "", elapsedMs = 0 } = game;
  const builder = new TimelineBuilder(game);
  for (const input of readRecording(recording)) {
    builder.addInput(input.moveCount > moves.length ? { ...input, actions: [] } : input);
    // What follows belongs to moves that are undone at present.
    if (input.moveCount > moves.length) break;
  }
  builder.addInput({ ms: elapsedMs, actions: [], moveCount: moves.length });
  const last = builder.events.at(-1);
  if (last && builder.isOver) last.ms = Math.max(last.ms, Math.round(elapsedMs));
  return builder.events;
}
