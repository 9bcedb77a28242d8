// Draws a game's board in the terminal. A puzzle's text view offers several sheets, which are layouts of the board from
// the plainest to the richest. This file chooses a sheet, scrolls it to follow the action, animates moves, and places
// the second board if there is one.
import type { Overlay } from "../../core/contract/report.ts";
import { CHARACTER_PIXELS, type TextFrame, type TextLayout, type TextView } from "../../core/contract/text-view.ts";
import { type Box, clamp, type Point, type Size } from "../../core/util/geometry.ts";
import { maxBy } from "../../core/util/lists.ts";
import type { DisplayOptions } from "../../core/x11-options/setup.ts";
import type { Session, Transition } from "../../play/session.ts";
import type { TextCanvas } from "../io/canvas.ts";
import { truncate, widthOf } from "../io/text.ts";

/** The least distance between a followed point and the window's edge, as a fraction of the window's size. */
const FOLLOW_MARGIN = 0.2;

const fits = (sheet: Size, room: Size): boolean => sheet.width <= room.width && sheet.height <= room.height;

/** Returns the index of the richest sheet that fits, or of the plainest if none does. */
export const richestFitting = (sheets: readonly TextLayout[], room: Size): number =>
  Math.max(
    0,
    sheets.findLastIndex((sheet) => fits(sheet, room)),
  );

/** Returns a box of this size in the centre of `box`. It is no larger than `box`. */
export function centredIn(box: Box, size: Size): Box {
  const [width, height] = [Math.min(box.width, size.width), Math.min(box.height, size.height)];
  return { x: box.x + ((box.width - width) >> 1), y: box.y + ((box.height - height) >> 1), width, height };
}

