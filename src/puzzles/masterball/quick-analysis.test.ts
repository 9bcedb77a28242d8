// Tests which pieces of a Masterball count as home, with and without orient mode.
import { expect, test } from "vitest";
import { permutations } from "../../../test/helpers.ts";
import { range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { solved } from "./level.ts";
import { scramble } from "./menu.ts";
import { piecesAtHome, quickAnalysis } from "./quick-analysis.ts";
import { rules } from "./rules.ts";
import { view } from "./view/index.ts";

test("without orient, as many pieces are home as under the best of all orders of the colours", () => {
  const random = seededRandom("home");
  for (const _ of range(20)) {
    const state = rules.start(scramble({ wedges: 6, rings: 5, orient: false }, random).value);
    const matches = (order) => state.pieces.filter((piece, index) => piece >> 1 === order[index % 6]).length;
    expect(piecesAtHome(state)).toHaveLength(Math.max(...permutations(range(6)).map(matches)));
  }
});

test("with orient, pieces stay home when the whole ball moves", () => {
  const start = rules.start(solved({ wedges: 4, rings: 3, orient: true }));
  const state = rules.play(start, ["0 0 13 1", "0 0 0 1", "0 2 13 0"]).value;
  expect(view.text(state, quickAnalysis(state).overlay)).toEqual(["=Y'=B'=S'=G'", "=Y'=B'=S'=G'", " G' Y' B' S'"]);
});
