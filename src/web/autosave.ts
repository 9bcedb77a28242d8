import { type Snapshot, Autosave as Writer } from "../store/autosave.ts";
import type { Summary } from "../store/store.ts";
import { unsavedGames } from "./rescue.ts";
import { library } from "./storage.ts";

export type { Snapshot };

/** Has the records catch up with saves of which they have not been told. What that takes loads only if there are any. */
export async function judgeOldSaves(): Promise<void> {
  if ((await library.listSaves()).every(({ isJudged }) => isJudged)) return;
  await (await import("./records/catch-up.ts")).enterUnjudged();
}

export class Autosave extends Writer {
  /** `copied` learns the new id when another tab has changed the game, and this one goes on in a copy. */
  constructor(loaded: Summary, snapshot: () => Snapshot, copied: (id: string) => void) {
    const stored = () => unsavedGames.release(this.writer);
    super(library, loaded, { snapshot, copied, failed: unsavedGames.failed, stored });
  }

  /** For a page that is closing. */
  rescue(): void {
    const { unsaved } = this;
    if (unsaved) unsavedGames.hold(this.writer, unsaved);
  }
}
