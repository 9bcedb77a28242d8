// Brings files, links and pasted text into the app. A bad one changes nothing that is open.
import { type Opened, openFile, warningsAbout, withCredits } from "../core/files/open.ts";
import { FILE_TOO_LARGE } from "../core/files/source.ts";
import { LIMITS } from "../core/limits.ts";
import { describeProblem, type Problem } from "../core/problem.ts";
import { plural } from "../core/words.ts";
import { loadPuzzles } from "../puzzles/index.ts";
import { openLevel, resumeShelf, startGame } from "./games.ts";
import { notice, notify } from "./notices.ts";
import { beforeFatalMove } from "./post-mortem.ts";
import { APP, acceptsPrograms, lendSettings } from "./settings.ts";
import { library, reportUnstored } from "./storage.ts";

export interface Arrival {
  readonly content: Uint8Array | string;
  /** The file's name; text that came without one has a description instead. */
  readonly file: string;
  readonly isFile: boolean;
  readonly puzzle?: string;
  /** The index of the level to start at. */
  readonly index?: number;
}

function report(problems: readonly Problem[], tone: "plain" | "error"): undefined {
  const more = problems.length > 1 ? ` (and ${plural(problems.length - 1, "more problem")})` : "";
  if (problems.length > 0) notify(describeProblem(problems[0]) + more, tone);
  else notice.value = undefined;
}

async function openCollection(opened: Opened, { content, file, index }: Arrival): Promise<string | undefined> {
  const shelf = await library.shelves.add(opened, content, (error) => reportUnstored(file, error));
  return index === undefined ? resumeShelf(opened.puzzle, shelf) : openLevel(opened.puzzle, shelf, index);
}

/** The route of the game that was opened; nothing, and a notice, if there is none. */
export async function openArrival(arrival: Arrival): Promise<string | undefined> {
  const result = openFile(await loadPuzzles(arrival.puzzle), arrival.content, arrival.file);
  if (!result.ok) return report([result.problem], "error");
  const opened = result.value;
  const [first] = opened.entries;
  const bad = opened.entries.flatMap((entry) => (entry.ok ? [] : entry.problem));
  if (bad.length === opened.entries.length) return report(bad, "error");
  report([...bad, ...opened.warnings], bad.length > 0 ? "error" : "plain");
  if (opened.entries.length > 1 || !first.ok) return openCollection(opened, arrival);
  report([...opened.warnings, ...warningsAbout(opened, first)], "plain");
  return startGame(
    opened.puzzle,
    beforeFatalMove(opened.puzzle, withCredits(first.value, opened)),
    arrival.isFile ? arrival.file : undefined,
  );
}

export async function openPicked(file: File): Promise<string | undefined> {
  if (file.size > LIMITS.fileBytes) return report([{ file: file.name, cause: FILE_TOO_LARGE }], "error");
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return report([{ file: file.name, cause: "it cannot be read; is it a folder?" }], "error");
  return openArrival({ content: new Uint8Array(buffer), file: file.name, isFile: true });
}

/** Fetches what `fivefold play --web` left with the server. `query` has its name, and may have a puzzle, a level, and `watch` for a bot to play it. */
export async function openHandover(query: URLSearchParams): Promise<string | undefined> {
  const file = query.get("name") ?? "the input";
  const response = await fetch(`handover/${encodeURIComponent(query.get("id") ?? "")}`).catch(() => undefined);
  if (!response?.ok) return report([{ file, cause: "the server no longer has it; run the command again" }], "error");
  const content = new Uint8Array(await response.arrayBuffer());
  if (query.has("watch")) lendSettings(APP, { [acceptsPrograms.key]: true });
  const index = query.has("level") ? Number(query.get("level")) - 1 : undefined;
  return openArrival({ content, file, isFile: true, puzzle: query.get("puzzle") ?? undefined, index });
}
