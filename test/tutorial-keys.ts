// Helps tests to play a tutorial. It finds the key presses that carry out a step, by breadth-first search over the keys
// that the step's instructions name.

import { splitAtKeys } from "../src/core/contract/lesson.ts";
import { unwrap } from "../src/index.ts";
import { resolveKey } from "../src/play/resolve-key.ts";
import { Tutorial } from "../src/play/tutorial.ts";

export const createTutorial = async (puzzle) => new Tutorial(puzzle, await puzzle.lesson());

/** Returns the shortest sequence of the step's own keys that makes the moves which the position calls for. */
export function keysToPress(tutorial) {
  const { puzzle, step, session } = tutorial;
  const { rules, input } = puzzle;
  const named = splitAtKeys(step.instructions.keys).filter((_, place) => place % 2);
  if (tutorial.wantsUndo) return named.filter((key) => tutorial.inputForKey(key).command === "undo");
  const { game, inputContext: context } = session;
  const boardOf = (state) => JSON.stringify(rules.board(rules.observe(state)));
  const { moves } = step.guidance(game.seen, game.moves);
  const onTheWay = moves.map((_, made) => boardOf(unwrap(rules.play(game.state, moves.slice(0, made + 1)))));
  const reached = new Map([["", { state: game.state, ui: session.ui, keys: [] }]]);
  for (const { state, ui, keys } of reached.values()) {
    if (boardOf(state) === onTheWay.at(-1)) return keys;
    for (const key of named) {
      const inputResult = resolveKey(input, key, { ...context, seen: rules.observe(state), ui });
      const played = rules.play(state, inputResult.moves ?? []);
      if (!played.ok || (played.value !== state && !onTheWay.includes(boardOf(played.value)))) continue;
      const next = { state: played.value, ui: inputResult.ui ?? ui, keys: [...keys, key] };
      const name = boardOf(next.state) + JSON.stringify(next.ui);
      if (!reached.has(name)) reached.set(name, next);
    }
  }
  throw new Error(`the keys of "${step.title}" cannot make ${moves}`);
}
