// The store as a folder: AREA/KEY.json for each value.

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { digest } from "../../../core/util/hash.ts";
import { parseJson } from "../../../core/util/json.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { conform } from "../../../core/util/schema.ts";
import { throwSystemError } from "../../../system/errors.ts";
import { withLock } from "../../../system/lock.ts";
import { requireWritable, writeWholeFile } from "../../../system/write-file.ts";
import { AREAS, type Area, type Backend, type Change, inTurn, type Plain, staged } from "../backend.ts";
import { packRow, unpackRow } from "../rows.ts";
import { type DamageReporter, moveDamagedFile, readIfThere } from "./files.ts";
import { ownPath } from "./places.ts";

const FOLDER_VERSION = 2;

const versionSchema = z.object({ fivefoldStore: z.int().check(z.gte(1)) });
const rowSchema = z.object({ key: z.string(), value: z.unknown() });
const journalSchema = z.object({
  changes: z.array(z.object({ area: z.enum(AREAS), key: z.string(), value: z.optional(z.unknown()) })),
});

export const dataFolder = (): string => resolve(ownPath("data"));

/** Any other key could leave its folder, be too long, or differ from another only in case. */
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

/** To be used under the lock. It never waits, so no handler of a signal can end the process in mid-transaction. */
class FolderData implements Plain {
  readonly #home: string;
  readonly #journal: string;
  readonly #report: DamageReporter;

  constructor(home: string, report: DamageReporter) {
    this.#home = home;
    this.#journal = join(home, "journal.json");
    this.#report = report;
  }

  get(area: Area, key: string): unknown {
    return this.#readRow(area, fileName(key))?.[1];
  }

  entries(area: Area): [string, unknown][] {
    const folder = join(this.#home, area);
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name)) : [];
    return names.map((name) => this.#readRow(area, name)).filter((row) => row !== undefined);
  }

  /** Several changes go to the journal first, from which the next process finishes them if this one is killed. */
  commit(changes: readonly Change[]): void {
    // Reading sets aside what is damaged, and refuses what is newer, before anything is written over it.
    for (const { area, key } of changes) this.get(area, key);
    // A journal that names a read-only file could never be finished, and would block every later transaction.
    for (const { area, key } of changes) requireWritable(join(this.#home, area, fileName(key)));
    const packed = changes.map((change) => ({ ...change, value: packRow(change.value) }));
    if (packed.length > 1) write(this.#journal, { changes: packed });
    this.#apply(packed);
  }

  recover(): void {
    const journal = this.#read(this.#journal, (data) => conform(journalSchema, data, "the file"));
    if (!journal) return;
    for (const { area, key } of journal.changes) this.get(area, key);
    this.#apply(journal.changes);
  }

  #apply(packed: readonly Change[]): void {
    for (const { area, key, value } of packed) {
      const path = join(this.#home, area, fileName(key));
      if (value === undefined) rmSync(path, { force: true });
      else write(path, { key, value });
    }
    rmSync(this.#journal, { force: true });
  }

  #readRow(area: Area, name: string): [string, unknown] | undefined {
    return this.#read(join(this.#home, area, name), (data) => {
      const { key, value } = conform(rowSchema, data, "the file");
      if (fileName(key) !== name) throwInputError("its name is not that of its key");
      return [key, unpackRow(area, value, "the value")];
    });
  }

  #read<Value>(path: string, check: (data: unknown) => Value): Value | undefined {
    const bytes = readIfThere(path);
    if (!bytes) return undefined;
    const read = attempt(() => {
      const data = parse(bytes);
      return conform(versionSchema, data, "the file").fivefoldStore > FOLDER_VERSION ? undefined : check(data);
    });
    if (read.ok) return read.value ?? throwInputError(`${path} needs a newer Fivefold`);
    moveDamagedFile(path, read.problem.cause, this.#report);
    return undefined;
  }
}

/** A transaction is refused, with the cause, if the folder cannot be used. */
export function folderBackend(report: DamageReporter, home = dataFolder()): Backend {
  const folder = new FolderData(home, report);
  const queue = inTurn();
  return {
    transact: (work) =>
      queue(() =>
        withLock(join(home, "lock"), () => {
          folder.recover();
          return staged(folder, work);
        }),
      ).catch((error) => throwSystemError(`${home} cannot be used`, error)),
  };
}
