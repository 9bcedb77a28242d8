// Reads and writes MBF, a binary format for a layout. It has one byte for the width, one for the height, and two for
// the number of mines, with the high byte first. Each mine then has one byte for x and one for y.
import { CONFIDENCE, type Format, singleGameContents } from "../../../core/files/format.ts";
import { cellAt, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { layoutRows, minesFromRows } from "../cells.ts";
import { checkField, checkLevel, type MinesLevel } from "../level.ts";
import { DROPPED_PROGRESS, positionOf, requireLayout } from "./position.ts";

const HEADER_BYTES = 4;

const declaredMineCount = (bytes: Uint8Array): number => bytes[2] * 256 + bytes[3];

const hasDeclaredLength = (bytes: Uint8Array): boolean => bytes.length === HEADER_BYTES + 2 * declaredMineCount(bytes);

function readLayout(bytes: Uint8Array): MinesLevel {
  if (bytes.length < HEADER_BYTES) throwInputError("the file is too short for an MBF header");
  const mines = declaredMineCount(bytes);
  if (!hasDeclaredLength(bytes))
    throwInputError(
      `an MBF file of ${plural(mines, "mine")} has ${HEADER_BYTES + 2 * mines} bytes, not ${bytes.length}`,
    );
  const field = checkField({ width: bytes[0], height: bytes[1], mines });
  const mined = new Uint8Array(field.width * field.height);
  for (const mine of range(mines)) {
    const [x, y] = bytes.subarray(HEADER_BYTES + 2 * mine);
    const cell = cellAt(field, { x, y });
    if (cell === NO_CELL)
      throwInputError(`mine ${mine + 1}, at ${x},${y}, is off the ${field.width}x${field.height} board`);
    if (mined[cell]) throwInputError(`mine ${mine + 1} is the second at ${x},${y}`);
    mined[cell] = 1;
  }
  return checkLevel({ ...field, layout: layoutRows(field, mined) });
}

export const mbf: Format<MinesLevel> = {
  id: "mbf",
  name: "MBF layout",
  fileName: "layout.mbf",
  holds: [],
  recognise({ bytes }) {
    if (!hasDeclaredLength(bytes)) return CONFIDENCE.no;
    // MBF has no signature, and a file's length may fit by chance. So be sure only if the whole layout is valid.
    return attempt(() => readLayout(bytes)).ok ? CONFIDENCE.certain : CONFIDENCE.possible;
  },
  read: ({ bytes }) => singleGameContents({ level: readLayout(bytes) }),
  write({ games: [game] }, dropped) {
    const { width, height, mines } = game.level;
    const position = positionOf(game);
    const mined = minesFromRows(requireLayout(position, game.level));
    if (!position.isUntouched) dropped.push(DROPPED_PROGRESS);
    const places = [...mined.keys()].filter((cell) => mined[cell]).map((cell) => pointOf(game.level, cell));
    return Uint8Array.from([width, height, mines >> 8, mines & 255, ...places.flatMap(({ x, y }) => [x, y])]);
  },
};
