// Writes and reads captures. A capture is the saved copy of a game that a bot did not win. It consists of a record that
// can be replayed, a log if the bot is a program or an agent, and for some puzzles a copy in a second format.
import { extname } from "node:path";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { openFile } from "../../core/files/open.ts";
import { requireFormat, writeFile } from "../../core/files/write.ts";
import { type GameData, HELP } from "../../core/game/record.ts";
import { describeProblem, throwInputError, unwrap } from "../../core/util/result.ts";
import { capitalise, quote } from "../../core/util/text.ts";
import type { RunFolder } from "./folder.ts";
import type { PlayedGame, ResultRow } from "./results.ts";

/**
 * The path of a capture in the run's folder. A bot's name can be any text, so its position on the command line is used.
 */
export const captureName = (bot: number, game: number): string => `captures/${bot + 1}/${game}.json`;

export const logName = (capture: string): string => capture.replace(/\.json$/, ".log");

const [LOG_HEADING, EXCHANGE_HEADING] = ["The end of its log:", "The end of the exchange (> from the bot, < to it):"];
const NO_LOG = "(empty)";

/** Returns the content of each file of a capture, by its path. A game that was won has none. */
export function captureFiles(puzzle: Puzzle, result: ResultRow, { record, log, exchange }: PlayedGame) {
  const { bot, outcome, message, capture } = result;
  const files: Record<string, string | Uint8Array> = {};
  if (!capture || !record) return files;
  const heading = `Game ${result.game} of ${bot}: ${outcome}.`;
  const notes = message ? `${heading} ${capitalise(message).replace(/\.?$/, ".")}` : heading;
  // Removing the old `notes` key keeps the fields in the same order, whether or not the record came through the queue.
  const { notes: _, ...game } = record;
  const games = [{ ...game, notes, help: [HELP.capture] }];
  files[capture] = unwrap(writeFile(puzzle, "fivefold", { games })).content;

  const { captureFormat } = puzzle.exercise;
  // This can fail, because a game that ended before its first move may have no layout yet.
  const extra = captureFormat ? writeFile(puzzle, captureFormat, { games }) : undefined;
  if (captureFormat && extra?.ok)
    files[capture.replace(/\.json$/, extname(requireFormat(puzzle, captureFormat).fileName))] = extra.value.content;
  if (exchange) {
    const parts = [notes, LOG_HEADING, log?.trimEnd() || NO_LOG, EXCHANGE_HEADING, exchange.join("\n")];
    files[logName(capture)] = `${parts.join("\n\n")}\n`;
  }
  return files;
}

/** Returns what the bot logged in a captured game. The text is empty if the log file has been deleted. */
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

/**
 * Reads the games that were not won in an earlier run, by their numbers. If that run had any of these commands, only
 * their games count. Otherwise the games of all its bots count.
 */
export async function readGamesNotWon(
  puzzle: Puzzle,
  folder: RunFolder,
  commands: readonly string[],
): Promise<Map<number, GameData>> {
  const run = folder.readRun() ?? throwInputError(`${folder.path} holds no run`);
  if (run.puzzle !== puzzle.id) throwInputError(`${folder.path} is a run of ${quote(run.puzzle)}, not of ${puzzle.id}`);
  if (run.captures === false) throwInputError(`${folder.path} kept no captures, so its games cannot be played again`);
  const ownNames = run.names.filter((_, bot) => commands.includes(run.commands[bot]));
  const games = new Map<number, GameData>();
  for await (const { bot, game, capture } of folder.results()) {
    if (capture && !games.has(game) && (ownNames.length === 0 || ownNames.includes(bot)))
      games.set(game, readCapture(puzzle, folder, capture));
  }
  return games;
}
