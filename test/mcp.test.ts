// Tests `fivefold mcp` in free play and in exams, mostly through the MCP SDK's own client.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { PUZZLES } from "../src/puzzles/index.ts";
import { COMMAND, folder, json, launch, options, run, until } from "./command.ts";
import { exercise, node, resultsIn, text } from "./runs.ts";

async function connect(words = "", clientOptions = {}) {
  const client = new Client({ name: "test", version: "1" }, clientOptions);
  const args = [COMMAND, "mcp", ...words.split(" ").filter(Boolean)];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, ...options, stderr: "ignore" }));
  onTestFinished(() => client.close());
  return {
    client,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    async call(name, given = {}) {
      const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: given });
      return { ...structuredContent, words: content[0].text, image: content[1], isError };
    },
  };
}

const SMALL = {
  flow: { width: 5, height: 5 },
  hexagons: { sizeX: 2, sizeY: 2 },
  masterball: { wedges: 4, rings: 2 },
  mines: { noGuess: true },
  sokoban: { grade: "easy" },
};

test("an agent wins each puzzle by a hint and then the solution, having been told its notation", async () => {
  const { call } = await connect();
  const { puzzles } = await call("list_puzzles");
  expect(puzzles.map(({ id }) => id)).toEqual(PUZZLES.map(({ id }) => id));
  for (const { id, notation } of puzzles) {
    const start = await call("new_game", { puzzle: id, settings: SMALL[id], seed: "agent" });
    expect([start.status, start.words]).toEqual(["playing", expect.stringContaining(notation)]);
    expect(await call("analyse")).toMatchObject({ isError: false });
    const hinted = await call("move", { moves: (await call("hint")).moves });
    expect(hinted.board).not.toEqual(start.board);
    expect((await call("undo", { count: 1000 })).board).toEqual(start.board);
    expect(await call("move", { moves: (await call("solve")).moves })).toMatchObject({ puzzle: id, status: "won" });
  }
});

test("a level given as text is played and drawn, and an illegal move is explained, with both kinds of version negotiation", async () => {
  for (const mode of ["legacy", "auto"]) {
    const { call } = await connect("", { versionNegotiation: { mode } });
    await call("new_game", { level: "######\n#@$ .#\n######\n\n#######\n#@ $ .#\n#######", number: 2 });
    const refused = await call("move", { moves: ["r", "u", "r"] });
    expect(refused).toMatchObject({
      isError: true,
      status: "playing",
      board: { rows: ["#######", "# @$ .#", "#######"] },
    });
    expect(refused.words).toMatch(/^The move "u" is illegal: .*cannot go up.*Only the 1 move before it.*never pulls/s);
    const { image } = await call("look", { picture: true });
    expect([image.mimeType, Buffer.from(image.data, "base64").toString("latin1", 1, 4)]).toEqual(["image/png", "PNG"]);
  }
});

test("bad requests are errors that name the cause, and the game stays", async () => {
  const { call } = await connect();
  expect(await call("look")).toMatchObject({ isError: true, words: expect.stringContaining("call new_game") });
  const { board } = await call("new_game", { puzzle: "mines" });
  writeFileSync(join(folder, "private.xsb"), "#####\n#@$.#\n#####\n");
  for (const [name, given, cause] of [
    ["new_game", {}, "give a puzzle"],
    ["new_game", { puzzle: "mines", settings: { colour: 1 } }, 'no setting "colour"'],
    ["new_game", { puzzle: "mines", settings: { mines: 500 } }, "not 500"],
    ["new_game", { level: "private.xsb" }, "in no format"],
    ["new_game", { level: "#####\n#@$.#\n#####", number: 2 }, "only 1 level"],
    ["move", { moves: "open 1,1" }, "must be array"],
    ["undo", {}, "no move to undo"],
  ]) {
    expect(await call(name, given)).toMatchObject({ isError: true, words: expect.stringContaining(cause) });
  }
  expect((await call("look")).board).toEqual(board);
});

const EVERY_CELL = Array.from({ length: 81 }, (_, cell) => `open ${cell % 9},${Math.floor(cell / 9)}`);

