// Gives a player what they ask the engine for: a hint, a solution that is played back, insight, or a generated level.
// The searches run as jobs. This class keeps the pending job and the result that is being shown, and drops both when
// the position changes.
import type { Overlay } from "../core/contract/report.ts";
import { shortestHints, type Values } from "../core/contract/settings.ts";
import type { Hint } from "../core/contract/skills.ts";
import { HELP } from "../core/game/record.ts";
import { success } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import type { JobInput, JobOutput, Task } from "../jobs/job.ts";
import { BackgroundAnalysis } from "./background-analysis.ts";
import type { PlayContext, PlayEvent } from "./events.ts";
import { Playback } from "./playback.ts";

/** What the player is waiting for. */
interface PendingJob {
  readonly label: string;
  readonly progress?: string;
}

export class Assistant {
  readonly analysis: BackgroundAnalysis;
  pendingJob: PendingJob | undefined;
  hint: Hint | undefined;
  /** The plan that the next hint continues. The editor's walk-through stores it, and sets it again after a reload. */
  plan: unknown;
  readonly #context: PlayContext;
  #playback: Playback | undefined;
  #job: AbortController | undefined;

  constructor(context: PlayContext) {
    this.#context = context;
    this.analysis = new BackgroundAnalysis(context);
    context.subscribe((event) => this.#onEvent(event));
  }

  /** The solution that is being played back, until its last move has been made. */
  get playback(): Playback | undefined {
    return this.#playback?.isFinished ? undefined : this.#playback;
  }

  get overlay(): Overlay {
    const { insight, deadEnd, review } = this.analysis;
    const { report } = this.#context.session;
    return report?.overlay ?? [insight, review, this.hint ?? deadEnd].flatMap((shown) => shown?.overlay ?? []);
  }

  /** The keys for hint and solve also step, pause and resume a playback, so their meaning depends on what is showing. */
  handle(command: "hint" | "solve" | "analyse"): void {
    const { playback, analysis } = this;
    if (command === "analyse") {
      analysis.isInsightOn = !analysis.isInsightOn;
      analysis.restart();
    } else if (command === "hint") {
      if (playback) playback.step();
      else if (this.hint?.moves.length) this.followHint();
      else if (!this.pendingJob) this.#requestHint();
    } else if (playback?.isRunning) playback.pause();
    else if (playback) playback.resume();
    else if (this.pendingJob) this.dismiss();
    else this.#solve();
  }

  followHint(): void {
    const moves = this.hint?.moves;
    this.#context.apply((session) => session.dispatch({ moves }));
  }

  /** Undoes moves back to the last position that was not a dead end. */
  undoDeadEnd(): void {
    const safeMoves = this.analysis.deadEnd?.safeMoves;
    if (safeMoves !== undefined) this.#context.apply((session) => session.seek(session.game.stepWithin(safeMoves)));
  }

  /** Plays the shorter solution that the review has found, in a game of its own. */
  showBetter(): void {
    const better = this.analysis.review?.better;
    if (!better) return;
    const { about, level } = this.#context.session.game;
    this.#context.apply((session) => session.dispatch({ start: success({ ...about, level, help: [HELP.solver] }) }));
    this.#playBack(better);
  }

  /** Generates a level, and starts a game of it. Returns whether that succeeded. */
  async generate(values: Values): Promise<boolean> {
    const { session, apply, say } = this.#context;
    const generated = await this.#run("Making a level", "generate", { values, seed: session.newSeed() });
    if (!generated) return false;
    apply(() => session.dispatch({ start: success({ level: generated.level, mode: generated.grade }) }));
    say(`Grade: ${generated.grade}`);
    return true;
  }

  /** Cancels the pending job, and removes the hint or the playback. Returns whether there was any of them. */
  dismiss(): boolean {
    const wasBusy = Boolean(this.pendingJob ?? this.playback ?? this.hint);
    this.#cancelJob();
    this.#playback?.pause();
    this.#playback = undefined;
    this.hint = undefined;
    this.#context.emit({ type: "changed" });
    return wasBusy;
  }

  close(): void {
    this.dismiss();
    this.analysis.stop();
  }

  #onEvent(event: PlayEvent): void {
    if (event.type === "paused") this.#playback?.pause();
    if (event.type !== "moved" && event.type !== "replaced") return;
    if (!this.#playback?.follows(event.type === "moved" && event.change === "stepped")) this.#playback = undefined;
    if (event.type === "replaced") this.plan = undefined;
    this.#cancelJob();
    this.hint = undefined;
    this.analysis.restart();
  }

  async #requestHint(): Promise<void> {
    const { game, inputContext } = this.#context.session;
    const wishes = { shortest: shortestHints.of(inputContext.settings) };
    const hint = await this.#run("Thinking", "hint", { game: game.record(), plan: this.plan, keepsPlan: true, wishes });
    if (!hint) return;
    if (!game.isOver) game.recordHelp(HELP.hint);
    this.hint = hint;
    this.plan = hint.plan ?? this.plan;
    if (hint.moves.length > 0) this.#context.emit({ type: "hint", moves: hint.moves });
    this.#context.emit({ type: "changed" });
  }

  async #solve(): Promise<void> {
    const { session, say } = this.#context;
    const { game, puzzle } = session;
    // A game that has ended, or a position that cannot be played, has no solution to show. A hint explains it instead.
    if (game.status !== "playing" || puzzle.rules.isViewOnly?.(game.state)) return this.#requestHint();
    const verdict = await this.#run("Solving", "solve", { game: game.record(), wishes: { quick: true } });
    if (!verdict) return;
    const reason = verdict.reason ? `: ${verdict.reason}` : "";
    if (verdict.status === "unsolvable") say(`There is no solution from here${reason}.`);
    else if (verdict.moves.length === 0) say(`The solver gave up${reason}. There may still be a solution.`);
    else this.#playBack(verdict.moves);
  }

  #playBack(moves: readonly string[]): void {
    this.#playback = new Playback(this.#context, moves, this.#playback?.speed ?? 1);
    this.#playback.resume();
  }

  /**
   * Runs a job that the player waits for. Returns undefined if it was cancelled or failed. A failure is shown to the
   * player.
   */
  async #run<Name extends Task>(
    label: string,
    task: Name,
    input: JobInput<Name>,
  ): Promise<JobOutput<Name> | undefined> {
    const { jobs, session, emit, say } = this.#context;
    if (!jobs) return undefined;
    this.dismiss();
    const show = (pendingJob?: PendingJob) => {
      this.pendingJob = pendingJob;
      emit({ type: "changed" });
    };
    this.#job = new AbortController();
    const options = { signal: this.#job.signal, onProgress: (progress: string) => show({ label, progress }) };
    show({ label });
    const result = await jobs.foreground.run({ task, puzzle: session.puzzle.id, input }, options);
    if (!result) return undefined;
    show(undefined);
    if (!result.ok) say(capitalise(result.problem.cause));
    return result.ok ? result.value : undefined;
  }

  #cancelJob(): void {
    this.#job?.abort();
    this.pendingJob = undefined;
  }
}
