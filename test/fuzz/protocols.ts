// Fuzz targets for what other programs send: a bot's calls, an agent's tool calls, the live board's messages and HTTP
// requests. All requests go to servers that this file starts.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { WebSocket } from "ws";
import { serve } from "../../scripts/serve.ts";
import { handleBotLine } from "../../src/exerciser/protocol/protocol.ts";
import { BOARD_PATH } from "../../src/exerciser/protocol/relay-messages.ts";
import { BotGame } from "../../src/exerciser/run/bot-game.ts";
import { mutate, mutateData } from "./mutate.ts";
import { PLAYED } from "./samples.ts";
import { lazyResource, temporaryFolder } from "./workspace.ts";

const temporaryHome = () => ({ ...process.env, FIVEFOLD_HOME: temporaryFolder() });

function callsFor(moves) {
  const call = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
  const click = call("click", { x: 1, y: 1, button: "left" });
  const calls = [call("hello", { protocol: 1, name: "Bot" }), call("move", { moves }), click, call("next")];
  return [...calls, [call("focus"), click, call("endBurst"), call("capture"), call("resign")]];
}

export async function botCalls(random) {
  const { puzzle, record } = random.pick(PLAYED);
  const botGame = new BotGame(puzzle, 1, { level: record.level });
  const snapshot = () => botGame.snapshot;
  const [burst, play, resign] = [botGame.burst, botGame.play, botGame.end].map((method) => method.bind(botGame));
  const host = {
    puzzle,
    hello: () => ({}),
    next: snapshot,
    capture: snapshot,
    burst,
    play,
    resign: () => void resign("gave-up"),
  };
  const call = random.pick(callsFor(record.moves.slice(0, 5)));
  const { line } = await handleBotLine(mutate(JSON.stringify(call), random), host);
  const replies = line ? [JSON.parse(line)].flat() : [];
  for (const reply of replies) assert.ok("result" in reply || reply.error.message);
  return replies.some((reply) => "result" in reply);
}

const agent = lazyResource(
  async () => {
    const client = new Client({ name: "fuzzer", version: "1" });
    const args = ["dist/cli.js", "mcp", "--time-limit", "0.01"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env: temporaryHome() }));
    return client;
  },
  (client) => client.close(),
);

export async function toolCalls(random) {
  const client = await agent();
  const { puzzle, record } = random.pick(PLAYED);
  const level = JSON.stringify({ ...record, moves: record.moves.slice(0, 1), redo: undefined, steps: undefined });
  const settings = Object.fromEntries(puzzle.menu.settings.map(({ key, of }) => [key, of({})]));
  const [name, given] = random.pick([
    ["new_game", { puzzle: puzzle.id, settings, seed: "seed", number: 2 }],
    ["new_game", { puzzle: puzzle.id, level, number: 1 }],
    ["move", { moves: record.moves.slice(1, 4) }],
    ["undo", { count: 1 }],
    ["look", { picture: false }],
    ["solve", { optimal: false }],
  ]);
  assert.ok(!(await client.callTool({ name: "new_game", arguments: { level } })).isError);
  const reply = await client.callTool({ name, arguments: { ...mutateData(given, random) } });
  // The SDK also reports an uncaught exception as an error, but that error has no structured content.
  if (!reply.structuredContent) assert.match(reply.content[0].text, /^Input validation error/);
  return !reply.isError;
}

const server = lazyResource(
  () => serve(["serve"], temporaryHome()),
  ({ stop }) => stop(),
);

const bot = lazyResource(
  async () => {
    const socket = new WebSocket((await server()).botAddress);
    await once(socket, "open");
    return socket;
  },
  (socket) => socket.terminate(),
);

async function openPage() {
  const { origin, host } = new URL((await server()).address);
  return new WebSocket(`ws://${host}${BOARD_PATH}`, { origin });
}

/** After a damaged line and a page's damaged answer, the next page can still answer the bot's next call. */
export async function relayMessages(random) {
  const [caller, first] = [await bot(), await openPage()];
  const received = [];
  const answered = new Promise((resolve) =>
    caller
      .removeAllListeners("message")
      .on("message", (data) => (`${data}` === "last" ? resolve() : received.push(data))),
  );
  caller.send(`${mutate(JSON.stringify(random.pick(callsFor([]))), random)}\nanother line`);
  const botId = JSON.parse((await once(first, "message"))[0]).bot;
  first.send(mutate(JSON.stringify({ bot: botId, answer: "first" }), random));
  first.close();
  await once(first, "close");

  const second = (await openPage()).on("message", (data) => {
    const { bot, line } = JSON.parse(data);
    second.send(JSON.stringify({ bot, answer: line === "last" ? line : undefined }));
  });
  caller.send("last");
  await answered;
  second.close();
  await once(second, "close");
  return received.length > 0;
}

const PATHS = [
  "/",
  "/index.html?a=%41",
  "/%69con.svg",
  "/login-name",
  `/handover/${"0a".repeat(16)}.permit`,
  BOARD_PATH,
];

/** Only the text of the request is damaged. It always goes to the same server. */
export async function serverAddresses(random) {
  const { hostname, port, host } = new URL((await server()).address);
  const path = random.below(4) ? mutate(random.pick(PATHS), random) : `${random.pick(PATHS)}#`;
  const connectionHeader = random.below(6) ? "Connection: close" : "Connection: upgrade\r\nUpgrade: websocket";
  const socket = connect(Number(port), hostname);
  socket.write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n${connectionHeader}\r\n\r\n`);
  const [reply] = await Promise.race([once(socket, "data"), once(socket, "close")]).finally(() => socket.destroy());
  assert.match(String(reply), /^HTTP\/1\.1 [24]\d\d /, JSON.stringify(path));
  return String(reply).startsWith("HTTP/1.1 200");
}
