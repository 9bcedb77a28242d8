// `PlayController` runs the game on one board, for every front end. A front end turns a key or a gesture into an
// `InputResult` and passes it to `dispatch`. The controller applies it to the session, and emits events. The saver, the
// score tracker and the assistant subscribe to those, and so do the front end's animation and sound.

import { canMakeLevels, describeMissing, missingFeatureFor } from "../core/contract/features.ts";
import type { InputResult } from "../core/contract/input.ts";
import type { LevelRule } from "../core/contract/lesson.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Overlay } from "../core/contract/report.ts";
import type { Values } from "../core/contract/settings.ts";
import type { Format } from "../core/files/format.ts";
import type { Game } from "../core/game/game.ts";
import type { GameData, GameRecord } from "../core/game/record.ts";
import { success } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import type { InteractiveJobs } from "../jobs/runner.ts";
import { type Sleep, sleep } from "../jobs/sleep.ts";
import { isOwnWin, withSolutions } from "../store/scores/best-solutions.ts";
import { Assistant } from "./assistant.ts";
import type { DebugTrace } from "./debug-trace.ts";
import { Emitter } from "./emitter.ts";
import type { PlayContext, PlayEvent } from "./events.ts";
import { GameSaver, type GameSource, type SaveOptions } from "./game-saver.ts";
import { newRulesOfLevel, settingsAfterMeeting } from "./level-rules.ts";
import { type ScoreStore, ScoreTracker } from "./score-tracker.ts";
import type { Session, SessionUpdate } from "./session.ts";
import { MeetingWatcher } from "./snapshots/meeting.ts";
import { Stopwatch } from "./stopwatch.ts";

/** Each service is optional. A tutorial has none of them, and the editor's test game has no saves and no scores. */
interface PlayOptions {
  readonly jobs?: InteractiveJobs;
  readonly saves?: SaveOptions;
  readonly scores?: ScoreStore;
  readonly trace?: DebugTrace;
  /** What to call a game that has no save. */
  readonly title?: string;
  /** Stores settings that a key has changed. The session reads them through its own `settings`. */
  changeSettings?(values: Values): void;
  /** Makes a restart undo every move, in a game that has no save in which its moves would be kept. */
  readonly restartKeepsMoves?: boolean;
  readonly sleep?: Sleep;
  /** A clock in milliseconds. */
  now?(): number;
}

export class PlayController {
  readonly puzzle: Puzzle;
  readonly session: Session;
  readonly clock: Stopwatch;
  readonly assistant: Assistant;
  readonly meeting: MeetingWatcher;
  readonly saver: GameSaver | undefined;
  readonly scores: ScoreTracker | undefined;
  /** The message in response to the player's last action. */
  lastMessage: string;
  readonly #options: PlayOptions;
  readonly #events = new Emitter<PlayEvent>();
  #isPaused: boolean;
  #isSuspended = false;
  #isBatching = false;

  constructor(session: Session, options: PlayOptions = {}) {
    const { jobs, saves, scores, now = () => performance.now() } = options;
    this.puzzle = session.puzzle;
    this.session = session;
    this.clock = new Stopwatch(() => session.game, now);
    this.lastMessage = capitalise(session.puzzle.rules.warnings?.(session.game.level)[0] ?? "");
    this.#options = options;
    this.#isPaused = saves?.summary.isPaused ?? false;
    const context: PlayContext = {
      session,
      clock: this.clock,
      jobs,
      sleep: options.sleep ?? sleep,
      isPaused: () => this.#isPaused,
      subscribe: (listener) => this.subscribe(listener),
      emit: (event) => this.#emit(event),
      apply: (change, speed) => this.apply(change, speed),
      say: (words) => this.say(words),
    };
    // The saver subscribes first, so that the other parts find a new game already in its own save.
    this.saver = saves && new GameSaver(context, saves);
    this.scores = scores && new ScoreTracker(context, scores, () => this.source);
    this.assistant = new Assistant(context);
    this.meeting = new MeetingWatcher(context);
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** The marks to draw on the board. */
  get overlay(): Overlay {
    const { overlay } = this.assistant;
    return overlay.length > 0 || this.meeting.overlay.length === 0 ? overlay : this.meeting.overlay;
  }

  /** The file or the collection that the game came from. */
  get source(): GameSource {
    return this.saver?.source ?? { title: this.#options.title };
  }

  /** The game that this one has just replaced, unless that was over. `goBack` returns to it. */
  get previous(): Game | undefined {
    const previous = this.saver?.previous;
    return previous?.isOver ? undefined : previous;
  }

  /** The level's rules that the player has not met before. A game without a save introduces none. */
  get newRules(): LevelRule[] {
    const { game, inputContext } = this.session;
    return this.saver ? newRulesOfLevel(this.puzzle, game.level, inputContext.settings) : [];
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (event: PlayEvent) => void): () => void {
    return this.#events.subscribe(listener);
  }

  /** Starts the clock and the background analysis. Call it when the game is first shown. */
  open(): void {
    this.#batch(() => {
      this.#options.trace?.logOpen(this.session);
      this.resume();
      this.scores?.refresh();
      this.assistant.analysis.restart();
    });
  }

