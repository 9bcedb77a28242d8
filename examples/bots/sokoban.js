// A Sokoban bot that searches breadth first, and resigns when that takes too long.
//
//   fivefold exercise sokoban --bot "node examples/bots/sokoban.js" --grade easy
import { createInterface } from "node:readline";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function call(method, params = {}) {
  console.log(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
  return JSON.parse((await answers.next()).value).result;
}

function search(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const squares = [...rows.map((row) => row.padEnd(width)).join("")];
  const find = (marks) => [...squares.keys()].filter((square) => marks.includes(squares[square]));
  const [floor, goals] = [new Set(find(" .@+$*")), String(find(".+*"))];
  const queue = [{ worker: find("@+")[0], crates: find("$*"), moves: "" }];
  const known = new Set();
  for (const { worker, crates, moves } of queue) {
    if (String(crates) === goals) return [...moves];
    if (known.size > 200_000) break;
    for (const [move, step] of Object.entries({ l: -1, u: -width, r: 1, d: width })) {
      const [ahead, beyond] = [worker + step, worker + 2 * step];
      if (!floor.has(ahead) || (crates.includes(ahead) && (!floor.has(beyond) || crates.includes(beyond)))) continue;
      const pushed = crates.map((crate) => (crate === ahead ? beyond : crate)).sort((a, b) => a - b);
      const key = `${ahead} ${pushed}`;
      if (!known.has(key)) queue.push({ worker: ahead, crates: pushed, moves: moves + move });
      known.add(key);
    }
  }
  console.error(`no solution among ${known.size} positions`); // Standard error is the bot's log.
}

await call("hello", { protocol: 1, name: "Breadth first" });
for (let game = await call("next"); game; game = await call("next")) {
  const moves = search(game.board.rows);
  await (moves ? call("move", { moves }) : call("resign"));
}
