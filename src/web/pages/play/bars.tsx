// The top bar of the play page, and the heading that other pages share with it.
import {
  ChevronDown,
  CircleHelp,
  FolderOpen,
  House,
  LayoutGrid,
  PencilRuler,
  Settings,
  Shuffle,
  SkipForward,
  X,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { collectionIdOf } from "../../../store/saves/daily.ts";
import { nameOfSave } from "../../../store/saves/summary.ts";
import { GALLERY } from "../../app/routes.ts";
import { largeScreen } from "../../app/settings.ts";
import { IconButton } from "../../ui/controls.tsx";
import type { PlayModel, PlayPanelName } from "./model.ts";
import { presetNameOf } from "./presets.ts";

const BACK_LABELS = {
  test: "Back to the editor",
  replay: "Back to the records",
  practice: "Back to the lesson",
  reverse: "Play forwards",
};

export const newGameLabel = ({ play, host }: PlayModel): string =>
  host ? BACK_LABELS[host.kind] : collectionIdOf(play.source.place) ? "Next level" : "New game";

interface HeadingProps {
  readonly name: string;
  readonly subtitle: string;
  /** They are shown under the title. */
  readonly children?: ComponentChildren;
}

/** The start of a top bar: a link to the gallery, a title and a subtitle. */
export function Heading({ name, subtitle, children }: HeadingProps) {
  return (
    <>
      <a class="icon-button" href={GALLERY} aria-label="Gallery" title="Gallery">
        <House size={20} aria-hidden="true" />
      </a>
      <div class="heading">
        <h1>{name}</h1>
        {subtitle && <p title={subtitle}>{subtitle}</p>}
        {children}
      </div>
    </>
  );
}

/** Names the size of a random game, and opens the settings, which begin with the other sizes. */
function PresetButton({ model }: { model: PlayModel }) {
  const name = presetNameOf(model);
  if (!name) return null;
  return (
    <button type="button" class="preset" onClick={() => model.togglePanel("settings")}>
      {name}
      <span class="visually-hidden">: choose another size</span>
      <ChevronDown size={14} aria-hidden="true" />
    </button>
  );
}

export function PlayTopBar({ model, name }: { model: PlayModel; name: string }) {
  const { source, puzzle } = model.play;
  const { title } = model.play.session.game.about;
  // A title that only repeats the level's number adds nothing.
  const number = /^(?:level )?(\d+)$/i.exec(title ?? "")?.[1];
  const ownTitle = number ? !source.place && `Level ${number}` : title;
  const subtitle = [nameOfSave(source), ownTitle].filter(Boolean).join(" · ");
  const isInCollection = collectionIdOf(source.place) !== undefined;
  const hasLevels = Boolean(isInCollection || puzzle.packs);
  const isLarge = largeScreen.value;
  const panelButtonProps = (panel: PlayPanelName) => ({
    expanded: model.panel.value === panel,
    onClick: () => model.togglePanel(panel),
  });
  return (
    <header class="top-bar">
      <Heading name={name} subtitle={subtitle}>
        <PresetButton model={model} />
      </Heading>
      {!model.host && (
        <>
          {/* On a phone the level's name needs this room, so Next level is among the further controls. */}
          {(isLarge || !isInCollection) && (
            <IconButton
              showsLabel
              icon={isInCollection ? SkipForward : Shuffle}
              label={newGameLabel(model)}
              onClick={() => model.dispatch({ command: "new" })}
            />
          )}
          {hasLevels && <IconButton showsLabel icon={LayoutGrid} label="Levels" {...panelButtonProps("levels")} />}
          {puzzle.editor && isLarge && (
            <IconButton showsLabel icon={PencilRuler} label="Edit" onClick={() => model.edit()} />
          )}
        </>
      )}
      {isLarge && !model.host?.forward && (
        <IconButton showsLabel icon={FolderOpen} label="File" {...panelButtonProps("file")} />
      )}
      <IconButton icon={Settings} label="Settings" {...panelButtonProps("settings")} />
      <IconButton icon={CircleHelp} label="Help" {...panelButtonProps("help")} />
      {model.host?.kind === "replay" && <IconButton icon={X} label="Close the replay" onClick={() => model.leave()} />}
      {model.host?.forward && (
        <button type="button" class="button primary" title="Back to the forward game (V)" onClick={() => model.leave()}>
          Forwards
        </button>
      )}
      {model.host?.kind === "test" && (
        <button type="button" class="button primary" title="Back to the editor (Y)" onClick={() => model.edit()}>
          <PencilRuler size={16} aria-hidden="true" /> Edit
        </button>
      )}
    </header>
  );
}
