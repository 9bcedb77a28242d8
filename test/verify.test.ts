// Tests `fivefold verify` on stored solutions and on answers, and the warning about a solution that stops short.
import { expect, test } from "vitest";
import { generate, loadPuzzles, PUZZLES, unwrap, verify } from "../src/index.ts";
import { run } from "./command.ts";

const parsed = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);
const BOARD = "#######\n#@ $ .#\n#######\n";
const withSolutions = (...all) => `One\n\n${BOARD}${all.map((moves, n) => `\nSolution ${n + 1}\n${moves}\n`).join("")}`;

test("each stored solution is listed with its moves and pushes", () => {
  const result = run(["verify", "-", "--json"], withSolutions("rRR", "rR", "rRu"));
  expect(result.status).toBe(1);
  expect(parsed(result)[0].solutions).toEqual([
    { title: "Solution 1", status: "won", moveCount: 3, pushes: 2 },
    { title: "Solution 2", status: "unfinished", moveCount: 2, pushes: 1 },
    {
      title: "Solution 3",
      status: "illegal",
      moveCount: 2,
      pushes: 1,
      reason: expect.stringMatching(/^move 3: blocked/),
    },
  ]);
  const good = run(["verify", "-"], withSolutions("rRR"));
  expect([good.status, good.stderr]).toEqual([0, ""]);
  expect(good.stdout).toContain("  Solution 1: won, moves 3, pushes 2\n\nWon: 1 of 1 solution.");
  expect(run(["verify", "-"], BOARD).stderr).toContain("no solution or answer to judge for 1 level");
});

test("other commands warn of a solution that stops short, but not of a saved game", () => {
  expect(run(["show", "-"], withSolutions("rRR", "rR")).stderr).toBe(
    'fivefold: warning: standard input, line 3: the stored solution "Solution 2" stops before the level is solved\n',
  );
  expect(run(["show", "-"], `${BOARD}\nSaved game\nrR\n\n${BOARD}`).stderr).toBe("");
});

test("each line's answer is judged, and a bad line stops no other", () => {
  const record = { fivefold: 1, puzzle: "mines", level: { width: 4, height: 1, mines: 1, layout: [".*.."] } };
  const answers = ["Open 0,0; open 3,0", ["open 1,0"], ["open 0,0"], "open 9,9", "No idea.", null, ""];
  const lines = answers.map((answer) => JSON.stringify({ record, answer }));
  const statuses = ["won", "lost", "unfinished", "illegal", "unreadable", "unreadable", "unfinished"];
  const result = run(["verify", "-", "--json"], [...lines, '{"record": 1}'].join("\n"));
  expect(parsed(result).map((line) => line.status ?? line.solutions[0].status)).toEqual([...statuses, "invalid"]);
  expect(result.status).toBe(2);
});

const SMALL = { flow: { width: 5, height: 5 }, mines: { width: 5, height: 5, mines: 4 }, sokoban: { quick: true } };

test.each(PUZZLES)("$id reads a solution as a list, as text and as a game's moves", async ({ id }) => {
  const [puzzle] = await loadPuzzles(id);
  const { level, solution } = unwrap(await generate(puzzle, { grade: "easy", ...SMALL[id] }, "verify"));
  const safeCells = () =>
    level.layout.flatMap((row, y) => [...row].flatMap((c, x) => (c === "*" ? [] : `open ${x},${y}`)));
  const moves = solution ?? safeCells();
  const statusOf = (answer, game = { level }) => verify(puzzle, game, answer).map(({ status }) => status);
  for (const answer of [moves, moves.join("\r\n"), moves.join(", "), ` ${moves.join(";")} `, JSON.stringify(moves)])
    expect(statusOf(answer)).toEqual(["won"]);
  expect(statusOf(undefined, { level, moves })).toEqual(["won"]);
  expect(statusOf(moves.slice(0, 1))).toEqual(["unfinished"]);
  for (const answer of ["I give up", `${moves.join("\n")} and so on`, { moves }, [moves]])
    expect(statusOf(answer)).toEqual(["unreadable"]);
});
