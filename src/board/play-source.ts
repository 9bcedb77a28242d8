// Connects a `PlayController` to a board. The puzzle's view draws the game, the puzzle's input turns the pointer into moves
// for the controller, and the controller's events become the board's animations and camera movements.
import type { InputResult } from "../core/contract/input.ts";
import type { Overlay } from "../core/contract/report.ts";
import type { Values } from "../core/contract/settings.ts";
import type { View } from "../core/contract/view.ts";
import { type Box, boxAround, type Point } from "../core/util/geometry.ts";
import type { PlayController } from "../play/controller.ts";
import type { PlayEvent } from "../play/events.ts";
import type { Transition } from "../play/session.ts";
import { cellsNamedIn } from "./name-tags.ts";
import type { BoardEvent, BoardSource } from "./source.ts";

/** A long press that makes a move is confirmed by a vibration of this length. */
const VIBRATION_MS = 15;

/** This much of the board is shown around a loss, so that the clues beside it show too and no scroll arrow covers it. */
const CELLS_AROUND_LOSS = 2.5;

/** Returns where a lost game's last move was made, and the cells that its review names. */
export function pointsOfLoss({ session: { game, puzzle }, assistant }: PlayController): Point[] {
  if (game.status !== "lost" || !puzzle.view.namesCells) return [];
  // A board of square cells has the same size in any viewport.
  const board = puzzle.view.size(game.seen, { width: 1, height: 1 });
  const lastMove = puzzle.view.locateMoves?.(game.seen, game.moves);
  return [...(lastMove ? [lastMove] : []), ...cellsNamedIn(assistant.analysis.review?.summary ?? "", board)];
}

/** Returns the part of the board that shows how a game was lost, or undefined if it was not. */
export function areaOfLoss(controller: PlayController): Box | undefined {
  const points = pointsOfLoss(controller);
  return points.length > 0 ? boxAround(points, CELLS_AROUND_LOSS) : undefined;
}

interface PlaySourceOptions {
  /** Receives the pointer's input in place of the controller, for example to reject some moves. */
  dispatch?(input: InputResult): void;
  /** Returns the marks to draw in place of the controller's. */
  overlay?(): Overlay;
  /** Returns the message beside the board, so that the cells which it names can be tagged. */
  message?(): string;
}

/** Returns the source that lets `mountBoard` show and play the controller's game. */
export function playSource(controller: PlayController, options: PlaySourceOptions = {}): BoardSource {
  const { session } = controller;
  const { view } = session.puzzle;
  const { dispatch = (result) => controller.dispatch(result), overlay = () => controller.overlay, message } = options;
  const focus = () => view.focus?.(session.game.seen, session.ui);
  const locateMoves = (moves: readonly string[]) => view.locateMoves?.(session.game.seen, moves);

  let shownReview: unknown;

  /** Returns the event that brings a loss into view, once its review has arrived. */
  function showNewReview(): BoardEvent | undefined {
    const { review } = controller.assistant.analysis;
    if (review === shownReview) return undefined;
    shownReview = review;
    const area = review && areaOfLoss(controller);
    return area && { type: "show", area };
  }

  let shownCaption: unknown;

  /** Returns the event that brings a hint's new step into view. A step that marks nothing leaves the board where it is. */
  function followNewHintStep(): BoardEvent | undefined {
    const { hint, caption } = controller.assistant;
    if (caption === shownCaption) return undefined;
    shownCaption = caption;
    return hint && caption?.overlay.length ? { type: "follow", point: locateMoves(hint.moves) } : undefined;
  }

  /** The move that a drag showed at the last event. */
  let dragged: ReturnType<NonNullable<View["draggedMove"]>>;

  /** Returns the event that animates the pieces back to rest, if a drag has just ended without a move. */
  function returnDraggedPieces(): BoardEvent | undefined {
    const before = dragged;
    dragged = view.draggedMove?.(session.ui);
    if (!before || dragged) return undefined;
    const { seen } = session.game;
    const transition: Transition = {
      before: seen,
      after: seen,
      moves: [before.move],
      progressRange: [before.share, 0],
    };
    const durationMs = (settings: Values) => view.duration(transition.moves, settings);
    return { type: "moved", points: [], animation: { transition, durationMs } };
  }

  function toBoardEvent(event: PlayEvent): BoardEvent | undefined {
    if (event.type === "moved" || event.type === "replaced") dragged = undefined;
    switch (event.type) {
      case "moved": {
        const { transition, speed } = event;
        if (!transition) return { type: "moved", points: [focus()] };
        // Only the moves of a solver or a bot have a speed. Unlike the player's own, they may be out of view.
        const site = speed !== undefined && transition.moves.length > 0 ? locateMoves(transition.moves) : undefined;
        const durationMs = (settings: Values) => view.duration(transition.moves, settings) / (speed ?? 1);
        return { type: "moved", points: [focus(), site], animation: { transition, durationMs } };
      }
      case "replaced":
        return event.isNewLevel ? { type: "replaced" } : { type: "moved", points: [focus()] };
      case "hint":
        return controller.assistant.hintStep
          ? followNewHintStep()
          : { type: "follow", point: locateMoves(event.moves) };
      case "effect":
        // A key that moves the cursor announces its new cell.
        return event.announce ? { type: "moved", points: [focus()] } : undefined;
      case "changed":
        return returnDraggedPieces() ?? showNewReview() ?? followNewHintStep() ?? { type: "changed" };
      default:
        return undefined;
    }
  }

  return {
    scales: view.scales,
    turnsToFit: view.turnsToFit,
    size: (viewport) => view.size(session.game.seen, viewport),
    initialCentre: () => focus() ?? locateMoves(session.game.moves),
    draw(frame, move) {
      const motion = move && { from: move.transition.before, moves: move.transition.moves, progress: move.progress };
      const seen = move ? move.transition.after : session.game.seen;
      return view.draw(seen, { ...frame, ui: session.ui, motion, overlay: overlay() });
    },
    drawSecondBoard: (frame) => view.secondBoard?.draw(session.game.state, { ...frame, ui: session.ui }) ?? [],
    messageToTag: view.namesCells ? message : undefined,
    pointer(pointer) {
      if (pointer.type === "down") controller.dismissReport();
      const result = session.resolvePointer({ ...pointer, scene: { overlay: overlay() } });
      dispatch(result);
      if (pointer.type === "hold" && (result.moves || result.vibrates)) navigator.vibrate?.(VIBRATION_MS);
      return result.pan === true;
    },
    setMouseAt(at) {
      session.mouseAt = at;
    },
    cancelGesture: () => controller.cancelGesture(),
    subscribe: (listener) =>
      controller.subscribe((event) => {
        const boardEvent = toBoardEvent(event);
        if (boardEvent) listener(boardEvent);
      }),
  };
}
