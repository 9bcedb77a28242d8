// Tests how a demonstration is played, stepped and repeated.
import { expect, test } from "vitest";
import { sokoban } from "../puzzles/sokoban/index.ts";
import { DemonstrationPlayer } from "./demonstration.ts";

const RING = [{ kind: "ringed", x: 2, y: 0 }];
const DEMONSTRATION = {
  game: { level: { rows: ["@ $  ."] }, moves: ["r"] },
  steps: [
    { text: "Look.", overlay: [] },
    { text: "Push.", overlay: RING, moves: ["R", "R", "R"] },
    { text: "Done.", overlay: [] },
  ],
};

const playerWith = (sleep) => new DemonstrationPlayer(sokoban, DEMONSTRATION, () => ({}), sleep);
const placeOf = ({ index, play }) => [index, play.session.game.moves.join("")];

test("it plays to its end, and then again from its own start", async () => {
  const places = [];
  const player = playerWith(async () => places.push(placeOf(player).join(" ")));
  for (const _ of [1, 2]) {
    await player.resume();
    expect(places.splice(0)).toEqual(["0 r", "1 r", "1 rR", "1 rRR"]);
    expect([...placeOf(player), player.isRunning]).toEqual([2, "rRRR", false]);
  }
});

test("an impatient learner can finish a step that has begun, or take it back", () => {
  const player = playerWith(() => new Promise(() => {}));
  player.next();
  player.next();
  expect([...placeOf(player), player.overlay]).toEqual([1, "rR", []]);
  player.previous();
  expect([...placeOf(player), player.overlay]).toEqual([1, "r", RING]);
  player.next();
  player.next();
  expect(placeOf(player)).toEqual([2, "rRRR"]);
});

test("a step can keep marks on the board while its moves are played", async () => {
  const overlaysAfter = [3, 4, 5].map((x) => [{ kind: "ringed", x, y: 0 }]);
  const steps = DEMONSTRATION.steps.with(1, { ...DEMONSTRATION.steps[1], overlaysAfter });
  const shown = [];
  const record = async () => shown.push(player.overlay);
  const player = new DemonstrationPlayer(sokoban, { ...DEMONSTRATION, steps }, () => ({}), record);
  await player.resume();
  expect([...shown, player.overlay]).toEqual([[], RING, overlaysAfter[0], overlaysAfter[1], []]);
});
