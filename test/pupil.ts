// A pupil who does what a lesson says.

import { reactToKey } from "../src/core/keys.ts";
import { piecesOf } from "../src/core/lesson.ts";
import { Tutor } from "../src/core/tutor.ts";
import { unwrap } from "../src/index.ts";

export const tutorOf = async (puzzle) => new Tutor(puzzle, await puzzle.lesson());

/** The fewest presses, of only the keys that the step names, that do what the position calls for. */
export function keysToPress(tutor) {
  const { puzzle, step, session } = tutor;
  const { rules, input } = puzzle;
  const named = piecesOf(step.how.keys).filter((_, place) => place % 2);
  if (tutor.wantsUndo) return named.filter((key) => tutor.reactionTo(key).command === "undo");
  const { game, situation } = session;
  const boardOf = (state) => JSON.stringify(rules.board(rules.observe(state)));
  const { moves } = step.lead(game.seen, game.moves);
  const onTheWay = moves.map((_, made) => boardOf(unwrap(rules.play(game.state, moves.slice(0, made + 1)))));
  const reached = new Map([["", { state: game.state, hand: session.hand, keys: [] }]]);
  for (const { state, hand, keys } of reached.values()) {
    if (boardOf(state) === onTheWay.at(-1)) return keys;
    for (const key of named) {
      const reaction = reactToKey(input, key, { ...situation, seen: rules.observe(state), hand });
      const played = rules.play(state, reaction.moves ?? []);
      if (!played.ok || (played.value !== state && !onTheWay.includes(boardOf(played.value)))) continue;
      const next = { state: played.value, hand: reaction.hand ?? hand, keys: [...keys, key] };
      const name = boardOf(next.state) + JSON.stringify(next.hand);
      if (!reached.has(name)) reached.set(name, next);
    }
  }
  throw new Error(`the keys of "${step.title}" cannot make ${moves}`);
}
