// A Sokoban file that is read and written again keeps what its author wrote, however often that is done.
import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, gameIn, opened, read } from "../../../../test/helpers.ts";
import { collectionOf } from "../../../core/files/format.ts";
import { withFileCredits } from "../../../core/files/open.ts";
import { writeFile } from "../../../core/files/write.ts";
import { Game } from "../../../core/game/game.ts";
import { unwrap } from "../../../core/util/result.ts";

const BOARD = "######\n#@$ .#\n######";

/** `/` is a line break, and `%` a board. */
const file = (text) => `${text.replaceAll("%", BOARD).replaceAll("/", "\n")}\n`;

function saved(text, format, change = (games) => games) {
  const source = opened(text);
  const collection = collectionOf(source);
  return unwrap(writeFile(source.puzzle, format, { ...collection, games: change(collection.games) })).content;
}

test.each([
  ["sok", ":: to finish on Sunday//A//%"],
  ["sok", ":: 1//%//:: 2/%/:: 3//:: 4//:: 5"],
  ["sok", ":: 1/Collection: Set/:: 2/Author: Us/Notes/:: 3/More/:: 4//:: 5//:: 6/A//%"],
  ["sok", "A/:: 1//%/:: 2/Author: Ann/one//:: 3//two/:: 4//:: 5//Z//:: 6/%"],
  ["sok", "A//%//Solution/RR//:: 1/Solution/:: 2/RR/:: 3/Found at once//Z//%"],
  ["xsb", ":: 1//; Collection: Set//; A//%/; one/:: 2/; two//:: 3/; Z//%/:: 4"],
])("a .%s file %j is written back as it is, also after conversion to a record and back", (format, short) => {
  const text = file(short);
  expect(convert(text, format)).toEqual({ content: text, dropped: [] });
  expect(convert(convert(text, "fivefold").content, format).content).toBe(text);
});

const COMMENTED = file(":: header//A//%/:: of A//:: of Z/Z//%//:: footer");

test("comments move with their levels, and the file's own stay", () => {
  expect(saved(COMMENTED, "sok", (games) => games.toReversed())).toBe(
    file(":: header//:: of Z/Z//%//A//%/:: of A//:: footer"),
  );
  expect(saved(COMMENTED, "sok", (games) => games.slice(1))).toBe(file(":: header//:: of Z/Z//%//:: footer"));
});

test("comments stay where they are when a level gets a solution or another title", () => {
  const change = (games) => games.map((game) => ({ ...game, title: "C", solutions: [{ moves: ["R", "R"] }] }));
  expect(saved(COMMENTED, "sok", change)).toBe(
    file(":: header//C//%/:: of A//Solution/RR//:: of Z/C//%//Solution/RR//:: footer"),
  );
});

test("a comment is kept when the note next to it is removed", () => {
  const text = file("A//%/one/:: why/two");
  expect(saved(text, "sok", ([game]) => [{ ...game, notes: undefined }])).toBe(file("A//%/:: why"));
});

test("a comment stays with moves that are reformatted", () => {
  expect(saved(file("A//%//Solution/2r/:: short"), "sok")).toBe(file("A//%//Solution/RR/:: short"));
});

test("an unreadable level keeps its comments", () => {
  const text = file("A//%//:: 1/Z//#####/#@$ #/#####/:: 2/note/:: 3");
  const { puzzle, entries } = opened(text);
  const collection = { games: [entries[0].value], withUnread: [entries[0].value, entries[1].unread] };
  expect(unwrap(writeFile(puzzle, "sok", collection)).content).toBe(text);
});

test("the only level of a file keeps the file's comments while it is played", () => {
  const text = file(":: header//A//%/:: of A//:: footer");
  const source = opened(text);
  const game = unwrap(Game.from(source.puzzle, withFileCredits(source.entries[0].value, source)));
  expect(unwrap(writeFile(source.puzzle, "sok", { games: [game.record()] })).content).toBe(text);
});

test("a format without comments says that it drops them", () => {
  expect(convert(COMMENTED, "slc").dropped).toEqual(["comment lines"]);
});

test("any text that a record holds as a comment is written as a comment", () => {
  const verbatim = [{ kind: "comment", place: "start", text: BOARD }];
  const record = JSON.stringify({ fivefold: 1, puzzle: "sokoban", level: { rows: BOARD.split("\n") }, verbatim });
  expect(convert(record, "sok").content).toBe(file(":: ######/:: #@$ .#/:: ######/%"));
});

