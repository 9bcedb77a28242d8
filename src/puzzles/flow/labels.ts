// The labels of pairs: the letters or numbers by which pictures, messages and files name them. Pairs are called A, B,
// C and so on, unless their level came from a file that gave them other labels.
import { throwInputError } from "../../core/util/result.ts";
import { plural, quote } from "../../core/util/text.ts";

export const LABEL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** Every cell of a board in text is as wide as the longest label, so labels have a limit. */
const MAX_LABEL_LENGTH = 20;

/** A level or a board whose pairs may have labels of their own. */
export interface Labelled {
  /** The label of each pair. A level whose pairs have the default labels leaves this field out. */
  readonly labels?: readonly string[];
}

/** The 52 letters come first, and then the pair's number, counted from 1. */
export const defaultLabel = (pair: number): string => LABEL_LETTERS[pair] ?? String(pair + 1);

/** What a pair is called in pictures and messages. */
export const labelOf = ({ labels }: Labelled, pair: number): string => labels?.[pair] ?? defaultLabel(pair);

export const hasOwnLabels = ({ labels = [] }: Labelled): boolean =>
  labels.some((label, pair) => label !== defaultLabel(pair));

/** Adds the labels to a level, unless they are the default ones. */
export const withLabels = <Level extends Labelled>(level: Level, labels?: readonly string[]): Level =>
  hasOwnLabels({ labels }) ? { ...level, labels } : level;

/** Refuses a label that cannot be shown safely, or that would look like an empty cell. */
export function checkLabel(label: string, line?: number): void {
  if (!/^[^\s\p{Cc}\p{Cs}\p{Bidi_Control}]+$/u.test(label) || label === ".") {
    throwInputError(`${quote(label)} cannot be a pair's label: use visible characters, and not a dot alone`, line);
  }
  if (label.length > MAX_LABEL_LENGTH) {
    throwInputError(`the label ${quote(label)} is past the limit of ${MAX_LABEL_LENGTH} characters`, line);
  }
}

/** Refuses the labels unless each of that many pairs has a valid one of its own. */
export function checkLabels(labels: readonly string[], pairCount: number): void {
  if (labels.length !== pairCount) {
    throwInputError(`the level has ${plural(pairCount, "pair")}, but ${plural(labels.length, "label")}`);
  }
  const used = new Set<string>();
  for (const label of labels) {
    checkLabel(label);
    if (used.has(label)) throwInputError(`two pairs have the label ${quote(label)}`);
    used.add(label);
  }
}

/** The label for a new pair: the first free number if all the others are numbers, or else the first free letter. */
export function unusedLabel(used: ReadonlySet<string>): string {
  const nth = [...used].every((label) => /^\d+$/.test(label)) ? (index: number) => String(index + 1) : defaultLabel;
  let index = 0;
  while (used.has(nth(index))) index++;
  return nth(index);
}
