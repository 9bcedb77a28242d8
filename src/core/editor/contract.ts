// What a puzzle declares so that its levels can be designed. A draft is plain JSON that never changes, and need not
// be a level. Whatever cannot be done to one calls `refuse`.
import type { Budget } from "../contract/budget.ts";
import type { Report } from "../contract/report.ts";
import type { Setting, Values } from "../contract/settings.ts";
import type { Verdict, Wishes } from "../contract/skills.ts";
import type { Frame, View } from "../contract/view.ts";
import type { GameData } from "../game/record.ts";
import type { Shape } from "../scene/shapes.ts";
import type { Point, Size } from "../util/geometry.ts";

/** The cells that a pointer or the cursor has passed over since it was pressed. A click is a stroke of one cell. */
export type Stroke = readonly number[];

export type ToolStyle = Pick<Frame, "theme" | "settings">;

export interface Tool<Draft = unknown> {
  /** It is also the tool's id. */
  readonly label: string;
  /** How it is used, in a sentence. */
  readonly help: string;
  /** Drawn about the origin, one unit wide. */
  picture(style: ToolStyle): readonly Shape[];
  /** Whether a click here only picks something up, for the next click to put down. */
  carries?(draft: Draft, cell: number): boolean;
  /** It is given the draft as the stroke found it, each time that the stroke grows. */
  use(draft: Draft, stroke: Stroke): Draft;
}

/** Where the designer is pointing, and with what. It is the same for every puzzle. */
export interface EditorUiState {
  /** Its label. */
  readonly tool?: string;
  /** Where keys act. */
  readonly cursor: number;
  /** The keyboard has been used since the pointer was. */
  readonly showsCursor?: boolean;
  readonly hover?: number;
  readonly stroke?: Stroke;
  /** How far a board that can be looked round has been. */
  readonly orbit?: Point;
}

export interface EditorContext<Draft = unknown> {
  readonly draft: Draft;
  readonly ui: EditorUiState;
  /** A new one at each call. */
  seed(): string;
}

/** What an action comes to. A new draft is one undo step. */
export interface Edit<Draft = unknown> {
  readonly draft?: Draft;
  readonly ui?: Partial<EditorUiState>;
  readonly say?: string;
}

/** The pictures that a front end has for buttons. */
export type Icon =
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
  | "fewer"
  | "more";

export interface EditAction<Draft = unknown> {
  readonly label: string;
  /** Named as `Action` names them. */
  readonly keys: readonly string[];
  /** Gives it a button beside the board. */
  readonly button?: { readonly word: string; readonly icon: Icon };
  run(context: EditorContext<Draft>): Edit<Draft>;
}

export type DraftFrame = Omit<Frame, "ui" | "motion"> & { readonly ui?: EditorUiState };

/** The board of play, as it shows a draft. Its cells are numbered from 0, in the order in which they are typed. */
export interface DraftBoard<Draft = unknown> extends Pick<View, "scales"> {
  size(draft: Draft, viewport: Size): Size;
  draw(draft: Draft, frame: DraftFrame): Shape[];
  cellCount(draft: Draft): number;
  /** Or `NO_CELL`. */
  cellAt(draft: Draft, at: Point, viewport: Size, ui: EditorUiState): number;
  /** Where an arrow key leads, by its place in `DIRECTIONS`; or `NO_CELL`. */
  beside(draft: Draft, cell: number, direction: number): number;
  /** For a board that scrolls to follow the cursor. */
  centreOf?(draft: Draft, cell: number): Point;
  /** For screen readers. */
  describe(draft: Draft, cell: number): string;
  /** For a board that a drag beside it turns round: the hand's orbit after one of so many units. */
  orbit?(orbit: Point, by: Point): Point;
}

export interface TypedResult<Draft> {
  readonly draft: Draft;
  /** Another character may belong to it, as a second digit does. */
  readonly mayGoOn?: boolean;
}

/**
 * An `unfinished` draft lacks something, and a `broken` one cannot be won. A `doubtful` one can, but has a flaw, such
 * as a second solution.
 */
export type DraftStatus = "unfinished" | "broken" | "undecided" | "doubtful" | "sound";

export interface DraftReport<Draft = unknown> extends Report {
  readonly status: DraftStatus;
  readonly summary: string;
  /** A change that would mend the flaw. */
  readonly remedy?: { readonly label: string; readonly draft: Draft };
}

/** What a judge is given besides the draft. */
export interface VerdictContext<Level = unknown> {
  readonly level: Level;
  readonly budget: Budget;
  /** Asks the puzzle's solver about the level, and replays its answer through the rules. */
  solve(wishes?: Wishes, budget?: Budget): Promise<Verdict>;
}

/** Gets a draft that is a level, and is not broken at a glance. It runs in a worker. */
export type VerdictFunction<Level = unknown, Draft = unknown> = {
  run(draft: Draft, context: VerdictContext<Level>): DraftReport<Draft> | Promise<DraftReport<Draft>>;
}["run"];

export interface Editor<Level = unknown, Draft = unknown> {
  /** How to design, a paragraph each. */
  readonly instructions: readonly string[];
  readonly board: DraftBoard<Draft>;
  readonly blank: Draft;
  /** Makes a draft of untrusted data. */
  check(data: unknown): Draft;
  /** The position after a game's moves. */
  draftOf(game: GameData<Level>): Draft;
  /** For the rules to check. */
  levelOf(draft: Draft): Level;
  /** The first is in the hand at the start. */
  tools(draft: Draft): readonly Tool<Draft>[];
  actions(draft: Draft): readonly EditAction<Draft>[];
  /** What the right button and Delete do. */
  erase(draft: Draft, stroke: Stroke): Draft;
  /** Nothing for text that is no piece. */
  type?(draft: Draft, cell: number, text: string): TypedResult<Draft> | undefined;
  /** For an editor that takes the wheel from the camera. A notch is 1 downwards, and -1 upwards. */
  wheel?(draft: Draft, cell: number, notch: number, control: boolean): Draft | undefined;
  /** For an editor whose right click opens a menu: what that has besides playing and discarding the draft. */
  popup?(draft: Draft): readonly EditAction<Draft>[] | undefined;
  /** Size and mode. */
  readonly settings: readonly Setting[];
  settingsOf(draft: Draft): Values;
  /** Gets a value for every setting. */
  reshape(draft: Draft, values: Values, seed: string): Draft;
  /** What can be told at a glance. It is asked at every change, so it does not search. */
  inspect(draft: Draft): DraftReport<Draft>;
  loadVerdict(): Promise<VerdictFunction<Level, Draft>>;
}
