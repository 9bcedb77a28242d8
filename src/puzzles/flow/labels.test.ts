// Tests that a level keeps the letters or numbers that its file gave its pairs, wherever it is shown or written.
import { describe, expect, test } from "vitest";
import { boardIn, convert, errorIn, gameIn, play, read } from "../../../test/helpers.ts";
import { Budget } from "../../core/contract/budget.ts";
import { isSameLevel } from "../../core/contract/rules.ts";
import { toLink } from "../../core/files/link.ts";
import { THEMES } from "../../core/scene/theme.ts";
import { hint, solve } from "../../core/tasks/tasks.ts";
import { unwrap } from "../../core/util/result.ts";
import { flow } from "./index.ts";

const COLOURS = "5 5\nR.G.Y\n..B.O\n.....\n.G.Y.\n.RBO.\n";
const RENAMED = "5 5\nD.B.E\n..A.C\n.....\n.B.E.\n.DAC.\n";
const [RED, BLUE, YELLOW, GREEN, ORANGE] = ["#e5484d", "#2f7de1", "#f5c21b", "#2fa855", "#f6821f"];
const FRAME = { theme: THEMES.light, settings: {}, scale: 40, visible: { x: 0, y: 0, width: 9, height: 9 } };

const levelIn = (text) => gameIn(text).seen.level;
const recordOf = (labels, width = 2) => {
  const level = { ...levelIn(width === 1 ? "1 4\nA\nA\nB\nB\n" : "AA\nBB\n"), labels };
  return JSON.stringify({ fivefold: 1, puzzle: "flow", level });
};

/** The colour of the disc that is drawn just before each label. */
const discColours = (shapes) =>
  Object.fromEntries(shapes.flatMap(({ text }, index) => (text ? [[text, shapes[index - 1].shapes[0].fill]] : [])));

describe("files", () => {
  test.each([
    [COLOURS, "grid"],
    ["3 2\n7.7\n0.0\n", "grid"],
    ["3 2\n12  0 12\n 5  0  5\n", "grid"],
    ["3 2\n red    0  red\nblue    0 blue\n", "grid"],
    ["4 2\n#0-@\n#0-@\n", "grid"],
    ["1 3\n12\n 0\n12\n", "grid"],
    ["https://puzz.link/p?numlin/3/3/7g7-20g-200g0\n", "puzzlink"],
  ])("%j is written back as it was, also by way of a record or a link", (text, format) => {
    const record = convert(text, "fivefold").content;
    for (const source of [text, record, toLink(JSON.parse(record), "https://example.org/")]) {
      expect(convert(source, format)).toEqual({ content: text, dropped: [] });
    }
  });

  test("a grid without a header keeps its letters", () => {
    expect(convert(COLOURS.slice(4), "grid").content).toBe(COLOURS);
  });

  test("numbers pass between a grid and a puzz.link address", () => {
    expect(convert("3 2\n12 0 12\n5 0 5\n", "puzzlink").content).toBe("https://puzz.link/p?arukone/3/2/cgc5g5\n");
    expect(convert("https://puzz.link/p?arukone/3/2/2g21g1", "grid").content).toBe("3 2\n2.2\n1.1\n");
  });

  test.each([
    [COLOURS, "spec"],
    [COLOURS, "puzzlink"],
    [recordOf(["1", "4096"]), "puzzlink"],
    [recordOf(["0", "10"]), "grid"],
    [recordOf(["red", "blue"], 1), "grid"],
  ])("%j as a %s keeps its board and says that it loses its labels", (text, format) => {
    const { content, dropped } = convert(text, format);
    expect([boardIn(content), dropped]).toEqual([boardIn(text), ["the pairs' labels"]]);
  });

  test.each(["spec", "grid", "puzzlink"])("a %s loses nothing of a level with the default labels", (format) => {
    expect(read(RENAMED).games[0].level).not.toHaveProperty("labels");
    for (const text of [RENAMED, recordOf(["A", "B"])]) expect(convert(text, format).dropped).toEqual([]);
  });

  test.each([
    [recordOf(["R"]), "the level has 2 pairs, but 1 label"],
    [recordOf(["R", "R"]), 'two pairs have the label "R"'],
    [recordOf(["R", "."]), '"." cannot be a pair\'s label'],
    [recordOf(["R", "a b"]), '"a b" cannot be a pair\'s label'],
    [recordOf(["R", "x".repeat(21)]), "is past the limit of 20 characters"],
    [recordOf(["R", 2]), "labels"],
    ["3 2\nR.R\n\u009b.\u009b\n", "cannot be a pair's label"],
  ])("%j is refused", (text, cause) => {
    expect(errorIn(text)).toContain(cause);
  });
});

