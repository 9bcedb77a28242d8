// Reads, writes and locks a run's folder. `run.json` holds the plan and the bots' names, `results.jsonl` has a line for
// each result, `captures/` holds the games that were not won, and `report.html` is the report. A run can be resumed
// from its folder after being killed at any moment.
import { createReadStream, existsSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import * as z from "zod/mini";
import { parseJson } from "../../core/util/json.ts";
import { attempt, describeProblem, throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { tryLock } from "../../system/lock.ts";
import { isRunning } from "../../system/processes.ts";
import { appendToFile, writeNewFile, writeWholeFile } from "../../system/write-file.ts";
import { MAX_GAMES } from "./games.ts";
import { type ResultRow, resultRowSchema } from "./results.ts";

const RUN_VERSION = 1;

export const runPlanSchema = z.object({
  puzzle: z.string(),
  commands: z.array(z.string()),
  seed: z.optional(z.string()),
  settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
  games: z.int().check(z.gte(0), z.lte(MAX_GAMES)),
  /** The file or the earlier run that the games come from. */
  levels: z.optional(z.string()),
  retry: z.optional(z.string()),
  /** A hash of the given levels, or of the first level that the seed makes. */
  fingerprint: z.string(),
  moveLimit: z.number(),
  maxMoves: z.optional(z.int()),
  /** This is false if the run keeps no captures, and is otherwise left out. */
  captures: z.optional(z.literal(false)),
});

const runSchema = z.extend(runPlanSchema, { names: z.array(z.string()) });

/** Everything that decides a run's results. */
export type RunPlan = z.infer<typeof runPlanSchema>;

/** The content of `run.json`: the plan, and the names that the bots gave, in the order of their commands. */
export type StoredRun = z.infer<typeof runSchema>;

const [RUN, RESULTS, REPORT, LOCK] = ["run.json", "results.jsonl", "report.html", "lock"];

function parse<Data>(text: string, file: string, line: number | undefined, read: (data: unknown) => Data): Data {
  const parsed = attempt(() => {
    try {
      return read(parseJson(text.trim()));
    } catch (error) {
      if (error instanceof SyntaxError) throwInputError("it is not valid JSON");
      throw error;
    }
  });
  return parsed.ok ? parsed.value : throwInputError(describeProblem({ ...parsed.problem, file, line }));
}

/** Calls `write`. If it fails, the error also says how to continue the run. */
function withResumeAdvice(write: () => void): void {
  const written = attempt(write);
  if (!written.ok) throwInputError(`${written.problem.cause}. The results so far are kept; fix that, and add --resume`);
}

export class RunFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  get reportPath(): string {
    return join(this.path, REPORT);
  }

  /** This is true if the folder has any of the files that a run writes. */
  get isUsed(): boolean {
    return [RUN, RESULTS, REPORT, "captures"].some((name) => existsSync(join(this.path, name)));
  }

  /** The path of a file in this folder. A name that leads outside, as a damaged result's might, is an input error. */
  pathOf(name: string): string {
    const inside = relative(this.path, resolve(this.path, name));
    return inside.startsWith("..") || isAbsolute(inside)
      ? throwInputError(`${name} is not within ${this.path}`)
      : join(this.path, inside);
  }

  /** Reads a file, or returns nothing if it is missing. Users may delete a capture once they have fixed the loss. */
  read(name: string): Buffer | undefined {
    const path = this.pathOf(name);
    return existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined;
  }

  readRun(): StoredRun | undefined {
    const file = join(this.path, RUN);
    if (!existsSync(file)) return undefined;
    return parse(readFileSync(file, "utf8"), file, undefined, (data) => {
      const { fivefoldRun } = parseWithSchema(z.object({ fivefoldRun: z.number() }), data, "the run");
      if (fivefoldRun !== RUN_VERSION)
        throwInputError(`the run is of version ${fivefoldRun}, which needs a newer Fivefold`);
      return parseWithSchema(runSchema, data, "the run");
    });
  }

  /**
   * Yields every complete result. With `repair`, an incomplete last line is removed, so that results can be appended.
   */
  async *results(repair = false): AsyncGenerator<ResultRow> {
    const file = join(this.path, RESULTS);
    if (!existsSync(file)) return;
    let [rest, size, line] = [Buffer.alloc(0), 0, 0];
    for await (const piece of createReadStream(file)) {
      const bytes = Buffer.concat([rest, piece]);
      const end = bytes.lastIndexOf("\n") + 1;
      [rest, size] = [bytes.subarray(end), size + end];
      for (const text of bytes.toString("utf8", 0, end).split("\n").slice(0, -1)) {
        line++;
        if (text.trim()) yield parse(text, file, line, (data) => parseWithSchema(resultRowSchema, data, "the result"));
      }
    }
    // An editor may have saved a whole last line without its newline.
    const last = attempt(() =>
      parse(String(rest), file, line, (data) => parseWithSchema(resultRowSchema, data, "the result")),
    );
    if (last.ok) yield last.value;
    if (repair && last.ok) appendToFile(file, "\n");
    else if (repair) truncateSync(file, size);
  }

  /** Keeps any other run out of the folder until the returned function is called or this process ends. */
  async lock(): Promise<() => void> {
    const path = join(this.path, LOCK);
    const throwInUse = (pid: number) =>
      throwInputError(`process ${pid} is running in ${this.path}; if it is no Fivefold, remove ${path}`);
    // The lock of Fivefold 0.3.1 is a file that holds a process id.
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
      const pid = Number(readFileSync(path, "utf8"));
      if (!Number.isInteger(pid)) throwInputError(`${path} is not the lock of a run; move it, or choose another --out`);
      if (pid !== process.pid && isRunning(pid)) throwInUse(pid);
      rmSync(path, { force: true });
    }
    const lock = await tryLock(path);
    return "release" in lock ? lock.release : throwInUse(lock.holder);
  }

  create(run: StoredRun): void {
    writeWholeFile(join(this.path, RUN), `${JSON.stringify({ fivefoldRun: RUN_VERSION, ...run }, null, 2)}\n`);
    appendToFile(join(this.path, RESULTS), "");
  }

  /** Stores a result and its capture's files. The files come first, so that no result names an incomplete file. */
  append(result: ResultRow, files: Readonly<Record<string, string | Uint8Array>>): void {
    withResumeAdvice(() => {
      for (const [name, content] of Object.entries(files)) writeNewFile(join(this.path, name), content);
      appendToFile(join(this.path, RESULTS), `${JSON.stringify(result)}\n`);
    });
  }

  writeReport(html: string): void {
    withResumeAdvice(() => writeWholeFile(this.reportPath, html));
  }
}
