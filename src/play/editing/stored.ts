// A draft as it is kept from one visit to the next.

import * as z from "zod/mini";
import type { Editor } from "../../core/editor/contract.ts";
import { creditsShape } from "../../core/files/record-format.ts";
import type { Credits } from "../../core/game/record.ts";
import { attempt, type Result, throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import type { DraftHistory } from "./history.ts";
import { type WalkThrough, walkThroughSchema } from "./walk-through.ts";

const DRAFT_VERSION = 1;

/** Undo and redo are each kept for this many steps, or for as many as fit in this many characters of JSON. */
const STORED_HISTORY_LIMIT = { steps: 100, characters: 500_000 };

/** A level that is being designed, and where it came from. */
export interface DraftDocument extends Credits {
  readonly drafts: DraftHistory;
  /** The collection that it is meant for, and the level there that it may replace. */
  readonly place?: { readonly collection: string; readonly index?: number };
  /** The saved game that it was opened from. */
  readonly save?: string;
  /**
   * The credits of the level at `place` when the draft was opened from it or last saved to it. They tell which fields
   * the designer has changed. An empty field is "", and a missing one is unknown.
   */
  readonly base?: Credits;
  /** That level's board. A slot may hold another level if its collection was removed and its file opened again. */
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

/** A damaged step of undo or walk-through is left out, as the draft itself matters more. */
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
