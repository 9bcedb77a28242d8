// flowfree's format, with one level on each line: SIZE PAIR PAIR …, where a pair is the number cell1 + area * cell2.
// It also reads the lines of a Flow Free level pack, which list the cells of each path.
import {
  CONFIDENCE,
  type Confidence,
  describeStrayLevel,
  type Format,
  isContentLine,
  readLevelPerLine,
  writeLevelPerLine,
} from "../../../core/files/format.ts";
import type { Source } from "../../../core/files/source.ts";
import { count } from "../../../core/util/lists.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { requireFeaturesHeld } from "../board/features.ts";
import { checkSize, type FlowLevel, levelFromCells, pairCells } from "../level.ts";
import { dropLabels } from "./cell-labels.ts";

const isSpec = (line: string): boolean => /^\s*\d+(x\d+)?[,\s]+\d[\d,\s]*$/i.test(line);

/** Tells a spec from a title. A damaged spec counts too, so that the reader can say what is wrong with it. */
const isMeantAsSpec = (line: string): boolean => isSpec(line) || /^\s*\d+(x\d+)?([,;]\S|\s+\d+\s+\d)/i.test(line);

/** A line of a pack starts with the size, two numbers that place the level in its pack, and the number of paths. */
const PACK_LINE = /^\s*(\d+),\d+,\d+,(\d+);([\d,;]+)$/;

function readPackLine([, side, pathCount, body]: RegExpExecArray): FlowLevel {
  const size = checkSize(Number(side), Number(side));
  const paths = body
    .split(";")
    .filter(Boolean)
    .map((path) => path.split(",").map(Number));
  if (paths.length !== Number(pathCount)) throwInputError(`the line has ${paths.length} of its ${pathCount} paths`);
  if (paths.flat().some((cell) => cell >= size.width * size.height))
    throwInputError(`a path leaves the ${side}x${side} board`);
  return levelFromCells(
    size,
    paths.map((path) => [path[0], path[path.length - 1]]),
  );
}

export function readSpec(line: string): FlowLevel {
  const packLine = PACK_LINE.exec(line);
  if (packLine) return readPackLine(packLine);
  const [sizeText, ...pairTexts] = line.split(/[,\s]+/).filter(Boolean);
  const sides =
    /^(\d+)(?:x(\d+))?$/i.exec(sizeText ?? "") ?? throwInputError(`${quote(line)} does not start with a size`);
  const size = checkSize(Number(sides[1]), Number(sides[2] ?? sides[1]));
  const area = size.width * size.height;
  const pairs = pairTexts.map((text) => {
    if (!/^\d+$/.test(text)) throwInputError(`the pair ${quote(text)} is not a number`);
    if (Number(text) >= area * area)
      throwInputError(`the pair ${quote(text)} lies off the ${size.width}x${size.height} board`);
    return [Number(text) % area, Math.floor(Number(text) / area)];
  });
  return levelFromCells(size, pairs);
}

function writeSpec(level: FlowLevel, dropped: string[]): string {
  requireFeaturesHeld(level, "a flowfree spec");
  dropLabels(level, dropped);
  const { width, height } = level;
  const pairs = pairCells(level).map(([first, second]) => first + width * height * second);
  return [width === height ? width : `${width}x${height}`, ...pairs].join(",");
}

/** Returns the number of pairs in a valid spec, or else 0. */
function pairCountOf(line: string): number {
  const level = isMeantAsSpec(line) ? attempt(() => readSpec(line)) : undefined;
  return level?.ok ? level.value.pairs.length : 0;
}

/** Any two numbers may be a valid spec by chance, but hardly a size and this many pairs. */
const TELLING_PAIRS = 3;

/** A file of this many lines is too short to judge by its valid specs, and this many lines may be a title. */
const FEW_LINES = 3;

/** The first lines of specs decide whether a file is valid. */
const SAMPLE_LINES = 200;

/** Many files are lists of numbers. So most lines must be valid specs, unless the file is very short. */
function recognise({ lines, readerVersion }: Source): Confidence {
  const content = lines.filter(isContentLine);
  const first = content.findIndex(isMeantAsSpec);
  if (first < 0) return CONFIDENCE.no;
  const confidence = count(content, isMeantAsSpec) * 2 >= content.length ? CONFIDENCE.likely : CONFIDENCE.possible;
  if (readerVersion === 1) return confidence;
  const sample = content.slice(first, first + SAMPLE_LINES);
  const pairCounts = sample.map(pairCountOf);
  const isTelling = pairCounts.some((pairs) => pairs >= TELLING_PAIRS);
  if (count(pairCounts, Boolean) * 2 >= sample.length)
    return first <= FEW_LINES || isTelling ? confidence : CONFIDENCE.no;
  // Some damaged specs are worth their own errors. Rows that are equally long are a table instead.
  const isTable = sample.length > 1 && new Set(sample.map((line) => line.split(/[,;\s]/).length)).size === 1;
  const isShort = content.length <= FEW_LINES && !isTable;
  return (isShort || isTelling) && confidence === CONFIDENCE.likely ? confidence : CONFIDENCE.no;
}

export const spec: Format<FlowLevel> = {
  id: "spec",
  name: "flowfree levels",
  fileName: "levels",
  holds: ["levels", "comments"],
  recognise,
  describeNearMiss: (source) =>
    describeStrayLevel(source, (line) => pairCountOf(line) >= TELLING_PAIRS, "a flowfree spec"),
  isReadByLevel: true,
  read: (source) => readLevelPerLine(source, isMeantAsSpec, readSpec),
  write: (collection, dropped) => writeLevelPerLine(collection, ({ level }) => writeSpec(level, dropped)),
};