test("labels change neither the public board, nor the contest, nor which level it is", () => {
  const [labelled, plain] = [levelIn(COLOURS), levelIn(RENAMED)];
  expect(boardIn(COLOURS)).toEqual(boardIn(RENAMED));
  expect(flow.scoring.contestOf(labelled)).toEqual({ key: "5x5 0,21 2,16 4,18 7,22 9,23" });
  expect(isSameLevel(flow.rules, labelled, plain)).toBe(true);
  expect(isSameLevel(flow.rules, labelled, levelIn("RR\nGG\n"))).toBe(false);
});

describe("views", () => {
  test.each([
    ["RR.\nG.G\n", ["R R .", "G . G"]],
    ["3 2\n12 12 0\n5 0 5\n", ["12 12 .", "5  .  5"]],
    ["3 2\n赤赤.\nG.G\n", ["赤 赤 .", "G  .  G"]],
  ])("the text of %j has its labels, in straight columns", (text, rows) => {
    expect(flow.view.text(gameIn(text).seen)).toEqual(rows);
  });

  test.each([
    [COLOURS, { R: RED, G: GREEN, B: BLUE, Y: YELLOW, O: ORANGE }],
    ["gg\nrr\nXX\nZZ\n", { g: GREEN, r: RED, X: BLUE, Z: YELLOW }],
    ["2 2\n2 2\n1 1\n", { 1: RED, 2: BLUE }],
  ])("the picture, the terminal and the editor show %j with its labels and their colours", async (text, colours) => {
    const { seen } = gameIn(text);
    expect(discColours(flow.view.draw(seen, FRAME))).toEqual(colours);

    const editor = await flow.editor();
    expect(discColours(editor.board.draw(editor.draftOf(seen), FRAME))).toEqual(colours);

    const written = {};
    const [sheet] = (await flow.view.loadTextView()).layouts(seen, FRAME);
    const write = (_x, _y, characters, style) => style.bold && Object.assign(written, { [characters]: style.paper });
    sheet.paint({ window: { x: 0, y: 0, width: 99, height: 99 }, write });
    expect(written).toEqual(colours);
  });

  test("a pair's path and its hint have the colour of its label", async () => {
    const level = levelIn("R.R\nG.G\n");
    const strokes = (shapes) => shapes.map(({ stroke }) => stroke).filter((one) => [RED, GREEN, BLUE].includes(one));
    const { moves, overlay } = unwrap(await hint(flow, { level, moves: ["0,0 1,0 2,0"] }, new Budget()));
    expect(strokes(flow.view.draw(play(flow, level, moves).seen, FRAME))).toEqual([GREEN]);
    expect(strokes(flow.view.draw(play(flow, level).seen, { ...FRAME, overlay }))).toEqual([GREEN]);
  });
});

