// The gallery, which is the app's home page. It has a card for each puzzle, the daily levels, links to the other pages,
// and the list of saved games. It must load no puzzle, so that it stays a small download.
import { FolderOpen, Info, Settings } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PUZZLES } from "../../../puzzles/index.ts";
import type { PlayerActivity } from "../../../store/scores/progress.ts";
import { warnOfUnprotectedWins } from "../../app/persistence.ts";
import { UpdateButton } from "../../app/release/update-button.tsx";
import { ABOUT } from "../../app/routes.ts";
import { APP_SCOPE, APP_SETTINGS, changeSettings, settingsOf } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { pickAndOpenFiles } from "../../files/file-input.ts";
import { IconButton } from "../../ui/controls.tsx";
import { SettingsForm } from "../../ui/settings-form.tsx";
import { SiteHeader } from "../../ui/site-header.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { DailyLevels } from "../daily/daily-levels.tsx";
import { DataPageLinks } from "../data-page-frame.tsx";
import { EditorLinks } from "../editor/links.tsx";
import { LearnLinks } from "../learn/links.tsx";
import { PuzzleCard } from "./card.tsx";
import { SavedGameList } from "./saved-games.tsx";

export function Gallery() {
  const [changes, setChanges] = useState(0);
  const [showsSettings, setShowsSettings] = useState(false);
  const loaded = useAsync(`${changes}`, () => savedGames.activity());
  // While the list is read again it stays on the page, so that a folded part stays open and the page keeps its place.
  const lastLoaded = useRef<PlayerActivity>(undefined);
  lastLoaded.current = loaded ?? lastLoaded.current;
  const activity = lastLoaded.current;
  const saves = activity?.saves;
  useEffect(() => void warnOfUnprotectedWins(), []);
  return (
    <div class="home">
      <SiteHeader title="Fivefold">
        <UpdateButton />
        <IconButton showsLabel icon={FolderOpen} label="Open a file" onClick={pickAndOpenFiles} />
        <IconButton
          icon={Settings}
          label="Settings"
          expanded={showsSettings}
          onClick={() => setShowsSettings(!showsSettings)}
        />
        <a class="icon-button" href={ABOUT} aria-label="About" title="About">
          <Info size={20} aria-hidden="true" />
        </a>
      </SiteHeader>
      <main>
        {showsSettings && (
          <SettingsForm
            settings={APP_SETTINGS}
            values={settingsOf(APP_SCOPE)}
            onChange={(values) => changeSettings(APP_SCOPE, values)}
          />
        )}
        <p class="welcome">
          Five classic puzzles. Pick one
          <span class="wide-only">, or drop a level or a saved game anywhere on the page</span>.
        </p>
        {saves && (
          <div class="cards">
            {PUZZLES.map((listing) => (
              <PuzzleCard key={listing.id} listing={listing} saves={saves} />
            ))}
          </div>
        )}
        {activity && <DailyLevels activity={activity} />}
        {saves && <LearnLinks />}
        {saves && <EditorLinks />}
        {saves && <DataPageLinks />}
        {saves && <SavedGameList saves={saves} onChange={() => setChanges((count) => count + 1)} />}
      </main>
    </div>
  );
}
