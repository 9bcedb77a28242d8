// Writes one short game in every replay format, for the tests and the fuzzer. It shares no code with the product's
// writers. The board is 8x8, and its ten mines are the whole of column 6 and the two ends of column 7.
import { range } from "../../../core/util/lists.ts";
import { bitOrder } from "./mvf.ts";

const MINES = [...range(8).map((y) => [6, y]), [7, 0], [7, 7]];

type ScriptEvent = readonly [ms: number, name: string, column: number, row: number];

/** The game has 13 clicks: 7 left, 3 right and 3 chords. It is won after 3 seconds. */
const SCRIPT: readonly ScriptEvent[] = [
  // This press slides, and opens the cell at which it is released.
  [0, "lc", 1, 1],
  [0, "lr", 0, 0],
  [100, "mv", 3, 1],
  // A right click on a number and a chord on a covered cell are wasted.
  [200, "rc", 5, 1],
  [250, "rr", 5, 1],
  [300, "mc", 7, 1],
  [350, "mr", 7, 1],
  [400, "lc", 7, 1],
  [450, "lr", 7, 1],
  [500, "lc", 7, 3],
  [550, "lr", 7, 3],
  // This chord is wasted too, because the number has no flags.
  [600, "lc", 7, 3],
  [610, "rc", 7, 3],
  [620, "rr", 7, 3],
  [630, "lr", 7, 3],
  [700, "lc", 7, 4],
  [750, "lr", 7, 4],
  [800, "rc", 6, 0],
  [850, "rr", 6, 0],
  // This is a 1.5 click whose number still lacks flags.
  [900, "rc", 6, 1],
  [950, "lc", 7, 1],
  [1000, "lr", 7, 1],
  [1050, "rr", 7, 1],
  [1100, "lc", 7, 2],
  [1150, "lr", 7, 2],
  [1200, "lc", 7, 5],
  [1250, "lr", 7, 5],
  [2900, "lc", 7, 6],
  [3000, "lr", 7, 6],
];

const EVENTS = SCRIPT.map(([ms, name, column, row]) => ({ ms, name, x: 16 * column + 8, y: 16 * row + 8 }));
const CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr"];

const text = (value: string): number[] => [...value].map((character) => character.charCodeAt(0));
const number = (value: number, length: number): number[] =>
  range(length).map((index) => (value >> (8 * (length - 1 - index))) & 255);
const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** The state of the buttons after each event, as MVF stores it. */
function buttonStates() {
  const held: Record<string, number> = { l: 0, r: 0, m: 0 };
  return EVENTS.map((event) => {
    if (event.name !== "mv") held[event.name[0]] = Number(event.name[1] === "c");
    return { ...event, left: held.l, right: held.r, middle: held.m };
  });
}

/** The player's name is 扫雷, in GBK. */
function avf(): number[] {
  const codes = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65 } as Record<string, number>;
  return [
    ...[52, 0, 0, 0, 0, 3, ...MINES.flatMap(([x, y]) => [y + 1, x + 1])],
    ...text("[x\x7f8[0|1.1.2020.10:00:00:0000|1.10:00:03:0000|B7T4.00]\x0c\x04"),
    ...EVENTS.flatMap(({ ms, name, x, y }) => [
      codes[name],
      0,
      1 + Math.floor(ms / 1000),
      x,
      (ms % 1000) / 10,
      0,
      0,
      y,
    ]),
    ...zeros(8),
    ...text("cs=0123456789abcdef\rRealTime: 3.00\rSkin: 1\r\xc9\xa8\xc0\xd7\rMinesweeper Arbiter 0.52.3"),
  ];
}

function earlyMvf(): number[] {
  return [
    ...[8, 8, 0, 10, ...MINES.flat(), 0, 0],
    ...buttonStates().flatMap(({ ms, x, y, left, middle, right }) => [
      ...[Math.floor(ms / 1000), (ms % 1000) / 10, left + 2 * middle + 4 * right],
      ...[...number(x, 2), ...number(y, 2), 0],
    ]),
    ...[0, 3, 0, ...text("Caf\xe9".padEnd(100)), ...zeros(22)],
  ];
}

