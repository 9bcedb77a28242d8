// Tests every puzzle's environment through the library's `Batch`: its masks, its observations, its expert and its levels.
import { describe, expect, test } from "vitest";
import { range } from "../src/core/util/lists.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { Batch, Game, loadPuzzles, unwrap } from "../src/index.ts";

const entriesOf = (...levels) => levels.map((level) => ({ ok: true, value: { level } }));

async function started(id, options, seed = "one") {
  const [puzzle] = await loadPuzzles(id);
  const batch = unwrap(await Batch.create(puzzle, { autoreset: false, ...options }));
  unwrap(await batch.reset([{ seed }]));
  return { puzzle, batch };
}

const allowedBy = ({ masks }) => [...masks.keys()].filter((action) => masks[action]);

/** The first pair runs down over the bridge, the second across it, and the third through the warp. */
const FLOW_BOARD = JSON.parse(`{
  "width": 3, "height": 4,
  "pairs": [[[1,0],[1,2]], [[0,0],[2,0]], [[0,2],[2,2]]],
  "holes": [[1,3]], "walls": [[[0,2],[0,1]]], "bridges": [[1,1]], "warps": [[[0,3],[2,3]]]
}`);
const padTo = { width: 8, height: 6 };

const CASES = [
  ["flow", { settings: { width: 6, height: 5 }, padTo }],
  ["flow", { levels: entriesOf(FLOW_BOARD), padTo }],
  ["flow", { levels: entriesOf({ ...FLOW_BOARD, fill: false }) }],
  ["flow", { settings: { width: 6, height: 6, holes: true, walls: true, bridges: true, warps: true } }],
  ["hexagons", { settings: { sizeX: 2, sizeY: 2, corners: false }, padTo }],
  ["hexagons", { settings: { sizeX: 3, sizeY: 2, grade: "medium" } }],
  ["masterball", { settings: { wedges: 4, rings: 2 }, padTo }],
  ["masterball", { settings: { wedges: 2, rings: 4 } }],
  ["masterball", { settings: { wedges: 4, rings: 3, orient: true } }],
  ["mines", { settings: { width: 7, height: 6, mines: 6, noGuess: true }, padTo }],
  ["sokoban", { settings: { width: 7, height: 6, crates: 2 }, padTo }],
];

describe.each(CASES)("%s, case %#", (id, options) => {
  test("the mask marks exactly the actions that change the observation, and the record follows the game", async () => {
    const { puzzle, batch } = await started(id, options);
    const random = seededRandom("actions");
    for (const _ of range(300)) {
      const [before, allowed] = [String(batch.observations), allowedBy(batch)];
      const action = random.below(2) && allowed.length ? random.pick(allowed) : random.below(batch.spaces.actionCount);
      unwrap(await batch.step([action]));
      expect(String(batch.observations) !== before).toBe(allowed.includes(action));
      expect(Math.max(...batch.observations)).toBeLessThanOrEqual(batch.spaces.highest);
      if (batch.terminated[0] || batch.truncated[0]) unwrap(await batch.reset([{}]));
    }
    const { seen } = unwrap(Game.from(puzzle, unwrap(batch.record(0))));
    expect(puzzle.rules.board(seen)).toEqual(puzzle.rules.board(batch.seen(0)));
  });

  test("the expert wins within the limit on steps, even if it is not always followed", async () => {
    const { batch } = await started(id, options);
    const random = seededRandom("detours");
    // In the other two puzzles, a random action can lose the game.
    const detours = ["mines", "sokoban"].includes(id) ? [] : [1, 2, 5];
    for (let step = 0; !batch.terminated[0] && !batch.truncated[0]; step++) {
      const advice = unwrap(await batch.expertAction(0));
      expect(allowedBy(batch)).toContain(advice);
      unwrap(await batch.step([detours.includes(step) ? random.pick(allowedBy(batch)) : advice]));
    }
    expect([batch.won[0], batch.truncated[0], allowedBy(batch)]).toEqual([1, 0, []]);
  });
});

test("a Flow observation shows holes, walls, bridges, warps and paths", async () => {
  const { batch } = await started("flow", { levels: entriesOf(FLOW_BOARD) });
  const [DOWN, RIGHT] = [1, 3];
  for (const [cell, direction] of [
    [1, DOWN],
    [4, DOWN],
    [0, DOWN],
    [3, RIGHT],
  ])
    unwrap(await batch.step([4 * cell + direction]));
  const planes = range(6).map((plane) => batch.observations.subarray(12 * plane, 12 * plane + 12).join(" "));
  expect(planes).toEqual([
    "1 1 1 1 2 1 1 1 1 1 0 1",
    "10 14 6 9 15 7 10 13 7 5 0 9",
    "2 1 2 0 0 0 3 1 3 0 0 0",
    "2 1 2 2 2 0 3 1 3 0 0 0",
    "0 0 0 0 1 0 0 0 0 0 0 0",
    "2 2 0 8 2 0 0 0 0 0 0 0",
  ]);
  // The path on the bridge can go straight on or back, but cannot turn.
  expect([...batch.masks.subarray(16, 20)]).toEqual([0, 0, 1, 1]);
});

test("nothing in a Mines result depends on a hidden mine, even after a loss", async () => {
  const resultsOn = async (layout) => {
    const { batch } = await started("mines", { levels: entriesOf({ width: 6, height: 1, mines: 2, layout }) });
    const results = [String(batch.bytes)];
    for (const action of [0, 1]) results.push(await batch.step([action]).then(() => String(batch.bytes)));
    expect([[...batch.observations], batch.rewards[0], batch.won[0]]).toEqual([[2, 11, 10, 10, 10, 10], -1.01, 0]);
    return results;
  };
  expect(await resultsOn([".*.*.."])).toEqual(await resultsOn([".*...*"]));
});

test("a Hexagons observation says where each tile belongs, on a board of any size", async () => {
  const level = { corners: false, sizeX: 2, sizeY: 2, tiles: [1, 2, 3, 0, 5, 6, 4] };
  const { batch } = await started("hexagons", { levels: entriesOf(level) });
  expect(batch.observations.join("")).toBe(["220", "313", "043", "230", "214", "033"].join(""));
  const large = (await started("hexagons", { settings: { sizeX: 12, sizeY: 12, corners: false } })).batch.observations;
  const cells = large.length / 2;
  expect(new Set(range(cells).map((cell) => `${large[cell]},${large[cells + cell]}`)).size).toBe(397 + 1);
});

test("levels that cannot be played are left out, and the others are all drawn", async () => {
  const field = { width: 3, height: 1, mines: 1 };
  const levels = entriesOf({ ...field, layout: ["*.."] }, { ...field, view: ["1=="] }, { ...field, layout: [".*."] });
  const { batch } = await started("mines", { levels });
  expect(batch.skipped).toEqual([{ cause: "level 2 cannot be played: it is a view without a layout" }]);
  const drawn = new Set();
  for (const _ of range(20)) drawn.add(await batch.reset([{}]).then(() => batch.levels[0]));
  expect(drawn).toEqual(new Set([1, 3]));
});

test("a generated level that is already won is replaced", async () => {
  const settings = { width: 4, height: 4, mines: 1, noGuess: true };
  const { puzzle, batch } = await started("mines", { settings });
  for (const _ of range(20)) expect(await batch.reset([{}]).then(() => batch.seen(0).status)).toBe("playing");
  const { problem } = await Batch.create(puzzle, { settings: { ...settings, mines: 0 } });
  expect(problem.cause).toMatch(/won before the first move/);
});
