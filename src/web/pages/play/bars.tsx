import { CircleHelp, FolderOpen, House, LayoutGrid, PencilRuler, Settings, Shuffle, SkipForward } from "lucide-preact";
import { collectionAt } from "../../../store/saves/daily.ts";
import { nameOfSave } from "../../app/games.ts";
import { GALLERY } from "../../app/routes.ts";
import { IconButton } from "../../ui/controls.tsx";
import type { PanelName, Table } from "./model.ts";

export const newGameLabel = ({ source, trial }: Table): string =>
  trial ? "Back to the editor" : collectionAt(source.place) ? "Next level" : "New game";

/** The start of a top bar: the way home, and what is on the board. */
export function Heading({ name, subtitle }: { name: string; subtitle: string }) {
  return (
    <>
      <a class="icon-button" href={GALLERY} aria-label="Gallery" title="Gallery">
        <House size={20} aria-hidden="true" />
      </a>
      <div class="heading">
        <h1>{name}</h1>
        {subtitle && <p title={subtitle}>{subtitle}</p>}
      </div>
    </>
  );
}

export function TopBar({ table, name }: { table: Table; name: string }) {
  const { source, puzzle } = table;
  const { title } = table.session.game.about;
  // A title that only repeats the level's number adds nothing.
  const number = /^(?:level )?(\d+)$/i.exec(title ?? "")?.[1];
  const ownTitle = number ? !source.place && `Level ${number}` : title;
  const subtitle = [nameOfSave(source), ownTitle].filter(Boolean).join(" · ");
  const hasLevels = Boolean(collectionAt(source.place) || puzzle.packs);
  const opener = (panel: PanelName) => ({
    expanded: table.panel.value === panel,
    onClick: () => table.togglePanel(panel),
  });
  return (
    <header class="top-bar">
      <Heading name={name} subtitle={subtitle} />
      {!table.trial && (
        <>
          {/* On a phone the level's name needs the room, and Levels leads on as well. */}
          <span class={source.place && hasLevels ? "wide-only" : undefined}>
            <IconButton
              worded
              icon={collectionAt(source.place) ? SkipForward : Shuffle}
              label={newGameLabel(table)}
              onClick={() => table.dispatch({ command: "new" })}
            />
          </span>
          {hasLevels && <IconButton worded icon={LayoutGrid} label="Levels" {...opener("levels")} />}
          {puzzle.editor && (
            <span class="wide-only">
              <IconButton worded icon={PencilRuler} label="Edit" onClick={() => table.edit()} />
            </span>
          )}
        </>
      )}
      <IconButton worded icon={FolderOpen} label="File" {...opener("file")} />
      <IconButton icon={Settings} label="Settings" {...opener("settings")} />
      <IconButton icon={CircleHelp} label="Help" {...opener("help")} />
      {table.trial && (
        <button type="button" class="button primary" title="Back to the editor (Y)" onClick={() => table.edit()}>
          <PencilRuler size={16} aria-hidden="true" /> Edit
        </button>
      )}
    </header>
  );
}
