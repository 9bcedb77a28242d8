// Prints a Masterball unrolled into a table, with a row for each ring and a column for each wedge.
import { BLACK, PAPER, type Printer } from "../../../core/booklet/contract.ts";
import { gridLines, group, label, path, rect, type Scene } from "../../../core/scene/shapes.ts";
import { centreOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { gradeOfDistance } from "../../../search/scramble.ts";
import { typicalDistance } from "../generator.ts";
import { colourOf, flippedOf, type MasterballLevel } from "../level.ts";
import { CLOCKWISE, flippedHalfStart, isTurn, moveFields } from "../moves.ts";
import { startOf } from "../state.ts";

const AIM =
  "Each table is a ball that has been unrolled: a row is a ring, a column is a wedge from pole to pole, and a number is a colour. Make every wedge one colour. A turn moves one ring's pieces on by one wedge, round the ball. A flip takes half of the wedges, and reverses both their order and the order of their rings.";
const NOTATION =
  "In the answers, 2→ turns ring 2 to the right, and 2← turns it to the left. C↕ flips the half that begins at wedge C and continues to the right.";
const ORIENT =
  "In an oriented puzzle, a flip also adds or removes each piece's underline. In the end either no piece is underlined and the numbers rise to the right, or all are and the numbers fall. They may begin at any wedge.";

/** The room for the names of the rings and the wedges. */
const HEADING = 0.6;

const wedgeName = (wedge: number): string => String.fromCharCode("A".charCodeAt(0) + wedge);

function draw(level: MasterballLevel): Scene {
  const size = { width: level.wedges, height: level.rings };
  const pieces = [...startOf(level).pieces].flatMap((piece, cell) => {
    const { x, y } = centreOf(size, cell);
    const number = label({ x, y }, String(colourOf(piece) + 1), 0.5, BLACK);
    return level.orient && flippedOf(piece) ? [number, path(`M${x - 0.22} ${y + 0.3}h.44`, PAPER.medium)] : [number];
  });
  const shapes = [
    path(gridLines(size), PAPER.thin),
    rect(0, 0, size.width, size.height, 0, PAPER.medium),
    ...range(size.width).map((wedge) => label({ x: wedge + 0.5, y: -HEADING / 2 }, wedgeName(wedge), 0.32, BLACK)),
    ...range(size.height).map((ring) => label({ x: -HEADING / 2, y: ring + 0.5 }, String(ring + 1), 0.32, BLACK)),
    ...pieces,
  ];
  return {
    width: size.width + HEADING,
    height: size.height + HEADING,
    shapes: [group({ x: HEADING, y: HEADING }, shapes)],
  };
}

/** A move of the whole ball is written as the turns of all rings, or as the flips of both halves. */
function describeMove({ wedges, rings }: MasterballLevel, text: string): string[] {
  const move = moveFields(text);
  if (isTurn(move))
    return (move.control ? range(rings) : [move.ring]).map(
      (ring) => `${ring + 1}${move.direction === CLOCKWISE ? "→" : "←"}`,
    );
  const first = flippedHalfStart(wedges, move);
  return (move.control ? [first, (first + wedges / 2) % wedges] : [first]).map((wedge) => `${wedgeName(wedge)}↕\ufe0e`);
}

export const printer: Printer<MasterballLevel> = async (level, solve) => {
  const moves = (await solve())?.flatMap((move) => describeMove(level, move));
  const length = moves && plural(moves.length, "move");
  return {
    picture: draw(level),
    answer: moves && `${moves.join(" ")} (${length})`,
    grade: moves && gradeOfDistance(moves.length, typicalDistance(level)),
    remark: [level.orient && "oriented", length && `can be done in ${length}`].filter(Boolean).join(" · "),
    instructions: [AIM, NOTATION, ...(level.orient ? [ORIENT] : [])],
  };
};
