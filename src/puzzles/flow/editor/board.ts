// Draws a draft in the editor. It uses the same view as a game, and adds thin lines for the solutions that were found.

import type { Mark } from "../../../core/contract/report.ts";
import type { DraftFrame } from "../../../core/editor/contract.ts";
import { squareBoard } from "../../../core/editor/square-board.ts";
import { translucent } from "../../../core/scene/colour.ts";
import { lineThrough, path, type Shape } from "../../../core/scene/shapes.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { cellAt } from "../../../core/util/grid.ts";
import { graphOf } from "../board/graph.ts";
import type { Labelled } from "../labels.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { describeCell } from "../view/describe.ts";
import { view } from "../view/index.ts";
import { pointOnStep, splitAtWarps } from "../view/lines.ts";
import { appearanceOf, styleOf } from "../view/styles.ts";
import { endsOf, type FlowDraft, isEnd, levelOf, placesOf } from "./draft.ts";

/**
 * The editor's own kinds of mark. A `SOLUTION` mark is a path of the solution, with its pair in `value`. A
 * `SECOND_SOLUTION` mark is a link that only a second solution has.
 */
export const [SOLUTION, SECOND_SOLUTION] = ["solution", "rival"];

function stateOf(draft: FlowDraft): FlowState {
  const { width, height, pairs } = draft;
  const graph = graphOf(draft);
  const [endpoints, owners] = [0, 1].map(() => new Int16Array(graph.size).fill(NO_PAIR));
  const paths = pairs.map((pair, index) => {
    const places = graph.isGrid ? pair.cells : (placesOf(graph, pair) ?? []);
    for (const cell of endsOf(pair)) endpoints[cell] = index;
    for (const place of places) owners[place] = index;
    return pair.isDrawn ? places : [];
  });
  // The view rings the empty cells once all pairs are joined. An extra pair, which is never joined, prevents that.
  return { level: levelOf(draft), graph, width, height, endpoints, owners, paths: [...paths, []], strokes: 0 };
}

/** Draws a thin line that stops short of the dots, so that their labels stay visible. */
function drawSolutionLine(
  draft: FlowDraft,
  level: Labelled,
  { kind, points = [], value = 0 }: Mark,
  frame: DraftFrame,
): Shape[] {
  const centres = points.map(({ x, y }): Point => ({ x: x + 0.5, y: y + 0.5 }));
  const parts = splitAtWarps(centres);
  const [firstPart, lastPart] = [parts[0], parts[parts.length - 1]];
  const isDot = (index: number) => isEnd(draft, cellAt(draft, points.at(index) ?? points[0]));
  if (isDot(0)) firstPart[0] = pointOnStep(centres[0], centres[1], 0.4);
  if (isDot(-1))
    lastPart[lastPart.length - 1] = pointOnStep(centres[centres.length - 1], centres[centres.length - 2], 0.4);
  const data = parts.map(lineThrough).join("");
  if (kind === SOLUTION)
    return [
      path(data, { stroke: translucent(appearanceOf(styleOf(level, value), frame).colour, 0.42), lineWidth: 0.2 }),
    ];
  const { surface, ink } = frame.theme;
  return [
    path(data, { stroke: surface, lineWidth: 0.14 }),
    path(data, { stroke: ink, lineWidth: 0.06, dash: [0.12, 0.1] }),
  ];
}

export const board = squareBoard<FlowDraft>({
  scales: view.scales,
  draw(draft, frame) {
    const state = stateOf(draft);
    return [
      ...view.draw(state, { ...frame, ui: undefined }),
      ...(frame.overlay ?? []).flatMap((mark) =>
        [SOLUTION, SECOND_SOLUTION].includes(mark.kind) ? drawSolutionLine(draft, state.level, mark, frame) : [],
      ),
    ];
  },
  describe: (draft, cell) => describeCell(stateOf(draft), cell),
});
