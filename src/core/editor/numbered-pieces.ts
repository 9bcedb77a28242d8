// The parts that the editors of Hexagons and Masterball share. In both puzzles a draft is an arrangement of numbered
// pieces, and a simple test tells whether it can be solved.

import type { Overlay } from "../contract/report.ts";
import { type Random, seededRandom } from "../util/random.ts";
import { throwInputError } from "../util/result.ts";
import { plural, quote } from "../util/text.ts";
import type { DraftReport, EditAction, TypedResult, VerdictContext } from "./contract.ts";
import { typedRows } from "./typed-text.ts";

/** Reads a typed piece number from 0 to `most`. The text may be only the first digits of the number. */
export function typeNumber<Draft>(
  text: string,
  most: number,
  put: (number: number) => Draft,
): TypedResult<Draft> | undefined {
  if (!/^(0|[1-9]\d*)$/.test(text) || Number(text) > most) return undefined;
  return { draft: put(Number(text)), mayContinue: text !== "0" && 10 * Number(text) <= most };
}

/** Reads one number from 0 to `most` for each of a board's cells, from a typed or pasted text. */
export function readNumbers(text: string, cells: number, most: number): number[] {
  const numbers = typedRows(text).rows.flat().join(" ");
  // Numbers of one digit need nothing between them.
  const words = numbers.match(most < 10 ? /[^\s,;]/g : /[^\s,;]+/g) ?? [];
  const wrong = words.find((word) => !/^\d+$/.test(word) || Number(word) > most);
  if (wrong) throwInputError(`${quote(wrong)} is not a number from 0 to ${most}; the size is set under Board`);
  if (words.length !== cells)
    throwInputError(
      `the text has ${plural(words.length, "number")}, but this board needs ${cells}; the size is set under Board`,
    );
  return words.map(Number);
}

/** Returns a copy of the pieces with two of them exchanged. */
export function swapped<Piece>(pieces: readonly Piece[], one: number, other: number): Piece[] {
  return pieces.with(one, pieces[other]).with(other, pieces[one]);
}

/** Makes the two actions that put all the pieces in order and that scramble them. */
export const arrangingActions = <Draft>(
  inOrder: (draft: Draft) => Draft,
  scrambled: (draft: Draft, random: Random) => Draft,
): EditAction<Draft>[] => [
  {
    label: "Put the pieces in order",
    keys: ["o"],
    button: { word: "In order", icon: "order" },
    run: ({ draft }) => ({ draft: inOrder(draft) }),
  },
  {
    label: "Scramble",
    keys: ["r"],
    button: { word: "Scramble", icon: "random" },
    run: ({ draft, seed }) => ({ draft: scrambled(draft, seededRandom(seed())) }),
  },
];

export const SOLVABLE = { status: "sound", summary: "Solvable.", figures: [], overlay: [] } as const;

export const unfinishedReport = (summary: string) =>
  ({ status: "unfinished", summary, figures: [], overlay: [] }) as const;

export const ALREADY_SOLVED = unfinishedReport("This position is solved. Swap some pieces, or enter a real puzzle.");

export const unsolvableReport = (fault: string, overlay: Overlay) =>
  ({ status: "broken", summary: `Not solvable: ${fault}.`, fault, figures: [], overlay }) as const;

/** Reports how many moves a solvable position needs. It serves as a `VerdictFunction`. */
export const measureSolution = async <Draft>(_: Draft, { solve }: VerdictContext): Promise<DraftReport<Draft>> => {
  const { status, moveCount, optimal } = await solve({ quick: true });
  if (status !== "solved") return SOLVABLE;
  const moves = plural(moveCount, "move");
  return { ...SOLVABLE, summary: optimal ? `Solvable in ${moves}, and no fewer.` : `Solvable in ${moves}.` };
};
