// Tests of JSON Lines as an input: the forms of a line, answers, and bad lines.
import { expect, test } from "vitest";
import { convert, errorIn, opened, read } from "../../../test/helpers.ts";

const level = { rows: ["#####", "#@$.#", "#####"] };
const record = { fivefold: 1, puzzle: "sokoban", level };
const lines = (...objects) => `${objects.map((object) => JSON.stringify(object)).join("\n")}\n`;

test("a line is a record or holds one, and its answer stays with its entry", () => {
  const { entries, format } = opened(lines(record, { level: 2, record, answer: "R" }, { ...record, answer: ["R"] }));
  expect(format.id).toBe("jsonl");
  expect(entries.map(({ value, line, answer }) => [value.level, line, answer])).toEqual([
    [level, 1, undefined],
    [level, 2, "R"],
    [level, 3, ["R"]],
  ]);
  expect(opened(lines({ ...record, answer: null })).entries[0].answer).toBeNull();
});

test("a collection with one record on each line is not JSON Lines", () => {
  const text = `{"fivefold":1,"puzzle":"sokoban","games":[\n${JSON.stringify(record)},\n${JSON.stringify(record)}\n]}`;
  expect(opened(text).format.id).toBe("fivefold");
  expect(read(convert(text, "jsonl").content)).toEqual(read(text));
});

test.each([
  ['{"record": {"fivefold"', "the line does not end in }; it may be cut short"],
  ['{"record": nothing}', "the line is not valid JSON"],
  ['{"status": "invalid"}', "the line holds no Fivefold record"],
  [JSON.stringify({ ...record, puzzle: "flow" }), 'the record is of the puzzle "flow"'],
  [
    JSON.stringify({ fivefold: 1, puzzle: "sokoban", games: [] }),
    "the line holds a collection, but may hold only one game",
  ],
])("the bad line %s keeps its place and stops no other", (bad, cause) => {
  const text = `${lines(record)}${bad}\n${lines(record)}`;
  expect(opened(text).entries.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(errorIn(text)).toBe(`file, line 2: ${cause}`);
});

test.each([0, 2])("an array of records with an indent of %i is refused with advice", (indent) => {
  expect(errorIn(JSON.stringify([{ record }, { record }], null, indent))).toMatch(
    /it seems to be a JSON array of records/,
  );
});
