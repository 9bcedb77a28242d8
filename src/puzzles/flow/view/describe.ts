// Describes one cell of a Flow board in words, for screen readers.
import { cellName, DIRECTIONS } from "../../../core/util/grid.ts";
import { labelOf } from "../labels.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";

function describePlace({ level, owners, endpoints }: FlowState, place: number): string {
  if (owners[place] === NO_PAIR) return "empty";
  return `${endpoints[place] === NO_PAIR ? "path" : "endpoint"} of ${labelOf(level, owners[place])}`;
}

/** Returns the cell's name, what it holds, and the walls and warps at its sides. */
export function describeCell(state: FlowState, cell: number): string {
  const { graph } = state;
  const [first, downLane] = graph.placesAt(cell).map((place) => describePlace(state, place));
  const content = downLane ? `bridge, across ${first}, down ${downLane}` : (first ?? "hole");
  const sides = DIRECTIONS.flatMap(({ name }, direction) => {
    const side = graph.sideOf(cell, direction);
    return side === "wall" || side === "warp" ? `${side} ${name}` : [];
  });
  return [cellName(state, cell), content, ...sides].join(", ");
}
