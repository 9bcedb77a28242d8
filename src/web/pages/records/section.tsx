// One puzzle's section of the Records page: its totals, its records, its progress charts, and its statistics by size.

import { Download, Play, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { HighScore, LegacyScoreFile } from "../../../core/contract/scoring.ts";
import { encodeScoreFile } from "../../../core/files/score-file.ts";
import { formatScore, formatTime } from "../../../core/game/high-scores.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import { formatClock } from "../../../play/stopwatch.ts";
import type { Listing } from "../../../puzzles/index.ts";
import type { PlayerResult } from "../../../store/row-types.ts";
import { statisticsOf } from "../../../store/scores/statistics.ts";
import { notice, notify } from "../../app/notices.ts";
import { navigate, playRoute } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { saveFile } from "../../files/save-file.ts";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";
import { useAsync } from "../../ui/use-async.ts";
import { Progress } from "./progress.tsx";
import { importScores, records, recordsVersion } from "./score-store.ts";

const SCORES_SHOWN = 8;

const percentage = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

function Totals({ results }: { results: readonly PlayerResult[] }) {
  const { played, won, wonFairly, streak, longestStreak, time } = statisticsOf(results);
  // These are shown only once a game has been lost. Until then they would only repeat the number of wins.
  const losable = {
    Played: formatNumber(played),
    "Share won": percentage(won, played),
    Streak: formatNumber(streak),
    "Best streak": formatNumber(longestStreak),
  };
  const totals = {
    Won: formatNumber(won),
    "Without help": formatNumber(wonFairly),
    ...(won < played && losable),
    Time: formatClock(time),
  };
  return (
    <dl class="totals">
      {Object.entries(totals).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function BySize({ results }: { results: readonly PlayerResult[] }) {
  const names = [...new Set(results.flatMap(({ name }) => name ?? []))].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  if (names.length === 0) return null;
  return (
    <details>
      <summary>Statistics by size</summary>
      <table>
        <thead>
          <tr>
            <th>Size and mode</th>
            <th>Won</th>
            <th>Median moves</th>
            <th>Median time</th>
          </tr>
        </thead>
        <tbody>
          {names.map((name) => {
            const { played, won, medianMoves, medianTime } = statisticsOf(results.filter((one) => one.name === name));
            return (
              <tr key={name}>
                <td>{name}</td>
                <td>
                  {won} of {played}
                </td>
                <td>{medianMoves === undefined ? "–" : formatNumber(medianMoves)}</td>
                <td>{medianTime === undefined ? "–" : formatTime(medianTime)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}

function Score({ puzzle, score }: { puzzle: Puzzle; score: HighScore }) {
  const { name, holder, setAt, game } = score;
  const about = `${name}, ${formatScore(score)}`;
  const replay = () =>
    navigate(`#/replay?${new URLSearchParams({ puzzle: puzzle.id, contest: score.contest, measure: score.measure })}`);
  const remove = async () => {
    await records.remove(score);
    recordsVersion.value++;
    const run = () => {
      notice.value = undefined;
      importScores([puzzle], [score]);
    };
    notify("The record is removed", "lasting", { label: "Undo", run });
  };
  return (
    <li>
      <span class="contest">{name}</span>
      <b>{formatScore(score)}</b>
      <small>
        {[holder, setAt && new Date(setAt).toLocaleDateString(undefined, { dateStyle: "medium" })]
          .filter(Boolean)
          .join(" · ")}
      </small>
      <span class="score-tools">
        {game && <IconButton icon={Play} label={`Replay ${about}`} onClick={replay} />}
        <IconButton icon={Trash2} label={`Remove ${about}`} onClick={oncePerClick(remove)} />
      </span>
    </li>
  );
}

function saveSheet(puzzle: Puzzle, sheet: LegacyScoreFile, scores: readonly HighScore[]): void {
  const keys = new Set(sheet.lines().map((contest) => contest?.key));
  const others = scores.filter(({ contest }) => !keys.has(contest)).length;
  saveFile(
    sheet.fileName,
    encodeScoreFile(puzzle, scores),
    others > 0 ? [`${plural(others, "record")} for which it has no line`] : [],
  );
}

interface SectionProps {
  readonly listing: Listing;
  readonly scores: readonly HighScore[];
  readonly results: readonly PlayerResult[];
}

export function PuzzleRecords({ listing, scores, results }: SectionProps) {
  const puzzle = useAsync(listing.id, listing.load);
  const [showsAll, setShowsAll] = useState(false);
  const sheet = puzzle?.scoring.scoreFile;
  return (
    <section class="section-card puzzle-records" style={accentStyle(listing)} aria-label={listing.name}>
      <header>
        <h3>
          <a href={playRoute(listing.id)}>{listing.name}</a>
        </h3>
        {sheet && scores.length > 0 && (
          <button type="button" class="button" onClick={() => saveSheet(puzzle, sheet, scores)}>
            <Download size={18} aria-hidden="true" /> {sheet.fileName}
          </button>
        )}
      </header>
      {results.length + scores.length === 0 && <p class="secondary-text">No game has been finished yet.</p>}
      {results.length > 0 && <Totals results={results} />}
      {puzzle && scores.length > 0 && (
        <ul class="scores">
          {scores.slice(0, showsAll ? undefined : SCORES_SHOWN).map((score) => (
            <Score key={`${score.contest} ${score.measure}`} puzzle={puzzle} score={score} />
          ))}
        </ul>
      )}
      {scores.length > SCORES_SHOWN && !showsAll && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          Show all {formatNumber(scores.length)}
        </button>
      )}
      {puzzle && <Progress puzzle={puzzle} results={results} />}
      <BySize results={results} />
    </section>
  );
}
