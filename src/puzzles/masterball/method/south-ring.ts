// The stage of the human method that fills a band's south ring, once its north row is complete. The two north pieces
// outside the row, the spares, are dropped into their places, and each drop brings up a new spare.
import { count, range } from "../../../core/util/lists.ts";
import { allBest, around, type Band, type BandRow, crossed, wantedAt, wedgesOfRow } from "./band.ts";
import { type MethodCase, STAGES } from "./names.ts";
import { LEFT, movesOf, RIGHT, THREE_CYCLE, turnsBy } from "./sequences.ts";
import { type Assessment, type BallStep, placeIn } from "./step.ts";

/** One way to read the band: a complete row, and the piece that each south place must get. */
interface SouthGoal {
  readonly row: BandRow;
  readonly goal: readonly number[];
  /** The turn that brings the south ring in line with the guide, or with the row if there is no guide. */
  readonly turn: number;
}

/** Lists the ways to complete the north ring. There are two if the order of the spare colours is free. */
function completions(band: Band, row: BandRow): number[][] {
  const { north } = band;
  const own = wedgesOfRow(band, row);
  const first = (row.start + row.length) % north.length;
  const choices = row.order ? [0] : [0, 1];
  return choices.map((choice) =>
    north.map((piece, wedge) =>
      own.includes(wedge) ? piece : around(wantedAt(band, row, wedge), choice + Number(wedge === first)),
    ),
  );
}

const matchesOf = ({ south }: Band, { goal }: SouthGoal): number =>
  count(south.keys(), (wedge) => south[wedge] === goal[wedge]);

/** Returns the readings under which most south pieces are right. Those that need no turn are preferred. */
function bestGoals(band: Band, rows: readonly BandRow[]): SouthGoal[] {
  const goals = rows.flatMap((row) =>
    completions(band, row).flatMap((ring) =>
      range(ring.length).map((offset) => {
        const goal = ring.map((_, wedge) => around(ring, wedge - offset));
        return { row, goal, turn: (band.guide ?? ring).indexOf(goal[0]) };
      }),
    ),
  );
  return allBest(goals, (one) => 2 * matchesOf(band, one) + Number(one.turn === 0));
}

function stepsTowards(band: Band, { row, goal, turn }: SouthGoal): BallStep[] {
  const { shape, rings, north, south, guide } = band;
  const [right, wrong] = [true, false].map((isRight) =>
    range(shape.wedges).filter((wedge) => (south[wedge] === goal[wedge]) === isRight),
  );
  const done = right.map((wedge) => placeIn(shape, rings.south, wedge));
  if (turn !== 0) {
    const target = placeIn(shape, rings.south, right[0] + turn);
    return [{ case: "lineUpSouth", piece: done[0], target, done, moves: turnsBy(shape, rings.south, turn) }];
  }
  const spares = [0, 1].map((index) => placeIn(shape, rings.north, row.start + row.length + index));
  return spares.flatMap((piece, index) => {
    const side = index === 0 ? RIGHT : LEFT;
    const dropAt = (name: MethodCase, wedge: number): BallStep => {
      const half = { near: wedge - side * (shape.wedges / 2 - 1), side };
      const moves = [
        ...turnsBy(shape, rings.north, half.near - piece.wedge),
        ...movesOf(shape, THREE_CYCLE, rings, half),
        // Without a guide, only the row shows where the south pieces belong, so it is turned back.
        ...(guide ? [] : turnsBy(shape, rings.north, piece.wedge - half.near)),
      ];
      return { case: name, moves, half, piece, target: placeIn(shape, rings.south, wedge), done, spares };
    };
    const home = goal.indexOf(crossed(shape, north[piece.wedge]));
    if (wrong.length === 0) return [dropAt("swap", home)];
    return wrong.includes(home) ? [dropAt("drop", home)] : wrong.map((wedge) => dropAt("dropAnywhere", wedge));
  });
}

/** Assesses a band that has these complete rows, and in which only the spares or the south pieces are out of order. */
export function assessSouth(band: Band, rows: readonly BandRow[]): Assessment {
  const goals = bestGoals(band, rows);
  const matches = matchesOf(band, goals[0]);
  return {
    stage: matches < band.shape.wedges ? STAGES.south : STAGES.finish,
    progress: rows[0].length + matches,
    steps: () =>
      allBest(
        goals.flatMap((goal) => stepsTowards(band, goal)),
        (step) => Number(step.case !== "dropAnywhere"),
      ),
  };
}
