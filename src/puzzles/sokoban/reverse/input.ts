// Turns keys, clicks, drags and swipes into the moves of reverse play. A step away from a crate pulls it, unless pulling
// is switched off. A crate is also pulled by dragging it, or by clicking it and then a square.
import type { Action, InputContext, InputResult, PuzzleInput } from "../../../core/contract/input.ts";
import { adjacentCell, DIRECTIONS, floodFill, NO_CELL } from "../../../core/util/grid.ts";
import { resolveGesture, type SokobanUiState } from "../input.ts";
import { isFree, letterOf, type Warehouse } from "../warehouse.ts";
import { goTo, hasCrateBehind, mayJump, movesOfPullChain, pullsOf } from "./pulls.ts";
import { jumpTo } from "./rules.ts";

/** The UI state of reverse play. The `pushes` of a held crate are its pulls. */
export interface ReverseUiState extends SokobanUiState {
  /** Set while steps leave the crates where they are. */
  readonly isPullOff?: boolean;
}

type ReverseContext = InputContext<Warehouse, ReverseUiState>;
type ReverseResult = InputResult<ReverseUiState>;

const released = ({ isPullOff }: ReverseUiState): ReverseUiState => ({ isPullOff });

function go({ seen, ui }: ReverseContext, direction: number, isSwitched = false): ReverseResult {
  const ahead = adjacentCell(seen, seen.worker, direction);
  // The worker may start under a crate. Other programs accept only a jump from there.
  if (!isFree(seen, seen.worker) && isFree(seen, ahead)) return { ui: released(ui), moves: [jumpTo(seen, ahead)] };
  const pulls = Boolean(ui.isPullOff) === isSwitched && hasCrateBehind(seen, direction);
  return { ui: released(ui), moves: [letterOf(direction, pulls)] };
}

/** Jumps to the next area of floor that crates divide from the worker's, in the order of the areas' first squares. */
function jumpToNextArea({ seen, ui }: ReverseContext): ReverseResult {
  if (!mayJump(seen)) return { say: "The worker can jump only before his first pull" };
  const visited = new Set<number>();
  const firstSquares: number[] = [];
  let own = -1;
  for (const square of seen.inside.keys()) {
    if (!seen.inside[square] || seen.crates[square] || visited.has(square)) continue;
    const area = floodFill(seen, square, (next) => isFree(seen, next));
    if (area.includes(seen.worker)) own = firstSquares.length;
    firstSquares.push(square);
    for (const one of area) visited.add(one);
  }
  const next = (own + 1) % firstSquares.length;
  if (next === own || firstSquares.length === 0) return { say: "The worker can walk to every free square" };
  return { ui: released(ui), moves: [jumpTo(seen, firstSquares[next])] };
}

function drop(seen: Warehouse, ui: ReverseUiState, square: number): ReverseResult {
  const pull = ui.held?.pushes.get(square);
  if (pull) return { ui: released(ui), moves: movesOfPullChain(seen, pull) };
  return { ui: released(ui), say: square === ui.held?.crate ? undefined : "The crate cannot be pulled there" };
}

function click({ seen, ui }: ReverseContext, square: number): ReverseResult {
  if (ui.held?.pushes.has(square) || ui.held?.crate === square) return drop(seen, ui, square);
  if (square === NO_CELL || !seen.inside[square]) return { ui: released(ui) };
  if (seen.crates[square]) {
    const pushes = pullsOf(seen, square);
    if (pushes.size === 0) return { ui: released(ui), say: "That crate cannot be pulled now" };
    return { ui: { ...released(ui), held: { crate: square, pushes } }, say: "Now choose one of the marked squares" };
  }
  const moves = goTo(seen, square);
  return moves ? { ui: released(ui), moves } : { ui: released(ui), say: "The worker cannot walk there" };
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): Action<Warehouse, ReverseUiState> => ({
    label: `Go ${name}`,
    keys: [key, `Numpad${"4862"[direction]}`],
    takesControl: true,
    run: (context, control) => go(context, direction, control),
  }),
);

export const reverseInput: PuzzleInput<Warehouse, ReverseUiState> = {
  initialUi: {},
  commandKeys: { undo: ["u"], restart: ["r"] },
  actions: [
    ...arrows,
    {
      label: "Steps pull crates, on or off",
      keys: ["p"],
      button: "Pull",
      icon: "M3 8h8v8H3zM11 12h10M17 8l4 4-4 4",
      isOn: ({ ui }) => !ui.isPullOff,
      run: ({ ui }) => ({
        ui: { isPullOff: !ui.isPullOff },
        say: ui.isPullOff ? "A step away from a crate pulls it" : "Steps leave the crates where they are",
      }),
    },
    { label: "Jump to another area, before the first pull", keys: ["j"], button: "Jump", run: jumpToNextArea },
  ],
  pointer: (event, context) =>
    resolveGesture(event, context, {
      destinationsOf: (crate) => pullsOf(context.seen, crate),
      click: (square) => click(context, square),
      drop: (holding, square) => drop(context.seen, holding, square),
      step: (direction) => go(context, direction),
    }),
  cancel: (ui) => (ui.held ? released(ui) : ui),
};
