// The puzz.link format: a web address that lists the cells row by row. A hex digit is a clue, which is a pair's number.
// Larger clues are `-` with two digits, or `+` with three. The letters g to z are runs of 1 to 20 empty cells.
// The files that puzz.link saves are read by pzprv3.ts.
import {
  CONFIDENCE,
  describeStrayLevel,
  type Format,
  hasLevelPerLine,
  readLevelPerLine,
  writeLevelPerLine,
} from "../../../core/files/format.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatNumber, quote } from "../../../core/util/text.ts";
import { requireFeaturesHeld } from "../board/features.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { dropLabels, labelsByCell, levelFromCellLabels } from "./cell-labels.ts";
import { isPzprFile, mustFill, readPzprFile } from "./pzprv3.ts";

const ADDRESS = /^\s*(?:https?:\/\/)?[\w.-]+\/p(?:\.html)?\?([a-z_]+)\/(\S*)$/i;
/** Flags such as `v:` and `e` may stand before the width and the height. */
const BOARD = /^((?:[a-z][\w:]*\/)*)(\d+)\/(\d+)\/?(.*?)\/?$/i;
const LONGEST_RUN = 20;
const LARGEST_CLUE = 0xfff;

const isAddress = (line: string): boolean => ADDRESS.test(line);

/** Version 1 of the reader gives every level the rule that all cells must be filled. */
function readAddress(line: string, readerVersion: number): FlowLevel {
  const [, kind, rest] = ADDRESS.exec(line) ?? throwInputError(`${quote(line)} is no puzz.link address`);
  const board = BOARD.exec(rest.replace(/%3a/gi, ":").replace(/%2b/gi, "+"));
  const isRelaxed = board?.[1].split("/").includes("e") ?? false;
  const isFilled = mustFill(kind.replace(/_(edit|play)$/i, ""), isRelaxed) || readerVersion === 1;
  const [, , width, height, body] = board ?? throwInputError("the link gives no size");
  const size = checkSize(Number(width), Number(height));
  const area = size.width * size.height;
  const cellLabels: (string | undefined)[] = [];
  for (const [token] of body.toLowerCase().matchAll(/-[\da-f]{2}|\+[\da-f]{3}|./g)) {
    if (cellLabels.length >= area) throwInputError(`the link has more than its ${area} cells`);
    if (/^[g-z]$/.test(token)) cellLabels.length += Number.parseInt(token, 36) - 15;
    else if (/[\da-f]$/.test(token)) cellLabels.push(String(Math.abs(Number.parseInt(token, 16))));
    else throwInputError(`${quote(token)} has no meaning in a Numberlink`);
  }
  const level = levelFromCellLabels(size, cellLabels);
  return isFilled ? level : { ...level, fill: false };
}

const isClue = (label: string): boolean => /^(0|[1-9]\d*)$/.test(label) && Number(label) <= LARGEST_CLUE;

function writeAddress(level: FlowLevel, dropped: string[]): string {
  requireFeaturesHeld(level, "a puzz.link address", ["fill"]);
  if (level.pairs.length > LARGEST_CLUE)
    throwInputError(`a puzz.link address holds at most ${formatNumber(LARGEST_CLUE)} pairs`);
  const clue = (number: number) => (number < 16 ? "" : number < 256 ? "-" : "+") + number.toString(16);
  const numbers = level.labels?.every(isClue) ? level.labels.map(Number) : undefined;
  if (!numbers) dropLabels(level, dropped);
  const body = labelsByCell(level, (pair) => clue(numbers?.[pair] ?? pair + 1), " ")
    .join("")
    .replace(new RegExp(` {1,${LONGEST_RUN}}`, "g"), (run) => (15 + run.length).toString(36));
  const kind = level.fill === false ? "numlin" : "arukone";
  return `https://puzz.link/p?${kind}/${level.width}/${level.height}/${body}`;
}

export const puzzlink: Format<FlowLevel> = {
  id: "puzzlink",
  name: "puzz.link address",
  fileName: "puzzlink.txt",
  holds: ["levels", "comments"],
  recognise(source) {
    if (isPzprFile(source)) return CONFIDENCE.certain;
    return hasLevelPerLine(source, isAddress) ? CONFIDENCE.likely : CONFIDENCE.no;
  },
  describeNearMiss: (source) => describeStrayLevel(source, isAddress, "a puzz.link address"),
  isReadByLevel: true,
  read: (source) =>
    isPzprFile(source)
      ? readPzprFile(source)
      : readLevelPerLine(
          source,
          (line) => /\/p(\.html)?\?/.test(line),
          (line) => readAddress(line, source.readerVersion),
        ),
  write: (collection, dropped) => writeLevelPerLine(collection, ({ level }) => writeAddress(level, dropped)),
};
