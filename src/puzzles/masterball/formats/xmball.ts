// Reads and writes mball.log, the save file of xmball. It holds the ball's shape, a start position and moves. The
// current layout has a line for each ring. Two older layouts have a line for each wedge, and number the directions
// differently.
import {
  CONFIDENCE,
  type Contents,
  type Format,
  requireLegal,
  singleGameContents,
} from "../../../core/files/format.ts";
import { readMoveCount, readNumberedMoves, writeNumberedMoves } from "../../../core/files/numbered-moves.ts";
import { Scanner } from "../../../core/files/scanner.ts";
import type { Source } from "../../../core/files/source.ts";
import { type GameData, HELP } from "../../../core/game/record.ts";
import { range } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { checkWedges, levelFrom, MAX_RINGS, MAX_WEDGES, type MasterballLevel, pieceOf } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, moveFields, moveText } from "../moves.ts";
import { rules } from "../rules.ts";

const FIRST_FIELD = /^[ \t]*wedges?[ \t]*[:=]\s*\d/im;
const SECOND_FIELD = /\b(bands?|rings?)[ \t]*[:=]\s*\d/i;
const LARGEST_FIELD = 999_999_999;

const oldDirections = (flips: number[]) => new Map([...flips.entries(), [9, CLOCKWISE], [15, COUNTERCLOCKWISE]]);

/**
 * These tables map each old direction to the current one. A file's key for the number of rings, `ring` or `rings`,
 * shows which table it uses.
 */
const MANUAL_DIRECTIONS = oldDirections([0, 3, 6, 9, 2, 4, 8, 10]);
const OLD_DIRECTIONS: Readonly<Record<string, Map<number, number> | undefined>> = {
  ring: oldDirections([0, 2, 3, 4, 6, 8, 9, 10]),
  rings: MANUAL_DIRECTIONS,
};

const ringKey = (text: string): string =>
  SECOND_FIELD.exec(text.slice(Math.max(0, text.search(FIRST_FIELD))))?.[1].toLowerCase() ?? "";

function readMove(scanner: Scanner, directions?: Map<number, number>): string {
  const [wedge, ring] = ["a wedge", "a ring"].map((what) => scanner.integer(what, -LARGEST_FIELD, LARGEST_FIELD));
  const code = scanner.integer("a direction", 0, COUNTERCLOCKWISE);
  const direction = directions
    ? (directions.get(code) ?? throwInputError(`there is no direction ${code}`, scanner.line))
    : code;
  return moveText({ wedge, ring, direction, control: scanner.integer("a control", 0, LARGEST_FIELD) !== 0 });
}

function read({ text }: Source): Contents<MasterballLevel> {
  const old = OLD_DIRECTIONS[ringKey(text)];
  const scanner = new Scanner(text);
  scanner.skipTo(FIRST_FIELD);
  const wedges = checkWedges(scanner.field("wedge", 2, MAX_WEDGES, "wedges?"), scanner.line);
  const rings = scanner.field(old ? "rings" : "band", 1, MAX_RINGS, "bands?|rings?");
  const orient = scanner.field("orient", 0, 1) === 1;
  const practice = scanner.field("practice", 0, 1) === 1;
  const total = readMoveCount(scanner);
  scanner.expect(/startingPosition[ \t]*[:=]/iy, '"startingPosition"');
  const pieces = range(wedges * rings).map(() =>
    pieceOf(scanner.integer("a colour", 0, wedges - 1), old && !orient ? 0 : scanner.integer("an orientation", 0, 1)),
  );
  const level = levelFrom(
    { wedges, rings, orient },
    (wedge, ring) => pieces[old ? wedge * rings + ring : ring * wedges + wedge],
  );
  const { moves, lines } = readNumberedMoves(scanner, total, () => readMove(scanner, old));
  scanner.rejectSecondGame(FIRST_FIELD);
  requireLegal(rules, level, moves, lines);
  return singleGameContents({ level, moves, help: practice ? [HELP.practice] : [] });
}

function heading({ level, moves = [], help }: GameData<MasterballLevel>, wedgeKey: string, ringsKey: string): string[] {
  return [
    `${wedgeKey}: ${level.wedges}`,
    `${ringsKey}: ${level.rings}`,
    `orient: ${Number(level.orient)}`,
    `practice: ${help?.includes(HELP.practice) ? 1 : 0}`,
    `moves: ${moves.length}`,
    "",
    "startingPosition:",
  ];
}

function recognise({ text }: Source, old: boolean) {
  if (!FIRST_FIELD.test(text) || old !== Object.hasOwn(OLD_DIRECTIONS, ringKey(text))) return CONFIDENCE.no;
  return SECOND_FIELD.test(text) ? CONFIDENCE.certain : CONFIDENCE.likely;
}

export const xmball: Format<MasterballLevel> = {
  id: "xmball",
  name: "xmball save",
  fileName: "mball.log",
  holds: ["moves"],
  recognise: (source) => recognise(source, false),
  read,
  write({ games: [game] }) {
    const { colours, flipped, rings } = game.level;
    const rows = range(rings).map((ring) =>
      colours.map((_, wedge) => `${colours[wedge][ring]} ${flipped[wedge][ring]}  `).join(""),
    );
    const moves = writeNumberedMoves(game.moves ?? []);
    return [...heading(game, "wedge", "band"), ...rows, "moves\twedge\tband\tdir\tcon", moves].join("\n");
  },
};

function writeOldMove(text: string, index: number): string {
  const move = moveFields(text);
  const code = [...MANUAL_DIRECTIONS].find(([, direction]) => direction === move.direction)?.[0];
  if (code === undefined)
    throwInputError(`move ${index + 1} has direction ${move.direction}, which the old layout lacks; use xmball`);
  return `move ${index + 1}: ${moveText({ ...move, direction: code })}\n`;
}

export const xmballOld: Format<MasterballLevel> = {
  id: "xmball-old",
  name: "xmball save, old layout",
  fileName: "mball.log",
  holds: ["moves"],
  recognise: (source) => recognise(source, true),
  read,
  write({ games: [game] }, dropped) {
    const { colours, flipped, orient } = game.level;
    if (!orient && flipped.flat().includes(1)) dropped.push("which way up the pieces are");
    const rows = colours.map((wedge, w) =>
      wedge.map((colour, ring) => (orient ? `${colour} ${flipped[w][ring]}` : colour)).join(" "),
    );
    return [...heading(game, "wedges", "rings"), ...rows, "", (game.moves ?? []).map(writeOldMove).join("")].join("\n");
  },
};
