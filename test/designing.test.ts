// What each editor does with particular input, and what it says of particular drafts.
import { describe, expect, test } from "vitest";
import { analyse, checkDraft, generate, hint } from "../src/core/tasks/tasks.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { Budget, Game, unwrap } from "../src/index.ts";
import { EditorSession } from "../src/play/editing/editor-session.ts";
import { startHistory } from "../src/play/editing/history.ts";
import { handleEditingKey } from "../src/play/editing/shortcuts.ts";
import { readStoredDraft, toStoredDraft } from "../src/play/editing/stored.ts";
import { toHintPlan, toStoredLine } from "../src/play/editing/walk-through.ts";
import { byId, fixture } from "./helpers.ts";

const [flow, hexagons, masterball, mines, sokoban] = await Promise.all(
  ["flow", "hexagons", "masterball", "mines", "sokoban"].map(async (id) => {
    const puzzle = byId[id];
    const editor = await puzzle.editor();
    return {
      puzzle,
      editor,
      of: (level) => editor.draftOf({ level }),
      use: (draft, label, ...stroke) =>
        editor
          .tools(draft)
          .find((tool) => tool.label === label)
          .use(draft, stroke),
      verdict: async (draft) => unwrap(await checkDraft(puzzle, draft, new Budget({ work: 20_000_000 }))).report,
      /** The draft after keys, which are split at spaces. */
      pressed(draft, keys) {
        const session = new EditorSession(editor, startHistory(draft), () => "seed");
        for (const key of keys.split(" ")) handleEditingKey(session, key);
        session.commitGesture();
        return session.shownDraft;
      },
    };
  }),
);

const marked = ({ overlay }, kind) => overlay.filter((mark) => mark.kind === kind).map(({ x, y }) => `${x},${y}`);

describe("Sokoban", () => {
  const draft = (...rows) => ({ width: rows[0].length, height: rows.length, rows });

  test("crates and the worker go on goals, and there is only ever one worker", () => {
    const goals = sokoban.use(draft("@$  "), "Goal", 0, 1, 2, 1);
    expect(goals.rows).toEqual(["+*. "]);
    expect(sokoban.use(goals, "Worker", 2).rows).toEqual([".*+ "]);
    expect(sokoban.use(goals, "Move", 1, 2, 3).rows).toEqual(["+..$"]);
    expect(sokoban.use(goals, "Goal", 1, 0).rows).toEqual(["@$. "]);
    expect(sokoban.pressed(goals, "# Space * +").rows).toEqual(["# *+"]);
  });

  test("rotate, mirror, flip, grow, shift and trim", () => {
    const start = draft("#@$", ".  ");
    expect(["r", "m", "f"].map((key) => sokoban.pressed(start, key).rows)).toEqual([
      [".#", " @", " $"],
      ["$@#", "  ."],
      [".  ", "#@$"],
    ]);
    expect(sokoban.pressed(start, "g Shift+ArrowLeft Shift+ArrowLeft").rows[1]).toBe("#@$  ");
    expect(sokoban.pressed(start, "g g i")).toEqual(start);
  });

  test("a gap is marked in the wall, not at the board's edge", async () => {
    const room = draft("### ##", "#@$. #", "#     ", "######");
    const report = await sokoban.verdict(sokoban.pressed(room, "g g"));
    expect([report.status, marked(report, "gap")]).toEqual(["doubtful", ["5,2", "7,4"]]);
  });

  test("what is walled off, and a deadlock, are shown where they are", async () => {
    const shut = await sokoban.verdict(draft("#######", "#@$ #.#", "#######"));
    expect([shut.fault, marked(shut, "shut-off")]).toEqual(["the worker is walled off from 5,1", ["5,1"]]);
    const frozen = await sokoban.verdict(sokoban.pressed(draft("########", "# $$ ..#", "#@     #", "########"), "g"));
    expect([frozen.status, marked(frozen, "stuck")]).toEqual(["broken", ["3,2", "4,2"]]);
  });

  test("a generated level has the pushes and the difficulty that its generator measured", async () => {
    const { level, figures } = unwrap(await generate(sokoban.puzzle, { width: 8, height: 7, grade: "easy" }, "seed"));
    const measured = Object.fromEntries(figures.map(({ key, value }) => [key, value]));
    const report = await sokoban.verdict(sokoban.of(level));
    expect(report.summary).toContain(`${measured.pushes} pushes, and no fewer`);
    expect(report.figures[0].value).toBe(`${measured.difficulty} (easy)`);
  });
});