describe("messages", () => {
  const reasonFor = async (text, moves) =>
    unwrap(await hint(flow, { level: levelIn(text), moves }, new Budget())).reason;

  test("hints name pairs by their labels", async () => {
    expect(await reasonFor("R.R\nG.G\n", ["0,0 1,0 2,0"])).toBe("G must go right from 0,1: it has no other way.");
    expect(await reasonFor("R.R\nG.G\n", ["0,0 1,0 1,1"])).toBe(
      "No solution takes R from 1,0 to 1,1: as it is drawn, the two ends of G would be cut off from each other. Taking the hint erases the path from there on.",
    );
    expect(await reasonFor("R...\n....\n....\nR...\n", [])).toContain("In one, R runs as marked.");
  });

  test("the solver, the analysis and the rules name pairs by their labels", async () => {
    const game = gameIn("R.G\n...\nG.R\n");
    const { reason } = unwrap(await solve(flow, { level: game.seen.level }, new Budget()));
    expect(reason).toBe("the paths of R and G would have to cross");
    expect(game.play(["0,0 1,0 2,0"]).problem.cause).toBe("2,0 is an endpoint of G");
    expect(game.play(["0,0 1,0 1,1 2,1 2,2 1,2"]).problem.cause).toBe("the path of R ends at 2,2");
    game.play(["0,0 1,0 1,1 1,2"]);
    expect(flow.analyse(game.seen).summary).toBe("G cannot be joined as the board stands.");
  });

  test("a screen reader is told the labels", () => {
    const { seen } = gameIn(COLOURS);
    const press = (key) => flow.input.actions.find(({ keys }) => keys.includes(key)).run({ seen, ui: {} }).announce;
    expect([press("ArrowRight"), press("Space")]).toEqual(["0,0, endpoint of R", "Drawing R"]);
  });
});

describe("the editor", async () => {
  const editor = await flow.editor();
  const [path, dots, eraser] = editor.tools();
  const draftIn = (text) => editor.draftOf({ level: levelIn(text) });
  const stored = (draft) => editor.check(JSON.parse(JSON.stringify(draft)));
  const rowsOf = (draft) => flow.view.text(play(flow, editor.levelOf(stored(draft))).seen).join("/");

  test("every edit leaves each pair its label", () => {
    const draft = draftIn("R.R\nG.G\n...\n");
    expect(editor.levelOf(stored(draft))).toEqual(levelIn("R.R\nG.G\n...\n"));
    expect(rowsOf(dots.use(draft, [3, 6]))).toBe("R . R/. . G/G . .");
    expect(rowsOf(path.use(draft, [3, 6, 7]))).toBe("R . R/G . ./. G .");
    expect(rowsOf(dots.use(path.use(draft, [3, 4, 5]), [0, 1, 4]))).toBe(". . R/G R G/. . .");
    expect(rowsOf(eraser.use(draft, [3, 4, 5]))).toBe("R . R/. . ./. . .");
    expect(rowsOf(dots.use(eraser.use(draft, [0]), [1]))).toBe(". R R/G . G/. . .");
    const cropped = editor.reshape(draftIn("R.R\nGG.\n"), { width: 2, height: 2 });
    expect(editor.quickAnalysis(cropped).summary).toBe("R needs its second dot.");
    expect(editor.board.describe(draft, 0)).toBe("0,0, endpoint of R");
  });

  test("a new pair gets a free label of the same kind", () => {
    expect(rowsOf(dots.use(draftIn("AA\nRR\n..\n"), [4, 5]))).toBe("A A/R R/B B");
    expect(rowsOf(dots.use(draftIn("11\n33\n..\n"), [4, 5]))).toBe("1 1/3 3/2 2");
  });

  test("making a level unique keeps its labels", async () => {
    const draft = draftIn("R...\n....\n....\nR...\n");
    const { remedy } = await (await editor.loadVerdict())(draft, {
      level: editor.levelOf(draft),
      budget: new Budget(),
    });
    expect(editor.levelOf(stored(remedy.draft)).labels.slice(0, 2)).toEqual(["R", "A"]);
  });

  test("a stored draft with a repeated label is refused", () => {
    const pairs = [0, 1].map((cell) => ({ cells: [cell], label: "R" }));
    expect(() => editor.check({ width: 2, height: 2, pairs })).toThrow('two pairs have the label "R"');
  });
});
