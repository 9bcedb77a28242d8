// Turns an element's attributes and text into a game: it fetches the input, reads it, and picks the level and the moves.
import type { Puzzle } from "../core/contract/puzzle.ts";
import { Game } from "../core/game/game.ts";
import type { GameData, GameRecord } from "../core/game/record.ts";
import { attemptAsync, failure, type Result, throwInputError, unwrap } from "../core/util/result.ts";
import { formatList, plural, quote } from "../core/util/text.ts";
import { PLAYABLE } from "../puzzles/playable.ts";
import { loadPlayable, readByShortcut } from "./shortcut-reader.ts";
import type { FivefoldBoardElement } from "./types.ts";

/** A game that has been checked by its puzzle's rules. */
export interface LoadedGame {
  readonly puzzle: Puzzle;
  readonly record: GameRecord;
  readonly isReplay: boolean;
}

type InputAttributes = Pick<FivefoldBoardElement, "src" | "puzzle" | "level" | "replay" | "solution" | "textContent">;

/** Removes the indentation that a text has from the HTML around it. In a table, a leading tab is an empty cell. */
export function withoutIndentation(text: string): string {
  const indents = text.match(/\S\t/.test(text) ? /^ *(?=\t*\S)/gm : /^[ \t]*(?=\S)/gm) ?? [];
  const shortest = indents.reduce((least, { length }) => Math.min(least, length), text.length);
  return text.replace(/^[ \t]+/gm, (indent) => indent.slice(shortest)).replace(/^\n/, "");
}

async function fetchBytes(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() =>
    throwInputError("it could not be fetched; a file on another site needs that site's permission (CORS)"),
  );
  if (!response.ok) throwInputError(`it could not be fetched; the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Returns the game at its start, with the moves to replay as its undone moves. */
function asReplay(game: GameData, number: number | null): GameData {
  const { moves = [], redo = [], solutions = [] } = game;
  if (number === null && moves.length + redo.length > 0) return { ...game, moves: [], redo: [...moves, ...redo] };
  const solution = solutions[(number ?? 1) - 1];
  if (solution) return { ...game, moves: [], redo: solution.moves, steps: undefined };
  return throwInputError(
    number === null
      ? "it has no moves and no solution to replay"
      : `there is no solution ${number}; it has ${plural(solutions.length, "solution")}`,
  );
}

async function readGame(attributes: InputAttributes, signal: AbortSignal): Promise<LoadedGame> {
  const { src, puzzle: id, level, solution, replay: isReplay, textContent } = attributes;
  const ids = Object.keys(PLAYABLE);
  if (id && !ids.includes(id)) throwInputError(`there is no puzzle ${quote(id)}; use ${formatList(ids, "or")}`);
  for (const [name, number] of Object.entries({ level, solution })) {
    if (number !== null && !(Number.isInteger(number) && number > 0))
      throwInputError(`the attribute ${name} must be a whole number from 1`);
  }
  const content = src ? await fetchBytes(src, signal) : withoutIndentation(textContent ?? "");
  if (!src && !textContent?.trim()) throwInputError("it is empty; put a level in the element, or give it a src");
  const request = { content, file: src?.split(/[?#]/)[0], puzzle: id || undefined, level: level ?? 1 };
  const found =
    (await readByShortcut(request)) ?? unwrap(await (await import("./full-reader.ts")).readInAnyFormat(request));
  const puzzle = await loadPlayable(found.puzzle);
  const { recording: _, ...data } = found.game;
  const game = unwrap(Game.from(puzzle, isReplay ? asReplay(data, solution) : data));
  return { puzzle, record: game.record(), isReplay };
}

/** Never rejects: a part of the script that cannot be loaded is a problem to show, as bad input is. */
export async function loadGame(attributes: InputAttributes, signal: AbortSignal): Promise<Result<LoadedGame>> {
  const file = attributes.src ?? undefined;
  const result = await attemptAsync(() => readGame(attributes, signal)).catch((error) =>
    failure(`it could not be opened: ${error}`),
  );
  return result.ok ? result : { ok: false, problem: { ...result.problem, file } };
}
