// The contract suite for teaching. A puzzle that has techniques gets the tests of its Learn page and of its hints'
// explanations, and a puzzle that has a human method gets the tests of that.
import { describe, expect, test } from "vitest";
import { shortestHints } from "../src/core/contract/settings.ts";
import { makePractice } from "../src/core/tasks/tasks.ts";
import { HINT_STEPS } from "../src/core/teaching/explanation.ts";
import { Budget, Game, generate, hint, picture, solve, toSvg, unwrap } from "../src/index.ts";
import { byId, play, puzzles } from "./helpers.ts";
import { playRandomly } from "./random-play.ts";

const ample = () => new Budget({ work: 20e6 });
const start = (puzzle, data) => unwrap(Game.from(puzzle, data));
const smallestOf = ({ menu }) => Object.values(menu.presets)[0];
const COORDINATES = /\b\d+,\d{1,2}\b/;

function expectSentences(text) {
  expect(text).toMatch(/^[A-Z0-9].*[.!?]$/);
  expect(text).not.toMatch(COORDINATES);
}

/** Checks a caption's words, and that its marks, if it has any, change the picture. */
function expectCaption({ view }, seen, { text, overlay }) {
  expectSentences(text);
  if (overlay.length > 0) expect(toSvg(picture(view, seen, { overlay }))).not.toBe(toSvg(picture(view, seen, {})));
}

test("the human method is refused if the puzzle has none, or if the request makes no sense", async () => {
  const causeOf = async (wishes) => (await solve(byId.flow, byId.flow.sample(), ample(), wishes)).problem.cause;
  expect(await causeOf({ method: "human" })).toBe("flow has no human method");
  expect(await causeOf({ method: "robot" })).toMatch(/the only method is "human", not .robot./);
  expect(await causeOf({ method: "human", optimal: true })).toMatch(/only one of them/);
});

const guides = await Promise.all(
  puzzles.flatMap((puzzle) => puzzle.techniques?.().then((guide) => ({ id: puzzle.id, puzzle, ...guide })) ?? []),
);

