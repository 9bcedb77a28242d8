// The figures of an ended Mines game by which players compare their play: the time, 3BV/s, the clicks and IOE.
import type { Figure } from "../../../core/contract/report.ts";
import type { GameData } from "../../../core/game/record.ts";
import { count } from "../../../core/util/lists.ts";
import { formatNumber } from "../../../core/util/text.ts";
import type { MinesClick } from "../input/mouse.ts";
import type { MinesLevel } from "../level.ts";
import { shapeFigures } from "../level-figures.ts";
import { timelineOf } from "../replays/timeline.ts";
import { type MinesState, rules } from "../rules.ts";
import { threeBV } from "./three-bv.ts";

const formatSeconds = (seconds: number): string => `${seconds.toFixed(3)} s`;

/** Returns a list with the figure, or an empty list if its value is unknown. */
const figureIfKnown = (
  key: string,
  label: string,
  value: number | null,
  format: (value: number) => string,
): Figure[] => (value === null ? [] : [{ key, label, value: format(value) }]);

/**
 * Returns the figures as numbers, under their names in JSON. Cells that were open at the start do not count as cleared,
 * and a lost game is credited with the part that was. The clicks and IOE are those of the game as a replay, in which the
 * cell that a generated board starts with is the first click.
 */
export function measurePlay(game: GameData<MinesLevel>, end: MinesState, mined: Uint8Array) {
  const whole = threeBV(end, mined);
  const toClear = threeBV(end, mined, rules.start(game.level).cells);
  const cleared = toClear - threeBV(end, mined, end.cells);
  const made = timelineOf(game).flatMap(({ click }) => click ?? []);
  const countOf = (kind: MinesClick["kind"]) => count(made, (click) => click.kind === kind);
  const firstClicks = game.level.opened && !game.level.view ? 1 : 0;
  const clicks = made.length + firstClicks;
  const seconds = game.elapsedMs || game.recording ? Math.round(game.elapsedMs ?? 0) / 1000 : null;
  return {
    seconds,
    estimatedSeconds: end.exploded && seconds && cleared > 0 ? (seconds * toClear) / cleared : null,
    threeBV: whole,
    cleared,
    threeBVPerSecond: seconds ? cleared / seconds : null,
    clicks,
    clicksByButton: { left: countOf("left") + firstClicks, right: countOf("right"), chord: countOf("chord") },
    wastedClicks: count(made, ({ move }) => !move),
    ioe: clicks > 0 ? (cleared + firstClicks * (whole - toClear)) / clicks : null,
    efficiency: end.clicks > 0 ? cleared / end.clicks : null,
  };
}

/** Returns the figures for people, and the same as numbers for JSON. */
export function playFigures(game: GameData<MinesLevel>, end: MinesState): { figures: Figure[]; fields: object } {
  const { mined, exploded } = end;
  if (!mined) return { figures: [], fields: {} };
  const fields = measurePlay(game, end, mined);
  const { seconds, cleared, threeBV: whole, clicksByButton } = fields;
  const { left, right, chord } = clicksByButton;
  const figures = [
    ...figureIfKnown("seconds", "Time", seconds, formatSeconds),
    ...figureIfKnown("estimatedSeconds", "Estimated time", fields.estimatedSeconds, formatSeconds),
    { key: "threeBV", label: "3BV", value: exploded ? `${formatNumber(cleared)}/${formatNumber(whole)}` : whole },
    ...figureIfKnown("threeBVPerSecond", "3BV/s", fields.threeBVPerSecond, (speed) => speed.toFixed(2)),
    { key: "clicks", label: "Clicks", value: fields.clicks },
    { key: "clicksByButton", label: "Left+right+chord", value: `${left}+${right}+${chord}` },
    ...figureIfKnown("ioe", "Efficiency", fields.ioe, (ioe) => `${Math.round(100 * ioe)}%`),
    ...shapeFigures(end, mined),
  ];
  return { figures, fields };
}
