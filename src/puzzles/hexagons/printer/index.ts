// Prints a Hexagons board in outlines. The answer lists the tiles to slide, each with an arrow.
import { BLACK, PAPER, type Printer } from "../../../core/booklet/contract.ts";
import { label, path, polygon, type Scene } from "../../../core/scene/shapes.ts";
import { range } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { gradeOfDistance } from "../../../search/scramble.ts";
import { typicalDistance } from "../generator.ts";
import { hexCentreOf, RADIUS, sceneSizeOf } from "../geometry.ts";
import type { HexagonsLevel } from "../level.ts";
import { type HexagonsState, makeSlide, slideOf, startOf } from "../moves.ts";

const AIM =
  "Slide the tiles until they read in order from the top left, with the grey spaces last. Numbered counters make good tiles. The answers give each tile that moves, and its direction.";
const WITH_CORNERS = "On a board with two spaces, only a tile that touches both can slide, into either of them.";
const WITHOUT_CORNERS = "On a board with one space, any tile beside it can slide into it.";

/** The arrow of each direction, in the order of `HEX_DIRECTIONS`. The selector keeps an arrow from becoming an emoji. */
const ARROWS = [..."↗→↘↙←↖"].map((arrow) => `${arrow}\ufe0e`);

function draw(state: HexagonsState): Scene {
  const shapes = [...state.tiles].flatMap((tile, cell) => {
    const centre = hexCentreOf(state.layout, cell);
    const corners = range(6).map((corner) => ({
      x: centre.x + RADIUS * Math.sin((corner * Math.PI) / 3),
      y: centre.y + RADIUS * Math.cos((corner * Math.PI) / 3),
    }));
    const outline = path(polygon(corners), { ...PAPER.thin, ...(tile <= 0 && PAPER.shaded) });
    return tile > 0 ? [outline, label(centre, String(tile), 0.42, BLACK)] : [outline];
  });
  return { ...sceneSizeOf(state), shapes };
}

function describeAnswer(level: HexagonsLevel, moves: readonly string[]): string {
  const state = startOf(level);
  const slides = moves.map(Number).flatMap((direction) => {
    const slide = slideOf(state, direction);
    if (!slide) return [];
    makeSlide(state, slide);
    return `${state.tiles[slide.to]}\u2060${ARROWS[direction]}`;
  });
  return `${slides.join(" ")} (${plural(moves.length, "move")})`;
}

export const printer: Printer<HexagonsLevel> = async (level, solve) => {
  const moves = await solve();
  return {
    picture: draw(startOf(level)),
    answer: moves && describeAnswer(level, moves),
    grade: moves && gradeOfDistance(moves.length, typicalDistance(level)),
    remark: moves && `can be done in ${plural(moves.length, "move")}`,
    instructions: [AIM, level.corners ? WITH_CORNERS : WITHOUT_CORNERS],
  };
};
