// Analyses each new position automatically, on the background worker. It computes the insight if the player has turned
// that on, checks whether the game can still be won, and reviews a game that has ended.
import { type Report, withoutTechnicalFigures } from "../core/contract/report.ts";
import { warnOfDeadEnds } from "../core/contract/settings.ts";
import type { Review } from "../core/contract/skills.ts";
import { HELP, techniqueHelp } from "../core/game/record.ts";
import type { VariantChoice } from "../core/game/variants.ts";
import type { DeadEnd } from "../core/tasks/tasks.ts";
import type { JobInput } from "../jobs/job.ts";
import type { PlayContext } from "./events.ts";
import { IDLE_MS, isLongGame } from "./long-games.ts";

/** The last position's insight stays this long while the next is worked out, or it would flicker at every move. */
const STALE_MS = 150;

/** Once this many jobs in a row have been cancelled by a move, the next waits for a pause, to save CPU time. */
const MOST_OVERTAKEN = 2;

export class BackgroundAnalysis {
  isInsightOn = false;
  insight: Report | undefined;
  deadEnd: DeadEnd | undefined;
  review: Review | undefined;
  /** The variant of the rules under which this level can be solved, once it is known to have no solution as it is. */
  solvableAs: VariantChoice | undefined;
  readonly #context: PlayContext;
  /** Aborted when the position changes, so that a late answer about an earlier position is never shown. */
  #current = new AbortController();
  #overtaken = 0;
  /** The last level for which `solvableAs` has been looked for. */
  #checkedLevel: unknown;

  constructor(context: PlayContext) {
    this.#context = context;
  }

  /** Starts the analysis again. Call it when the position changes, or a setting that selects what is analysed. */
  async restart(): Promise<void> {
    const { puzzle, game, inputContext } = this.#context.session;
    this.stop();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.deadEnd = undefined;
    this.review = undefined;
    if (this.isInsightOn && !game.isOver) await this.#findInsight(signal);
    else this.insight = undefined;
    if (this.#mayNeedVariant) await this.#findVariant(signal);

    if (game.isOver && game.step > 0 && puzzle.skills.reviewer) {
      const result = await this.#run("review", signal);
      if (result?.ok) this.#show(signal, { review: result.value });
    } else if (game.status === "playing" && puzzle.skills.deadEndDetector && warnOfDeadEnds.of(inputContext.settings)) {
      const result = await this.#run("detectDeadEnd", signal);
      if (!result?.ok || signal.aborted) return;
      if (result.value?.technique) game.recordHelp(techniqueHelp(result.value.technique.id));
      this.#show(signal, { deadEnd: result.value });
    }
  }

  stop(): void {
    this.#current.abort();
  }

  /** Records in the game that it has had help, if insight is being shown for it. */
  noteInsightAsHelp(): void {
    const { game } = this.#context.session;
    if (this.isInsightOn && !game.isOver) game.recordHelp(HELP.insight);
  }

  /**
   * A level from a file or a link may have been made for other rules, and so may one on which the player needs advice
   * about the rules. Levels that were made here are not checked before that.
   */
  get #mayNeedVariant(): boolean {
    const { puzzle, game } = this.#context.session;
    if (!puzzle.variants || !puzzle.skills.solver || game.isOver || this.#checkedLevel === game.level) return false;
    const isForeign = game.about.origin === "file" || game.about.origin === "link";
    return (isForeign && game.step === 0) || puzzle.view.advice?.(game.seen) !== undefined;
  }

  async #findVariant(signal: AbortSignal): Promise<void> {
    const { session, jobs, emit } = this.#context;
    const { level } = session.game;
    const input = { game: { level }, wishes: { quick: true } };
    const result = await jobs?.background.run({ task: "solve", puzzle: session.puzzle.id, input }, { signal });
    if (!result || signal.aborted) return;
    this.#checkedLevel = level;
    this.solvableAs = result.ok ? result.value.solvableAs : undefined;
    if (this.solvableAs) emit({ type: "changed" });
  }

  async #findInsight(signal: AbortSignal): Promise<void> {
    const { puzzle, game } = this.#context.session;
    this.noteInsightAsHelp();
    const quickAnalysis = puzzle.analyse?.(game.seen);
    if (!puzzle.skills.analyst || !this.insight) this.insight = quickAnalysis;
    if (!puzzle.skills.analyst) return;
    let hasAnswer = false;
    this.#context.sleep(STALE_MS).then(() => hasAnswer || this.#show(signal, { insight: quickAnalysis }));
    const result = await this.#run("analyse", signal);
    hasAnswer = true;
    if (!result) return;
    const insight = result.ok
      ? withoutTechnicalFigures(result.value)
      : { figures: [], overlay: [], fault: result.problem.cause };
    if (result.ok && !signal.aborted) this.solvableAs ??= result.value.solvableAs;
    this.#show(signal, { insight });
  }

  async #run<Name extends "analyse" | "review" | "detectDeadEnd">(task: Name, signal: AbortSignal) {
    const { session, jobs, sleep } = this.#context;
    const { puzzle, game } = session;
    if (!jobs || signal.aborted) return undefined;
    if (isLongGame(game) || this.#overtaken >= MOST_OVERTAKEN) await sleep(IDLE_MS);
    if (signal.aborted) return undefined;
    const input = { game: game.record() } as JobInput<Name>;
    const result = await jobs.background.run({ task, puzzle: puzzle.id, input }, { signal });
    this.#overtaken = result ? 0 : this.#overtaken + 1;
    return result;
  }

  #show(signal: AbortSignal, findings: Partial<Pick<BackgroundAnalysis, "insight" | "deadEnd" | "review">>): void {
    if (signal.aborted) return;
    Object.assign(this, findings);
    this.#context.emit({ type: "changed" });
  }
}
