// The contract tests of lessons. Every puzzle's lesson must be playable by touch, by mouse, by keys and by hints alone,
// and no key may leave the player stuck.
import { describe, expect, test } from "vitest";
import { distance, interpolate } from "../src/core/util/geometry.ts";
import { range } from "../src/core/util/lists.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { loadPuzzles } from "../src/index.ts";
import { lessonOfRules, rulesOfLevel } from "../src/play/level-rules.ts";
import { keysForCommand } from "../src/play/resolve-key.ts";
import { Tutorial } from "../src/play/tutorial.ts";
import { createTutorial, keysToPress } from "./tutorial-keys.ts";

const VIEWPORTS = { touch: { width: 360, height: 420 }, mouse: { width: 1280, height: 480 } };
const PIXELS_TO_A_UNIT = 60;
/** No step asks for more than this many gestures. */
const MOST_CUES = 6;

function makeGesture(tutorial, device) {
  if (tutorial.wantsUndo) return tutorial.dispatch({ command: "undo" });
  const viewport = VIEWPORTS[device];
  const { kind, points } = tutorial.movePrompt(viewport).gesture;
  const touch = device === "touch";
  const button = kind === "other" && !touch ? "right" : "left";
  const press = { at: points[0], button, touch, control: false, shift: false, double: false, ms: 500, pixels: 0 };
  const send = (type, at) => {
    press.pixels = Math.max(press.pixels, PIXELS_TO_A_UNIT * distance(at, press.at));
    tutorial.dispatch(tutorial.puzzle.input.pointer({ type, at, press, viewport }, tutorial.session.inputContext));
  };
  send("down", points[0]);
  if (kind === "other" && touch) send("hold", points[0]);
  for (const [index, to] of points.slice(1).entries())
    for (const share of [0.25, 0.5, 0.75, 1]) send("move", interpolate(points[index], to, share));
  send("up", points.at(-1));
}

function pressKeys(tutorial) {
  for (const key of keysToPress(tutorial)) tutorial.dispatch(tutorial.inputForKey(key));
}

const INPUT_METHODS = {
  touch: (tutorial) => makeGesture(tutorial, "touch"),
  mouse: (tutorial) => makeGesture(tutorial, "mouse"),
  keys: pressKeys,
  "being shown": (tutorial) => tutorial.dispatch({ command: "hint" }),
};

function finishStep(tutorial, act) {
  for (let cues = 0; cues < MOST_CUES && tutorial.phase === "playing"; cues++) {
    expect(tutorial.overlay.length, `the marks of "${tutorial.step.title}"`).toBeGreaterThan(0);
    act(tutorial);
  }
  expect(tutorial.phase, `${tutorial.step.title}: ${tutorial.text}`).toBe("done");
}

describe.each((await loadPuzzles()).filter(({ lesson }) => lesson).map((puzzle) => [puzzle.id, puzzle]))(
  "%s",
  (_, puzzle) => {
    test.each(Object.keys(INPUT_METHODS))("is taught in three to six steps, by %s", async (method) => {
      const tutorial = await createTutorial(puzzle);
      const { steps } = tutorial.lesson;
      expect([3, 4, 5, 6]).toContain(steps.length);
      for (const step of steps) {
        expect([tutorial.step, tutorial.phase, tutorial.text]).toEqual([step, "playing", step.text]);
        finishStep(tutorial, INPUT_METHODS[method]);
        expect(tutorial.text).toBe(step.successMessage);
        tutorial.advance();
      }
      expect([tutorial.phase, tutorial.session.game.status]).toEqual(["over", "won"]);
    });

    test("has no dead end, whatever is pressed, and explains a wrong move", async () => {
      const { input } = puzzle;
      const keys = [
        ...input.actions.flatMap(({ keys }) => keys.slice(0, 1)),
        ...["undo", "redo", "new"].flatMap((command) => keysForCommand(input, command)[0]),
      ];
      const random = seededRandom(process.env.SEED ?? "lessons");
      let faults = 0;
      for (const _ of range(Number(process.env.RUNS ?? 3))) {
        const tutorial = await createTutorial(puzzle);
        for (const step of tutorial.lesson.steps) {
          for (let presses = 0; presses < 60 && tutorial.phase !== "done"; presses++) {
            tutorial.dispatch(tutorial.inputForKey(random.pick(keys)));
            if (tutorial.phase !== "wrong") continue;
            faults++;
            expect(tutorial.text).not.toBe(step.text);
            tutorial.advance();
            expect(tutorial.phase).toBe("playing");
          }
          expect(tutorial.session.game.level).toEqual(step.game.level);
          finishStep(tutorial, INPUT_METHODS["being shown"]);
          tutorial.advance();
        }
      }
      expect(faults).toBeGreaterThan(0);
    });
  },
);

describe.each(
  (await loadPuzzles()).flatMap((puzzle) => (puzzle.levelRules ?? []).map((rule) => [rule.name, puzzle, rule])),
)("the step for %s", (_, puzzle, rule) => {
  test.each(Object.keys(INPUT_METHODS))("has that rule, and is played by %s", async (method) => {
    const tutorial = new Tutorial(puzzle, lessonOfRules(await puzzle.lesson(), [rule]));
    expect(rulesOfLevel(puzzle, tutorial.session.game.level)).toEqual([rule]);
    expect([tutorial.phase, tutorial.leadsBackToGame]).toEqual(["playing", false]);
    finishStep(tutorial, INPUT_METHODS[method]);
    expect([tutorial.session.game.status, tutorial.leadsBackToGame]).toEqual(["won", true]);
  });
});

test("a hint cancels the stroke that the player has begun", async () => {
  const tutorial = await createTutorial((await loadPuzzles("flow"))[0]);
  for (const key of ["Space", "ArrowRight"]) tutorial.dispatch(tutorial.inputForKey(key));
  expect(tutorial.hasGesture).toBe(true);
  tutorial.dispatch(tutorial.inputForKey("h"));
  expect([tutorial.hasGesture, tutorial.session.game.moveCount]).toEqual([false, 1]);
});
