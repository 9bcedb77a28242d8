// A puzzle's card in the gallery. It previews the game in progress, or else a sample level, and links to the play page.
import { useCallback } from "preact/hooks";
import { group, ORIGIN } from "../../../core/scene/shapes.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { plural } from "../../../core/util/text.ts";
import type { Listing } from "../../../puzzles/index.ts";
import type { SaveSummary } from "../../../store/row-types.ts";
import { isInProgress, nameOfSave, saveToResume } from "../../../store/saves/summary.ts";
import { NEXT_GAME, playRoute } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { useScene } from "../../ui/canvas.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { routeViaTutorial } from "../lesson/route-via-tutorial.ts";
import type { PreviewScenes } from "./preview-scenes.ts";
import { previewOf } from "./previews.ts";

function Picture({ scenes }: { scenes: PreviewScenes }) {
  const draw = (viewport: Size, { name }: Theme) => {
    const { width, shapes } = scenes[name];
    return { ...viewport, shapes: [group(ORIGIN, shapes, { scale: viewport.width / width })] };
  };
  return <canvas ref={useScene(useCallback(draw, [scenes]))} class="preview" />;
}

export function PuzzleCard({ listing, saves }: { listing: Listing; saves: readonly SaveSummary[] }) {
  const latest = saveToResume(saves, listing.id);
  const current = latest && isInProgress(latest) ? latest : undefined;
  const hasEnded = latest && latest.status !== "playing";
  const scenes = useAsync(current?.id ?? "", () => previewOf(listing, current?.id));
  return (
    <a
      class="card"
      href={routeViaTutorial(playRoute(listing.id, current?.id ?? (hasEnded ? NEXT_GAME : undefined)), listing, saves)}
      style={accentStyle(listing)}
    >
      {scenes ? <Picture scenes={scenes} /> : <span class="preview" />}
      <h2>{listing.name}</h2>
      <p>{(current?.place && nameOfSave(current)) || listing.tagline}</p>
      <span class={`button${current ? " primary" : ""}`}>
        {current ? `Continue · ${plural(current.moveCount, "move")}` : "Play"}
      </span>
    </a>
  );
}
