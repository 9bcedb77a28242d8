// Draws the marks of hints, analysis and reviews on a Mines board, including the heat map of the odds. Each mark is
// drawn with the centre of its cell as the origin. `../marks.ts` lists the kinds of mark.

import type { Mark } from "../../../core/contract/report.ts";
import type { Frame } from "../../../core/contract/view.ts";
import { darker, mix, textColourOn, translucent } from "../../../core/scene/colour.ts";
import { cellArea, circle, group, label, ORIGIN, path, type Shape, square } from "../../../core/scene/shapes.ts";
import type { ThemeName } from "../../../core/scene/theme.ts";
import { cellAt } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { FLAG, isOpen } from "../cells.ts";
import { displayKindOf, isChance, wholePercent } from "../marks.ts";
import type { MinesView } from "../rules.ts";
import { softTile, type TileSet } from "./tiles.ts";

type MarkFrame = Pick<Frame, "overlay" | "theme" | "visible" | "scale">;

interface Palette {
  readonly safe: string;
  readonly mine: string;
  readonly clue: string;
  readonly guess: string;
  /** The colour of the heat map at each of `HEAT_STOPS`. */
  readonly heat: readonly string[];
}

/** Most risks are low, so that is where the colours change fastest. */
const HEAT_STOPS = [0, 0.12, 0.25, 0.5, 1];

const PALETTES: Readonly<Record<ThemeName, Palette>> = {
  light: {
    safe: "#15803d",
    mine: "#b4232a",
    clue: "#7c3aed",
    guess: "#b45309",
    heat: ["#9fe0b0", "#dcefb0", "#fdeaa8", "#fbb678", "#f0746e"],
  },
  dark: {
    safe: "#4ade80",
    mine: "#f87171",
    clue: "#c4a5ff",
    guess: "#fbbf24",
    heat: ["#1f7550", "#48663c", "#6b6030", "#94552a", "#a83038"],
  },
  mono: {
    safe: "#000000",
    mine: "#000000",
    clue: "#000000",
    guess: "#000000",
    heat: ["#ffffff", "#f4f4f4", "#e2e2e2", "#bcbcbc", "#484848"],
  },
};

function heatOf({ heat }: Palette, risk: number): string {
  const above = Math.max(
    1,
    HEAT_STOPS.findIndex((stop) => stop >= risk),
  );
  return mix(
    heat[above - 1],
    heat[above],
    (risk - HEAT_STOPS[above - 1]) / (HEAT_STOPS[above] - HEAT_STOPS[above - 1]),
  );
}

/** The colour that stands for a mark where there is no room for its picture. */
export function markColour(mark: Mark, { name }: MarkFrame["theme"]): string {
  const [palette, kind] = [PALETTES[name], displayKindOf(mark)];
  if (kind === "safe") return palette.safe;
  if (kind === "clue" || kind === "shared") return palette.clue;
  if (kind === "guess" || kind === "guessed") return palette.guess;
  return isChance(mark) && kind !== "mine" ? heatOf(palette, mark.value ?? 0) : palette.mine;
}

const TICK = "M-.2 .02L-.06 .16L.21 -.16";
const CORNER = { x: 0.3, y: -0.3 };
const DASHES = [0.16, 0.12];
/** From this many pixels per cell, there is room for a percent sign. */
const SIGN_SCALE = 34;

const outline = (stroke: string, dash?: readonly number[]): Shape =>
  square(ORIGIN, 0.9, 0.18, { stroke, lineWidth: 0.09, dash });

/** Draws the marks of one frame. */
class MarkRenderer {
  readonly #tiles: TileSet;
  readonly #palette: Palette;
  readonly #isMono: boolean;
  readonly #sign: string;

  constructor({ theme, scale }: MarkFrame, tiles: TileSet) {
    this.#tiles = tiles;
    this.#palette = PALETTES[theme.name];
    this.#isMono = theme.name === "mono";
    this.#sign = scale >= SIGN_SCALE ? "%" : "";
  }