for (const { id, puzzle, introduction, pictures, stages = [], techniques } of guides) {
  describe(id, () => {
    const names = techniques.map(({ id, name }) => ({ id, name }));

    /** Asks for a hint, and checks its explanation. Drawing is slow, so the marks are only checked on request. */
    async function checkedHint(game, plan, checksMarks) {
      const found = structuredClone(unwrap(await hint(puzzle, game.record(), ample(), plan, true)));
      if (found.moves.length === 0 && !found.explanation) return found;
      const { technique, stage, moveCaptions } = found.explanation;
      if (technique) expect(names).toContainEqual({ id: technique.id, name: technique.name });
      if (stage) expect(stages.map(({ name }) => name)).toContain(stage);
      if (moveCaptions) expect(moveCaptions).toHaveLength(found.moves.length);
      for (const { text } of moveCaptions ?? []) expectSentences(text);
      for (const caption of HINT_STEPS.map((step) => found.explanation[step])) {
        if (checksMarks) expectCaption(puzzle, game.seen, caption);
        else expectSentences(caption.text);
      }
      return found;
    }

    /** Follows hints until `isDone`, or the game's end. At a dead end it undoes a move. Returns the last hint. */
    async function followHints(game, isDone = () => false) {
      let last = {};
      for (let turn = 0; turn < 600 && !game.isOver && !isDone(); turn++) {
        last = await checkedHint(game, last.plan, turn < 2);
        if (last.moves.length > 0) unwrap(game.play(last.moves));
        else game.seek(game.step - 1);
      }
      return last;
    }

    test("the guide is written in sentences, and its stages use its techniques", () => {
      const ids = techniques.map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(new Set(techniques.map(({ name }) => name)).size).toBe(ids.length);
      for (const id of ids) expect(id).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
      expect(introduction).not.toEqual([]);
      for (const text of [...introduction, ...techniques.flatMap(({ summary, text }) => [summary, ...text])])
        expectSentences(text);
      for (const stage of stages) {
        expectSentences(stage.text);
        expect(ids).toEqual(expect.arrayContaining([...stage.techniques]));
        if (stage.result) start(puzzle, stage.result);
      }
    });

    for (const lesson of [{ id: "the introduction", text: introduction, pictures }, ...techniques]) {
      if (!lesson.pictures) continue;
      test(`each picture of ${lesson.id} follows a paragraph, and shows its marks`, () => {
        for (const shown of lesson.pictures) {
          expect(lesson.text[shown.after - 1]).toBeDefined();
          expectCaption(puzzle, start(puzzle, shown.game).seen, shown);
        }
      });
    }

    test.each(techniques)("the demonstrations of $id can be played", ({ demonstrations }) => {
      expect(demonstrations).not.toEqual([]);
      for (const { game: data, steps } of demonstrations) {
        const game = start(puzzle, data);
        expect(steps.length).toBeGreaterThan(1);
        for (const step of steps) {
          expectCaption(puzzle, game.seen, step);
          if (step.moves?.length) expect(unwrap(game.play(step.moves))).toHaveLength(step.moves.length);
          if (step.overlaysAfter) expect(step.overlaysAfter).toHaveLength(step.moves.length);
        }
      }
    });

    test.each(techniques)("practice of $id needs it next, and hints finish it", async ({ id, practice }) => {
      const make = async (seed) => unwrap(await makePractice(puzzle, id, seed, new Budget()));
      const games = await Promise.all(["one", "two", "three"].map(make));
      expect(await make("one")).toEqual(games[0]);
      expect(new Set(games.map((game) => JSON.stringify(game))).size).toBeGreaterThan(1);
      for (const data of games) {
        const game = start(puzzle, structuredClone(data));
        const first = game.seen;
        const isDone = () => practice.isDone(game.seen, first);
        expect([game.status, isDone()]).toEqual(["playing", false]);
        expectCaption(puzzle, first, practice.task(first, first));
        expect((await checkedHint(game)).explanation.technique?.id).toBe(id);
        const last = await followHints(game, isDone);
        // A technique for guessing can lose the game, however well it is used.
        if (last.certain) expect(isDone()).toBe(true);
        expectSentences(practice.task(game.seen, first).text);
      }
    });

    test("following hints wins from a random position", async () => {
      const game = play(puzzle, unwrap(await generate(puzzle, { ...smallestOf(puzzle) }, "taught")).level);
      const last = await followHints(game);
      expect(last.certain ? ["won"] : ["won", "lost"]).toContain(game.status);
    });

    test.each([1, 2])("following hints wins after wrong moves (seed %i)", async (seed) => {
      const { game } = playRandomly(puzzle, seed, undefined, smallestOf(puzzle));
      if (game.isOver) game.seek(game.step - 1);
      const last = await followHints(game);
      expect(last.certain ? ["won"] : ["won", "lost"]).toContain(game.status);
    });
  });
}

for (const puzzle of puzzles.filter(({ skills }) => skills.humanSolver)) {
  test(`the human method of ${puzzle.id} solves in steps that its guide teaches`, async () => {
    expect(puzzle.preferences).toContain(shortestHints);
    const { level } = puzzle.sample();
    const { status, moves, steps } = unwrap(await solve(puzzle, { level }, ample(), { method: "human" }));
    expect([status, steps.flatMap((step) => step.moves)]).toEqual(["solved", moves]);
    const guide = guides.find(({ id }) => id === puzzle.id);
    for (const { stage, technique } of guide ? steps : []) {
      expect(guide.stages.map(({ name }) => name)).toContain(stage);
      expect(guide.techniques.map(({ name }) => name)).toContain(technique);
    }
    expect(unwrap(await solve(puzzle, { level, moves }, ample(), { method: "human" })).steps).toEqual([]);
  });
}
