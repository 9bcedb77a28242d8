// Reads RAWVF, the text format into which minesweeper-rawvf converts other replays. It has lines of `Key: value`, then
// `Board:` with a row on each line, and then `Events:` with an event on each line.
import type { Format } from "../../../core/files/format.ts";
import { count } from "../../../core/util/lists.ts";
import { attempt, throwInputError, unwrap } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { checkLevel, checkRows, type MinesLevel } from "../level.ts";
import { contentsOf, EventList } from "./replay.ts";
import { EVENT_NAMES } from "./write.ts";

/** The value and the line number of each key, which is in lower case. */
type Header = ReadonlyMap<string, { readonly value: string; readonly line: number }>;

/** Options of some programs that change what a click does. */
const UNSUPPORTED_OPTIONS = ["elmar", "nono", "superflag"];

/** Events that have a time, but that are not the mouse's: the game's start and end, and scrolling. */
const OTHER_EVENTS = /^(start|won|blast|boom|nonstandard|s[xy])$/;

/** The last event of a whole file is at most this much before the time that its header gives. */
const END_TOLERANCE_MS = 1500;

const toMs = (seconds: string): number => Math.round(1000 * Number(seconds.replace(",", ".")));

function readHeader(lines: readonly string[]): Header {
  return new Map(
    lines.flatMap((text, index) => {
      const [, key, value] = /^\s*(\w+):(.*)$/.exec(text) ?? [];
      return key ? [[key.toLowerCase(), { value: value.trim(), line: index + 1 }] as const] : [];
    }),
  );
}

function numberIn(header: Header, key: string, fallback: number): number {
  const field = header.get(key);
  if (!field) return fallback;
  if (!/^[1-9]\d{0,5}$/.test(field.value) && !(key === "mines" && field.value === "0"))
    throwInputError(`${quote(field.value)} cannot be the ${key}`, field.line);
  return Number(field.value);
}

/** Reads the rows that lie between two indices of the lines. */
function readBoard(lines: readonly string[], first: number, end: number, header: Header): MinesLevel {
  const numbered = lines.slice(first, end).flatMap((text, index) => (text ? { text, line: first + index + 1 } : []));
  const [rows, rowLines] = [numbered.map(({ text }) => text.trim()), numbered.map(({ line }) => line)];
  const size = {
    width: numberIn(header, "width", rows[0]?.length ?? 0),
    height: numberIn(header, "height", rows.length),
  };
  const mines = numberIn(
    header,
    "mines",
    count(rows.join(""), (character) => character === "*"),
  );
  const level = attempt(() => {
    checkRows(size, rows, "*.012345678", rowLines);
    return checkLevel({ ...size, mines, layout: rows.map((row) => row.replace(/\d/g, ".")) }, { layout: rowLines });
  }, first);
  return unwrap(level);
}

function addEvent(list: EventList, text: string, line: number): void {
  // A line without a time tells how a cell changed, which the mouse events decide anyway.
  if (!/^\s*[-\d]/.test(text)) return;
  const [, time, name] = /^\s*(-?\d{1,7}(?:[.,]\d+)?)\s+(\w+)/.exec(text) ?? [];
  if (!name) throwInputError(`${quote(text)} is not a time and an event; the file may be cut short`, line);
  if (OTHER_EVENTS.test(name)) return;
  if (!EVENT_NAMES.includes(name) && name !== "sc") throwInputError(`there is no RAWVF event ${quote(name)}`, line);
  const [, x, y] = /\(\s*(-?\d{1,10})[\s,]+(-?\d{1,10})\s*\)/.exec(text) ?? [];
  if (!y) throwInputError("the event has no position such as (40 24); the file may be cut short", line);
  // Events before the first click have negative times.
  list.addNamed(name, Math.max(0, toMs(time)), { x: Number(x), y: Number(y) });
}

export const readRawvf: Format<MinesLevel>["read"] = ({ lines }) => {
  const lastLine = lines.findLastIndex(Boolean) + 1;
  const boardIndex = lines.findIndex((text) => /^\s*Board:$/i.test(text));
  if (boardIndex < 0) throwInputError('the line "Board:" is missing; the file may be cut short', lastLine);
  // Early revisions have no line "Events:". There, the events start at the first line with a time.
  const eventsIndex = lines.findIndex(
    (text, index) => index > boardIndex && /^\s*(Events:$|-?\d+[.,]\d+\s+[a-z])/i.test(text),
  );
  if (eventsIndex < 0) throwInputError("there are no events; the file may be cut short", lastLine);
  const header = readHeader(lines.slice(0, boardIndex));
  const textOf = (key: string) => header.get(key)?.value;
  const isOn = (key: string) => textOf(key)?.toLowerCase() === "on";
  for (const key of UNSUPPORTED_OPTIONS.filter(isOn))
    throwInputError(`the game has the option ${key}, which Fivefold cannot play`, header.get(key)?.line);
  if (textOf("level")?.toLowerCase() === "marathon")
    throwInputError("the game is a marathon of many boards, which Fivefold cannot play", header.get("level")?.line);

  const level = readBoard(lines, boardIndex + 1, eventsIndex, header);
  const list = new EventList(numberIn(header, "squaresize", 16));
  for (let index = eventsIndex; index < lines.length; index++) addEvent(list, lines[index], index + 1);
  if (toMs(textOf("time") ?? "0") - (list.events.at(-1)?.ms ?? 0) > END_TOLERANCE_MS)
    throwInputError("the events stop before the time that the header gives; the file may be cut short", lastLine);
  return contentsOf({
    level,
    events: list.events,
    usesQuestions: isOn("marks"),
    hasLeftChords: isOn("superclick"),
    player: textOf("player"),
    program: textOf("program"),
    claimsWin: textOf("status")?.toLowerCase() === "won",
  });
};
