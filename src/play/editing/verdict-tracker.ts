// `VerdictTracker` keeps the verdict on a changing draft up to date. It shows the editor's quick analysis at once. It
// then runs a short check in a worker, and a long one if the short check could not decide.
import type { DraftReport, Editor } from "../../core/editor/contract.ts";
import { capitalise } from "../../core/util/text.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import type { Sleep } from "../../jobs/sleep.ts";

/** The work budget of the short check. It decides most drafts, and ends before a busy worker would be replaced. */
const FIRST_CHECK_WORK = 80_000;
/** A long search can only be stopped by replacing its worker, so it waits until the designer pauses. */
const PAUSE_MS = 400;

/** The tracker's `report` is always about the draft that was last passed to `setDraft`. */
export class VerdictTracker {
  /** True while a check is running or is about to run. */
  isBusy = false;
  progress: string | undefined;
  readonly #puzzle: string;
  readonly #editor: Editor;
  readonly #jobs: JobRunner;
  readonly #sleep: Sleep;
  readonly #onChange: () => void;
  #draft: unknown;
  #report: DraftReport;
  /** The final report on each draft, so that undo and redo can show it at once. */
  readonly #finalReports = new WeakMap<object, DraftReport>();
  /** Aborted when the draft changes, so that a late answer about an earlier draft is never shown. */
  #abortController = new AbortController();

  constructor(puzzle: string, editor: Editor, draft: unknown, jobs: JobRunner, sleep: Sleep, onChange: () => void) {
    this.#puzzle = puzzle;
    this.#editor = editor;
    this.#jobs = jobs;
    this.#sleep = sleep;
    this.#onChange = onChange;
    this.#report = editor.quickAnalysis(draft);
    this.#draft = draft;
  }

  get report(): DraftReport {
    return this.#report;
  }

  get isFinal(): boolean {
    return this.#finalReports.has(Object(this.#draft));
  }

  /** Stops any check, and shows the cached report on this draft, or else its quick analysis. */
  setDraft(draft: unknown): void {
    if (draft === this.#draft) return;
    this.stop();
    this.#draft = draft;
    this.#report = this.#finalReports.get(Object(draft)) ?? this.#editor.quickAnalysis(draft);
  }

  /**
   * Checks the draft in a worker, unless that is done or under way, or the quick analysis has already found a fault.
   */
  async check(): Promise<void> {
    const { status } = this.#report;
    if (this.isBusy || this.isFinal || status === "unfinished" || status === "broken") return;
    this.#abortController = new AbortController();
    const { signal } = this.#abortController;
    this.isBusy = true;
    if (await this.#runCheck(signal, FIRST_CHECK_WORK)) return;
    await this.#sleep(PAUSE_MS);
    if (!signal.aborted) await this.#runCheck(signal);
  }

  stop(): void {
    this.#abortController.abort();
    this.isBusy = false;
    this.progress = undefined;
  }

  /** Runs one check. Returns false if a longer check is needed. */
  async #runCheck(signal: AbortSignal, work?: number): Promise<boolean> {
    const job = { task: "checkDraft", puzzle: this.#puzzle, input: { draft: this.#draft, work } } as const;
    const onProgress = (progress: string) => {
      this.progress = progress;
      this.#onChange();
    };
    const result = await this.#jobs.run(job, { signal, onProgress });
    if (signal.aborted) return true;
    if (result?.ok) this.#report = result.value.report;
    else if (result)
      this.#report = { ...this.#report, status: "undecided", summary: `${capitalise(result.problem.cause)}.` };
    this.isBusy = work !== undefined && result?.ok === true && result.value.isCutShort;
    if (result && !this.isBusy) this.#finalReports.set(Object(this.#draft), this.#report);
    this.#onChange();
    return !this.isBusy;
  }
}
