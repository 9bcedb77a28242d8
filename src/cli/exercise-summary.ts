import { figure, plural } from "../core/words.ts";
import type { RunFolder } from "../exerciser/folder.ts";
import { OUTCOMES } from "../exerciser/match.ts";
import type { Tally } from "../exerciser/results.ts";
import {
  type BotSummary,
  describeBlames,
  describeComparison,
  durationText,
  gameList,
  percent,
  type Summary,
} from "../exerciser/summary.ts";

const GAMES_LISTED = 15;

function botLines(bot: BotSummary, { examples }: Tally): string[] {
  const { name, played, outcomes, winRate, interval, meanMoves, meanMs, fixed } = bot;
  const kinds = OUTCOMES.filter((outcome) => outcomes[outcome] > 0);
  const faults = kinds.flatMap((kind) => {
    const first = examples.find(({ outcome, message }) => outcome === kind && message);
    return first && kind !== "lost" ? `First ${kind}, in game ${first.game}: ${first.message}` : [];
  });
  const details = [
    kinds.map((outcome) => `${outcome} ${figure(outcomes[outcome])}`).join(", "),
    `A game took ${meanMoves.toFixed(1)} moves and ${durationText(meanMs)} on average.`,
    describeBlames(bot),
    fixed && `Now fixed: ${gameList(fixed, GAMES_LISTED)}. Still not won: ${plural(played - fixed.length, "game")}.`,
    ...faults,
  ];
  return [
    `${name} won ${figure(outcomes.won)} of ${plural(played, "game")}: ${percent(winRate)} (95% interval: ${interval.map(percent).join(" to ")})`,
    ...details.flatMap((line) => (line ? `  ${line}` : [])),
    "",
  ];
}

/** A path as a shell takes it. */
const quoted = (path: string): string => (/^[\w./:@+\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

export function summaryLines({ bots, comparisons }: Summary, tallies: readonly Tally[], folder: RunFolder): string[] {
  const capture = tallies.flatMap(({ examples }) => examples)[0]?.capture;
  return [
    ...bots.flatMap((bot, index) => botLines(bot, tallies[index])),
    ...comparisons.flatMap((comparison) => {
      const [verdict, figures] = describeComparison(comparison);
      const lists = comparison.bots.map(
        (name, side) => `  Only ${name} won: ${gameList(comparison.onlyWon[side], GAMES_LISTED)}`,
      );
      return [verdict, `  ${figures}`, ...lists, ""];
    }),
    `Report: ${folder.reportPath}`,
    ...(capture ? [`Replay a game that was not won: fivefold play ${quoted(folder.pathOf(capture))} --web`] : []),
  ];
}
