// The place of the message card. Its size never depends on the message, so a message cannot move the board. On an upright
// screen the room is small, and a taller card extends over the board, but only as far as it hides no marked cell.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pointsOfLoss } from "../../../board/play-source.ts";
import { type Box, boxAround, type Size } from "../../../core/util/geometry.ts";
import type { PlayModel } from "./model.ts";

/** A card may cover at most this share of the board's canvas. */
const MOST_COVERED = 0.5;
/** The least distance between a card and what it must not hide, in pixels. */
const CLEARANCE = 6;

/** Returns the part of the board that must stay in sight, in board units. */
function areaToKeepClear({ play, overlay }: PlayModel, board: Size): Box | undefined {
  const { game, puzzle } = play.session;
  if (game.status === "won") return undefined;
  const marked = overlay.flatMap((mark) => [mark, ...(mark.points ?? [])]);
  const centres = game.isOver ? pointsOfLoss(play) : marked.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  // Only in a board of square cells does a mark's position say where it is drawn.
  return centres.length > 0 && puzzle.view.namesCells ? boxAround(centres, 0.5) : { x: 0, y: 0, ...board };
}

/** Limits the card's height, and moves it above the marked cells if it does not fit below them. */
function placeCard(room: HTMLElement, card: HTMLElement, model: PlayModel): void {
  const [canvas, camera] = [model.board.mounted.peek()?.canvas, model.board.camera.peek()];
  card.style.cssText = "";
  const isCut = () => card.scrollHeight > card.clientHeight + 1;
  if (canvas && camera && isCut()) {
    const [board, { top, bottom, left }] = [canvas.getBoundingClientRect(), room.getBoundingClientRect()];
    const isBelowBoard = left < board.right && top >= board.bottom - 1;
    if (isBelowBoard) {
      const area = areaToKeepClear(model, camera.board);
      const clear = area ? camera.toPixelBox(area) : { y: 0, height: 0 };
      const freeHeight = (pixels: number) => Math.max(0, Math.min(pixels - CLEARANCE, board.height * MOST_COVERED));
      const below = bottom - board.bottom + freeHeight(board.height - clear.y - clear.height);
      const above = freeHeight(clear.y);
      const isAbove = card.scrollHeight > below && above > below;
      card.style.maxHeight = `${isAbove ? above : below}px`;
      if (isAbove) card.style.inset = `${board.top - top}px 0 auto`;
    }
  }
  // A card that scrolls must be able to take the focus, so that the keyboard can scroll it.
  if (isCut()) card.tabIndex = 0;
  else card.removeAttribute("tabindex");
}

/** Holds one card, which is its only child. */
export function MessageRoom({ model, children }: { model: PlayModel; children: ComponentChildren }) {
  const room = useRef<HTMLDivElement>(null);
  const place = () => {
    const card = room.current?.firstElementChild;
    // Most moves bring no message, and measuring the card would cost them a layout of the page.
    if (room.current && card instanceof HTMLElement && card.textContent) placeCard(room.current, card, model);
  };
  useLayoutEffect(place);
  useLayoutEffect(() => {
    // A card's content can also change by itself, for example when a fold is opened.
    const observer = new MutationObserver(place);
    if (room.current) observer.observe(room.current, { subtree: true, childList: true, attributeFilter: ["open"] });
    const unsubscribe = model.board.camera.subscribe(place);
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  }, [model]);
  return (
    <div ref={room} class="message-room">
      {children}
    </div>
  );
}
