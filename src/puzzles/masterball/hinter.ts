// Hints for Masterball. They follow the solver's quick solution, and this file puts each move into words.
import { unwrap } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import { hinterOf } from "../../search/hints.ts";
import { colourOf } from "./level.ts";
import { moveMark } from "./marks.ts";
import { CLOCKWISE, flippedHalfStart, isTurn, type MasterballMove, moveFields } from "./moves.ts";
import { piecesAtHome } from "./quick-analysis.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver/index.ts";
import type { MasterballState } from "./state.ts";

const ENDINGS = ["th", "st", "nd", "rd"];

/** Returns "1st", "2nd" and so on. A plain number could be mistaken for the number that is written on a piece. */
function ordinal(index: number): string {
  const number = index + 1;
  return `${number}${(number > 10 && number < 14 ? undefined : ENDINGS[number % 10]) ?? "th"}`;
}

function ringName(rings: number, ring: number): string {
  if (2 * ring + 1 === rings) return "middle ring";
  const [side, index] = 2 * ring < rings ? (["north", ring] as const) : (["south", rings - 1 - ring] as const);
  return index === 0 ? `${side} cap` : `${ordinal(index)} ${side}ern ring`;
}

function describe({ wedges, rings }: MasterballState, move: MasterballMove): string {
  if (isTurn(move)) {
    // The direction is named as it appears in the polar view that shows the ring.
    const isClockwise = (move.direction === CLOCKWISE) === 2 * move.ring < rings;
    return `Turn the ${ringName(rings, move.ring)} ${isClockwise ? "clockwise" : "counterclockwise"}`;
  }
  const first = flippedHalfStart(wedges, move);
  if (wedges === 2) return `Flip the ${ordinal(first)} wedge`;
  return `Flip the ${ordinal(first)} to ${ordinal((first + wedges / 2 - 1) % wedges)} wedges`;
}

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
    move: describe(state, moveFields(moves[0])),
    aim: `${when} ${then} of the ${state.pieces.length} pieces are home, up from ${now} now`,
    overlay: [moveMark(moves[0])],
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
