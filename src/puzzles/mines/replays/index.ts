// The replay formats of Mines, and how each is recognised. Their readers are loaded on demand.
import { CONFIDENCE, type Confidence } from "../../../core/files/format.ts";
import { replayFormat } from "../../../core/files/replay-format.ts";
import type { Source } from "../../../core/files/source.ts";
import type { MinesLevel } from "../level.ts";
import { CLASSIC_FIELDS, EVF, writeEvf, writeRawvf } from "./write.ts";

const textAt = (bytes: Uint8Array, offset: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(offset, offset + length));

const uint16At = (bytes: Uint8Array, offset: number): number => bytes[offset] * 256 + bytes[offset + 1];

/** AVF has no signature, but a level from 3 to 6 is followed by the mines and then by a summary in brackets. */
function recogniseAvf({ bytes }: Source): Confidence {
  if (!(bytes[5] >= 3 && bytes[5] <= 6)) return CONFIDENCE.no;
  const afterMines = bytes[5] === 6 ? 10 + 2 * uint16At(bytes, 8) : 6;
  return /\[\d\|/.test(textAt(bytes, afterMines, 512)) ? CONFIDENCE.certain : CONFIDENCE.no;
}

function recogniseMvf({ bytes }: Source): Confidence {
  if (textAt(bytes, 0, 12) === "\x11Minesweeper") return CONFIDENCE.certain;
  // A modified 0.97 has zeros in place of the signature, and then the month, the day and the year.
  if (uint16At(bytes, 0) === 0 && bytes[7] <= 12 && Math.abs(uint16At(bytes, 9) - 2050) <= 50) return CONFIDENCE.likely;
  // Early releases start as an MBF layout of a classic level does, but go on after the mines.
  const mines = uint16At(bytes, 2);
  const isClassic = Object.values(CLASSIC_FIELDS).some(
    (field) => field.width === bytes[0] && field.height === bytes[1] && field.mines === mines,
  );
  return isClassic && bytes.length > 32 + 2 * mines ? CONFIDENCE.strong : CONFIDENCE.no;
}

/** EVF has no signature, so every field at its start must be plausible. */
function recogniseEvf({ bytes }: Source): Confidence {
  const start = bytes[0] >= 3 ? 3 : 2;
  const [height, width, , , cellPixels] = bytes.subarray(start);
  const mode = uint16At(bytes, start + 5);
  const isPlausible =
    bytes[0] <= EVF.version &&
    (bytes[1] & 7) === 0 &&
    uint16At(bytes, start + 2) < width * height &&
    cellPixels >= 5 &&
    (mode < 32 || mode === 0xffff);
  return isPlausible ? CONFIDENCE.strong : CONFIDENCE.no;
}

function recogniseRawvf({ text }: Source): Confidence {
  if (/^ *RawVF_Version:/im.test(text)) return CONFIDENCE.certain;
  return /^ *Board:\n+ *[*0]+$/im.test(text) && /^ *(Mines|Level):/im.test(text) ? CONFIDENCE.certain : CONFIDENCE.no;
}

export const replayFormats = [
  replayFormat<MinesLevel>({
    id: "rawvf",
    name: "RAWVF replay",
    fileName: "replay.rawvf",
    recognise: recogniseRawvf,
    importReader: async () => (await import("./rawvf.ts")).readRawvf,
    write: writeRawvf,
  }),
  replayFormat<MinesLevel>({
    id: "evf",
    name: "EVF replay",
    fileName: "replay.evf",
    recognise: recogniseEvf,
    importReader: async () => (await import("./evf.ts")).readEvf,
    write: writeEvf,
  }),
  replayFormat<MinesLevel>({
    id: "avf",
    name: "Minesweeper Arbiter replay",
    fileName: "replay.avf",
    recognise: recogniseAvf,
    importReader: async () => (await import("./avf.ts")).readAvf,
  }),
  replayFormat<MinesLevel>({
    id: "mvf",
    name: "Minesweeper Clone replay",
    fileName: "replay.mvf",
    recognise: recogniseMvf,
    importReader: async () => (await import("./mvf.ts")).readMvf,
  }),
  replayFormat<MinesLevel>({
    id: "rmv",
    name: "Viennasweeper replay",
    fileName: "replay.rmv",
    recognise: ({ bytes }) => (textAt(bytes, 0, 5) === "*rmv\0" ? CONFIDENCE.certain : CONFIDENCE.no),
    importReader: async () => (await import("./rmv.ts")).readRmv,
  }),
];
