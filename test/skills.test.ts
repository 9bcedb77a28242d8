// The contract suite for a puzzle's skills: its generator, solver, hinter, analysis and reviewer. A puzzle gets the
// tests of the skills that it has. For a skill that it lacks, the task must fail with a clear message.
import { describe, expect, test } from "vitest";
import { hasFeature } from "../src/core/contract/features.ts";
import { GRADES } from "../src/core/contract/menu.ts";
import { dailyLevel } from "../src/core/tasks/daily.ts";
import { checkDraft } from "../src/core/tasks/tasks.ts";
import {
  analyse,
  Budget,
  generate,
  hint,
  optimise,
  picture,
  review,
  solve,
  THEMES,
  toSvg,
  unwrap,
} from "../src/index.ts";
import { byId, contractPuzzles, play } from "./helpers.ts";
import { playRandomly } from "./random-play.ts";
import { lights } from "./sixth-puzzle/lights.ts";

const ample = () => new Budget({ work: 20e6 });

// The tests below follow what a puzzle declares, so they would not notice if one of these lost a feature.
test.each(["flow", "hexagons", "masterball", "mines", "sokoban"])("%s has all the main features", (id) => {
  const features = ["solver", "hinter", "generator", "analysis", "lesson", "daily", "editor"];
  expect(features.filter((feature) => !hasFeature(byId[id], feature))).toEqual([]);
});

test("a task fails with a clear message if the puzzle lacks its skill", async () => {
  const results = await Promise.all([
    ...[solve, hint, analyse, review, optimise].map((task) => task(lights, lights.sample(), ample())),
    generate(lights, {}, "seed"),
    dailyLevel(lights, { date: "2027-03-01", weekday: 0 }),
    checkDraft(lights, {}, ample()),
  ]);
  const names = ["solver", "hints", "analysis", "review", "optimiser", "generator", "daily level", "editor"];
  expect(results.map(({ problem }) => problem.cause)).toEqual(names.map((name) => `lights has no ${name}`));
});

describe.each(contractPuzzles.filter(({ skills, analyse }) => analyse || Object.keys(skills).length > 0))(
  "$id",
  (puzzle) => {
    const { menu, view } = puzzle;
    const has = (feature) => hasFeature(puzzle, feature);
    const [smallest] = Object.values(menu.presets);
    const fresh = async (seed) =>
      has("generator") ? unwrap(await generate(puzzle, { ...smallest }, seed)) : puzzle.sample();
    const drawn = (game, overlay, theme) => toSvg(picture(view, game.seen, { overlay, theme }));

    test.runIf(has("generator"))(
      "the same seed gives the same level, and a setting out of range is refused",
      async () => {
        expect(await fresh("one")).toEqual(await fresh("one"));
        expect((await fresh("two")).level).not.toEqual((await fresh("one")).level);
        const refused = await generate(
          puzzle,
          { [menu.settings.find(({ kind }) => kind === "number").key]: 1000 },
          "one",
        );
        expect(refused.problem.cause).toMatch(/must be from .*, not 1000/);
      },
    );

    test.runIf(has("generator")).each(GRADES)(
      "the generator can make a level of the default size that is %s",
      async (grade) => {
        const made = unwrap(await generate(puzzle, { grade }, "graded"));
        expect([made.grade, play(puzzle, made.level).status]).toEqual([grade, "playing"]);
      },
    );

    test.runIf(has("solver"))(
      "the solver's verdict matches the result of its moves, and the same each time",
      async () => {
        for (const seed of [1, 2, 3, 4]) {
          const { game } = playRandomly(puzzle, seed, undefined, smallest);
          const verdict = unwrap(await solve(puzzle, game.record(), ample()));
          expect(unwrap(await solve(puzzle, game.record(), ample()))).toEqual(verdict);
          const end = play(puzzle, game.level, [...game.moves, ...verdict.moves]);
          expect(end.status).toBe({ solved: "won", lost: "lost", unsolvable: "playing" }[verdict.status]);
          expect(verdict.moveCount).toBe(end.moveCount - game.moveCount);
        }
      },
    );

    test("with no budget left, nothing fails and nothing false is claimed", async () => {
      const { level } = await fresh("hurried");
      const none = () => new Budget({ work: 0 });
      if (has("solver")) expect(unwrap(await solve(puzzle, { level }, none())).status).not.toBe("unsolvable");
      if (has("hinter")) expect(unwrap(await hint(puzzle, { level }, none())).reason).toMatch(/\w.*[.!]$/);
      if (has("analysis")) expect(unwrap(await analyse(puzzle, { level }, none())).fault).toBeUndefined();
    });

    test.runIf(has("hinter"))(
      "hints show on the board, can be sent to a worker, and lead to an end that can be reviewed",
      async () => {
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
      },
    );
  },
);
