// Draws a Mines board as coloured characters for the terminal, in four sizes, together with its counters and face.

import type { Mark } from "../../../core/contract/report.ts";
import {
  centred,
  gridLayout,
  offsetWriter,
  type TextFrame,
  type TextStyle,
  type TextView,
  type TextWriter,
} from "../../../core/contract/text-view.ts";
import { darker, mix, textColourOn } from "../../../core/scene/colour.ts";
import type { Point, Size } from "../../../core/util/geometry.ts";
import { cellAt, pointOf } from "../../../core/util/grid.ts";
import { CELL_CHARS, EXPLODED, FLAG, HIDDEN, isOpen, MINE, minesAround } from "../cells.ts";
import { type MinesUiState, pressedCells } from "../input/pointer.ts";
import { fieldOf } from "../level.ts";
import { displayKindOf, isChance } from "../marks.ts";
import type { MinesState, MinesView } from "../rules.ts";
import { CASING_COLOUR, digitsOf, FACE_COLOUR, readingsOf } from "./gauges.ts";
import { markColour } from "./overlay.ts";
import { markText } from "./text.ts";
import { tilesFor } from "./tiles.ts";

type MinesFrame = TextFrame<MinesView, MinesUiState>;

/** The sizes of a cell, in characters. The taller sizes include a gap of one column and half a row. */
const SIZES: readonly Size[] = [
  { width: 2, height: 1 },
  { width: 3, height: 1 },
  { width: 4, height: 2 },
  { width: 6, height: 3 },
];

const FACES = { playing: ":-)", anxious: ":-O", won: "B-)", lost: "X-(" };

