import type { Report } from "../core/contract/report.ts";
import { alarms } from "../core/contract/settings.ts";
import type { Review } from "../core/contract/skills.ts";
import { HELP } from "../core/game/record.ts";
import type { DeadEnd } from "../core/tasks/tasks.ts";
import type { JobInput } from "../jobs/job.ts";
import type { Staff } from "../jobs/runner.ts";
import { LULL_MS, type Session } from "./session.ts";

/** The last position's insight stays this long while the next is worked out, or it would flicker at every move. */
const STALE_MS = 150;

/** After so many answers in a row that a move has overtaken, to go on asking would only take the player's processor. */
const MOST_OVERTAKEN = 2;

/** Looks at each new position unasked, in the background: for insight, an alarm, or at the end a review. */
export class BackgroundAnalysis {
  isInsightOn = false;
  insight: Report | undefined;
  deadEnd: DeadEnd | undefined;
  review: Review | undefined;
  readonly #session: Session;
  readonly #staff: Staff;
  readonly #changed: () => void;
  /** Counts looks, so that a late answer about an earlier position is known for one. */
  #look = 0;
  #overtaken = 0;

  constructor(session: Session, staff: Staff, changed: () => void) {
    this.#session = session;
    this.#staff = staff;
    this.#changed = changed;
  }

  /** To be called whenever the position, or what is wanted of it, has changed. */
  async look(): Promise<void> {
    const { puzzle, game, inputContext: context } = this.#session;
    const look = ++this.#look;
    const wantsInsight = this.isInsightOn && !game.isOver;
    this.#staff.background.stop();
    this.deadEnd = undefined;
    this.review = undefined;
    if (!wantsInsight) this.insight = undefined;
    else await this.#seeInto(look);

    if (look !== this.#look) return;
    if (game.isOver && game.step > 0 && puzzle.skills.reviewer) {
      const found = await this.#ask("review", look);
      if (found?.ok) this.#show(look, { review: found.value });
    } else if (game.status === "playing" && puzzle.skills.deadEndDetector && alarms.of(context.settings)) {
      const found = await this.#ask("detectDeadEnd", look);
      if (found?.ok) this.#show(look, { deadEnd: found.value });
    }
  }

  stop(): void {
    this.#look++;
    this.#staff.background.stop();
  }

  async #seeInto(look: number): Promise<void> {
    const { puzzle, game } = this.#session;
    game.noteHelp(HELP.insight);
    const glance = puzzle.analyse?.(game.seen);
    if (!puzzle.skills.analyst || !this.insight) this.insight = glance;
    if (!puzzle.skills.analyst) return;
    let hasAnswer = false;
    this.#staff.wait(STALE_MS).then(() => hasAnswer || this.#show(look, { insight: glance }));
    const found = await this.#ask("analyse", look);
    hasAnswer = true;
    if (found)
      this.#show(look, { insight: found.ok ? found.value : { figures: [], overlay: [], fault: found.problem.cause } });
  }

  async #ask<Name extends "analyse" | "review" | "detectDeadEnd">(task: Name, look: number) {
    const { puzzle, game, isLong } = this.#session;
    if (isLong || this.#overtaken >= MOST_OVERTAKEN) await this.#staff.wait(LULL_MS);
    if (look !== this.#look) return undefined;
    const found = await this.#staff.background.ask(task, puzzle.id, { game: game.record() } as JobInput<Name>);
    this.#overtaken = found ? 0 : this.#overtaken + 1;
    return found;
  }

  #show(look: number, findings: Partial<Pick<BackgroundAnalysis, "insight" | "deadEnd" | "review">>): void {
    if (look !== this.#look) return;
    Object.assign(this, findings);
    this.#changed();
  }
}
