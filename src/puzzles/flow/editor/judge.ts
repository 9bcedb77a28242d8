import type { Budget } from "../../../core/budget.ts";
import type { DraftReport, Judge } from "../../../core/editor/contract.ts";
import { pointOf } from "../../../core/grid.ts";
import { count } from "../../../core/lists.ts";
import type { Mark } from "../../../core/report.ts";
import { capitalise, plural } from "../../../core/words.ts";
import { boardOf, differences, type Routing } from "../board.ts";
import { rate } from "../generator/grade.ts";
import { glance } from "../glance.ts";
import type { FlowLevel } from "../level.ts";
import { cellMarks, MARK } from "../marks.ts";
import { rules } from "../rules.ts";
import { findSolutions } from "../solver/search.ts";
import { RIVAL, SOLUTION } from "./board.ts";
import { drawn, endsOf, type FlowDraft, replacing, undrawn, withPairs } from "./draft.ts";
import { drawnCount, inspect } from "./inspect.ts";
import { makeUnique } from "./remedy.ts";

type FlowReport = DraftReport<FlowDraft>;

/** The count is held back until these are done, so they get only a few seconds. */
const [WORK_TO_RATE, WORK_TO_MEND] = [1_000_000, 5_000_000];

const pathMarks = (draft: FlowDraft, kind: string, routing: Routing): Mark[] =>
  routing.map((path, value) => ({
    kind,
    value,
    ...pointOf(draft, path[0]),
    points: path.map((cell) => pointOf(draft, cell)),
  }));

/** A mark for each link between two cells that the rival makes and the solution does not. */
function detours(draft: FlowDraft, solution: Routing, rival: Routing): Mark[] {
  const linksOf = (paths: Routing) =>
    paths.flatMap((path) => path.slice(1).map((cell, index) => [cell, path[index]].sort((a, b) => a - b)));
  const shared = new Set(linksOf(solution).map(String));
  return pathMarks(
    draft,
    RIVAL,
    linksOf(rival).filter((link) => !shared.has(String(link))),
  );
}

/** The designer's own paths, if they are a solution. */
const drawnSolution = (draft: FlowDraft): Routing | undefined =>
  draft.pairs.every(({ isDrawn }) => isDrawn) && drawnCount(draft) === draft.width * draft.height
    ? draft.pairs.map(({ cells }) => cells)
    : undefined;

function remedyFor(
  draft: FlowDraft,
  solution: Routing,
  budget: Budget,
): { sentence: string } & Pick<FlowReport, "remedy"> {
  budget.tell("looking for a change that makes it unique");
  const paths = makeUnique(draft, solution, budget.part(WORK_TO_MEND));
  if (!paths) return { sentence: "" };
  const pairs = paths.map((path, pair) =>
    replacing(draft.pairs[pair], drawnSolution(draft) ? drawn(path) : undrawn({ cells: path })),
  );
  const added = paths.length - solution.length;
  const ends = new Set(pairs.flatMap(endsOf));
  const moved = count(draft.pairs.flatMap(endsOf), (end) => !ends.has(end));
  const changes = [moved > 0 && `moving ${plural(moved, "dot")}`, added > 0 && `adding ${plural(added, "pair")}`];
  return {
    sentence: ` ${capitalise(changes.filter(Boolean).join(" and ") || "pairing the dots anew")} would leave one.`,
    remedy: { label: "Make it unique", draft: withPairs(draft, pairs) },
  };
}

function ofMany(draft: FlowDraft, [solution, rival]: readonly Routing[], budget: Budget): FlowReport {
  const doubts = differences(solution, rival);
  const { sentence, remedy } = remedyFor(draft, solution, budget);
  const { figures } = inspect(draft);
  return {
    standing: "doubtful",
    summary: `Many solutions: another takes the dashed links.${sentence}`,
    figures: [
      { key: "solutions", label: "Solutions", value: "many" },
      { key: "ambiguous", label: "Cells that differ", value: doubts.length },
      ...figures,
    ],
    overlay: [
      ...cellMarks(draft, MARK.clue, doubts),
      ...(draft.pairs.some(({ isDrawn }) => isDrawn) ? [] : pathMarks(draft, SOLUTION, solution)),
      ...detours(draft, solution, rival),
    ],
    remedy,
  };
}

export const judge: Judge<FlowLevel, FlowDraft> = (draft, { level, budget }) => {
  const board = boardOf(level);
  const { solutions: found, areAll, obstacle } = findSolutions(board, 2, budget);
  // On a board that is too hard for the search, the designer's own paths still count.
  const own = drawnSolution(draft);
  const solutions = own ? [own, ...found.filter((other) => differences(own, other).length > 0)] : found;
  if (solutions.length > 1) return ofMany(draft, solutions, budget);
  const open = inspect(draft);
  const counted = (value: number | string) => [{ key: "solutions", label: "Solutions", value }, ...open.figures];
  if (solutions.length === 0) {
    if (!areAll) return { ...open, summary: "No solution was found in time. There may still be one." };
    const { overlay } = glance(rules.start(level));
    return { standing: "broken", summary: `No solution: ${obstacle}.`, figures: counted(0), overlay };
  }
  const overlay = pathMarks(draft, SOLUTION, solutions[0]).filter(({ value = 0 }) => !draft.pairs[value].isDrawn);
  if (!areAll) {
    const summary = "There is a solution, but no proof was found in time that it is the only one.";
    return { standing: "undecided", summary, figures: counted("at least 1"), overlay };
  }
  const rating = rate(board, budget.part(WORK_TO_RATE));
  const grade = {
    key: "grade",
    label: "Grade",
    value: rating ? `${rating.technique.grade} (${rating.technique.name})` : "hard",
  };
  return { standing: "sound", summary: "Exactly one solution.", figures: [grade, ...counted(1)], overlay };
};
