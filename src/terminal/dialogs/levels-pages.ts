// The pages of the levels dialog: one for each collection, and one for the saved games. A page supplies the rows of the
// list, the game to preview, and what the delete key removes.

import { titleOfEntry } from "../../core/files/format.ts";
import { Game } from "../../core/game/game.ts";
import type { GameData } from "../../core/game/record.ts";
import { describeProblem } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import type { PlayController } from "../../play/controller.ts";
import type { LoadedCollection } from "../../store/collections/loaded-collection.ts";
import type { SaveSummary } from "../../store/row-types.ts";
import { formatSaveTime } from "../../store/saves/calendar.ts";
import { groupSaves } from "../../store/saves/save-list.ts";
import { nameOfSave } from "../../store/saves/summary.ts";
import { countSolved, type PlayerActivity, progressIn } from "../../store/scores/progress.ts";
import type { TerminalServices } from "../services.ts";
import type { DialogHost } from "./dialog.ts";
import type { ListRow } from "./list.ts";

/** A saved game or a collection that the player can delete. */
export interface Deletion {
  readonly label: string;
  readonly name: string;
  /**
   * Whether it is the game on the board, or that game's collection. It then cannot be deleted, because the game's next
   * save would bring it back.
   */
  readonly isInUse: boolean;
  /** A question to confirm first. It is set where much would be lost. */
  readonly question?: string;
  /** Deletes it, and returns a function that restores it. */
  remove(): Promise<() => Promise<unknown>>;
}

interface PageContext {
  readonly services: TerminalServices;
  readonly play: PlayController;
  readonly host: DialogHost;
}

/** One page of the dialog, with a collection's levels or the saved games. */
export interface LevelsPage {
  readonly title: string;
  readonly length: number;
  /** The row on which the cursor starts. */
  readonly current: number;
  rowAt(index: number): ListRow;
  gameAt(index: number): GameData | undefined;
  deletionAt(index: number): Deletion | undefined;
}

export function collectionLevelsPage(
  collection: LoadedCollection,
  activity: PlayerActivity,
  { services, play }: PageContext,
  open: (levelIndex: number) => void,
): LevelsPage {
  const { id, title, entries, order } = collection;
  const { place } = play.source;
  const progress = progressIn(id, activity);
  const solved = countSolved(order, progress);
  return {
    title: `${title}: ${solved} of ${order.length} solved`,
    length: order.length,
    current: place?.collection === id ? order.indexOf(place.index) : 0,
    rowAt(index) {
      const entry = entries[order[index]];
      const { best, isStarted } = progress.get(order[index]) ?? {};
      const number = String(index + 1).padStart(String(order.length).length);
      const state = best === undefined ? (isStarted ? "started" : "") : `✓ ${plural(best, "move")}`;
      return {
        text: `${number}  ${titleOfEntry(entry) ?? ""}`,
        note: entry.ok ? state : "damaged",
        run: () => (entry.ok ? open(order[index]) : play.say(describeProblem(entry.problem))),
      };
    },
    gameAt(index) {
      const entry = entries[order[index]];
      return entry?.ok ? entry.value : undefined;
    },
    deletionAt: () =>
      collection.isEditable
        ? {
            label: "delete all",
            name: title,
            isInUse: place?.collection === id,
            question: `Delete ${title} from this list? Its file, your games and your wins stay.`,
            remove: () => services.savedGames.store.collections.remove(id),
          }
        : undefined,
  };
}

const nameOf = (save: SaveSummary): string =>
  nameOfSave(save) ?? [save.sizeName, formatSaveTime(save.savedAt)].filter(Boolean).join(" · ");

/** Lists the recent saved games, with a last row that calls `showAll`. Without `showAll`, it lists all of them. */
export function savesPage(
  activity: PlayerActivity,
  { services, play, host }: PageContext,
  open: (id: string) => void,
  showAll?: () => void,
): LevelsPage {
  const { savedGames, puzzle } = services;
  const { recent = [], rest = [] } = groupSaves(activity.saves).find((group) => group.puzzle === puzzle.id) ?? {};
  const saves = showAll ? recent : [...recent, ...rest];
  // A game is loaded for its preview when the cursor first reaches it.
  const games = new Map<string, GameData | undefined>();
  return {
    title: recent.length + rest.length > 0 ? "Saved games" : "Saved games: none has a move yet",
    length: saves.length + Number(showAll !== undefined && rest.length > 0),
    current: 0,
    rowAt(index) {
      if (index === saves.length) return { text: `${plural(rest.length, "more game")}…`, run: showAll };
      const { id, moveCount, status } = saves[index];
      const note = status === "playing" ? plural(moveCount, "move") : status;
      return { text: nameOf(saves[index]), note, run: () => open(id) };
    },
    gameAt(index) {
      const { id, isPaused } = saves[index] ?? {};
      if (!id || isPaused || games.has(id)) return games.get(id);
      games.set(id, undefined);
      services.runInBackground(async () => {
        const record = (await savedGames.loadSave(id))?.session.record;
        if (record && Game.from(services.puzzle, record).ok) games.set(id, record);
        host.requestPaint();
      });
      return undefined;
    },
    deletionAt(index) {
      if (index >= saves.length) return undefined;
      const { id } = saves[index];
      const remove = async () => (await savedGames.removeWithUndo([id])) ?? (async () => {});
      return { label: "delete", name: nameOf(saves[index]), isInUse: id === play.saver?.id, remove };
    },
  };
}
