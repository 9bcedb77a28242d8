// The messages between the server and the page of a live board. The server only relays a bot's lines, and the page
// answers them.
export const BOT_PATH = "/live/bot";
export const BOARD_PATH = "/live/board";

/** The WebSocket close code for a page that a newer page has replaced. */
export const REPLACED_CLOSE_CODE = 4000;

/** A line from a bot. `bot` is unique to the bot's connection. */
export interface BotLine {
  readonly bot: number;
  readonly line: string;
  /** The line's number among this bot's lines, starting at 0. */
  readonly number: number;
  /** This is true if an earlier page got the same line and closed without answering. */
  readonly again: boolean;
}

/** A message without a line says that the bot has left. */
export type MessageToPage = BotLine | { readonly bot: number; readonly line?: undefined };

/** The page sends one of these for each line, even if the bot gets no answer. */
export interface MessageFromPage {
  readonly bot: number;
  readonly answer?: string;
}

/** Says that a bot's page has closed and stayed away, or that there is a page again. */
export type PageStatus = "gone" | "back";

/** A client that adds this to the bots' address gets each `PageStatus` as a binary message. Answers are always text. */
export const STATUS_PARAMETER = "page-status";

/** Describes a page status to the user. `address` is the URL that opens a new page. */
export const describePageStatus = (status: PageStatus, address: string): string =>
  status === "gone"
    ? `the page is closed or has stopped accepting programs, so the bot is waiting. To go on, open ${address}`
    : "a page is connected again, so the bot goes on";
