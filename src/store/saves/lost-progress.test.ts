// Tests cases in which a game, a tick or the knowledge of help could get lost: two tabs, an edited file, a removed daily
// game, and an old save whose board was replaced.
import { describe, expect, test } from "vitest";
import { flushPromises, startSavedGame } from "../../../test/controller.ts";
import { byId, opened, puzzles } from "../../../test/helpers.ts";
import { HELP } from "../../core/game/record.ts";
import { withoutLevel } from "../collections/edits.ts";
import { progressIn } from "../scores/progress.ts";
import { dailyState } from "./daily.ts";
import { openDaily } from "./open-daily.ts";

const { hexagons, mines, sokoban } = byId;

const ROOM = { level: { rows: ["#######", "#@ $ .#", "#######"] } };
const FIELD = { level: { width: 4, height: 1, mines: 1, layout: [".*.."] } };
const SCRAMBLE = { level: { corners: false, sizeX: 3, sizeY: 1, tiles: [1, 0, 2] } };

const play = (controller, moves) => controller.dispatch({ moves: [...moves], apart: true });

function giveHelp(controller, help) {
  controller.session.game.recordHelp(help);
  controller.refresh();
}

test("going back to the last game keeps the new game if another tab has played it", async () => {
  const { open, savedGames } = await startSavedGame(sokoban, ROOM);
  const first = await open();
  play(first, "r");
  first.dispatch({ command: "restart" });
  const second = await open(first.saver.id);
  play(second, "rR");
  second.close();
  await first.saver.goBack();
  expect((await savedGames.loadSave(second.saver.id))?.session.record.moves).toEqual(["r", "R"]);
});

test.each([
  [hexagons, SCRAMBLE, HELP.hint, ["4"], "help was given in another game of this scramble"],
  [mines, FIELD, HELP.secondBoard, ["open 0,0", "open 3,0"], "the mines were showing"],
])("help in one tab keeps the same game in another tab from a record: %#", async (puzzle, game, help, moves, why) => {
  const { open } = await startSavedGame(puzzle, game);
  const [first, second] = [await open(), await open()];
  giveHelp(second, help);
  await flushPromises();
  play(first, moves);
  await expect.poll(() => first.scores.result, { timeout: 60_000 }).toMatchObject({ set: [], unfair: why });
});

test.each([
  [hexagons, SCRAMBLE, ["1"], HELP.solver, ["4"], "help was given in another game of this scramble"],
  [mines, FIELD, ["open 0,0"], undefined, ["open 0,0", "open 3,0"], "this layout was seen before"],
])("removing a daily game does not make its level fair again: %#", async (puzzle, game, opening, help, moves, why) => {
  const { open, savedGames } = await startSavedGame(puzzle, game);
  const openToday = async () => open(await openDaily(savedGames, puzzle, 7, async () => game));
  const first = await openToday();
  play(first, opening);
  if (help) giveHelp(first, help);
  first.close();
  await flushPromises();
  await savedGames.remove(...(await savedGames.listSaves()).map(({ id }) => id));
  expect(dailyState(await savedGames.activity(), puzzle.id, 7)).toBe("new");
  const second = await openToday();
  play(second, moves);
  await expect.poll(() => second.scores.result, { timeout: 60_000 }).toMatchObject({ set: [], unfair: why });
});

describe("a file that is opened again", () => {
  const corridor = (length) =>
    `${"#".repeat(length + 4)}\n#@$${" ".repeat(length - 1)}.#\n${"#".repeat(length + 4)}\n\n`;

  async function setUp() {
    const { open, savedGames } = await startSavedGame(sokoban, ROOM);
    const add = (lengths, ownId?) => {
      const text = lengths.map(corridor).join("");
      return savedGames.catalogue.add(opened(text), Buffer.from(text), expect.unreachable, ownId);
    };
    const openLevel = async (collection, slot) => open(await savedGames.openLevel(sokoban, collection, slot));
    const bestAt = async ({ id }, slot) => progressIn(id, await savedGames.activity()).get(slot)?.best;
    return { savedGames, collections: savedGames.store.collections, add, openLevel, bestAt };
  }

  test.each([
    [[2, 3, 4], 0],
    [[4, 3, 2], 2],
  ])("as %j gets the game and the tick of the level that is on the board meanwhile", async (lengths, slot) => {
    const { savedGames, add, openLevel, bestAt } = await setUp();
    const controller = await openLevel(await add([2, 3]), 0);
    play(controller, "R");
    await flushPromises();
    const edited = await add(lengths);
    play(controller, "R");
    expect(await bestAt(edited, slot)).toBe(2);
    expect(await savedGames.openLevel(sokoban, edited, slot)).toBe(controller.saver.id);
  });

  test("leaves a second collection of the same file alone", async () => {
    const { savedGames, collections, add, openLevel, bestAt } = await setUp();
    await collections.change((await add([2, 3])).id, (edits) => withoutLevel(edits, 0));
    const second = await add([2, 3], "second");
    const controller = await openLevel(second, 1);
    play(controller, "RRR");
    await flushPromises();
    await add([2, 3]);
    expect([(await collections.list()).length, await bestAt(second, 1)]).toEqual([2, 3]);
    expect(await savedGames.openLevel(sokoban, second, 1)).toBe(controller.saver.id);
  });

  test("takes no game to a level that its owner has deleted, and keeps the collection that has that level", async () => {
    const { savedGames, collections, add, openLevel } = await setUp();
    await collections.change((await add([2, 3, 4])).id, (edits) => withoutLevel(edits, 0));
    const shorter = await add([2, 3]);
    const controller = await openLevel(shorter, 0);
    play(controller, "R");
    await flushPromises();
    await add([2, 3, 4]);
    expect(await collections.list()).toHaveLength(2);
    expect(await savedGames.openLevel(sokoban, shorter, 0)).toBe(controller.saver.id);
  });
});

test.each(["daily:hexagons", "set"])(
  "in %s, an old save's level keeps its own game after Clear",
  async (collection) => {
    const { savedGames } = await startSavedGame(sokoban, ROOM);
    const heading = { fivefold: 1, puzzle: "hexagons" };
    const about = collection === "set" ? { origin: "file" } : { origin: "new", mode: "daily" };
    const own = { ...heading, ...about, ...SCRAMBLE, moves: ["1"] };
    const cleared = { ...heading, origin: "new", level: { ...SCRAMBLE.level, tiles: [0, 1, 2] }, moves: ["4"] };
    const place = { collection, index: 7 };
    const summary = {
      id: "old",
      puzzle: "hexagons",
      title: "Set",
      place,
      savedAt: 50,
      stamp: { writer: "w", revision: 1 },
    };
    await savedGames.store.save({ summary, session: { record: cleared, earlier: [own] } });
    await savedGames.upgrade(async () => puzzles);
    const ids = (await savedGames.listSaves()).filter(({ puzzle }) => puzzle === "hexagons").map(({ id }) => id);
    const saves = await Promise.all(ids.map((id) => savedGames.loadSave(id)));
    expect(saves.map(({ summary, session }) => [summary.title, summary.place, session.record])).toEqual([
      [undefined, undefined, cleared],
      ["Set", place, own],
    ]);
  },
);
