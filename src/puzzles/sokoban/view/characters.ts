// Draws a Sokoban board with coloured characters, for the terminal. It offers three sizes of square: 2x1, 4x2 and 6x3
// characters.

import { moveInProgress } from "../../../core/contract/motion.ts";
import {
  gridLayout,
  offsetWriter,
  paintPixels,
  type TextFrame,
  type TextView,
  type TextWriter,
} from "../../../core/contract/text-view.ts";
import { darker, mix, textColourOn } from "../../../core/scene/colour.ts";
import type { Point, Size } from "../../../core/util/geometry.ts";
import { pointOf } from "../../../core/util/grid.ts";
import type { SokobanUiState } from "../input.ts";
import { rules } from "../rules.ts";
import { characterAt, type Warehouse } from "../warehouse.ts";
import { markedSquares } from "./overlay.ts";
import { PALETTES } from "./sprites.ts";

type SokobanFrame = TextFrame<Warehouse, SokobanUiState>;

interface SquareStyle extends Size {
  /** The rows of the picture for each XSB character. A character without a picture is shown as in plain text. */
  readonly pictures?: Readonly<Record<string, readonly string[]>>;
  /** The worker's picture in pixels. The letters are c for the cap, s for skin, b for the shirt and l for the legs. */
  readonly worker?: readonly string[];
}

const SQUARE_STYLES: readonly SquareStyle[] = [
  { width: 2, height: 1 },
  {
    width: 4,
    height: 2,
    pictures: { "#": ["_|__", "___|"], $: ["┌──┐", "└──┘"], "*": ["╔══╗", "╚══╝"], ".": [" ╭╮ ", " ╰╯ "] },
    worker: [".ss.", "bbbb", ".bb.", "l..l"],
  },
  {
    width: 6,
    height: 3,
    pictures: {
      "#": ["__|___", "_____|", "___|__"],
      $: ["┌────┐", "│    │", "└────┘"],
      "*": ["╔════╗", "║ ** ║", "╚════╝"],
      ".": [" ╭  ╮ ", "  ..  ", " ╰  ╯ "],
    },
    worker: ["..cc..", "..ss..", ".bbbb.", "s.bb.s", "..ll..", ".l..l."],
  },
];

const SKIN = "#f2c29b";

/** Returns the mark for a selected crate: `<>` on the crate, `()` where it can go, and `[]` under the pointer. */
function heldMark({ held, over }: SokobanUiState, square: number): string | undefined {
  if (held?.crate === square) return "<>";
  return held?.pushes.has(square) ? (square === over ? "[]" : "()") : undefined;
}

function painter(
  seen: Warehouse,
  { width, height, pictures, worker }: SquareStyle,
  frame: SokobanFrame,
  pen: TextWriter,
) {
  const { theme, motion, ui = {}, overlay = [] } = frame;
  const warehouse = motion ? moveInProgress(rules, motion).state : seen;
  const marks = markedSquares(warehouse, motion ? [] : overlay);
  const palette = PALETTES[theme.name];
  const isMono = theme.name === "mono";
  const clothes = { c: palette.crate, s: SKIN, b: palette.reach, l: theme.faintInk };
  const inks: Readonly<Record<string, string>> = {
    "#": pictures ? darker(palette.wall, 0.35) : palette.joint,
    $: darker(palette.crate, 0.6),
    "*": darker(palette.placed, 0.65),
    "@": theme.ink,
  };

  // Without a background colour, a picture of bricks would look like floor.
  const rowOf = (kind: string, row: number) =>
    isMono && kind === "#" ? "▒".repeat(width) : (pictures?.[kind]?.[row] ?? " ".repeat(width));

  function paperOf(square: number, kind: string, mark: string): string | undefined {
    if (kind === "#") return palette.wall;
    if (mark === "XX") return theme.danger;
    if (kind === "$" || kind === "*") return kind === "$" ? palette.crate : palette.placed;
    if (!warehouse.inside[square]) return undefined;
    const { x, y } = pointOf(warehouse, square);
    const floor = (x + y) % 2 ? palette.chequer : palette.floor;
    if (warehouse.goals[square]) return mix(floor, palette.goal, kind === "+" ? 0.45 : 0.18);
    return /^[:([<>^v]/.test(mark) ? mix(floor, palette.reach, 0.2) : floor;
  }

  return (square: number, corner: Point) => {
    const kind = characterAt(warehouse, square);
    const mark = heldMark(ui, square) ?? marks[square];
    const paper = paperOf(square, kind, mark);
    const [isCrate, isMarked] = ["$*".includes(kind), mark !== kind + kind];
    const type = {
      paper,
      ink: inks[kind] ?? palette.goal,
      bold: kind !== "#",
      faint: isMono && kind === "#",
    };
    const own = offsetWriter(pen, corner);
    for (let row = 0; row < height; row++) own.write(0, row, rowOf(kind, row), type);
    if (worker && square === warehouse.worker) {
      const colours: Readonly<Record<string, string | undefined>> = clothes;
      paintPixels(own, { x: 0, y: 0, width, height }, (x, y) => {
        const colour = colours[worker[y][x]];
        return isMono ? colour && theme.ink : (colour ?? paper);
      });
      // Without colour, nothing else would show that the worker stands on a goal.
      if (isMono && kind === "+") for (const x of [0, width - 1]) own.write(x, 0, "+");
    } else if (isMarked || !pictures) {
      const ink = isCrate && paper ? textColourOn(paper) : mark.endsWith("x") ? theme.faintInk : palette.reach;
      const shown = { ...type, ...(isMarked && { ink, inverse: isMono && isCrate }) };
      own.write((width - 2) / 2, (height - 1) >> 1, mark, shown);
    }
  };
}

export const characters: TextView<Warehouse, Warehouse, SokobanUiState> = {
  legend: [["←↑→↓", "go"]],
  layouts: (seen, frame) =>
    SQUARE_STYLES.map((style) => gridLayout(seen, style, seen.worker, (pen) => painter(seen, style, frame, pen))),
};
