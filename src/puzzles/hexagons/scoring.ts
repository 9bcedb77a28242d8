// The high scores of Hexagons. Games compete by their number of moves, separately for each board. Games from the
// opening position have their own contests, which are the ones in xhexagons' score file.

import { type Contest, type Scoring, scrambleContest } from "../../core/contract/scoring.ts";
import { range } from "../../core/util/lists.ts";
import type { HexagonsShape } from "./layout.ts";
import { cleared, type HexagonsLevel } from "./level.ts";
import type { HexagonsState } from "./moves.ts";

/** The largest side that xhexagons keeps a score for. */
const MAX_SCORED_SIDE = 10;

const keyOf = ({ sizeX, sizeY, corners }: HexagonsShape) => `${sizeX}x${sizeY}-${corners ? "corners" : "nocorners"}`;

const nameOf = ({ sizeX, sizeY, corners }: HexagonsShape) =>
  `${sizeX}x${sizeY} ${corners ? "with" : "without"} corners`;

const opening = (shape: HexagonsShape): Contest => ({
  key: `${keyOf(shape)}-opening`,
  name: `${nameOf(shape)}, from the opening position`,
});

const block = (corners: boolean): Contest[] =>
  range(MAX_SCORED_SIDE).flatMap((x) =>
    range(MAX_SCORED_SIDE).map((y) => opening({ corners, sizeX: x + 1, sizeY: y + 1 })),
  );

export const scoring: Scoring<HexagonsLevel, HexagonsState> = {
  measures: [["moves"]],
  contestOf: (level, grade) =>
    String(level.tiles) === String(cleared(level).tiles)
      ? opening(level)
      : scrambleContest(keyOf(level), nameOf(level), grade),
  figuresOf: ({ moves }) => ({ moves }),
  scoreFile: { fileName: "hexagons.scores", lines: () => [...block(false), undefined, ...block(true), undefined] },
};
