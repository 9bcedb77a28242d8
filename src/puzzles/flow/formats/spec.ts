// flowfree's format, with one level on each line: SIZE PAIR PAIR …, where a pair is the number cell1 + area * cell2.
import {
  CONFIDENCE,
  type Format,
  isContentLine,
  readLevelPerLine,
  writeLevelPerLine,
} from "../../../core/files/format.ts";
import { count } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { requireFeaturesHeld } from "../board/features.ts";
import { checkSize, type FlowLevel, levelFromCells, pairCells } from "../level.ts";
import { dropLabels } from "./cell-labels.ts";

const isSpec = (line: string): boolean => /^\s*\d+(x\d+)?[,\s]+\d[\d,\s]*$/i.test(line);

/** Tells a spec from a title. A damaged spec counts too, so that the reader can say what is wrong with it. */
const isMeantAsSpec = (line: string): boolean => isSpec(line) || /^\s*\d+(x\d+)?([,;]\S|\s+\d+\s+\d)/i.test(line);

export function readSpec(line: string): FlowLevel {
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

export const spec: Format<FlowLevel> = {
  id: "spec",
  name: "flowfree levels",
  fileName: "levels",
  holds: ["levels", "comments"],
  recognise({ lines }) {
    const specs = count(lines, isMeantAsSpec);
    if (specs === 0) return CONFIDENCE.no;
    return specs * 2 >= count(lines, isContentLine) ? CONFIDENCE.likely : CONFIDENCE.possible;
  },
  isReadByLevel: true,
  read: (source) => readLevelPerLine(source, isMeantAsSpec, readSpec),
  write: (collection, dropped) => writeLevelPerLine(collection, ({ level }) => writeSpec(level, dropped)),
};
