// The draft that the Masterball editor works on: a ball in which some pieces may not have a colour yet.
import * as z from "zod/mini";
import { requireWithin } from "../../../core/util/limits.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import {
  type BallShape,
  checkWedges,
  flippedOf,
  levelFrom,
  MAX_RINGS,
  type MasterballLevel,
  pieceOf,
  shapeOf,
} from "../level.ts";
import type { PiecePlace } from "../sphere.ts";
import type { MasterballState } from "../state.ts";

/** Stands for a piece that has no colour yet. */
export const BLANK = -1;

export interface BallDraft extends BallShape {
  /** The pieces, ring by ring from the north. */
  readonly pieces: readonly number[];
}

export const withPieces = (shape: BallShape, pieces: Iterable<number>): BallDraft => ({
  ...shapeOf(shape),
  pieces: [...pieces],
});

export const placeAt = ({ wedges }: BallShape, cell: number): PiecePlace => ({
  wedge: cell % wedges,
  ring: Math.floor(cell / wedges),
});

/** Returns a draft in which `change` has been applied to the pieces on these cells. */
export const changed = (draft: BallDraft, cells: readonly number[], change: (piece: number) => number): BallDraft =>
  withPieces(
    draft,
    draft.pieces.map((piece, cell) => (cells.includes(cell) ? change(piece) : piece)),
  );

/** Returns a draft in which these cells have a colour. Each piece stays the same way up. */
export const coloured = (draft: BallDraft, cells: readonly number[], colour: number): BallDraft =>
  changed(draft, cells, (piece) => pieceOf(colour, piece === BLANK ? 0 : flippedOf(piece)));

/** Converts a draft to a game state. Blank pieces get the first colour. */
export const stateOf = (draft: BallDraft): MasterballState => ({
  ...shapeOf(draft),
  pieces: Uint8Array.from(draft.pieces, (piece) => Math.max(0, piece)),
  moves: 0,
});

export const levelOf = (draft: BallDraft): MasterballLevel =>
  levelFrom(draft, (wedge, ring) => draft.pieces[ring * draft.wedges + wedge]);

const schema = z.object({ wedges: z.number(), rings: z.number(), orient: z.boolean(), pieces: z.array(z.number()) });

export function parseDraft(data: unknown): BallDraft {
  const draft = parseWithSchema(schema, data, "the draft");
  const cells = checkWedges(draft.wedges) * requireWithin("the number of rings", draft.rings, 1, MAX_RINGS);
  for (const piece of draft.pieces) requireWithin("a piece", piece, BLANK, pieceOf(draft.wedges - 1, 1));
  return draft.pieces.length === cells
    ? draft
    : throwInputError(`the draft has ${draft.pieces.length} pieces, not ${cells}`);
}
