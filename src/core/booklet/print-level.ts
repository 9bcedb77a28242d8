// The task that prepares one level for a booklet. It is a search, because the answer and the grade may have to be found.
import type { Budget } from "../contract/budget.ts";
import { throwMissing } from "../contract/features.ts";
import { GRADES } from "../contract/menu.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { GameData } from "../game/record.ts";
import { solve } from "../tasks/tasks.ts";
import { attemptAsync, type Result, unwrap } from "../util/result.ts";
import type { PaperPuzzle } from "./contract.ts";

/** Returns the shortest of the stored sequences of moves that win the level. */
function storedSolution({ rules }: Puzzle, { level, moves = [], solutions = [] }: GameData) {
  const wins = (tried: readonly string[]) => {
    const end = rules.play(rules.start(level), tried);
    return end.ok && rules.status(end.value) === "won";
  };
  return [moves, ...solutions.map((one) => one.moves)].sort((a, b) => a.length - b.length).find(wins);
}

/** Prints the start of the game's level. A grade that the game has stored counts if the printer measures none. */
export function printLevel(puzzle: Puzzle, game: GameData, budget: Budget): Promise<Result<PaperPuzzle>> {
  return attemptAsync(async () => {
    const printer = (await puzzle.skills.printer?.()) ?? throwMissing(puzzle, "printer");
    const level = unwrap(puzzle.rules.check(game.level));
    const search = async () => {
      const found = await solve(puzzle, { level }, budget, { quick: true });
      return found.ok && found.value.status === "solved" ? found.value.moves : undefined;
    };
    const paper = await printer(level, async () => storedSolution(puzzle, { ...game, level }) ?? search(), budget);
    return { ...paper, grade: paper.grade ?? GRADES.find((grade) => grade === game.mode) };
  });
}
