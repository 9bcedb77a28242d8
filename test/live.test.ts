// Tests the server's side of the live board. Plain WebSockets stand in for the page and the bot.
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { serve } from "../scripts/serve.ts";
import { launch, options, until } from "./command.ts";

async function startServer() {
  const { address, botAddress, stop } = await serve(["serve"], options.env);
  onTestFinished(stop);
  const { origin, host } = new URL(address);
  return { botAddress, origin, boardAddress: `ws://${host}/live/board` };
}

function connect(address, settings) {
  const socket = new WebSocket(address, settings).on("error", () => {});
  onTestFinished(() => socket.terminate());
  return socket;
}

const statusOf = (socket) =>
  Promise.race([
    once(socket, "open").then(() => 101),
    once(socket, "unexpected-response").then(([, { statusCode }]) => statusCode),
  ]);

const nextMessage = async (socket) => JSON.parse((await once(socket, "message"))[0]);

test("only a bot with the token, and Fivefold's own page, are let in", async () => {
  const { botAddress, boardAddress, origin } = await startServer();
  const foreign = { origin: "http://other.invalid" };
  const rebound = { headers: { Host: "other.invalid" }, ...foreign };
  const refused = [
    connect(botAddress.replace(/\?.*/, "")),
    connect(botAddress.replace(/.$/, "x")),
    connect(botAddress, foreign),
    connect(botAddress, { headers: rebound.headers }),
    connect(boardAddress),
    connect(boardAddress, foreign),
    connect(boardAddress, rebound),
  ];
  expect(await Promise.all(refused.map(statusOf))).toEqual([401, 401, 403, 403, 403, 403, 403]);
  expect(await statusOf(connect(boardAddress, { origin }))).toBe(101);
  expect(await statusOf(connect(botAddress))).toBe(101);
  expect(await statusOf(connect(botAddress))).toBe(409);
});

test("a call waits for a page, and goes to the next if that one closes", async () => {
  const { botAddress, boardAddress, origin } = await startServer();
  const bot = connect(botAddress);
  await once(bot, "open");
  bot.send("one\ntwo\n");
  const first = connect(boardAddress, { origin });
  const { bot: id, ...line } = await nextMessage(first);
  expect(line).toEqual({ line: "one", number: 0, again: false });
  const second = connect(boardAddress, { origin });
  expect(await nextMessage(second)).toEqual({ bot: id, line: "one", number: 0, again: true });
  second.send(JSON.stringify({ bot: id, answer: "1" }));
  expect(await Promise.all([nextMessage(bot), nextMessage(second)])).toEqual([
    1,
    { bot: id, line: "two", number: 1, again: false },
  ]);
});

test("the server says when a bot's page has gone and when one is back, and sends the bot only answers", async () => {
  const server = launch(["serve", "--port", "0", "--no-open"]);
  await until(() => server.out.includes("Ctrl+C"));
  const [{ origin, host }, bot] = [new URL(/http\S+/.exec(server.out)[0]), connect(/ws:\S+/.exec(server.out)[0])];
  const answer = nextMessage(bot);
  await once(bot, "open");
  bot.send("one");
  const first = connect(`ws://${host}/live/board`, { origin });
  await nextMessage(first);
  first.terminate();
  await until(() => server.err.includes(`so the bot is waiting. To go on, open ${origin}/`));
  const second = connect(`ws://${host}/live/board`, { origin });
  const { bot: id } = await nextMessage(second);
  second.send(JSON.stringify({ bot: id, answer: "1" }));
  expect(await answer).toBe(1);
  await until(() => server.err.includes("a page is connected again"));
});
