import { batch, signal } from "@preact/signals";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Values } from "../../../core/contract/settings.ts";
import type { Editor } from "../../../core/editor/contract.ts";
import { type CreditKey, creditsOf, type GameData } from "../../../core/game/record.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { type Result, success, unwrap } from "../../../core/util/result.ts";
import { capitalise } from "../../../core/util/text.ts";
import { sleep } from "../../../jobs/sleep.ts";
import { EditorSession } from "../../../play/editing/editor-session.ts";
import { isSameJson } from "../../../play/editing/history.ts";
import type { DraftDocument } from "../../../play/editing/stored.ts";
import { VerdictTracker } from "../../../play/editing/verdict-tracker.ts";
import type { WalkThrough } from "../../../play/editing/walk-through.ts";
import { mergeBaseOf } from "../../../store/collections/credits.ts";
import type { DraftRow, LevelPlace } from "../../../store/row-types.ts";
import { startGame } from "../../app/game-routes.ts";
import { jobs } from "../../app/jobs.ts";
import { notice, notify } from "../../app/notices.ts";
import { collectionsRoute, designRoute, GALLERY, navigate, playRoute } from "../../app/routes.ts";
import { randomId, savedDrafts } from "../../app/storage.ts";
import { BoardRef } from "../../ui/board.tsx";
import type { PlayModel } from "../play/model.ts";
import { editorSource } from "./board-source.ts";
import { DraftSaver, discardDraft } from "./draft-saver.ts";
import { createTestGame, hintEveryMove } from "./test-game.ts";

export type EditorPanelName = "board" | "save" | "help";

type DraftDetails = Omit<DraftDocument, "drafts">;

/** A workbench on the page: it gives the draft its camera, its verdict, its saving and its test games. */
export class EditorModel {
  readonly puzzle: Puzzle;
  readonly board: BoardRef;
  readonly saver: DraftSaver;
  readonly panel = signal<EditorPanelName | undefined>(undefined);
  /** The pixel of the board at which a right click's menu stands. */
  readonly contextMenuAt = signal<Point | undefined>(undefined);
  /** The test game, while it shows. */
  readonly testGame = signal<PlayModel | undefined>(undefined);
  /** For screen readers. */
  readonly announcement = signal("");
  readonly #session: EditorSession;
  readonly #verdict: VerdictTracker;
  /** The workbench and the critic are changed in place; reading them subscribes to this instead. */
  readonly #version = signal(0);
  readonly #closing = new AbortController();
  #details: DraftDetails;
  #isOpen = true;
  #isStartingGame = false;

