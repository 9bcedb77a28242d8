// The state of the editor's page. `EditorModel` connects an `EditorController` to the board and to storage. It also
// holds the open panel, and starts test games and walk-throughs.
import { signal } from "@preact/signals";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Values } from "../../../core/contract/settings.ts";
import type { Editor } from "../../../core/editor/contract.ts";
import { creditsOf, type GameData } from "../../../core/game/record.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { unwrap } from "../../../core/util/result.ts";
import { capitalise } from "../../../core/util/text.ts";
import { EditorController } from "../../../play/editing/controller.ts";
import { EditorSession, type RegionClipboard } from "../../../play/editing/editor-session.ts";
import { isSameJson } from "../../../play/editing/history.ts";
import type { DraftDocument } from "../../../play/editing/stored.ts";
import type { WalkThrough } from "../../../play/editing/walk-through.ts";
import type { DraftRow } from "../../../store/row-types.ts";
import { startGame } from "../../app/game-routes.ts";
import { jobs } from "../../app/jobs.ts";
import { notice, notify } from "../../app/notices.ts";
import { collectionsRoute, designRoute, GALLERY, navigate, playRoute } from "../../app/routes.ts";
import { randomId, savedDrafts } from "../../app/storage.ts";
import { BoardRef } from "../../ui/board.tsx";
import { toSignal } from "../../ui/to-signal.ts";
import type { PlayModel } from "../play/model.ts";
import { editorSource } from "./board-source.ts";
import { DraftSaver, discardDraft } from "./draft-saver.ts";
import { createTestGame, hintEveryMove } from "./test-game.ts";

export type EditorPanelName = "board" | "text" | "save" | "help";

/** The clipboard of each puzzle. It lasts as long as the tab, so a region can be pasted into another draft. */
const clipboards: Record<string, RegionClipboard> = {};

export class EditorModel {
  readonly puzzle: Puzzle;
  readonly board: BoardRef;
  readonly saver: DraftSaver;
  readonly panel = signal<EditorPanelName | undefined>(undefined);
  /** What is in the field of the Text panel. It stays when the panel is closed. */
  readonly typedText = signal("");
  /** The position of the open context menu, in pixels of the board. */
  readonly contextMenuAt = signal<Point | undefined>(undefined);
  /** The test game or walk-through that is shown instead of the editor, if there is one. */
  readonly testGame = signal<PlayModel | undefined>(undefined);
  readonly #controller: { readonly value: EditorController };
  readonly #closing = new AbortController();
  #isOpen = true;
  #isStartingGame = false;

