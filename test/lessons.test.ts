// The contract of a lesson, for every puzzle.
import { describe, expect, test } from "vitest";
import { between, distance } from "../src/core/geometry.ts";
import { keysOf } from "../src/core/keys.ts";
import { range } from "../src/core/lists.ts";
import { seededRandom } from "../src/core/random.ts";
import { loadPuzzles } from "../src/index.ts";
import { keysToPress, tutorOf } from "./pupil.ts";

const VIEWPORTS = { touch: { width: 360, height: 420 }, mouse: { width: 1280, height: 480 } };
const PIXELS_TO_A_UNIT = 60;
/** No step asks for more than this many gestures. */
const MOST_CUES = 6;

function makeGesture(tutor, means) {
  if (tutor.wantsUndo) return tutor.react({ command: "undo" });
  const viewport = VIEWPORTS[means];
  const { kind, points } = tutor.cue(viewport).gesture;
  const touch = means === "touch";
  const button = kind === "other" && !touch ? "right" : "left";
  const press = { at: points[0], button, touch, control: false, shift: false, double: false, ms: 500, pixels: 0 };
  const send = (type, at) => {
    press.pixels = Math.max(press.pixels, PIXELS_TO_A_UNIT * distance(at, press.at));
    tutor.react(tutor.puzzle.input.pointer({ type, at, press, viewport }, tutor.session.situation));
  };
  send("down", points[0]);
  if (kind === "other" && touch) send("hold", points[0]);
  for (const [index, to] of points.slice(1).entries())
    for (const share of [0.25, 0.5, 0.75, 1]) send("move", between(points[index], to, share));
  send("up", points.at(-1));
}

function pressKeys(tutor) {
  for (const key of keysToPress(tutor)) tutor.react(tutor.reactionTo(key));
}

const PUPILS = {
  touch: (tutor) => makeGesture(tutor, "touch"),
  mouse: (tutor) => makeGesture(tutor, "mouse"),
  keys: pressKeys,
  "being shown": (tutor) => tutor.react({ command: "hint" }),
};

function finishStep(tutor, act) {
  for (let cues = 0; cues < MOST_CUES && tutor.phase === "playing"; cues++) {
    expect(tutor.overlay.length, `the marks of "${tutor.step.title}"`).toBeGreaterThan(0);
    act(tutor);
  }
  expect(tutor.phase, `${tutor.step.title}: ${tutor.text}`).toBe("done");
}

describe.each((await loadPuzzles()).map((puzzle) => [puzzle.id, puzzle]))("%s", (_, puzzle) => {
  test.each(Object.keys(PUPILS))("is taught in three to six steps, by %s", async (pupil) => {
    const tutor = await tutorOf(puzzle);
    const { steps } = tutor.lesson;
    expect([3, 4, 5, 6]).toContain(steps.length);
    for (const step of steps) {
      expect([tutor.step, tutor.phase, tutor.text]).toEqual([step, "playing", step.text]);
      finishStep(tutor, PUPILS[pupil]);
      expect(tutor.text).toBe(step.praise);
      tutor.goOn();
    }
    expect([tutor.phase, tutor.session.game.status]).toEqual(["over", "won"]);
  });

  test("has no dead end, whatever is pressed, and tells of a wrong move", async () => {
    const { input } = puzzle;
    const keys = [
      ...input.actions.flatMap(({ keys }) => keys.slice(0, 1)),
      ...["undo", "redo", "new"].flatMap((command) => keysOf(input, command)[0]),
    ];
    const random = seededRandom(process.env.SEED ?? "lessons");
    let faults = 0;
    for (const _ of range(Number(process.env.RUNS ?? 3))) {
      const tutor = await tutorOf(puzzle);
      for (const step of tutor.lesson.steps) {
        for (let presses = 0; presses < 60 && tutor.phase !== "done"; presses++) {
          tutor.react(tutor.reactionTo(random.pick(keys)));
          if (tutor.phase !== "wrong") continue;
          faults++;
          expect(tutor.text).not.toBe(step.text);
          tutor.goOn();
          expect(tutor.phase).toBe("playing");
        }
        expect(tutor.session.game.level).toEqual(step.game.level);
        finishStep(tutor, PUPILS["being shown"]);
        tutor.goOn();
      }
    }
    expect(faults).toBeGreaterThan(0);
  });
});

test("being shown a move lets go of the stroke that was begun", async () => {
  const tutor = await tutorOf((await loadPuzzles("flow"))[0]);
  for (const key of ["Space", "ArrowRight"]) tutor.react(tutor.reactionTo(key));
  expect(tutor.isHolding).toBe(true);
  tutor.react(tutor.reactionTo("h"));
  expect([tutor.isHolding, tutor.session.game.moveCount]).toEqual([false, 1]);
});
