import type { Command } from "../core/contract/input.ts";
import type { Overlay } from "../core/contract/report.ts";
import type { Values } from "../core/contract/settings.ts";
import type { Hint } from "../core/contract/skills.ts";
import { HELP } from "../core/game/record.ts";
import { success } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import type { JobInput, JobOutput, Task } from "../jobs/job.ts";
import type { Staff } from "../jobs/runner.ts";
import { BackgroundAnalysis } from "./background-analysis.ts";
import { Playback } from "./playback.ts";
import type { Session, SessionUpdate } from "./session.ts";

/** How a coach reaches the player. */
export interface Desk {
  /** Changes the game as a player's input would, that many times faster than usual. It must call `noticed`. */
  act(work: (session: Session) => SessionUpdate, speed?: number): SessionUpdate;
  say(words: string): void;
  /** What the coach shows has changed. */
  changed(): void;
}

/** What the player is waiting for. */
export interface PendingJob {
  readonly label: string;
  readonly progress?: string;
}

/** Hints, solutions, insight and new levels for one session, the same for every front end. */
export class Assistant {
  readonly analysis: BackgroundAnalysis;
  pendingJob: PendingJob | undefined;
  hint: Hint | undefined;
  /** The plan that the last hint followed, which the next one continues. */
  plan: unknown;
  readonly #session: Session;
  readonly #staff: Staff;
  readonly #desk: Desk;
  #playback: Playback | undefined;
  #isPlayingBack = false;
  #step: number;

  constructor(session: Session, staff: Staff, model: Desk) {
    this.#session = session;
    this.#staff = staff;
    this.#desk = model;
    this.#step = session.game.step;
    this.analysis = new BackgroundAnalysis(session, staff, () => model.changed());
  }

  get playback(): Playback | undefined {
    return this.#playback?.isFinished ? undefined : this.#playback;
  }

  get overlay(): Overlay {
    const { insight, deadEnd, review } = this.analysis;
    const { report } = this.#session;
    return report?.overlay ?? [insight, review, this.hint ?? deadEnd].flatMap((shown) => shown?.overlay ?? []);
  }

  obey(command: Command): void {
    const { playback, analysis: observer } = this;
    if (command === "analyse") {
      observer.isInsightOn = !observer.isInsightOn;
      observer.look();
    } else if (command === "hint") {
      if (playback) playback.step();
      else if (this.hint?.moves.length) this.followHint();
      else if (!this.pendingJob) this.#askHint();
    } else if (command === "solve") {
      if (playback?.isRunning) playback.pause();
      else if (playback) playback.resume();
      else if (this.pendingJob) this.dismiss();
      else this.#solve();
    }
    this.#desk.changed();
  }

  /** To be told of every change of the game. */
  noticed({ change }: SessionUpdate): void {
    const { step } = this.#session.game;
    const playback = this.#playback;
    if (playback && !this.#isPlayingBack) {
      // Undo and redo move along a solution; a move of the player's own leaves it.
      playback.pause();
      playback.done += step - this.#step;
      if (change !== "stepped" || playback.done < 0) this.#playback = undefined;
    }
    if (change === "replaced") this.plan = undefined;
    this.#step = step;
    this.#dropErrand();
    this.hint = undefined;
    this.analysis.look();
  }

  followHint(): void {
    const moves = this.hint?.moves;
    this.#desk.act((session) => session.dispatch({ moves }));
  }

  /** Undoes to the last position that raised no alarm. */
  retreat(): void {
    const safeMoves = this.analysis.deadEnd?.safeMoves;
    if (safeMoves !== undefined) this.#desk.act((session) => session.seek(session.game.stepWithin(safeMoves)));
  }

  /** Plays the review's shorter way, in a game of its own. */
  showBetter(): void {
    const better = this.analysis.review?.better;
    if (!better) return;
    const { about, level } = this.#session.game;
    this.#desk.act((session) => session.dispatch({ start: success({ ...about, level, help: [HELP.solver] }) }));
    this.#playBack(better);
  }

  /** Starts a generated level. Returns whether one came. */
  async order(values: Values, seed: string): Promise<boolean> {
    const generated = await this.#run("Making a level", "generate", { values, seed });
    if (!generated) return false;
    this.#desk.act((session) =>
      session.dispatch({ start: success({ level: generated.level, mode: generated.grade }) }),
    );
    this.#desk.say(`Grade: ${generated.grade}`);
    return true;
  }

  /** Puts away what the player asked for. Returns whether there was anything. */
  dismiss(): boolean {
    const wasBusy = Boolean(this.pendingJob ?? this.playback ?? this.hint);
    this.#dropErrand();
    this.#playback?.pause();
    this.#playback = undefined;
    this.hint = undefined;
    this.#desk.changed();
    return wasBusy;
  }

  close(): void {
    this.dismiss();
    this.analysis.stop();
  }

  async #askHint(): Promise<void> {
    const { game } = this.#session;
    const hint = await this.#run("Thinking", "hint", { game: game.record(), plan: this.plan, keepsPlan: true });
    if (!hint) return;
    if (!game.isOver) game.noteHelp(HELP.hint);
    this.hint = hint;
    this.plan = hint.plan ?? this.plan;
    this.#desk.changed();
  }

  async #solve(): Promise<void> {
    const { game, puzzle } = this.#session;
    // A hint says all that can be said of a game that has ended, or of a position that cannot be played.
    if (game.status !== "playing" || puzzle.rules.isOnlyView?.(game.state)) return this.#askHint();
    const verdict = await this.#run("Solving", "solve", { game: game.record(), wishes: { quick: true } });
    if (!verdict) return;
    const reason = verdict.reason ? `: ${verdict.reason}` : "";
    if (verdict.status === "unsolvable") this.#desk.say(`There is no solution from here${reason}.`);
    else if (verdict.moves.length === 0) this.#desk.say(`The solver gave up${reason}. There may still be a solution.`);
    else this.#playBack(verdict.moves);
  }

  #playBack(moves: readonly string[]): void {
    const session = this.#session;
    this.#playback = new Playback(moves, this.#playback?.speed ?? 1, {
      play: (next, speed) => {
        session.game.noteHelp(HELP.solver);
        this.#isPlayingBack = true;
        const { refusal } = this.#desk.act(() => session.dispatch({ moves: next, apart: true }), speed);
        this.#isPlayingBack = false;
        return !refusal;
      },
      duration: (move) => session.puzzle.view.duration([move], session.inputContext.settings),
      wait: (ms) => this.#staff.wait(ms),
      changed: () => this.#desk.changed(),
    });
    this.#playback.resume();
  }

  /** Gives nothing if the errand was dropped, or failed and has said why. */
  async #run<Name extends Task>(
    label: string,
    task: Name,
    given: JobInput<Name>,
  ): Promise<JobOutput<Name> | undefined> {
    this.dismiss();
    const show = (errand?: PendingJob) => {
      this.pendingJob = errand;
      this.#desk.changed();
    };
    show({ label });
    const found = await this.#staff.foreground.ask(task, this.#session.puzzle.id, given, (progress) =>
      show({ label, progress }),
    );
    if (!found) return undefined;
    show(undefined);
    if (found.ok) return found.value;
    this.#desk.say(capitalise(found.problem.cause));
    return undefined;
  }

  #dropErrand(): void {
    if (this.pendingJob) this.#staff.foreground.stop();
    this.pendingJob = undefined;
  }
}