test("wherever comments stand, each is kept once, nothing else changes, and later saves change nothing", () => {
  const piece = fc.constantFrom(
    ...[
      "::",
      "::",
      "::",
      "",
      "",
      "%",
      "/%/",
      "text",
      "; text",
      ";",
      "12",
      "Title: t",
      "Author: a",
      "Solution/RR",
      "Best/::/RR",
      "Comment:/c/Comment-End:",
    ],
  );
  const pieces = fc.array(piece, { maxLength: 8 });
  const withoutComments = (text) =>
    JSON.stringify(read(text), (key, value) => (key === "verbatim" ? undefined : value));
  const commentsIn = (text) => (text.match(/^::.*/gm) ?? []).sort();
  fc.assert(
    fc.property(pieces, pieces, fc.constantFrom("sok", "xsb"), (above, below, format) => {
      let count = 0;
      const text = file([...above, "%", ...below].join("/")).replaceAll("::", () => `:: ${++count}`);
      fc.pre(opened(text).entries.every(({ ok }) => ok));
      const once = convert(text, format).content;
      expect(commentsIn(once)).toEqual(commentsIn(text));
      expect(withoutComments(once)).toBe(
        withoutComments(
          convert(withoutComments(text).replace("{", '{"fivefold":1,"puzzle":"sokoban",'), format).content,
        ),
      );
      const twice = convert(once, format).content;
      expect(twice.split(/\n+/)).toEqual(once.split(/\n+/));
      expect(convert(twice, format).content).toBe(twice);
    }),
    { numRuns: 500 },
  );
});

test.each(["A//%//Snapshot by Ann/R*R", "A//%//Saved game/R*R/Stuck here", "A//%//Solution/RR//Saved game 2/R"])(
  "the saved game in %j keeps its title and notes, and is written once",
  (short) => {
    expect(gameIn(file(short)).moveCount).toBe(1);
    expect(convert(file(short), "sok").content).toBe(file(short));
  },
);

const rows = BOARD.split("\n")
  .map((row) => `      <L>${row}</L>`)
  .join("\n");

const SLC = `<?xml version="1.0" encoding="utf-8"?>
<!-- prolog -->
<SokobanLevels xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="SokobanLev.xsd" Version="2">
  <Title>Set</Title>
  <Licence kind="free">Share &amp; enjoy</Licence>
  <LevelCollection Copyright="Us" MaxWidth="6" MaxHeight="3" Year="1999">
    <!-- the easy one -->
    <Level Id="A" Width="6" Height="3" Difficulty="&lt;1">
${rows}
      <Solution>RR</Solution>
    </Level>
    <!-- more to come -->
  </LevelCollection>
  <Thanks/>
</SokobanLevels>
<!-- epilog -->
`;

test("an .slc keeps its comments, and the elements and attributes that are not used", () => {
  expect(convert(SLC, "slc")).toEqual({ content: SLC, dropped: [] });
  expect(convert(convert(SLC, "fivefold").content, "slc").content).toBe(SLC);
  expect(convert(SLC, "sok").dropped).toEqual(["some XML markup"]);
});

const level = `<Level>${rows}</Level>`;
const slc = (inside, attributes = "") => `<SokobanLevels${attributes}>${inside}</SokobanLevels>`;
const ONE = `<LevelCollection Copyright="Us">${level}</LevelCollection>`;

test("converting to another format does not report the schema's name as dropped", () => {
  expect(convert(slc(ONE, ' xsi:schemaLocation="SokobanLev.xsd"'), "sok").dropped).toEqual([]);
});

test.each([
  slc(ONE + ONE),
  slc(`<Description>Some <b>bold</b> text</Description>${ONE}`),
  slc(ONE.replace("<L>", '<L n="1">')),
  `From a letter\n${slc(ONE)}`,
])("what cannot be written back of %j is named", (text) => {
  expect(convert(text, "slc").dropped).toEqual(["some XML markup"]);
});

test("the levels of a second collection keep its author", () => {
  const { author, games } = read(convert(slc(ONE + ONE.replace("Us", "Them")), "slc").content);
  expect([author, ...games.map((game) => game.author)]).toEqual(["Us", undefined, "Them"]);
});

test("markup from a record cannot make an .slc malformed", () => {
  const verbatim = [{ kind: "xml", place: "level end", text: "</Level>" }];
  const record = JSON.stringify({ fivefold: 1, puzzle: "sokoban", level: { rows: BOARD.split("\n") }, verbatim });
  const { content, dropped } = convert(record, "slc");
  expect([read(content).games.length, dropped]).toEqual([1, ["XML markup that is not well formed"]]);
});
