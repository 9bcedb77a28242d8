// What a puzzle declares so that its levels can be designed in the editor. The editor works on a draft, which is
// immutable plain JSON and need not be a valid level yet. A function that cannot make a change calls `throwInputError`.
import type { Budget } from "../contract/budget.ts";
import type { Report } from "../contract/report.ts";
import type { Setting, Values } from "../contract/settings.ts";
import type { Verdict, Wishes } from "../contract/skills.ts";
import type { Frame, View } from "../contract/view.ts";
import type { GameData } from "../game/record.ts";
import type { Shape } from "../scene/shapes.ts";
import type { Box, Point, Size } from "../util/geometry.ts";

/** The cells that a pointer or the cursor has passed over since it was pressed. A click is a stroke of one cell. */
export type Stroke = readonly number[];

/** What affects the look of a tool's icon. */
export type ToolStyle = Pick<Frame, "theme" | "settings">;

/** A tool of the palette, such as the wall or the eraser. */
export interface EditorTool<Draft = unknown> {
  /** The tool's name, which is also its id. */
  readonly label: string;
  /** One sentence on how to use the tool. */
  readonly help: string;
  /** Returns the tool's icon, which is centred on the origin and one unit wide. */
  picture(style: ToolStyle): readonly Shape[];
  /** Returns true if a click on this cell only picks something up, for the next click to put down. */
  picksUp?(draft: Draft, cell: number): boolean;
  /** Applies the tool. It is called each time the stroke grows, always with the draft from before the stroke. */
  use(draft: Draft, stroke: Stroke): Draft;
}

/** The selected tool, and where the designer is pointing. This type is the same for every puzzle. */
export interface EditorUiState {
  /** The label of the selected tool. */
  readonly tool?: string;
  /** The cell on which keys act. */
  readonly cursor: number;
  /** Set if the keyboard has been used more recently than the pointer. */
  readonly showsCursor?: boolean;
  readonly hover?: number;
  readonly stroke?: Stroke;
  /** The cells of the selected region. */
  readonly selection?: Box;
  /** How far the board has been rotated, if it is one that can be seen from several sides. */
  readonly orbit?: Point;
}

export interface EditorContext<Draft = unknown> {
  readonly draft: Draft;
  readonly ui: EditorUiState;
  /** Returns a new random seed at each call. */
  seed(): string;
}

/** The result of an editor action. A new draft makes one undo step. */
export interface EditResult<Draft = unknown> {
  readonly draft?: Draft;
  readonly ui?: Partial<EditorUiState>;
  /** A message for the status line. */
  readonly say?: string;
}

/** The icons that front ends have for the buttons of actions. */
export type EditorIcon =
  | "left"
  | "up"
  | "right"
  | "down"
  | "rotate"
  | "mirror"
  | "flip"
  | "trim"
  | "grow"
  | "clear"
  | "random"
  | "eye"
  | "order"
  | "select"
  | "copy"
  | "cut"
  | "paste"
  | "fewer"
  | "more";

/** Something that a key does in the editor. */
export interface EditAction<Draft = unknown> {
  readonly label: string;
  /** Key names, written as in `Action.keys`. */
  readonly keys: readonly string[];
  /** If this is set, the action gets a button beside the board. */
  readonly button?: { readonly word: string; readonly icon: EditorIcon };
  run(context: EditorContext<Draft>): EditResult<Draft>;
}

export type DraftFrame = Omit<Frame, "ui" | "motion"> & { readonly ui?: EditorUiState };

/** How a draft is drawn and navigated. Cells are numbered from 0, in the order in which typing fills them. */
export interface DraftBoard<Draft = unknown> extends Pick<View, "scales"> {
  size(draft: Draft, viewport: Size): Size;
  draw(draft: Draft, frame: DraftFrame): Shape[];
  cellCount(draft: Draft): number;
  /** Returns the cell at a point, or `NO_CELL`. */
  cellAt(draft: Draft, at: Point, viewport: Size, ui: EditorUiState): number;
  /** Returns the cell that an arrow key leads to, or `NO_CELL`. `direction` is an index into `DIRECTIONS`. */
  adjacentCell(draft: Draft, cell: number, direction: number): number;
  /** Returns the first cell of the row after a cell's, or `NO_CELL`. Enter leads there while the designer is typing. */
  nextRow?(draft: Draft, cell: number): number;
  /** Returns a cell's centre, so that a scrolling board can follow the cursor. */
  centreOf?(draft: Draft, cell: number): Point;
  /** Describes a cell for screen readers. */
  describe(draft: Draft, cell: number): string;
  /** Returns the new `EditorUiState.orbit` after a drag beside the board, for a board that such a drag rotates. */
  orbit?(orbit: Point, by: Point): Point;
}

/** The result of typing into a cell. */
export interface TypedResult<Draft> {
  readonly draft: Draft;
  /** Set if the next character may belong to the same entry, such as the second digit of a number. */
  readonly mayContinue?: boolean;
}

