// The JSON Lines format, which `generate --json` prints. Each line is a record, or an object that has one under `record`.
// A line may also have an `answer`, which `verify` judges.

import type { Puzzle } from "../contract/puzzle.ts";
import type { GameData } from "../game/record.ts";
import { toRecord } from "../game/record.ts";
import { parseJson } from "../util/json.ts";
import { count } from "../util/lists.ts";
import { attempt, throwInputError } from "../util/result.ts";
import {
  CONFIDENCE,
  type Confidence,
  type Entry,
  type Format,
  type FoundContents,
  isContentLine,
  isUnread,
  levelsToWrite,
} from "./format.ts";
import { joinNotes, withoutHash } from "./notes.ts";
import type { Source } from "./source.ts";

const opensObject = (line: string): boolean => /^\s*\{/.test(line);

/** Tells JSON Lines from a single record, which may also be spread over many lines. */
export function isJsonLines({ lines, readerVersion }: Source): boolean {
  const start = lines.findIndex(opensObject);
  if (readerVersion === 1 || start < 0 || !/^\s*\{\s*"/.test(lines[start])) return false;
  const content = lines.slice(start).filter(isContentLine);
  if (content.length === 1) return /"(record|answer)"\s*:/.test(content[0]);
  // A collection with one game on each line starts with a line that opens its list of games.
  return !/[[,]$/.test(content[0]) && count(content, opensObject) * 2 > content.length;
}

function recognise(puzzle: string, source: Source): Confidence {
  if (!/"fivefold"\s*:/.test(source.text) || !isJsonLines(source)) return CONFIDENCE.no;
  // A file has one puzzle, and the first line that names one decides which.
  return /"puzzle"\s*:\s*"(\w+)"/.exec(source.text)?.[1] === puzzle ? CONFIDENCE.certain : CONFIDENCE.likely;
}

function parseLine(text: string): Record<string, unknown> {
  if (!opensObject(text)) throwInputError("the line is not a JSON object");
  try {
    return parseJson(text) as Record<string, unknown>;
  } catch {
    return throwInputError(
      text.endsWith("}") ? "the line is not valid JSON" : "the line does not end in }; it may be cut short",
    );
  }
}

function readLine<Level>(text: string, line: number, readGame: (record: unknown) => GameData<Level>): Entry<Level> {
  const read = attempt(() => {
    const fields = parseLine(text);
    if (!("record" in fields || "fivefold" in fields)) throwInputError("the line holds no Fivefold record");
    return { value: readGame(fields.record ?? fields), ...("answer" in fields && { answer: fields.answer }) };
  }, line);
  return read.ok ? { ok: true, line, ...read.value } : { ...read, line, unread: { lines: [text] } };
}

function readLines<Level>({ lines }: Source, readGame: (record: unknown) => GameData<Level>): FoundContents<Level> {
  const first = lines.findIndex(opensObject);
  const places = [...lines.keys()].filter((index) => index >= first && isContentLine(lines[index]));
  const at = (index: number) => readLine(lines[places[index]], places[index] + 1, readGame);
  return { entries: { length: places.length, at }, notes: joinNotes(lines.slice(0, first).map(withoutHash)) };
}

/** Makes the format for a puzzle. `readGame` checks the record of one game. */
export function jsonLinesFormat<Level>(
  puzzle: Puzzle<Level>,
  readGame: (record: unknown) => GameData<Level>,
): Format<Level> {
  return {
    id: "jsonl",
    name: "JSON Lines",
    fileName: `${puzzle.id}.jsonl`,
    holds: ["levels", "credits", "solutions", "moves", "redo", "time", "recording"],
    keepsVerbatim: () => true,
    recognise: (source) => recognise(puzzle.id, source),
    isReadByLevel: true,
    read: (source) => readLines(source, readGame),
    write(collection, dropped) {
      const { title, author, notes, verbatim } = collection;
      if (title || author || notes || verbatim?.length) dropped.push("the collection's own title, author and notes");
      const lines = levelsToWrite(collection).flatMap((level) =>
        isUnread(level) ? level.lines : JSON.stringify({ record: toRecord(puzzle, level) }),
      );
      return `${lines.join("\n")}\n`;
    },
  };
}
