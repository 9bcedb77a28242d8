// Tests selecting, moving, copying and turning a region, through the keys of the Sokoban and Flow editors.
import { expect, test } from "vitest";
import { seededRandom } from "../../core/util/random.ts";
import { loadPuzzle } from "../../puzzles/index.ts";
import { EditorSession } from "./editor-session.ts";
import { startHistory } from "./history.ts";
import { handleEditingKey } from "./shortcuts.ts";

const [sokoban, flow] = await Promise.all(["sokoban", "flow"].map(async (id) => (await loadPuzzle(id)).editor()));
const [LEFT, UP, RIGHT, DOWN] = ["Left", "Up", "Right", "Down"].map((name) => `Shift+Arrow${name}`);

/** Opens a draft, and selects the rectangle between two cells with the keyboard. */
function selecting(editor, draft, first, last, clipboard) {
  const session = new EditorSession(editor, startHistory(draft), () => "", clipboard);
  const press = (...keys) => {
    for (const key of keys) handleEditingKey(session, key);
    return session.shownDraft;
  };
  const walk = (x, y) => press(...new Array(x).fill("ArrowRight"), ...new Array(y).fill("ArrowDown"));
  session.selectTool(editor.tools(draft).find(({ label }) => label === "Select"));
  press("ArrowUp");
  walk(...first);
  press("Enter");
  walk(last[0] - first[0], last[1] - first[1]);
  press("Enter");
  return { session, press };
}

const warehouse = (...rows) => ({ width: rows[0].length, height: rows.length, rows });

test("a moved region uncovers what it passes, stops at the edge, and each move is an undo step", () => {
  const { session, press } = selecting(sokoban, warehouse("@$#. "), [0, 0], [1, 0]);
  expect(press(RIGHT).rows).toEqual([" @$. "]);
  expect(press(RIGHT, RIGHT, RIGHT, UP).rows).toEqual(["  #@$"]);
  expect(press("u").rows).toEqual(["  @$ "]);
  expect(session.ui.selection).toEqual({ x: 2, y: 0, width: 2, height: 1 });
  expect(press(LEFT, LEFT).rows).toEqual(["@$#. "]);
});

test("a copy leaves out a second worker, a cut keeps him, and deleting a pasted region uncovers the board", () => {
  const { press } = selecting(sokoban, warehouse("+$", "##"), [0, 0], [1, 0]);
  expect(press("Ctrl+c", "ArrowDown", "Ctrl+v").rows).toEqual(["+$", ".$"]);
  expect(press("Delete").rows).toEqual(["+$", "##"]);
  expect(press("Ctrl+a", "Ctrl+x").rows).toEqual(["  ", "  "]);
  expect(press("Ctrl+v").rows).toEqual(["+$", "##"]);
});

test("R, M and F turn only the region, and a region that does not fit is refused", () => {
  const { session, press } = selecting(sokoban, warehouse("@$ #", "   #"), [0, 0], [1, 0]);
  expect(press("r").rows).toEqual(["@  #", "$  #"]);
  expect(press("f", "r", "m").rows).toEqual(["$@ #", "   #"]);
  expect(press("Ctrl+a", "r").rows).toEqual(["$@ #", "   #"]);
  expect(session.lastMessage).toBe("A region of 2x4 does not fit on the board; make the board larger first");
  expect(press("Escape", "r").width).toBe(2);
});

test("a region is pasted into another draft", () => {
  const clipboard = {};
  selecting(sokoban, warehouse("#@$"), [1, 0], [2, 0], clipboard).press("Ctrl+c");
  const other = selecting(sokoban, warehouse("..", ".."), [0, 1], [0, 1], clipboard);
  expect(other.press("Ctrl+v").rows).toEqual(["..", "@$"]);
});

// biome-ignore format: one feature a line is easier to read
const FEATURED = {
  width: 4,
  height: 4,
  holes: [[1, 1]],
  walls: [[[0, 1], [0, 2]]],
  bridges: [[2, 1]],
  warps: [[[0, 0], [3, 0]]],
  pairs: [{ cells: [0, 1, 2], isDrawn: true }, { cells: [4, 15] }],
};

test("a Flow region takes its paths and features along, and its dots keep their partners", () => {
  const { press } = selecting(flow, FEATURED, [0, 0], [2, 1]);
  // biome-ignore format: as above
  expect(press(DOWN, RIGHT)).toEqual({
    ...FEATURED,
    holes: [[2, 2]],
    walls: [[[1, 2], [1, 3]]],
    bridges: [[3, 2]],
    warps: [[[0, 1], [3, 1]]],
    pairs: [{ cells: [5, 6, 7], isDrawn: true }, { cells: [9, 15] }],
  });
  expect(press(UP, LEFT)).toEqual(FEATURED);
});

test("copied Flow dots make new pairs, and a dot that is cut and pasted rejoins its pair", () => {
  const draft = { width: 3, height: 3, pairs: [{ cells: [0, 1], isDrawn: true }, { cells: [2, 8] }] };
  expect(selecting(flow, draft, [0, 0], [1, 0]).press("Ctrl+c", "ArrowDown", "Ctrl+v").pairs).toEqual([
    ...draft.pairs,
    { cells: [4, 5], isDrawn: true },
  ]);
  const pasted = selecting(flow, draft, [2, 0], [2, 0]).press("Ctrl+x", "ArrowDown", "Ctrl+v");
  expect(pasted.pairs).toEqual([draft.pairs[0], { cells: [8, 5] }]);
});

test("any edits of a region leave a Flow draft that can be stored", () => {
  const keys = [LEFT, UP, RIGHT, DOWN, "r", "m", "f", "Ctrl+c", "Ctrl+x", "Ctrl+v", "Delete", "Enter", "u", "Escape"];
  const labelled = { ...FEATURED, pairs: FEATURED.pairs.map((pair, index) => ({ ...pair, label: `p${index}` })) };
  for (let seed = 0; seed < 120; seed++) {
    const random = seededRandom(String(seed));
    const first = [random.below(3), random.below(3)];
    const { press } = selecting(
      flow,
      seed % 2 ? FEATURED : labelled,
      first,
      first.map((at) => at + random.below(2)),
    );
    for (let turn = 0; turn < 25; turn++) {
      const draft = press(random.pick([...keys, "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]));
      expect(flow.check(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
    }
  }
});
