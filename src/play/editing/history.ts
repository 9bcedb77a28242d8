/** Drafts share the rows that they have in common, so a step costs little. */
const MOST_STEPS = 1000;

/** A draft, with those before it and those that undo has stepped back from. The nearest come last. */
export interface Drafts<Draft = unknown> {
  readonly draft: Draft;
  readonly earlier: readonly Draft[];
  readonly later: readonly Draft[];
}

export const beginning = <Draft>(draft: Draft): Drafts<Draft> => ({ draft, earlier: [], later: [] });

export const isSameDraft = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** The same drafts, if the new one is no change. */
export const continued = (drafts: Drafts, draft: unknown): Drafts =>
  isSameDraft(draft, drafts.draft)
    ? drafts
    : { draft, earlier: [...drafts.earlier.slice(1 - MOST_STEPS), drafts.draft], later: [] };

export const undone = (drafts: Drafts): Drafts => {
  const { draft, earlier, later } = drafts;
  return earlier.length === 0
    ? drafts
    : { draft: earlier.at(-1), earlier: earlier.slice(0, -1), later: [...later, draft] };
};

const reversed = ({ draft, earlier, later }: Drafts): Drafts => ({ draft, earlier: later, later: earlier });

export const redone = (drafts: Drafts): Drafts =>
  drafts.later.length === 0 ? drafts : reversed(undone(reversed(drafts)));
