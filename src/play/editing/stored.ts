// Converts a draft to the JSON that is stored between visits, and validates that JSON when it is read back.
import * as z from "zod/mini";
import type { Editor } from "../../core/editor/contract.ts";
import { creditsShape } from "../../core/files/record-format.ts";
import type { Credits } from "../../core/game/record.ts";
import { attempt, type Result, throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import type { DraftHistory } from "./history.ts";
import { type WalkThrough, walkThroughSchema } from "./walk-through.ts";

const DRAFT_VERSION = 1;

/**
 * The undo and redo stacks are each stored up to this many steps, or as many as fit in this many characters of JSON.
 */
const STORED_HISTORY_LIMIT = { steps: 100, characters: 500_000 };

/** A draft with its undo history, its credits and its origin. */
export interface DraftDocument extends Credits {
  readonly drafts: DraftHistory;
  /** The collection that the draft is meant for, and the slot of the level there that it may replace. */
  readonly place?: { readonly collection: string; readonly index?: number };
  /** The id of the saved game that the draft was opened from. */
  readonly save?: string;
  /**
   * The credits of the level at `place` when the draft was opened from it or last saved to it. They tell which fields
   * the designer has changed. An empty field is "", and a missing one is unknown.
   */
  readonly base?: Credits;
  /** The board of that level. Its slot may hold another level if the collection was removed and imported again. */
  readonly baseLevel?: unknown;
  readonly walkThrough?: WalkThrough;
}

export interface StoredDraft extends DraftDocument {
  readonly fivefoldDraft: typeof DRAFT_VERSION;
}

export function toStoredDraft({ drafts, ...design }: DraftDocument): StoredDraft {
  const steps = Math.min(
    STORED_HISTORY_LIMIT.steps,
    Math.ceil(STORED_HISTORY_LIMIT.characters / JSON.stringify(drafts.draft).length),
  );
  const [earlier, later] = [drafts.earlier, drafts.later].map((list) => list.slice(-steps));
  return { fivefoldDraft: DRAFT_VERSION, ...design, drafts: { draft: drafts.draft, earlier, later } };
}

const text = z.optional(z.string());
const schema = z.object({
  ...creditsShape,
  drafts: z.object({ draft: z.unknown(), earlier: z.array(z.unknown()), later: z.array(z.unknown()) }),
  place: z.optional(z.object({ collection: z.string(), index: z.optional(z.int()) })),
  save: text,
  base: z.optional(z.object({ title: text, author: text, notes: text })),
  baseLevel: z.optional(z.unknown()),
  walkThrough: z.catch(z.optional(walkThroughSchema), undefined),
});

/** Reads a stored draft. A damaged undo step or walk-through is left out, so that the draft itself still opens. */
export function readStoredDraft(editor: Editor, data: unknown): Result<DraftDocument> {
  return attempt(() => {
    const version = parseWithSchema(z.object({ fivefoldDraft: z.number() }), data, "the draft").fivefoldDraft;
    if (version !== DRAFT_VERSION) throwInputError(`the draft is of version ${version}, which needs a newer Fivefold`);
    const { drafts, ...design } = parseWithSchema(schema, data, "the draft");
    const [earlier, later] = [drafts.earlier, drafts.later].map((list) =>
      list.map((step) => attempt(() => editor.check(step))).flatMap((step) => (step.ok ? [step.value] : [])),
    );
    return { ...design, drafts: { draft: editor.check(drafts.draft), earlier, later } };
  });
}
