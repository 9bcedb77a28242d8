// Finds the game that the address of a replay names, which is a saved game or an opened file, and makes its page.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { toRecord } from "../../../core/game/record.ts";
import { describeProblem } from "../../../core/util/result.ts";
import { loadFrames } from "../../../play/replay-player.ts";
import { Session } from "../../../play/session.ts";
import { findPuzzle, type Listing } from "../../../puzzles/index.ts";
import { nameOfSave } from "../../../store/saves/summary.ts";
import { notify } from "../../app/notices.ts";
import { GALLERY, playRoute } from "../../app/routes.ts";
import { settingsOf } from "../../app/settings.ts";
import { randomId, savedGames } from "../../app/storage.ts";
import { type WatchedGame, WatchModel } from "./model.ts";
import { findOpenedReplay } from "./opened-replays.ts";
import { WatchPage } from "./page.tsx";

/** Returns the page that shows a game in real time, or the address to go to. It waits before the query's `move`. */
export async function watchGamePage(listing: Listing, puzzle: Puzzle, watched: WatchedGame, query: URLSearchParams) {
  const { level, moves } = watched.game;
  const record = toRecord(puzzle, { level, redo: moves, origin: "file" });
  const session = Session.from(puzzle, { record }, { settings: () => settingsOf(puzzle.id), seed: randomId });
  if (!session.ok) {
    notify(`The game cannot be watched: ${describeProblem(session.problem)}`, "error");
    return watched.backRoute;
  }
  const model = new WatchModel(session.value, watched, await loadFrames(puzzle, watched.game));
  const move = Math.trunc(Number(query.get("move"))) || undefined;
  return { page: <WatchPage key={randomId()} listing={listing} model={model} firstMove={move} /> };
}

/** Returns the game that a query names, or the address to go to if it cannot be watched. */
async function findGame(puzzle: Puzzle, query: URLSearchParams): Promise<WatchedGame | string> {
  const file = findOpenedReplay(query.get("file") ?? "");
  if (file) return { ...file, backRoute: GALLERY, isUnsaved: true };
  const save = await savedGames.loadSave(query.get("save") ?? "");
  if (save?.summary.puzzle !== puzzle.id) {
    notify(
      query.has("file")
        ? "That replay is not open in this tab. Open its file again."
        : "That game is not saved in this browser.",
    );
    return GALLERY;
  }
  const backRoute = playRoute(puzzle.id, save.summary.id);
  // The odds of a game that can still set a record would be help that the game never hears of.
  if (save.summary.status === "playing") return backRoute;
  return { game: save.session.record, title: nameOfSave(save.summary), backRoute };
}

/** Returns the page of an address from `watchRoute`, or the address to go to. */
export async function watchPage(puzzleId: string, query: URLSearchParams) {
  const listing = findPuzzle(puzzleId);
  const puzzle = await listing?.load();
  if (!listing || !puzzle?.timeline) return GALLERY;
  const found = await findGame(puzzle, query);
  if (typeof found === "string") return found;
  return watchGamePage(listing, puzzle, found, query);
}
