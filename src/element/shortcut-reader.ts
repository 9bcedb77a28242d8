// Reads the common inputs while loading only one puzzle and one format. It gives up on anything else, also on bad input,
// and `full-reader.ts` then decides.
import { definePuzzle } from "../core/contract/define-puzzle.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import { CONFIDENCE } from "../core/files/format.ts";
import { withFileCredits } from "../core/files/opened.ts";
import { toSource } from "../core/files/source.ts";
import type { GameData } from "../core/game/record.ts";
import { LIMITS } from "../core/util/limits.ts";
import { attemptAsync, throwInputError } from "../core/util/result.ts";
import { type FormatReader, PLAYABLE } from "../puzzles/playable.ts";

export interface ReadRequest {
  readonly content: string | Uint8Array;
  /** The file's name, whose extension can decide between two formats. */
  readonly file?: string;
  /** The id of the only puzzle to try. */
  readonly puzzle?: string;
  /** The number of the level, from 1. */
  readonly level: number;
}

/** A level and the id of its puzzle. It is plain data, because the full reader has its own copy of the engine. */
export interface FoundGame {
  readonly puzzle: string;
  readonly game: GameData;
}

const onlyInWorker = (): never => {
  throw new Error("only the worker has this part of the puzzle");
};

/**
 * Loads what is needed to play a puzzle. The skills only tell the controller what it may ask the worker for. There is no
 * skill that runs by itself after a move, so no worker starts until the player asks for one.
 */
export async function loadPlayable(id: string): Promise<Puzzle> {
  if (!Object.hasOwn(PLAYABLE, id)) throwInputError(`a level of ${id} cannot be embedded`);
  const { rules, view, input } = await PLAYABLE[id].load();
  const skills = { solver: onlyInWorker, hinter: onlyInWorker };
  return definePuzzle<unknown, unknown, unknown, unknown>({
    id,
    rules,
    view,
    input,
    skills,
    formats: [],
    sample: onlyInWorker,
  });
}

/** Returns the text of a file of ordinary size in UTF-8. */
function plainText(content: string | Uint8Array): string | undefined {
  if (content.length > LIMITS.documentBytes) return undefined;
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  return /[\0\ufffd]/.test(text) ? undefined : text;
}

/** Lists the formats whose patterns match, each with its puzzle. Other formats may stand inside JSON or XML. */
function shortcutsFor(text: string): { id: string; load(puzzle: Puzzle): Promise<FormatReader> }[] {
  const id = /^\s*\{/.test(text) && /"puzzle"\s*:\s*"(\w+)"/.exec(text)?.[1];
  if (id)
    return [{ id, load: async (puzzle) => (await import("../core/files/record-format.ts")).recordFormat(puzzle) }];
  if (/^\s*[{<]/.test(text)) return [];
  return Object.entries(PLAYABLE).flatMap(([id, { shortcuts }]) =>
    shortcuts.filter(({ pattern }) => pattern.test(text)).map(({ load }) => ({ id, load })),
  );
}

async function read({ content, puzzle: wanted, level }: ReadRequest): Promise<FoundGame | undefined> {
  const text = plainText(content);
  if (text === undefined) return undefined;
  const linked = text.includes("#game=") && (await import("../core/files/link.ts")).recordTextInLink(text);
  const source = toSource(linked || text);
  // The page's script cannot check a recording of the pointer.
  if (source.text.includes('"recording"')) return undefined;
  const shortcuts = shortcutsFor(source.text).filter(({ id }) => id === (wanted ?? id));
  if (shortcuts.length !== 1) return undefined;
  const [{ id, load }] = shortcuts;
  const format = await load(await loadPlayable(id));
  if (format.recognise(source) < CONFIDENCE.likely) return undefined;
  const contents = format.read(source);
  const entry = level <= contents.entries.length ? contents.entries.at(level - 1) : undefined;
  if (!entry?.ok) return undefined;
  const game = contents.entries.length > 1 ? entry.value : withFileCredits(entry.value, { ...contents, entries: [] });
  return { puzzle: id, game: { ...game, origin: linked ? "link" : "file" } };
}

/** Returns undefined if the input needs the full reader. */
export async function readByShortcut(request: ReadRequest): Promise<FoundGame | undefined> {
  const result = await attemptAsync(() => read(request));
  return result.ok ? result.value : undefined;
}
