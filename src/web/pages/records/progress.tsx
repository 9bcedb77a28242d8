// The progress charts in a puzzle's section of the Records page. Each chart has a dot for each game and a line for the
// trend. A sentence under it and a table give the same facts as text.
import { useState } from "preact/hooks";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { ProgressChart } from "../../../core/contract/scoring.ts";
import { lineThrough } from "../../../core/scene/shapes.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import type { PlayerResult } from "../../../store/row-types.ts";
import { chartedContests, chartValue, TREND_GAMES, trendOf } from "../../../store/scores/charts.ts";

const ROWS_SHOWN = 20;

const formatDay = (at: number): string => new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });

/** Draws values from left to right in a box of 100 by 100, which the style sheet stretches. */
function Plot({ values, low, high, label }: { values: readonly number[]; low: number; high: number; label: string }) {
  const place = (value: number, index: number) => ({
    x: values.length > 1 ? (100 * index) / (values.length - 1) : 50,
    y: high > low ? (100 * (high - value)) / (high - low) : high === 0 ? 100 : 50,
  });
  const dots = values.map((value, index) => `${lineThrough([place(value, index)])}h0`).join("");
  return (
    <svg role="img" aria-label={label} viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      <path class="dots" d={dots} />
      <path class="trend" d={lineThrough(trendOf(values).map(place))} />
    </svg>
  );
}

function Chart({ chart, results }: { chart: ProgressChart; results: readonly PlayerResult[] }) {
  const { label, format, includesLosses, isLowerBetter } = chart;
  const games = results.filter((result) => chartValue(chart, result) !== undefined);
  const values = games.flatMap((result) => chartValue(chart, result) ?? []);
  const noun = includesLosses ? "game" : "win";
  if (values.length === 0)
    return (
      <figure>
        <figcaption>{label}</figcaption>
        <p class="secondary-text">No {noun} has this figure yet.</p>
      </figure>
    );
  const [low, high] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  const trend = trendOf(values);
  const meanOver = Math.min(TREND_GAMES, values.length);
  const [earliest, latest] = [trend[meanOver - 1], trend[values.length - 1]].map(format);
  const lately = `${latest} in the last ${meanOver > 1 ? `${meanOver} ${noun}s` : noun}`;
  const atFirst = values.length > meanOver ? `, from ${earliest} in the first ${meanOver}` : "";
  // A figure that counts mistakes is at its best in most games, so its best value says nothing.
  const best = includesLosses ? "" : ` Best: ${format(isLowerBetter ? low : high)}.`;
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <div class="plot">
        <span class="y-axis" aria-hidden="true" data-is-flat={high === low && high > 0 ? "" : undefined}>
          {high > low && <span>{format(high)}</span>}
          <span>{format(low)}</span>
        </span>
        <Plot
          {...{ values, low, high }}
          label={`${label} in ${plural(values.length, noun)}, from ${format(low)} to ${format(high)}`}
        />
        <span class="x-axis" aria-hidden="true">
          <span>{formatDay(games[0].at)}</span>
          <span>{formatDay(games[games.length - 1].at)}</span>
        </span>
      </div>
      <p class="secondary-text">
        {lately}
        {atFirst}.{best}
      </p>
    </figure>
  );
}

function GamesTable({ charts, results }: { charts: readonly ProgressChart[]; results: readonly PlayerResult[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const cell = (chart: ProgressChart, result: PlayerResult) => {
    const value = chartValue(chart, result);
    return value !== undefined ? chart.format(value) : chart === charts[0] && !result.isWon ? "Lost" : "–";
  };
  return (
    <details>
      <summary>The games as a table</summary>
      <table>
        <thead>
          <tr>
            <th>Day</th>
            {charts.map(({ key, label }) => (
              <th key={key}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results
            .slice(showsAll ? 0 : -ROWS_SHOWN)
            .reverse()
            .map((result, index) => (
              <tr key={index}>
                <td>{formatDay(result.at)}</td>
                {charts.map((chart) => (
                  <td key={chart.key}>{cell(chart, result)}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {results.length > ROWS_SHOWN && !showsAll && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          Show all {formatNumber(results.length)}
        </button>
      )}
    </details>
  );
}

export function Progress({ puzzle, results }: { puzzle: Puzzle; results: readonly PlayerResult[] }) {
  const [chosen, setChosen] = useState<string>();
  const { charts } = puzzle.scoring;
  const contests = charts ? chartedContests(puzzle, results) : [];
  const contest = contests.find(({ key }) => key === chosen) ?? contests.at(0);
  if (!charts || !contest) return null;
  return (
    <div class="progress-charts">
      <header>
        <h4>Progress</h4>
        <select
          aria-label="Size and mode of the charts"
          value={contest.key}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          {contests.map(({ key, name, results }) => (
            <option key={key} value={key}>
              {name} ({plural(results.length, "game")})
            </option>
          ))}
        </select>
      </header>
      <p class="secondary-text">
        Each dot is a game that you played without help. The line is the mean of the last {TREND_GAMES}.
      </p>
      <div class="charts">
        {charts.map((chart) => (
          <Chart key={chart.key} chart={chart} results={contest.results} />
        ))}
      </div>
      <GamesTable charts={charts} results={contest.results} />
    </div>
  );
}
