import { FolderOpen, Info, Settings, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { plural } from "../../core/words.ts";
import { findPuzzle, PUZZLES } from "../../puzzles/index.ts";
import { isInProgress } from "../../store/library.ts";
import type { Summary } from "../../store/store.ts";
import { IconButton } from "../controls.tsx";
import { Today } from "../daily/today.tsx";
import { DesignLinks } from "../editor/links.tsx";
import { listSaves, loadSave, nameOfSave } from "../games.ts";
import { pickFile } from "../intake.ts";
import { KeepingLinks } from "../keeping-frame.tsx";
import { notice, notify } from "../notices.ts";
import { UpdateButton } from "../release/update-button.tsx";
import { ABOUT, playRoute } from "../route.ts";
import { APP, APP_SETTINGS, accentStyle, changeSettings, settingsOf } from "../settings.ts";
import { SettingsForm } from "../settings-form.tsx";
import { library } from "../storage.ts";
import { useAsync } from "../use-async.ts";
import { Card } from "./card.tsx";
import { Masthead } from "./masthead.tsx";

const SAVES_SHOWN = 8;

function SavedGames({ saves, onChange }: { saves: readonly Summary[]; onChange: () => void }) {
  const [showsAll, setShowsAll] = useState(false);
  const remove = async (id: string) => {
    const save = await loadSave(id);
    await library.remove(id);
    onChange();
    const restore = async () => {
      notice.value = undefined;
      if (save) await library.save(save);
      onChange();
    };
    notify("The game is removed", "plain", { label: "Undo", run: restore });
  };
  return (
    <section class="saves">
      <h2>Your games</h2>
      <ul>
        {saves.slice(0, showsAll ? undefined : SAVES_SHOWN).map((save) => {
          const listing = findPuzzle(save.puzzle);
          return (
            <li key={save.id} style={listing && accentStyle(listing)}>
              <a href={playRoute(save.puzzle, save.id)}>
                <b>{listing?.name}</b>
                <span>{nameOfSave(save)}</span>
                <small>
                  {save.status !== "playing" && `${save.status} · `}
                  {plural(save.moveCount, "move")} ·{" "}
                  {new Date(save.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </a>
              <IconButton icon={Trash2} label="Remove" onClick={() => remove(save.id)} />
            </li>
          );
        })}
      </ul>
      {saves.length > SAVES_SHOWN && !showsAll && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          Show all {saves.length}
        </button>
      )}
    </section>
  );
}

export function Gallery() {
  const [changes, setChanges] = useState(0);
  const [showsSettings, setShowsSettings] = useState(false);
  const saves = useAsync(`${changes}`, listSaves);
  // The level picker has the finished levels of collections, and an untouched dealt game is nothing to miss.
  const listed = saves?.filter((save) => (save.place ? isInProgress(save) : save.moveCount > 0 || save.title));
  return (
    <div class="home">
      <Masthead title="Fivefold">
        <UpdateButton />
        <IconButton worded icon={FolderOpen} label="Open a file" onClick={pickFile} />
        <IconButton
          icon={Settings}
          label="Settings"
          expanded={showsSettings}
          onClick={() => setShowsSettings(!showsSettings)}
        />
        <a class="icon-button" href={ABOUT} aria-label="About" title="About">
          <Info size={20} aria-hidden="true" />
        </a>
      </Masthead>
      <main>
        {showsSettings && (
          <SettingsForm
            settings={APP_SETTINGS}
            values={settingsOf(APP)}
            onChange={(values) => changeSettings(APP, values)}
          />
        )}
        <p class="welcome">
          Five classic puzzles. Pick one
          <span class="wide-only">, or drop a level or a saved game anywhere on the page</span>.
        </p>
        {saves && (
          <div class="cards">
            {PUZZLES.map((listing) => {
              const latest = saves.find((save) => save.puzzle === listing.id);
              return (
                <Card
                  key={listing.id}
                  listing={listing}
                  saves={saves}
                  current={latest && isInProgress(latest) ? latest : undefined}
                />
              );
            })}
          </div>
        )}
        {saves && <Today saves={saves} />}
        {saves && <KeepingLinks />}
        {saves && <DesignLinks />}
        {listed && listed.length > 0 && <SavedGames saves={listed} onChange={() => setChanges((count) => count + 1)} />}
      </main>
    </div>
  );
}
