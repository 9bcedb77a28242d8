// Tests booklets: that the printed answers are true, and what `render` puts on the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { printLevel } from "../src/core/booklet/print-level.ts";
import { Budget, deal, loadPuzzles, unwrap } from "../src/index.ts";
import { minesAround } from "../src/puzzles/mines/cells.ts";
import { chooseClues } from "../src/puzzles/mines/printer/clues.ts";
import { folder, run } from "./command.ts";

const [flow, hexagons, masterball, , sokoban] = await loadPuzzles();
const print = async (puzzle, game) => unwrap(await printLevel(puzzle, game, new Budget({ work: 2e6 })));
const textsOf = ({ shapes }) => shapes.flatMap((shape) => (shape.shapes ? textsOf(shape) : (shape.text ?? [])));

test("the numbers of a printed Mines board allow exactly one layout", () => {
  const size = { width: 4, height: 3 };
  const layouts = Array.from({ length: 2 ** 12 }, (_, bits) => new Uint8Array(12).map((_, cell) => (bits >> cell) & 1));
  const total = (layout) => layout.reduce((sum, mine) => sum + mine, 0);
  let comparisons = 0;
  for (const mined of layouts.filter((_, index) => index % 23 === 0)) {
    const clues = chooseClues(size, mined, []);
    const shows = (layout, cell) => (layout[cell] ? "mine" : minesAround(size, layout, cell));
    const fits = (layout) =>
      total(layout) === total(mined) &&
      [...clues.cells].every((cell) => shows(layout, cell) === minesAround(size, mined, cell));
    expect(layouts.filter(fits)).toEqual([mined]);
    comparisons += clues.comparisons;
  }
  expect(comparisons).toBeGreaterThan(0);
});

test("a Masterball answer solves the printed table by the printed rules", async () => {
  const level = unwrap(deal(masterball.dealer, { wedges: 4, rings: 2 }, "paper"));
  const { picture, answer } = await print(masterball, { level });
  const numbers = textsOf(picture).slice(-8);
  const rows = [numbers.slice(0, 4), numbers.slice(4)];
  expect(rows[0]).not.toEqual(rows[1]);
  for (const [, name, arrow] of answer.matchAll(/(\w)([→←↕])/g)) {
    const row = rows[name - 1];
    if (arrow === "→") row.unshift(row.pop());
    else if (arrow === "←") row.push(row.shift());
    else {
      const [a, b] = [0, 1].map((step) => ("ABCD".indexOf(name) + step) % 4);
      [rows[0][a], rows[1][b], rows[0][b], rows[1][a]] = [rows[1][b], rows[0][a], rows[1][a], rows[0][b]];
    }
  }
  expect(rows[0]).toEqual(rows[1]);
});

test("answers in words name the tiles and the pushes, and a stored solution that does not win is not used", async () => {
  const slid = await print(hexagons, { level: { corners: false, sizeX: 2, sizeY: 2, tiles: [1, 2, 3, 4, 5, 0, 6] } });
  expect([slid.answer.replace(/\u2060|\ufe0e/g, ""), slid.grade]).toEqual(["6← (1 move)", "easy"]);
  const level = { rows: ["######", "#@ $.#", "######"] };
  const answerWith = async (moves) => (await print(sokoban, { level, solutions: [{ moves }] })).answer;
  expect(await answerWith([..."rlrr"])).toBe("rlrR (4 moves, 1 push)");
  expect(await answerWith(["r"])).toBe("rR (2 moves, 1 push)");
});

test("a Flow level is printed with numbers, and with the rules of just the features that it has", async () => {
  const level = {
    width: 3,
    height: 3,
    pairs: [
      [
        [0, 1],
        [2, 1],
      ],
      [
        [1, 0],
        [1, 2],
      ],
    ],
    bridges: [[1, 1]],
    fill: false,
  };
  const { picture, answer, instructions, remark } = await print(flow, { level });
  expect(textsOf(picture)).toEqual(["1", "1", "2", "2"]);
  expect(answer).not.toEqual(picture);
  expect([instructions.length, instructions[1], remark]).toEqual([
    3,
    expect.stringContaining("bridge"),
    expect.stringContaining("Numberlink"),
  ]);
});

test("render prints a collection with its numbers and grades, as text, and reports what it leaves out", () => {
  const levels = "5,516,332,462,381,555\n5,99999\n2,3,6\n";
  const { status, stderr } = run(["render", "-", "--out", "book.html", "--title", "<b>Mine</b>"], levels);
  const page = readFileSync(join(folder, "book.html"), "utf8");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/2.*no solution of level 3/s)]);
  expect(page).toContain("<h1>&lt;b&gt;Mine&lt;/b&gt;</h1>");
  expect(page).toMatch(/<b>1<\/b>&ensp;(Easy|Medium|Hard)</);
  expect(page.match(/(?<=<title>)\w+ \d/g)).toEqual(["Puzzle 1", "Puzzle 3", "Answer 1"]);
  expect(page).toContain("<b>3</b>&ensp;No solution was found.");
  expect(page).not.toMatch(/<script|src=|href=/);
});
