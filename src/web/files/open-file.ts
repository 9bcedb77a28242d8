// Opens a file, a link or pasted text. One level becomes a saved game, several levels become a collection, a replay is
// shown, and a backup or a score file is restored. Bad input shows a notice, and changes nothing that is open.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { checkedPart } from "../../core/files/entries.ts";
import { type Opened, openAnyFile, warningsAbout, withFileCredits } from "../../core/files/open.ts";
import { FILE_TOO_LARGE } from "../../core/files/source.ts";
import type { GameData } from "../../core/game/record.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { attemptAsync, describeProblem, type Problem } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import { loadPuzzles } from "../../puzzles/index.ts";
import type { LoadedCollection } from "../../store/collections/loaded-collection.ts";
import { openLevel, resumeCollection, startGame } from "../app/game-routes.ts";
import { notice, notify } from "../app/notices.ts";
import { collectionsRoute, navigate, navigationCount } from "../app/routes.ts";
import { reportSaveFailure, savedGames } from "../app/storage.ts";
import { startWatching } from "../live/tab-storage.ts";
import { watchReplayFile } from "../pages/watch/opened-replays.ts";
import { beforeFatalMove } from "./captured-game.ts";
import { offerEncodings, otherWarnings } from "./encoding-notice.ts";
import { readFolder } from "./read-folder.ts";

interface OpenRequest {
  readonly content: Uint8Array | string;
  /** The file's name. Text that came without a file has a description here instead. */
  readonly file: string;
  readonly isFile: boolean;
  readonly puzzle?: string;
  /** The encoding that the player has chosen. */
  readonly encoding?: string;
  /** The index of the level to start at. */
  readonly index?: number;
}

/** Where opened levels go: to the play page or to an editor. Each method returns the route to show, if there is one. */
export interface OpenTarget {
  openGame(puzzle: Puzzle, game: GameData, title?: string): Promise<string | undefined>;
  /** Without this, a replay opens as any other game does. */
  openReplay?(puzzle: Puzzle, game: GameData, title?: string): Promise<string>;
  openCollection(puzzle: Puzzle, collection: LoadedCollection, index?: number): Promise<string | undefined>;
}

const PLAY_TARGET: OpenTarget = {
  openGame: startGame,
  openReplay: watchReplayFile,
  openCollection: (puzzle, collection, index) =>
    index === undefined ? resumeCollection(puzzle, collection) : openLevel(puzzle, collection, index),
};

/** Shows the first problem and counts the others. With no problems, it clears the current notice. */
export function notifyProblems(problems: readonly Problem[], tone: "plain" | "error"): undefined {
  const more = problems.length > 1 ? ` (and ${plural(problems.length - 1, "more problem")})` : "";
  if (problems.length > 0) notify(describeProblem(problems[0]) + more, tone);
  else notice.value = undefined;
}

/** Shows a notice about a file's bad levels and warnings. Returns whether any of its levels can be read. */
export function notifyFileProblems(opened: Opened): boolean {
  const [{ entries }, warnings] = [opened, otherWarnings(opened)];
  const bad = checkedPart(entries).flatMap((entry) => (entry.ok ? [] : entry.problem));
  const hasLevel = bad.length < entries.length;
  notifyProblems(hasLevel ? [...bad, ...warnings] : bad, bad.length > 0 ? "error" : "plain");
  return hasLevel;
}

async function openCollection(
  opened: Opened,
  { content, file, index, encoding }: OpenRequest,
  to: OpenTarget,
): Promise<string | undefined> {
  const collection = await savedGames.catalogue.add(opened, content, (error) => reportSaveFailure(file, error));
  // A save has its own copy of the level's title. One without moves is started afresh, to show the new encoding.
  const saves = encoding ? await savedGames.listSaves() : [];
  const untouched = saves.filter(
    ({ place, stepCount, reveals, hasSnapshots }) =>
      place?.collection === collection.id && stepCount === 0 && !reveals?.length && !hasSnapshots,
  );
  if (untouched.length > 0) await savedGames.remove(...untouched.map(({ id }) => id));
  if (!collection.isSameAsFile)
    notify(`${file} is already in your collections, as “${collection.title}”, with your changes`);
  return (await to.openCollection(opened.puzzle, collection, index)) ?? collectionsRoute(collection.id);
}