describe("Flow", () => {
  const empty = { width: 3, height: 3, pairs: [] };

  test("a path retreats, takes corners, stops at another's dot, and undraws a path that it crosses", () => {
    const first = flow.use(empty, "Path", 3, 4, 5, 8, 5);
    expect(first.pairs).toEqual([{ cells: [3, 4, 5], isDrawn: true }]);
    expect(flow.use(first, "Path", 0, 3, 6)).toEqual(first);
    expect(flow.use(first, "Path", 0, 4, 7).pairs).toEqual([{ cells: [3, 5] }, { cells: [0, 1, 4, 7], isDrawn: true }]);
    expect(flow.use(first, "Path", 3, 6).pairs[0].cells).toEqual([5, 4, 3, 6]);
  });

  test("whenever there are many solutions, the change that is offered leaves one", async () => {
    const random = seededRandom("remedies");
    let offered = 0;
    for (let round = 0; round < 60; round++) {
      const size = { width: 4 + random.below(4), height: 4 + random.below(4) };
      const cells = random.shuffled([...new Array(size.width * size.height).keys()]);
      const pairs = [0, 2, 4].slice(0, 1 + random.below(3)).map((at) => ({ cells: cells.slice(at, at + 2) }));
      const { status, remedy } = await flow.verdict({ ...size, pairs });
      if (status !== "doubtful") continue;
      offered++;
      const level = flow.editor.levelOf(remedy.draft);
      expect(unwrap(await analyse(flow.puzzle, { level }, new Budget())).fields.solutions).toBe(1);
    }
    expect(offered).toBeGreaterThan(10);
  });
});

describe("Mines", () => {
  const field = { width: 3, height: 3, mines: 1 };
  const corner = mines.of({ ...field, layout: ["*..", "...", "..."] });

  test("as in the manual, the wheel turned up moves the column up, and with Ctrl the row to the left", () => {
    const after = (notch, control) => mines.editor.wheel(corner, 0, notch, control).layout.join("/");
    expect([after(-1, false), after(1, false), after(-1, true), after(1, true)]).toEqual([
      ".../.../*..",
      ".../*../...",
      "..*/.../...",
      ".*./.../...",
    ]);
  });

  test("a game's layout comes out with its view cleared, and a random one keeps the count and the start", () => {
    const played = mines.editor.draftOf({ level: mines.editor.levelOf(corner), moves: ["open 1,1"] });
    expect([played.view[1], mines.editor.levelOf(played)]).toEqual(["=1=", { ...field, layout: corner.layout }]);
    const full = mines.editor.reshape({ ...corner, start: 4 }, { ...field, mines: 8 }, "seed");
    expect(mines.pressed(full, "r").layout).toEqual(["***", "*.*", "***"]);
  });

  test("a typed view gets its odds, or is shown where it cannot be", async () => {
    const odds = await mines.verdict(mines.pressed(corner, "m 0 1 h 0 1 ="));
    expect(odds.overlay.map(({ value }) => value)).toEqual([0.5, 0.5, 0, 0, 0]);
    const wrong = await mines.verdict(mines.pressed(corner, "m 4"));
    expect([wrong.status, marked(wrong, "wrong")]).toEqual(["broken", ["0,0"]]);
  });
});

