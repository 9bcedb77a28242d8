// The options of the commands that serve the browser app: `--port`, `--host` and `--no-open`.
import type { Command } from "commander";
import { wholeNumber } from "./common.ts";

export interface LaunchOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

export const LOOPBACK = "127.0.0.1";

export const withPortOptions = (command: Command): Command =>
  command
    .option("--port <n>", "the app's port; a browser keeps its saves for each one apart", wholeNumber(0, 65535), 5505)
    .option("--no-open", "do not open a browser");

export const withLaunchOptions = (command: Command): Command =>
  withPortOptions(command).option(
    "--host <address>",
    "the address to listen on; 0.0.0.0 lets a phone on your network play, but no bot",
    LOOPBACK,
  );
