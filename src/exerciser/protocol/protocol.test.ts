// Tests the bot protocol's calls, batches and errors on a small Mines game, without a bot process.
import { describe, expect, test } from "vitest";
import { boardIn, puzzles } from "../../../test/helpers.ts";
import { mines } from "../../puzzles/mines/index.ts";
import { BotGame } from "../run/bot-game.ts";
import { handleBotLine } from "./protocol.ts";

function startGame(level = { width: 5, height: 1, mines: 2, layout: [".*.*."] }) {
  const botGame = new BotGame(mines, 7, { level });
  const host = {
    puzzle: mines,
    hello: () => ({}),
    capture: () => botGame.snapshot,
    burst: (isOn) => botGame.burst(isOn),
    play: (moves) => botGame.play(moves),
  };
  const send = async (call) => {
    const { line, fault } = await handleBotLine(JSON.stringify(call), host);
    return { ...(line && { reply: JSON.parse(line) }), ...(fault && { fault }) };
  };
  return { botGame, send };
}

const click = (x, button = "left") => ({ method: "click", params: { x, y: 0, button } });

test("a burst is one undo step, a call without an id gets no answer, and a batch is answered as one", async () => {
  const { botGame, send } = startGame();
  expect(await send(click(0))).toEqual({});
  const { reply } = await send([
    { method: "focus" },
    click(0),
    click(1, "right"),
    click(2),
    { method: "endBurst", id: "a" },
  ]);
  expect(reply).toMatchObject([{ id: "a", result: { game: 7, status: "playing", board: { rows: ["1F2=="] } } }]);
  expect(botGame.game.record().steps).toEqual([1, 2]);
});

test("no mine shows until the game is lost, and later clicks are ignored", async () => {
  const { botGame, send } = startGame();
  expect(JSON.stringify(await send({ method: "capture", id: 1 }))).not.toContain("*");
  await send([click(1), click(99)]);
  expect((await send({ method: "capture", id: 1 })).reply.result.board.rows).toEqual(["=X=*="]);
  expect(botGame.result).toEqual({ outcome: "lost" });
});

test("an illegal move is an error, but does not break the protocol, and the moves before it stay played", async () => {
  const { botGame, send } = startGame();
  const { reply, fault } = await send({ method: "move", id: 1, params: { moves: ["open 0,0", "open 9,9"] } });
  expect([reply.error.message, fault]).toEqual([
    'the move "open 9,9" is illegal: "9,9" is no cell of this board',
    undefined,
  ]);
  expect([botGame.result.outcome, botGame.game.moves, botGame.snapshot.status]).toEqual([
    "illegal-move",
    ["open 0,0"],
    "lost",
  ]);
});

test.each([
  [42, -32600],
  [[], -32600],
  [{ id: 1, method: "constructor" }, -32601],
  [{ id: 1, method: "hello", params: { protocol: 2 } }, -32602],
  [{ id: 1, method: "click", params: { x: "1", y: 0, button: "left" } }, -32602],
  [{ id: 1, method: "move", params: { moves: [1] } }, -32602],
])("%j breaks the protocol", async (call, code) => {
  const { reply, fault } = await startGame().send(call);
  expect(reply.error).toEqual({ code, message: fault });
});

test("every call of a batch is answered after an error, and the first error is the fault", async () => {
  const { reply, fault } = await startGame().send([
    { id: 1, method: "dance" },
    { id: 2, ...click(0) },
    42,
    { method: "move" },
    { id: 3, method: "capture" },
  ]);
  expect(reply).toMatchObject([
    { id: 1, error: { code: -32601, message: fault } },
    { id: 2, result: null },
    { id: null, error: { code: -32600 } },
    { id: 3, result: { board: { rows: ["1===="] } } },
  ]);
});

describe.each(puzzles)("$id", (puzzle) => {
  test("a snapshot's text opens as its board", () => {
    const { level } = puzzle.sample();
    const { text, board } = new BotGame(puzzle, 1, { level }).snapshot;
    expect(boardIn(text)).toEqual(board);
  });
});
