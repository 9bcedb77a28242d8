import type { Value, Values } from "../core/contract/settings.ts";
import type { SessionData } from "../core/game/record.ts";
import type { Backend, Transaction } from "./backends/backend.ts";
import { CollectionStore } from "./collections/collection-store.ts";
import type { Arrangement } from "./collections/edits.ts";
import type { CollectionTicks, Draft, DraftSave, Save, Summary, TimePlayed } from "./row-types.ts";
import { isLaterAttempt, withHelpFrom } from "./saves/revealed-help.ts";
import { isSameStamp, writeVersion } from "./saves/versioned-write.ts";
import { mergeWins } from "./scores/wins.ts";

/** The summaries, with the titles and positions that their collections now have. */
async function withCurrentPositions(transaction: Transaction, summaries: readonly Summary[]): Promise<Summary[]> {
  const arrangements = new Map(((await transaction.all("arrangements")) as Arrangement[]).map((one) => [one.id, one]));
  return summaries.map((summary) => {
    const { place } = summary;
    const arrangement = place && arrangements.get(place.collection);
    if (!arrangement) return summary;
    const { title = summary.title, order } = arrangement;
    return { ...summary, title, place: { ...place, position: order.indexOf(place.index) } };
  });
}

export class Store {
  readonly backend: Backend;
  readonly collections: CollectionStore;

  constructor(backend: Backend) {
    this.backend = backend;
    this.collections = new CollectionStore(backend);
  }

  /** The latest first. */
  async summaries(): Promise<Summary[]> {
    const all = await this.backend.transact(async (transaction) =>
      withCurrentPositions(transaction, (await transaction.all("summaries")) as Summary[]),
    );
    return all.sort((a, b) => b.savedAt - a.savedAt);
  }

  load(id: string): Promise<Save | undefined> {
    return this.backend.transact(async (transaction) => {
      const summary = (await transaction.get("summaries", id)) as Summary | undefined;
      const session = (await transaction.get("sessions", id)) as SessionData | undefined;
      if (summary && session) return { summary: (await withCurrentPositions(transaction, [summary]))[0], session };
      // Its moves have been set aside as damaged.
      if (summary) await transaction.delete("summaries", id);
      return undefined;
    });
  }

  /** Returns the id under which the game now lies, which is a copy's if another writer has changed it meanwhile. */
  save({ summary, session, basedOn, wins = [] }: Save): Promise<string> {
    return this.backend.transact(async (transaction) => {
      await mergeWins(transaction, wins);
      return writeVersion(transaction, "summaries", { ...summary, basedOn }, (id) =>
        Promise.all([transaction.put("summaries", id, { ...summary, id }), transaction.put("sessions", id, session)]),
      );
    });
  }

  async wins(): Promise<CollectionTicks[]> {
    return (await this.backend.transact((transaction) => transaction.all("wins"))) as CollectionTicks[];
  }

  /** It makes no new version, so it never parts another writer's game from its save. */
  saveTime({ id, stamp, elapsedMs }: TimePlayed): Promise<void> {
    return this.backend.transact(async (transaction) => {
      const summary = (await transaction.get("summaries", id)) as Summary | undefined;
      const session = (await transaction.get("sessions", id)) as SessionData | undefined;
      if (!session || !isSameStamp(stamp, summary?.stamp) || elapsedMs <= (session.record.elapsedMs ?? 0)) return;
      await transaction.put("sessions", id, { ...session, record: { ...session.record, elapsedMs } });
    });
  }

  /** Other games of the same levels keep the help that these have given them. */
  remove(ids: readonly string[]): Promise<void> {
    return this.backend.transact(async (transaction) => {
      const all = (await transaction.all("summaries")) as Summary[];
      const removed = all.filter(({ id }) => ids.includes(id));
      for (const summary of all.filter(
        (one) => !ids.includes(one.id) && removed.some((gone) => isLaterAttempt(gone, one)),
      )) {
        const session = (await transaction.get("sessions", summary.id)) as SessionData | undefined;
        const helped = session && withHelpFrom(removed, { summary, session });
        if (helped !== session) await transaction.put("sessions", summary.id, helped);
      }
      await Promise.all(ids.flatMap((id) => [transaction.delete("summaries", id), transaction.delete("sessions", id)]));
    });
  }

  async drafts(): Promise<Draft[]> {
    return (await this.backend.transact((transaction) => transaction.all("drafts"))) as Draft[];
  }

  /** As `save` does for a game. */
  saveDraft({ draft, basedOn }: DraftSave): Promise<string> {
    return this.backend.transact((transaction) =>
      writeVersion(transaction, "drafts", { ...draft, basedOn }, (id) =>
        transaction.put("drafts", id, { ...draft, id }),
      ),
    );
  }

  async removeDraft(id: string): Promise<void> {
    await this.backend.transact((transaction) => transaction.delete("drafts", id));
  }

  /** By scope: a puzzle's id, or the front end's own. */
  async settings(): Promise<Record<string, Values>> {
    const rows = (await this.backend.transact((transaction) => transaction.all("settings"))) as [
      string,
      string,
      Value,
    ][];
    const scopes: Record<string, Values> = {};
    for (const [scope, key, value] of rows) scopes[scope] = { ...scopes[scope], [key]: value };
    return scopes;
  }

  /** Each value is a row of its own, so that two tabs can change different ones. */
  async changeSettings(scope: string, values: Values): Promise<void> {
    await this.backend.transact((transaction) =>
      Promise.all(
        Object.entries(values).map(([key, value]) =>
          transaction.put("settings", `${scope}.${key}`, [scope, key, value]),
        ),
      ),
    );
  }
}
