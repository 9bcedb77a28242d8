// Plays any puzzle with seeded random keys and pointer gestures, to give the contract suites varied games.
import { seededRandom } from "../src/core/util/random.ts";
import { deal, Game, unwrap } from "../src/index.ts";
import { Session } from "../src/play/session.ts";

export const VIEWPORT = { width: 800, height: 600 };

/** Makes one random click or drag, on the board or just outside it. */
function randomGesture(session, random, onStep) {
  const { input, view } = session.puzzle;
  const { width, height } = view.size(session.game.seen, VIEWPORT);
  const anywhere = () => ({
    x: (random.below(110) / 100 - 0.05) * width,
    y: (random.below(110) / 100 - 0.05) * height,
  });
  const [from, drags] = [anywhere(), random.below(2) === 0];
  const press = {
    at: from,
    button: random.pick(["left", "left", "left", "left", "middle", "right"]),
    touch: random.below(2) === 0,
    control: random.below(8) === 0,
    shift: false,
    double: false,
  };
  for (const type of drags ? ["down", "move", "move", "up"] : ["down", "up"]) {
    const moved = drags && type !== "down";
    const pointer = {
      type,
      at: moved ? anywhere() : from,
      viewport: VIEWPORT,
      press: { ...press, ms: moved ? 500 : 0, pixels: moved ? 50 : 0 },
    };
    const { start, command, ...inputResult } = input.pointer(pointer, session.inputContext);
    onStep(session.dispatch(inputResult));
  }
}

/**
 * Returns a session after 40 random actions and 40 random gestures. Input that would start another game is ignored.
 * An occasional undo lets play go on after the game has ended. `onStep` is called with each update and the session.
 */
export function playRandomly(puzzle, seed, onStep = () => {}, values = {}) {
  const random = seededRandom(String(seed));
  const level = puzzle.dealer
    ? unwrap(deal(puzzle.dealer, values, String(seed)))
    : random.pick(puzzle.packs[0].load().games).level;
  const record = unwrap(Game.from(puzzle, { level })).record();
  const session = unwrap(Session.from(puzzle, { record }, { settings: () => ({}), seed: () => "seed" }));
  for (let turn = 0; turn < 40; turn++) {
    const { start, ...inputResult } = random.pick(puzzle.input.actions).run(session.inputContext, false);
    onStep(
      session.dispatch(random.below(8) === 0 ? { command: "undo" } : inputResult.command ? {} : inputResult),
      session,
    );
    randomGesture(session, random, (outcome) => onStep(outcome, session));
  }
  return session;
}
