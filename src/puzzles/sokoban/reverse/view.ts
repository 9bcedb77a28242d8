// Draws a reverse game with the forward game's views. The squares that are drawn as goals are those on which the forward
// game has its crates, because that is where the player is pulling them. A pull is animated as a push that runs backwards.
import { type Motion, moveInProgress } from "../../../core/contract/motion.ts";
import type { View } from "../../../core/contract/view.ts";
import { opposite } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { view } from "../view/index.ts";
import { directionOf, isFree, isPush, letterOf, type Warehouse } from "../warehouse.ts";
import type { ReverseUiState } from "./input.ts";
import { isJump, reverseRules } from "./rules.ts";

/** Returns the view of a reverse game that is to meet the position `forward`. */
export function reverseView(forward: Warehouse): View<Warehouse, Warehouse, ReverseUiState> {
  const shown = (warehouse: Warehouse): Warehouse => ({ ...warehouse, goals: forward.crates });

  /** Returns the position and the motion with which the forward view draws a moment of the reverse game. */
  function asForward(seen: Warehouse, motion?: Motion<Warehouse>): [Warehouse, Motion<Warehouse>?] {
    if (!motion) return [shown(seen)];
    const { state, move, share } = moveInProgress(reverseRules, motion);
    const after = shown(unwrap(reverseRules.play(state, [move])));
    if (isJump(move)) return [share < 0.5 ? shown(state) : after];
    if (!isPush(move)) return [after, { from: shown(state), moves: [move], progress: share }];
    return [shown(state), { from: after, moves: [letterOf(opposite(directionOf(move)), true)], progress: 1 - share }];
  }

  return {
    ...view,
    draw(seen, frame) {
      const [position, motion] = asForward(seen, frame.motion);
      return view.draw(position, { ...frame, motion });
    },
    text: (seen, overlay) => view.text(shown(seen), overlay),
    async loadTextView() {
      const characters = await view.loadTextView();
      return {
        ...characters,
        layouts(seen, frame) {
          const position = frame.motion ? moveInProgress(reverseRules, frame.motion).state : seen;
          return characters.layouts(shown(position), { ...frame, motion: undefined });
        },
      };
    },
    figures({ pushes, crates }) {
      const placed = count(crates.keys(), (square) => crates[square] && forward.crates[square]);
      return [
        { key: "pulls", label: "Pulls", value: pushes },
        { key: "placed", label: "In place", value: `${placed}/${count(crates, Boolean)}` },
      ];
    },
    advice(seen) {
      if (!isFree(seen, seen.worker)) return "A crate covers the worker's square. Step or jump to a free square.";
      if (seen.pushes === 0) return "Pull the crates onto the rings, which show where your forward game has them.";
      const areInPlace = seen.crates.every((crate, square) => crate === forward.crates[square]);
      return areInPlace
        ? "The crates are in place, but the worker cannot walk to where he stands in the forward game."
        : undefined;
    },
  };
}
