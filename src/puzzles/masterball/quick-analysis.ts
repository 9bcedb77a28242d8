// The analysis of a Masterball position that needs no search: whether it is solvable, and which pieces are home. A ball
// has many solved positions, so a piece is home if it matches the solved position that is most like the ball.

import { type Report, solvabilityReport } from "../../core/contract/report.ts";
import { modulo } from "../../core/util/geometry.ts";
import { maxBy, range } from "../../core/util/lists.ts";
import { colourOf, pieceOf } from "./level.ts";
import { homeMark } from "./marks.ts";
import { unsolvableReason } from "./solvability.ts";
import type { MasterballState } from "./state.ts";

/**
 * Assigns a different colour to each wedge, so that as many pieces as possible have their wedge's colour. This
 * assignment problem is solved by dynamic programming over the sets of colours.
 */
function bestColours({ pieces, wedges }: MasterballState): number[] {
  const votes = new Int32Array(wedges * wedges);
  for (const [index, piece] of pieces.entries()) votes[(index % wedges) * wedges + colourOf(piece)]++;
  // A set of n colours is assigned to the first n wedges. `most` is the best number of matching pieces for the set,
  // `last` is the colour that the last of those wedges then gets, and `sizes` is n.
  const [most, last, sizes] = range(3).map(() => new Int32Array(2 ** wedges));
  for (let set = 1; set < most.length; set++) {
    const wedge = sizes[set & (set - 1)];
    sizes[set] = wedge + 1;
    for (let colour = 0; colour < wedges; colour++) {
      if (((set >> colour) & 1) === 0) continue;
      const total = most[set ^ (1 << colour)] + votes[wedge * wedges + colour];
      if (total < most[set]) continue;
      most[set] = total;
      last[set] = colour;
    }
  }
  const colours: number[] = [];
  for (let set = most.length - 1; set > 0; set ^= 1 << last[set]) colours.unshift(last[set]);
  return colours;
}

/** Returns the indices in `state.pieces` of the pieces that are home. */
export function piecesAtHome(state: MasterballState): number[] {
  const { pieces, wedges, orient } = state;
  const indices = [...pieces.keys()];
  if (!orient) {
    const colours = bestColours(state);
    return indices.filter((index) => colourOf(pieces[index]) === colours[index % wedges]);
  }
  const matches = range(2 * wedges).map((first) => {
    const [colour, flipped] = [colourOf(first), first % 2];
    return indices.filter(
      (index) => pieces[index] === pieceOf(modulo(colour + (flipped ? -index : index), wedges), flipped),
    );
  });
  return maxBy(matches, ({ length }) => length);
}

export function quickAnalysis(state: MasterballState): Report {
  const { figures } = solvabilityReport(unsolvableReason(state));
  const overlay = piecesAtHome(state).map((index) => homeMark(state, index));
  return { figures: [...figures, { key: "home", label: "Pieces at home", value: overlay.length }], overlay };
}
