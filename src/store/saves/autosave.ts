import type { SessionData } from "../../play/session.ts";
import { randomId, type Save, type Stamp, type Summary, type TimePlayed } from "../store.ts";
import type { SavedGames } from "./saved-games.ts";
import { nextSaveTime } from "./summary.ts";

/** The part of a save that play changes. */
export interface Snapshot {
  readonly summary: Omit<Summary, "id" | "puzzle" | "savedAt" | "stamp">;
  readonly session: SessionData;
  readonly wins?: Save["wins"];
}

/** The front end's side of a game in play. */
export interface Keeper {
  snapshot(): Snapshot;
  /** Another writer has changed the game, and this one goes on in a copy of this id. */
  copied(id: string): void;
  /** Told once, until a write has succeeded again. */
  failed(error: unknown): void;
  stored?(): void;
}

/** One writer of a saved game. It writes after every change; those that come during a write go into the next. */
export class Autosave {
  readonly writer = randomId();
  readonly #savedGames: SavedGames;
  readonly #loaded: Summary;
  readonly #basedOn: Stamp | undefined;
  readonly #keeper: Keeper;
  #id: string;
  #playedAt: number | undefined;
  #revision = 0;
  /** The revision up to which writes may not wait. */
  #due = 0;
  #stored = 0;
  #isWriting = false;
  #hasFailed = false;

  constructor(savedGames: SavedGames, loaded: Summary, keeper: Keeper) {
    this.#savedGames = savedGames;
    this.#loaded = loaded;
    // A version that was never stored cannot be the one to take over from.
    this.#basedOn = savedGames.unstored.find(({ summary }) => summary.id === loaded.id)?.basedOn ?? loaded.stamp;
    this.#id = loaded.id;
    this.#keeper = keeper;
  }

  /** Of the save that the game now lies in. */
  get id(): string {
    return this.#id;
  }

  /** The game as it is now, if it has been played and the store does not have that yet. */
  get unsaved(): Save | undefined {
    return this.isBehind && this.#playedAt !== undefined ? this.#save() : undefined;
  }

  /** The same of a game that has only been looked at. */
  get unsavedTime(): TimePlayed | undefined {
    return this.isBehind && this.#playedAt === undefined ? this.#time() : undefined;
  }

  /** With a `lull`, the write waits for that to end, and is left to any change that comes sooner. */
  played(lull?: Promise<void>): void {
    this.#playedAt = nextSaveTime();
    const revision = ++this.#revision;
    if (lull) lull.then(() => revision === this.#revision && this.#flush());
    else this.#flush();
  }

  /** For a change that does not make a game the latest. Of one that has only been looked at, just the time is kept. */
  amended(): void {
    this.#revision++;
    this.#flush();
  }

  #flush(): void {
    this.#due = this.#revision;
    if (!this.#isWriting) this.#savedGames.writes.add(this.#write());
  }

  get isBehind(): boolean {
    return this.#stored < this.#revision;
  }

  #time(): TimePlayed {
    const { id, stamp } = this.#loaded;
    return { id, stamp, elapsedMs: this.#keeper.snapshot().session.record.elapsedMs ?? 0 };
  }

  #save(): Save {
    const { summary, session, wins } = this.#keeper.snapshot();
    const { puzzle, savedAt } = this.#loaded;
    const stamp = { writer: this.writer, revision: this.#revision };
    return {
      summary: { ...summary, id: this.#id, puzzle, savedAt: this.#playedAt ?? savedAt, stamp },
      session,
      wins,
      basedOn: this.#basedOn,
    };
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    for (let revision = -1; revision < this.#due; ) {
      revision = this.#revision;
      try {
        const { unsavedTime } = this;
        if (unsavedTime) await this.#savedGames.store.saveTime(unsavedTime);
        const id = unsavedTime ? this.#id : await this.#savedGames.save(this.#save());
        if (id !== this.#id) this.#keeper.copied(id);
        [this.#id, this.#stored, this.#hasFailed] = [id, revision, false];
      } catch (error) {
        if (!this.#hasFailed) this.#keeper.failed(error);
        this.#hasFailed = true;
      }
    }
    if (!this.#hasFailed) this.#keeper.stored?.();
    this.#isWriting = false;
  }
}
