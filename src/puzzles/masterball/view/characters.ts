// Draws the ball in the terminal as a table, with a row for each ring and a column for each wedge. It offers the table
// in several sizes, followed by the round pictures of globe.ts.
import {
  centred,
  gridLayout,
  offsetWriter,
  type TextLayout,
  type TextView,
  type TextWriter,
  withMargin,
} from "../../../core/contract/text-view.ts";
import { textColourOn } from "../../../core/scene/colour.ts";
import { clamp, type Point, type Size } from "../../../core/util/geometry.ts";
import { cellAt } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import type { MasterballUiState } from "../input/ui-state.ts";
import { colourOf } from "../level.ts";
import { borderColour, colourNumeral, initialOf, wedgeColours } from "../settings.ts";
import { FULL_TURN } from "../sphere.ts";
import type { MasterballState } from "../state.ts";
import { type BallTextFrame, globeSheets, projectionsIn } from "./globe.ts";
import { primeOf, signsOf } from "./text.ts";

const SIZES: readonly Size[] = [
  { width: 5, height: 1 },
  { width: 6, height: 2 },
  { width: 9, height: 3 },
];

/** Without orient's numbers and primes, this size fits the standard ball into 40 columns. */
const NARROW: Size = { width: 4, height: 1 };

const MARGIN = { x: 3, y: 1 };

/** Returns a function that paints one piece of the table. */
function painter(state: MasterballState, { width, height }: Size, frame: BallTextFrame, pen: TextWriter) {
  const { theme, settings, ui, overlay } = frame;
  const sign = signsOf(state, overlay);
  const isMono = theme.name === "mono";
  return (index: number, corner: Point) => {
    const [piece, place] = [
      state.pieces[index],
      { wedge: index % state.wedges, ring: Math.floor(index / state.wedges) },
    ];
    const isPointed = place.wedge === ui?.cursor?.wedge && place.ring === ui.cursor.ring;
    const paper = wedgeColours[colourOf(piece)].of(settings);
    const type = { paper, ink: textColourOn(paper), bold: true, inverse: isPointed };
    const number = state.orient ? colourNumeral(colourOf(piece), settings) : "";
    const text = sign(place) + initialOf(colourOf(piece), settings) + number + primeOf(state, piece);
    const [own, face, seam] = [offsetWriter(pen, corner), width - 1, { paper: borderColour.of(settings) }];
    for (let row = 0; row < height; row++) {
      own.write(face, row, isMono && height > 1 ? (row === height - 1 ? "┼" : "│") : " ", { ...seam, faint: true });
      if (row === 0 || row < height - 1) own.write(0, row, centred(row === (height - 1) >> 1 ? text : "", face), type);
      else own.write(0, row, (isMono ? "─" : "▀").repeat(face), { ...seam, ink: paper, faint: isMono });
    }
  };
}

/**
 * Lays the ball out as a table. Mouse positions are mapped onto the two polar views, so that the usual input code can
 * handle them.
 */
function tableSheet(state: MasterballState, size: Size, frame: BallTextFrame): TextLayout {
  const [board, cursor] = [{ width: state.wedges, height: state.rings }, frame.ui?.cursor];
  const focus = cursor && cellAt(board, { x: cursor.wedge, y: cursor.ring });
  const grid = gridLayout(board, size, focus, (pen) => painter(state, size, frame, pen));
  return {
    ...grid,
    toBoard(at, from = at) {
      const [point, start] = [grid.toBoard(at), grid.toBoard(from)];
      if (cellAt(board, start) < 0) return { x: -1, y: -1 };
      const isSouth = start.y > state.rings / 2;
      const projection = projectionsIn(frame)[isSouth ? 2 : 1];
      // A drag within its own row goes round the ring. A drag to another row goes straight across the rings.
      const { x, y } =
        Math.floor(point.y) === Math.floor(start.y) ? { ...start, x: point.x } : { ...start, y: point.y };
      const depth = (2 * (isSouth ? state.rings - y : y)) / state.rings;
      const stretch = Math.sign(y - start.y) * (isSouth ? -0.3 : 0.3);
      const [reach, angle] = [
        projection.radius * (stretch ? depth + stretch : clamp(depth, 0, 0.99)),
        (x * FULL_TURN) / state.wedges,
      ];
      return {
        x: projection.x + reach * Math.sin(angle),
        y: projection.y + (isSouth ? reach : -reach) * Math.cos(angle),
      };
    },
  };
}

/** Adds row and column numbers to the table. They count from 1, as hints do. */
function numberedSheet(state: MasterballState, size: Size, frame: BallTextFrame): TextLayout {
  return withMargin(tableSheet(state, size, frame), MARGIN, (pen) => {
    const [{ width, height }, type] = [size, { faint: true }];
    for (const wedge of range(state.wedges))
      pen.write(MARGIN.x + wedge * width, 0, centred(`${wedge + 1}`, width - 1), type);
    for (const ring of range(state.rings))
      pen.write(0, MARGIN.y + ring * height + ((height - 1) >> 1), `${ring + 1}`.padStart(2), type);
  });
}

export const characters: TextView<MasterballState, MasterballState, MasterballUiState> = {
  legend: [
    ["Shift+←↑→↓", "cursor"],
    ["[ ]", "turn"],
    ["F", "flip"],
  ],
  layouts: (state, frame) => [
    ...(state.orient ? SIZES : [NARROW, ...SIZES]).map((size) => numberedSheet(state, size, frame)),
    ...globeSheets(state, frame),
  ],
};
