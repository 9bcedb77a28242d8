import { Command } from "commander";
import { type LaunchOptions, launch, withLaunchOptions } from "../options/launch.ts";

export const serve = withLaunchOptions(new Command("serve"))
  .description("serve the app (the default command)")
  .action(async (options: LaunchOptions) => {
    await launch(options);
  });
