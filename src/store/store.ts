// `Store` is the typed interface to a back end, for games, ticks, drafts, settings and collections. Each of its methods
// is one transaction. It knows no puzzle, and keeps nothing in memory. `SavedGames` builds on it.
import type { Values } from "../core/contract/settings.ts";
import type { Backend } from "./backends/backend.ts";
import { CollectionStore } from "./collections/collection-store.ts";
import type {
  CollectionTicks,
  DraftRow,
  DraftSave,
  SavedGame,
  SaveSummary,
  TimePlayed,
  VersionStamp,
} from "./row-types.ts";
import { readGame, readSummaries, removeGames, writeGame, writeTimePlayed } from "./saves/game-storage.ts";
import { writeVersion } from "./saves/versioned-write.ts";

export class Store {
  readonly backend: Backend;
  readonly collections: CollectionStore;

  constructor(backend: Backend) {
    this.backend = backend;
    this.collections = new CollectionStore(backend);
  }

  /** Returns the summaries of all saves, the latest first. */
  summaries(): Promise<SaveSummary[]> {
    return this.backend.transact(readSummaries);
  }

  load(id: string): Promise<SavedGame | undefined> {
    return this.backend.transact((transaction) => readGame(transaction, id));
  }

  /** Writes a game and its wins, and returns the game's id. That is the id of a copy if another writer has changed it. */
  save(save: SavedGame): Promise<string> {
    return this.backend.transact((transaction) => writeGame(transaction, save));
  }

  saveTime(time: TimePlayed): Promise<void> {
    return this.backend.transact((transaction) => writeTimePlayed(transaction, time));
  }

  remove(ids: readonly string[]): Promise<void> {
    return this.backend.transact((transaction) => removeGames(transaction, ids));
  }

  /** Removes a save, unless its stored version is another writer's. */
  removeOwn(id: string, isOwn: (stamp: VersionStamp) => boolean): Promise<void> {
    return this.backend.transact(async (transaction) => {
      const stored = await transaction.get("summaries", id);
      if (stored && isOwn(stored.stamp)) await removeGames(transaction, [id]);
    });
  }

  /** Returns the ticks of every collection. */
  wins(): Promise<CollectionTicks[]> {
    return this.backend.transact((transaction) => transaction.all("wins"));
  }

  drafts(): Promise<DraftRow[]> {
    return this.backend.transact((transaction) => transaction.all("drafts"));
  }

  /** Writes a draft, and returns its id. That is the id of a copy if another writer has changed the draft. */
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

  /** Returns all settings, grouped by scope. A scope is a puzzle's id, or a name for the front end's own settings. */
  async settings(): Promise<Record<string, Values>> {
    const rows = await this.backend.transact((transaction) => transaction.all("settings"));
    const scopes: Record<string, Values> = {};
    for (const [scope, key, value] of rows) scopes[scope] = { ...scopes[scope], [key]: value };
    return scopes;
  }

  /** Stores each value in a row of its own, so that two tabs can change different settings. */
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
