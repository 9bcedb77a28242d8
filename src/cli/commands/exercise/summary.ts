// Formats the summary of a run for the terminal: each bot's results, the comparisons, and the path of the report.
import { formatNumber, plural } from "../../../core/util/text.ts";
import { logTail } from "../../../exerciser/bots/diagnostics.ts";
import {
  type BotSummary,
  describeBlames,
  describeComparison,
  describeSameNamedBots,
  formatGameNumbers,
  formatMilliseconds,
  formatPercent,
  type RunSummary,
} from "../../../exerciser/report/summary.ts";
import { OUTCOMES } from "../../../exerciser/run/bot-game.ts";
import { readLog } from "../../../exerciser/run/captures.ts";
import type { RunFolder } from "../../../exerciser/run/folder.ts";
import type { BotTally } from "../../../exerciser/run/results.ts";
import { shellQuote } from "../../../system/platform.ts";
import { COMMAND } from "../../io/output.ts";
import type { PreparedRun } from "./prepare.ts";

const GAMES_LISTED = 15;

function botLines(bot: BotSummary, { examples }: BotTally, folder: RunFolder): string[] {
  const { name, played, outcomes, winRate, interval, meanMoves, meanMs, fixed } = bot;
  const kinds = OUTCOMES.filter((outcome) => outcomes[outcome] > 0);
  const faults = kinds.flatMap((kind) => {
    const first = examples.find(({ outcome, message }) => outcome === kind && message);
    if (!first || kind === "lost") return [];
    const log = kind === "crash" && first.capture ? logTail(readLog(folder, first.capture)) : [];
    return [`First ${kind}, in game ${first.game}: ${first.message}`, ...log.map((line) => `  ${line}`)];
  });
  const details = [
    kinds.map((outcome) => `${outcome} ${formatNumber(outcomes[outcome])}`).join(", "),
    `A game took ${meanMoves.toFixed(1)} moves and ${formatMilliseconds(meanMs)} on average.`,
    describeBlames(bot),
    fixed &&
      `Now fixed: ${formatGameNumbers(fixed, GAMES_LISTED)}. Still not won: ${plural(played - fixed.length, "game")}.`,
    ...faults,
  ];
  return [
    `${name} won ${formatNumber(outcomes.won)} of ${plural(played, "game")}: ${formatPercent(winRate)} (95% interval: ${interval.map(formatPercent).join(" to ")})`,
    ...details.flatMap((line) => (line ? `  ${line}` : [])),
    "",
  ];
}

export function summaryLines(summary: RunSummary, { plan, folder, progress: { tallies } }: PreparedRun): string[] {
  const { bots, comparisons } = summary;
  const twins = describeSameNamedBots(plan, summary);
  const capture = tallies.flatMap(({ examples }) => examples)[0]?.capture;
  return [
    ...(twins.length > 0 ? [...twins, ""] : []),
    ...bots.flatMap((bot, index) => botLines(bot, tallies[index], folder)),
    ...comparisons.flatMap((comparison) => {
      const [verdict, figures] = describeComparison(comparison);
      const lists = comparison.onlyWon.flatMap((games, side) =>
        games.length > 0 ? `  Only ${comparison.bots[side]} won: ${formatGameNumbers(games, GAMES_LISTED)}` : [],
      );
      return [verdict, `  ${figures}`, ...lists, ""];
    }),
    `Report: ${folder.reportPath}`,
    ...(capture ? [`Replay a game that was not won: ${COMMAND} play ${shellQuote(folder.pathOf(capture))} --web`] : []),
  ];
}
