// `EditorSession` turns pointer events and keys into edits of one draft, for every puzzle's editor. A stroke or a typed
// piece is first a gesture, which shows on the board as a preview. When the gesture ends, it becomes one undo step.
import { isDrag, type PointerInput } from "../../core/contract/input.ts";
import { describeInvalidValue, type Values } from "../../core/contract/settings.ts";
import type {
  Editor,
  EditorContext,
  EditorTool,
  EditorUiState,
  EditResult,
  Stroke,
} from "../../core/editor/contract.ts";
import { SELECT_TOOL } from "../../core/editor/regions.ts";
import { ORIGIN } from "../../core/scene/shapes.ts";
import { distance, interpolate, minus, type Point } from "../../core/util/geometry.ts";
import { NO_CELL, cellAt as squareAt } from "../../core/util/grid.ts";
import { attempt, throwInputError } from "../../core/util/result.ts";
import { capitalise } from "../../core/util/text.ts";
import { type DraftHistory, isSameJson, pushDraft, redoStep, undoStep } from "./history.ts";
import { type DraftRegion, dragSelection, type RegionSelection, type SelectedDraft } from "./selection.ts";

/** A fast pointer skips cells, so its path is sampled at this spacing, in board units. No cell is narrower. */
const SAMPLE_GAP = 0.035;

/** A stroke or some typing that shows on the board, but is not yet an undo step. */
interface Gesture extends SelectedDraft {
  /** Applies the tool to the draft from before the gesture. Typing has no such function. */
  use?(stroke: Stroke): SelectedDraft;
  /** True if the tool has picked up a piece at the first cell of the stroke. */
  readonly picksUpPiece?: boolean;
  /** True if the stroke continues after the button is released. It then ends at the next click or key. */
  readonly outlastsPress?: boolean;
  readonly typed?: string;
}

/** Holds the region that was last copied. The sessions of one puzzle may share it. */
export interface RegionClipboard {
  region?: DraftRegion;
}

/** Holds the undo history of a draft, the cursor, the selected tool and region, and any unfinished gesture. */
export class EditorSession {
  readonly editor: Editor;
  readonly clipboard: RegionClipboard;
  /** The message that answers the designer's last action. */
  lastMessage = "";
  readonly #seed: () => string;
  #drafts: DraftHistory;
  #ui: EditorUiState = { cursor: 0 };
  #gesture: Gesture | undefined;
  #lastPoint: Point = ORIGIN;
  /** True if the last key typed a piece. A space is then a separator and not a click. */
  #isTyping = false;
  /** While `#isTyping`, the cell of the last typed piece. It is undefined once Enter has ended that piece's row. */
  #lastTyped: number | undefined;
  /** The selection of each draft. So any other edit ends a selection, and undo brings it back. */
  #selections = new WeakMap<object, RegionSelection | undefined>();
  /** The cell of the cursor when each draft was made. Undo moves the cursor back to it. */
  readonly #cursors = new WeakMap<object, number>();

  constructor(editor: Editor, drafts: DraftHistory, seed: () => string, clipboard: RegionClipboard = {}) {
    this.editor = editor;
    this.clipboard = clipboard;
    this.#drafts = drafts;
    this.#seed = seed;
  }

  get drafts(): DraftHistory {
    return this.#drafts;
  }

  /** The draft as it would be if the gesture ended now. */
  get shownDraft(): unknown {
    return this.#gesture?.draft ?? this.#drafts.draft;
  }

  get ui(): EditorUiState {
    return this.#ui;
  }

