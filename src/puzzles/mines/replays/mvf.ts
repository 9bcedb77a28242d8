// Reads MVF, the replay format of Minesweeper Clone, in its three layouts: up to 0.96, 0.97, and 2006 and 2007. It has
// no published specification. The facts are from the programs minesweeper-rawvf and ms-toollib. Each event gives the
// state of all three buttons, and not what has changed.
import type { PointerButton } from "../../../core/contract/input.ts";
import type { Format } from "../../../core/files/format.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { MinesLevel } from "../level.ts";
import { ByteReader, bytesAsText, toSigned16 } from "./byte-reader.ts";
import { contentsOf, EventList } from "./replay.ts";

type Buttons = Readonly<Record<PointerButton, number>>;

const NO_BUTTONS: Buttons = { left: 0, right: 0, middle: 0 };
const BUTTON_ORDER = ["left", "right", "middle"] as const;

/** Adds what has changed since the last state: first the position, then the presses, and then the releases. */
function addState(list: EventList, ms: number, pixel: Point, buttons: Buttons): void {
  const changed = BUTTON_ORDER.filter((button) => Boolean(buttons[button]) !== list.isDown(button));
  if (changed.length === 0) list.move(ms, pixel);
  for (const button of changed) if (buttons[button]) list.setButton(button, true, ms, pixel);
  for (const button of changed) if (!buttons[button]) list.setButton(button, false, ms, pixel);
}

/** Reads the size and the mines, whose columns and rows count from `first`. */
function readBoard(read: ByteReader, first: number): MinesLevel {
  const field = { width: read.unsigned(), height: read.unsigned(), mines: read.unsigned(2) };
  return read.layout(field, () => ({ x: read.unsigned() - first, y: read.unsigned() - first }));
}

/**
 * From 0.97 on, the bits of an event are shuffled by a key. The key gives eight decimal digits for each byte, one for
 * each bit. Sorting the bits by their digits restores their order, which this returns.
 */
export function bitOrder(key: number, eventBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [root, shiftedRoot] = [sqrt(key), sqrt(key + 1000)];
  const [third, fourth] = [sqrt(root + 1000), sqrt(shiftedRoot + 1000)];
  const digits = [
    cos(third + 1000),
    sin(sqrt(shiftedRoot)),
    cos(third),
    sin(sqrt(root) + 1000),
    cos(fourth),
    sin(fourth),
  ]
    .map((value) =>
      String(Math.round(Math.abs(value) * 1e8))
        .padStart(8, "0")
        .slice(0, 8),
    )
    .join("");
  return range(8 * eventBytes).sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** Reads a file of 0.97 or later, from the date on. `isLate` is set for the releases of 2006 and 2007. */
function readShuffled(read: ByteReader, start: number, isLate: boolean) {
  // The date, the level, the mode and the time are skipped. In 0.97, so are the player's figures.
  read.take(start + (isLate ? 12 : 22));
  const usesQuestions = read.unsigned() !== 0;
  const level = readBoard(read, 1);
  read.part = "the player's name";
  const player = read.decodeName(read.take(read.unsigned()));
  read.part = "the mouse events";
  const eventBytes = isLate ? 6 : 5;
  const order = bitOrder(read.unsigned(2), eventBytes);
  const list = new EventList();
  for (let left = read.unsigned(3); left > 0; left--) {
    const event = read.take(eventBytes);
    let next = 0;
    const bits = (count: number) => {
      let value = 0;
      for (let bit = 0; bit < count; bit++, next++)
        value |= ((event[order[next] >> 3] >> (order[next] & 7)) & 1) << bit;
      return value;
    };
    const buttons = { right: bits(1), middle: bits(1), left: bits(1) };
    const pixel = isLate ? { y: bits(11) - 32, x: bits(11) - 32 } : { y: bits(9), x: bits(9) };
    addState(list, isLate ? bits(22) : bits(7) * 10 + bits(10) * 1000, pixel, buttons);
  }
  return contentsOf({ level, events: list.events, usesQuestions, player });
}

const NAME_BYTES = 100;
const TIME_BYTES = 3;
const EARLY_EVENT_BYTES = 8;

/** An early file closes with the time, the name from 0.76 on, and a checksum of 10 digits or, from 0.8 on, 22 bytes. */
function earlyEnding(read: ByteReader): { timeOffset: number; player?: string } {
  const { bytes } = read;
  const tail = bytesAsText(bytes.subarray(-13));
  const hasDigits = /\d$/.test(tail);
  if (hasDigits && !tail.startsWith("   ")) return { timeOffset: bytes.length - 10 - TIME_BYTES };
  const nameOffset = bytes.length - (hasDigits ? 10 : 22) - NAME_BYTES;
  return {
    timeOffset: nameOffset - TIME_BYTES,
    player: read.decodeName(bytes.subarray(nameOffset, nameOffset + NAME_BYTES)),
  };
}

/** Reads a file of 0.96 or earlier. It has no signature and no count of events, so the events end where time stops rising. */
function readEarly(read: ByteReader) {
  const level = readBoard(read, 0);
  read.part = "the mouse events";
  const usesQuestions = read.take(2)[0] !== 0;
  const { timeOffset, player } = earlyEnding(read);
  if (timeOffset < read.offset) read.refuseAsCut();
  const [high, low, hundredths] = read.bytes.subarray(timeOffset);
  const endMs = (high * 256 + low) * 1000 + hundredths * 10;
  const list = new EventList();
  let last = { ms: 0, pixel: { x: 0, y: 0 } };
  while (read.offset + EARLY_EVENT_BYTES - 1 <= timeOffset) {
    const ms = read.unsigned() * 1000 + read.unsigned() * 10;
    if (ms < last.ms || ms > endMs) break;
    const held = read.unsigned();
    last = { ms, pixel: { x: toSigned16(read.unsigned(2)), y: toSigned16(read.unsigned(2)) } };
    read.take(1);
    addState(list, ms, last.pixel, { left: held & 1, middle: held & 2, right: held & 4 });
  }
  const onUnfinished = () =>
    read.refuse("the mouse events stop before the end of the game; the file may be damaged or cut short", 0);
  // The release that ended the game may be missing.
  addState(list, last.ms, last.pixel, NO_BUTTONS);
  return contentsOf({ level, events: list.events, usesQuestions, player, onUnfinished });
}

/** The offset of the last digit of the years in the signature, such as the 5 of "2004-2005". */
const YEAR_DIGIT_OFFSET = 27;

export const readMvf: Format<MinesLevel>["read"] = (source) => {
  const read = new ByteReader(source);
  const { bytes } = read;
  // A modified 0.97 writes seven bytes in place of the signature.
  if (bytes[0] === 0 && bytes[1] === 0) return readShuffled(read, 7, false);
  if (bytesAsText(bytes.subarray(0, 2)) !== "\x11M") return readEarly(read);
  const digit = bytesAsText(read.take(YEAR_DIGIT_OFFSET + 1).subarray(-1));
  if (!"5678".includes(digit)) read.refuse("the signature names an unknown release of Minesweeper Clone");
  const isLate = digit === "6" || digit === "7";
  read.offset = 0;
  return readShuffled(read, isLate ? 71 : 74, isLate);
};