/** Returns a function that paints one cell at a given position. */
function cellPainter(view: MinesView, { width, height }: Size, frame: MinesFrame, pen: TextWriter) {
  const { theme, ui = {}, overlay = [] } = frame;
  const tiles = tilesFor(theme, frame.settings);
  const isMono = theme.name === "mono";
  const pressed = pressedCells(view, ui);
  const marks = new Map(overlay.map((mark) => [cellAt(view, mark), mark]));
  const face = height > 1 ? width - 1 : width;
  const firstInterior = overlay.find((mark) => displayKindOf(mark) === "interior");
  /** Cells that are one character high have no gap between them, so they alternate between two shades. */
  const isOdd = (cell: number) => height === 1 && (pointOf(view, cell).x + pointOf(view, cell).y) % 2 === 1;

  function plainCell(cell: number): [text: string, type: TextStyle & { paper: string }] {
    const shown = view.status === "won" && view.cells[cell] === HIDDEN ? FLAG : view.cells[cell];
    const [cover, ground] = [
      darker(tiles.cover, isOdd(cell) ? 0.1 : 0),
      mix(tiles.ground, tiles.grid, isOdd(cell) ? 0.6 : 0),
    ];
    if (shown === 0 || pressed.includes(cell)) return [isMono ? CELL_CHARS[0] : "", { paper: ground, faint: true }];
    if (isOpen(shown)) return [CELL_CHARS[shown], { paper: ground, ink: tiles.digits[shown - 1], bold: true }];
    if (shown === HIDDEN && view.questioned?.[cell])
      return ["?", { paper: cover, ink: textColourOn(cover), bold: true }];
    if (shown === HIDDEN) return ["", { paper: cover }];
    if (view.wrongFlags?.has(cell)) return ["x", { paper: ground, ink: tiles.alarm, bold: true }];
    const paper = shown === MINE ? ground : shown === EXPLODED ? tiles.alarm : mix(cover, tiles.alarm, 0.75);
    return [CELL_CHARS[shown], { paper, ink: textColourOn(paper), bold: true }];
  }

  function markedCell(cell: number, mark: Mark): ReturnType<typeof plainCell> {
    const [whole, plain] = [markText(view, mark).trim(), plainCell(cell)];
    // If both brackets do not fit, drop them. Keep them in the mono theme, where no colour can replace them.
    const bare = whole.length > face && !isMono ? whole.replace(/^[[(](.)[\])]$/, "$1") : whole;
    const text = isChance(mark) ? whole.slice(-face) : bare.slice(0, face);
    // Show no odds on an open cell, which can have the previous position's odds for a moment after a move. A certain
    // mine that is flagged needs no mark either.
    if (isChance(mark) && (isOpen(view.cells[cell]) || (view.cells[cell] === FLAG && mark.value === 1))) return plain;
    // All interior cells have the same risk. Where the numbers would run together, only the first cell shows it.
    if (displayKindOf(mark) === "interior") {
      const { paper } = plain[1];
      const isQuiet = view.cells[cell] === FLAG || (height === 1 && mark !== firstInterior);
      return isQuiet ? plain : [text, { paper, ink: mix(textColourOn(paper), paper, 0.25), faint: isMono }];
    }
    // Numbers that fill their cells would read as one long number, so every second cell is set apart strongly. A slight
    // shade would be lost on a terminal with 256 colours.
    const standsOut = isOdd(cell) && (isMono || (isChance(mark) && text.length === width));
    const paper = darker(markColour(mark, theme), standsOut ? 0.35 : isOdd(cell) ? 0.14 : 0);
    return [text, { paper, ink: textColourOn(paper), bold: !isChance(mark), underline: standsOut }];
  }

  return (cell: number, corner: Point) => {
    const mark = marks.get(cell);
    const [text, plain] = mark ? markedCell(cell, mark) : plainCell(cell);
    const lit = mix(plain.paper, theme.cursor, 0.8);
    const type = cell === ui.cursor ? { paper: lit, ink: textColourOn(lit), bold: true, inverse: isMono } : plain;
    const fill = isMono && text === "" ? (height > 1 && cell !== ui.cursor ? "▒" : " ") : " ";
    const own = offsetWriter(pen, corner);
    const [middle, last] = [(height - 1) >> 1, height - 1];
    for (let row = 0; row < Math.max(1, last); row++) {
      const content = row === middle ? text || (isMono && height === 1 ? "■" : "") : "";
      own.write(0, row, centred(content, face, fill), type);
    }
    // With 256 colours, the two shades may become the same. So hidden cells without a gap also get edges.
    if (last === 0 && !isMono && text === "" && view.cells[cell] === HIDDEN)
      own.write(0, 0, "▕".padStart(face), { ...type, ink: darker(type.paper, 0.6), bold: false, underline: true });
    if (last > 0 && !isMono)
      own.write(0, last, "▀".repeat(face), { ink: darker(type.paper, isOpen(view.cells[cell]) ? 0 : 0.12) });
  };
}

const layouts = new WeakMap<object, Uint8Array>();

/** Returns the view for the second board, with all mines and numbers showing. Its cells are cached for each layout. */
function reveal(state: MinesState): MinesView {
  const { mined } = state;
  let cells = mined && layouts.get(mined);
  cells ??= state.cells.map((_, cell) => (!mined ? HIDDEN : mined[cell] ? MINE : minesAround(state, mined, cell)));
  if (mined) layouts.set(mined, cells);
  return { ...fieldOf(state), cells, status: "playing" };
}

export const characters: TextView<MinesState, MinesView, MinesUiState> = {
  legend: [
    ["←↑→↓", "cursor"],
    ["Space", "open"],
    ["F", "flag"],
  ],
  layouts: (view, frame) =>
    SIZES.map((size) => gridLayout(view, size, frame.ui?.cursor, (pen) => cellPainter(view, size, frame, pen))),
  gauges(view, frame, elapsedMs) {
    const { left, seconds, mood, colour } = readingsOf(view, frame, elapsedMs);
    const counter = (value: number) => ({
      text: ` ${digitsOf(value)} `,
      ink: colour,
      paper: CASING_COLOUR,
      bold: true,
    });
    return [
      counter(left),
      { text: ` ${FACES[mood]} `, ink: CASING_COLOUR, paper: FACE_COLOUR, restarts: true },
      counter(seconds),
    ];
  },
  reveal,
};
