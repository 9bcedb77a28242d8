// Tests the Mines file formats: reading, writing, what a conversion loses, and the errors for bad files.
import { expect, test } from "vitest";
import { boardIn, convert, errorIn, fixture, gameIn, opened, read } from "../../../../test/helpers.ts";

const min = (...rows) =>
  `Demineur_G1@nn1Luc1@n1(2003)\r\nWidth= 4\r\nHeight= 2\r\nBombs= 2\r\n${rows.join("\r\n")}\r\n`;
const bum = (...view) => `DemineExercizer_G1@nn1Luc1@n1(2006)\r\n${min("*...", "*...")}${min(...view)}`;
const LAYOUT = ["*...", "*..."];
const levelIn = (content) => read(content).games[0].level;

test.each(fixture("mines/tatham-ids.jsonl").trim().split("\n").map(JSON.parse))(
  "Tatham's ID %$ is unmasked, and opens its first click",
  ({ id, width, start, mines }) => {
    for (const text of [id, convert(id, "tatham").content]) {
      const { layout, opened } = levelIn(text);
      expect([...layout.join("").matchAll(/\*/g)].map(({ index }) => index)).toEqual(mines);
      expect([opened, gameIn(text).seen.cells[start[0] + width * start[1]]]).toEqual([start, 0]);
    }
  },
);

test("a .bum is written back as it came, and reads the same flattened or in lower case", () => {
  const text = bum("F2==", "====");
  expect(convert(text, "bum")).toEqual({ content: text, dropped: [] });
  for (const form of [text.replaceAll("\r\n", " "), text.toLowerCase().replaceAll("= ", "=")])
    expect(read(form)).toEqual(read(text));
});

test("a lost game stays lost through .bum and .min", () => {
  const record = JSON.stringify({ fivefold: 1, puzzle: "mines", level: levelIn(min(...LAYOUT)), moves: ["open 0,1"] });
  for (const format of ["bum", "min"]) {
    const { content } = convert(record, format);
    expect([gameIn(content).status, boardIn(content).rows]).toEqual(["lost", ["*===", "X==="]]);
  }
});

test("a .min is a layout, a playable view or only a view", () => {
  expect(levelIn(min(...LAYOUT))).toEqual({ width: 4, height: 2, mines: 2, layout: LAYOUT });
  expect(boardIn(min("F2..", "F2..")).rows).toEqual(["====", "===="]);
  expect(levelIn(min("F2==", "*===")).layout).toEqual(LAYOUT);
  expect(levelIn(min("F2==", "====")).layout).toBeUndefined();
  expect(levelIn(min("F2==", "===F")).layout).toBeUndefined();
});

test("both dialects of .mine are read", () => {
  expect(boardIn("4x2x2\nF200\n?2H0\n").rows).toEqual(["F2..", "=2=."]);
  expect(boardIn("3x1x1\n 1H\n").rows).toEqual(["=1="]);
  expect(levelIn("4x2x2\nM2hh\nmhhh\n").layout).toEqual(LAYOUT);
  expect(opened("4x2x2\nF2\nH2z0\n").warnings.map(({ line }) => line)).toEqual([2, 3]);
});

test("MBF bytes are unsigned, and the count is big-endian", () => {
  const places = Array.from({ length: 300 }, (_, mine) => [mine % 200, 200 + Math.floor(mine / 200)]);
  const bytes = Uint8Array.from([255, 255, 1, 44, ...places.flat()]);
  expect(levelIn(bytes)).toMatchObject({ width: 255, height: 255, mines: 300 });
  expect(convert(bytes, "mbf").content).toEqual(bytes);
});

test("a conversion names what it drops, and refuses what it cannot make", () => {
  expect(convert(bum("=2==", "===="), "min").dropped).toEqual(["the hidden mines"]);
  expect(convert(bum("=2==", "===="), "mbf").dropped).toEqual(["the open cells and flags"]);
  expect(convert(bum("F2..", "F2.."), "min").dropped).toEqual(["the open cells and flags"]);
  expect(convert(bum("=2==", "===="), "tatham").content).toBe("4x2n2a:1,0,u88\n");
  expect(() => convert(min("=2==", "===="), "bum")).toThrow("this is a view without a layout");
});

