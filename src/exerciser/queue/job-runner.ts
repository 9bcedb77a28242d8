// The job runner of `solve --queue` and `optimise --queue`, which has workers do the searches. As these may take days,
// each result is also appended to a journal file. If the same command is run again after an interruption, it takes the
// results that it already has from the journal.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { plural } from "../../core/util/text.ts";
import type { Job, JobResult, Task } from "../../jobs/job.ts";
import type { JobOptions } from "../../jobs/runner.ts";
import type { SearchLimits, StoppableRunner } from "../../jobs/stoppable-runner.ts";
import { shortHash } from "../../system/hash.ts";
import { appendToFile } from "../../system/write-file.ts";
import type { Warn } from "./connection.ts";
import { QueueDispatcher } from "./dispatcher.ts";
import { VERSION } from "./heartbeats.ts";
import { parseJournal, parseSearchResult } from "./messages.ts";
import type { QueueRunTerms } from "./work-items.ts";

const hashOf = (data: unknown): string => shortHash(32, [JSON.stringify(data)]);

export class QueueRunner implements StoppableRunner {
  readonly #dispatcher: QueueDispatcher;
  readonly #journal: string;
  readonly #known: Map<string, JobResult>;
  #unanswered = 0;

  private constructor(dispatcher: QueueDispatcher, journal: string) {
    this.#dispatcher = dispatcher;
    this.#journal = journal;
    this.#known = parseJournal(existsSync(journal) ? readFileSync(journal, "utf8") : "");
  }

  /**
   * Connects to the queue. The journal is kept in `folder`, and its name is a hash of the limits and of `identity`,
   * which must differ between commands that do different work.
   */
  static async open(address: string, limits: SearchLimits, identity: unknown, folder: string, warn: Warn) {
    const terms: QueueRunTerms = { search: { timeLimit: limits.timeLimit, memory: limits.memory } };
    mkdirSync(folder, { recursive: true });
    const journal = join(folder, `${hashOf([VERSION, terms, identity])}.jsonl`);
    const runner = new QueueRunner(await QueueDispatcher.open(address, [], terms, warn), journal);
    if (runner.#known.size > 0) warn(`going on from an earlier run, which had ${plural(runner.#known.size, "answer")}`);
    return runner;
  }

  get isStopped(): boolean {
    return this.#dispatcher.isStopped;
  }

  async run<Name extends Task>(
    { input, ...job }: Job<Name>,
    { signal }: JobOptions = {},
  ): Promise<JobResult<Name> | undefined> {
    if (signal?.aborted) return undefined;
    const item = { ...job, given: input };
    const key = hashOf(item);
    if (this.#known.has(key)) return this.#known.get(key) as JobResult<Name>;
    this.#unanswered++;
    const answer = await this.#dispatcher.submit(item, signal);
    if (answer === undefined) return undefined;
    const result = parseSearchResult(answer);
    this.#unanswered--;
    appendToFile(this.#journal, `\n${JSON.stringify([key, result])}`);
    return result as JobResult<Name>;
  }

  stop(): void {
    this.#dispatcher.stop();
  }

  close(): Promise<void> {
    return this.#dispatcher.stop();
  }

  /** Deletes the journal, unless some jobs are still unanswered. Call it only after the results have been written. */
  deleteJournal(): void {
    if (this.#unanswered === 0) rmSync(this.#journal, { force: true });
  }
}
