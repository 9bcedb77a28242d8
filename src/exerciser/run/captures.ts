// Games that were not won: how they are kept, and found again.
import { extname } from "node:path";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { openFile } from "../../core/files/open.ts";
import { requireFormat, writeFile } from "../../core/files/write.ts";
import { type GameData, HELP } from "../../core/game/record.ts";
import { describeProblem, throwInputError, unwrap } from "../../core/util/result.ts";
import { capitalise, quote } from "../../core/util/text.ts";
import type { RunFolder } from "./folder.ts";
import type { Played, ResultRow } from "./results.ts";

/** A bot's name is its own to choose, so its folder goes by its place on the command line. */
export const captureName = (bot: number, game: number): string => `captures/${bot + 1}/${game}.json`;

export const logName = (capture: string): string => capture.replace(/\.json$/, ".log");

const [LOG_HEADING, EXCHANGE_HEADING] = ["The end of its log:", "The end of the exchange (> from the bot, < to it):"];
const NO_LOG = "(empty)";

/** A capture's files, by their names. */
export function captureFiles(puzzle: Puzzle, result: ResultRow, { record, log, exchange }: Played) {
  const { bot, outcome, message, capture } = result;
  const files: Record<string, string | Uint8Array> = {};
  if (!capture || !record) return files;
  const heading = `Game ${result.game} of ${bot}: ${outcome}.`;
  const notes = message ? `${heading} ${capitalise(message).replace(/\.?$/, ".")}` : heading;
  // Without the old key, the fields stand in one order whether or not the record has travelled as JSON.
  const { notes: _, ...game } = record;
  const games = [{ ...game, notes, help: [HELP.capture] }];
  files[capture] = unwrap(writeFile(puzzle, "fivefold", { games })).content;

  const { keepsake } = puzzle.exercise;
  // A game that was left before its first move may have no level to keep.
  const extra = keepsake ? writeFile(puzzle, keepsake, { games }) : undefined;
  if (keepsake && extra?.ok)
    files[capture.replace(/\.json$/, extname(requireFormat(puzzle, keepsake).fileName))] = extra.value.content;
  if (exchange) {
    const parts = [notes, LOG_HEADING, log?.trimEnd() || NO_LOG, EXCHANGE_HEADING, exchange.join("\n")];
    files[logName(capture)] = `${parts.join("\n\n")}\n`;
  }
  return files;
}

/** What the bot logged in a captured game. It is empty too if the file has been thrown away. */
export function readLog(folder: RunFolder, capture: string): string {
  const text = folder.read(logName(capture))?.toString() ?? "";
  const log = text.slice(text.indexOf(LOG_HEADING) + LOG_HEADING.length, text.lastIndexOf(EXCHANGE_HEADING));
  return log.trim() === NO_LOG ? "" : log;
}

export function readCapture(puzzle: Puzzle, folder: RunFolder, capture: string): GameData {
  const path = folder.pathOf(capture);
  const opened = openFile([puzzle], folder.read(capture) ?? throwInputError(`${path}: there is no such file`), path);
  const entry = opened.ok ? opened.value.entries[0] : opened;
  return entry.ok ? entry.value : throwInputError(describeProblem(entry.problem));
}

/** The games of an earlier run that were not won: by these commands if it had any of them, and else by any bot. */
export async function gamesNotWon(
  puzzle: Puzzle,
  folder: RunFolder,
  commands: readonly string[],
): Promise<Map<number, GameData>> {
  const run = folder.readRun() ?? throwInputError(`${folder.path} holds no run`);
  if (run.puzzle !== puzzle.id) throwInputError(`${folder.path} is a run of ${quote(run.puzzle)}, not of ${puzzle.id}`);
  const ownNames = run.names.filter((_, bot) => commands.includes(run.commands[bot]));
  const games = new Map<number, GameData>();
  for await (const { bot, game, capture } of folder.results()) {
    if (capture && !games.has(game) && (ownNames.length === 0 || ownNames.includes(bot)))
      games.set(game, readCapture(puzzle, folder, capture));
  }
  return games;
}
