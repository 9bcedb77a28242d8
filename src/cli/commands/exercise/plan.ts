// Turns the options of `exercise` into the plan of a run and its games, and checks that a resumed run has the same
// plan.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { describeMissing } from "../../../core/contract/features.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { describeInvalidValue, type SettingValue } from "../../../core/contract/settings.ts";
import type { GameData } from "../../../core/game/record.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatList } from "../../../core/util/text.ts";
import { BUILTIN } from "../../../exerciser/bots/bot.ts";
import { readGamesNotWon } from "../../../exerciser/run/captures.ts";
import { RunFolder, type RunPlan, type StoredRun } from "../../../exerciser/run/folder.ts";
import { defaultGameCount, givenGames, type RunGames, seededGames } from "../../../exerciser/run/games.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import { shortHash } from "../../../system/hash.ts";
import { openInput } from "../../io/inputs.ts";

export interface PlanOptions {
  readonly bot: string[];
  readonly settings: Readonly<Record<string, SettingValue>>;
  readonly games?: number;
  readonly levels?: string;
  readonly retry?: string;
  readonly seed?: string;
  readonly moveLimit?: number;
  readonly maxMoves?: number;
  readonly captures?: boolean;
}

const fingerprintOf = (starts: readonly unknown[]): string =>
  shortHash(
    16,
    starts.map((start) => JSON.stringify(start)),
  );

async function gamesInFile({ id }: Puzzle, file: string): Promise<Map<number, GameData>> {
  const input = await openInput(file, { puzzle: id });
  const games = (input.ok ? input.value.levels : []).flatMap(({ number, entry }) =>
    entry.ok ? [[number, entry.value] as const] : [],
  );
  return games.length > 0 ? new Map(games) : throwInputError("there is no level to play");
}

/** Makes a file's path absolute, so that a run can be resumed from any folder. Other inputs stay as they are. */
const absolutePath = (path?: string): string | undefined => (path && existsSync(path) ? resolve(path) : path);

/** Plans a run. If a run is resumed, it supplies the options that were left out. */
export async function planRun(
  puzzle: Puzzle,
  options: PlanOptions,
  jobs: JobRunner,
  resumed?: StoredRun,
): Promise<[RunPlan, RunGames]> {
  const { bot: commands, levels = resumed?.levels, retry = resumed?.retry } = options;
  if (commands.includes(BUILTIN) && !puzzle.skills.solver)
    throwInputError(`${describeMissing(puzzle.id, "solver")}, so it has no built-in bot; give --bot a program`);
  // A retried game counts as fixed only if it is won within the limits of the run that lost it.
  const earlier = resumed ?? (retry === undefined ? undefined : new RunFolder(retry).readRun());
  const { moveLimit = earlier?.moveLimit ?? 10, maxMoves = earlier?.maxMoves } = options;
  const common = {
    puzzle: puzzle.id,
    commands,
    levels: absolutePath(levels),
    retry: absolutePath(retry),
    moveLimit,
    maxMoves,
    captures: options.captures === false ? options.captures : resumed?.captures,
  };
  if (levels === undefined && retry === undefined) {
    const { seed = resumed?.seed ?? "fivefold", games: count = resumed?.games ?? defaultGameCount(puzzle) } = options;
    const values = { ...resumed?.settings, ...options.settings };
    const fault = describeInvalidValue(puzzle.menu.settings, values);
    if (fault) throwInputError(fault);
    const settings = Object.fromEntries(puzzle.menu.settings.map((setting) => [setting.key, setting.of(values)]));
    const games = seededGames(puzzle, settings, seed, count, jobs);
    return [
      { ...common, seed, settings, games: count, fingerprint: fingerprintOf([(await games.startAt(0)) ?? null]) },
      games,
    ];
  }

  if (Object.keys(options.settings).length > 0)
    throwInputError("the levels are given, so no setting such as --size applies");
  if (options.games !== undefined) throwInputError("the levels are given, so --games does not apply");
  const given =
    retry === undefined
      ? await gamesInFile(puzzle, levels ?? "")
      : await readGamesNotWon(puzzle, new RunFolder(retry), commands);
  const fingerprint = fingerprintOf(
    [...given]
      .sort(([a], [b]) => a - b)
      .map(([number, { level }]) => [number, puzzle.rules.withoutLabels?.(level) ?? level]),
  );
  const settings = earlier?.settings ?? {};
  return [{ ...common, settings, games: given.size, fingerprint }, givenGames(puzzle, given)];
}

/**
 * The fields that a resumed run must keep, with their names in messages. The path of the levels is not among them,
 * because a file may have been moved. The levels are compared by their fingerprint instead.
 */
const COMPARED_FIELDS = {
  puzzle: "puzzle",
  commands: "bots",
  seed: "seed",
  settings: "settings",
  games: "number of games",
  moveLimit: "--move-limit",
  maxMoves: "--max-moves",
  captures: "captures",
} as const;

export function requireSameRun({ menu }: Puzzle, plan: RunPlan, stored: StoredRun, path: string): void {
  // A run of an earlier release lacks the settings that were added later. It was played with their defaults.
  const planned = menu.settings.filter(({ key }) => key in plan.settings);
  const defaults = Object.fromEntries(planned.map((setting) => [setting.key, setting.of({})]));
  const run = { ...stored, settings: { ...defaults, ...stored.settings } };
  const differences = (Object.keys(COMPARED_FIELDS) as (keyof typeof COMPARED_FIELDS)[])
    .filter((part) => !isDeepStrictEqual(plan[part], run[part]))
    .map((part) => `${COMPARED_FIELDS[part]} ${JSON.stringify(run[part]) ?? (part === "captures" ? "kept" : "unset")}`);
  if (differences.length > 0) throwInputError(`${path} holds a different run, with ${formatList(differences)}`);
  if (plan.fingerprint !== run.fingerprint) throwInputError(`${path} holds a run of other levels`);
}
