import type { WebSocket } from "ws";
import { type FromBoard, REPLACED, type ToBoard } from "../exerciser/relay-messages.ts";

/** A bot that sends this far ahead is not listened to until the page has caught up. */
const MOST_LINES = 1000;

/** Carries one bot's lines to one page, one at a time, and keeps them while there is no page. */
export class Relay {
  #board: WebSocket | undefined;
  #bot: WebSocket | undefined;
  /** Counts bots, so that an answer for one that has gone reaches no other. */
  #turn = 0;
  #lines: string[] = [];
  /** The page that has been given the first of the lines. */
  #asked: WebSocket | undefined;

  get hasBot(): boolean {
    return this.#bot !== undefined;
  }

  addBoard(board: WebSocket): void {
    this.#board?.close(REPLACED);
    this.#board = board;
    board.on("message", (data) => board === this.#board && this.#answered(String(data)));
    board.on("close", () => {
      if (board === this.#board) this.#board = undefined;
    });
    this.#pass();
  }

  addBot(bot: WebSocket): void {
    this.#bot = bot;
    bot.on("message", (data) => {
      for (const line of String(data).split("\n")) if (line.trim()) this.#lines.push(line);
      if (this.#lines.length > MOST_LINES) bot.pause();
      this.#pass();
    });
    bot.on("close", () => {
      this.#tell({ bot: this.#turn++ });
      [this.#bot, this.#asked, this.#lines] = [undefined, undefined, []];
    });
  }

  #tell(message: ToBoard): void {
    this.#board?.send(JSON.stringify(message));
  }

  #pass(): void {
    if (!this.#board || this.#asked === this.#board || this.#lines.length === 0) return;
    this.#tell({ bot: this.#turn, line: this.#lines[0], again: this.#asked !== undefined });
    this.#asked = this.#board;
  }

  async #answered(text: string): Promise<void> {
    let message: Partial<FromBoard> | null;
    try {
      message = JSON.parse(text);
    } catch {
      return this.#board?.close(1007);
    }
    const bot = this.#bot;
    if (!bot || !this.#asked || message?.bot !== this.#turn) return;
    this.#lines.shift();
    this.#asked = undefined;
    const { answer } = message;
    if (typeof answer === "string") await new Promise((sent) => bot.send(answer, sent));
    if (this.#lines.length <= MOST_LINES) bot.resume();
    this.#pass();
  }
}
