// Runs `review`. It prints each game with its board. If an input is a folder, it prints one table with a row for each game.
import { basename } from "node:path";
import { type Figure, formatFigureValue } from "../../../core/contract/report.ts";
import type { Review } from "../../../core/contract/skills.ts";
import { finalState } from "../../../core/files/format.ts";
import { printable } from "../../../system/printable.ts";
import { truncate } from "../../../terminal/io/text.ts";
import { type ChosenLevel, levelName } from "../../io/chosen-levels.ts";
import { describeReport } from "../../io/format-report.ts";
import { tableLines } from "../../io/format-table.ts";
import { gameFilesIn, isFolder } from "../../io/game-folders.ts";
import { print } from "../../io/output.ts";
import { type SearchCommandOptions, searchLevels } from "../../io/search-levels.ts";

const LONGEST_NAME = 40;

/** The columns that come before the figures. They are aligned left. */
const TEXT_COLUMNS = ["Game", "Player", "Result"];

function textCells(level: ChosenLevel, { blame }: Review): string[] {
  const { puzzle, game, heading } = level;
  const name = [basename(heading.file), levelName(level, false)].filter(Boolean).join(", ");
  const status = puzzle.rules.status(finalState(puzzle.rules, game));
  const names = [name, game.author ?? ""].map((text) => truncate(printable(text), LONGEST_NAME));
  return [...names, blame ? `${status} (${blame})` : status];
}

/** Every figure that some game has becomes a column. The game with the most figures decides their order. */
function reviewTable(reviews: readonly (readonly [ChosenLevel, Review])[]): string[] {
  const lists = reviews.map(([, { figures }]) => figures).sort((one, other) => other.length - one.length);
  const labels = new Map(lists.flat().map(({ key, label }) => [key, label]));
  const figureCells = (figures: readonly Figure[]) =>
    [...labels.keys()].map((key) =>
      figures
        .filter((figure) => figure.key === key)
        .map(formatFigureValue)
        .join(""),
    );
  const rows = reviews.map(([level, review]) => [...textCells(level, review), ...figureCells(review.figures)]);
  return tableLines([[...TEXT_COLUMNS, ...labels.values()], ...rows], (column) => column >= TEXT_COLUMNS.length);
}

export async function runReview(inputs: readonly string[], options: SearchCommandOptions): Promise<void> {
  const files: string[] = [];
  for (const input of inputs) files.push(...(isFolder(input) ? await gameFilesIn(input, options.puzzle) : [input]));
  const reviews = new Map<ChosenLevel, Review>();
  const rows: [ChosenLevel, Review][] = [];
  const collectRow = { print: (level: ChosenLevel) => void rows.push([level, reviews.get(level) as Review]) };
  await searchLevels(
    "review",
    files,
    { ...options, printer: inputs.some(isFolder) ? collectRow : undefined },
    (review, level) => {
      reviews.set(level, review);
      return describeReport({ ...review, fields: { ...review.fields, better: review.better } }, level);
    },
  );
  if (rows.length > 0) print(reviewTable(rows));
}
