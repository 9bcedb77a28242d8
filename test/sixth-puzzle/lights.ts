// Lights, the smallest possible puzzle: Lights Out in one row. Pressing a lamp switches it and its neighbours, and the
// game is won when all are off. It has only the parts that every puzzle must have.
import { definePuzzle } from "../../src/core/contract/define-puzzle.ts";
import type { Action } from "../../src/core/contract/input.ts";
import { levelCheck } from "../../src/core/contract/level-check.ts";
import { playOnCopy, type Rules } from "../../src/core/contract/rules.ts";
import { CONFIDENCE, type Format, readLevelPerLine, writeLevelPerLine } from "../../src/core/files/format.ts";
import { circle, rect } from "../../src/core/scene/shapes.ts";
import { clamp } from "../../src/core/util/geometry.ts";
import { throwInputError, unwrap } from "../../src/core/util/result.ts";

/** `lamps` has one character for each lamp: `O` if it is on, and `.` if it is off. */
type Level = { readonly lamps: string };
type State = Level & { readonly moves: number };

const rules: Rules<Level, State, State> = {
  check: levelCheck((data) => {
    const lamps = (data as Partial<Level> | null)?.lamps;
    const isValid = typeof lamps === "string" && /^[O.]{2,9}$/.test(lamps);
    return isValid ? { lamps } : throwInputError("a level is 2 to 9 lamps, each O or a dot");
  }),
  start: ({ lamps }) => ({ lamps, moves: 0 }),
  play: playOnCopy<State>(
    (state) => ({ ...state }),
    (state, move) => {
      const { length } = state.lamps;
      if (!/^\d$/.test(move) || Number(move) >= length) return `a move is a lamp's number, from 0 to ${length - 1}`;
      const switched = (lamp: string, x: number) => (Math.abs(x - Number(move)) > 1 ? lamp : lamp === "O" ? "." : "O");
      state.lamps = [...state.lamps].map(switched).join("");
      state.moves++;
    },
  ),
  status: ({ lamps }) => (lamps.includes("O") ? "playing" : "won"),
  moveCount: ({ moves }) => moves,
  observe: (state) => state,
  board: ({ lamps }) => ({ lamps }),
};

const isLevelLine = (line: string) => line.trim().startsWith("lights:");

const format: Format<Level> = {
  id: "lights",
  name: "Rows of lamps",
  fileName: "levels.lights",
  holds: ["levels"],
  recognise: ({ lines }) => (lines.some(isLevelLine) ? CONFIDENCE.certain : CONFIDENCE.no),
  read: (source) =>
    readLevelPerLine(source, isLevelLine, (line) => unwrap(rules.check({ lamps: line.trim().slice(7) }))),
  write: (levels) => writeLevelPerLine(levels, ({ level }) => `lights:${level.lamps}`),
};

const moveCursor = (label: string, key: string, by: number): Action<State, number> => ({
  label,
  keys: [key],
  run: ({ seen, ui }) => ({ ui: clamp(ui + by, 0, seen.lamps.length - 1) }),
});

/** Its `UiState` is the number of the lamp at the cursor. */
export const lights = definePuzzle<Level, State, State, number>({
  id: "lights",
  sample: () => ({ level: { lamps: "OO.OOO" } }),
  rules,
  formats: [format],
  view: {
    size: ({ lamps }) => ({ width: lamps.length, height: 1 }),
    draw: ({ lamps }, { theme, ui }) => [
      rect(0, 0, lamps.length, 1, 0.2, { fill: theme.tray }),
      ...[...lamps].map((lamp, x) =>
        circle({ x: x + 0.5, y: 0.5 }, lamp === "O" ? 0.38 : 0.12, {
          fill: theme.surface,
          stroke: x === ui ? theme.cursor : theme.faintInk,
          lineWidth: 0.05,
        }),
      ),
    ],
    text: ({ lamps }) => [lamps],
    focus: (_, cursor) => ({ x: cursor + 0.5, y: 0.5 }),
  },
  input: {
    initialUi: 0,
    actions: [
      moveCursor("Previous", "ArrowLeft", -1),
      moveCursor("Next", "ArrowRight", 1),
      { label: "Press", keys: ["Space"], run: ({ ui }) => ({ moves: [String(ui)] }) },
    ],
    pointer({ type, at }, { seen }) {
      const lamp = Math.floor(at.x);
      return type === "up" && lamp in [...seen.lamps] ? { ui: lamp, moves: [String(lamp)] } : {};
    },
  },
});
