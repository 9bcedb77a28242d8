// Runs one job as several shards, which are threads that run different searches on the same position and share nothing.
// Only shard 0 starts at first. The others start when its solver asks for them, which never happens for an easy level
// or for a puzzle that cannot divide its search. The first definite result wins, and the other shards are discarded.
import type { Verdict } from "../core/contract/skills.ts";
import type { Job, JobInput, JobOutput, JobResult, Task } from "./job.ts";
import type { JobOptions, JobRunner } from "./runner.ts";

/** How the outputs of a task's shards are judged. */
interface ShardRule<Name extends Task> {
  /** Returns true if there is no need to wait for the other shards. */
  isDefinite(output: JobOutput<Name>, input: JobInput<Name>): boolean;
  /** Compares two outputs that are not definite. Without it, none is better than another. */
  isBetter?(one: JobOutput<Name>, other: JobOutput<Name>): boolean;
}

/** A solver's own measure, such as pushes, comes first among its figures. */
const lengthOf = ({ status, figures, moveCount }: Verdict): number =>
  status === "solved" ? Number(figures?.[0]?.value ?? moveCount) : Number.POSITIVE_INFINITY;

/** The tasks that can run as shards. */
const RULES: { readonly [Name in Task]?: ShardRule<Name> } = {
  solve: {
    isDefinite: ({ status, optimal }, { wishes }) =>
      status === "solved" ? optimal === true || !wishes.optimal : status !== "gave-up",
    isBetter: (one, other) => lengthOf(one) < lengthOf(other),
  },
  hint: { isDefinite: ({ moves, certain }) => certain || moves.length > 0 },
  checkDraft: { isDefinite: ({ report }) => report.status !== "undecided" },
};

export const canRunAsShards = ({ task }: Job): boolean => task in RULES;

/**
 * Runs a job as up to `count` shards, each on the runner that `runnerOf` returns for its index. If no shard has a
 * definite result, the best result is returned, and of equal ones the last. Every shard ends at the same time limit.
 */
export function runAsShards<Name extends Task>(
  job: Job<Name>,
  count: number,
  runnerOf: (index: number) => JobRunner,
  options: JobOptions = {},
): Promise<JobResult<Name> | undefined> {
  const rule: ShardRule<Name> | undefined = RULES[job.task];
  if (!rule || count === 1 || options.signal?.aborted) return runnerOf(0).run(job, options);

  const finished = new AbortController();
  const { signal } = finished;
  const discardAll = () => finished.abort();
  options.signal?.addEventListener("abort", discardAll);
  /** The indexes of the shards that have not ended, in rising order. */
  const running = new Set<number>();
  let isSplit = false;
  let best: JobResult<Name> | undefined;

  const keepsBest = (result: JobResult<Name>) => best?.ok && (!result.ok || rule.isBetter?.(best.value, result.value));

  const outcome = new Promise<JobResult<Name> | undefined>((resolve, reject) => {
    const onEnded = (index: number, result: JobResult<Name> | undefined) => {
      running.delete(index);
      if (signal.aborted) return resolve(undefined);
      if (result?.ok && rule.isDefinite(result.value, job.input)) return resolve(result);
      if (result) best = best && keepsBest(result) ? { ...best, ms: Math.max(best.ms, result.ms) } : result;
      if (running.size === 0) resolve(best);
    };
    // The reports of several shards would alternate too fast to be read, so only one shard's are passed on.
    const onProgressOf = (index: number) => (words: string) => {
      const [first] = running;
      if (index === first) options.onProgress?.(isSplit ? `${words} on one of ${count} threads` : words);
    };
    const onSplit = (startedAt: number) => {
      if (signal.aborted) return;
      isSplit = true;
      for (let index = 1; index < count; index++) start(index, startedAt);
    };
    const start = (index: number, startedAt?: number) => {
      running.add(index);
      runnerOf(index)
        .run({ ...job, shard: { index, count }, startedAt }, { signal, onProgress: onProgressOf(index), onSplit })
        .then((result) => onEnded(index, result), reject);
    };
    start(0);
  });
  return outcome.finally(() => {
    options.signal?.removeEventListener("abort", discardAll);
    discardAll();
  });
}
