// Summarises a run: each bot's win rate, and a comparison of each pair of bots. The summary is what `--json` prints.
// The sentences that describe it are shared by the command's output and the report.
import { formatNumber, plural } from "../../core/util/text.ts";
import type { RunPlan } from "../run/folder.ts";
import type { RunGames } from "../run/games.ts";
import type { BotTally } from "../run/results.ts";
import { type ConfidenceInterval, gamesNeeded, mcNemarTest, pairedInterval, wilsonInterval } from "./statistics.ts";

export interface BotComparison {
  readonly bots: readonly [string, string];
  /** The number of games that both bots have played. */
  readonly games: number;
  /** For each bot, the numbers of the games that only it won. */
  readonly onlyWon: readonly [number[], number[]];
  /** The first bot's win rate minus the second's. */
  readonly difference: number;
  readonly interval: ConfidenceInterval;
  /** The p-value of McNemar's test. */
  readonly p: number;
}

function numbersWhere(games: RunGames, test: (game: number) => boolean): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < games.count; index++)
    if (test(games.numberAt(index))) numbers.push(games.numberAt(index));
  return numbers;
}

function compare(a: BotTally, b: BotTally, games: RunGames): BotComparison {
  const only = (winner: BotTally, loser: BotTally) =>
    numbersWhere(games, (game) => winner.hasWon(game) && loser.has(game) && !loser.hasWon(game));
  const [first, second] = [only(a, b), only(b, a)];
  const shared = numbersWhere(games, (game) => a.has(game) && b.has(game)).length;
  return {
    bots: [a.name, b.name],
    games: shared,
    onlyWon: [first, second],
    difference: shared && (first.length - second.length) / shared,
    interval: pairedInterval(first.length, second.length, shared),
    p: mcNemarTest(first.length, second.length),
  };
}

export function summariseRun({ puzzle, seed, retry }: RunPlan, games: RunGames, tallies: readonly BotTally[]) {
  const mean = (total: number, { games }: BotTally) => games && total / games;
  return {
    puzzle,
    games: games.count,
    seed,
    finished: tallies.every((tally) => tally.games === games.count),
    bots: tallies.map((tally) => ({
      name: tally.name,
      played: tally.games,
      outcomes: tally.outcomes,
      winRate: mean(tally.outcomes.won, tally),
      interval: wilsonInterval(tally.outcomes.won, tally.games),
      meanMoves: mean(tally.moves, tally),
      meanMs: mean(tally.ms, tally),
      blames: tally.blames,
      fixed: retry === undefined ? undefined : numbersWhere(games, (game) => tally.hasWon(game)),
    })),
    comparisons: tallies.flatMap((a, index) => tallies.slice(index + 1).map((b) => compare(a, b, games))),
  };
}

export type RunSummary = ReturnType<typeof summariseRun>;
export type BotSummary = RunSummary["bots"][number];

export const formatPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const formatMilliseconds = (ms: number): string =>
  ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${Number((ms / 1000).toPrecision(3))} s`;

export function formatGameNumbers(games: readonly number[], most: number): string {
  const more = games.length > most ? ` and ${formatNumber(games.length - most)} more` : "";
  return games.length === 0 ? "none" : games.slice(0, most).join(", ") + more;
}

/** Lists the commands of different bots that gave the same name, as two versions of one bot do. */
export function describeSameNamedBots({ commands }: RunPlan, { bots }: RunSummary): string[] {
  const baseNames = bots.map(({ name }) => name.replace(/ \(\d+\)$/, ""));
  const sharesName = (bot: number) =>
    baseNames.some((baseName, other) => baseName === baseNames[bot] && commands[other] !== commands[bot]);
  return bots.flatMap(({ name }, bot) => (sharesName(bot) ? `${name} is ${commands[bot]}` : []));
}

/** Says how many of a bot's losses were bad luck and how many were mistakes. */
export function describeBlames({ blames: { luck, mistake } }: BotSummary): string | undefined {
  return luck + mistake > 0
    ? `Of its losses, bad luck: ${formatNumber(luck)}; blunders while a safe move existed: ${formatNumber(mistake)}.`
    : undefined;
}

/** This is the customary level: a difference counts if chance alone would give it less than once in twenty runs. */
const SIGNIFICANCE_LEVEL = 0.05;

/** Returns two texts: which bot is better, and the figures that support this. */
export function describeComparison({ bots, games, onlyWon, difference, interval, p }: BotComparison): [string, string] {
  const lead = difference < 0 ? 1 : 0;
  const [leader, other] = [bots[lead], bots[1 - lead]];
  const [more, fewer] = [onlyWon[lead].length, onlyWon[1 - lead].length];
  const points = (share: number) => Number((100 * share).toFixed(games > 10_000 ? 2 : 1));
  const [low, high] = lead ? [-interval[1], -interval[0]] : interval;
  const chance = p < 0.001 ? "less than once in 1,000 runs" : `in ${formatPercent(p)} of runs`;
  const figures =
    `On ${plural(games, "game")}, ${leader} leads by ${points(Math.abs(difference))} points (95% interval: ${points(low)} to ${points(high)}). ` +
    `Equally good bots would differ this much ${chance} (McNemar's test).`;
  if (games === 0) return [`${leader} and ${other} have no game in common yet.`, "Finish the run to compare them."];
  if (more === 0)
    return [`${leader} and ${other} won exactly the same games.`, `No difference showed in ${plural(games, "game")}.`];
  if (p < SIGNIFICANCE_LEVEL)
    return [`${leader} is better than ${other}: the gap is too large to put down to chance.`, figures];
  if (more === fewer) return [`${leader} and ${other} are level so far.`, figures];
  const needed = formatNumber(Number(Math.ceil(gamesNeeded(more, fewer, games)).toPrecision(2)));
  return [
    `It is too early to choose between ${leader} and ${other}: the gap may be chance. If it is real, about ${needed} games would show it.`,
    figures,
  ];
}
