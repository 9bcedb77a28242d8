// The high scores of Masterball. Games compete by their number of moves, separately for each size and mode. The scores
// can be listed in the order of xmball's score file.

import { type Scoring, scrambleContest } from "../../core/contract/scoring.ts";
import { range } from "../../core/util/lists.ts";
import { plural } from "../../core/util/text.ts";
import { type BallShape, MAX_WEDGES, type MasterballLevel } from "./level.ts";
import type { MasterballState } from "./state.ts";

/** The largest number of rings that xmball keeps a score for. */
const MAX_SCORED_RINGS = 6;

const contestOf = ({ wedges, rings, orient }: BallShape, grade?: string) =>
  scrambleContest(
    `${wedges}x${rings}-${orient ? "orient" : "plain"}`,
    `${wedges} wedges, ${plural(rings, "ring")}${orient ? ", oriented" : ""}`,
    grade,
  );

const block = (orient: boolean) =>
  range(MAX_WEDGES / 2).flatMap((half) => [
    ...range(MAX_SCORED_RINGS).map((ring) => contestOf({ wedges: 2 * half + 2, rings: ring + 1, orient })),
    undefined,
  ]);

export const scoring: Scoring<MasterballLevel, MasterballState> = {
  measures: [["moves"]],
  contestOf,
  figuresOf: ({ moves }) => ({ moves }),
  scoreFile: { fileName: "mball.scores", lines: () => [...block(false), undefined, ...block(true), undefined] },
};