  /** Carries out what a key or a gesture asks for. */
  dispatch(input: InputResult): void {
    const { settings, command, say, copy, share, announce } = input;
    const { saver, session } = this;
    // A pointer that only hovers asks for nothing, and that must not cost a redraw.
    const changesNothing = (key: string) =>
      key === "pan" || key === "actions" || (key === "ui" && input.ui === session.ui);
    if (Object.keys(input).every(changesNothing)) {
      if (!input.actions || !this.clock.isRunning) return;
      this.clock.update();
      session.game.recordPointer(input.actions);
      return;
    }
    this.#batch(() => {
      this.#options.trace?.logInput(input);
      const missing = command && missingFeatureFor(this.puzzle, command);
      if (missing) return this.say(describeMissing("This puzzle", missing));
      if (settings) this.#options.changeSettings?.(settings);
      if (command === "hint" || command === "solve" || command === "analyse") {
        this.lastMessage = "";
        this.assistant.handle(command);
      }
      // In a collection, a new game is its next level rather than a dealt one. A puzzle that cannot make levels goes
      // on to a level of its first pack.
      if (command === "new" && saver && (saver.source.place || !canMakeLevels(this.puzzle)))
        this.#emit({ type: "navigate", findSave: () => saver.openNext() });
      else if (input.variants) this.#changeVariants(input);
      else if (input.followsHint)
        this.assistant.followByHand(() => this.#update(() => session.dispatch(input), { say }));
      else if (command === "restart" && this.#options.restartKeepsMoves) this.seek(0);
      else {
        const update = this.#update(() => session.dispatch(input), { say });
        this.#generateIfOrdered(update);
        if (update.change === "played") this.meeting.join();
      }
      const outside = command === "open" || command === "write" || command === "sound" ? command : undefined;
      if (outside || copy || share || announce) this.#emit({ type: "effect", command: outside, copy, share, announce });
    });
  }

  /**
   * Makes a change that is not the player's own move, such as a solver's. It is animated `speed` times faster than
   * usual.
   */
  apply(change: (session: Session) => SessionUpdate, speed = 1): SessionUpdate {
    return this.#update(() => change(this.session), { speed });
  }

  /** Goes to the position after that many undo steps. */
  seek(step: number): void {
    this.#update(() => this.session.seek(step));
  }

