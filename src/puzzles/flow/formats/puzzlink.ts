// The puzz.link format: a web address that lists the cells row by row. A hex digit is a clue, which is a pair's number.
// Larger clues are `-` with two digits, or `+` with three. The letters g to z are runs of 1 to 20 empty cells.
import { CONFIDENCE, type Format, readLevelPerLine, writeLevelPerLine } from "../../../core/files/format.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatNumber, quote } from "../../../core/util/text.ts";
import { requireFeaturesHeld } from "../board/features.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { dropLabels, labelsByCell, levelFromCellLabels } from "./cell-labels.ts";

const ADDRESS = /^\s*(?:https?:\/\/)?[\w.-]+\/p(?:\.html)?\?([a-z_]+)\/(\S*)$/i;
const LONGEST_RUN = 20;
const LARGEST_CLUE = 0xfff;

function readAddress(line: string): FlowLevel {
  const [, kind, rest] = ADDRESS.exec(line) ?? throwInputError(`${quote(line)} is no puzz.link address`);
  if (!/^(numlin|numberlink|arukone)(_edit)?$/i.test(kind))
    throwInputError(`the link is to ${quote(kind)}, not to a Numberlink`);
  const [, width, height, body] = /^(\d+)\/(\d+)\/?(.*?)\/?$/.exec(rest) ?? throwInputError("the link gives no size");
  const size = checkSize(Number(width), Number(height));
  const area = size.width * size.height;
  const cellLabels: (string | undefined)[] = [];
  for (const [token] of body.toLowerCase().matchAll(/-[\da-f]{2}|\+[\da-f]{3}|./g)) {
    if (cellLabels.length >= area) throwInputError(`the link has more than its ${area} cells`);
    if (/^[g-z]$/.test(token)) cellLabels.length += Number.parseInt(token, 36) - 15;
    else if (/[\da-f]$/.test(token)) cellLabels.push(String(Math.abs(Number.parseInt(token, 16))));
    else throwInputError(`${quote(token)} has no meaning in a Numberlink`);
  }
  return levelFromCellLabels(size, cellLabels);
}

const isClue = (label: string): boolean => /^(0|[1-9]\d*)$/.test(label) && Number(label) <= LARGEST_CLUE;

function writeAddress(level: FlowLevel, dropped: string[]): string {
  requireFeaturesHeld(level, "a puzz.link address");
  if (level.pairs.length > LARGEST_CLUE)
    throwInputError(`a puzz.link address holds at most ${formatNumber(LARGEST_CLUE)} pairs`);
  const clue = (number: number) => (number < 16 ? "" : number < 256 ? "-" : "+") + number.toString(16);
  const numbers = level.labels?.every(isClue) ? level.labels.map(Number) : undefined;
  if (!numbers) dropLabels(level, dropped);
  const body = labelsByCell(level, (pair) => clue(numbers?.[pair] ?? pair + 1), " ")
    .join("")
    .replace(new RegExp(` {1,${LONGEST_RUN}}`, "g"), (run) => (15 + run.length).toString(36));
  return `https://puzz.link/p?numlin/${level.width}/${level.height}/${body}`;
}

export const puzzlink: Format<FlowLevel> = {
  id: "puzzlink",
  name: "puzz.link address",
  fileName: "puzzlink.txt",
  holds: ["levels", "comments"],
  recognise: ({ lines }) => (lines.some((line) => ADDRESS.test(line)) ? CONFIDENCE.likely : CONFIDENCE.no),
  isReadByLevel: true,
  read: (source) => readLevelPerLine(source, (line) => /\/p(\.html)?\?/.test(line), readAddress),
  write: (collection, dropped) => writeLevelPerLine(collection, ({ level }) => writeAddress(level, dropped)),
};
