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
import { isSameDraft } from "../../../play/editing/history.ts";
import type { Design } from "../../../play/editing/stored.ts";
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
import { DraftSaver, discard } from "./draft-saver.ts";
import { guide, startTrial } from "./test-game.ts";

export type EditorPanelName = "board" | "keep" | "help";

type About = Omit<Design, "drafts">;

/** A workbench on the page: it gives the draft its camera, its verdict, its saving and its test games. */
export class EditorModel {
  readonly puzzle: Puzzle;
  readonly board: BoardRef;
  readonly saver: DraftSaver;
  readonly panel = signal<EditorPanelName | undefined>(undefined);
  /** The pixel of the board at which a right click's menu stands. */
  readonly popup = signal<Point | undefined>(undefined);
  /** The test game, while it shows. */
  readonly trial = signal<PlayModel | undefined>(undefined);
  /** For screen readers. */
  readonly announcement = signal("");
  readonly #bench: EditorSession;
  readonly #critic: VerdictTracker;
  /** The workbench and the critic are changed in place; reading them subscribes to this instead. */
  readonly #version = signal(0);
  readonly #closing = new AbortController();
  #about: About;
  #isOpen = true;
  #isStartingGame = false;

  constructor(puzzle: Puzzle, editor: Editor, { drafts, ...about }: Design, stored?: DraftRow) {
    this.puzzle = puzzle;
    this.#about = about;
    this.#bench = new EditorSession(editor, drafts, randomId);
    this.#critic = new VerdictTracker(
      puzzle.id,
      editor,
      drafts.draft,
      jobs.background,
      sleep,
      () => this.#version.value++,
    );
    const openMenu = (at: Point) => {
      this.popup.value = this.board.cameraControl?.camera.toPixel(at);
    };
    this.board = new BoardRef(puzzle.id, editorSource(this, openMenu));
    const design = () => ({ ...this.#about, drafts: this.#bench.drafts });
    this.saver = new DraftSaver(puzzle.id, stored, design, (draft) => {
      if (this.#isOpen) history.replaceState(null, "", designRoute(puzzle.id, { draft }));
    });
    if (about.walkThrough?.isOpen) this.#walk(about.walkThrough);
  }

  get bench(): EditorSession {
    this.#version.value;
    return this.#bench;
  }

  get critic(): VerdictTracker {
    this.#version.value;
    return this.#critic;
  }

  get about(): About {
    this.#version.value;
    return this.#about;
  }

  /** The draft as a game at its start, or why it is none. It is never fair for records. */
  get game(): Result<GameData> {
    const { editor, drafts } = this.bench;
    const { status, summary } = editor.quickAnalysis(drafts.draft);
    const level = this.puzzle.rules.check(editor.levelOf(drafts.draft));
    if (level.ok) return success({ ...creditsOf(this.#about), level: level.value, origin: "file" });
    return status === "unfinished" || status === "broken" ? { ok: false, problem: { cause: summary } } : level;
  }

  /** Every change to the workbench goes through here. */
  act<Value>(work: (bench: EditorSession) => Value): Value {
    const bench = this.#bench;
    const { drafts, shown, ui, said } = bench;
    const value = work(bench);
    if (bench.drafts === drafts && bench.shown === shown && bench.ui === ui && bench.said === said) return value;
    batch(() => {
      if (bench.drafts !== drafts) this.saver.save();
      const { board } = bench.editor;
      const { cursor, showsCursor } = bench.ui;
      if (showsCursor && (cursor !== ui.cursor || !ui.showsCursor))
        this.board.cameraControl?.follow(board.centreOf?.(bench.shown, cursor));
      if (showsCursor) this.announcement.value = board.describe(bench.shown, cursor);
      this.review();
    });
    return value;
  }

  /** Brings the verdict up to date. A gesture that is under way gets only a glance. */
  review(): void {
    const { shown, drafts } = this.#bench;
    this.#critic.show(shown);
    if (shown === drafts.draft) this.#critic.judge();
    this.#version.value++;
  }

  describe(change: About): void {
    this.#about = { ...this.#about, ...change };
    this.saver.save();
    this.#version.value++;
  }

  setCredit(key: CreditKey, text: string): void {
    const { base, [key]: old = "" } = this.#about;
    // A draft may not know what its level's field held, but it does know what the designer is typing over.
    this.describe({ [key]: text || undefined, base: { ...base, [key]: base?.[key] ?? old } });
  }

  /** Notes the level of a collection that the draft now stands for, with the board and credits that it has there. */
  moveTo({ collection, index }: LevelPlace, saved: GameData): void {
    this.describe({ place: { collection, index }, base: mergeBaseOf(saved), baseLevel: saved.level });
  }

  /** As one undo step. */
  replace(draft: unknown, say?: string): void {
    this.act((bench) => bench.perform(() => ({ draft, say })));
  }

  async generate(values: Values): Promise<void> {
    const say = (words: string) => this.act((bench) => bench.perform(() => ({ say: words })));
    say("Making a level…");
    const job = { task: "generate", puzzle: this.puzzle.id, input: { values, seed: randomId() } } as const;
    const made = await jobs.foreground.run(job, { signal: this.#closing.signal });
    if (made?.ok) this.replace(this.#bench.editor.draftOf(made.value), "Undo brings back the last draft.");
    else if (made) say(capitalise(made.problem.cause));
  }

  togglePanel(name: EditorPanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  /** With `isGuided`, every move of a solution is shown before it is made. */
  test(isGuided = false): void {
    const game = this.#playable();
    if (!game) return;
    this.#critic.stop();
    const { level } = game;
    const left = this.#about.walkThrough;
    const begin = () => this.#walk({ game: { level, moves: [], redo: [] }, isOpen: true });
    if (!isGuided) this.trial.value = unwrap(startTrial(this.puzzle, game, () => (this.trial.value = undefined)));
    else if (left?.game.moves.length && isSameDraft(left.game.level, level) && this.#walk(left)) {
      const resumed = this.trial.value;
      const run = () => {
        notice.value = undefined;
        if (this.#isOpen && this.trial.value === resumed) resumed?.play.seek(0);
      };
      notify("The walk-through goes on from where you left it", "plain", { label: "Go to its start", run });
    } else begin();
  }

  /** Starts a real game, which is saved. The draft stays. */
  async accept(): Promise<void> {
    const game = this.#playable();
    // A key that is pressed twice starts one game.
    if (!game || this.#isStartingGame) return;
    this.#isStartingGame = true;
    navigate(await startGame(this.puzzle, game, game.title ?? "From the editor"));
  }

  /** Discards the draft, and goes back to where it came from. */
  async reject(): Promise<void> {
    const { puzzle, saver } = this;
    this.act((bench) => bench.settle());
    await savedDrafts.writes.done;
    saver.autosave.discard();
    const draft = saver.id;
    if (await saver.isChangedElsewhere()) notify("This draft has been changed in another tab, so it is kept.");
    else if (draft) await discard(puzzle.id, draft, () => navigate(designRoute(puzzle.id, { draft })));
    const { save, place } = this.#about;
    navigate(save ? playRoute(puzzle.id, save) : place ? collectionsRoute(place.collection) : GALLERY);
  }

  /** Makes the draft safe, with a gesture that is under way, as it goes out of sight. */
  rest(): void {
    this.act((bench) => bench.settle());
    this.saver.autosave.flush();
  }

  close(): void {
    this.#isOpen = false;
    // The next visit opens a walk-through that is under way, but not one that is finished.
    if (this.#about.walkThrough?.isOpen && this.trial.peek()?.play.session.game.isOver)
      this.describe({ walkThrough: undefined });
    this.rest();
    this.#critic.stop();
    this.#closing.abort();
  }

  /** Shows a walk-through at that place, and stores each later place with the draft. Returns false if it is damaged. */
  #walk(start: WalkThrough): boolean {
    const leave = () => {
      const { walkThrough } = this.#about;
      const isFinished = this.trial.value?.play.session.game.status !== "playing";
      stopGuiding();
      this.describe({ walkThrough: walkThrough && !isFinished ? { ...walkThrough, isOpen: false } : undefined });
      this.trial.value = undefined;
    };
    const testGame = startTrial(this.puzzle, { ...creditsOf(this.#about), ...start.game, origin: "file" }, leave);
    if (!testGame.ok) return false;
    const stopGuiding = guide(testGame.value, start, (walkThrough) => {
      if (!isSameDraft(walkThrough, this.#about.walkThrough)) this.describe({ walkThrough });
    });
    this.trial.value = testGame.value;
    return true;
  }

  #playable(): GameData | undefined {
    this.act((bench) => bench.settle());
    const { game } = this;
    if (!game.ok) notify(`It cannot be played yet. ${capitalise(game.problem.cause)}`);
    return game.ok ? game.value : undefined;
  }
}
