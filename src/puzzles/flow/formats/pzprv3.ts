// Reads the files that puzz.link saves. Their lines are `pzprv3`, the kind of puzzle, the height, the width and the rows,
// and then the lines that the player has drawn. A file may also be on one line, with `/` in place of each line end.
import type { FoundContents } from "../../../core/files/format.ts";
import type { Source } from "../../../core/files/source.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural, quote } from "../../../core/util/text.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { levelFromCellLabels } from "./cell-labels.ts";

const SIGNATURE = /^\s*pzprv3(\.\d)?(\/|$)/i;

/** Text such as a title may stand above the signature, on at most this many lines. */
const MAX_LINES_ABOVE = 20;

export const isPzprFile = ({ lines, readerVersion }: Source): boolean =>
  readerVersion > 1 && lines.slice(0, MAX_LINES_ABOVE).some((line) => SIGNATURE.test(line));

/**
 * Tells whether a kind of puzzle on puzz.link needs every cell to be filled. A Numberlink never does, and an Arukone does
 * unless it has been relaxed. Throws an input error for any other kind.
 */
export function mustFill(kind: string, isRelaxed: boolean, line?: number): boolean {
  if (!/^(numlin|numberlink|arukone)$/i.test(kind))
    throwInputError(`the puzzle is ${quote(kind)}, not a Numberlink`, line);
  return kind.toLowerCase() === "arukone" && !isRelaxed;
}

export function readPzprFile({ lines }: Source): FoundContents<FlowLevel> {
  const start = lines.findIndex((line) => SIGNATURE.test(line));
  const parts = lines
    .flatMap((text, index) =>
      index < start ? [] : text.split("/").map((part) => ({ text: part.trim(), line: index + 1 })),
    )
    .filter(({ text }) => text !== "");
  let next = 1;
  const take = (what: string) => parts[next++] ?? throwInputError(`the file ends before ${what}`, parts.at(-1)?.line);
  const [kind, height, width] = [take("the kind of puzzle"), take("the height"), take("the width")];
  const rule = /passallcell$/i.test(parts[next]?.text ?? "") ? take("the rule").text : "";
  const isFilled = mustFill(kind.text, /^dont/i.test(rule), kind.line);
  const size = checkSize(Number(width.text), Number(height.text));
  const rows = Array.from({ length: size.height }, (_, y) => take(`row ${y + 1} of ${size.height}`));
  const labels = rows.flatMap(({ text, line }) => {
    const cells = text.split(/\s+/);
    if (cells.length !== size.width)
      throwInputError(`the row has ${plural(cells.length, "cell")}, but the width is ${size.width}`, line);
    if (cells.includes("-")) throwInputError("the row has a ? clue, whose pair is unknown", line);
    return cells.map((cell) => (cell === "." ? undefined : cell));
  });
  const level = levelFromCellLabels(size, labels, (cell) => rows[Math.floor(cell / size.width)].line);
  const rest = parts.slice(next);
  const second = rest.find(({ text }) => SIGNATURE.test(text));
  if (second) throwInputError("a second puzzle starts here, but this format holds one", second.line);
  const drawn = rest.find(({ text }) => /^[-\d ]+$/.test(text) && text.split(" ").includes("1"));
  return {
    entries: [
      { ok: true as const, line: start + 1, value: { level: isFilled ? level : { ...level, fill: false as const } } },
    ],
    warnings: drawn ? [{ line: drawn.line, cause: "the lines that were drawn on the board are left out" }] : [],
  };
}
