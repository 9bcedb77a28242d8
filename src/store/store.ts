import type { Status } from "../core/rules.ts";
import type { SessionData } from "../core/session.ts";
import type { Value, Values } from "../core/settings.ts";
import type { Backend } from "./backend.ts";

/** A level of a collection. */
export interface Place {
  readonly collection: string;
  readonly index: number;
}

/** One version of a save: the nth that a writer made. Each opening of a game, in any tab, is a new writer. */
export interface Stamp {
  readonly writer: string;
  readonly revision: number;
}

/** What lists need of a save, kept apart from its moves, which may be many. */
export interface Summary {
  readonly id: string;
  readonly puzzle: string;
  readonly title?: string;
  readonly place?: Place;
  readonly status: Status;
  readonly moveCount: number;
  /** The fewest moves with which its level of a collection has been won. */
  readonly best?: number;
  readonly isPaused?: boolean;
  /** When it was last played, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly stamp: Stamp;
}

export interface Save {
  readonly summary: Summary;
  readonly session: SessionData;
  /** The version that the writer started from, if it did not start the game. */
  readonly basedOn?: Stamp;
}

/** A file of several levels. Its bytes are kept as they came, bad levels and all. */
export interface StoredCollection {
  readonly id: string;
  readonly puzzle: string;
  readonly file: string;
  readonly title: string;
  readonly size: number;
}

const isSame = (a: Stamp, b?: Stamp): boolean => a.writer === b?.writer && a.revision === b.revision;

export class Store {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** The latest first. */
  async summaries(): Promise<Summary[]> {
    const all = (await this.#backend.transact((data) => data.all("summaries"))) as Summary[];
    return all.sort((a, b) => b.savedAt - a.savedAt);
  }

  load(id: string): Promise<Save | undefined> {
    return this.#backend.transact(async (data) => {
      const summary = (await data.get("summaries", id)) as Summary | undefined;
      return summary && { summary, session: (await data.get("sessions", id)) as SessionData };
    });
  }

  /**
   * Returns the id under which the game now lies. If another writer has changed it meanwhile, theirs stays and this
   * one goes on as a copy, so two tabs never overwrite each other.
   */
  save({ summary, session, basedOn }: Save): Promise<string> {
    const { writer, revision } = summary.stamp;
    return this.#backend.transact(async (data) => {
      for (let id = summary.id; ; id = `${id}-${writer}`) {
        const stored = ((await data.get("summaries", id)) as Summary | undefined)?.stamp;
        if (stored && stored.writer !== writer && !isSame(stored, basedOn)) continue;
        if (stored?.writer === writer && stored.revision > revision) return id;
        await Promise.all([data.put("summaries", id, { ...summary, id }), data.put("sessions", id, session)]);
        return id;
      }
    });
  }

  async remove(id: string): Promise<void> {
    await this.#backend.transact((data) => Promise.all([data.delete("summaries", id), data.delete("sessions", id)]));
  }

  async collections(): Promise<StoredCollection[]> {
    return (await this.#backend.transact((data) => data.all("collections"))) as StoredCollection[];
  }

  loadCollection(id: string): Promise<{ collection: StoredCollection; content: Uint8Array | string } | undefined> {
    return this.#backend.transact(async (data) => {
      const collection = (await data.get("collections", id)) as StoredCollection | undefined;
      return collection && { collection, content: (await data.get("files", id)) as Uint8Array | string };
    });
  }

  async addCollection(collection: StoredCollection, content: Uint8Array | string): Promise<void> {
    const { id } = collection;
    await this.#backend.transact((data) =>
      Promise.all([data.put("collections", id, collection), data.put("files", id, content)]),
    );
  }

  /** By scope: a puzzle's id, or the front end's own. */
  async settings(): Promise<Record<string, Values>> {
    const rows = (await this.#backend.transact((data) => data.all("settings"))) as [string, string, Value][];
    const scopes: Record<string, Values> = {};
    for (const [scope, key, value] of rows) scopes[scope] = { ...scopes[scope], [key]: value };
    return scopes;
  }

  /** Each value is a row of its own, so that two tabs can change different ones. */
  async changeSettings(scope: string, values: Values): Promise<void> {
    await this.#backend.transact((data) =>
      Promise.all(
        Object.entries(values).map(([key, value]) => data.put("settings", `${scope}.${key}`, [scope, key, value])),
      ),
    );
  }
}
