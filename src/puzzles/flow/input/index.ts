// Flow's input. The arrow keys move a cursor, and Space starts or ends a stroke at it. pointer.ts handles the mouse and
// touch.
import type { Action, PuzzleInput } from "../../../core/contract/input.ts";
import { adjacentCell, DIRECTIONS, NO_CELL } from "../../../core/util/grid.ts";
import { capitalise } from "../../../core/util/text.ts";
import { NO_PLACE } from "../board/graph.ts";
import { fill } from "../board/variants.ts";
import { labelOf } from "../labels.ts";
import { type FlowState, NO_PAIR, rules } from "../rules.ts";
import { describeCell } from "../view/describe.ts";
import { pointer } from "./pointer.ts";
import { cancelStroke, type FlowUiState, finishStroke, headOf, joinsPair, startStroke, stepStroke } from "./stroke.ts";

/** Says why a stroke cannot take a step. Returns undefined at the board's edge, which needs no explanation. */
function describeBlockedStep({ graph, endpoints }: FlowState, head: number, direction: number): string | undefined {
  const next = graph.step(head, direction);
  if (next !== NO_PLACE) return endpoints[next] === NO_PAIR ? undefined : "a path cannot enter another pair's endpoint";
  const side = graph.sideOf(graph.cellOf(head), direction);
  if (side === "wall") return "a path cannot go through a wall";
  if (side !== "edge") return "a path cannot turn on a bridge";
  return adjacentCell(graph, graph.cellOf(head), direction) === NO_CELL ? undefined : "a path cannot enter a hole";
}

/** Returns the cell that the cursor moves to. Without a stroke it passes over walls and holes, and it follows warps. */
function nextCursor({ graph }: FlowState, cursor: number, direction: number): number {
  const farEnd = graph.warpFrom(cursor, direction);
  return farEnd === NO_CELL ? adjacentCell(graph, cursor, direction) : farEnd;
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): Action<FlowState, FlowUiState> => ({
    label: `Cursor ${name}`,
    keys: [key],
    run(context) {
      const { seen, ui } = context;
      if (!ui.stroke) {
        const cursor = ui.cursor === undefined ? 0 : nextCursor(seen, ui.cursor, direction);
        return cursor === NO_CELL ? {} : { ui: { cursor }, announce: describeCell(seen, cursor) };
      }
      const stroke = stepStroke(seen, ui.stroke, direction, ui.isAtStart);
      if (!stroke) {
        const cause = describeBlockedStep(seen, headOf(ui.stroke), direction);
        return cause ? { say: capitalise(cause) } : {};
      }
      const cursor = seen.graph.cellOf(headOf(stroke));
      return joinsPair(seen, stroke)
        ? finishStroke(context, stroke, cursor)
        : { ui: { cursor, stroke }, announce: describeCell(seen, cursor) };
    },
  }),
);

const toggleStroke: Action<FlowState, FlowUiState> = {
  label: "Start or end a stroke at the cursor",
  keys: ["Space", "Enter"],
  run(context) {
    const { seen } = context;
    const { cursor = 0, stroke: unfinished } = context.ui;
    if (rules.status(seen) === "won") return {};
    if (unfinished) return finishStroke(context, unfinished, cursor);
    const stroke = startStroke(seen, cursor);
    if (!stroke) return { ui: { cursor }, say: "Start on an endpoint or a path" };
    const announce = `Drawing ${labelOf(seen.level, seen.owners[stroke[0]])}`;
    return { ui: { cursor, stroke, isAtStart: true }, announce };
  },
};

const toggleNumberlink: Action<FlowState, FlowUiState> = {
  label: "Play this level by the Numberlink rule, or by the usual one",
  keys: ["k"],
  button: "Numberlink",
  isOn: ({ seen }) => seen.level.fill === false,
  run: ({ seen: { level } }) => ({
    variants: { [fill.key]: level.fill === false },
    say: level.fill === false ? "Usual rule: the paths must fill every cell" : "Numberlink rule: cells may stay empty",
  }),
};

export const input: PuzzleInput<FlowState, FlowUiState> = {
  initialUi: {},
  commandKeys: { undo: ["u"], restart: ["r"] },
  actions: [...arrows, toggleStroke, toggleNumberlink],
  pointer,
  cancel: cancelStroke,
};
