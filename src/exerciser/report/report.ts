// Renders a run's `report.html`: win rates, comparisons, charts, and the boards of games that were not won. The page
// has no script and needs no other file.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { finalObservation } from "../../core/files/format.ts";
import { picture } from "../../core/scene/picture.ts";
import { toSvg } from "../../core/scene/svg.ts";
import { range } from "../../core/util/lists.ts";
import { attempt } from "../../core/util/result.ts";
import { capitalise, formatNumber, plural } from "../../core/util/text.ts";
import { formatSettingValue } from "../protocol/briefing.ts";
import { OUTCOMES } from "../run/bot-game.ts";
import { captureName, logName, readCapture } from "../run/captures.ts";
import type { RunFolder, RunPlan } from "../run/folder.ts";
import type { BotTally, ResultRow } from "../run/results.ts";
import { html, type Markup } from "./html.ts";
import { fileNameOf, hideFolders } from "./paths.ts";
import { OUTCOME_COLOURS, STYLE } from "./style.ts";
import {
  type BotComparison,
  type BotSummary,
  describeBlames,
  describeComparison,
  describeSameNamedBots,
  formatGameNumbers,
  formatMilliseconds,
  formatPercent,
  type RunSummary,
} from "./summary.ts";

const MAX_LISTED_GAMES = 200;
const MAX_BOARDS = 24;
/** The limit for all of one bot's pictures together. The picture of a huge board can take megabytes. */
const MAX_PICTURE_BYTES = 6e6;
const BAR_HEIGHT = 90;

function summaryTable({ bots }: RunSummary): Markup {
  const outcomes = OUTCOMES.filter((outcome) => bots.some((bot) => bot.outcomes[outcome] > 0));
  const row = (
    bot: BotSummary,
  ) => html`<tr><th scope="row">${bot.name}</th><td><b>${formatPercent(bot.winRate)}</b></td>
    <td>${bot.interval.map(formatPercent).join(" to ")}</td>${outcomes.map((outcome) => html`<td>${formatNumber(bot.outcomes[outcome])}</td>`)}
    <td>${bot.meanMoves.toFixed(1)}</td><td>${formatMilliseconds(bot.meanMs)}</td></tr>`;
  const headings = ["Bot", "Win rate", "95% interval", ...outcomes.map(capitalise), "Moves a game", "Time a game"];
  return html`<div class="card wide" tabindex="0"><table><thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>${bots.map(row)}</tbody></table></div>`;
}

/** Compares two bots. Each game that only one won links to the other bot's capture, if the run keeps them. */
function comparisonCard(comparison: BotComparison, { bots }: RunSummary, { captures }: RunPlan): Markup {
  const [verdict, figures] = describeComparison(comparison);
  const lists = comparison.onlyWon.map((games, side) => {
    const loser = bots.findIndex(({ name }) => name === comparison.bots[1 - side]);
    const links = games
      .slice(0, MAX_LISTED_GAMES)
      .map((game) =>
        captures === false ? html`${game} ` : html`<a href="./${captureName(loser, game)}">${game}</a> `,
      );
    const more = games.length > MAX_LISTED_GAMES && `and ${formatNumber(games.length - MAX_LISTED_GAMES)} more`;
    return (
      games.length > 0 &&
      html`<details><summary>${plural(games.length, "game")} that only ${comparison.bots[side]} won</summary><p class="aside games">${links}${more}</p></details>`
    );
  });
  return html`<div class="card"><p><b>${verdict}</b></p><p>${figures}</p>${lists}</div>`;
}

function outcomeChart(bot: BotSummary): Markup {
  const shown = OUTCOMES.filter((outcome) => bot.outcomes[outcome] > 0);
  const styles = shown.map((outcome) => `background: ${OUTCOME_COLOURS[outcome]}`);
  return html`<h3>${bot.name}</h3>
    <div class="stack">${shown.map((outcome, at) => html`<i style="flex: ${bot.outcomes[outcome]}; ${styles[at]}"></i>`)}</div>
    <p class="key aside">${shown.map((outcome, at) => html`<span><i style="${styles[at]}"></i>${outcome} ${formatNumber(bot.outcomes[outcome])}</span>`)}</p>
    <p>${describeBlames(bot)}</p>
    ${bot.fixed && html`<p>Now fixed: ${formatGameNumbers(bot.fixed, MAX_LISTED_GAMES)}</p>`}`;
}

