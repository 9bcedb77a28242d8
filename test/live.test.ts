// The server's side of the live board, with sockets in the place of the page and the bot.
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { serve } from "../scripts/serve.ts";
import { options } from "./command.ts";

async function served() {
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

const heard = async (socket) => JSON.parse((await once(socket, "message"))[0]);

test("only a bot with the token, and Fivefold's own page, are let in", async () => {
  const { botAddress, boardAddress, origin } = await served();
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
  const { botAddress, boardAddress, origin } = await served();
  const bot = connect(botAddress);
  await once(bot, "open");
  bot.send("one\ntwo\n");
  const first = connect(boardAddress, { origin });
  expect(await heard(first)).toEqual({ bot: 0, line: "one", again: false });
  const second = connect(boardAddress, { origin });
  expect(await heard(second)).toEqual({ bot: 0, line: "one", again: true });
  second.send(JSON.stringify({ bot: 0, answer: "1" }));
  expect(await Promise.all([heard(bot), heard(second)])).toEqual([1, { bot: 0, line: "two", again: false }]);
});
