// Draws a Sokoban draft in the editor. It uses the game's own view, and adds a grid, hatching on unreachable floor, and
// a warning sign on each gap in the walls.
import type { DraftFrame } from "../../../core/editor/contract.ts";
import { charInCell, squareBoard } from "../../../core/editor/square-board.ts";
import { translucent } from "../../../core/scene/colour.ts";
import { gridLines, group, label, ORIGIN, path, rect, type Shape, square } from "../../../core/scene/shapes.ts";
import { isInBox } from "../../../core/util/geometry.ts";
import { cellName, NO_CELL } from "../../../core/util/grid.ts";
import { view } from "../view/index.ts";
import { type SokobanDraft, SQUARE_NAMES } from "./draft.ts";
import { enclosureOf } from "./enclosure.ts";
import { GAP, SHUT_OFF } from "./quick-analysis.ts";

/** The view always draws a worker, so a draft without one gets a worker far above any viewport. */
const offScreenSquare = ({ width }: SokobanDraft): number => -100_000 * width;

function drawProblems({ overlay = [], theme, visible }: DraftFrame): Shape[] {
  const marked = (kind: string) => overlay.filter((mark) => mark.kind === kind && isInBox(visible, mark, 1));
  const hatching = marked(SHUT_OFF).map(({ x, y }) => `M${x} ${y}m.5 0l-.5 .5m1 -.5l-1 1m1 -.5l-.5 .5`);
  const gap = [
    square(ORIGIN, 0.86, 0.12, {
      fill: translucent(theme.danger, 0.16),
      stroke: theme.danger,
      lineWidth: 0.06,
      dash: [0.14, 0.09],
    }),
    label(ORIGIN, "!", 0.55, theme.danger),
  ];
  return [
    path(hatching.join(""), { stroke: translucent(theme.faintInk, 0.45), lineWidth: 0.035 }),
    ...marked(GAP).map(({ x, y }) => group({ x: x + 0.5, y: y + 0.5 }, gap)),
  ];
}

export const board = squareBoard<SokobanDraft>({
  scales: view.scales,
  draw(draft, frame) {
    const { warehouse, indoors } = enclosureOf(draft);
    const { theme, scale } = frame;
    const worker = warehouse.worker === NO_CELL ? offScreenSquare(draft) : warehouse.worker;
    const line = { stroke: theme.name === "mono" ? "#b0b0b0" : theme.line, lineWidth: Math.min(0.06, 1 / scale) };
    // The editor always shows dead squares, so their crosses are drawn fainter than in play.
    const quiet = { ...theme, faintInk: translucent(theme.faintInk, 0.45) };
    return [
      rect(0, 0, draft.width, draft.height, 0.06, line),
      path(gridLines(draft), line),
      ...view.draw({ ...warehouse, inside: indoors, worker }, { ...frame, theme: quiet, ui: undefined }),
      ...drawProblems(frame),
    ];
  },
  describe: (draft, cell) => `${cellName(draft, cell)}, ${SQUARE_NAMES[charInCell(draft.rows, cell)]}`,
});
