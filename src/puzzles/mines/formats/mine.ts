// Reads and writes .mine, David Hill's format for a position. It has a WIDTHxHEIGHTxMINES line, followed by the rows.
// His JavaScript and Java programs use different characters, and both sets are read.
import { CONFIDENCE, type Format } from "../../../core/files/format.ts";
import type { Source } from "../../../core/files/source.ts";
import { attempt, type Problem, throwInputError, unwrap } from "../../../core/util/result.ts";
import { plural, quote } from "../../../core/util/text.ts";
import { checkField, type MinesLevel } from "../level.ts";
import { levelFromView, singleGrid } from "./position.ts";

const HEADER = /^\s*(\d+)x(\d+)x(\d+)$/i;
const ROW = /^\s*[\dHhFMm?IO]+$/;

/** Maps a `.mine` character to its `.min` character. The digits 1 to 8 are the same in both. */
const READ_AS: Readonly<Record<string, string>> = {
  0: ".",
  H: "=",
  h: "=",
  "?": "*",
  F: "F",
  M: "F",
  O: "F",
  m: "*",
  I: "*",
};
/** Maps a `.min` character to its `.mine` character, where they differ. JSMinesweeper refuses the `m` of the Java
 * program, so a mine is written as `?`. */
const WRITTEN_AS: Readonly<Record<string, string>> = { ".": "0", "=": "H", "*": "?", X: "?" };

/** Describes rows of cells that look like a Mines board, as people type one without the line that gives its mines. */
function describeHeaderless({ lines }: Source): string | undefined {
  const all = lines.filter(Boolean).map((line) => line.replace(/[\s,;]/g, ""));
  // The first line may be a title, or a header of another kind.
  const rows = all.length > 3 && all[0].length !== all[1].length ? all.slice(1) : all;
  const cells = rows.join("");
  const isGrid =
    rows.length > 2 && rows.every((row) => row.length === rows[0].length) && /^[0-8.\-_?*#=xfhm]+$/i.test(cells);
  if (!isGrid || !/[1-8*]/.test(cells) || !/[^\d]/.test(cells)) return undefined;
  return "a Mines grid that lacks its mine count; paste it into the Mines editor, or add a first line with the size and mines, such as 9x9x10, and write H for each hidden cell";
}

export const mine: Format<MinesLevel> = {
  id: "mine",
  name: "JSMinesweeper position",
  fileName: "position.mine",
  holds: ["position"],
  recognise({ lines }) {
    const at = lines.slice(0, 100).findIndex((line) => HEADER.test(line));
    if (at < 0) return CONFIDENCE.no;
    return ROW.test(lines.slice(at + 1).find(Boolean) ?? "") ? CONFIDENCE.certain : CONFIDENCE.likely;
  },
  describeNearMiss: describeHeaderless,
  read({ lines }) {
    const at = lines.findIndex((line) => HEADER.test(line));
    const [, width, height, mines] = (
      HEADER.exec(lines[at] ?? "") ?? throwInputError("there is no WIDTHxHEIGHTxMINES line")
    ).map(Number);
    const field = unwrap(attempt(() => checkField({ width, height, mines }), at + 1));
    const rowLines = [...lines.keys()].filter((index) => index > at && lines[index]).map((index) => index + 1);
    if (rowLines.length < height)
      throwInputError(`the file ends after ${plural(rowLines.length, "row")} of ${height}`, rowLines.at(-1) ?? at + 1);
    const extra = rowLines.slice(height).find((line) => ROW.test(lines[line - 1]) || HEADER.test(lines[line - 1]));
    if (extra) throwInputError(`there are more rows than the height of ${height}`, extra);
    const indent = lines[at].search(/\S/);

    const warnings: Problem[] = [];
    const rows = rowLines.slice(0, height).map((line) => {
      const row = lines[line - 1].slice(Math.min(indent, lines[line - 1].search(/\S/)));
      if (row.length > width) throwInputError(`the row has ${row.length} cells, but the width is ${width}`, line);
      if (row.length < width) warnings.push({ line, cause: "the row is short; its missing cells are taken as hidden" });
      return row.padEnd(width, "H").replace(/[^1-8]/g, (character, x) => {
        if (!READ_AS[character])
          warnings.push({ line, column: x + 1, cause: `${quote(character)} is taken as a hidden cell` });
        return READ_AS[character] ?? "=";
      });
    });
    return {
      entries: [{ ok: true as const, value: { level: levelFromView(field, rows, rowLines) } }],
      warnings: warnings.slice(0, 3),
    };
  },
  write({ games: [game] }, dropped) {
    const { width, height, mines } = game.level;
    const { rows, isLayout } = singleGrid(game, dropped);
    if (rows.some((row) => row.includes("X"))) dropped.push("which mine exploded");
    const written = rows.map((row) =>
      (isLayout ? row.replaceAll(".", "=") : row).replace(/./g, (character) => WRITTEN_AS[character] ?? character),
    );
    return [`${width}x${height}x${mines}`, ...written, ""].join("\n");
  },
};
