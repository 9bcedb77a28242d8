// Exports one level as a file in any of its puzzle's formats, as a link, or as an SVG or PNG picture.

import { FileDown, Image, Link } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { CanvasPainter, DEFAULT_FONT } from "../../../board/canvas/painter.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { type Format, finalObservation } from "../../../core/files/format.ts";
import { formatsOf } from "../../../core/files/record-format.ts";
import type { GameData } from "../../../core/game/record.ts";
import { picture } from "../../../core/scene/picture.ts";
import type { Scene } from "../../../core/scene/shapes.ts";
import { toSvg } from "../../../core/scene/svg.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import { levelKeyOf } from "../../../store/level-key.ts";
import { withSolutions } from "../../../store/scores/best-solutions.ts";
import { loadBestSolutions } from "../../../store/scores/load-best-solutions.ts";
import { notify } from "../../app/notices.ts";
import { settingsOf, theme } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { extensionOf, fileNameFor, saveFile } from "../../files/save-file.ts";
import { downloadAs, linkLabel, manualCopyText, shareGame } from "../../files/share.ts";
import { useAsync } from "../../ui/use-async.ts";

async function toPng(scene: Scene): Promise<Blob | null> {
  await document.fonts.load(DEFAULT_FONT).catch(() => undefined);
  const canvas = document.createElement("canvas");
  new CanvasPainter(canvas).paint(scene);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export async function exportLevel(puzzle: Puzzle, game: GameData, as: Format | "link" | "svg" | "png"): Promise<void> {
  if (as === "link") return shareGame(puzzle, game);
  if (typeof as !== "string")
    return downloadAs(
      puzzle,
      as,
      { games: [game] },
      game.title ? fileNameFor(game.title, extensionOf(as)) : as.fileName,
    );
  const { rules, view } = puzzle;
  const scene = picture(view, finalObservation(rules, game), {
    theme: theme.value,
    settings: settingsOf(puzzle.id),
  });
  const content =
    as === "svg" ? toSvg(scene, game.title || `A ${findPuzzle(puzzle.id)?.name} board`) : await toPng(scene);
  if (!content) return notify("This browser cannot make a picture that large. SVG has no such limit.", "error");
  saveFile(fileNameFor(game.title ?? puzzle.id, `.${as}`), content);
}

/** Shows a text for the player to copy by hand, when the page was not allowed to use the clipboard. */
export function ManualCopyField() {
  useEffect(
    () => () => {
      manualCopyText.value = undefined;
    },
    [],
  );
  if (manualCopyText.value === undefined) return null;
  return (
    <label>
      This page may not use the clipboard, so copy this yourself:
      <textarea
        readOnly
        rows={3}
        value={manualCopyText.value}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}

/** Returns the level with the player's best solutions added, once those have been loaded. */
export function useBestSolutions(puzzle: Puzzle, game: GameData): GameData {
  const { level } = game;
  const find = useAsync(levelKeyOf(puzzle, level), () => loadBestSolutions(savedGames, puzzle, level));
  return withSolutions(game, find?.(level) ?? []);
}

/** Shows a button for each way to export a level. */
export function ExportButtons({ puzzle, game: given }: { puzzle: Puzzle; game: GameData }) {
  const game = useBestSolutions(puzzle, given);
  const ways = [
    { Icon: Link, label: linkLabel(), as: "link" as const },
    { Icon: Image, label: "SVG", as: "svg" as const },
    { Icon: Image, label: "PNG", as: "png" as const },
    ...formatsOf(puzzle).map((as) => ({ Icon: FileDown, label: as.name, as })),
  ];
  return (
    <>
      <div class="row">
        {ways.map(({ Icon, label, as }) => (
          <button key={label} type="button" class="button" onClick={() => exportLevel(puzzle, game, as)}>
            <Icon size={18} aria-hidden="true" /> {label}
          </button>
        ))}
      </div>
      <ManualCopyField />
    </>
  );
}
