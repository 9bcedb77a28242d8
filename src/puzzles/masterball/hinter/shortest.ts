// The hints that follow the solver's quick solution, one move at a time, for a player who asks for the shortest line.
import { unwrap } from "../../../core/util/result.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { hinterOf } from "../../../search/hints.ts";
import { moveMark } from "../marks.ts";
import { piecesAtHome } from "../quick-analysis.ts";
import { rules } from "../rules.ts";
import { appearanceKey, type MasterballState } from "../state.ts";
import { describeMove } from "./words.ts";

/** Describes the next move. The hint's aim is the first position of the solution that has more pieces home. */
function explain(state: MasterballState, moves: readonly string[]) {
  const now = piecesAtHome(state).length;
  let [later, made, then] = [state, 0, now];
  while (then <= now) {
    later = unwrap(rules.play(later, [moves[made++]]));
    then = piecesAtHome(later).length;
  }
  const when = made === 1 ? "then" : `in ${plural(made, "move")},`;
  return {
    move: capitalise(describeMove(state, moves[0])),
    aim: `${when} ${then} of the ${state.pieces.length} pieces are home, up from ${now} now`,
    overlay: [moveMark(moves[0])],
  };
}

export const shortestHinter = hinterOf<MasterballState>({
  rules,
  route: async (state, budget) => (await import("../solver/index.ts")).solver(state, budget, { quick: true }),
  explain,
  isSame: (one, other) => appearanceKey(one) === appearanceKey(other),
});
