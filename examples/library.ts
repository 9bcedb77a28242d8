// A short tour of the library: play a level, open and convert a file, solve it, and draw a position.
import { Budget, collectionOf, describeProblem, Game, open, picture, solve, toSvg, unwrap, writeFile } from "fivefold";
import { sokoban } from "fivefold/sokoban";

// Play a level. `unwrap` throws where a result is a failure.
const game = unwrap(Game.from(sokoban, { level: { rows: ["######", "#@$ .#", "######"] } }));
game.play(["r", "r"]);
console.log(game.status, game.seen.pushes); // won 2

// Open anything, and convert it.
const opened = await open("6,24,66,86,164,212,386");
if (!opened.ok) throw new Error(describeProblem(opened.problem));
const { content } = unwrap(writeFile(opened.value.puzzle, "puzzlink", collectionOf(opened.value)));
console.log(content); // https://puzz.link/p?arukone/6/6/…

// Solve it, within about a second's work.
const [first] = collectionOf(opened.value).games;
const { status, moves } = unwrap(await solve(opened.value.puzzle, first, new Budget({ work: 1e6 })));
console.log(status, moves.length); // solved 6

// Draw a position.
console.log(toSvg(picture(sokoban.view, game.seen)).slice(0, 4)); // <svg
