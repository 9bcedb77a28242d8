// The undo history of a draft. A history is immutable: each function returns a new one, or the same one if nothing
// changes.

/** Drafts share the rows that they have in common, so an undo step needs little memory. */
const MAX_UNDO_STEPS = 1000;

/** The current draft, with its undo stack (`earlier`) and its redo stack (`later`). The top of a stack is its end. */
export interface DraftHistory<Draft = unknown> {
  readonly draft: Draft;
  readonly earlier: readonly Draft[];
  readonly later: readonly Draft[];
}

export const startHistory = <Draft>(draft: Draft): DraftHistory<Draft> => ({ draft, earlier: [], later: [] });

export const isSameJson = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** Adds an undo step and clears the redo stack, unless the new draft equals the current one. */
export const pushDraft = (drafts: DraftHistory, draft: unknown): DraftHistory =>
  isSameJson(draft, drafts.draft)
    ? drafts
    : { draft, earlier: [...drafts.earlier.slice(1 - MAX_UNDO_STEPS), drafts.draft], later: [] };

export const undoStep = (drafts: DraftHistory): DraftHistory => {
  const { draft, earlier, later } = drafts;
  return earlier.length === 0
    ? drafts
    : { draft: earlier.at(-1), earlier: earlier.slice(0, -1), later: [...later, draft] };
};

const swapDirections = ({ draft, earlier, later }: DraftHistory): DraftHistory => ({
  draft,
  earlier: later,
  later: earlier,
});

export const redoStep = (drafts: DraftHistory): DraftHistory =>
  drafts.later.length === 0 ? drafts : swapDirections(undoStep(swapDirections(drafts)));
