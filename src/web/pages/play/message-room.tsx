// The place of the message card. Its size never depends on the message, so a message cannot move the board. On an upright
// screen the room is small, and a taller card extends over the board, but only as far as it hides no marked cell.
// If the card still does not fit, it scrolls, and a button unfolds it over the board. The card of a win may cover
// a part of the board, and a button then folds it down to the way on.
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pointsOfLoss } from "../../../board/play-source.ts";
import { type Box, boxAround, clamp, type Size } from "../../../core/util/geometry.ts";
import { passTouchesTo } from "../../ui/pass-touches.ts";
import type { PlayModel } from "./model.ts";

/** The least distance between a card and what it must not hide, in pixels. */
const CLEARANCE = 6;

/** A card always gets this many pixels, also on a page that keeps less room for it. */
const LEAST_HEIGHT = 58;

const overflows = (card: HTMLElement): boolean => card.scrollHeight > card.clientHeight + 1;

/** Returns the part of the board that must stay in sight, in board units. */
function areaToKeepClear({ play, overlay }: PlayModel, board: Size): Box | undefined {
  const { game, puzzle } = play.session;
  const marked = overlay.flatMap((mark) => [mark, ...(mark.points ?? [])]);
  const centres = game.isOver ? pointsOfLoss(play) : marked.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  if (centres.length === 0) return undefined;
  // Only in a board of square cells does a mark's position say where it is drawn.
  return puzzle.view.namesCells ? boxAround(centres, 0.5) : { x: 0, y: 0, ...board };
}

/**
 * Limits the card's height, and moves it above the marked cells if it does not fit below them. Returns whether a part of
 * it is then cut off for the sake of the board.
 */
function placeCard(room: HTMLElement, card: HTMLElement, model: PlayModel, isUnfolded: boolean): boolean {
  const [canvas, camera] = [model.board.mounted.peek()?.canvas, model.board.camera.peek()];
  card.style.cssText = "";
  if (!canvas || !camera || !overflows(card)) return false;
  const [board, { top, bottom, left }] = [canvas.getBoundingClientRect(), room.getBoundingClientRect()];
  if (left >= board.right || top < board.bottom - 1) return false;

  const area = areaToKeepClear(model, camera.board);
  const clear = area ? camera.toPixelBox(area) : { y: 0, height: 0 };
  const freeHeight = (pixels: number) => clamp(pixels - CLEARANCE, 0, board.height);
  const below = Math.max(LEAST_HEIGHT, bottom - board.bottom + freeHeight(board.height - clear.y - clear.height));
  const above = freeHeight(clear.y);
  const height = card.scrollHeight + card.offsetHeight - card.clientHeight;
  const isAbove = height > below && height <= above;
  card.style.maxHeight = `${isAbove ? above : isUnfolded ? bottom - board.top : below}px`;
  if (isAbove) card.style.inset = `${board.top - top}px 0 auto`;
  return !isAbove && height > below + 1;
}

/** Returns whether the card hides more of the board than its edge. */
function coversBoard(card: HTMLElement, model: PlayModel): boolean {
  const [canvas, camera] = [model.board.mounted.peek()?.canvas, model.board.camera.peek()];
  const room = card.parentElement?.getBoundingClientRect();
  if (!canvas || !camera || !room) return false;
  const [viewport, board] = [canvas.getBoundingClientRect(), camera.toPixelBox({ x: 0, y: 0, ...camera.board })];
  const boardBottom = Math.min(viewport.bottom, viewport.top + board.y + board.height);
  // The card's own rectangle is of no use, because an animation changes it.
  return room.left < viewport.right && room.top + card.offsetTop < boardBottom - CLEARANCE;
}

/** Holds one card, which is its only child. */
export function MessageRoom({ model, children }: { model: PlayModel; children: ComponentChildren }) {
  const room = useRef<HTMLDivElement>(null);
  const [isCut, setIsCut] = useState(false);
  /** The message that the player has unfolded. The next one begins folded again, so that its marks show. */
  const [unfoldedText, setUnfoldedText] = useState<string>();
  const [isCovering, setIsCovering] = useState(false);
  const [wantsFolded, setWantsFolded] = useState(false);
  const { text = "", tone } = model.message;
  const isFolded = wantsFolded && tone === "won";
  const isUnfolded = unfoldedText === text;
  const place = () => {
    const card = room.current?.firstElementChild;
    if (!room.current || !(card instanceof HTMLElement)) return;
    // Most moves bring no message, and measuring the card would cost them a layout of the page.
    const hasContent = card.textContent !== "";
    setIsCut(hasContent && placeCard(room.current, card, model, isUnfolded));
    if (hasContent) room.current.style.setProperty("--card-height", `${card.offsetHeight}px`);
    setIsCovering(tone === "won" && coversBoard(card, model));
    if (tone !== "won") setWantsFolded(false);
    // A card that scrolls must be able to take the focus, so that the keyboard can scroll it.
    if (hasContent && overflows(card)) card.tabIndex = 0;
    else card.removeAttribute("tabindex");
  };
  useLayoutEffect(() => {
    // A card's content can also change by itself, for example when a fold is opened.
    const observer = new MutationObserver(place);
    const card = room.current?.firstElementChild;
    if (card) observer.observe(card, { subtree: true, childList: true, attributeFilter: ["open"] });
    // This calls `place` at once, and again whenever the camera moves.
    const unsubscribe = model.board.camera.subscribe(place);
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  });
  return (
    <div ref={room} class={isFolded ? "message-room folded" : "message-room"} {...passTouchesTo(model.board)}>
      {children}
      {!isCut && (isCovering || isFolded) && (
        <button
          type="button"
          class="fold"
          aria-label={isFolded ? "Show the result" : "Show the whole board"}
          onClick={() => setWantsFolded(!isFolded)}
        >
          {isFolded ? <ChevronUp size={20} aria-hidden="true" /> : <ChevronDown size={20} aria-hidden="true" />}
        </button>
      )}
      {isCut && (
        <button
          type="button"
          class="unfold"
          aria-label="Show the whole message"
          aria-expanded={isUnfolded}
          onClick={() => setUnfoldedText(isUnfolded ? undefined : text)}
        >
          <ChevronUp size={18} aria-hidden="true" />
        </button>
      )}
    </div>
  );
}
