import { unwrap } from "../../core/problem.ts";
import { plural } from "../../core/words.ts";
import { hinterOf } from "../../search/hints.ts";
import { piecesAtHome } from "./home.ts";
import { colourOf } from "./level.ts";
import { CLOCKWISE, fieldsOf, halfOf, isTurn, type Move } from "./moves.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver/index.ts";
import type { MasterballState } from "./state.ts";

function describe({ wedges }: MasterballState, move: Move): string {
  if (isTurn(move)) return `Turn ring ${move.ring} ${move.direction === CLOCKWISE ? "clockwise" : "counterclockwise"}`;
  const first = halfOf(wedges, move);
  return wedges === 2 ? `Flip wedge ${first}` : `Flip wedges ${first} to ${(first + wedges / 2 - 1) % wedges}`;
}

/** The aim is the first position on the way that has more pieces at home. */
function explain(state: MasterballState, moves: readonly string[]) {
  const now = piecesAtHome(state).length;
  let [later, made, then] = [state, 0, now];
  while (then <= now) {
    later = unwrap(rules.play(later, [moves[made++]]));
    then = piecesAtHome(later).length;
  }
  const move = fieldsOf(moves[0]);
  const when = made === 1 ? "then" : `in ${plural(made, "move")},`;
  return {
    move: describe(state, move),
    aim: `${when} ${then} of the ${state.pieces.length} pieces are home, up from ${now}`,
    overlay: [{ kind: "move", x: move.wedge, y: move.ring, move: moves[0] }],
  };
}

export const hinter = hinterOf<MasterballState>({
  rules,
  route: (state, budget) => solver(state, budget, { quick: true }),
  explain,
  isSame: ({ pieces, orient }, other) =>
    pieces.length === other.pieces.length &&
    pieces.every((piece, index) =>
      orient ? piece === other.pieces[index] : colourOf(piece) === colourOf(other.pieces[index]),
    ),
});
