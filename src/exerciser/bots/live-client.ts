// Connects a bot that uses standard input and output to the WebSocket of a live board, for `exercise --watch`.
import { once } from "node:events";
import { WebSocket } from "ws";
import { throwInputError } from "../../core/util/result.ts";
import { type PageStatus, STATUS_PARAMETER } from "../protocol/relay-messages.ts";
import { BotProcess, LineTooLongError } from "./bot-process.ts";

/** Runs until the bot or the board ends, and returns a message that says which. The bot's log goes to `onLog`. */
export async function connectToLiveBoard(
  command: string,
  address: string,
  onLog: (text: string) => void,
  onPageStatus: (status: PageStatus) => void,
): Promise<string> {
  const socket = new WebSocket(`${address}&${STATUS_PARAMETER}`);
  await once(socket, "open").catch(({ message }: Error) =>
    throwInputError(
      `the live board cannot be reached: ${message.includes("409") ? "another bot is connected" : message}`,
    ),
  );
  const bot = new BotProcess(command, onLog);
  socket.on("error", () => socket.terminate());
  socket.on("message", async (data, isBinary) => {
    if (isBinary) return onPageStatus(String(data) as PageStatus);
    socket.pause();
    await bot.send(String(data));
    socket.resume();
  });
  const forwardBotLines = async () => {
    for await (const line of bot.lines()) await new Promise((sent) => socket.send(line, sent));
    const exitReason = await bot.close();
    return bot.exchange.length > 0
      ? `the bot has gone: ${exitReason}`
      : throwInputError(`the bot did not start: ${exitReason}`);
  };
  try {
    return await Promise.race([forwardBotLines(), once(socket, "close").then(() => "the live board has closed")]);
  } catch (error) {
    if (error instanceof LineTooLongError) return `the bot was stopped: ${error.message}`;
    throw error;
  } finally {
    socket.terminate();
    await bot.kill();
  }
}
