// Reads and writes hexagons.log, the save file of xhexagons. It holds the board's shape, a start position and moves.
import { CONFIDENCE, type Format, requireLegal, singleGameContents } from "../../../core/files/format.ts";
import { readMoveCount, readNumberedMoves, writeNumberedMoves } from "../../../core/files/numbered-moves.ts";
import { Scanner } from "../../../core/files/scanner.ts";
import { layoutOf } from "../layout.ts";
import { checkLevel, type HexagonsLevel, LARGEST_SIDE, spacesOf, tileCount } from "../level.ts";
import { rules } from "../rules.ts";

const FIRST_FIELD = /^[ \t]*corners[ \t]*[:=]\s*\d/im;

export const xhexagons: Format<HexagonsLevel> = {
  id: "xhexagons",
  name: "xhexagons save",
  fileName: "hexagons.log",
  holds: ["moves"],
  recognise({ text }) {
    const signs = [FIRST_FIELD, /\bsizeX[ \t]*[:=]\s*\d/i].filter((sign) => sign.test(text)).length;
    return [CONFIDENCE.no, CONFIDENCE.likely, CONFIDENCE.certain][signs];
  },
  read({ text }) {
    const scanner = new Scanner(text);
    scanner.skipTo(FIRST_FIELD);
    const shape = {
      corners: scanner.field("corners", 0, 1) === 1,
      sizeX: scanner.field("sizeX", 1, LARGEST_SIDE),
      sizeY: scanner.field("sizeY", 1, LARGEST_SIDE),
    };
    const total = readMoveCount(scanner);
    scanner.expect(/startingPosition[ \t]*[:=]/iy, '"startingPosition"');
    const tileLines: number[] = [];
    const [least, most] = [spacesOf(shape)[0], tileCount(shape)];
    const tiles = layoutOf(shape).places.map(() => {
      const tile = scanner.integer("a tile", least, most);
      tileLines.push(scanner.line);
      return tile;
    });
    const level = checkLevel({ ...shape, tiles }, tileLines);
    const { moves, lines } = readNumberedMoves(scanner, total, () => String(scanner.integer("a direction", 0, 5)));
    scanner.rejectSecondGame(FIRST_FIELD);
    requireLegal(rules, level, moves, lines);
    return singleGameContents({ level, moves });
  },
  write({ games: [{ level, moves = [] }] }) {
    const rows = layoutOf(level).rows.map(
      ({ indent, cells }) =>
        "  ".repeat(indent) + cells.map((cell) => `${String(level.tiles[cell]).padStart(3)} `).join(""),
    );
    return [
      `corners: ${Number(level.corners)}`,
      `sizeX: ${level.sizeX}`,
      `sizeY: ${level.sizeY}`,
      `moves: ${moves.length}`,
      "",
      "startingPosition:",
      ...rows,
      "",
      "moves\tdirection",
      writeNumberedMoves(moves),
    ].join("\n");
  },
};
