// Makes the Learn page's stage pictures, demonstrations and practice positions. All of them are on a 3x3 board, and all come
// from running the method, so they cannot disagree with the hints.
import { Budget } from "../../../core/contract/budget.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { Demonstration, DemonstrationStep, Practice } from "../../../core/teaching/techniques.ts";
import { range } from "../../../core/util/lists.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { lookCaption, marksOfPart, markTile } from "../hinter/captions.ts";
import { findShortWay } from "../hinter/short-way.ts";
import { type HexagonsLevel, shapeOf } from "../level.ts";
import { markForCell } from "../marks.ts";
import { scramble } from "../menu.ts";
import { nextStep, type PlacedStep, stepsFrom } from "../method/index.ts";
import { progressOf } from "../method/order.ts";
import { type HexagonsTechniqueId, nameTilesOf, STAGES, slidesOf } from "../method/steps.ts";
import { afterSlides, type HexagonsState, isHome, isSolved, startOf } from "../moves.ts";

export const CLASSIC_SIZE = { sizeX: 3, sizeY: 3 };

const scrambled = (corners: boolean, random: Random): HexagonsState =>
  startOf(unwrap(scramble({ corners, ...CLASSIC_SIZE }, random)));

const gameOf = (state: HexagonsState): GameData<HexagonsLevel> => ({
  level: { ...shapeOf(state), tiles: [...state.tiles] },
});

/** Returns the step that is left when only the last turn of a step remains. */
const lastTurnOf = ({ state, parts }: PlacedStep): PlacedStep =>
  nextStep(afterSlides(state, slidesOf(parts.slice(0, -1))));

/**
 * Solves scrambled boards until it meets a step that is `isWanted`, and that a hint would give. The same seed always
 * gives the same one.
 */
function findStep(corners: boolean, seed: string, isWanted: (step: PlacedStep) => boolean): PlacedStep {
  const random = seededRandom(seed);
  for (;;) {
    const start = scrambled(corners, random);
    // A carry ends with a turn, which is a good example of a turn by itself.
    const steps = [...stepsFrom(start)].flatMap((step) =>
      step.technique === "carry" ? [step, lastTurnOf(step)] : [step],
    );
    const found = random.shuffled(steps).find((step) => isWanted(step) && !findShortWay(step.state, new Budget()));
    if (found) return found;
  }
}

/** Returns the position in which a stage begins. Every stage's position comes from the same game. */
export function positionBefore(stage: string, corners: boolean): GameData<HexagonsLevel> | undefined {
  const step = [...stepsFrom(scrambled(corners, seededRandom("stages")))].find(({ group }) => group.stage === stage);
  return step && gameOf(step.state);
}

/** Returns the cells that an example must finish: the current group or, in the zigzag, all the rest. */
function cellsToFinish(start: HexagonsState): readonly number[] {
  const { group, isFinished } = progressOf(start);
  if (group.stage !== STAGES.lastRows) return group.cells;
  return [...start.tiles.keys()].filter((cell) => !isFinished(cell) && cell < start.tiles.length - 1);
}

function isDone(state: HexagonsState, start: HexagonsState): boolean {
  const [cells, { isFinished }] = [cellsToFinish(start), progressOf(start)];
  return [...state.tiles.keys()].every((cell) => isHome(state, cell) || !(isFinished(cell) || cells.includes(cell)));
}

/**
 * Makes a demonstration that follows the method until the current group is finished. `position` lists the cells'
 * contents in reading order. It has corners if it has the second space, -1.
 */
export function demonstrate(title: string, position: string): Demonstration<HexagonsLevel> {
  const tiles = position.split(" ").map(Number);
  const first = startOf({ corners: tiles.includes(-1), ...CLASSIC_SIZE, tiles });
  const steps: DemonstrationStep[] = [];
  let state = first;
  while (!isDone(state, first)) {
    const step = nextStep(state);
    steps.push({ text: step.why, overlay: lookCaption(state, step).overlay });
    for (const part of step.parts) {
      const [overlay, ...overlaysAfter] = range(part.moves.length + 1).map((made) =>
        marksOfPart(afterSlides(state, part.moves.slice(0, made)), step.tile, part),
      );
      steps.push({ text: part.text, overlay, overlaysAfter, moves: part.moves.map(String) });
      state = afterSlides(state, part.moves);
    }
  }
  const cells = cellsToFinish(first).toSorted((a, b) => a - b);
  const text = isSolved(state) ? "The board is solved." : `That finishes ${nameTilesOf(cells)}.`;
  const overlay = cells.map((cell) => markForCell(state.layout, cell, "home"));
  return { title, game: gameOf(first), steps: [...steps, { text, overlay }] };
}

/** Makes the practice of a technique, from the steps that use it and that are `isWanted`. */
export function practise(
  technique: HexagonsTechniqueId,
  corners: boolean,
  isWanted: (step: PlacedStep) => boolean = () => true,
): Practice<HexagonsLevel, HexagonsState> {
  return {
    make: (seed) => gameOf(findStep(corners, seed, (step) => step.technique === technique && isWanted(step)).state),
    task(state, start) {
      const cells = cellsToFinish(start).toSorted((a, b) => a - b);
      const { group, previous, isFinished } = progressOf(start);
      const ticks = [...state.tiles.keys()]
        .filter((cell) => isFinished(cell) && isHome(state, cell))
        .map((cell) => markForCell(state.layout, cell, "home"));
      const keep = previous ? " The ticked tiles must be home at the end too." : "";
      if (group.stage === STAGES.lastRing || group.stage === STAGES.lastRows)
        return { text: `Solve the board.${keep}`, overlay: ticks };
      return {
        text: `Bring ${nameTilesOf(cells)} home to the dashed ${cells.length > 1 ? "cells" : "cell"}.${keep}`,
        overlay: [
          ...cells.map((cell) => markForCell(state.layout, cell, "goal")),
          ...cells.map((cell) => markTile(state, cell + 1)),
          ...ticks,
        ],
      };
    },
    isDone,
  };
}