  constructor(puzzle: Puzzle, editor: Editor, { drafts, ...details }: DraftDocument, stored?: DraftRow) {
    this.puzzle = puzzle;
    this.#details = details;
    this.#session = new EditorSession(editor, drafts, randomId);
    this.#verdict = new VerdictTracker(
      puzzle.id,
      editor,
      drafts.draft,
      jobs.background,
      sleep,
      () => this.#version.value++,
    );
    const openMenu = (at: Point) => {
      this.contextMenuAt.value = this.board.cameraControl?.camera.toPixel(at);
    };
    this.board = new BoardRef(puzzle.id, editorSource(this, openMenu));
    const design = () => ({ ...this.#details, drafts: this.#session.drafts });
    this.saver = new DraftSaver(puzzle.id, stored, design, (draft) => {
      if (this.#isOpen) history.replaceState(null, "", designRoute(puzzle.id, { draft }));
    });
    if (details.walkThrough?.isOpen) this.#startWalkThrough(details.walkThrough);
  }

  get session(): EditorSession {
    this.#version.value;
    return this.#session;
  }

  get verdict(): VerdictTracker {
    this.#version.value;
    return this.#verdict;
  }

  get details(): DraftDetails {
    this.#version.value;
    return this.#details;
  }

  /** The draft as a game at its start, or why it is none. It is never fair for records. */
  get game(): Result<GameData> {
    const { editor, drafts } = this.session;
    const { status, summary } = editor.quickAnalysis(drafts.draft);
    const level = this.puzzle.rules.check(editor.levelOf(drafts.draft));
    if (level.ok) return success({ ...creditsOf(this.#details), level: level.value, origin: "file" });
    return status === "unfinished" || status === "broken" ? { ok: false, problem: { cause: summary } } : level;
  }

  /** Every change to the workbench goes through here. */
  update<Value>(work: (session: EditorSession) => Value): Value {
    const session = this.#session;
    const { drafts, shownDraft, ui, said } = session;
    const value = work(session);
    if (session.drafts === drafts && session.shownDraft === shownDraft && session.ui === ui && session.said === said)
      return value;
    batch(() => {
      if (session.drafts !== drafts) this.saver.save();
      const { board } = session.editor;
      const { cursor, showsCursor } = session.ui;
      if (showsCursor && (cursor !== ui.cursor || !ui.showsCursor))
        this.board.cameraControl?.follow(board.centreOf?.(session.shownDraft, cursor));
      if (showsCursor) this.announcement.value = board.describe(session.shownDraft, cursor);
      this.refreshVerdict();
    });
    return value;
  }

  /** Brings the verdict up to date. A gesture that is under way gets only a glance. */
  refreshVerdict(): void {
    const { shownDraft, drafts } = this.#session;
    this.#verdict.setDraft(shownDraft);
    if (shownDraft === drafts.draft) this.#verdict.check();
    this.#version.value++;
  }

  updateDetails(change: DraftDetails): void {
    this.#details = { ...this.#details, ...change };
    this.saver.save();
    this.#version.value++;
  }

  setCredit(key: CreditKey, text: string): void {
    const { base, [key]: old = "" } = this.#details;
    // A draft may not know what its level's field held, but it does know what the designer is typing over.
    this.updateDetails({ [key]: text || undefined, base: { ...base, [key]: base?.[key] ?? old } });
  }

  /** Notes the level of a collection that the draft now stands for, with the board and credits that it has there. */
  setPlace({ collection, index }: LevelPlace, saved: GameData): void {
    this.updateDetails({ place: { collection, index }, base: mergeBaseOf(saved), baseLevel: saved.level });
  }

  /** As one undo step. */
  replaceDraft(draft: unknown, say?: string): void {
    this.update((session) => session.perform(() => ({ draft, say })));
  }

  async generate(values: Values): Promise<void> {
    const say = (message: string) => this.update((session) => session.perform(() => ({ say: message })));
    say("Making a level…");
    const job = { task: "generate", puzzle: this.puzzle.id, input: { values, seed: randomId() } } as const;
    const generated = await jobs.foreground.run(job, { signal: this.#closing.signal });
    if (generated?.ok)
      this.replaceDraft(this.#session.editor.draftOf(generated.value), "Undo brings back the last draft.");
    else if (generated) say(capitalise(generated.problem.cause));
  }

  togglePanel(name: EditorPanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  /** With `isGuided`, every move of a solution is shown before it is made. */
  startTest(isGuided = false): void {
    const game = this.#playableGame();
    if (!game) return;
    this.#verdict.stop();
    const { level } = game;
    const saved = this.#details.walkThrough;
    const begin = () => this.#startWalkThrough({ game: { level, moves: [], redo: [] }, isOpen: true });
    if (!isGuided)
      this.testGame.value = unwrap(createTestGame(this.puzzle, game, () => (this.testGame.value = undefined)));
    else if (saved?.game.moves.length && isSameJson(saved.game.level, level) && this.#startWalkThrough(saved)) {
      const resumed = this.testGame.value;
      const run = () => {
        notice.value = undefined;
        if (this.#isOpen && this.testGame.value === resumed) resumed?.play.seek(0);
      };
      notify("The walk-through goes on from where you left it", "plain", { label: "Go to its start", run });
    } else begin();
  }

  /** Starts a real game, which is saved. The draft stays. */
  async playAsSavedGame(): Promise<void> {
    const game = this.#playableGame();
    // A key that is pressed twice starts one game.
    if (!game || this.#isStartingGame) return;
    this.#isStartingGame = true;
    navigate(await startGame(this.puzzle, game, game.title ?? "From the editor"));
  }

  /** Discards the draft, and goes back to where it came from. */
  async discardAndLeave(): Promise<void> {
    const { puzzle, saver } = this;
    this.update((session) => session.commitGesture());
    await savedDrafts.writes.done;
    saver.autosave.discard();
    const draft = saver.id;
    if (await saver.isChangedElsewhere()) notify("This draft has been changed in another tab, so it is kept.");
    else if (draft) await discardDraft(puzzle.id, draft, () => navigate(designRoute(puzzle.id, { draft })));
    const { save, place } = this.#details;
    navigate(save ? playRoute(puzzle.id, save) : place ? collectionsRoute(place.collection) : GALLERY);
  }

  /** Makes the draft safe, with a gesture that is under way, as it goes out of sight. */
  saveNow(): void {
    this.update((session) => session.commitGesture());
    this.saver.autosave.flush();
  }

  close(): void {
    this.#isOpen = false;
    // The next visit opens a walk-through that is under way, but not one that is finished.
    if (this.#details.walkThrough?.isOpen && this.testGame.peek()?.play.session.game.isOver)
      this.updateDetails({ walkThrough: undefined });
    this.saveNow();
    this.#verdict.stop();
    this.#closing.abort();
  }

  /** Shows a walk-through at that place, and stores each later place with the draft. Returns false if it is damaged. */
  #startWalkThrough(start: WalkThrough): boolean {
    const leave = () => {
      const { walkThrough } = this.#details;
      const isFinished = this.testGame.value?.play.session.game.status !== "playing";
      stopGuiding();
      this.updateDetails({ walkThrough: walkThrough && !isFinished ? { ...walkThrough, isOpen: false } : undefined });
      this.testGame.value = undefined;
    };
    const testGame = createTestGame(this.puzzle, { ...creditsOf(this.#details), ...start.game, origin: "file" }, leave);
    if (!testGame.ok) return false;
    const stopGuiding = hintEveryMove(testGame.value, start, (walkThrough) => {
      if (!isSameJson(walkThrough, this.#details.walkThrough)) this.updateDetails({ walkThrough });
    });
    this.testGame.value = testGame.value;
    return true;
  }

  #playableGame(): GameData | undefined {
    this.update((session) => session.commitGesture());
    const { game } = this;
    if (!game.ok) notify(`It cannot be played yet. ${capitalise(game.problem.cause)}`);
    return game.ok ? game.value : undefined;
  }
}
