// The parts of Flow that are needed to play one level. `<fivefold-board>` loads these instead of the whole puzzle.
export { input } from "../input/index.ts";
export { rules } from "../rules.ts";
export { view } from "../view/index.ts";
