// Reads RMV 1 and 2, the replay format of Viennasweeper, as Thomas Kolar's rmv_spec describes it. A file also lists how
// each cell changed. Those events are skipped, because the mouse events decide them.
import type { Format } from "../../../core/files/format.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { MinesLevel } from "../level.ts";
import { ByteReader, bytesAsText } from "./byte-reader.ts";
import { contentsOf, EventList } from "./replay.ts";
import { EVENT_NAMES } from "./write.ts";

const CODE = { timestamp: 0, firstOfCell: 9, lost: 15, won: 16, abandoned: 17, lastOfCell: 27, smallMove: 28 };

/** In version 1, positions count from the corner of the window, and the board starts here. */
const BOARD_CORNER: Point = { x: 12, y: 56 };

function readSectionSizes(read: ByteReader, version: number) {
  // Version 2 names the program. Both versions then give the file's size, which real files get wrong.
  read.take(version === 1 ? 4 : 6);
  return {
    result: version === 1 ? read.unsigned(2) : 0,
    program: read.unsigned(2),
    player: read.unsigned(2),
    board: read.unsigned(2),
    flags: read.unsigned(2),
    properties: read.unsigned(2),
    extensions: version === 1 ? 0 : read.unsigned(2),
    events: read.unsigned(4),
    checksum: read.unsigned(2),
  };
}

const signedNibble = (bits: number): number => (bits & 7) - (bits & 8);

/** Reads the events into the list, and returns the code of the one that ends the game. */
function readEvents(read: ByteReader, version: number, list: EventList): number {
  const corner = version === 1 ? BOARD_CORNER : { x: 0, y: 0 };
  let [ms, pixel, hasClicked] = [0, { x: 0, y: 0 }, false];
  for (;;) {
    const code = read.unsigned();
    const name = EVENT_NAMES[code - 1];
    if (name) {
      ms = read.unsigned(3);
      read.take(1);
      pixel = { x: read.signed16() - corner.x, y: read.signed16() - corner.y };
      // The recording starts with the release that opens the first cell.
      if (name === "lr" && !hasClicked) list.addNamed("lc", ms, pixel);
      hasClicked ||= name[0] === "l";
      list.addNamed(name, ms, pixel);
    } else if (code === CODE.smallMove && version > 1) {
      const [delay, step] = read.take(2);
      ms += delay;
      pixel = { x: pixel.x + signedNibble(step >> 4), y: pixel.y + signedNibble(step) };
      list.move(ms, pixel);
    } else if (code >= CODE.lost && code <= CODE.abandoned) {
      read.take(3);
      return code;
    } else if (code >= CODE.firstOfCell && code <= CODE.lastOfCell) read.take(2);
    else if (code === CODE.timestamp && version === 1) read.take(4);
    else read.refuse(`there is no RMV event ${code}`);
  }
}

export const readRmv: Format<MinesLevel>["read"] = (source) => {
  const read = new ByteReader(source);
  if (bytesAsText(read.take(4)) !== "*rmv") read.refuse("the RMV signature is missing", 4);
  const version = read.unsigned(2);
  if (version !== 1 && version !== 2) read.refuse(`the RMV version is ${version}, but only 1 and 2 can be read`, 2);
  const sizes = readSectionSizes(read, version);
  read.take(sizes.result + sizes.program);
  read.part = "the player's name";
  const [name, nickname] = range(read.unsigned(2)).map(() => read.take(read.unsigned()));

  read.part = "the size of the board";
  read.take(4);
  const readCell = () => ({ x: read.unsigned(), y: read.unsigned() });
  const level = read.layout({ width: read.unsigned(), height: read.unsigned(), mines: read.unsigned(2) }, readCell);
  read.part = "the settings";
  const earlyFlags = range(sizes.flags > 0 ? read.unsigned(2) : 0).map(readCell);
  const [questions, , mode, , , , ownCellPixels] = read.take(sizes.properties);
  read.requireUsualRules(mode, sizes.properties - 2);
  const cellPixels = (version > 1 && ownCellPixels) || 16;
  for (const _ of range(version > 1 ? 2 * read.unsigned(2) : 0)) read.take(read.unsigned());

  read.part = "the mouse events";
  const list = new EventList(cellPixels);
  for (const { x, y } of earlyFlags) list.addEarlyFlag(0, { x: (x + 0.5) * cellPixels, y: (y + 0.5) * cellPixels });
  const claimsWin = readEvents(read, version, list) === CODE.won;
  const player = name?.length ? name : nickname;
  return contentsOf({
    level,
    events: list.events,
    usesQuestions: questions === 1,
    player: player && read.decodeName(player),
    claimsWin,
  });
};
