// Answers the original programs' options `-version`, `-help` and `-scores`, which print something and start no game.
import { version } from "../../../../package.json";
import { hasFeature } from "../../../core/contract/features.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { type OptionUsage, optionsOf, usageLines, usageOfOption } from "../../../core/x11-options/parse.ts";
import type { LegacyCli, PlaySetup } from "../../../core/x11-options/setup.ts";
import type { Listing } from "../../../puzzles/index.ts";
import { folderBackend } from "../../../store/backends/disk/folder.ts";
import { readScoreFile } from "../../../store/backends/disk/score-file.ts";
import { HighScoreStore } from "../../../store/scores/high-scores.ts";
import { print, warn } from "../../io/output.ts";
import { scoreLines } from "../scores/format.ts";
import { menuCommand } from "./setup.ts";

async function usageOf(puzzle: Puzzle, legacyCli: LegacyCli | undefined): Promise<string[]> {
  const menu = (await menuCommand(puzzle)).command.options.map(({ flags, description, argChoices }): OptionUsage => {
    return [flags, argChoices ? `${description}: ${argChoices.join(", ")}` : description];
  });
  const lines = usageLines([...menu, ...optionsOf(legacyCli).map(usageOfOption)]);
  const flags = ["[--web]", puzzle.lesson && "[--tutorial]", hasFeature(puzzle, "daily") && "[--daily [DATE]]"];
  return [`Usage: fivefold play ${puzzle.id} ${flags.filter(Boolean).join(" ")} [option...]`, "", ...lines];
}

export async function answerQuery(
  listing: Listing,
  puzzle: Puzzle,
  legacyCli: LegacyCli | undefined,
  setup: PlaySetup,
): Promise<void> {
  const { scoreFile } = setup.display;
  const replaces = listing.original ? `, in place of ${listing.original}` : "";
  if (setup.query === "version") print([`Fivefold ${version}, ${listing.name}${replaces}`]);
  else if (setup.query === "help") print(await usageOf(puzzle, legacyCli));
  else if (scoreFile) print(scoreLines(readScoreFile(puzzle, scoreFile)));
  else
    print(
      scoreLines((await new HighScoreStore(folderBackend(warn)).all()).filter((score) => score.puzzle === puzzle.id)),
    );
}
