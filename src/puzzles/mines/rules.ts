// The rules of Mines. A move is "open x,y", "flag x,y", "question x,y" or "chord x,y". A chord opens the hidden
// neighbours of a number that has as many flags around it as it shows. A question mark is only a note, and its cell
// counts as hidden. The game is won when every safe cell is open, and lost when a mine is opened. `MinesState` holds the
// mines, and `MinesView` is the part of it that a player may see.

import { levelCheck } from "../../core/contract/level-check.ts";
import { type MutableState, playOnCopy, type Rules, type Status } from "../../core/contract/rules.ts";
import { cellAt, NO_CELL, parseCellName } from "../../core/util/grid.ts";
import { count } from "../../core/util/lists.ts";
import { success } from "../../core/util/result.ts";
import { quote } from "../../core/util/text.ts";
import {
  cellsFromRows,
  EXPLODED,
  FLAG,
  HIDDEN,
  isOpen,
  MINE,
  minesAround,
  minesFromRows,
  neighboursOf,
  viewRows,
} from "./cells.ts";
import { checkLevel, type FirstClick, fieldOf, type Minefield, type MinesLevel, randomLayoutRows } from "./level.ts";

/** What a player sees. It shows no mine until the game is lost. */
export interface MinesView extends Minefield {
  /** What each cell shows, row by row. `rules.board` gives the same as characters. */
  readonly cells: Uint8Array;
  /** Holds 1 for each cell with a question mark, which shows while the cell is hidden. It may be missing if none has. */
  readonly questioned?: Uint8Array;
  /** Whether the game is won, lost or still being played. */
  readonly status: Status;
  /** The flags on safe cells, once the game is lost. */
  readonly wrongFlags?: ReadonlySet<number>;
  /** What the first click guarantees. It is present only until that click is made. */
  readonly firstClick?: FirstClick;
}

/** A whole position in a game of Mines, including the hidden mines. */
export interface MinesState extends Minefield {
  /** The level. The first click replaces a pending level with its layout. */
  readonly level: MinesLevel;
  /** Holds 1 for each mine and 0 for each safe cell. It is undefined while the level has no layout. */
  readonly mined?: Uint8Array;
  /** What each cell shows, row by row. */
  readonly cells: Uint8Array;
  /** Holds 1 for each cell with a question mark. It is undefined until the first one is placed. */
  readonly questioned?: Uint8Array;
  /** The number of cells that are open. */
  readonly openCount: number;
  /** True once a mine has been opened. */
  readonly exploded: boolean;
  /** The number of moves that changed the board. */
  readonly clicks: number;
}

function statusOf({ exploded, openCount, mines, cells }: MinesState): Status {
  if (exploded) return "lost";
  return openCount + mines === cells.length ? "won" : "playing";
}

/**
 * Opens a hidden cell. A zero opens all its neighbours too. A flag on one of them must be wrong, and is removed unless
 * the level keeps flags.
 */
function open(draft: MutableState<MinesState>, mined: Uint8Array, first: number): void {
  const { cells } = draft;
  if (mined[first]) {
    cells[first] = EXPLODED;
    draft.exploded = true;
    return;
  }
  const stack = [first];
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (isOpen(cells[cell]) || (cells[cell] === FLAG && draft.level.keepsFlags)) continue;
    cells[cell] = minesAround(draft, mined, cell);
    draft.openCount++;
    if (cells[cell] === 0) stack.push(...neighboursOf(draft, cell));
  }
}

/** The cells that a chord would open. */
export function chordTargets(view: Minefield & { readonly cells: Uint8Array }, cell: number): number[] {
  const neighbours = neighboursOf(view, cell);
  const flags = count(neighbours, (other) => view.cells[other] === FLAG);
  return flags === view.cells[cell] ? neighbours.filter((other) => view.cells[other] === HIDDEN) : [];
}

/** Makes a move by changing `draft`, a private copy of the state. If the move is illegal, it returns the reason. */
export function applyMove(draft: MutableState<MinesState>, move: string): string | undefined {
  const [, verb, name] = /^(open|flag|question|chord) (\S+)$/.exec(move) ?? [];
  if (!verb) return `${quote(move)} is not "open x,y", "flag x,y" or "chord x,y"`;
  const cell = parseCellName(draft, name);
  if (cell === NO_CELL) return `${quote(name)} is no cell of this board`;
  if (statusOf(draft) !== "playing") return undefined;

  const shown = draft.cells[cell];
  if (verb === "flag" || verb === "question") {
    if (shown !== HIDDEN && shown !== FLAG) return undefined;
    draft.cells[cell] = verb === "flag" && shown === HIDDEN ? FLAG : HIDDEN;
    if (verb === "question") draft.questioned ??= new Uint8Array(draft.cells.length);
    if (draft.questioned) draft.questioned[cell] = Number(verb === "question" && !draft.questioned[cell]);
    draft.clicks++;
    return undefined;
  }
  const targets = verb === "chord" ? chordTargets(draft, cell) : shown === HIDDEN ? [cell] : [];
  if (targets.length === 0) return undefined;
  if (draft.level.pending) {
    const layout = randomLayoutRows(draft, draft.level.pending, cell);
    draft.level = { ...fieldOf(draft), layout };
    draft.mined = minesFromRows(layout);
  }
  if (!draft.mined) return "this is a view without a layout, so nothing can be opened";
  for (const target of targets) if (!draft.exploded) open(draft, draft.mined, target);
  draft.clicks++;
  return undefined;
}

function start(level: MinesLevel): MinesState {
  const mined = level.layout && minesFromRows(level.layout);
  const shown = level.view ? cellsFromRows(level.view) : new Uint8Array(level.width * level.height).fill(HIDDEN);
  // If the level has a layout, hide the mines that its view shows. `observe` decides when mines are revealed.
  const cells = mined ? shown.map((cell) => (cell === MINE ? HIDDEN : cell)) : shown;
  const state = {
    ...fieldOf(level),
    level,
    mined,
    cells,
    openCount: count(cells, isOpen),
    exploded: cells.includes(EXPLODED),
    clicks: 0,
  };
  if (mined && level.opened) open(state, mined, cellAt(level, { x: level.opened[0], y: level.opened[1] }));
  return state;
}

const playAll = playOnCopy<MinesState>(
  (state) => ({ ...state, cells: state.cells.slice(), questioned: state.questioned?.slice() }),
  applyMove,
);

export const rules: Rules<MinesLevel, MinesState, MinesView> = {
  check: levelCheck(checkLevel),
  start,
  play(state, moves) {
    const played = playAll(state, moves);
    return played.ok && played.value.clicks === state.clicks ? success(state) : played;
  },
  status: statusOf,
  moveCount: (state) => state.clicks,
  observe(state) {
    const { cells, mined, exploded, level, questioned } = state;
    const view = { ...fieldOf(state), cells, status: statusOf(state), ...(questioned && { questioned }) };
    if (level.pending) return { ...view, firstClick: level.pending.firstClick };
    if (!exploded || !mined) return view;
    return {
      ...view,
      cells: cells.map((shown, cell) => (shown === HIDDEN && mined[cell] ? MINE : shown)),
      wrongFlags: new Set([...cells.keys()].filter((cell) => cells[cell] === FLAG && !mined[cell])),
    };
  },
  board: (view) => ({ ...fieldOf(view), rows: viewRows(view, view.cells) }),
  isViewOnly: ({ level }) => !level.layout && !level.pending,
  levelOf: (state) => state.level,
  recordVersion: ({ keepsFlags }) => (keepsFlags ? 2 : 1),
};