  get tool(): EditorTool {
    const tools = this.editor.tools(this.#drafts.draft);
    return tools.find(({ label }) => label === this.#ui.tool) ?? tools[0];
  }

  get isSelecting(): boolean {
    return this.#ui.tool === SELECT_TOOL.label;
  }

  get selection(): RegionSelection | undefined {
    return this.#selections.get(Object(this.#drafts.draft));
  }

  /** Applies an edit that may change the selection as well as the draft. The cursor goes to a region that has moved. */
  editRegion(edit: (before: SelectedDraft) => SelectedDraft, say?: string): void {
    let after: SelectedDraft | undefined;
    this.perform(({ draft, ui }) => {
      after = edit({ draft, selection: this.selection });
      const [box, board] = [after.selection?.box, this.editor.regions?.sizeOf(draft)];
      const hasMoved = box && board && box !== this.selection?.box;
      return { draft: after.draft, say, ui: { hover: ui.hover, cursor: hasMoved ? squareAt(board, box) : ui.cursor } };
    });
    if (after) this.#select(after.selection);
  }

  /**
   * Ends any gesture, and applies an edit. If the edit is refused, the draft is unchanged and `lastMessage`
   * gives the cause.
   */
  perform(run: (context: EditorContext) => EditResult): void {
    this.commitGesture();
    const edit = attempt(() => run({ draft: this.#drafts.draft, ui: this.#ui, seed: this.#seed }));
    if (edit.ok && edit.value.draft !== undefined) this.#commit(edit.value.draft);
    // The cell that was under the mouse may now lie elsewhere.
    if (edit.ok) this.#updateUi({ hover: undefined, ...edit.value.ui });
    this.lastMessage = edit.ok ? (edit.value.say ?? "") : capitalise(edit.problem.cause);
  }

  selectTool({ label, help }: EditorTool): void {
    this.perform(() => ({ ui: { tool: label }, say: help }));
    this.#selections = new WeakMap();
    this.#updateUi({});
  }

  selectNextTool(step: number): void {
    const tools = this.editor.tools(this.#drafts.draft);
    const index = tools.findIndex(({ label }) => label === this.tool.label);
    this.selectTool(tools[(index + step + tools.length) % tools.length]);
  }

  /** Changes settings of the board, such as its size, as one undo step. */
  reshape(changed: Values): void {
    const { editor } = this;
    this.perform(({ draft, seed }) => {
      const fault = describeInvalidValue(editor.settings, changed);
      return fault
        ? throwInputError(fault)
        : { draft: editor.reshape(draft, { ...editor.settingsOf(draft), ...changed }, seed()) };
    });
  }

  undo(): void {
    if (this.cancelGesture()) return;
    this.#isTyping = false;
    const cursor = this.#cursors.get(Object(this.#drafts.draft));
    if (cursor !== undefined) this.#updateUi({ cursor });
    this.#setHistory(undoStep(this.#drafts));
  }

  redo(): void {
    this.cancelGesture();
    this.#setHistory(redoStep(this.#drafts));
  }

  /** Abandons an unfinished gesture. Returns whether there was one. */
  cancelGesture(): boolean {
    const hadOne = this.#gesture !== undefined;
    this.#gesture = undefined;
    this.#updateUi({ stroke: undefined });
    this.lastMessage = "";
    return hadOne;
  }

  /** Ends an unfinished gesture, and makes it an undo step. */
  commitGesture(): void {
    const gesture = this.#gesture;
    this.#isTyping = false;
    if (!gesture) return;
    this.cancelGesture();
    this.#commit(gesture.draft);
    this.#select(gesture.selection);
    if (gesture.typed !== undefined) this.#advanceCursor();
  }

  /** Returns true if the editor has no use for this drag, which should then move the camera. */
  handlePointer({ type, at, press, viewport }: PointerInput): boolean {
    const cellAt = (point: Point) => this.editor.board.cellAt(this.#drafts.draft, point, viewport, this.#ui);
    const [from, cell] = [this.#lastPoint, cellAt(at)];
    if (type === "down" && !this.#gesture?.outlastsPress) this.commitGesture();
    this.#updateUi({ hover: cell === NO_CELL || press?.touch ? undefined : cell });
    if (!press || type === "hold" || (type === "move" && !isDrag(press))) return false;
    this.#lastPoint = at;
    if (type === "down") {
      this.#updateUi({ showsCursor: false });
      if (cell === NO_CELL || press.button === "middle") this.cancelGesture();
      else this.#beginStroke(cell, { erases: press.button === "right", copies: press.control });
      return false;
    }
    if (!this.#ui.stroke) return type === "move" && !this.#orbit(minus(at, from));
    const samples = isDrag(press) ? Math.ceil(distance(from, at) / SAMPLE_GAP) : 0;
    this.#extendStroke(
      Array.from({ length: samples }, (_, sample) => cellAt(interpolate(from, at, (sample + 1) / samples))),
    );
    if (type === "up") this.#endStroke();
    return false;
  }

  /** Returns whether the editor uses the wheel at that cell. A `notch` of 0 only asks, and changes nothing. */
  handleWheel(cell: number, notch: number, control: boolean): boolean {
    const { editor } = this;
    if (cell === NO_CELL || editor.wheel?.(this.#drafts.draft, cell, 0, control) === undefined) return false;
    if (notch !== 0) this.perform(({ draft }) => ({ draft: editor.wheel?.(draft, cell, notch, control) }));
    return true;
  }

  /** Moves the cursor by one cell. If the cursor is hidden, it only appears. */
  moveCursor(direction: number): void {
    if (this.#gesture?.typed !== undefined) this.#commitWithoutAdvancing();
    this.#isTyping = false;
    const { cursor, showsCursor, stroke } = this.#ui;
    const next = showsCursor ? this.editor.board.adjacentCell(this.#drafts.draft, cursor, direction) : cursor;
    this.#updateUi({ showsCursor: true, cursor: next === NO_CELL ? cursor : next });
    if (stroke) this.#extendStroke([next]);
  }

  /** Uses the selected tool on the cell of the cursor. */
  clickAtCursor(): void {
    if (this.#gesture?.typed !== undefined) this.#commitWithoutAdvancing();
    this.#updateUi({ showsCursor: true });
    this.#beginStroke(this.#ui.cursor);
    this.#endStroke();
  }

  /**
   * Ends the piece that is being typed, and takes the cursor to the start of the next row if the board has such rows.
   * Returns false if the designer is not typing.
   */
  endTypedRow(): boolean {
    if (!this.#isTyping) return false;
    this.commitGesture();
    this.#isTyping = true;
    // After a full row the cursor is already in the next one, so the row is that of the last piece.
    const next = this.editor.board.nextRow?.(this.#drafts.draft, this.#lastTyped ?? this.#ui.cursor);
    if (next === undefined) return true;
    // After the last row there is nothing more to type into.
    const cursor = next === NO_CELL ? this.editor.board.cellCount(this.#drafts.draft) - 1 : next;
    this.#lastTyped = next === NO_CELL ? cursor : undefined;
    this.#updateUi({ cursor });
    return true;
  }

  /** Begins a drag that the arrow keys continue, or ends it. */
  toggleKeyboardDrag(): void {
    if (this.#gesture) {
      this.commitGesture();
      return;
    }
    this.#updateUi({ showsCursor: true });
    this.#beginStroke(this.#ui.cursor, { outlastsPress: true });
    this.lastMessage = "Move with the arrow keys, then press Enter";
  }

  eraseAtCursor(): void {
    this.cancelGesture();
    this.perform(({ draft, ui }) => ({
      draft: this.editor.erase(draft, [ui.cursor]),
      ui: { showsCursor: true },
    }));
  }

  /** Types a piece at the cursor, which then advances. Returns whether the character had a meaning. */
  typeCharacter(character: string): boolean {
    const read = (text: string) => this.editor.type?.(this.#drafts.draft, this.#ui.cursor, text);
    const isSeparator = this.#isTyping && /^[ ,]$/.test(character);
    const begun = this.#gesture?.typed;
    let text = (begun ?? "") + character;
    if (this.#ui.stroke || (character === " " && !isSeparator)) return false;
    if (begun !== undefined && !read(text)) {
      if (!isSeparator && !read(character)) return false;
      this.commitGesture();
      text = character;
    }
    const typed = read(text);
    if (typed && this.#isTyping && this.#lastTyped === this.#ui.cursor) {
      if (!isSeparator) this.lastMessage = "That was the last cell. Move the cursor, or make the board larger.";
      return true;
    }
    if (typed) {
      if (!this.#isTyping) this.#lastTyped = undefined;
      this.#updateUi({ showsCursor: true });
      this.#gesture = { draft: typed.draft, typed: text };
      if (!typed.mayContinue) this.commitGesture();
    }
    this.#isTyping ||= typed !== undefined || isSeparator;
    return typed !== undefined || isSeparator;
  }

  #beginStroke(cell: number, { erases = false, copies = false, outlastsPress = false } = {}): void {
    if (this.#gesture?.outlastsPress && !erases) {
      this.#extendStroke([cell]);
      return;
    }
    const { draft } = this.#drafts;
    const { tool, editor, selection } = this;
    const regions = this.isSelecting && !erases && editor.regions;
    const use = (stroke: Stroke) =>
      regions
        ? dragSelection(regions, { draft, selection }, stroke, copies)
        : { draft: erases ? editor.erase(draft, stroke) : tool.use(draft, stroke) };
    this.lastMessage = "";
    this.#gesture = { draft, use, outlastsPress, picksUpPiece: !erases && tool.picksUp?.(draft, cell) };
    this.#updateUi({ stroke: undefined });
    this.#extendStroke([cell]);
  }

  #extendStroke(cells: readonly number[]): void {
    const [gesture, before] = [this.#gesture, this.#ui.stroke ?? []];
    const stroke = [...before];
    for (const cell of cells) if (cell !== NO_CELL && cell !== stroke.at(-1)) stroke.push(cell);
    if (!gesture?.use || stroke.length === before.length) return;
    const used = attempt(() => gesture.use?.(stroke));
    const { draft } = this.#drafts;
    // If the stroke changes nothing, the same draft object is kept, because its verdict is cached by identity.
    const after = (used.ok && used.value) || { draft };
    this.#gesture = { ...gesture, ...after, draft: isSameJson(after.draft, draft) ? draft : after.draft };
    this.#updateUi({ stroke, cursor: stroke[stroke.length - 1] });
    if (!used.ok) this.lastMessage = capitalise(used.problem.cause);
  }

  #endStroke(): void {
    const [gesture, lastMessage] = [this.#gesture, this.lastMessage];
    if (gesture?.picksUpPiece && !gesture.outlastsPress && this.#ui.stroke?.length === 1) {
      this.#gesture = { ...gesture, outlastsPress: true };
      this.lastMessage = "Now choose where it goes";
      return;
    }
    this.commitGesture();
    if (!gesture?.outlastsPress) this.lastMessage = lastMessage;
  }

  #orbit(by: Point): boolean {
    const orbit = this.editor.board.orbit?.(this.#ui.orbit ?? ORIGIN, by);
    if (orbit) this.#updateUi({ orbit });
    return orbit !== undefined;
  }

  #commitWithoutAdvancing(): void {
    const { cursor } = this.#ui;
    this.commitGesture();
    this.#updateUi({ cursor });
  }

  #select(selection: RegionSelection | undefined): void {
    this.#selections.set(Object(this.#drafts.draft), selection);
    this.#updateUi({});
  }

  #advanceCursor(): void {
    this.#lastTyped = this.#ui.cursor;
    this.#updateUi({ cursor: Math.min(this.#ui.cursor + 1, this.editor.board.cellCount(this.#drafts.draft) - 1) });
  }

  #commit(draft: unknown): void {
    this.#cursors.set(Object(draft), this.#ui.cursor);
    this.#setHistory(pushDraft(this.#drafts, draft));
  }

  #setHistory(drafts: DraftHistory): void {
    this.#drafts = drafts;
    const cells = this.editor.board.cellCount(drafts.draft);
    const { cursor, hover = cells } = this.#ui;
    this.#updateUi({ cursor: Math.min(cursor, cells - 1), hover: hover < cells ? hover : undefined });
  }

  /** Keeps the same object if nothing differs, so that a front end can compare by identity to decide on a redraw. */
  #updateUi(change: Partial<EditorUiState>): void {
    const ui = { ...this.#ui, ...change, selection: (this.#gesture ?? this).selection?.box };
    if (!isSameJson(ui, this.#ui)) this.#ui = ui;
  }
}
