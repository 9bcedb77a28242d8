import type { Status } from "../core/contract/rules.ts";
import type { Value, Values } from "../core/contract/settings.ts";
import type { SessionData } from "../core/game/record.ts";
import type { Backend, Transaction } from "./backends/backend.ts";
import { type Arrangement, Collections } from "./collections/collections.ts";
import { type CollectionTicks, mergeWins, type Win } from "./scores/wins.ts";

/** A level of a collection. */
export interface Place {
  readonly collection: string;
  /** The level's slot, which it keeps when the collection is reordered. */
  readonly index: number;
  /** Where it now stands, from 0; -1 once it has been deleted. The store fills it in where it may differ from the slot. */
  readonly position?: number;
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
  /** How many undo steps the game has, the undone ones included. */
  readonly stepCount: number;
  /** Equal for games of the same board. A save of a release up to 0.3.1 has none until it has been upgraded. */
  readonly levelKey: string;
  /** The kinds of help that this game gives to other games of its level. */
  readonly reveals?: readonly string[];
  readonly isPaused?: boolean;
  /** Whether the records have been told of its games that have ended. The first release kept none, and never says. */
  readonly isJudged?: boolean;
  /** When it was last played, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly stamp: Stamp;
}

export interface Save {
  readonly summary: Summary;
  readonly session: SessionData;
  /** The version that the writer started from, if it did not start the game. */
  readonly basedOn?: Stamp;
  /** They are stored in the same transaction as the game, but apart from it. */
  readonly wins?: readonly Win[];
}

/** How long one version of a save has been played, where nothing else has changed. */
export interface TimePlayed {
  readonly id: string;
  readonly stamp: Stamp;
  readonly elapsedMs: number;
}

/** A file of levels. Its bytes are kept as they came, bad levels and all. One that was begun here has no file. */
export interface StoredCollection {
  readonly id: string;
  readonly puzzle: string;
  readonly file: string;
  readonly title: string;
  readonly size: number;
}

/** A level being designed. Whatever else it holds is the editor's business. */
export interface Draft {
  readonly id: string;
  readonly puzzle: string;
  readonly savedAt: number;
  readonly stamp?: Stamp;
  /** The collection that it is meant for. */
  readonly place?: { readonly collection: string };
}

export interface DraftSave {
  readonly draft: Draft & { readonly stamp: Stamp };
  /** The version that the writer started from, if it did not begin the draft. */
  readonly basedOn?: Stamp;
}

/** `randomUUID` is missing on plain HTTP, which is how a phone reaches `serve --host`. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join("");

/** The summaries, with the titles and positions that their collections now have. */
async function placed(data: Transaction, summaries: readonly Summary[]): Promise<Summary[]> {
  const arrangements = new Map(((await data.all("arrangements")) as Arrangement[]).map((one) => [one.id, one]));
  return summaries.map((summary) => {
    const { place } = summary;
    const arrangement = place && arrangements.get(place.collection);
    if (!arrangement) return summary;
    const { title = summary.title, order } = arrangement;
    return { ...summary, title, place: { ...place, position: order.indexOf(place.index) } };
  });
}

const isSame = (a: Stamp, b?: Stamp): boolean => a.writer === b?.writer && a.revision === b.revision;

/**
 * Has a version written, and returns its id. If another writer has changed the row meanwhile, theirs stays and this one
 * goes on as a copy, so two tabs never overwrite each other.
 */
async function writeVersion(
  data: Transaction,
  area: "summaries" | "drafts",
  version: { readonly id: string; readonly stamp: Stamp; readonly basedOn?: Stamp },
  write: (id: string) => Promise<unknown>,
): Promise<string> {
  const { writer, revision } = version.stamp;
  for (let { id } = version; ; id = `${id}-${writer}`) {
    const stored = ((await data.get(area, id)) as { stamp?: Stamp } | undefined)?.stamp;
    if (stored && stored.writer !== writer && !isSame(stored, version.basedOn)) continue;
    if (stored?.writer !== writer || stored.revision <= revision) await write(id);
    return id;
  }
}

/** Whether `other` is a game of the same level that has been played since `game` last was. */
const isLaterAttempt = (other: Summary, game: Summary): boolean =>
  other.savedAt > game.savedAt && other.levelKey !== undefined && other.levelKey === game.levelKey;