/** How an editor reads a whole board that is typed into a text field, or pasted. It need not be a valid level. */
export interface DraftText<Draft = unknown> {
  /** What to type, in a sentence or two. */
  readonly help: string;
  /** A short text that the empty field shows. */
  readonly example: string;
  /** Reads the text, or throws an input error. Without this function, the text is opened as a file. */
  read?(draft: Draft, text: string): EditResult<Draft>;
}

/** Where a rectangle of cells goes. It may be rotated or mirrored on the way. */
export interface Placement {
  readonly from: Box;
  /** The cells that it replaces. They are all on the board. */
  readonly to: Box;
  /** Returns the new position of a cell of `from`. */
  place(point: Point): Point;
}

/** What a board of square cells must do so that its regions can be selected, moved and copied. */
export interface RegionEditor<Draft = unknown> {
  sizeOf(draft: Draft): Size;
  /** Removes everything in a box. */
  clear(draft: Draft, box: Box): Draft;
  /** Moves a region, and leaves its old cells empty. */
  move(draft: Draft, placement: Placement): Draft;
  /** Puts a copy of a region of `source` on `draft`. The two may be different drafts. */
  copy(draft: Draft, source: Draft, placement: Placement): Draft;
}

/**
 * How good a draft is. An `unfinished` draft lacks something, and a `broken` one cannot be won. For an `undecided` one,
 * the answer is not known. A `doubtful` one can be won but has a flaw, such as a second solution. A `sound` one has no
 * known flaw.
 */
export type DraftStatus = "unfinished" | "broken" | "undecided" | "doubtful" | "sound";

export interface DraftReport<Draft = unknown> extends Report {
  readonly status: DraftStatus;
  readonly summary: string;
  /** A change that would fix the flaw. */
  readonly remedy?: { readonly label: string; readonly draft: Draft };
}

/** What a `VerdictFunction` gets besides the draft. */
export interface VerdictContext<Level = unknown> {
  readonly level: Level;
  readonly budget: Budget;
  /** Runs the puzzle's solver on the level, and replays the answer through the rules. */
  solve(wishes?: Wishes, budget?: Budget): Promise<Verdict>;
}

/**
 * Checks a draft with a search, in a worker. It only gets drafts that are valid levels and that have passed the quick
 * analysis. It is declared as a method so that TypeScript compares its parameters bivariantly.
 */
export type VerdictFunction<Level = unknown, Draft = unknown> = {
  run(draft: Draft, context: VerdictContext<Level>): DraftReport<Draft> | Promise<DraftReport<Draft>>;
}["run"];

/** A puzzle's level editor. */
export interface Editor<Level = unknown, Draft = unknown> {
  /** How to design a level, in paragraphs. */
  readonly instructions: readonly string[];
  readonly board: DraftBoard<Draft>;
  readonly blank: Draft;
  /** Validates untrusted data as a draft, or throws an input error. */
  check(data: unknown): Draft;
  /** Makes a draft of the position after a game's moves. */
  draftOf(game: GameData<Level>): Draft;
  /** Converts a draft to a level, which the rules have yet to check. */
  levelOf(draft: Draft): Level;
  /** Returns the tools of the palette. The first is selected at the start. */
  tools(draft: Draft): readonly EditorTool<Draft>[];
  actions(draft: Draft): readonly EditAction<Draft>[];
  /** Erases cells. The right button and the Delete key call this. */
  erase(draft: Draft, stroke: Stroke): Draft;
  /** Puts typed text into a cell. Returns undefined if the text does not name a piece. */
  type?(draft: Draft, cell: number, text: string): TypedResult<Draft> | undefined;
  readonly text?: DraftText<Draft>;
  /** An editor that has this must also list `SELECT_TOOL` among its tools. */
  readonly regions?: RegionEditor<Draft>;
  /** Handles the mouse wheel, which otherwise controls the camera. `notch` is 1 for down and -1 for up. */
  wheel?(draft: Draft, cell: number, notch: number, control: boolean): Draft | undefined;
  /**
   * Returns the actions of the menu that a right click opens, if the editor has such a menu. The menu always offers
   * playing and discarding the draft as well.
   */
  popup?(draft: Draft): readonly EditAction<Draft>[] | undefined;
  /** The settings for the draft's size and mode. */
  readonly settings: readonly Setting[];
  settingsOf(draft: Draft): Values;
  /** Changes the draft's size or mode. `values` has a value for every setting. */
  reshape(draft: Draft, values: Values, seed: string): Draft;
  /** Analyses a draft without searching. It is called after every change, so it must be fast. */
  quickAnalysis(draft: Draft): DraftReport<Draft>;
  /** Loads the full check, which may search. */
  loadVerdict(): Promise<VerdictFunction<Level, Draft>>;
}
