// Checks a Masterball draft without a search. It reports whether the draft is unfinished, solved, solvable or
// unsolvable, and marks the pieces that make it unsolvable.
import type { DraftReport } from "../../../core/editor/contract.ts";
import { ALREADY_SOLVED, SOLVABLE, unfinishedReport, unsolvableReport } from "../../../core/editor/numbered-pieces.ts";
import { count, range } from "../../../core/util/lists.ts";
import { formatList, plural } from "../../../core/util/text.ts";
import { colourOf } from "../level.ts";
import { COLOUR_NAMES } from "../settings.ts";
import { unsolvableReason } from "../solvability.ts";
import { isSolved } from "../state.ts";
import { FAULT_MARK } from "./board.ts";
import { type BallDraft, BLANK, placeAt, stateOf } from "./draft.ts";

interface Flaw {
  readonly fault: string;
  readonly cells: readonly number[];
}

/**
 * Finds what is wrong with a ring and its mirror ring in the other hemisphere. The message uses colour names and counts
 * rings from the caps, to suit someone who is holding a real ball.
 */
function flawIn({ pieces, wedges, rings, orient }: BallDraft, north: number): Flaw | undefined {
  const south = rings - 1 - north;
  const cells = [...new Set([north, south])].flatMap((ring) => range(wedges).map((wedge) => ring * wedges + wedge));
  const share = cells.length / wedges;
  const byColour = range(wedges).map((colour) => cells.filter((cell) => colourOf(pieces[cell]) === colour));
  const named = (test: (held: number) => boolean) =>
    formatList(
      COLOUR_NAMES.filter((_, colour) => colour < wedges && test(byColour[colour].length)).slice(0, 3),
    ).toLowerCase();
  const surplus = byColour.filter(({ length }) => length > share).flat();
  if (surplus.length > 0) {
    const place =
      north === south
        ? "the middle ring has"
        : north === 0
          ? "the two caps have"
          : `the rings ${north} from the caps have`;
    return {
      fault: `${place} too much ${named((held) => held > share)} and too little ${named((held) => held < share)}`,
      cells: surplus,
    };
  }
  // Crossing the equator turns a piece over, so two pieces of a colour in one hemisphere must be opposite ways up.
  const seenFromNorth = (cell: number) => pieces[cell] ^ Number(cell >= south * wedges);
  const twins = orient && north < south && byColour.find(([one, other]) => seenFromNorth(one) === seenFromNorth(other));
  return twins ? { fault: "one of the two marked pieces is upside down", cells: twins } : undefined;
}

export function analyseDraft(draft: BallDraft): DraftReport<BallDraft> {
  const blanks = count(draft.pieces, (piece) => piece === BLANK);
  if (blanks > 0) return unfinishedReport(`Still to colour: ${plural(blanks, "piece")}.`);
  const state = stateOf(draft);
  if (isSolved(state)) return ALREADY_SOLVED;
  const fault = unsolvableReason(state);
  if (!fault) return SOLVABLE;
  const flaw = range((draft.rings + 1) >> 1)
    .map((ring) => flawIn(draft, ring))
    .find(Boolean);
  const marks = (flaw?.cells ?? [])
    .map((cell) => placeAt(draft, cell))
    .map(({ wedge, ring }) => ({ kind: FAULT_MARK, x: wedge, y: ring }));
  return unsolvableReport(flaw?.fault ?? fault, marks);
}
