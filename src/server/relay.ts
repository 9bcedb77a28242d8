// The middle of the live board, between one bot and one page.
import type { WebSocket } from "ws";
import { LONGEST_LINE } from "../exerciser/protocol/protocol.ts";
import { type FromBoard, type PageStatus, REPLACED, type ToBoard } from "../exerciser/protocol/relay-messages.ts";

/** A bot that sends this far ahead is not listened to until the page has caught up. */
const MOST_LINES = 1000;
const MOST_CHARACTERS = 2 * LONGEST_LINE;

/** A page that is back within this time was only reloaded, which is not worth a message. */
const RELOAD_MS = 3000;

interface ConnectedBot {
  /** Keeps an answer for a bot that has gone from reaching the next one. */
  readonly id: number;
  readonly socket: WebSocket;
  readonly onPageStatus: (status: PageStatus) => void;
  /** The lines that are not answered yet, and their total length. */
  readonly lines: string[];
  characters: number;
  linesAnswered: number;
  /** The page that has been given the first of the lines. */
  asked?: WebSocket;
  isPageGone: boolean;
}

const isFarAhead = ({ lines, characters }: ConnectedBot): boolean =>
  lines.length > MOST_LINES || characters > MOST_CHARACTERS;

/** Carries one bot's lines to one page, one at a time, and keeps them while there is no page. */
export class Relay {
  #board: WebSocket | undefined;
  #bot: ConnectedBot | undefined;
  /** Ids count up from the time, so that a page never takes a bot for one that an earlier server had. */
  #nextBotId = Date.now();
  #reloadTimer: NodeJS.Timeout | undefined;

  get hasBot(): boolean {
    return this.#bot !== undefined;
  }

  addBoard(board: WebSocket): void {
    this.#board?.close(REPLACED);
    this.#board = board;
    clearTimeout(this.#reloadTimer);
    this.#reportPage("back");
    board.on("message", (data) => board === this.#board && this.#answered(String(data)));
    board.on("close", () => {
      if (board !== this.#board) return;
      this.#board = undefined;
      this.#reloadTimer = setTimeout(() => this.#reportPage("gone"), RELOAD_MS).unref();
    });
    this.#pass();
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
      if (isFarAhead(bot)) socket.pause();
      this.#pass();
    });
    socket.on("close", () => {
      this.#bot = undefined;
      this.#tell({ bot: bot.id });
    });
  }

  #reportPage(status: PageStatus): void {
    const isGone = status === "gone";
    if (!this.#bot || this.#bot.isPageGone === isGone) return;
    this.#bot.isPageGone = isGone;
    this.#bot.onPageStatus(status);
  }

  #tell(message: ToBoard): void {
    this.#board?.send(JSON.stringify(message));
  }

  #pass(): void {
    const bot = this.#bot;
    if (!bot || !this.#board || bot.asked === this.#board || bot.lines.length === 0) return;
    this.#tell({ bot: bot.id, line: bot.lines[0], number: bot.linesAnswered, again: bot.asked !== undefined });
    bot.asked = this.#board;
  }

  async #answered(text: string): Promise<void> {
    let message: Partial<FromBoard> | null;
    try {
      message = JSON.parse(text);
    } catch {
      return this.#board?.close(1007);
    }
    const bot = this.#bot;
    if (!bot?.asked || message?.bot !== bot.id) return;
    bot.characters -= bot.lines.shift()?.length ?? 0;
    bot.linesAnswered++;
    bot.asked = undefined;
    const { answer } = message;
    if (typeof answer === "string") await new Promise((sent) => bot.socket.send(answer, sent));
    if (!isFarAhead(bot)) bot.socket.resume();
    this.#pass();
  }
}