function shuffledMvf(isLate: boolean): number[] {
  const [key, size] = [1234, isLate ? 6 : 5];
  const order = bitOrder(key, size);
  const bits = (value: number, count: number) => range(count).map((bit) => (value >> bit) & 1);
  const events = buttonStates().flatMap(({ ms, x, y, left, middle, right }) => {
    const rest = isLate
      ? [...bits(y + 32, 11), ...bits(x + 32, 11), ...bits(ms, 22)]
      : [...bits(y, 9), ...bits(x, 9), ...bits((ms % 1000) / 10, 7), ...bits(Math.floor(ms / 1000), 10)];
    const bytes = zeros(size);
    for (const [index, bit] of [right, middle, left, ...rest].entries())
      bytes[order[index] >> 3] |= bit << (order[index] % 8);
    return bytes;
  });
  return [
    ...text(`\x11Minesweeper Clone\t2004-200${isLate ? 7 : 5}`.padEnd(isLate ? 71 : 74)),
    ...zeros(isLate ? 13 : 23),
    ...[8, 8, 0, 10, ...MINES.flatMap(([x, y]) => [x + 1, y + 1]), 4, ...text("Caf\xe9")],
    ...[...number(key, 2), ...number(EVENTS.length, 3), ...events],
  ];
}

/** Version 2 has cells of 32 pixels, and a flag at 6,7 from before the first click. */
function rmv(version: 1 | 2): number[] {
  const place = (x: number, y: number) =>
    (version === 1 ? [x + 12, y + 56] : [2 * x, 2 * y]).flatMap((one) => number(one, 2));
  const events = EVENTS.slice(1).flatMap(({ ms, name, x, y }) =>
    name === "mv" && version === 2
      ? [28, 100, 0x7f]
      : [CODES.indexOf(name), ...number(ms, 3), 0, ...place(x, y), 9, 0, 0],
  );
  const flags = version === 1 ? [] : [0, 1, 6, 7];
  const properties = version === 1 ? [0, 0, 0, 0] : [0, 0, 0, 0, 7, 0, 32];
  return [
    ...[...text("*rmv"), 0, version, ...zeros(6)],
    ...[0, 8, 28, flags.length, properties.length, ...(version === 1 ? [] : [6])].flatMap((size) => number(size, 2)),
    ...[...number(events.length + 4, 4), 0, 0],
    ...[0, 1, 5, ...text("Caf\xc3\xa9"), ...zeros(4), 8, 8, 0, 10, ...MINES.flat()],
    ...[...flags, ...properties, ...(version === 1 ? [] : [0, 1, 1, 97, 1, 98])],
    ...[...events, 16, ...number(3000, 3)],
  ];
}

/** The events start 200 ms before the game's clock does, with a flag at 6,7. */
function evf(version: 2 | 3 | 4): number[] {
  const events = [
    { ms: 0, code: 8, x: 104, y: 120 },
    ...EVENTS.map((one) => ({ ...one, ms: one.ms + 200, code: CODES.indexOf(one.name) })),
  ];
  const header = [version, 0x80, ...(version > 2 ? [0x80] : []), 8, 8, 0, 10, 16, 0, 0, 0, 7];
  const layout = [3, 2, 2, 2, 2, 2, 2, 3];
  if (version < 4) {
    return [
      ...[...header, ...number(3000, 3), ...text("Test\0Caf\xc3\xa9\0"), ...zeros(6), ...layout],
      ...[...events.flatMap(({ ms, code, x, y }) => [code, ...number(ms, 3), ...number(x, 2), ...number(y, 2)]), 255],
    ];
  }
  const relative = events.flatMap(({ ms, code, x, y }, index) => {
    const before = events[index - 1] ?? { ms: 0, x: 0, y: 0 };
    return [
      255,
      ...number(ms - before.ms, 2),
      code,
      0,
      ...number(x - before.x, 2),
      ...number(y - before.y, 2),
      110,
      0,
      0,
      0,
    ];
  });
  return [
    ...[...header, ...number(3000, 4), ...zeros(18), ...text("Test\0Caf\xc3\xa9\0"), ...zeros(4), ...layout],
    ...[0, 1, ...text("key\0"), 200, 0, 39, 16, ...zeros(8), ...relative, 82, 0, 0, 0, 0],
  ];
}

function rawvf(): number[] {
  const rows = range(8).map((y) => `000000*${y % 7 === 0 ? "*" : "0"}`);
  const events = EVENTS.map(({ ms, name, x, y }) => `${(ms / 1000).toFixed(2)} ${name} (${x} ${y})`);
  const header = ["Player: Caf\xc3\xa9", "Width: 8", "Height: 8", "Mines: 10", "Time: 3.00"];
  return text([...header, "Board:", ...rows, "Events:", "0.00 start", "pressed 1 1", ...events, ""].join("\r\n"));
}

/** Returns the files by their names. */
export function sampleReplays(): Record<string, Uint8Array> {
  const files = {
    "arbiter.avf": avf(),
    "0.96.mvf": earlyMvf(),
    "0.97.mvf": shuffledMvf(false),
    "2007.mvf": shuffledMvf(true),
    "1.rmv": rmv(1),
    "2.rmv": rmv(2),
    "2.evf": evf(2),
    "3.evf": evf(3),
    "4.evf": evf(4),
    "text.rawvf": rawvf(),
  };
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Uint8Array.from(bytes)]));
}
