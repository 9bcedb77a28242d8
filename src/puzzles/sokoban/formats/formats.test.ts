// Tests of reading and writing Sokoban files: the spellings of a board, titles, solutions, XML, and bad input.
import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, errorIn, gameIn, opened, read } from "../../../../test/helpers.ts";

const ROWS = ["######", "#@$ .#", "######"];
const BOARD = ROWS.join("\n");
const titlesIn = (text) => read(text).games.map(({ title }) => title);

test.each([
  "6#|#@$-.#|6#|",
  "2(3#)\n#pb_.#\n######",
  BOARD.replace(/^/gm, "\t"),
  BOARD.replace(/^/gm, "    "),
  BOARD.replace(/^/gm, "> "),
  `:: ####\n:: #@*#\n:: ####\n${BOARD}\n------\n`,
  `#50 (3)\n${BOARD}\nBob`,
  `${BOARD}\nComment:\n####\n#@*#\n####\nComment-End:\n`,
])("%j is read as the plain board", (text) => {
  expect(read(text).games.map(({ level }) => level.rows)).toEqual([ROWS]);
});

test("a row may be empty, or have no wall", () => {
  const rows = ["*####*", "#@$ .#", "*****", "", " ###"];
  expect(read(rows.with(3, "-").join("\n")).games[0].level.rows).toEqual(rows);
});

test.each([
  `; Set\n; by us\n\n; A\n\n${BOARD}\n\n; B\n'quoted'\n\n${BOARD}\n`,
  `; A\n${BOARD}\n; B\n${BOARD}\n`,
  `; Set\n\n; notes\n; more\n\n${BOARD}\n; A\n\n${BOARD}\n; B\n`,
  `${BOARD}\nA\n\n${BOARD}\nB\n`,
  `A\n\n${BOARD}\nAuthor: us\n\nB\n\n${BOARD}\n`,
  `Last words of the notes\n\n${BOARD}\nTITLE: A\n\n${BOARD}\ntitle: B\n`,
  `; 1\n${BOARD}\nTitle: A\n\n; 2\n${BOARD}\nTitle: B\n`,
  `Title: A\nAuthor: us\n${BOARD}\n\nTitle: B\nAuthor: us\n${BOARD}\n`,
])("titles are found in %j", (text) => {
  expect(titlesIn(text)).toEqual(["A", "B"]);
});

const COLLECTION = `Collection: Set
Author: Us
Some notes

One

${BOARD}
Author: Them
ID: 7

Solution/Moves 2/2
RR
Found at once

savegame
R*R

dull

${BOARD}
`;

test("a .sok keeps its credits and solutions, also after conversion to a record and back", () => {
  expect(read(COLLECTION)).toEqual({
    title: "Set",
    author: "Us",
    notes: "Some notes",
    games: [
      {
        title: "One",
        author: "Them",
        notes: "ID: 7",
        level: { rows: ROWS },
        solutions: [
          { title: "Solution/Moves 2/2", moves: ["R", "R"], notes: "Found at once" },
          { title: "savegame", moves: ["R", "R"], position: 1 },
        ],
      },
      { title: "dull", level: { rows: ROWS } },
    ],
  });
  expect(read(convert(convert(COLLECTION, "fivefold").content, "sok").content)).toEqual(read(COLLECTION));
  expect(convert(COLLECTION, "xsb").dropped).toEqual(["solutions"]);
});

test("any titles and notes survive writing and reading .sok and .xsb", () => {
  const line = fc.constantFrom(
    "plain",
    "dull",
    "RR",
    "####",
    "#@$.#",
    "; x",
    ":: y",
    "> z",
    "12",
    "Title: t",
    "Author: a",
    "Solution",
    "Solution: rr",
    "Comment:",
    "Comment-End:",
    "a: b",
    "<b>é</b>",
  );
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const notes = fc
    .array(fc.tuple(line, fc.constantFrom("\n", "\n\n")), { minLength: 1, maxLength: 3 })
    .map((lines) => lines.flat().join("").trim());
  const credits = { title: maybe(line), author: maybe(line), notes: maybe(notes) };
  const solutions = maybe(
    fc.array(fc.record({ title: line, notes: maybe(notes), moves: fc.constant(["R", "R"]) }), {
      minLength: 1,
      maxLength: 2,
    }),
  );
  const games = fc.array(fc.record({ ...credits, solutions, level: fc.constant({ rows: ROWS }) }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.record({ ...credits, games }), (collection) => {
      const record = JSON.stringify({ fivefold: 1, puzzle: "sokoban", ...collection });
      expect(read(convert(record, "sok").content)).toEqual(read(record));
      const unsolved = read(record).games.map(({ solutions, ...game }) => game);
      expect(read(convert(record, "xsb").content)).toEqual({ ...read(record), games: unsolved });
    }),
    { numRuns: 1000 },
  );
});

