// A level with a field that its puzzle does not know is refused by name, however it comes in.
import { describe, expect, test } from "vitest";
import { byId, errorIn, play, puzzles } from "../../../test/helpers.ts";
import { splitOldSave } from "../../store/saves/upgrade.ts";
import { toLink } from "../files/link.ts";
import { Game } from "../game/game.ts";
import { solve } from "../tasks/tasks.ts";
import { unwrap } from "../util/result.ts";
import { Budget } from "./budget.ts";

const CAUSE = 'the level has the unknown field "mirrors"';

describe.each(puzzles)("$id", (puzzle) => {
  const good = play(puzzle, puzzle.sample().level).record();
  const bad = { ...good, level: { ...good.level, mirrors: [[0, 0]] } };

  test("the library refuses an unknown field", async () => {
    const results = [puzzle.rules.check(bad.level), Game.from(puzzle, bad), await solve(puzzle, bad, new Budget())];
    expect(results.map(({ problem }) => problem?.cause)).toEqual([CAUSE, CAUSE, CAUSE]);
  });

  test("a record, a collection and a link with an unknown field are refused", () => {
    const collection = { fivefold: 1, puzzle: puzzle.id, games: [{ level: good.level }, { level: bad.level }] };
    expect(errorIn(JSON.stringify(bad))).toBe(`file, line 1: ${CAUSE}`);
    expect(errorIn(JSON.stringify(collection))).toBe(`file: ${CAUSE}`);
    expect(errorIn(toLink(bad, "http://127.0.0.1/"))).toBe(`file, line 1: ${CAUSE}`);
  });

  test("a field that is undefined counts as absent", () => {
    expect(unwrap(puzzle.rules.check({ ...good.level, mirrors: undefined }))).toEqual(good.level);
  });

  test("a save of release 0.3.1 opens without its unknown field", () => {
    const summary = { id: "a", puzzle: puzzle.id, savedAt: 5 };
    const saves = splitOldSave(puzzle, { summary, session: { record: bad, earlier: [{ ...bad, origin: "file" }] } });
    expect(saves.map(({ session }) => unwrap(Game.from(puzzle, session.record)).level)).toEqual([
      good.level,
      good.level,
    ]);
  });
});

test.each(["flow", "hexagons", "masterball", "sokoban"])("a JSON board of %s is also a level", (id) => {
  const puzzle = byId[id];
  const game = play(puzzle, puzzle.sample().level);
  expect(unwrap(puzzle.rules.check(puzzle.rules.board(game.seen)))).toEqual(game.level);
});

test("Flow knows its labels", () => {
  const level = JSON.parse('{"width": 2, "height": 1, "pairs": [[[0, 0], [1, 0]]], "labels": ["Z"]}');
  expect(unwrap(byId.flow.rules.check(level))).toEqual(level);
});

test.each([
  [',"size":3}', "pending.size"],
  ['},"constructor":1', "constructor"],
  ['},"__proto__":{}', "__proto__"],
])("a pending Mines level that ends in %s is refused", (ending, field) => {
  const level = JSON.parse(`{"width":9,"height":9,"mines":5,"pending":{"seed":"a","firstClick":"safe"${ending}}`);
  expect(byId.mines.rules.check(level).problem.cause).toBe(`the level has the unknown field "${field}"`);
});
