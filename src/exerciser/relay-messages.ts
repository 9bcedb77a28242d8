// What passes between the server and the page of a live board. The server only carries a bot's lines; the page answers.
export const BOT_PATH = "/live/bot";
export const BOARD_PATH = "/live/board";

/** With this code the server closes a page whose place another has taken. */
export const REPLACED = 4000;

export type ToBoard =
  /** `again` is set where an earlier page got the same line, and closed without answering. */
  | { readonly bot: number; readonly line: string; readonly again: boolean }
  | { readonly bot: number; readonly line?: undefined };

/** One for each line, even if the bot is to get no answer. */
export interface FromBoard {
  readonly bot: number;
  readonly answer?: string;
}