/** Notes in a game what the player has learnt from later games of its level, so that it is judged fairly. */
export function withHelpFrom(others: readonly Summary[], { summary, session }: Save): SessionData {
  const { help = [] } = session.record;
  const revealed = others.filter((other) => isLaterAttempt(other, summary)).flatMap(({ reveals = [] }) => reveals);
  const all = [...new Set([...help, ...revealed])];
  return all.length > help.length ? { record: { ...session.record, help: all } } : session;
}

export class Store {
  readonly backend: Backend;
  readonly collections: Collections;

  constructor(backend: Backend) {
    this.backend = backend;
    this.collections = new Collections(backend);
  }

  /** The latest first. */
  async summaries(): Promise<Summary[]> {
    const all = await this.backend.transact(async (data) => placed(data, (await data.all("summaries")) as Summary[]));
    return all.sort((a, b) => b.savedAt - a.savedAt);
  }

  load(id: string): Promise<Save | undefined> {
    return this.backend.transact(async (data) => {
      const summary = (await data.get("summaries", id)) as Summary | undefined;
      const session = (await data.get("sessions", id)) as SessionData | undefined;
      if (summary && session) return { summary: (await placed(data, [summary]))[0], session };
      // Its moves have been set aside as damaged.
      if (summary) await data.delete("summaries", id);
      return undefined;
    });
  }

  /** Returns the id under which the game now lies, which is a copy's if another writer has changed it meanwhile. */
  save({ summary, session, basedOn, wins = [] }: Save): Promise<string> {
    return this.backend.transact(async (data) => {
      await mergeWins(data, wins);
      return writeVersion(data, "summaries", { ...summary, basedOn }, (id) =>
        Promise.all([data.put("summaries", id, { ...summary, id }), data.put("sessions", id, session)]),
      );
    });
  }

  async wins(): Promise<CollectionTicks[]> {
    return (await this.backend.transact((data) => data.all("wins"))) as CollectionTicks[];
  }

  /** It makes no new version, so it never parts another writer's game from its save. */
  saveTime({ id, stamp, elapsedMs }: TimePlayed): Promise<void> {
    return this.backend.transact(async (data) => {
      const summary = (await data.get("summaries", id)) as Summary | undefined;
      const session = (await data.get("sessions", id)) as SessionData | undefined;
      if (!session || !isSame(stamp, summary?.stamp) || elapsedMs <= (session.record.elapsedMs ?? 0)) return;
      await data.put("sessions", id, { ...session, record: { ...session.record, elapsedMs } });
    });
  }

  /** Other games of the same levels keep the help that these have given them. */
  remove(ids: readonly string[]): Promise<void> {
    return this.backend.transact(async (data) => {
      const all = (await data.all("summaries")) as Summary[];
      const removed = all.filter(({ id }) => ids.includes(id));
      for (const summary of all.filter(
        (one) => !ids.includes(one.id) && removed.some((gone) => isLaterAttempt(gone, one)),
      )) {
        const session = (await data.get("sessions", summary.id)) as SessionData | undefined;
        const helped = session && withHelpFrom(removed, { summary, session });
        if (helped !== session) await data.put("sessions", summary.id, helped);
      }
      await Promise.all(ids.flatMap((id) => [data.delete("summaries", id), data.delete("sessions", id)]));
    });
  }

  async drafts(): Promise<Draft[]> {
    return (await this.backend.transact((data) => data.all("drafts"))) as Draft[];
  }

  /** As `save` does for a game. */
  saveDraft({ draft, basedOn }: DraftSave): Promise<string> {
    return this.backend.transact((data) =>
      writeVersion(data, "drafts", { ...draft, basedOn }, (id) => data.put("drafts", id, { ...draft, id })),
    );
  }

  async removeDraft(id: string): Promise<void> {
    await this.backend.transact((data) => data.delete("drafts", id));
  }

  /** By scope: a puzzle's id, or the front end's own. */
  async settings(): Promise<Record<string, Values>> {
    const rows = (await this.backend.transact((data) => data.all("settings"))) as [string, string, Value][];
    const scopes: Record<string, Values> = {};
    for (const [scope, key, value] of rows) scopes[scope] = { ...scopes[scope], [key]: value };
    return scopes;
  }

  /** Each value is a row of its own, so that two tabs can change different ones. */
  async changeSettings(scope: string, values: Values): Promise<void> {
    await this.backend.transact((data) =>
      Promise.all(
        Object.entries(values).map(([key, value]) => data.put("settings", `${scope}.${key}`, [scope, key, value])),
      ),
    );
  }
}
