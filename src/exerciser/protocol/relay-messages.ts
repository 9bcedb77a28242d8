// What passes between the server and the page of a live board. The server only carries a bot's lines; the page answers.
export const BOT_PATH = "/live/bot";
export const BOARD_PATH = "/live/board";

/** With this code the server closes a page whose place another has taken. */
export const REPLACED = 4000;

/** A line from a bot. `bot` is unique to the bot's connection. */
export interface BotLine {
  readonly bot: number;
  readonly line: string;
  /** Counts the bot's lines from 0. */
  readonly number: number;
  /** Is true if an earlier page got the same line, and closed without answering. */
  readonly again: boolean;
}

/** A message without a line says that the bot has left. */
export type ToBoard = BotLine | { readonly bot: number; readonly line?: undefined };

/** One for each line, even if the bot is to get no answer. */
export interface FromBoard {
  readonly bot: number;
  readonly answer?: string;
}

/** Says that a bot's page has closed and stayed away, or that there is a page again. */
export type PageStatus = "gone" | "back";

/** A client that adds this to the bots' address gets each `PageStatus` as a binary message. Answers are always text. */
export const STATUS_PARAMETER = "page-status";

/** `address` opens a page for the bot. */
export const describePageStatus = (status: PageStatus, address: string): string =>
  status === "gone"
    ? `the page is closed or has stopped accepting programs, so the bot is waiting. To go on, open ${address}`
    : "a page is connected again, so the bot goes on";