test("moves may be run-length encoded, in lower case, and broken inside a count", () => {
  const wide = `${"#".repeat(14)}\n#@$${" ".repeat(9)}.#\n${"#".repeat(14)}`;
  expect(read(`${wide}\n\nSolution\n1\n0r\n`).games[0].solutions[0].moves.join("")).toBe("R".repeat(10));
  expect(read(`${wide}\n2(r2(2r))\n`).games[0].solutions[0].moves).toHaveLength(10);
});

test("a single level with a saved game opens at its position; with a solution, at its start", () => {
  expect(gameIn(`${BOARD}\n\nR*R\n`).record()).toMatchObject({ moves: ["R"], redo: ["R"] });
  expect(gameIn(`${BOARD}\n\nSolution\nRR\n`).moveCount).toBe(0);
});

test("forward and reverse moves that do not fit are kept, with a warning", () => {
  const text = `${BOARD}\n\nSolution\nuu\n\nReverse\n[]LL\n`;
  expect(opened(text).warnings.map(({ line }) => line)).toEqual([6, 9]);
  expect(convert(text, "sok").content).toMatch(/Solution\nuu\n.*\[\]LL/s);
});

const slc = (levels, encoding = "utf-8") =>
  `<?xml version="1.0" encoding="${encoding}"?>\n<SokobanLevels>\n<Title>A &amp; B</Title><Description>Text</Description><Url>here</Url>\n<LevelCollection Copyright="Us">\n${levels}</LevelCollection></SokobanLevels>`;
const xmlLevel = (id, rows) =>
  `<Level Id="${id}" Width="1">\n${rows.map((row) => `<L>${row}</L>\n`).join("")}</Level>\n`;

test("an .slc keeps white space and credits, and honours its encoding", () => {
  const text = slc(xmlLevel("&lt;1&gt;", ["  ####", ...ROWS.slice(1)]));
  expect(read(text)).toEqual({
    title: "A & B",
    author: "Us",
    notes: "Text\nUrl: here",
    games: [{ title: "<1>", level: { rows: ["  ####", ...ROWS.slice(1)] } }],
  });
  expect(read(convert(convert(text, "sok").content, "slc").content)).toEqual(read(text));
  expect(titlesIn(Buffer.from(slc(xmlLevel("\xb1", ROWS), "ISO-8859-2"), "latin1"))).toEqual(["ą"]);
});

test.each([
  ["#####\n# $.#\n#####", "file, line 1: the board has no worker"],
  ["#####\n#@$.#\n#@  #\n#####", "file, line 3: the board has 2 workers, but may have only one"],
  ["#####\n#@$$.#\n#####", "file, line 1: the board has 2 crates but 1 goal"],
  ["######\n#@.#$#\n######", "file, line 2: the crate at 4,1 is walled off from the worker"],
  ["######\n#@$x.#\n######", 'file, line 2, column 4: "x" is no square of a board'],
  ["257#|#@$.#|5#", "file, line 1: the width must be from 1 to 256, not 257"],
  ["#@$.#|256(#|)", "file, line 1: the board has more than the limit of 256 rows"],
  ["5#|#@$.999999999#", "file, line 1, column 8: this expands past the limit of 65,792 characters"],
  ["5#|#@$.#|0#", "file, line 1, column 10: a count cannot be zero"],
  ["5#|#@$.#|2(#", "file, line 1, column 10: a bracket is never closed"],
  [`${BOARD}\nSolution\n9999(9999(rl))`, expect.stringContaining("expands past the limit of 1,000,001")],
  [`Game: Hexoban\n\n${BOARD}`, 'file: this is "Hexoban", not Sokoban'],
  [slc(xmlLevel(1, ROWS) + xmlLevel(2, ["#@$.#", "#?#"])), 'file, line 12, column 2: "?" is no square of a board'],
  [slc("<Level><L>&e;</L></Level>"), expect.stringMatching(/^file, line 5, column 11: the XML is not well formed/)],
])("%j is refused", (text, message) => {
  expect(errorIn(text)).toEqual(message);
});

