// Changes a title, an author and notes that someone else may have changed meanwhile, for example in another tab.
// This is a three-way merge, field by field. Where both sides have changed a field, both texts are kept.
import { type CreditKey, type Credits, creditsOf, type GameData } from "../../core/game/record.ts";
import { type CollectionEdits, withCollectionCredits, withLevelAmended } from "./edits.ts";

export const CREDIT_KEYS = ["title", "author", "notes"] as const;

/** Returns credits as the base of a later merge. In a base, "" is an empty field, and a missing field is unknown. */
export const mergeBaseOf = ({ title = "", author = "", notes = "" }: Credits): Credits => ({ title, author, notes });

const isSameCredits = (one: Credits, other: Credits): boolean =>
  CREDIT_KEYS.every((key) => (one[key] ?? "") === (other[key] ?? ""));

const linesOf = (text = ""): string[] => (text ? text.split("\n") : []);

interface MergedCredits {
  readonly credits: Credits;
  /** The fields that both sides have changed. For a title or an author, the second text has gone into the notes. */
  readonly conflicts: readonly CreditKey[];
}

/**
 * Applies the changes from `base` to `mine` to `stored`. If both sides have changed the title or the author, the text
 * of `mine` takes the field. If the field's base is unknown, `mine` may be older, so the stored text stays.
 */
export function mergeCredits(base: Credits, mine: Credits, stored: Credits): MergedCredits {
  const merged = { title: "", author: "", notes: "" };
  const conflicts: CreditKey[] = [];
  const displaced: string[] = [];
  for (const key of CREDIT_KEYS) {
    const [from, own, other] = [base[key], mine[key] ?? "", stored[key] ?? ""];
    if (own === from || own === other) merged[key] = other;
    else if (other === from) merged[key] = own;
    else if (!own || !other) merged[key] = own || other;
    else {
      conflicts.push(key);
      const [first, second] = from === undefined ? [other, own] : [own, other];
      const known = new Set([...linesOf(from), ...linesOf(first)]);
      const added = key === "notes" ? linesOf(second).filter((line) => !known.has(line)) : [];
      merged[key] = [first, ...added].join("\n");
      if (key !== "notes") displaced.push(`Other ${key}: ${second}`);
    }
  }
  const lines = linesOf(merged.notes);
  const notes = [...lines, ...displaced.filter((line) => !lines.includes(line))].join("\n");
  return {
    credits: { title: merged.title || undefined, author: merged.author || undefined, notes: notes || undefined },
    conflicts,
  };
}

/** The text of one field on a collection's page. It is plain JSON, so that it can wait in local storage. */
export interface TypedCredit {
  readonly collection: string;
  readonly key: CreditKey;
  readonly text: string;
  /** The field's earlier texts: first the one that is known to be stored, then one whose write was under way. */
  readonly earlier: readonly string[];
  /** The level that the field belongs to. Without it, the field is the collection's. */
  readonly level?: {
    readonly slot: number;
    /** The level as the page showed it. */
    readonly game: GameData;
    /** The level as the collection's file has it, if it is in that file. */
    readonly inFile?: GameData;
  };
  /** The collection's credits as the page showed them. They apply wherever the arrangement has none of its own. */
  readonly shown: Credits;
}

/** Stores typed text. A level that has been deleted or replaced meanwhile comes back at the end, with that text. */
export function withTypedCredit(
  edits: CollectionEdits,
  { key, text, earlier, level, shown }: TypedCredit,
): CollectionEdits {
  const { arrangement, additions } = edits;
  const { title = shown.title, author = shown.author, notes = shown.notes } = arrangement;
  const isListed = level !== undefined && arrangement.order.includes(level.slot);
  const game = isListed ? (additions[level.slot] ?? level.inFile ?? level.game) : level?.game;
  const stored = creditsOf(game ?? { title, author, notes });
  const from = earlier.find((one) => one === (stored[key] ?? "")) ?? earlier[0];
  const { credits } = mergeCredits({ ...mergeBaseOf(stored), [key]: from }, { ...stored, [key]: text }, stored);
  if (isSameCredits(credits, stored)) return edits;
  if (!level || !game) return withCollectionCredits(edits, mergeBaseOf(credits));
  const { slot, inFile } = level;
  const order = isListed ? arrangement.order : [...arrangement.order, slot];
  const listed = { arrangement: { ...arrangement, order }, additions };
  if (!inFile || !isSameCredits(credits, inFile)) return withLevelAmended(listed, slot, { ...game, ...credits });
  // The level equals the one in the file again, so the file can still be saved byte for byte.
  const { [slot]: _, ...others } = additions;
  return { ...listed, additions: others };
}