test.each([
  [min("=2==", "==?="), 'file, line 6: row 2, column 3 has the unknown character "?"'],
  [min("=2==", "==="), "file, line 6: row 2 has 3 cells, but the width is 4"],
  [min("=2=="), "file, line 5: the file ends before row 2 of 2"],
  [min("*...", "...."), "file, line 5: the layout has 1 mine, but Bombs is 2"],
  [min(...LAYOUT).replace("4", "256"), "file, line 2: Width must be from 1 to 255, not 256"],
  [bum("====", "=1=="), "file, line 13: the view contradicts the layout at 1,1"],
  [bum("====", "====").repeat(2), "file, line 15: a second game starts here, but this format holds one"],
  ["3x2x1\nm1h\nhhh\nhhh", "file, line 4: there are more rows than the height of 2"],
  ["999x9x9\n", "file, line 1: the width must be from 1 to 255, not 999"],
  ["4x2n2:0,0,u88", "file, line 1: the first click, 0,0, is on a mine or off the board"],
  ["4x2n2:u888", "file, line 1: a 4x2 layout has 2 hex digits, not 3"],
  ["9x9n10#12345", expect.stringContaining("needs the program's own generator")],
  ["9x9:r10,u,0123", expect.stringContaining("before the first click")],
  [Uint8Array.from([4, 2, 0, 2, 1, 1, 1, 1]), "file: mine 2 is the second at 1,1"],
])("bad file %$ is refused", (content, message) => {
  expect(errorIn(content)).toEqual(message);
});

test("a ? in a .mine file is a mine, and a mine is written as one", () => {
  expect(levelIn("4x2x2\n?HHH\n?HHH\n").layout).toEqual(LAYOUT);
  expect(convert(min(...LAYOUT), "mine").content).toBe("4x2x2\n?HHH\n?HHH\n");
});

test.each(["4x2:3,0,u88", "4x2n2%3A3%2C0%2Cu88"])("a link to Tatham's page with the ID %s is read", (id) => {
  const link = `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#${id}`;
  expect(levelIn(link)).toEqual({ width: 4, height: 2, mines: 2, layout: LAYOUT, opened: [3, 0] });
});

/** A save of a 5x2 board with mines at 0,0 and 2,0. `history` has a `KEY value` for each state after the first. */
function tathamSave(history, position, game = "Mines") {
  const fields = [
    "SAVEFILE Simon Tatham's Portable Puzzle Collection",
    `GAME ${game}`,
    "CPARAMS 5x2n2",
    "DESC 4,0,ua00",
    `NSTATES ${history.length + 1}`,
    `STATEPOS ${position}`,
    ...history,
  ];
  return fields
    .map((field) => field.replace(/(\w+) (.*)/, (_, key, value) => `${key.padEnd(8)}:${value.length}:${value}`))
    .join("\n");
}

test("a save of Tatham's opens at its position, with the undone moves", () => {
  const history = ["MOVE O4,0", "MOVE F2,0", "MOVE C3,1", "MOVE O1,0;O1,1"];
  expect(gameIn(tathamSave(history, 4)).record()).toMatchObject({
    level: { layout: ["*.*..", "....."], opened: [4, 0] },
    moves: ["flag 2,0", "chord 3,1"],
    redo: ["open 1,0", "open 1,1"],
    steps: [1, 1, 2],
  });
  const restarted = tathamSave([...history, "RESTART 4,0,ua00", "MOVE O1,1"], 7);
  expect(gameIn(restarted).record().moves).toEqual(["open 1,1"]);
  expect(opened(tathamSave(["MOVE O4,0", "SOLVE S"], 3)).warnings).toMatchObject([{ line: 8 }]);
  expect(errorIn(tathamSave([], 1, "Net"))).toBe('file, line 2: the save is of "Net", not of Mines');
  expect(errorIn(tathamSave(history, 4).replace(/\n.*$/, ""))).toMatch(/cut short/);
});