test("a small file cannot expand into more than a file may hold", () => {
  expect(errorIn("#@$.#|255(255-#|)\n\n".repeat(1100))).toMatch(/expand to more than a file may hold/);
});

/** `/` is a line break, and `%` a board. */
const file = (text) => text.replaceAll("%", BOARD).replaceAll("/", "\n");

test.each([
  "; Title: A/; Author: Ann//%//; Title: B/; Author: Bob//%",
  "Title: A/Author: Ann/%/Title: B/Author: Bob/%",
  "A/Author: Ann/%//B/Author: Bob/%",
  "; A/; Author: Ann//%//; B/; Author: Bob//%",
  "%/Solution: RR/Title: A/Author: Ann//%/Title: B/Author: Bob",
  "A/%/Comment:/Try this solution/rr/Comment-End:/Author: Ann//B/%/Comment: fine/Author: Bob",
])("credits in %j go to their own levels", (text) => {
  expect(read(file(text)).games.map(({ title, author }) => `${title} ${author}`)).toEqual(["A Ann", "B Bob"]);
});

test.each([
  ["1/%/2/%", ["1", "2"]],
  ["1/%/Solution/RR/2/%", ["1", "2"]],
  ["; 1/%/; 2/%/; end of file", ["1", "2"]],
  ["%/Has a short solution//Dull//%", [undefined, "Dull"]],
  ["%/Comment: nice//%/Comments:/text/Comment-End:", [undefined, undefined]],
  ["6#|#@$-.#|6#/6#|#@$-.#|6#", [undefined, undefined]],
  ["##########/# My set #/##########//; 1/%/***", ["1"]],
  ["5x3x1/%/Wedge: push it/Ring: go round/#game=abc", ["5x3x1"]],
  ["> 6#/> #@$-.#/> 6#", [undefined]],
])("the text in %j is read as neither a board nor moves", (text, titles) => {
  expect(opened(file(text)).entries.map(({ value }) => [value.title, value.level.rows, value.moves])).toEqual(
    titles.map((title) => [title, ROWS, undefined]),
  );
});

test("a line of dashes separates two boards, and a long run of blank lines is read", () => {
  expect(read(file(`%/-----/%${"/".repeat(500_000)}`)).games).toHaveLength(2);
});

test.each([
  ["%//#####/#@$.# ; start/#####//%", 'line 6, column 7: ";" is no square of a board'],
  ["####x/#@$.#/#####", 'line 1, column 5: "x" is no square of a board'],
  ["2(##/#@$.#/5#", "line 1, column 1: a bracket is never closed"],
])("the error for %j names the bad row", (text, message) => {
  expect(errorIn(file(text))).toBe(`file, ${message}`);
});

test("malformed moves do not make their board unreadable", () => {
  const { entries, warnings } = opened(file("%/Solution/rr/ r3"));
  expect(entries[0].value.notes).toBe("Solution\nrr\n r3");
  expect(warnings).toMatchObject([
    { line: 6, column: 3, cause: expect.stringContaining("a count has nothing to repeat") },
  ]);
});

test("any board, however open or ragged, survives writing and reading in every format", () => {
  const row = fc.string({ unit: fc.constantFrom(..."##   *"), maxLength: 7 });
  const boards = fc.tuple(fc.array(row, { maxLength: 5 }), fc.nat(5), fc.nat(5)).map(([rows, a, b]) => {
    const inside = rows.toSpliced(a, 0, `${" ".repeat(b)}@$`);
    return inside.toSpliced(b, 0, `${" ".repeat(a)}.`);
  });
  fc.assert(
    fc.property(boards, (rows) => {
      const record = JSON.stringify({ fivefold: 1, puzzle: "sokoban", level: { rows } });
      for (const format of ["sok", "xsb", "slc"]) {
        expect(read(convert(record, format).content).games.map(({ level }) => level)).toEqual([
          read(record).games[0].level,
        ]);
      }
    }),
    { numRuns: 1000 },
  );
});