  /** Starts a game of this size and mode, and stores them as settings. Returns whether a game could be made. */
  async deal(values: Values): Promise<boolean> {
    const { session } = this;
    const isDealt = await this.#generateIfOrdered(
      this.#update(() => session.deal({ ...session.dealerValues, ...values })),
    );
    if (isDealt) this.#options.changeSettings?.(values);
    return isDealt;
  }

  /** Puts a game from a file on the board, in a save of its own that is named after the file. */
  startGame(data: GameData, title: string, say: string): void {
    this.#update(() => this.session.dispatch({ start: success(data) }), { say, title });
  }

  goBack(): void {
    const { saver } = this;
    if (saver) this.#emit({ type: "navigate", findSave: () => saver.goBack() });
  }

  /** The game as it is written to a file, with the player's best solutions of its level. */
  recordFor(format: Format): GameRecord {
    return withSolutions(this.session.game.record(), this.saver?.bestSolutions ?? [], format);
  }

  say(words: string): void {
    this.lastMessage = words;
    this.refresh();
  }

  /** Emits `changed`. Call it after changing the session, the assistant or the settings directly. */
  refresh(): void {
    this.#emit({ type: "changed" });
  }

  /** Cancels a gesture or a selection. Returns whether there was one. */
  cancelGesture(): boolean {
    const ui = this.puzzle.input.cancel(this.session.ui);
    if (ui === this.session.ui) return false;
    this.dispatch({ ui, say: "" });
    return true;
  }

  /** Removes a report that a key has put on the board. Returns whether there was one. */
  dismissReport(): boolean {
    if (!this.session.report) return false;
    this.session.report = undefined;
    this.refresh();
    return true;
  }

  togglePause(): void {
    this.#batch(() => {
      this.#isPaused = !this.#isPaused;
      this.#updateClock();
      this.#emit({ type: "paused" });
    });
  }

  /** Stops the clock and saves the game at once. Call it when the game is hidden or closed. */
  suspend(): void {
    const wasClockRunning = this.clock.isRunning;
    this.#isSuspended = true;
    this.#updateClock();
    this.#emit({ type: "suspended", wasClockRunning });
  }

  resume(): void {
    this.#isSuspended = false;
    this.#updateClock();
    this.refresh();
  }

  /** Discards all jobs, and saves the game. */
  close(): void {
    this.assistant.close();
    this.suspend();
  }

  #updateClock(): void {
    const { game } = this.session;
    this.clock.update(!this.#isSuspended && !this.#isPaused && game.stepCount > 0 && !game.isOver);
  }

  #emit(event: PlayEvent): void {
    if (event.type === "changed" && this.#isBatching) return;
    // A new setting may have revealed hidden things. That must be recorded as help before the saver runs.
    if (event.type === "changed") this.session.noteVisibleHelp();
    this.#events.emit(event);
  }

  /** Holds back `changed` until the work is done, so that no listener draws or saves a half-finished state. */
  #batch<Value>(work: () => Value): Value {
    const wasBatching = this.#isBatching;
    this.#isBatching = true;
    try {
      return work();
    } finally {
      this.#isBatching = wasBatching;
      this.refresh();
    }
  }

  /** Every change of the game goes through here. */
  #update(
    change: () => SessionUpdate,
    details: { say?: string; speed?: number; title?: string; isRuleChange?: boolean } = {},
  ): SessionUpdate {
    return this.#batch(() => {
      const { session } = this;
      const before = { level: session.game.level, isOver: session.game.isOver };
      // The time so far belongs to the game that is on the board now.
      this.clock.update();
      const update = change();
      const { change: kind, transition, joined, refusal } = update;
      const { game } = session;
      this.#options.trace?.logUpdate(update, session);
      this.lastMessage = refusal ?? details.say ?? (kind || session.report ? "" : this.lastMessage);
      if (refusal) this.#emit({ type: "refused", message: refusal });
      if (!kind) return update;

      this.#isPaused = false;
      this.#updateClock();
      if (kind === "replaced") {
        // If insight is already on, record it as help before the saver sees the new game. Otherwise the saver would
        // take it for help that the player asked for in this game, and would keep the game even if it is never played.
        this.assistant.analysis.noteInsightAsHelp();
        const isNewLevel = JSON.stringify(game.level) !== JSON.stringify(before.level);
        this.#emit({ type: "replaced", isNewLevel, title: details.title, isRuleChange: details.isRuleChange });
        return update;
      }
      // A move that does not count, such as turning the whole ball, can be made after a win. It is not a second win.
      const hasEnded = kind === "played" && game.isOver && !before.isOver;
      this.#emit({ type: "moved", change: kind, transition, joined, speed: details.speed, hasEnded });
      if (hasEnded && isOwnWin(game) && this.newRules.length > 0)
        this.#options.changeSettings?.(settingsAfterMeeting(this.newRules));
      if (hasEnded) this.#emit({ type: "ended", isOwnWin: isOwnWin(game) });
      return update;
    });
  }

  /** Changes the rules. If the moves so far win under the new ones, the last step is made again, so that it is a win. */
  #changeVariants(input: InputResult): void {
    const { session } = this;
    const wasOver = session.game.isOver;
    this.#update(() => session.dispatch(input), { say: input.say, isRuleChange: true });
    const { game } = session;
    if (wasOver || !game.isOver || game.step === 0) return;
    const moves = game.movesBetween(game.step - 1, game.step);
    this.seek(game.step - 1);
    this.#update(() => session.dispatch({ moves, initialProgress: 1 }));
  }

  /** Runs the generator if the update asks for one. Returns whether a new game has started. */
  async #generateIfOrdered({ order, refusal }: SessionUpdate): Promise<boolean> {
    return order ? this.assistant.generate(order) : !refusal;
  }
}
