// Writes everything in a store to one JSON file, and reads such a file. Reading validates every row, and leaves out the
// damaged ones. `restore.ts` merges what has been read into a store.
import * as z from "zod/mini";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { HighScore } from "../../core/contract/scoring.ts";
import { decodeText } from "../../core/files/encoding.ts";
import { decodeScoreFile, isScoreFile } from "../../core/files/score-file.ts";
import { Game } from "../../core/game/game.ts";
import { describeInvalidScore } from "../../core/game/high-scores.ts";
import { type GameData, withoutUnknownFields } from "../../core/game/record.ts";
import { parseJson } from "../../core/util/json.ts";
import { attempt, type Problem, type Result, throwInputError, unwrap } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { quote } from "../../core/util/text.ts";
import { AREAS, type AreaRows, type Backend, type StoreArea } from "../backends/backend.ts";
import { decodeRow, encodeRow } from "../backends/row-schemas.ts";
import { runStagedTransaction, storageInMaps } from "../backends/staged-transaction.ts";
import { type CollectionEdits, noEdits } from "../collections/edits.ts";
import type {
  DraftRow,
  LevelSolutions,
  PlayerResult,
  PracticeCount,
  SavedGame,
  StoredCollection,
  Win,
} from "../row-types.ts";
import { splitOldSave } from "../saves/upgrade.ts";
import { replayWin } from "../scores/best-solutions.ts";
import { mergeWins } from "../scores/wins.ts";

const BACKUP_VERSION = 2;

/** The limit in bytes. It is half the length of the longest string that V8 allows. */
export const MAX_BACKUP_BYTES = 256 * 2 ** 20;
export const BACKUP_TOO_LARGE = `the file is larger than the limit of ${MAX_BACKUP_BYTES / 2 ** 20} MB`;