/** Shrinks a box to leave room for the scroll arrows, in each direction in which the sheet does not fit. */
function insideArrows({ x, y, width, height }: Box, sheet: Size): Box {
  const [across, down] = [Number(sheet.width > width && width > 4), Number(sheet.height > height && height > 4)];
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** Splits a box in two, side by side or one above the other. Each half has a row above it for a caption. */
function halves({ x, y, width, height }: Box, isSideBySide: boolean): Box[] {
  const half = isSideBySide ? { width: (width - 2) >> 1, height: height - 1 } : { width, height: (height >> 1) - 1 };
  const second = isSideBySide ? { x: x + half.width + 2, y: y + 1 } : { x, y: y + half.height + 2 };
  return [{ x, y: y + 1 }, second].map((corner) => ({ ...corner, ...half }));
}

export class BoardView {
  /** The part of the screen that the board took in the last frame. */
  box: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The space that was available to the board in the last frame. */
  room: Size = this.box;
  readonly #session: Session;
  readonly #view: TextView;
  readonly #display: DisplayOptions;
  #sheets: TextLayout[] = [];
  #sheetIndex = 0;
  /** The index of the sheet that the player has zoomed to. Without it, the default sheet is shown. */
  #zoom: number | undefined;
  /** The scroll position, which is the sheet's point at the top left of `box`. */
  #corner: Point = { x: 0, y: 0 };
  #followRequest: { site?: Point } | undefined = {};
  #animation: { transition: Transition; start: number; duration: number } | undefined;

  constructor(session: Session, view: TextView, display: DisplayOptions) {
    this.#session = session;
    this.#view = view;
    this.#display = display;
    this.show();
  }

  /** Points of the screen can be converted to points of the board only after the first frame. */
  get hasBeenPainted(): boolean {
    return this.#sheets.length > 0;
  }

  get isAnimating(): boolean {
    return this.#animation !== undefined;
  }

  /** Scrolls to the latest moves, and animates `transition`. The player's own moves have no `speed`. */
  show(transition?: Transition, speed?: number): void {
    const { puzzle, game, inputContext: context } = this.#session;
    const isPlayerMove = transition && speed === undefined;
    this.follow(isPlayerMove ? undefined : puzzle.view.locateMoves?.(game.seen, transition?.moves ?? game.moves));
    const [from, to] = transition?.progressRange ?? [0, 0];
    const fullMs = transition ? puzzle.view.duration(transition.moves, context.settings) : 0;
    this.#animation = transition && {
      transition,
      start: performance.now(),
      duration: (fullMs * Math.abs(to - from)) / (speed ?? 1),
    };
  }

  /** Makes the next frame scroll to a point of the board, or to the cursor if no point is given. */
  follow(site?: Point): void {
    this.#followRequest = { site };
  }

  scroll({ x, y }: Point): void {
    this.#corner = { x: this.#corner.x + x, y: this.#corner.y + y };
  }

  zoom(by: number): void {
    // A key can come before the first paint, when there are no sizes to choose from yet.
    if (this.#sheets.length === 0) return;
    this.#zoom = clamp((this.#zoom ?? this.#sheetIndex) + by, 0, this.#sheets.length - 1);
    this.follow();
  }

  fit(): void {
    this.#zoom = undefined;
    this.follow();
  }

  /** Converts a point of the screen to a point of the sheet, which stays valid if the sheet scrolls during a drag. */
  toSheet({ x, y }: Point): Point {
    return { x: x - this.box.x + this.#corner.x, y: y - this.box.y + this.#corner.y };
  }

  toBoard(at: Point, from?: Point): Point {
    return this.#sheets[this.#sheetIndex].toBoard(at, from);
  }

  /**
   * A long message covers the last `coveredRows` rows of `area`. The sheet is still chosen for the whole area, so that
   * it does not change when such a message appears.
   */
  paint(canvas: TextCanvas, area: Box, coveredRows: number, overlay: Overlay): void {
    const { puzzle, game, inputContext: context } = this.#session;
    const { settings, ui } = context;
    const { secondBoard } = puzzle.view;
    const { width = Number.POSITIVE_INFINITY, height = Number.POSITIVE_INFINITY } = this.#display;
    const allowed = centredIn(area, {
      width: Math.ceil(width / CHARACTER_PIXELS.width),
      height: Math.ceil(height / CHARACTER_PIXELS.height),
    });
    const [seen, motion] = this.#currentFrame();
    const frameFor = (room: Size): TextFrame => ({ theme: canvas.palette.theme, settings, ui, room });
    const sheetsFor = (room: Size) => this.#view.layouts(seen, { ...frameFor(room), motion, overlay });
    const score = ([room]: Box[]) => richestFitting(sheetsFor(room), room) + Number(fits(sheetsFor(room)[0], room));
    const hidden = secondBoard?.shown.of(settings) ? this.#view.reveal?.(game.state) : undefined;
    const [room, second] = hidden ? maxBy([halves(allowed, true), halves(allowed, false)], score) : [allowed];

    this.room = room;
    this.#sheets = sheetsFor(room);
    this.#sheetIndex = Math.min(this.#sheets.length - 1, this.#zoom ?? this.#defaultSheet());
    const sheet = this.#sheets[this.#sheetIndex];
    const place = (box: Box): Box => {
      const [placed, floor] = [centredIn(insideArrows(box, sheet), sheet), area.y + area.height - coveredRows];
      const y = Math.max(box.y, Math.min(placed.y, floor - placed.height));
      return { ...placed, y, height: Math.min(placed.height, floor - y) };
    };
    this.box = place(room);
    this.#updateScroll(sheet);
    sheet.paint(canvas.pen(this.box, this.#corner));
    this.#paintScrollArrows(canvas, sheet);
    if (!second || !secondBoard) return;
    const box = place(second);
    const caption = truncate(secondBoard.caption(game.state), canvas.width);
    canvas.line(Math.min(box.x, canvas.width - widthOf(caption)), box.y - 1, [{ text: caption, faint: true }]);
    this.#view.layouts(hidden, frameFor(room))[this.#sheetIndex].paint(canvas.pen(box, this.#corner));
  }

  /** Returns the sheet whose scale is nearest to the `magnification` option, or else the richest that fits. */
  #defaultSheet(): number {
    const { magnification } = this.#display;
    if (!magnification) return richestFitting(this.#sheets, this.room);
    const similarity = (index: number) => -Math.abs(this.#sheets[index].scale * CHARACTER_PIXELS.width - magnification);
    return maxBy([...this.#sheets.keys()], similarity);
  }

  /** Returns the position to draw, and the progress of the move if one is being animated. */
  #currentFrame(): [unknown, TextFrame["motion"]] {
    const time = this.#animation ? (performance.now() - this.#animation.start) / this.#animation.duration : 1;
    if (!this.#animation || !(time < 1)) {
      this.#animation = undefined;
      return [this.#session.game.seen, undefined];
    }
    const { before, after, moves, progressRange } = this.#animation.transition;
    return [after, { from: before, moves, progress: progressRange[0] + (progressRange[1] - progressRange[0]) * time }];
  }

  /** Carries out a request to follow a point, and keeps the scroll position within the sheet. */
  #updateScroll(sheet: TextLayout): void {
    const { puzzle, game } = this.#session;
    const site = this.#followRequest?.site;
    const units = puzzle.view.size(game.seen, this.room);
    const spot = site && { x: (site.x * sheet.width) / units.width, y: (site.y * sheet.height) / units.height };
    const focus = this.#followRequest && (spot ?? sheet.focus);
    const scrollAxis = (corner: number, window: number, length: number, wanted?: number) => {
      const margin = Math.floor(window * FOLLOW_MARGIN);
      const near = wanted === undefined ? corner : clamp(corner, wanted + margin + 1 - window, wanted - margin);
      return clamp(Math.round(near), 0, Math.max(0, length - window));
    };
    this.#corner = {
      x: scrollAxis(this.#corner.x, this.box.width, sheet.width, focus?.x),
      y: scrollAxis(this.#corner.y, this.box.height, sheet.height, focus?.y),
    };
    this.#followRequest = undefined;
  }

  /** Draws an arrow at each edge beyond which the board continues. A click on an arrow scrolls that way. */
  #paintScrollArrows(canvas: TextCanvas, sheet: TextLayout): void {
    const [{ x, y, width, height }, corner] = [this.box, this.#corner];
    const mark = (text: string, across: number, down: number) => {
      const run = () => this.scroll({ x: across * (width >> 1), y: down * (height >> 1) });
      const [column, row] = [x - 1 + (((1 + across) * (width + 1)) >> 1), y - 1 + (((1 + down) * (height + 1)) >> 1)];
      canvas.line(column, row, [{ text, run, ...canvas.palette.accent }]);
    };
    if (corner.x > 0) mark("←", -1, 0);
    if (corner.y > 0) mark("↑", 0, -1);
    if (corner.x + width < sheet.width) mark("→", 1, 0);
    if (corner.y + height < sheet.height) mark("↓", 0, 1);
  }
}
