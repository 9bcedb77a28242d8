// Decides which text belongs to which board. A "passage" is all the text between two boards. The rule, which
// docs/formats.md also states, is this:
//
// A level's caption is the last paragraph above its board, if that starts with a title. All other text belongs to the
// board above it, or to the collection. A paragraph that touches the board above could belong to either board. It is a
// caption only if the file puts its titles above its boards, and the file's last board shows whether it does.
import { count } from "../../../core/util/lists.ts";
import { hasTitleKey, isComment, isKeyed, isSeparator, MOVES_TITLE } from "./passages.ts";

type Passage = readonly string[];

/** The text above a board and below it. Neither includes the moves that are stored between two boards. */
export interface Surroundings {
  readonly above: Passage;
  readonly below: Passage;
  /** True for the first level, which has the collection's heading above it instead of another board. */
  readonly isFirst: boolean;
  /** True if `below` runs right up to the next board, so that its end may be the next level's caption. */
  readonly isBelowShared: boolean;
}

/** Finds the last paragraph of a passage, and whether it touches the boards around it. A separator counts as a gap. */
function lastParagraph(passage: Passage) {
  const isText = (line: string) => line !== "" && !isSeparator(line);
  const end = passage.findLastIndex(isText) + 1;
  const start = passage.slice(0, end).findLastIndex((line) => !isText(line)) + 1;
  return { start, lines: passage.slice(start, end), touchesAbove: start === 0, touchesBelow: end === passage.length };
}

/** Tells a caption from prose. It has a `Title:` line, or it is a title followed only by keys, comments and quotes. */
const readsAsCaption = (lines: Passage): boolean =>
  hasTitleKey(lines) ||
  (lines.length > 0 && !isKeyed(lines[0]) && lines.slice(1).every((line) => isKeyed(line) || /^\s*[;'"]/.test(line)));

/** Returns the length of the caption in a longer paragraph. Only a comment directly above the board can be one. */
function closingComment(passage: Passage): number {
  const last = passage.at(-1) ?? "";
  return isComment(last) && !isKeyed(last) ? 1 : 0;
}

/** Returns how many lines at the end of a passage are a caption that stands apart from the board above. */
function separateCaption(passage: Passage): number {
  const { start, lines, touchesAbove, touchesBelow } = lastParagraph(passage);
  // Keys without a title, such as `Author:`, are a caption if they touch only the board below.
  const isCaption = readsAsCaption(lines) || (touchesBelow && lines.every(isKeyed));
  if (!touchesAbove && isCaption) return passage.length - start;
  return lines.length > 1 ? closingComment(passage) : 0;
}

const startsWithTitle = ([first]: Passage): boolean =>
  Boolean(first) && !isKeyed(first) && !isSeparator(first) && !MOVES_TITLE.test(first);

/** Where one file puts its titles. */
export class TitleLayout {
  /** True if the first line below each board is its title. */
  readonly hasTitleLinesBelow: boolean;
  /** True if the titles are below the boards, either as such lines or under the key `Title:`. */
  readonly #hasTitlesBelow: boolean;
  /** True if the last board has text directly below it, so that other boards may have notes there too. */
  readonly #hasNotesBelow: boolean;
  /** True if most levels have a caption. */
  readonly #areCaptionsUsual: boolean;
  /** The most lines in a caption of a level after the first. A longer paragraph at the top is the collection's. */
  readonly #longestCaption: number;
  /** True if the captions after the first start with a key, such as `Title:`. */
  readonly #hasKeyedCaptions: boolean;
  /** True if the first level has a caption. */
  readonly #startsWithCaption: boolean;

  /** `levels` must start with the file's first level, and end with its last. */
  constructor(levels: readonly Surroundings[]) {
    const [first, ...others] = levels;
    const last = levels[levels.length - 1];
    const isMost = (test: (level: Surroundings) => boolean) => count(levels, test) * 2 > levels.length;
    const isBelowAll = (test: (passage: Passage) => boolean) => test(last.below) && isMost(({ below }) => test(below));
    this.#hasNotesBelow = Boolean(last.below[0]) && !isSeparator(last.below[0]);
    const paragraphs = others.map(({ above }) => lastParagraph(above).lines);
    const lengths = paragraphs.map((lines) => (readsAsCaption(lines) || lines.every(isKeyed) ? lines.length : 1));
    this.#hasKeyedCaptions = !last.below.some(Boolean) && isKeyed(paragraphs[0]?.[0] ?? "");
    // An only level may have a caption of two lines, unless it has its text below.
    const least = others.length === 0 && !this.#hasNotesBelow ? 1 : 0;
    this.#longestCaption = lengths.reduce((one, other) => Math.max(one, other), least);
    this.#startsWithCaption = this.#captionInHeading(first.above) > 0;
    const hasSeparate = isMost(({ above, isFirst }) =>
      isFirst ? this.#startsWithCaption : separateCaption(above) > 0,
    );
    // If a comment is directly above every board, a comment after the last board is only a closing remark.
    const isPacked = others.length > 0 && levels.every(({ above }) => closingComment(above) > 0);
    this.hasTitleLinesBelow = isBelowAll(startsWithTitle) && !hasSeparate && !isPacked;
    this.#hasTitlesBelow = this.hasTitleLinesBelow || isBelowAll(hasTitleKey);
    this.#areCaptionsUsual = isMost((level) => this.#possibleCaption(level) > 0);
  }

  /** Returns how many lines at the end of the text above a board are its caption. Blank lines after the caption count. */
  captionLength(level: Surroundings): number {
    const { above, below, isBelowShared } = level;
    const length = this.#possibleCaption(level);
    const own = isBelowShared ? below.slice(0, below.length - this.#captionInPassage(below)) : below;
    const hasTitleBelow = hasTitleKey(own) || (this.hasTitleLinesBelow && startsWithTitle(own));
    // Above a level that has its title below, a stray paragraph is just the end of the text before it.
    return hasTitleBelow && (!this.#areCaptionsUsual || hasTitleKey(above.slice(above.length - length))) ? 0 : length;
  }

  #possibleCaption({ above, isFirst }: Surroundings): number {
    return isFirst ? this.#captionInHeading(above) : this.#captionInPassage(above);
  }

  #captionInHeading(heading: Passage): number {
    const { start, lines, touchesAbove, touchesBelow } = lastParagraph(heading);
    const fits = lines.length <= Math.max(1, this.#longestCaption + (touchesAbove && touchesBelow ? 0 : 1));
    // Keys at the top are the collection's, unless they name the board directly below, or other captions have keys too.
    const isLikeOthers = fits && (isKeyed(lines[0] ?? "") ? this.#hasKeyedCaptions : readsAsCaption(lines));
    const isCaption = isLikeOthers || (touchesBelow && hasTitleKey(lines));
    return isCaption ? heading.length - start : closingComment(heading);
  }

  #captionInPassage(passage: Passage): number {
    const { lines, touchesAbove, touchesBelow } = lastParagraph(passage);
    if (this.#hasTitlesBelow) return hasTitleKey(lines) ? 0 : separateCaption(passage);
    // With a gap below it, the paragraph is more likely a note on the board above, unless the first level has a caption.
    const mayBeCaption = touchesBelow || (this.#startsWithCaption && !hasTitleKey(lines));
    const isWhole = lines.length === 1 || !this.#hasNotesBelow;
    return touchesAbove && mayBeCaption && isWhole && readsAsCaption(lines) ? passage.length : separateCaption(passage);
  }
}
