// The `serve` command, which serves the browser app and opens it. It runs when no command is named.
import { Command } from "commander";
import { launchApp } from "../io/launch-app.ts";
import { type LaunchOptions, withLaunchOptions } from "../options/launch.ts";

export const serveCommand = withLaunchOptions(new Command("serve"))
  .description("serve the app (the default command)")
  .action(async (options: LaunchOptions) => {
    await launchApp(options);
  });
