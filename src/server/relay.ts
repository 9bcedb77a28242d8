// Relays messages between one bot and one page of the live board. The page holds the game and answers the calls. The
// relay queues the bot's lines and sends them one at a time, so no line is lost while the page reloads.
import type { WebSocket } from "ws";
import { MAX_LINE_LENGTH } from "../exerciser/protocol/protocol.ts";
import {
  type MessageFromPage,
  type MessageToPage,
  type PageStatus,
  REPLACED_CLOSE_CODE,
} from "../exerciser/protocol/relay-messages.ts";

/** When a bot's queue exceeds either limit, its socket is paused until the page has caught up. */
const MAX_QUEUED_LINES = 1000;
const MAX_QUEUED_CHARACTERS = 2 * MAX_LINE_LENGTH;

/** A page that is back within this time was only reloaded, which is not worth a message. */
const RELOAD_MS = 3000;

interface ConnectedBot {
  /** The id prevents an answer to a disconnected bot from reaching the next bot. */
  readonly id: number;
  readonly socket: WebSocket;
  readonly onPageStatus: (status: PageStatus) => void;
  /** The lines that are not answered yet, and their total length. */
  readonly lines: string[];
  characters: number;
  linesAnswered: number;
  /** The page to which the first line has been sent. */
  sentTo?: WebSocket;
  isPageGone: boolean;
}

const isQueueFull = ({ lines, characters }: ConnectedBot): boolean =>
  lines.length > MAX_QUEUED_LINES || characters > MAX_QUEUED_CHARACTERS;

/** A new page replaces the current one, and gets the line that is still unanswered. */
export class LiveRelay {
  #page: WebSocket | undefined;
  #bot: ConnectedBot | undefined;
  /** Ids start at the current time, so that a page never confuses a bot with one from an earlier server. */
  #nextBotId = Date.now();
  #reloadTimer: NodeJS.Timeout | undefined;

  get hasBot(): boolean {
    return this.#bot !== undefined;
  }

  addPage(page: WebSocket): void {
    this.#page?.close(REPLACED_CLOSE_CODE);
    this.#page = page;
    clearTimeout(this.#reloadTimer);
    this.#reportPageStatus("back");
    page.on("message", (data) => page === this.#page && this.#handleAnswer(String(data)));
    page.on("close", () => {
      if (page !== this.#page) return;
      this.#page = undefined;
      this.#reloadTimer = setTimeout(() => this.#reportPageStatus("gone"), RELOAD_MS).unref();
    });
    this.#forwardNextLine();
  }

  addBot(socket: WebSocket, onPageStatus: (status: PageStatus) => void): void {
    const bot: ConnectedBot = {
      id: this.#nextBotId++,
      socket,
      onPageStatus,
      lines: [],
      characters: 0,
      linesAnswered: 0,
      isPageGone: false,
    };
    this.#bot = bot;
    socket.on("message", (data) => {
      for (const line of String(data).split("\n")) {
        if (!line.trim()) continue;
        bot.lines.push(line);
        bot.characters += line.length;
      }
      if (isQueueFull(bot)) socket.pause();
      this.#forwardNextLine();
    });
    socket.on("close", () => {
      this.#bot = undefined;
      this.#sendToPage({ bot: bot.id });
    });
  }

  #reportPageStatus(status: PageStatus): void {
    const isGone = status === "gone";
    if (!this.#bot || this.#bot.isPageGone === isGone) return;
    this.#bot.isPageGone = isGone;
    this.#bot.onPageStatus(status);
  }

  #sendToPage(message: MessageToPage): void {
    this.#page?.send(JSON.stringify(message));
  }

  #forwardNextLine(): void {
    const bot = this.#bot;
    if (!bot || !this.#page || bot.sentTo === this.#page || bot.lines.length === 0) return;
    this.#sendToPage({ bot: bot.id, line: bot.lines[0], number: bot.linesAnswered, again: bot.sentTo !== undefined });
    bot.sentTo = this.#page;
  }

  async #handleAnswer(text: string): Promise<void> {
    let message: Partial<MessageFromPage> | null;
    try {
      message = JSON.parse(text);
    } catch {
      return this.#page?.close(1007);
    }
    const bot = this.#bot;
    if (!bot?.sentTo || message?.bot !== bot.id) return;
    bot.characters -= bot.lines.shift()?.length ?? 0;
    bot.linesAnswered++;
    bot.sentTo = undefined;
    const { answer } = message;
    if (typeof answer === "string") await new Promise((sent) => bot.socket.send(answer, sent));
    if (!isQueueFull(bot)) bot.socket.resume();
    this.#forwardNextLine();
  }
}
