// The contract suite for every puzzle's terminal view (`TextView`), which lays a board out in characters.
import { describe, expect, test } from "vitest";
import { viewportOf } from "../src/core/contract/text-view.ts";
import { THEMES } from "../src/core/scene/theme.ts";
import { Game, unwrap } from "../src/index.ts";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { contractPuzzles } from "./helpers.ts";
import { playRandomly } from "./random-play.ts";

const room = { width: 80, height: 19 };

/** Paints a sheet, and returns its calls of `write` in order. */
function painted(sheet, window = { x: 0, y: 0, width: sheet.width, height: sheet.height }) {
  const writes = [];
  sheet.paint({ window, write: (x, y, text, type) => writes.push({ x, y, text, ...type }) });
  return writes;
}

/** Returns what a sheet paints, without the colours, as a terminal shows it under the mono theme. */
const withoutColour = (sheet) => JSON.stringify(painted(sheet).map(({ ink, paper, ...rest }) => rest));

describe.each(contractPuzzles)("$id", async (puzzle) => {
  const view = await puzzle.view.loadTextView();

  test("every size stays within its sheet, in any moment of play", () => {
    let count = 0;
    playRandomly(puzzle, 3, ({ transition }, { game, ui }) => {
      if (count++ % 16 > 0) return;
      const motion = transition && { from: transition.before, moves: transition.moves, progress: 0.5 };
      const [theme, overlay] = [count % 32 > 1 ? THEMES.mono : THEMES.dark, puzzle.analyse?.(game.seen).overlay];
      for (const sheet of view.layouts(transition?.after ?? game.seen, {
        theme,
        settings: {},
        room,
        ui,
        motion,
        overlay,
      })) {
        const isOutside = ({ x, y, text }) => !(x >= 0 && y >= 0 && x + text.length <= sheet.width && y < sheet.height);
        const writes = painted(sheet);
        expect(writes.filter(isOutside)).toEqual([]);
        expect(JSON.stringify(writes)).not.toMatch(/NaN|undefined/);
      }
    });
    expect(count).toBeGreaterThan(32);
  });

  test("without colour, every size still shows that a move changed the position", () => {
    const pictures = (seen) => view.layouts(seen, { theme: THEMES.mono, settings: {}, room }).map(withoutColour);
    const pairs = [];
    playRandomly(puzzle, 5, ({ transition }) => transition && pairs.push([transition.before, transition.after]));
    const changed = pairs.filter(([a, b]) => String(puzzle.view.text(a)) !== String(puzzle.view.text(b)));
    expect(changed.length).toBeGreaterThan(0);
    for (const [before, after] of changed.slice(0, 5).map((pair) => pair.map(pictures)))
      expect(before.filter((picture, size) => picture === after[size])).toEqual([]);
  });
});

test("in Masterball's flat layout, a drag along a row turns it that way, and one across the rows flips the piece", async () => {
  const puzzle = await loadPuzzle("masterball");
  const { seen } = unwrap(Game.from(puzzle, puzzle.sample()));
  const [sheet] = (await puzzle.view.loadTextView()).layouts(seen, { theme: THEMES.mono, settings: {}, room });
  const cell = (wedge, ring) => ({ x: 5 + sheet.scale * wedge, y: 1 + ring });
  const dragged = (from, to) => {
    const press = { at: sheet.toBoard(from), button: "left", pixels: 20 };
    const pointer = { type: "up", at: sheet.toBoard(to, from), press, viewport: viewportOf(room) };
    return puzzle.input.pointer(pointer, { seen, ui: puzzle.input.initialUi, settings: {} }).moves;
  };
  for (const ring of [0, 1, 2, 3]) {
    expect(dragged(cell(2, ring), cell(4, ring))).toEqual([`2 ${ring} 13 0`, `2 ${ring} 13 0`]);
    expect(dragged(cell(2, ring), cell(1, ring))).toEqual([`2 ${ring} 23 0`]);
    for (const by of [-1, 1])
      expect(dragged(cell(2, ring), cell(2, ring + by))).toEqual([expect.stringMatching(`^2 ${ring} (\\d|10) 0$`)]);
  }
});
