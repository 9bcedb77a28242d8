// The store's back end for the terminal app. It is a folder with one file, AREA/KEY.json, for each value. A transaction
// holds the folder's lock. If it changes several files, it first writes the changes to a journal (a write-ahead log),
// so that the next process can finish them if this one is killed.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { digest } from "../../../core/util/hash.ts";
import { parseJson } from "../../../core/util/json.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { throwSystemError } from "../../../system/errors.ts";
import { withLock } from "../../../system/lock.ts";
import { requireWritable, writeWholeFile } from "../../../system/write-file.ts";
import { AREAS, type Backend, type RowChange, type StoreArea } from "../backend.ts";
import { decodeRow, encodeRow } from "../row-schemas.ts";
import { createSerialQueue } from "../serial-queue.ts";
import { type PlainStorage, runStagedTransaction } from "../staged-transaction.ts";
import { type DamageReporter, moveDamagedFile, readFileIfExists } from "./files.ts";
import { userPath } from "./user-paths.ts";

const FOLDER_VERSION = 2;

const versionSchema = z.object({ fivefoldStore: z.int().check(z.gte(1)) });
const rowSchema = z.object({ key: z.string(), value: z.unknown() });
const journalSchema = z.object({
  changes: z.array(z.object({ area: z.enum(AREAS), key: z.string(), value: z.optional(z.unknown()) })),
});

/** The folder that holds the user's store. */
export const dataFolder = (): string => resolve(userPath("data"));

/** A key that could leave its folder, be too long, or differ from another only in case is replaced by its hash. */
const fileName = (key: string): string => `${/^[a-z\d][a-z\d.-]{0,80}$/.test(key) ? key : `_${digest(key)}`}.json`;

function parse(bytes: Buffer): unknown {
  try {
    return parseJson(new TextDecoder().decode(bytes));
  } catch {
    return throwInputError(bytes.length === 0 ? "it is empty" : "it is not valid JSON");
  }
}

const write = (path: string, fields: object): void =>
  writeWholeFile(path, `${JSON.stringify({ fivefoldStore: FOLDER_VERSION, ...fields })}\n`, { isLocked: true });

/**
 * Reads and writes the store's files. The caller must hold the lock. All methods are synchronous, so a signal handler
 * cannot end the process in the middle of a transaction.
 */
class FolderData implements PlainStorage {
  readonly #home: string;
  readonly #journal: string;
  readonly #report: DamageReporter;

  constructor(home: string, report: DamageReporter) {
    this.#home = home;
    this.#journal = join(home, "journal.json");
    this.#report = report;
  }

  get(area: StoreArea, key: string): unknown {
    return this.#readRow(area, fileName(key))?.[1];
  }

  entries(area: StoreArea): [string, unknown][] {
    const folder = join(this.#home, area);
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name)) : [];
    return names.map((name) => this.#readRow(area, name)).filter((row) => row !== undefined);
  }

  /** Writes the changes. If there are several, they go to the journal first. */
  commit(changes: readonly RowChange[]): void {
    // Reading each file first moves a damaged one away, and throws for a newer version's, before it is overwritten.
    for (const { area, key } of changes) this.get(area, key);
    // A journal that names a read-only file could never be finished, and would block every later transaction.
    for (const { area, key } of changes) requireWritable(join(this.#home, area, fileName(key)));
    const packed = changes.map((change) => ({ ...change, value: encodeRow(change.value) }));
    if (packed.length > 1) write(this.#journal, { changes: packed });
    this.#apply(packed);
  }

  /** Finishes the transaction of a process that was killed, if it left a journal. */
  recover(): void {
    const journal = this.#read(this.#journal, (data) => parseWithSchema(journalSchema, data, "the file"));
    if (!journal) return;
    for (const { area, key } of journal.changes) this.get(area, key);
    this.#apply(journal.changes);
  }

  #apply(packed: readonly RowChange[]): void {
    for (const { area, key, value } of packed) {
      const path = join(this.#home, area, fileName(key));
      if (value === undefined) rmSync(path, { force: true });
      else write(path, { key, value });
    }
    rmSync(this.#journal, { force: true });
  }

  #readRow(area: StoreArea, name: string): [string, unknown] | undefined {
    return this.#read(join(this.#home, area, name), (data) => {
      const { key, value } = parseWithSchema(rowSchema, data, "the file");
      if (fileName(key) !== name) throwInputError("its name is not that of its key");
      return [key, decodeRow(area, value, "the value")];
    });
  }

  #read<Value>(path: string, check: (data: unknown) => Value): Value | undefined {
    const bytes = readFileIfExists(path);
    if (!bytes) return undefined;
    const read = attempt(() => {
      const data = parse(bytes);
      return parseWithSchema(versionSchema, data, "the file").fivefoldStore > FOLDER_VERSION ? undefined : check(data);
    });
    if (read.ok) return read.value ?? throwInputError(`${path} needs a newer Fivefold`);
    moveDamagedFile(path, read.problem.cause, this.#report);
    return undefined;
  }
}

/** Creates the back end. If the folder cannot be used, each transaction fails with an error that names the cause. */
export function folderBackend(report: DamageReporter, home = dataFolder()): Backend {
  const folder = new FolderData(home, report);
  const queue = createSerialQueue();
  return {
    transact: (work) =>
      queue(() =>
        withLock(join(home, "lock"), () => {
          folder.recover();
          return runStagedTransaction(folder, work);
        }),
      ).catch((error) => throwSystemError(`${home} cannot be used`, error)),
  };
}