describe("Hexagons and Masterball", () => {
  const typed = (numbers) => numbers.map((number) => `${[...String(number)].join(" ")} Space`).join(" ");

  test("a position is typed in over any other, or into an empty tray", async () => {
    const { tiles } = hexagons.of(hexagons.puzzle.sample().level);
    for (const first of ["o", "r", "c"])
      expect(hexagons.pressed(hexagons.editor.blank, `${first} ${typed(tiles)}`).tiles).toEqual(tiles);
  });

  test("Enter at the end of a typed row places nothing", () => {
    const rows = [
      [3, 2, 1],
      [4, 5, 6, 17],
      [8, 9, 10, 11, 12],
      [13, 14, 15, 16],
      [0, 0, 7],
    ];
    const keys = rows.map((row) => typed(row).replace(/Space$/, "Enter")).join(" ");
    expect(hexagons.pressed(hexagons.editor.blank, `c ${keys}`).tiles).toEqual(rows.flat());
  });

  test("twelve colours are typed, and an upside-down piece is shown with its twin", async () => {
    const ball = masterball.editor.reshape(masterball.editor.blank, { wedges: 12, rings: 2, orient: true });
    const ring = [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
    const entered = masterball.pressed(ball, `c ${typed([...ring, ...ring.slice(1), 12])}`);
    expect((await masterball.verdict(entered)).summary).toBe("Solvable in 1 move, and no fewer.");
    expect(marked(await masterball.verdict(masterball.use(entered, "Turn", 0)), "culprit")).toEqual(["0,0", "11,1"]);
  });
});

describe("a stored draft", () => {
  const kept = JSON.parse(fixture("stored/drafts-1.json"));

  test.each([flow, hexagons, masterball, mines, sokoban].map((one) => [one.puzzle.id, one]))(
    "of version 1 opens whole: %s",
    async (id, { editor, verdict }) => {
      const { id: _, puzzle, savedAt, stamp, ...stored } = kept.find((draft) => draft.puzzle === id);
      const design = unwrap(readStoredDraft(editor, stored));
      expect(toStoredDraft(design)).toEqual(stored);
      expect((await verdict(design.drafts.draft)).status).toBe("sound");
    },
  );

  test("that is damaged or newer is refused by name, but a damaged undo step is only left out", () => {
    const [stored] = kept;
    const read = (change) => readStoredDraft(flow.editor, { ...stored, ...change });
    expect(read({ fivefoldDraft: 2 }).problem.cause).toContain("needs a newer Fivefold");
    expect(read({ drafts: { ...stored.drafts, draft: { ...stored.drafts.draft, width: 1 } } }).problem.cause).toContain(
      "off the board",
    );
    expect(read({ drafts: { ...stored.drafts, earlier: [7, ...stored.drafts.earlier] } }).value.drafts).toEqual(
      stored.drafts,
    );
    expect(read({ walkThrough: { game: 7 } }).value).toEqual(read({}).value);
  });

  test.each([
    ["hexagons", hexagons, hexagons.puzzle.sample().level],
    ["masterball", masterball, { wedges: 4, rings: 2, orient: true, pieces: [6, 2, 0, 4, 0, 2, 4, 6] }],
    ["sokoban", sokoban, { rows: ["#######", "#@ $ .#", "#######"] }],
  ])("keeps a walk-through's line of moves, which hints follow without a search: %s", async (_, designer, given) => {
    const { puzzle, editor } = designer;
    const level = puzzle.id === "masterball" ? editor.levelOf(given) : given;
    const { plan } = unwrap(await hint(puzzle, { level }, new Budget(), undefined, true, { shortest: true }));
    const game = { level, moves: plan.moves.slice(0, 1), redo: [] };
    const walkThrough = { game, line: toStoredLine(unwrap(Game.from(puzzle, { level })), plan), isOpen: true };
    const json = JSON.stringify(toStoredDraft({ drafts: startHistory(designer.of(level)), walkThrough }));
    const read = unwrap(readStoredDraft(editor, JSON.parse(json))).walkThrough;
    const next = unwrap(
      await hint(puzzle, read.game, new Budget({ work: 0 }), toHintPlan(puzzle, read), true, { shortest: true }),
    );
    expect([next.moves[0], next.plan]).toEqual([plan.moves[1], plan]);
    expect(toHintPlan(puzzle, { ...read, line: { ...read.line, moves: plan.moves.slice(0, -1) } })).toBeUndefined();
  });
});
