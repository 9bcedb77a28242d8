// Reads EVF, the replay format of Metasweeper, in versions 0 to 4. Its specification comes with ms-toollib.
import type { Format } from "../../../core/files/format.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { count, range } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { layoutRows } from "../cells.ts";
import type { Minefield, MinesLevel } from "../level.ts";
import { ByteReader } from "./byte-reader.ts";
import { contentsOf, EventList } from "./replay.ts";
import { EVENT_NAMES, EVF } from "./write.ts";

const CODE = { earlyFlag: 8, bothDown: 9, firstToggle: 10, lastOfMouse: 12, number: 200, text: 201 };
const TOGGLED_BUTTONS = ["left", "right", "middle"] as const;

function addEvent(list: EventList, code: number, ms: number, pixel: Point): void {
  if (code === CODE.earlyFlag) list.addEarlyFlag(ms, pixel);
  else if (code === CODE.bothDown) {
    for (const button of ["left", "right"] as const) if (!list.isDown(button)) list.setButton(button, true, ms, pixel);
  } else if (code >= CODE.firstToggle) {
    const button = TOGGLED_BUTTONS[code - CODE.firstToggle];
    list.setButton(button, !list.isDown(button), ms, pixel);
  } else list.addNamed(EVENT_NAMES[code - 1], ms, pixel);
}

/** Up to version 3, an event has its whole time and position. The list ends in 0 if a checksum follows, and else in 255. */
function readAbsoluteEvents(read: ByteReader, list: EventList): void {
  for (let code = read.unsigned(); code !== 0 && code !== 255; code = read.unsigned()) {
    if (code > CODE.lastOfMouse) read.refuse(`there is no EVF event ${code}`);
    addEvent(list, code, read.unsigned(3), { x: read.signed16(), y: read.signed16() });
  }
}

/** In version 4, an event has the differences from the one before. Events that are not the mouse's only add time. */
function readRelativeEvents(read: ByteReader, list: EventList): void {
  for (const _ of range(read.unsigned(2))) read.terminated();
  let [ms, pixel] = [0, { x: 0, y: 0 }];
  for (let code = read.unsigned(); code !== 0; code = read.unsigned()) {
    const isOfGame = code >= 81 && code <= 99;
    const isOfCell = code >= 100 && code < CODE.number;
    const isFigure = code === CODE.number || code === CODE.text;
    if (code > CODE.lastOfMouse && !isOfGame && !isOfCell && !isFigure && code !== EVF.pause)
      read.refuse(`there is no EVF event ${code}`);
    ms += read.unsigned(code === EVF.pause ? 2 : 1);
    if (code <= CODE.lastOfMouse) {
      pixel = { x: pixel.x + read.signed16(), y: pixel.y + read.signed16() };
      addEvent(list, code, ms, pixel);
    }
    if (isOfCell || isFigure) read.take(2);
    if (code === CODE.number) read.take(8);
    if (code === CODE.text) read.terminated();
  }
  read.part = "the checksum";
  read.take(read.unsigned(2));
}

/** Reads the program's and the player's names, and skips the other details of who played and when. */
function readNames(read: ByteReader, version: number, summary: number) {
  read.part = "the player's name";
  const skipTexts = (texts: number) => range(texts).map(() => read.terminated());
  if (version === 4) read.take(EVF.countryAndDatesBytes);
  const program = read.decodeName(read.terminated());
  if (version === 4 && summary & EVF.converted) skipTexts(2);
  const player = read.decodeName(read.terminated());
  skipTexts(version === 4 ? 2 : version >= 2 ? 6 : 5);
  if (version === 4) read.take(read.unsigned(2));
  return { program, player };
}

function readLayout(read: ByteReader, field: Minefield): MinesLevel {
  read.part = "the layout";
  const cells = field.width * field.height;
  const bits = read.take(Math.ceil(cells / 8));
  const mined = range(cells).map((cell) => (bits[cell >> 3] >> (7 - (cell & 7))) & 1);
  const laid = count(mined, Boolean);
  if (laid !== field.mines) read.refuse(`the layout has ${plural(laid, "mine")}, not ${field.mines}`, bits.length);
  return { ...field, layout: layoutRows(field, mined) };
}

export const readEvf: Format<MinesLevel>["read"] = (source) => {
  const read = new ByteReader(source);
  const version = read.unsigned();
  if (version > EVF.version)
    read.refuse(`the EVF version is ${version}, but only those up to ${EVF.version} can be read`);
  const summary = read.unsigned();
  const settings = version >= 3 ? read.unsigned() : EVF.noQuestions;
  const [height, width, mines] = [read.unsigned(), read.unsigned(), read.unsigned(2)];
  const field = read.checkField({ width, height, mines });
  const list = new EventList(read.cellPixels());
  read.requireUsualRules(read.unsigned(2), 2);
  read.take(2);
  const durationMs = read.unsigned(version === 4 ? 4 : 3);
  const names = readNames(read, version, summary);
  const level = readLayout(read, field);
  read.part = "the mouse events";
  (version === 4 ? readRelativeEvents : readAbsoluteEvents)(read, list);
  // Metasweeper has no question marks, and some of its releases leave the setting's bit clear all the same.
  const usesQuestions = !(settings & EVF.noQuestions) && !/^(元|Meta)/.test(names.program);
  const claimsWin = Boolean(summary & EVF.won);
  return contentsOf({ ...names, level, events: list.events, usesQuestions, durationMs, claimsWin });
};