test("an exam has the games of exercise and no help, survives a restart, and compares the agent with a program", async () => {
  const words = "--exam mines --games 4 --seed hush --name Candidate --bot builtin --out exam";
  const first = await connect(words);
  expect(await first.names()).toEqual(["list_puzzles", "next_game", "look", "move", "resign"]);
  expect(existsSync(join(folder, "exam"))).toBe(false);
  const seen = [await first.call("next_game"), await first.call("move", { moves: ["open 0,0"] })];
  expect(JSON.stringify(seen.map(({ words, ...rest }) => [rest.board, rest.text]))).not.toContain("*");
  expect(JSON.stringify(seen)).not.toContain("hush");
  expect(await first.call("move", { moves: EVERY_CELL })).toMatchObject({ game: 1, outcome: "lost" });
  expect(await first.call("move", { moves: [] })).toMatchObject({ isError: true });
  await first.call("next_game");
  await first.client.close();
  expect(text("exam", "report.html")).toContain("The run is not finished");

  const { call } = await connect(words);
  expect([(await call("next_game")).game, (await call("next_game")).game]).toEqual([2, 2]);
  expect(await call("move", { moves: ["open 99,0"] })).toMatchObject({ isError: true, outcome: "illegal-move" });
  await call("next_game");
  await call("resign");
  await call("next_game");
  const { call: free } = await connect();
  await free("new_game", { puzzle: "mines", seed: "hush", number: 4 });
  await call("move", { moves: (await free("solve")).moves });
  expect(await call("next_game")).toMatchObject({ status: "over", games: 4 });

  exercise("program", "builtin", "mines --games 4 --seed hush");
  const of = (name) => resultsIn("exam").filter(({ bot }) => bot === name);
  expect(of("builtin").map(({ capture, ...rest }) => rest)).toEqual(
    resultsIn("program").map(({ capture, ...rest }) => rest),
  );
  expect(of("Candidate").map(({ outcome }) => outcome)).toEqual([
    "lost",
    "illegal-move",
    "gave-up",
    of("builtin")[3].outcome,
  ]);
  expect(json("show", join("exam", of("Candidate")[0].capture))[0].status).toBe("lost");
  expect(text("exam", "report.html")).toContain("Which is better?");
  expect(run(["mcp", ...words.replace("hush", "other").split(" ")], "").stderr).toContain("holds a different run");
});

test("an exam is refused if another has taken its folder meanwhile, or another bot does not start", async () => {
  const [first, second] = await Promise.all(
    ["one", "two"].map((seed) => connect(`--exam mines --seed ${seed} --out both`)),
  );
  await first.call("next_game");
  expect((await second.call("next_game")).words).toContain("is running in");
  await first.client.close();
  expect((await second.call("next_game")).words).toContain("holds a different run");
  const { words } = await (await connect("--exam mines --bot no-such-program")).call("next_game");
  expect(words).toBe("another program in this exam did not start; the server's log says why");
});

test("each flip in Masterball's move guide moves the wedges that the guide names", async () => {
  const { call } = await connect();
  const start = await call("new_game", {
    puzzle: "masterball",
    settings: { wedges: 10, rings: 1, orient: true },
    seed: "a",
  });
  const flips = [...start.words.matchAll(/"([\d ]+)" wedges ([\d,]+)/g)];
  expect(flips).toHaveLength(10);
  for (const [, move, wedges] of flips) {
    const half = wedges.split(",").map(Number);
    const { colours } = (await call("move", { moves: [move] })).board;
    expect(half.map((wedge) => colours[wedge])).toEqual(half.map((wedge) => start.board.colours[wedge]).reverse());
    await call("undo");
  }
});