/** Finds where the JSON starts, because a backup may have other text around it. */
const JSON_START = /^[ \t]*\{/m;

/** The contents of a backup. A restore takes each item of these lists whole, or not at all. */
export interface Backup {
  readonly saves: readonly SavedGame[];
  readonly collections: readonly ({ collection: StoredCollection; content: Uint8Array | string } & CollectionEdits)[];
  readonly drafts: readonly DraftRow[];
  readonly settings: readonly AreaRows["settings"][];
  readonly scores: readonly HighScore[];
  readonly results: readonly PlayerResult[];
  readonly wins: readonly Win[];
  readonly practice: readonly PracticeCount[];
  /** One problem for each item that was left out because it is damaged. */
  readonly problems: readonly Problem[];
}

/** Work that is only in memory. In the backup it replaces its stored versions. */
type UnstoredWork = Partial<Pick<Backup, "saves" | "drafts" | "wins">>;

/** Returns the text of a backup of these areas. Each row is on a line of its own. */
export async function writeBackup(backend: Backend, areas: readonly StoreArea[] = AREAS, unstored: UnstoredWork = {}) {
  const rows = new Map<StoreArea, Map<string, unknown>>();
  await backend.transact(async (transaction) => {
    for (const area of areas) {
      const [keys, values] = await Promise.all([transaction.keys(area), transaction.all(area)]);
      rows.set(area, new Map(keys.map((key, index) => [key, values[index]])));
    }
  });
  for (const { summary, session } of unstored.saves ?? []) {
    rows.get("summaries")?.set(summary.id, summary);
    rows.get("sessions")?.set(summary.id, session);
  }
  for (const draft of unstored.drafts ?? []) rows.get("drafts")?.set(draft.id, draft);
  await runStagedTransaction(storageInMaps(rows), (transaction) => mergeWins(transaction, unstored.wins ?? []));
  const blocks = [...rows].map(([area, values]) => {
    const lines = [...values].map(([key, value]) => `\n${JSON.stringify([key, encodeRow(value)])}`);
    return `\n"${area}":[${lines.join(",")}]`;
  });
  return `{"fivefoldBackup":${BACKUP_VERSION},"areas":{${blocks.join(",")}\n}}\n`;
}

export const isBackup = (text: string): boolean => /"fivefoldBackup"\s*:/.test(text);

const headingSchema = z.object({ fivefoldBackup: z.int().check(z.gte(1)) });
const areasSchema = z.object({ areas: z.record(z.string(), z.array(z.tuple([z.string(), z.unknown()]))) });

function parseAreas(text: string): Map<string, Map<string, unknown>> {
  let data: unknown;
  try {
    data = parseJson(text.slice(text.search(JSON_START), text.lastIndexOf("}") + 1));
  } catch {
    throwInputError("the backup is not valid JSON; it may be cut short");
  }
  const version = parseWithSchema(headingSchema, data, "the backup").fivefoldBackup;
  if (version > BACKUP_VERSION) throwInputError(`the backup is of version ${version}, which needs a newer Fivefold`);
  return new Map(
    Object.entries(parseWithSchema(areasSchema, data, "the backup").areas).map(([area, rows]) => [area, new Map(rows)]),
  );
}

/** Validates the rows, replays the games, and converts old saves. */
function validateAreas(puzzles: readonly Puzzle[], areas: Map<string, Map<string, unknown>>, file: string): Backup {
  const problems: Problem[] = [];
  const row = <Area extends StoreArea>(area: Area, key: string) =>
    decodeRow(area, areas.get(area)?.get(key), "its data") as AreaRows[Area];
  const puzzleOf = (id: string) =>
    puzzles.find((one) => one.id === id) ?? throwInputError(`there is no puzzle ${quote(id)}`);
  const requirePlayable = (id: string, games: readonly GameData[]) => {
    for (const game of games) unwrap(Game.from(puzzleOf(id), game));
  };
  /** Reads each row of an area. A damaged row becomes a problem, and does not affect the others. */
  const each = <Area extends StoreArea, Item>(
    area: Area,
    noun: string,
    read: (value: AreaRows[Area], key: string) => Item,
  ): Item[] =>
    [...(areas.get(area)?.keys() ?? [])].flatMap((key) => {
      const item = attempt(() => read(row(area, key), key));
      if (!item.ok) problems.push({ file, cause: `${noun} ${quote(key)} is left out: ${item.problem.cause}` });
      return item.ok ? [item.value] : [];
    });
  const saves = each("summaries", "the game", (summary, key): SavedGame[] => {
    const session = row("sessions", key);
    const split = summary.levelKey
      ? [{ summary, session }]
      : splitOldSave(puzzleOf(summary.puzzle), { summary, session });
    requirePlayable(summary.puzzle, [split[0].session.record]);
    return split;
  }).flat();
  const replayed = ({ puzzle, level, best }: LevelSolutions): Win[] =>
    best.map(({ moves }) => ({
      solutions: replayWin(puzzleOf(puzzle), level, moves) ?? throwInputError("its moves do not win"),
    }));
  return {
    saves,
    wins: [
      ...saves.flatMap(({ wins = [] }) => wins),
      ...each("wins", "the progress in", (ticks) => ({ ticks })),
      ...each("solutions", "the solution", replayed).flat(),
    ],
    collections: each("collections", "the collection", (collection, key) => {
      const has = (area: StoreArea) => areas.get(area)?.has(key);
      const arrangement = has("arrangements") ? row("arrangements", key) : noEdits(collection).arrangement;
      const additions = has("additions") ? row("additions", key) : {};
      const { order, slots } = arrangement;
      if (new Set(order).size < order.length || order.some((slot) => slot >= slots))
        throwInputError("its order is damaged");
      const { id, rules } = puzzleOf(collection.puzzle);
      requirePlayable(
        id,
        Object.values(additions).map((game) => withoutUnknownFields(rules, game)),
      );
      return { collection, content: row("files", key), arrangement, additions };
    }),
    drafts: each("drafts", "the draft", (draft) => draft),
    settings: each("settings", "the setting", (setting) => setting),
    scores: each("scores", "the record", (score) => {
      const fault = describeInvalidScore(puzzleOf(score.puzzle), score);
      return fault ? throwInputError(fault) : score;
    }),
    results: each("results", "the statistics of", (results) => results).flat(),
    practice: each("practice", "the practice of", (count) => count),
    problems,
  };
}

/** Reads a backup. An original's score file is read as a backup of its scores. Areas outside `only` are ignored. */
export function readBackupOrScoreFile(
  puzzles: readonly Puzzle[],
  content: Uint8Array,
  file: string,
  only: readonly string[] = AREAS,
): Result<Backup> {
  const result = attempt(() => {
    const { text } = content.length > MAX_BACKUP_BYTES ? throwInputError(BACKUP_TOO_LARGE) : decodeText(content);
    if (text.trim() === "") throwInputError("it is empty");
    if (isBackup(text))
      return validateAreas(puzzles, new Map([...parseAreas(text)].filter(([area]) => only.includes(area))), file);
    if (!isScoreFile(text)) throwInputError("it is neither a Fivefold backup nor a score file");
    return { ...validateAreas(puzzles, new Map(), file), scores: unwrap(decodeScoreFile(puzzles, text)) };
  });
  return result.ok ? result : { ok: false, problem: { ...result.problem, file } };
}