/** Returns the route of the opened game. If nothing can be opened, this shows a notice and returns `undefined`. */
export async function openContent(request: OpenRequest, to = PLAY_TARGET): Promise<string | undefined> {
  const { content, file, encoding } = request;
  const result = await openAnyFile(await loadPuzzles(request.puzzle), content, file, { encoding });
  if (!result.ok) return notifyProblems([result.problem], "error");
  const route = await openLevels(result.value, request, to);
  offerEncodings(result.value, async (chosen) => {
    const reopened = await openContent({ ...request, encoding: chosen }, to);
    // A collection reopens at the same address, and its page must still load the new titles.
    if (reopened === location.hash) navigationCount.value++;
    else if (reopened) navigate(reopened);
  });
  return route;
}

async function openLevels(opened: Opened, request: OpenRequest, to: OpenTarget): Promise<string | undefined> {
  const [first] = opened.entries;
  if (!notifyFileProblems(opened)) return undefined;
  if (opened.entries.length > 1 || !first.ok) return openCollection(opened, request, to);
  notifyProblems([...otherWarnings(opened), ...warningsAbout(opened, first)], "plain");
  const { puzzle, format } = opened;
  const [game, title] = [withFileCredits(first.value, opened), request.isFile ? request.file : undefined];
  const isReplay = puzzle.timeline && puzzle.replayFormats?.some(({ id }) => id === format.id) && game.moves?.length;
  if (isReplay && to.openReplay) return to.openReplay(puzzle, game, title);
  return to.openGame(puzzle, beforeFatalMove(puzzle, game), title);
}

/** Reads a whole file. If it is too large or cannot be read, this shows a notice and returns `undefined`. */
export async function readBytes(file: File): Promise<Uint8Array | undefined> {
  if (file.size > LIMITS.fileBytes) return notifyProblems([{ file: file.name, cause: FILE_TOO_LARGE }], "error");
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return notifyProblems([{ file: file.name, cause: "it cannot be read; is it a folder?" }], "error");
  return new Uint8Array(buffer);
}

/** A backup or a score file is recognised by this many bytes at its start. */
const HEADER_BYTES = 4096;

/** Opens a file that the player has picked, dropped or pasted, and returns the route to show. */
export async function openLocalFile(file: File, to?: OpenTarget): Promise<string | undefined> {
  const header = await file
    .slice(0, HEADER_BYTES)
    .text()
    .catch(() => "");
  // The marks that are looked for are ASCII, so dropping all other characters finds them in UTF-16 too.
  const start = header.replace(/[^ -~\t\r\n]/g, "");
  if (/"fivefoldBackup"|^\s*-1\s+noaccess/m.test(start) || file.name.endsWith(".scores")) {
    return (await import("../pages/backup/import.ts")).importBackup(file);
  }
  const content = await readBytes(file);
  return content && openContent({ content, file: file.name, isFile: true }, to);
}

/** Opens a dropped folder as one collection, and returns the route to show. */
export async function openFolder(folder: FileSystemDirectoryEntry, to?: OpenTarget): Promise<string | undefined> {
  const file = `${folder.name}.zip`;
  const packed = await attemptAsync(() => readFolder(folder)).catch(() => undefined);
  if (packed?.ok) return openContent({ content: packed.value, file, isFile: true }, to);
  return notifyProblems([{ file: folder.name, cause: packed?.problem.cause ?? "it cannot be read" }], "error");
}

/**
 * Fetches and opens the input that `fivefold play --web` has left with the server. In `query`, `id` identifies the
 * input and `name` is its file name. `puzzle`, `level` and `encoding` choose what to open, and `watch` lets a bot play it. `setup`
 * identifies the command line's options, and `page` is the page to show when there is no input.
 */
export async function openHandover(query: URLSearchParams): Promise<string | undefined> {
  const setup = query.get("setup");
  if (setup) {
    const { applySetup, routeForSetup } = await import("../app/command-line-options.ts");
    const options = await applySetup(setup);
    if (!query.has("id")) return query.has("page") ? `#/${query.get("page")}` : options && routeForSetup(options);
  }
  const file = query.get("name") ?? "the input";
  const response = await fetch(`handover/${encodeURIComponent(query.get("id") ?? "")}`).catch(() => undefined);
  if (!response?.ok)
    return notifyProblems([{ file, cause: "the server no longer has it; run the command again" }], "error");
  const content = new Uint8Array(await response.arrayBuffer());
  if (query.has("watch")) startWatching();
  const index = query.has("level") ? Number(query.get("level")) - 1 : undefined;
  const [puzzle, encoding] = ["puzzle", "encoding"].map((key) => query.get(key) ?? undefined);
  return openContent({ content, file, isFile: true, puzzle, encoding, index });
}