  draw(mark: Mark, shown: number): Shape[] {
    const { safe, mine, clue, guess } = this.#palette;
    const tiles = this.#tiles;
    // A mark that covers a flag shows a small flag in its corner, so that the player can still see it.
    const flag =
      shown === FLAG ? [circle(CORNER, 0.2, { fill: tiles.ground }), group(CORNER, tiles.flag, { scale: 0.42 })] : [];
    const need = isOpen(shown) && mark.value ? this.#badge(`${mark.value}`, clue) : [];
    switch (displayKindOf(mark)) {
      case "risk":
      case "estimate":
        return [...this.#riskTile(mark), ...flag];
      case "interior":
        return shown === FLAG ? [] : this.#interiorLabel(mark);
      case "guess":
        return [...this.#riskTile(mark), outline(guess), ...this.#badge("?", guess)];
      case "safe":
        return [...this.#tile(safe), path(TICK, { stroke: textColourOn(safe), lineWidth: 0.11 }), ...flag];
      case "mine":
        return shown === FLAG
          ? []
          : [
              ...this.#tile(this.#isMono ? tiles.ground : mix(mine, tiles.ground, 0.55)),
              group({ x: 0, y: -0.03 }, tiles.mine, { scale: 0.8 }),
            ];
      case "clue":
        return [circle(ORIGIN, 0.44, { fill: translucent(clue, 0.12), stroke: clue, lineWidth: 0.08 }), ...need];
      case "boxed":
        return [square(ORIGIN, 0.88, 0, { stroke: guess, lineWidth: 0.1 }), ...need];
      case "supposedSafe":
        return [path(TICK, { stroke: textColourOn(tiles.cover), lineWidth: 0.07 })];
      case "supposedMine":
        return [group(ORIGIN, tiles.mine, { scale: 0.55 })];
      case "shared":
        return [outline(clue, DASHES)];
      case "guessed":
        return [outline(guess, DASHES), ...this.#badge("?", guess)];
      case "wrong":
      case "needless":
        return [outline(mine), ...this.#badge("!", mine)];
    }
  }

  #tile(fill: string): Shape[] {
    return this.#isMono
      ? [square(ORIGIN, 0.88, 0.06, { fill, stroke: this.#palette.clue, lineWidth: 0.05 })]
      : softTile(fill);
  }

  #badge(text: string, fill: string): Shape[] {
    return [
      circle(CORNER, 0.22, { fill, stroke: this.#tiles.ground, lineWidth: 0.04 }),
      label(CORNER, text, 0.32, textColourOn(fill)),
    ];
  }

  #label({ kind, value = 0 }: Mark, ink: string): Shape {
    const number = wholePercent(value);
    // A single digit always gets a percent sign, because it would otherwise look like a clue.
    const text = kind === "estimate" ? `~${number}` : `${number}${number < 10 ? "%" : this.#sign}`;
    const size = kind === "estimate" || this.#sign ? 0.34 : number < 10 ? 0.44 : 0.5;
    return label({ x: 0, y: -0.03 }, text, size, ink);
  }

  #riskTile(mark: Mark): Shape[] {
    const fill = heatOf(this.#palette, mark.value ?? 0);
    return [...this.#tile(fill), this.#label(mark, textColourOn(fill))];
  }

  /** All interior cells have the same risk. They keep their usual colour, so that the frontier stands out. */
  #interiorLabel(mark: Mark): Shape[] {
    const { cover, ground } = this.#tiles;
    if (this.#isMono) return [...this.#tile(ground), this.#label(mark, darker(cover, 0.2))];
    return [this.#label(mark, mix(textColourOn(cover), cover, 0.25))];
  }
}

function visibleMarks({ overlay = [], visible }: MarkFrame): Mark[] {
  return overlay.filter(
    ({ x, y }) =>
      x > visible.x - 1 && y > visible.y - 1 && x < visible.x + visible.width && y < visible.y + visible.height,
  );
}

export function drawMarks(view: MinesView, frame: MarkFrame, tiles: TileSet): Shape[] {
  const renderer = new MarkRenderer(frame, tiles);
  return visibleMarks(frame).flatMap((mark) => {
    const shown = view.cells[cellAt(view, mark)];
    // The previous position's odds stay for a moment after a move. Do not draw them on cells that have been opened.
    if (isOpen(shown) && isChance(mark)) return [];
    return group({ x: mark.x + 0.5, y: mark.y + 0.5 }, renderer.draw(mark, shown));
  });
}

const SHADES = 10;

/**
 * Draws marks when cells are too small for pictures. Odds become a few areas of plain colour. Other marks become rings,
 * except those for the interior, which are left out. So are those for clues and shared cells, if there is any other ring.
 */
export function drawMarksZoomedOut(view: MinesView, frame: MarkFrame): Shape[] {
  const palette = PALETTES[frame.theme.name];
  const shades = range(SHADES + 2).map((): number[] => []);
  const others: Mark[] = [];
  for (const mark of visibleMarks(frame)) {
    const { value = 0 } = mark;
    if (displayKindOf(mark) === "interior") continue;
    if (isChance(mark)) shades[value === 0 ? 0 : 1 + Math.round(value * SHADES)].push(cellAt(view, mark));
    else others.push(mark);
  }
  const main = others.filter(({ kind }) => kind !== "clue" && kind !== "shared");
  const rings = (main.length > 0 ? main : others).map(({ x, y }) =>
    circle({ x: x + 0.5, y: y + 0.5 }, 9 / frame.scale, { stroke: palette.clue, lineWidth: 2.5 / frame.scale }),
  );
  const colourOf = (shade: number) => (shade === 0 ? palette.safe : heatOf(palette, (shade - 1) / SHADES));
  return [
    ...shades.flatMap((cells, shade) =>
      cells.length > 0 ? path(cellArea(view, cells), { fill: colourOf(shade) }) : [],
    ),
    ...rings,
  ];
}