test.each([
  ["--exam", "name it"],
  ["--games 3", "--games is for an exam"],
  ["--exam mines --mines 500", "not 500"],
])("mcp %s is refused at once", (words, cause) => {
  expect(run(["mcp", ...words.split(" ")], "")).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

const request = (id, name, given = {}) => ({ id, method: "tools/call", params: { name, arguments: given } });
const cancel = (requestId) => ({ method: "notifications/cancelled", params: { requestId } });

/** A client that writes its own lines, and sees every reply. */
async function connectRaw(...words) {
  const server = launch(["mcp", ...words]);
  const replies = () => server.out.split("\n").slice(0, -1).map(JSON.parse);
  const reply = (id) => until(() => replies().find((one) => one.id === id));
  const send = (...messages) =>
    server.stdin.write(messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join(""));
  const clientInfo = { name: "test", version: "1" };
  send({ id: "hello", method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } });
  await reply("hello");
  send({ method: "notifications/initialized" });
  return {
    server,
    send,
    reply,
    answeredIds: () => replies().flatMap(({ id }) => (typeof id === "number" ? id : [])),
    async call(id, name, given) {
      send(request(id, name, given));
      return (await reply(id)).result.structuredContent;
    },
    /** Waits until the server has taken in all that was sent before. */
    async ping(id) {
      send({ id, method: "ping" });
      await reply(id);
    },
  };
}

test("a cancelled search stops, the cancelled calls behind it change nothing, and the next search works", async () => {
  const { send, call, ping, answeredIds } = await connectRaw("--time-limit", "1000");
  await call(1, "new_game", { puzzle: "masterball", settings: { wedges: 12, rings: 6, orient: true }, seed: "a" });
  const { board } = await call(2, "move", { moves: ["0 0 13 0"] });
  // No ball of this size can be proved shortest, so the search lasts until it is stopped.
  send(request(3, "solve", { optimal: true }), request(4, "move", { moves: ["0 0 13 0"] }));
  send(request(5, "undo"), request(6, "new_game", { puzzle: "mines" }));
  await ping("queued");
  send(...[6, 5, 4, 3].map(cancel));
  expect(await call(7, "look")).toMatchObject({ board, moveCount: 1 });
  await call(8, "new_game", { level: "#####\n#@$.#\n#####" });
  expect(await call(9, "solve")).toMatchObject({ status: "solved" });
  expect(answeredIds()).toEqual([1, 2, 7, 8, 9]);
});

test.each([
  ["free play", [], "new_game", "new_game", { puzzle: "mines" }],
  ["an exam", ["--exam", "mines", "--out", "cancelled"], "next_game", "resign", {}],
])("in %s, a move that arrives with its cancellation is not made", async (_, words, start, end, given) => {
  const { send, call, answeredIds } = await connectRaw(...words);
  await call(1, start, given);
  send(request(2, "move", { moves: ["open 0,0"] }), cancel(2), request(3, end, given), cancel(3));
  expect(await call(4, "look")).toMatchObject({ game: 1, status: "playing", moveCount: 0 });
  expect(answeredIds()).toEqual([1, 4]);
});

test("in an exam, a losing move that is cancelled while its result is worked out is still answered", async () => {
  const { send, call, ping, answeredIds } = await connectRaw("--exam", "mines", "--out", "late");
  await call(1, "next_game");
  send(request(2, "move", { moves: EVERY_CELL }));
  await ping("begun");
  send(cancel(2));
  expect(await call(3, "look")).toMatchObject({ status: "lost" });
  expect(answeredIds()).toEqual([1, 2, 3]);
});

test("in an exam, a cancelled wait for a slow bot holds up no other call", async () => {
  writeFileSync(join(folder, "slow.cjs"), `console.log('{"id": 1, "method": "next"}'); process.stdin.resume();`);
  const otherBot = ["--bot", node(join(folder, "slow.cjs")), "--move-limit", "1000"];
  const { send, call, ping } = await connectRaw("--exam", "mines", "--out", "slow", ...otherBot);
  await call(1, "next_game");
  await call(2, "resign");
  send(request(3, "next_game"));
  await ping("waiting");
  send(cancel(3));
  expect(await call(4, "look")).toMatchObject({ game: 1, status: "lost" });
});

test("a message of 12 MiB is served; a longer or damaged one gets an error with its id, and the game stays", async () => {
  const { server, send, call, reply } = await connectRaw();
  const level = "#####\n#@$.#\n#####\n";
  const padded = JSON.stringify({ jsonrpc: "2.0", ...request(1, "new_game", { level }) }) + " ".repeat(12 * 2 ** 20);
  server.stdin.write(`${padded}\n`);
  expect((await reply(1)).result.structuredContent).toMatchObject({ puzzle: "sokoban" });
  const { id, ...huge } = request(2, "new_game", { id: 99, level: " ".repeat(65 * 2 ** 20) });
  send({ id, ...huge }, { ...huge, id: "last" });
  server.stdin.write('{"id": 3, "method": \n{"jsonrpc": "2.0", "id": 4}\n');
  const tooLong = { code: -32600, message: "The message is longer than 64 MiB." };
  expect(await Promise.all([2, "last", 3, 4].map(reply))).toMatchObject(
    [tooLong, tooLong, { code: -32700 }, { code: -32600 }].map((error) => ({ error })),
  );
  expect(await call(5, "move", { moves: ["r"] })).toMatchObject({ status: "won" });
  server.stdin.end();
  expect(await server.ended).toBe(0);
});
