// Optimises all the solutions of a collection in the background, and shows the progress on the collection's page. The
// work has a worker of its own, and goes on while the player is on other pages. Each shorter solution is stored at once,
// beside the one that it improves on.

import { signal } from "@preact/signals";
import { Sparkles, Square } from "lucide-preact";
import type { GameData, Solution } from "../../../core/game/record.ts";
import { bestBy, foundSolution, measureSolution, rankingsOf, ranksHigher } from "../../../core/solutions/measure.ts";
import { attemptAsync, unwrap } from "../../../core/util/result.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import type { CollectionEdits } from "../../../store/collections/edits.ts";
import { withSolutionAdded } from "../../../store/collections/solutions.ts";
import { loadBestSolutions } from "../../../store/scores/load-best-solutions.ts";
import { collectionJobs } from "../../app/jobs.ts";
import { notify } from "../../app/notices.ts";
import { savedGames } from "../../app/storage.ts";
import type { CollectionModel } from "./model.ts";

/** The work for one level and one measure, which is a few seconds. It is twice what `solve` gives the optimiser at most. */
const WORK_PER_SEARCH = 3_000_000;

interface OptimisingRun {
  /** The latest model of the collection's page. Changes go through it, so that they can be undone there. */
  model: CollectionModel;
  readonly stop: AbortController;
}

let run: OptimisingRun | undefined;

/** The progress of the run. One collection is optimised at a time. */
const progress = signal<{ readonly done: number; readonly total: number; readonly found: number } | undefined>(
  undefined,
);

/** Returns the solutions that are better than all the known ones by some ranking. */
async function improve({ model, stop }: OptimisingRun, { level }: GameData, known: readonly Solution[]) {
  const { puzzle } = model;
  const rankings = rankingsOf(puzzle);
  const all = known.flatMap((one) => measureSolution(puzzle, level, one) ?? []);
  const found = new Map<unknown, Solution>();
  for (const ranking of rankings) {
    const [best, measure] = [bestBy(ranking, all), ranking[0]];
    if (!best) break;
    const input = { game: { level, moves: best.moves }, measure };
    const job = { task: "optimise", puzzle: puzzle.id, input, work: WORK_PER_SEARCH } as const;
    const result = await collectionJobs.run(job, { signal: stop.signal });
    if (!result) break;
    const { moves, optimal } = unwrap(result);
    const shorter = measureSolution(puzzle, level, { moves });
    if (!shorter || !ranksHigher(ranking, shorter.figures, best.figures)) continue;
    all.push(shorter);
    found.set(shorter, foundSolution(puzzle, level, moves, "optimiser", optimal ? measure : undefined));
  }
  // The search by one measure may beat the result of an earlier search by both.
  return [...new Set(rankings.map((ranking) => bestBy(ranking, all)))].flatMap((best) => found.get(best) ?? []);
}

/** Works through the levels that have solutions, and returns a sentence about the result. */
async function optimiseAll(current: OptimisingRun): Promise<string> {
  const { title, order, entries, source } = await current.model.afterPendingChanges();
  const bestOfPlayer = await loadBestSolutions(savedGames, current.model.puzzle);
  const levels = order.flatMap((slot) => {
    const entry = entries[slot];
    const known = entry.ok ? [...(entry.value.solutions ?? []), ...bestOfPlayer(entry.value.level)] : [];
    return entry.ok && known.length > 0 ? [{ slot, game: entry.value, known }] : [];
  });
  if (levels.length === 0)
    return `“${title}” has no solution to optimise. Solve a level, or merge a file of solutions.`;
  let [done, found] = [0, 0];
  for (const { slot, game, known } of levels) {
    progress.value = { done, total: levels.length, found };
    for (const solution of await improve(current, game, known)) {
      const add = (edits: CollectionEdits) => withSolutionAdded(edits, source, slot, solution);
      if (!(await current.model.change("optimise the solutions", add, current.stop)))
        return `Optimising has stopped, because “${title}” could not be changed.`;
      found++;
    }
    if (current.stop.signal.aborted) break;
    done++;
  }
  const checked =
    done < levels.length ? `${formatNumber(done)} of ${plural(levels.length, "level")}` : plural(done, "level");
  return `Optimised ${checked} of “${title}”, and found ${plural(found, "shorter solution")}.`;
}

async function start(model: CollectionModel): Promise<void> {
  if (run) return;
  const current = { model, stop: new AbortController() };
  run = current;
  progress.value = { done: 0, total: 0, found: 0 };
  const result = await attemptAsync(() => optimiseAll(current)).finally(() => {
    run = progress.value = undefined;
  });
  if (result.ok) notify(result.value, "lasting");
  else notify(`Optimising has stopped: ${result.problem.cause}`, "error");
}

export function OptimiseButton({ model }: { model: CollectionModel }) {
  const shown = progress.value;
  if (!shown || !run)
    return (
      <button type="button" class="button" onClick={() => start(model)}>
        <Sparkles size={18} aria-hidden="true" /> Optimise solutions
      </button>
    );
  const { id, title } = run.model.collection.peek();
  const isOwn = id === model.collection.value.id;
  if (isOwn) run.model = model;
  return (
    <button type="button" class="button" onClick={({ detail }) => detail > 1 || run?.stop.abort()}>
      <Square size={18} aria-hidden="true" /> Stop optimising{isOwn ? "" : ` “${title}”`} ({formatNumber(shown.done)} of{" "}
      {formatNumber(shown.total)}, {formatNumber(shown.found)} shorter)
    </button>
  );
}