  constructor(puzzle: Puzzle, editor: Editor, { drafts, ...details }: DraftDocument, stored?: DraftRow) {
    this.puzzle = puzzle;
    clipboards[puzzle.id] ??= {};
    const session = new EditorSession(editor, drafts, randomId, clipboards[puzzle.id]);
    const controller = new EditorController(puzzle, session, details, jobs.background);
    this.#controller = toSignal(controller);
    const openMenu = (at: Point) => {
      this.contextMenuAt.value = this.board.cameraControl?.camera.toPixel(at);
    };
    this.board = new BoardRef(puzzle.id, editorSource(puzzle, controller, openMenu));
    const getDocument = () => ({ ...controller.details, drafts: session.drafts });
    this.saver = new DraftSaver(puzzle.id, stored, getDocument, (draft) => {
      if (this.#isOpen) history.replaceState(null, "", designRoute(puzzle.id, { draft }));
    });
    controller.subscribe(({ type }) => type === "edited" && this.saver.save());
    if (details.walkThrough?.isOpen) this.#startWalkThrough(details.walkThrough);
  }

  /** A component that reads this is redrawn whenever the draft, its verdict or its details change. */
  get controller(): EditorController {
    return this.#controller.value;
  }

  /** Replaces the draft with a generated level. */
  async generate(values: Values): Promise<void> {
    const { controller } = this;
    const say = (message: string) => controller.update((session) => session.perform(() => ({ say: message })));
    say("Making a level…");
    const job = { task: "generate", puzzle: this.puzzle.id, input: { values, seed: randomId() } } as const;
    const generated = await jobs.foreground.run(job, { signal: this.#closing.signal });
    if (generated?.ok)
      controller.replaceDraft(controller.session.editor.draftOf(generated.value), "Undo brings back the last draft.");
    else if (generated) say(capitalise(generated.problem.cause));
  }

  togglePanel(name: EditorPanelName): void {
    this.panel.value = this.panel.value === name ? undefined : name;
  }

  /**
   * Starts a test game. With `isGuided` it is a walk-through, which shows each move of a solution before it is made.
   * The solution is the shortest that is found or, with `byMethod`, that of the puzzle's human method.
   */
  startTest(isGuided = false, byMethod = false): void {
    const game = this.#playableGame();
    if (!game) return;
    this.controller.verdict.stop();
    const { level } = game;
    const { walkThrough } = this.controller.details;
    const saved = Boolean(walkThrough?.byMethod) === byMethod ? walkThrough : undefined;
    if (!isGuided)
      this.testGame.value = unwrap(createTestGame(this.puzzle, game, () => (this.testGame.value = undefined)));
    else if (saved?.game.moves.length && isSameJson(saved.game.level, level) && this.#startWalkThrough(saved)) {
      const resumed = this.testGame.value;
      const run = () => {
        notice.value = undefined;
        if (this.#isOpen && this.testGame.value === resumed) resumed?.play.seek(0);
      };
      notify("The walk-through goes on from where you left it", "plain", { label: "Go to its start", run });
    } else
      this.#startWalkThrough({ game: { level, moves: [], redo: [] }, byMethod: byMethod || undefined, isOpen: true });
  }

  /** Starts an ordinary saved game on the level. The draft is kept. */
  async playAsSavedGame(): Promise<void> {
    const game = this.#playableGame();
    // A second key press must not start a second game.
    if (!game || this.#isStartingGame) return;
    this.#isStartingGame = true;
    navigate(await startGame(this.puzzle, game, game.title ?? "From the editor"));
  }

  /** Discards the draft, and goes back to the game or collection that it came from, or else to the gallery. */
  async discardAndLeave(): Promise<void> {
    const { puzzle, saver } = this;
    this.controller.update((session) => session.commitGesture());
    await savedDrafts.writes.done;
    saver.autosave.discard();
    const draft = saver.id;
    if (await saver.isChangedElsewhere()) notify("This draft has been changed in another tab, so it is kept.");
    else if (draft) await discardDraft(puzzle.id, draft, () => navigate(designRoute(puzzle.id, { draft })));
    const { save, place } = this.controller.details;
    navigate(save ? playRoute(puzzle.id, save) : place ? collectionsRoute(place.collection) : GALLERY);
  }

  /** Ends any gesture, and saves the draft at once. Call it when the page is hidden or closed. */
  saveNow(): void {
    this.controller.update((session) => session.commitGesture());
    this.saver.autosave.flush();
  }

  close(): void {
    this.#isOpen = false;
    // The next visit opens a walk-through that is under way, but not one that is finished.
    if (this.controller.details.walkThrough?.isOpen && this.testGame.peek()?.play.session.game.isOver)
      this.controller.updateDetails({ walkThrough: undefined });
    this.saveNow();
    this.controller.verdict.stop();
    this.#closing.abort();
  }

  /** Shows a walk-through from `start`, and stores its progress with the draft. Returns false if `start` is damaged. */
  #startWalkThrough(start: WalkThrough): boolean {
    const { controller, puzzle } = this;
    const leave = () => {
      const { walkThrough } = controller.details;
      const isUnderWay = this.testGame.value?.play.session.game.status === "playing";
      stopHinting();
      controller.updateDetails({
        walkThrough: walkThrough && isUnderWay ? { ...walkThrough, isOpen: false } : undefined,
      });
      this.testGame.value = undefined;
    };
    const testGame = createTestGame(puzzle, { ...creditsOf(controller.details), ...start.game, origin: "file" }, leave);
    if (!testGame.ok) return false;
    const stopHinting = hintEveryMove(testGame.value, start, (walkThrough) => {
      if (!isSameJson(walkThrough, controller.details.walkThrough)) controller.updateDetails({ walkThrough });
    });
    this.testGame.value = testGame.value;
    return true;
  }

  #playableGame(): GameData | undefined {
    this.controller.update((session) => session.commitGesture());
    const { game } = this.controller;
    if (!game.ok) notify(`It cannot be played yet. ${capitalise(game.problem.cause)}`);
    return game.ok ? game.value : undefined;
  }
}
