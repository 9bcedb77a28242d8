// What must hold of every puzzle's solver, hints, analysis, review and generator.
import { describe, expect, test } from "vitest";
import { GRADES } from "../src/core/contract/menu.ts";
import { analyse, Budget, generate, hint, picture, review, solve, THEMES, toSvg, unwrap } from "../src/index.ts";
import { play, puzzles } from "./helpers.ts";
import { playRandomly } from "./random-play.ts";

const ample = () => new Budget({ work: 20e6 });

describe.each(puzzles)("$id", (puzzle) => {
  const { menu, view } = puzzle;
  const [smallest] = Object.values(menu.presets);
  const fresh = async (seed, values = {}) => unwrap(await generate(puzzle, { ...smallest, ...values }, seed));
  const drawn = (game, overlay, theme) => toSvg(picture(view, game.seen, { overlay, theme }));

  test("a seed repeats its level, and a setting out of range is refused", async () => {
    expect(await fresh("one")).toEqual(await fresh("one"));
    expect((await fresh("two")).level).not.toEqual((await fresh("one")).level);
    const refused = await generate(puzzle, { [menu.size[0].key]: 1000 }, "one");
    expect(refused.problem.cause).toMatch(/must be from .*, not 1000/);
  });

  test.each(GRADES)("a level of the usual size can be had %s", async (grade) => {
    const made = unwrap(await generate(puzzle, { grade }, "graded"));
    expect([made.grade, play(puzzle, made.level).status]).toEqual([grade, "playing"]);
  });

  test("the solver's verdict is true of its moves, and the same each time", async () => {
    for (const seed of [1, 2, 3, 4]) {
      const { game } = playRandomly(puzzle, seed, undefined, smallest);
      const verdict = unwrap(await solve(puzzle, game.record(), ample()));
      expect(unwrap(await solve(puzzle, game.record(), ample()))).toEqual(verdict);
      const end = play(puzzle, game.level, [...game.moves, ...verdict.moves]);
      expect(end.status).toBe({ solved: "won", lost: "lost", unsolvable: "playing" }[verdict.status]);
      expect(verdict.moveCount).toBe(end.moveCount - game.moveCount);
    }
  });

  test("with no budget left, nothing fails and nothing false is claimed", async () => {
    const { level } = await fresh("hurried");
    const none = () => new Budget({ work: 0 });
    expect(unwrap(await solve(puzzle, { level }, none())).status).not.toBe("unsolvable");
    expect(unwrap(await hint(puzzle, { level }, none())).reason).toMatch(/\w.*[.!]$/);
    expect(unwrap(await analyse(puzzle, { level }, none())).fault).toBeUndefined();
  });

  test("hints show on the board, cross to a worker, and lead to an end that can be reviewed", async () => {
    const game = play(puzzle, (await fresh("hinted")).level);
    let last = {};
    for (let turn = 0; turn < 500 && !game.isOver; turn++) {
      last = structuredClone(unwrap(await hint(puzzle, game.record(), ample(), last.plan)));
      expect(last.reason).toMatch(/^[A-Z0-9].*[.!]$/);
      if (turn < 3) {
        for (const theme of Object.values(THEMES))
          expect(drawn(game, last.overlay, theme)).not.toBe(drawn(game, [], theme));
      }
      expect(unwrap(game.play(last.moves))).not.toEqual([]);
    }
    expect(last.certain ? ["won"] : ["won", "lost"]).toContain(game.status);
    expect(unwrap(await hint(puzzle, game.record(), ample())).moves).toEqual([]);
    if (!puzzle.skills.reviewer) return;
    expect(unwrap(await review(puzzle, game.record(), ample())).figures).not.toEqual([]);
    game.seek(0);
    expect((await review(puzzle, game.record(), ample())).problem.cause).toBe("the game has not ended");
  });
});
