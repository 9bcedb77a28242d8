// The classic Minesweeper mouse, as one state machine. Play, the replay readers and the figures all use it.
//
// The left button opens a cell where it is released. The right button flags a cell as it goes down. With both buttons
// down, or the middle one, the first release chords and the second does nothing. The 1.5 click follows from that: flag
// with the right button, keep it down, slide onto a number, and click the left button.
import type { PointerAction, PointerButton } from "../../../core/contract/input.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { cellAt, cellName, NO_CELL } from "../../../core/util/grid.ts";
import { FLAG, HIDDEN } from "../cells.ts";
import { chordTargets, type MinesView } from "../rules.ts";

/** Which buttons are down, and what they have already done. */
export interface MouseState extends Readonly<Record<PointerButton, boolean>> {
  /** True between the two releases of a chord. */
  readonly hasChorded: boolean;
  /** True if the right button changed a flag when it went down. Its release is then not another click. */
  readonly hasFlagged: boolean;
}

export const RELEASED: MouseState = { left: false, right: false, middle: false, hasChorded: false, hasFlagged: false };

/** A click, as players count them. A chord is one click, whichever buttons made it. */
export interface MinesClick {
  readonly kind: "left" | "right" | "chord";
  readonly cell: number;
  /** The move that the click makes. A wasted click has none. */
  readonly move?: string;
}

/** The part of a position that decides what a click does. */
type MouseBoard = Pick<MinesView, "width" | "height" | "mines" | "cells" | "questioned">;

interface MouseStep {
  readonly mouse: MouseState;
  readonly click?: MinesClick;
}

/** A button that is released here does nothing, so this is how a press is cancelled. */
export const OFF_BOARD: Point = { x: -1, y: -1 };

export const down = (button: PointerButton, { x, y }: Point): PointerAction => ({ type: "down", button, x, y });
export const up = (button: PointerButton, { x, y }: Point): PointerAction => ({ type: "up", button, x, y });
export const clickWith = (button: PointerButton, at: Point): PointerAction[] => [down(button, at), up(button, at)];

export const isCovered = (shown: number): boolean => shown === HIDDEN || shown === FLAG;

/** Returns true while the buttons that are down will chord when one of them is released. */
export const isChording = ({ left, right, middle }: MouseState): boolean => middle || (left && right);

/** Returns true while the left button is down, and its release will be a left click. */
export const isLeftClicking = ({ left, right, hasChorded }: MouseState): boolean => left && !right && !hasChorded;

function clickOn(board: MouseBoard, cell: number, kind: MinesClick["kind"], verb?: string): MinesClick {
  return verb ? { kind, cell, move: `${verb} ${cellName(board, cell)}` } : { kind, cell };
}

const chordOn = (board: MouseBoard, cell: number): MinesClick =>
  clickOn(board, cell, "chord", chordTargets(board, cell).length > 0 ? "chord" : undefined);

function press(mouse: MouseState, button: PointerButton, cell: number, board: MouseBoard, usesQuestions: boolean) {
  if (button === "middle") return { mouse: { ...RELEASED, middle: true } };
  if (mouse.middle) return { mouse };
  if (button === "left" || mouse.left || !isCovered(board.cells[cell])) return { mouse: { ...mouse, [button]: true } };
  // With question marks, the right button goes from a hidden cell to a flag, to a question mark, and back.
  const isQuestion = usesQuestions && (board.cells[cell] === FLAG || board.questioned?.[cell] === 1);
  return {
    mouse: { ...mouse, right: true, hasFlagged: true, hasChorded: false },
    click: clickOn(board, cell, "right", isQuestion ? "question" : "flag"),
  };
}

function release(before: MouseState, button: PointerButton, cell: number, board: MouseBoard): MouseStep {
  if (!before[button]) return { mouse: before };
  const hasChorded = before.left && before.right;
  const mouse = { ...before, [button]: false, hasChorded, hasFlagged: before.hasFlagged && button !== "right" };
  if (cell === NO_CELL) return { mouse };
  if (isChording(before)) return { mouse, click: chordOn(board, cell) };
  if (before.hasChorded) return { mouse };
  if (button === "right") return before.hasFlagged ? { mouse } : { mouse, click: clickOn(board, cell, "right") };
  return { mouse, click: clickOn(board, cell, "left", board.cells[cell] === HIDDEN ? "open" : undefined) };
}

/** Returns the state of the mouse after an action, and the click that the action completes. The caller makes the move. */
export function stepMouse(
  mouse: MouseState,
  action: PointerAction,
  board: MouseBoard,
  usesQuestions: boolean,
): MouseStep {
  const { type, button } = action;
  if (type === "move" || !button) return { mouse };
  const cell = cellAt(board, action);
  return type === "down" ? press(mouse, button, cell, board, usesQuestions) : release(mouse, button, cell, board);
}

/**
 * In Fivefold, as in some other programs, a left click on a number chords. This turns the release of such a click into
 * the actions of a classic chord, so that every recording can be read by the classic rules. Other actions are unchanged.
 */
export function withLeftChord(mouse: MouseState, action: PointerAction, board: MouseBoard): PointerAction[] {
  const cell = cellAt(board, action);
  const isClick = action.type === "up" && action.button === "left" && isLeftClicking(mouse) && cell !== NO_CELL;
  return isClick && chordTargets(board, cell).length > 0
    ? [down("right", action), action, up("right", action)]
    : [action];
}
