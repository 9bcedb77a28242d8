// Writes a game or a draft after every change. Only one write is under way at a time, and changes that come meanwhile
// go into the next. Each `Autosave` is a writer with an id of its own. If another writer, such as a second tab, has
// changed the stored version, the store keeps that one and gives this writer a copy.
import { randomId } from "../random-id.ts";
import type { VersionStamp } from "../row-types.ts";
import type { SaveTarget } from "./save-target.ts";

/** Identifies the version that is about to be written. */
interface NextVersion {
  readonly id: string;
  readonly stamp: VersionStamp;
  /** The stored version that this writer started from. */
  readonly basedOn?: VersionStamp;
}

interface AutosaveOptions<Work> {
  /** The version that was loaded. Work that has never been stored has no stamp. */
  readonly loaded: { readonly id: string; readonly stamp?: VersionStamp };
  /** Returns the work in its present state. It is called only when that is about to be written. */
  snapshot(version: NextVersion): Work;
  /** Called when another writer has changed the work, so that this writer continues in a copy with this id. */
  onCopy?(id: string): void;
  /** Called when a write fails. It is not called again until a write has succeeded. */
  onFailure(error: unknown): void;
}

export class Autosave<Work> {
  readonly #writer = randomId();
  readonly #target: SaveTarget<Work>;
  readonly #options: AutosaveOptions<Work>;
  readonly #basedOn: VersionStamp | undefined;
  #id: string;
  /** The number of changes so far. */
  #revision = 0;
  /** The changes up to this revision must be written without further delay. */
  #dueRevision = 0;
  #storedRevision = 0;
  #isWriting = false;
  #hasFailed = false;

  constructor(target: SaveTarget<Work>, options: AutosaveOptions<Work>) {
    this.#target = target;
    this.#options = options;
    this.#id = options.loaded.id;
    this.#basedOn = target.baseOf(options.loaded.id, options.loaded.stamp);
  }

  /** The id that the work is stored under. */
  get id(): string {
    return this.#id;
  }

  /** Returns true if a stored version is this writer's own, or is the one that it loaded. */
  isOwnVersion({ writer, revision }: VersionStamp): boolean {
    return writer === this.#writer || (writer === this.#basedOn?.writer && revision === this.#basedOn.revision);
  }

  /**
   * Writes the work. With a `delay`, the write waits for it. If another change comes first, that change does the write.
   */
  changed(delay?: Promise<void>): void {
    const revision = ++this.#revision;
    if (delay) delay.then(() => revision === this.#revision && this.#startWriting());
    else this.#startWriting();
  }

  /** Starts to write any unstored changes. It also puts them in the rescue area, in case the page is closing. */
  flush(): void {
    if (this.#storedRevision === this.#revision) return;
    this.#startWriting();
    this.#target.rescue?.hold(this.#writer, this.#snapshot());
  }

  /** Drops the changes that could not be stored. Call it for work that is being removed. */
  discard(): void {
    this.#storedRevision = this.#revision;
    this.#target.rescue?.release(this.#writer);
  }

  #snapshot(): Work {
    const stamp = { writer: this.#writer, revision: this.#revision };
    return this.#options.snapshot({ id: this.#id, stamp, basedOn: this.#basedOn });
  }

  #startWriting(): void {
    this.#dueRevision = this.#revision;
    // A flush may have done the work of a delayed write. Writing again could bring back a removed save.
    if (!this.#isWriting && this.#storedRevision < this.#dueRevision) this.#target.writes.add(this.#write());
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    for (let revision = -1; revision < this.#dueRevision; ) {
      revision = this.#revision;
      try {
        const id = await this.#target.save(this.#snapshot());
        const isCopy = id !== this.#id;
        [this.#id, this.#storedRevision, this.#hasFailed] = [id, revision, false];
        if (isCopy) this.#options.onCopy?.(id);
      } catch (error) {
        if (!this.#hasFailed) this.#options.onFailure(error);
        this.#hasFailed = true;
      }
    }
    if (!this.#hasFailed) this.#target.rescue?.release(this.#writer);
    this.#isWriting = false;
  }
}
