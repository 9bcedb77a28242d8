import type { DraftReport, Editor } from "../../core/editor/contract.ts";
import { capitalise } from "../../core/util/text.ts";
import type { Staff } from "../../jobs/runner.ts";

/** Most drafts are settled within this much work, which ends before a worker would be given up on as busy. */
const FIRST_LOOK = 80_000;
/** A long search can only be stopped by replacing its worker, so it waits until the designer pauses. */
const PAUSE_MS = 400;

/** Keeps the verdict on one draft after another. What it gives is always about the draft that it was last shown. */
export class VerdictTracker {
  /** The worker has yet to give its last word. */
  isBusy = false;
  progress: string | undefined;
  readonly #puzzle: string;
  readonly #editor: Editor;
  readonly #staff: Staff;
  readonly #changed: () => void;
  #draft: unknown;
  #report: DraftReport;
  /** Last words, for undo and redo to find again. */
  readonly #judged = new WeakMap<object, DraftReport>();
  #inquiry = 0;

  constructor(puzzle: string, editor: Editor, draft: unknown, staff: Staff, changed: () => void) {
    this.#puzzle = puzzle;
    this.#editor = editor;
    this.#staff = staff;
    this.#changed = changed;
    this.#report = editor.inspect(draft);
    this.#draft = draft;
  }

  get report(): DraftReport {
    return this.#report;
  }

  get isJudged(): boolean {
    return this.#judged.has(Object(this.#draft));
  }

  /** Turns to a draft, and glances at it. */
  show(draft: unknown): void {
    if (draft === this.#draft) return;
    this.stop();
    this.#draft = draft;
    this.#report = this.#judged.get(Object(draft)) ?? this.#editor.inspect(draft);
  }

  /** Has the draft judged, unless that is done or under way, or a glance has told all. */
  async judge(): Promise<void> {
    const { status } = this.#report;
    if (this.isBusy || this.isJudged || status === "unfinished" || status === "broken") return;
    const inquiry = ++this.#inquiry;
    this.isBusy = true;
    if (await this.#ask(inquiry, FIRST_LOOK)) return;
    await this.#staff.wait(PAUSE_MS);
    if (inquiry === this.#inquiry) await this.#ask(inquiry);
  }

  stop(): void {
    if (this.isBusy) this.#staff.background.stop();
    this.#inquiry++;
    this.isBusy = false;
    this.progress = undefined;
  }

  /** Returns whether that is the end of the inquiry. */
  async #ask(inquiry: number, work?: number): Promise<boolean> {
    const found = await this.#staff.background.ask(
      "checkDraft",
      this.#puzzle,
      { draft: this.#draft, work },
      (progress) => {
        this.progress = progress;
        this.#changed();
      },
    );
    if (inquiry !== this.#inquiry) return true;
    if (found?.ok) this.#report = found.value.report;
    else if (found)
      this.#report = { ...this.#report, status: "undecided", summary: `${capitalise(found.problem.cause)}.` };
    this.isBusy = work !== undefined && found?.ok === true && found.value.isCutShort;
    if (found && !this.isBusy) this.#judged.set(Object(this.#draft), this.#report);
    this.#changed();
    return !this.isBusy;
  }
}
