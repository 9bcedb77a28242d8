// Holds the replay files that have been opened in this tab. They get no save, so the last one is kept in session storage
// to outlast a reload.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { GameData } from "../../../core/game/record.ts";
import { watchRoute } from "../../app/routes.ts";
import { randomId } from "../../app/storage.ts";
import { tabValue } from "../../live/tab-storage.ts";

interface OpenedReplay {
  readonly id: string;
  readonly game: GameData;
  /** The name of the file. */
  readonly title?: string;
}

const opened: OpenedReplay[] = [];
const lastOpened = tabValue<OpenedReplay>("fivefold:replay");

/** Keeps a replay, and returns the route of the page that shows it. */
export async function watchReplayFile(puzzle: Puzzle, game: GameData, title?: string): Promise<string> {
  const replay = { id: randomId(), game, title };
  opened.push(replay);
  lastOpened.set(replay);
  return watchRoute(puzzle.id, { file: replay.id });
}

export const findOpenedReplay = (id: string): OpenedReplay | undefined =>
  [...opened, lastOpened.get()].find((replay) => replay?.id === id);
