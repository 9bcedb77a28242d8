// Decides without a search whether a Masterball position can be solved.
//
// A ring and its mirror ring in the other hemisphere form a pair, and no piece ever leaves its pair. Every arrangement
// within a pair can be reached, so a pair only needs to hold the right pieces. A middle ring has no mirror ring, and in
// orient mode it must also obey parity rules.
import { count, parity, range } from "../../core/util/lists.ts";
import { colourOf, flippedOf } from "./level.ts";
import { isSolved, type MasterballState, ringOf } from "./state.ts";

/** Returns whether a middle ring that has each colour once can be solved in orient mode. */
export function canOrientMiddle(ring: readonly number[]): boolean {
  const wedges = ring.length;
  const start = ring.findIndex((piece) => colourOf(piece) === 0);
  const pieces = [...ring.slice(start), ...ring.slice(0, start)];
  const [colours, bits] = [pieces.map(colourOf), pieces.map(flippedOf)];
  if (wedges % 4 === 0) {
    const aligned = colours.every((colour, wedge) => (wedge + colour + bits[wedge] + bits[0]) % 2 === 0);
    return aligned && (wedges !== 8 || parity(colours) === bits[0]);
  }
  if (colours.some((colour, wedge) => (wedge + colour) % 2 === 1)) return false;
  const sides = (values: number[]) => [0, 1].map((side) => values.filter((_, wedge) => wedge % 2 === side));
  const [evenOrder, oddOrder] = sides(colours).map(parity);
  const [evenBits, oddBits] = sides(bits).map((side) => count(side, Boolean) % 2);
  if (wedges === 6) return evenOrder === oddBits && oddOrder === evenBits;
  return wedges === 2 || (evenOrder === oddOrder && evenOrder === (evenBits ^ oddBits));
}

function pairReason(state: MasterballState, north: number, south: number): string | undefined {
  // Crossing the equator always turns a piece over. So once the southern pieces are turned over here, no move changes
  // the set of pieces.
  const pieces = [...ringOf(state, north), ...ringOf(state, south).map((piece) => piece ^ 1)];
  const place = `rings ${north} and ${south}`;
  const odd = range(state.wedges).find((colour) => count(pieces, (piece) => colourOf(piece) === colour) !== 2);
  if (odd !== undefined) return `${place} must hold colour ${odd} exactly twice between them`;
  return state.orient && new Set(pieces).size < pieces.length ? `a piece of ${place} is upside down` : undefined;
}

function middleReason(state: MasterballState): string | undefined {
  const pieces = [...ringOf(state, state.rings >> 1)];
  if (new Set(pieces.map(colourOf)).size < state.wedges) return "the middle ring must hold each colour once";
  return !state.orient || canOrientMiddle(pieces) ? undefined : "no moves lead the middle ring into order";
}

/** Returns the reason why a position cannot be solved, or `undefined` if it can be. */
export function unsolvableReason(state: MasterballState): string | undefined {
  if (isSolved(state)) return undefined;
  const { rings } = state;
  const pairs = range(rings >> 1).map((ring) => pairReason(state, ring, rings - 1 - ring));
  return pairs.find(Boolean) ?? (rings % 2 === 1 ? middleReason(state) : undefined);
}
