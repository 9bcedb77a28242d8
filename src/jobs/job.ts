// A job is a task, such as solving or finding a hint, described as plain data so that it can be sent to a worker. This
// file defines the input and the output of each task, and `runJob`, which runs a job within its limits.
import type { PaperPuzzle } from "../core/booklet/contract.ts";
import { printLevel } from "../core/booklet/print-level.ts";
import { type Allowance, Budget, type Shard } from "../core/contract/budget.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Report } from "../core/contract/report.ts";
import type { Values } from "../core/contract/settings.ts";
import type { Generated, Hint, HintWishes, Review, Verdict, Wishes } from "../core/contract/skills.ts";
import type { GameData } from "../core/game/record.ts";
import { type CalendarDay, dailyLevel } from "../core/tasks/daily.ts";
import * as tasks from "../core/tasks/tasks.ts";
import type { Result } from "../core/util/result.ts";

/** For each task, the types of its input and of its output. */
interface Tasks {
  solve: [{ game: GameData; wishes: Wishes }, Verdict];
  hint: [{ game: GameData; plan?: unknown; keepsPlan?: boolean; wishes?: HintWishes }, Hint];
  analyse: [{ game: GameData }, Report];
  detectDeadEnd: [{ game: GameData }, tasks.DeadEnd | undefined];
  findLastWinnable: [{ game: GameData }, tasks.LastWinnable];
  review: [{ game: GameData }, Review];
  optimise: [{ game: GameData; measure?: string }, Verdict];
  generate: [{ values: Values; seed: string }, Generated];
  daily: [CalendarDay, Generated];
  makePractice: [{ technique: string; seed: string }, GameData];
  print: [{ game: GameData }, PaperPuzzle];
  checkDraft: [{ draft: unknown; work?: number }, tasks.DraftCheck];
}

export type Task = keyof Tasks;
export type JobInput<Name extends Task> = Tasks[Name][0];
export type JobOutput<Name extends Task> = Tasks[Name][1];

export interface Job<Name extends Task = Task> {
  readonly task: Name;
  /** The puzzle's id. */
  readonly puzzle: string;
  readonly input: JobInput<Name>;
  /** The limits on time, on units of work and on memory. By default there is no limit on time or work. */
  readonly seconds?: number;
  readonly work?: number;
  readonly bytes?: number;
  /** Which of several threads this is, if they all run this job. They share `bytes`. `shards.ts` sets it. */
  readonly shard?: Shard;
  /** The value of `Date.now()` from which the job's time counts. By default it counts from when the job begins. */
  readonly startedAt?: number;
}

/** A job's output or its problem, and how many milliseconds it took. */
export type JobResult<Name extends Task = Task> = Result<JobOutput<Name>> & { readonly ms: number };

const TASKS: {
  [Name in Task]: (puzzle: Puzzle, input: JobInput<Name>, budget: Budget) => Promise<Result<JobOutput<Name>>>;
} = {
  solve: (puzzle, { game, wishes }, budget) => tasks.solve(puzzle, game, budget, wishes),
  hint: (puzzle, { game, plan, keepsPlan, wishes }, budget) =>
    tasks.hint(puzzle, game, budget, plan, keepsPlan, wishes),
  analyse: (puzzle, { game }, budget) => tasks.analyse(puzzle, game, budget),
  detectDeadEnd: (puzzle, { game }, budget) => tasks.detectDeadEnd(puzzle, game, budget),
  findLastWinnable: (puzzle, { game }, budget) => tasks.findLastWinnable(puzzle, game, budget),
  review: (puzzle, { game }, budget) => tasks.review(puzzle, game, budget),
  optimise: (puzzle, { game, measure }, budget) => tasks.optimise(puzzle, game, budget, measure),
  generate: (puzzle, { values, seed }, budget) => tasks.generate(puzzle, values, seed, budget),
  daily: dailyLevel,
  makePractice: (puzzle, { technique, seed }, budget) => tasks.makePractice(puzzle, technique, seed, budget),
  print: (puzzle, { game }, budget) => printLevel(puzzle, game, budget),
  checkDraft: (puzzle, { draft, work }, budget) => tasks.checkDraft(puzzle, draft, work ? budget.part(work) : budget),
};

/** Receives what a job reports while it runs. */
export interface JobListener {
  /** Receives a short description of the job's progress, several times a second at most. */
  onProgress?(words: string): void;
  /** Shard 0 asks for the other shards to start. They need its `startedAt` to end at the same time limit. */
  onSplit?(startedAt: number): void;
}

/** What a job needs from the platform that it runs on: a clock, a way to be stopped, and a way to report. */
interface JobHost extends JobListener, Pick<Allowance, "isOver"> {
  /** Returns the time in milliseconds. */
  now(): number;
}

/** Runs a job on the current thread. */
export async function runJob<Name extends Task>(
  puzzle: Puzzle,
  job: Job<Name>,
  host: JobHost,
): Promise<JobResult<Name>> {
  const { now, isOver, onProgress, onSplit } = host;
  // Each thread's `now` has its own origin, so threads tell each other the time by the wall clock.
  const start = now() - (job.startedAt === undefined ? 0 : Math.max(0, Date.now() - job.startedAt));
  const end = start + 1000 * (job.seconds ?? Number.POSITIVE_INFINITY);
  const budget = new Budget({
    work: job.work,
    bytes: job.bytes,
    shard: job.shard,
    onProgress,
    onSplit: () => onSplit?.(Date.now() - (now() - start)),
    isOver: () => now() >= end || isOver?.() === true,
  });
  const result = await TASKS[job.task](puzzle, job.input, budget);
  return { ...result, ms: now() - start };
}
