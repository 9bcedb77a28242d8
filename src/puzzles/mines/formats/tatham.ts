// Reads and writes the game IDs of Simon Tatham's Mines. An ID has the size, an optional first click, and the layout as
// a bitmap in hex digits. The bitmap may be masked with SHA-1, so that a player cannot read it. IDs are written
// unmasked. An ID may also be at the end of a link to the game on the web, or in a saved game.
import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import {
  CONFIDENCE,
  describeStrayLevel,
  type Format,
  finalState,
  hasLevelPerLine,
  readLevelPerLine,
  writeLevelPerLine,
} from "../../../core/files/format.ts";
import type { GameData } from "../../../core/game/record.ts";
import { cellName, NO_CELL, parseCellName } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { isOpen, layoutRows, minesFromRows } from "../cells.ts";
import { checkField, checkLevel, type MinesLevel } from "../level.ts";
import { rules } from "../rules.ts";
import { DROPPED_PROGRESS, positionOf, requireLayout } from "./position.ts";
import { isTathamSave, readTathamSave } from "./tatham-save.ts";

const ID = /^\s*(?:game id:\s*)?(\d+)x(\d+)(?:n\d+)?a?([:#])(\S*)$/i;
const DIGEST_BYTES = 20;

/** Returns the ID in a link to the game's web page. Any other line is returned as it is. */
function withoutLink(line: string): string {
  const id = /^\s*\S*\/mines\.html#(\S+)$/i.exec(line)?.[1];
  return id?.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))) ?? line;
}

const isId = (line: string): boolean => ID.test(withoutLink(line));

/** XORs `target` with SHA1(key + "0"), SHA1(key + "1"), and so on. */
function mask(target: Uint8Array, key: Uint8Array): void {
  for (let block = 0; block * DIGEST_BYTES < target.length; block++) {
    const stream = sha1(concatBytes(key, utf8ToBytes(String(block))));
    const part = target.subarray(block * DIGEST_BYTES, (block + 1) * DIGEST_BYTES);
    for (const index of part.keys()) part[index] ^= stream[index];
  }
}

function unmask(bytes: Uint8Array, bits: number): void {
  const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  mask(second, first);
  bytes[bytes.length - 1] &= 0xff << (bytes.length * 8 - bits);
  mask(first, second);
}

function readId(line: string): MinesLevel {
  const [, width, height, separator, body] =
    ID.exec(withoutLink(line)) ?? throwInputError(`${quote(line)} is no game ID`);
  if (separator === "#")
    throwInputError("a random seed needs the program's own generator; copy the game's Specific ID instead");
  if (body.startsWith("r")) throwInputError("this ID was copied before the first click, so it holds no layout");
  const field = checkField({ width: Number(width), height: Number(height), mines: 0 });
  const area = field.width * field.height;
  const [, x, y, kind, hex] =
    /^(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/i.exec(body) ?? throwInputError("the layout is not in hex digits");
  const digits = Math.ceil(area / 4);
  if (hex.length !== digits) throwInputError(`a ${width}x${height} layout has ${digits} hex digits, not ${hex.length}`);
  const bytes = hexToBytes(digits % 2 === 0 ? hex : `${hex}0`);
  if (kind.toLowerCase() === "m") unmask(bytes, area);
  const mined = new Uint8Array(area).map((_, cell) => (bytes[cell >> 3] >> (7 - (cell & 7))) & 1);
  const opened = x === undefined ? {} : { opened: [Number(x), Number(y)] };
  return checkLevel({ ...field, mines: count(mined, Boolean), layout: layoutRows(field, mined), ...opened });
}

/** Chooses the first click to write: the level's own, or else the player's, or else a cell that is open in the view. */
function firstClickOf(game: GameData<MinesLevel>): string | undefined {
  const { cells } = finalState(rules, game);
  const names = [game.level.opened?.join(), ...(game.moves ?? []).map((move) => /^open (.*)/.exec(move)?.[1])];
  const played = names.find((name) => name && isOpen(cells[parseCellName(game.level, name)]));
  const shown = cells.includes(0) ? cells.indexOf(0) : cells.findIndex(isOpen);
  return played ?? (shown === NO_CELL ? undefined : cellName(game.level, shown));
}

function writeId(game: GameData<MinesLevel>, dropped: string[]): string {
  const { width, height, mines, view } = game.level;
  const mined = minesFromRows(requireLayout(positionOf(game), game.level));
  const bytes = new Uint8Array(Math.ceil(mined.length / 8));
  for (const [cell, mine] of mined.entries()) bytes[cell >> 3] |= mine << (7 - (cell & 7));
  if (view) dropped.push(DROPPED_PROGRESS);
  const click = firstClickOf(game);
  // The `a` says that the board may need a guess. Only running a solver could rule that out.
  return `${width}x${height}n${mines}a:${click ? `${click},` : ""}u${bytesToHex(bytes).slice(0, Math.ceil(mined.length / 4))}`;
}

export const tatham: Format<MinesLevel> = {
  id: "tatham",
  name: "Tatham game ID",
  fileName: "ids.txt",
  holds: ["levels", "comments"],
  recognise(source) {
    if (isTathamSave(source)) return CONFIDENCE.certain;
    return hasLevelPerLine(source, isId) ? CONFIDENCE.likely : CONFIDENCE.no;
  },
  describeNearMiss: (source) => describeStrayLevel(source, isId, "a game ID of Simon Tatham's Mines"),
  isReadByLevel: true,
  read(source) {
    if (isTathamSave(source)) return readTathamSave(source, readId);
    // For version 1 of the reader, links above the first ID are notes.
    const startsLevels = source.readerVersion === 1 ? (line: string) => ID.test(line) : isId;
    return readLevelPerLine(source, (line) => startsLevels(line) || /^\s*\d+x\d+\w*\s*:\d/.test(line), readId);
  },
  write: (collection, dropped) => writeLevelPerLine(collection, (game) => writeId(game, dropped)),
};
