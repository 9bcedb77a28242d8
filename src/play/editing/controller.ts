// `EditorController` holds all the state of an open draft: the editor session, the verdict, and details such as its
// credits. Every change goes through the controller, which then emits events. It uses no browser or Node API.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { type CreditKey, creditsOf, type GameData } from "../../core/game/record.ts";
import type { Point } from "../../core/util/geometry.ts";
import { type Result, success } from "../../core/util/result.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import { sleep } from "../../jobs/sleep.ts";
import { mergeBaseOf } from "../../store/collections/credits.ts";
import type { LevelPlace } from "../../store/row-types.ts";
import { Emitter } from "../emitter.ts";
import type { EditorSession } from "./editor-session.ts";
import type { DraftDocument } from "./stored.ts";
import { VerdictTracker } from "./verdict-tracker.ts";

type DraftDetails = Omit<DraftDocument, "drafts">;

/**
 * `edited` means that there is something new to save. `follow` gives the place of the keyboard's cursor, which the camera
 * should bring into view. `changed` comes last, and means that the page must redraw.
 */
type EditorEvent = { type: "edited" } | { type: "follow"; point: Point | undefined } | { type: "changed" };

export class EditorController extends Emitter<EditorEvent> {
  readonly session: EditorSession;
  readonly verdict: VerdictTracker;
  readonly #puzzle: Puzzle;
  #details: DraftDetails;

  constructor(puzzle: Puzzle, session: EditorSession, details: DraftDetails, jobs: JobRunner) {
    super();
    this.#puzzle = puzzle;
    this.session = session;
    this.#details = details;
    const onChange = () => this.emit({ type: "changed" });
    this.verdict = new VerdictTracker(puzzle.id, session.editor, session.shownDraft, jobs, sleep, onChange);
  }

  get details(): DraftDetails {
    return this.#details;
  }

  /** The draft as a game at its start, or the reason why it cannot be played. The game can never set a record. */
  get game(): Result<GameData> {
    const { editor, drafts } = this.session;
    const { status, summary } = editor.quickAnalysis(drafts.draft);
    const level = this.#puzzle.rules.check(editor.levelOf(drafts.draft));
    if (level.ok) return success({ ...creditsOf(this.#details), level: level.value, origin: "file" });
    return status === "unfinished" || status === "broken" ? { ok: false, problem: { cause: summary } } : level;
  }

  /** Runs `work` on the session, and emits events for whatever it has changed. */
  update<Value>(work: (session: EditorSession) => Value): Value {
    const { session } = this;
    const { drafts, shownDraft, ui, lastMessage } = session;
    const value = work(session);
    if (
      session.drafts === drafts &&
      session.shownDraft === shownDraft &&
      session.ui === ui &&
      session.lastMessage === lastMessage
    )
      return value;
    if (session.drafts !== drafts) this.emit({ type: "edited" });
    if (session.ui.showsCursor && (session.ui.cursor !== ui.cursor || !ui.showsCursor))
      this.emit({ type: "follow", point: session.editor.board.centreOf?.(session.shownDraft, session.ui.cursor) });
    this.refreshVerdict();
    return value;
  }

  /** Brings the verdict up to date. The preview of an unfinished gesture gets only the quick analysis. */
  refreshVerdict(): void {
    const { shownDraft, drafts } = this.session;
    this.verdict.setDraft(shownDraft);
    if (shownDraft === drafts.draft) this.verdict.check();
    this.emit({ type: "changed" });
  }

  /** Replaces the whole draft, as one undo step. */
  replaceDraft(draft: unknown, say?: string): void {
    this.update((session) => session.perform(() => ({ draft, say })));
  }

  updateDetails(change: DraftDetails): void {
    this.#details = { ...this.#details, ...change };
    this.emit({ type: "edited" });
    this.emit({ type: "changed" });
  }

  setCredit(key: CreditKey, text: string): void {
    const { base, [key]: old = "" } = this.#details;
    // If the merge base of this field is unknown, the text that the designer is typing over becomes the base.
    this.updateDetails({ [key]: text || undefined, base: { ...base, [key]: base?.[key] ?? old } });
  }

  /** Links the draft to a level of a collection. `saved` is that level, and is the base of the next merge. */
  setPlace({ collection, index }: LevelPlace, saved: GameData): void {
    this.updateDetails({ place: { collection, index }, base: mergeBaseOf(saved), baseLevel: saved.level });
  }
}
