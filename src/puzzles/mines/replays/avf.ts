// Reads AVF, the replay format of Minesweeper Arbiter. It has no published specification. The facts are from the
// programs minesweeper-rawvf and ms-toollib.
import type { Format } from "../../../core/files/format.ts";
import type { Minefield, MinesLevel } from "../level.ts";
import { ByteReader, bytesAsText, toSigned16 } from "./byte-reader.ts";
import { contentsOf, EventList } from "./replay.ts";
import { CLASSIC_FIELDS } from "./write.ts";

const [FIRST_LEVEL, CUSTOM_LEVEL] = [3, 6];

const EVENT_NAMES: Readonly<Record<number, string | undefined>> = {
  ...{ 1: "mv", 3: "lc", 5: "lr", 9: "rc", 17: "rr", 33: "mc", 65: "mr" },
  ...{ 11: "sc", 21: "lr", 145: "rr", 193: "mr" },
};

/** The value of the byte before the summary if question marks are on. */
const QUESTIONS_ON = 17;

/** The summary, such as `[0|start|end|B28T4.07]`, lies within this many bytes after the mines. */
const SUMMARY_BYTES = 1024;

/** The closing text lies within this many bytes of the file's end. */
const CLOSING_BYTES = 4096;

function readField(read: ByteReader): Minefield {
  read.take(5);
  const level = read.unsigned();
  if (level === CUSTOM_LEVEL)
    return { width: read.unsigned() + 1, height: read.unsigned() + 1, mines: read.unsigned(2) };
  return Object.values(CLASSIC_FIELDS)[level - FIRST_LEVEL] ?? read.refuse(`there is no AVF level ${level}`);
}

/** Moves past the summary, and returns whether question marks are on. */
function readSummary(read: ByteReader): boolean {
  read.part = "the summary";
  const rest = read.bytes.subarray(read.offset, read.offset + SUMMARY_BYTES);
  const summary = /(.).\[\d\|[^\]]*\]/s.exec(bytesAsText(rest));
  if (!summary) return rest.length < SUMMARY_BYTES ? read.refuseAsCut() : read.refuse("the AVF summary is missing", 0);
  read.take(summary.index + summary[0].length);
  return summary[1].charCodeAt(0) === QUESTIONS_ON;
}

/** An event has eight bytes, in which the bytes of its numbers are mixed. Its seconds count from 1, and 0 ends the list. */
function readEvents(read: ByteReader, { width }: Minefield): EventList {
  read.part = "the mouse events";
  // Some padding comes first. The first event is in the first second, and on the board.
  const isFirstEvent = ([code, xHigh, seconds]: Uint8Array) =>
    code in EVENT_NAMES && xHigh <= Math.max(1, width >> 4) && seconds === 1;
  while (!isFirstEvent(read.take(3))) read.offset -= 2;
  read.offset -= 3;
  const list = new EventList();
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = read.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return list;
    const name = EVENT_NAMES[code] ?? read.refuse(`there is no AVF mouse event ${code}`, 8);
    const pixel = { x: toSigned16(xHigh * 256 + xLow), y: toSigned16(yHigh * 256 + yLow) };
    list.addNamed(name, (seconds - 1) * 1000 + hundredths * 10, pixel);
  }
}

/** The file closes with a checksum and lines of text. The player's name is the line before the program's. */
function readPlayer(read: ByteReader): string | undefined {
  read.part = "the closing text";
  const tail = read.bytes.subarray(Math.max(read.offset, read.bytes.length - CLOSING_BYTES));
  const text = bytesAsText(tail);
  if (!text.includes("cs=")) read.refuseAsCut();
  const name = /\r([^\r]*)\r[^\r]*Arbiter[^\r]*\r?$/.exec(text);
  return name ? read.decodeName(tail.subarray(name.index + 1, name.index + 1 + name[1].length)) : undefined;
}

export const readAvf: Format<MinesLevel>["read"] = (source) => {
  const read = new ByteReader(source);
  const level = read.layout(readField(read), () => ({ y: read.unsigned() - 1, x: read.unsigned() - 1 }));
  const usesQuestions = readSummary(read);
  const { events } = readEvents(read, level);
  return contentsOf({ level, events, usesQuestions, player: readPlayer(read) });
};