/** Draws a histogram of game times for each bot. All of them use the same time axis. */
function timeCharts(tallies: readonly BotTally[]): Markup[] {
  const played = tallies.filter(({ games }) => games > 0);
  const first = Math.min(...played.map(({ times }) => times.findIndex(Boolean)));
  const buckets = range(Math.max(0, ...played.map(({ times }) => times.length))).slice(first);
  return played.map(({ name, times }) => {
    const bar = (bucket: number, games = times[bucket] ?? 0) =>
      html`<div>${games > 0 && formatNumber(games)}<i style="height: ${Math.ceil((BAR_HEIGHT * games) / Math.max(...times))}px"></i>≤ ${formatMilliseconds(2 ** bucket)}</div>`;
    return html`<h3>${name}</h3><div class="histogram" tabindex="0">${buckets.map((bucket) => bar(bucket))}</div>`;
  });
}

function boardCard(puzzle: Puzzle, folder: RunFolder, { game, outcome, message, capture }: ResultRow): Markup {
  if (!capture) return html``;
  const captured = attempt(() => readCapture(puzzle, folder, capture));
  if (!captured.ok) return html``;
  const svg = toSvg(picture(puzzle.view, finalObservation(puzzle.rules, captured.value)));
  const log = folder.read(logName(capture))?.toString();
  return html`<figure class="card"><img alt="The last position of game ${game}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">
    <figcaption><b>Game ${game}: ${outcome}.</b> ${message && capitalise(hideFolders(message))} <a href="./${capture}">${capture}</a></figcaption>
    ${log && html`<details><summary>Log and exchange</summary><pre>${hideFolders(log)}</pre></details>`}</figure>`;
}

function boards(puzzle: Puzzle, folder: RunFolder, { name, examples, games, outcomes }: BotTally): Markup {
  // Choose one game of every kind of failure before a second of any kind.
  const rankInKind = (one: ResultRow) =>
    examples.filter((other) => other.outcome === one.outcome && other.blame === one.blame).indexOf(one);
  const chosen = new Set(examples.toSorted((a, b) => rankInKind(a) - rankInKind(b)).slice(0, MAX_BOARDS));
  const cards: Markup[] = [];
  let bytes = 0;
  for (const example of examples) {
    if (!chosen.has(example) || bytes > MAX_PICTURE_BYTES) continue;
    cards.push(boardCard(puzzle, folder, example));
    bytes += cards[cards.length - 1].source.length;
  }
  const total = games - outcomes.won;
  return html`<h3>${name}</h3><p class="aside">${total === 0 ? "None." : `${cards.length} of ${plural(total, "game")}.`}</p><div class="boards">${cards}</div>`;
}

function describePlan({ menu }: Puzzle, { seed, settings, levels, retry }: RunPlan, { finished }: RunSummary): string {
  const seeded = [
    `Seed: ${seed}`,
    ...menu.settings.map((one) => `${one.label.toLowerCase()}: ${formatSettingValue(one.of(settings))}`),
  ].join(", ");
  const source = retry
    ? `The games that were not won in ${fileNameOf(retry)}`
    : levels
      ? `The levels of ${fileNameOf(levels)}`
      : seeded;
  return finished ? `${source}.` : `${source}. The run is not finished.`;
}

/** Returns the HTML of the report. The captures that it shows are read from the folder. */
export function renderReport(
  puzzle: Puzzle,
  plan: RunPlan,
  summary: RunSummary,
  tallies: readonly BotTally[],
  folder: RunFolder,
): string {
  const title = `${capitalise(puzzle.id)}: ${plural(summary.games, "game")}`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title} · Fivefold</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p class="aside">${describePlan(puzzle, plan, summary)}</p>
${summaryTable(summary)}${describeSameNamedBots(plan, summary).map((line) => html`<p class="aside">${line}</p>`)}
${summary.comparisons.length > 0 && html`<h2>Which is better?</h2>${summary.comparisons.map((one) => comparisonCard(one, summary, plan))}`}
<h2>Outcomes</h2>${summary.bots.map(outcomeChart)}
<h2>Time a game</h2>${timeCharts(tallies)}
<h2>Games that were not won</h2>${
    plan.captures === false
      ? html`<p>This run kept no captures.</p>`
      : html`<p>To replay one: <code>fivefold play CAPTURE --web</code></p>
${tallies.map((tally) => boards(puzzle, folder, tally))}`
  }
</main></body></html>
`.source;
}
