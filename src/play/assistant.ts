// Gives a player what they ask the engine for: a hint, a solution that is played back, insight, or a generated level.
// The searches run as jobs. This class keeps the pending job and the result that is being shown, and drops both when
// the position changes.
import type { Overlay } from "../core/contract/report.ts";
import { shortestHints, type Values } from "../core/contract/settings.ts";
import type { Hint } from "../core/contract/skills.ts";
import { HELP, techniqueHelp } from "../core/game/record.ts";
import { type Caption, HINT_STEPS, type HintStep } from "../core/teaching/explanation.ts";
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
  /**
   * A front end that can draw marks sets the step with which a hint begins. Without it, a hint is shown whole, in
   * words that give coordinates.
   */
  firstHintStep: HintStep | undefined;
  /** Set this to choose between the method and the shortest line in place of the player's setting. */
  followsShortest: boolean | undefined;
  /** Set this for someone who copies each move on a physical puzzle. A technique then waits after every move. */
  waitsForEachMove = false;
  #hintStep: HintStep | undefined;
  /** Whether `plan` was made for the shortest line. It is undefined for a plan that the caller has set. */
  #isPlanShortest: boolean | undefined;
  /** The speed that the player last chose for a technique. The next one is played at that speed too. */
  #techniqueSpeed = 1;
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

  /** The playback of a hint's technique. It stays after its last move, so that it can be repeated. */
  get techniquePlayback(): Playback | undefined {
    return this.#playback?.explanation && this.#playback;
  }

  /** The step of the hint that is showing, if the hint is shown in steps. */
  get hintStep(): HintStep | undefined {
    return this.hint?.explanation && this.#hintStep;
  }

  /** The words and marks of the hint's present step, or of a technique's next move. */
  get caption(): Caption | undefined {
    return this.hintStep ? this.hint?.explanation?.[this.hintStep] : this.playback?.caption;
  }

  get overlay(): Overlay {
    const { insight, deadEnd, review } = this.analysis;
    const { report } = this.#context.session;
    // A caption names what is marked, so no other marks may be shown with it.
    return (
      (report ?? this.caption)?.overlay ??
      [insight, review, this.hint ?? deadEnd].flatMap((shown) => shown?.overlay ?? [])
    );
  }

  /** The keys for hint and solve also step, pause and resume a playback, so their meaning depends on what is showing. */
  handle(command: "hint" | "solve" | "analyse"): void {
    const { playback, analysis } = this;
    if (command === "analyse") {
      analysis.isInsightOn = !analysis.isInsightOn;
      analysis.restart();
    } else if (command === "hint") {
      const nextStep = this.hintStep && HINT_STEPS.at(HINT_STEPS.indexOf(this.hintStep) + 1);
      if (playback) playback.step();
      else if (nextStep) this.showHintStep(nextStep);
      else if (this.hint?.moves.length) this.followHint();
      else if (!this.pendingJob) this.#requestHint();
    } else if (playback?.isRunning) playback.pause();
    else if (playback) playback.resume();
    else if (this.pendingJob) this.dismiss();
    else this.#solve();
  }

  showHintStep(step: HintStep): void {
    this.#hintStep = step;
    this.#context.emit({ type: "changed" });
  }

  /** Makes the hint's moves. Those of a technique with several moves are played one at a time. */
  followHint(): void {
    const { moves = [], explanation } = this.hint ?? {};
    if (!explanation?.moveCaptions || moves.length < 2) {
      this.#context.apply((session) => session.dispatch({ moves }));
      return;
    }
    this.hint = undefined;
    this.#playback = new Playback(this.#context, moves, this.#techniqueSpeed, explanation);
    if (this.waitsForEachMove) this.#playback.pause();
    else this.#playback.replay();
  }

  /**
   * Calls `play`, which makes the hint's next move for the player, once or several times. If that keeps to a technique
   * of several moves, the technique stays on the board and waits at its next move.
   */
  followByHand(play: () => void): void {
    const { game } = this.#context.session;
    const before = game.step;
    const { moves = [], explanation } = this.techniquePlayback ?? this.hint ?? {};
    const firstStep = this.techniquePlayback?.firstStep ?? before;
    play();
    const [first, last] = [before - firstStep, game.step - firstStep];
    const isKept =
      first < last && last <= moves.length && moves.slice(first, last).every((move) => move === moves[first]);
    if (isKept && explanation?.moveCaptions && moves.length > 1)
      this.#playback = new Playback(this.#context, moves, this.#techniqueSpeed, explanation, firstStep);
  }

  /**
   * Takes up a technique that began at an earlier undo step, as after a reload. If the game's moves since then are not
   * those of the hint for that position, the player has left the technique, and nothing is taken up.
   */
  async resumeTechnique(firstStep: number): Promise<void> {
    const { game } = this.#context.session;
    const made = game.movesBetween(firstStep, game.step);
    const input = { game: { level: game.level, moves: game.movesBetween(0, firstStep) }, keepsPlan: true };
    const { moves = [], explanation, plan } = (await this.#run("Thinking", "hint", input)) ?? {};
    if (!explanation?.moveCaptions || made.some((move, place) => move !== moves[place])) return;
    this.plan = plan;
    this.#playback = new Playback(this.#context, moves, this.#techniqueSpeed, explanation, firstStep);
    this.#playback.pause();
  }

  /**
   * Undoes moves back to the last position that can be won. It goes at once to before the dead end that the warning
   * names. On a large level that position may be lost too, so the solver then checks it.
   */
  async undoDeadEnd(): Promise<void> {
    const { session, apply, say } = this.#context;
    const goBackTo = (moves: number) => apply(() => session.seek(session.game.stepWithin(moves)));
    const safeMoves = this.analysis.deadEnd?.safeMoves;
    if (safeMoves === undefined) return;
    goBackTo(safeMoves);
    if (!session.puzzle.skills.solver) return;
    const found = await this.#run("Checking that this can be won", "findLastWinnable", { game: session.game.record() });
    if (!found) return;
    goBackTo(found.moves ?? 0);
    if (found.moves === undefined) say("This level cannot be won, even from its start.");
    else if (!found.isProved) say("No solution was found from here in time, so this position may be lost too.");
  }

  /** Plays the shorter solution that the review has found, in a game of its own. */
  showBetter(): void {
    const better = this.analysis.review?.better;
    if (!better) return;
    const { about, level } = this.#context.session.game;
    this.#context.apply((session) => session.dispatch({ start: success({ ...about, level, help: [HELP.solver] }) }));
    this.#playBack(better);
  }

  /** Plays moves that a person has made before, such as those of a record, after a wait of `firstDelayMs`. */
  playStoredMoves(moves: readonly string[], firstDelayMs: number): void {
    this.#dropPlayback();
    this.#playback = new Playback(this.#context, moves, 1);
    this.#playback.help = HELP.solution;
    this.#playback.resume(firstDelayMs);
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
    const wasBusy = Boolean(this.pendingJob ?? this.playback ?? this.techniquePlayback ?? this.hint);
    this.#cancelJob();
    this.#dropPlayback();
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
    if (!this.#playback?.follows(event.type === "moved" && event.change === "stepped")) this.#dropPlayback();
    if (event.type === "replaced") this.plan = undefined;
    if (event.type === "replaced" && event.isNewLevel) this.analysis.solvableAs = undefined;
    this.#cancelJob();
    this.hint = undefined;
    this.analysis.restart();
  }

  async #requestHint(): Promise<void> {
    const { game, inputContext } = this.#context.session;
    const wishes = { shortest: this.followsShortest ?? shortestHints.of(inputContext.settings) };
    if (this.#isPlanShortest === !wishes.shortest) this.plan = undefined;
    this.#isPlanShortest = wishes.shortest;
    const hint = await this.#run("Thinking", "hint", { game: game.record(), plan: this.plan, keepsPlan: true, wishes });
    if (!hint) return;
    if (!game.isOver) game.recordHelp(HELP.hint);
    const technique = hint.explanation?.technique;
    if (technique) game.recordHelp(techniqueHelp(technique.id));
    this.hint = hint;
    this.analysis.solvableAs ??= hint.solvableAs;
    // A hint without moves has nothing to give away, so it begins with its reason.
    this.#hintStep = this.firstHintStep && (hint.moves.length > 0 ? this.firstHintStep : "why");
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
    this.analysis.solvableAs ??= verdict.solvableAs;
    const reason = verdict.reason ? `: ${verdict.reason}` : "";
    if (verdict.status === "unsolvable") say(`There is no solution from here${reason}.`);
    else if (verdict.moves.length === 0) say(`The solver gave up${reason}. There may still be a solution.`);
    else this.#playBack(verdict.moves);
  }

  #playBack(moves: readonly string[]): void {
    this.#dropPlayback();
    this.#playback = new Playback(this.#context, moves, 1);
    this.#playback.resume();
  }

  #dropPlayback(): void {
    const playback = this.#playback;
    this.#playback = undefined;
    if (playback?.explanation) this.#techniqueSpeed = playback.speed;
    if (playback?.isRunning) playback.pause();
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
