// Fivefold's own file format, which works for every puzzle: a JSON record of one game, or of a collection.
import * as z from "zod/mini";
import type { Puzzle } from "../contract/puzzle.ts";
import { Game } from "../game/game.ts";
import {
  creditsOf,
  type GameData,
  HELP,
  ORIGINS,
  recordVersionFor,
  requireRecordOf,
  toRecord,
} from "../game/record.ts";
import { parseJson } from "../util/json.ts";
import { throwInputError, unwrap } from "../util/result.ts";
import { parseWithSchema } from "../util/schema.ts";
import {
  CONFIDENCE,
  type CollectionToWrite,
  type Confidence,
  type Format,
  type FoundContents,
  isUnread,
  levelsToWrite,
  tryReadEntry,
} from "./format.ts";
import { isJsonLines, jsonLinesFormat } from "./json-lines.ts";
import { lineAt, type Source } from "./source.ts";

const optionalText = z.optional(z.string());
const stringList = z.array(z.string());
const verbatim = z.object({
  kind: z.string(),
  place: z.string(),
  text: z.string(),
  line: optionalText,
  repeat: z.optional(z.int()),
});
export const creditsShape = {
  title: optionalText,
  author: optionalText,
  notes: optionalText,
  verbatim: z.optional(z.array(verbatim)),
};

export const gameSchema = z.object({
  ...creditsShape,
  level: z.unknown(),
  moves: z.optional(stringList),
  redo: z.optional(stringList),
  steps: z.optional(z.array(z.number())),
  elapsedMs: z.optional(z.number().check(z.gte(0))),
  recording: optionalText,
  origin: z.optional(z.enum(ORIGINS)),
  mode: optionalText,
  help: z.optional(stringList),
  solutions: z.optional(
    z.array(
      z.object({
        title: optionalText,
        notes: optionalText,
        moves: stringList,
        position: z.optional(z.int()),
        isReverse: z.optional(z.boolean()),
        help: z.optional(stringList),
      }),
    ),
  ),
});

const headingSchema = z.object({ fivefold: z.number(), puzzle: z.string() });

const fileSchema = z.object({
  ...creditsShape,
  games: z.optional(z.array(z.unknown())),
});

const OPENING = /^[ \t]*\{\s*"/m;
const SIGNATURE = /"fivefold"\s*:/;

function parseRecordJson({ text }: Source): { data: unknown; line: number } {
  const start = text.search(OPENING);
  if (start < 0 || !SIGNATURE.test(text)) throwInputError("there is no Fivefold record here");
  try {
    return { data: parseJson(text.slice(start)), line: lineAt(text, start) };
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    if (!text.trimEnd().endsWith("}")) throwInputError("the record does not end in }; it may be cut short");
    return throwInputError(
      "the record is not valid JSON",
      position ? lineAt(text, start + Number(position)) : undefined,
    );
  }
}

function readGame<Level>(puzzle: Puzzle<Level>, data: unknown): GameData<Level> {
  const game = parseWithSchema(gameSchema, data, "the record");
  // A snapshot from a file or a link may be anybody's, so going back to it must not give a fair game.
  const solutions = game.solutions?.map((one) =>
    one.help ? { ...one, help: [...new Set([...one.help, HELP.loaded])] } : one,
  );
  return { ...game, ...(solutions && { solutions }), level: unwrap(Game.from(puzzle, game)).level };
}

/** Reads a parsed record: one game, or a collection with `games`. */
function readRecord<Level>(puzzle: Puzzle<Level>, data: unknown, line?: number): FoundContents<Level> {
  // A record of a later version may have any shape, so the version is checked before anything else.
  requireRecordOf(puzzle.id, parseWithSchema(headingSchema, data, "the record"));
  const file = parseWithSchema(fileSchema, data, "the record");
  const { games } = file;
  if (!games) return { entries: [tryReadEntry(line, () => readGame(puzzle, data))] };
  const entryOf = (game: unknown) =>
    tryReadEntry(
      undefined,
      () => readGame(puzzle, game),
      () => ({ lines: [JSON.stringify(game)] }),
    );
  return { ...creditsOf(file), entries: { length: games.length, at: (index) => entryOf(games[index]) } };
}

function writeRecord<Level>(puzzle: Puzzle<Level>, collection: CollectionToWrite<Level>): string {
  const { games } = collection;
  const credits = creditsOf(collection);
  const lines = levelsToWrite(collection).flatMap((level) => (isUnread(level) ? level.lines : JSON.stringify(level)));
  if (lines.length === 1 && games.length === 1 && !Object.values(credits).some(Boolean))
    return `${JSON.stringify(toRecord(puzzle, games[0]))}\n`;
  const heading = JSON.stringify({
    fivefold: recordVersionFor(puzzle.rules, games),
    puzzle: puzzle.id,
    ...credits,
  }).slice(0, -1);
  // One game on each line keeps a collection readable, and its diffs small.
  return `${heading},"games":[\n${lines.join(",\n")}\n]}\n`;
}

function recognise(puzzle: string, source: Source): Confidence {
  const { text } = source;
  if (!OPENING.test(text) || !SIGNATURE.test(text) || isJsonLines(source)) return CONFIDENCE.no;
  return new RegExp(`"puzzle"\\s*:\\s*"${puzzle}"`).test(text) ? CONFIDENCE.certain : CONFIDENCE.likely;
}

/** Makes the record format for a puzzle. It can hold everything that a game has. */
export function recordFormat<Level>(puzzle: Puzzle<Level>): Format<Level> {
  return {
    id: "fivefold",
    name: "Fivefold record",
    fileName: `${puzzle.id}.fivefold.json`,
    holds: ["levels", "credits", "solutions", "moves", "redo", "time", "recording"],
    keepsVerbatim: () => true,
    recognise: (source) => recognise(puzzle.id, source),
    read(source) {
      const { data, line } = parseRecordJson(source);
      return readRecord(puzzle, data, line);
    },
    write: (collection) => writeRecord(puzzle, collection),
  };
}

/** Reads the record on one line of a JSON Lines file. */
function readSingleRecord<Level>(puzzle: Puzzle<Level>, data: unknown): GameData<Level> {
  requireRecordOf(puzzle.id, parseWithSchema(headingSchema, data, "the record"));
  if ("games" in Object(data)) throwInputError("the line holds a collection, but may hold only one game");
  return readGame(puzzle, data);
}

/** Returns the formats that a puzzle can be written in: its own, the record format, JSON Lines, and then replays. */
export const formatsOf = <Level>(puzzle: Puzzle<Level>): Format<Level>[] => [
  ...puzzle.formats,
  recordFormat(puzzle),
  jsonLinesFormat(puzzle, (data) => readSingleRecord(puzzle, data)),
  ...(puzzle.replayFormats ?? []).filter(({ isReadOnly }) => !isReadOnly),
];

/** Returns the formats that a puzzle can be read from. */
export const readableFormatsOf = <Level>(puzzle: Puzzle<Level>): Format<Level>[] => [
  ...formatsOf(puzzle),
  ...(puzzle.replayFormats ?? []).filter(({ isReadOnly }) => isReadOnly),
];
