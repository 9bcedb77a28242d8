// The page "My collections". It lists the user's collections, and imports, creates and removes them.
import { FolderOpen, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { plural } from "../../../core/util/text.ts";
import { findPuzzle, type Listing, PUZZLES } from "../../../puzzles/index.ts";
import type { StoredCollection } from "../../../store/row-types.ts";
import { countSolved, type PlayerActivity, progressIn } from "../../../store/scores/progress.ts";
import { collectionsRoute, navigate } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { reportSaveFailure, savedGames, store } from "../../app/storage.ts";
import { chooseFiles } from "../../files/file-input.ts";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";
import { useAsync } from "../../ui/use-async.ts";
import { DataPageFrame } from "../data-page-frame.tsx";
import { importFile } from "./files.ts";
import { LevelPreview } from "./level-preview.tsx";
import { newCollection } from "./own-collections.ts";
import { collectionsVersion, removals, removeCollection } from "./removal.ts";

const PREVIEW_COUNT = 3;

function CollectionCard({
  stored,
  listing,
  activity,
}: {
  stored: StoredCollection;
  listing: Listing;
  activity: PlayerActivity;
}) {
  const { id, title, size, file } = stored;
  const loaded = useAsync(id, async () => {
    const puzzle = await listing.load();
    const collection = await savedGames.catalogue.load(puzzle, id);
    return collection && { puzzle, collection };
  });
  const progress = progressIn(id, activity);
  const solved = loaded && countSolved(loaded.collection.order, progress);
  return (
    <li class="collection-card" style={accentStyle(listing)}>
      <a href={collectionsRoute(id)}>
        <span class="cover-previews">
          {loaded?.collection.order.slice(0, PREVIEW_COUNT).map((slot) => (
            <LevelPreview key={slot} puzzle={loaded.puzzle} entry={loaded.collection.entries[slot]} />
          ))}
        </span>
        <b>{title}</b>
        <small>
          {[listing.name, plural(size, "level"), solved && `${solved} solved`, file].filter(Boolean).join(" · ")}
        </small>
      </a>
      <IconButton icon={Trash2} label={`Remove ${title}`} onClick={oncePerClick(() => removeCollection(id, title))} />
    </li>
  );
}

async function importFiles(files: readonly File[]): Promise<void> {
  let id: string | undefined;
  for (const file of files) id = await importFile(file);
  if (id && files.length === 1) navigate(collectionsRoute(id));
  else collectionsVersion.value++;
}

async function createAndOpenCollection(listing: Listing): Promise<void> {
  await newCollection(await listing.load(), `My ${listing.name} levels`).then(
    (id) => navigate(collectionsRoute(id)),
    (error) => reportSaveFailure("The collection", error),
  );
}

const byTitle = new Intl.Collator(undefined, { numeric: true }).compare;

export function CollectionsPage() {
  const [isChoosing, setIsChoosing] = useState(false);
  const [collections, activity] =
    useAsync(`${collectionsVersion.value}`, () => Promise.all([store.collections.list(), savedGames.activity()])) ?? [];
  return (
    <DataPageFrame title="My collections">
      <header class="page-head">
        <h2>My collections</h2>
        <div class="row">
          <button type="button" class="button" onClick={oncePerClick(() => chooseFiles(importFiles))}>
            <FolderOpen size={18} aria-hidden="true" /> Import a file
          </button>
          <button
            type="button"
            class="button primary"
            aria-expanded={isChoosing}
            onClick={oncePerClick(() => setIsChoosing(!isChoosing))}
          >
            <Plus size={18} aria-hidden="true" /> New collection
          </button>
        </div>
      </header>
      {isChoosing && (
        <fieldset class="section-card row puzzle-choice">
          <legend class="visually-hidden">The new collection's puzzle</legend>
          {PUZZLES.map((listing) => (
            <button
              key={listing.id}
              type="button"
              class="button"
              style={accentStyle(listing)}
              onClick={oncePerClick(() => createAndOpenCollection(listing))}
            >
              {listing.name}
            </button>
          ))}
        </fieldset>
      )}
      <div class="removals" aria-live="polite">
        {removals.value.map(({ title, undo }) => (
          <div key={undo} class="section-card">
            <p>“{title}” is removed. Your games, wins and records stay.</p>
            <button type="button" class="button" onClick={oncePerClick(undo)}>
              Undo
            </button>
          </div>
        ))}
      </div>
      {collections?.length === 0 && (
        <p class="empty-state">
          Nothing here yet. The levels that you design are kept here, and so is every file of levels that you open.
        </p>
      )}
      <ul class="collection-cards">
        {collections
          ?.toSorted((a, b) => byTitle(a.title, b.title))
          .map((stored) => {
            const listing = findPuzzle(stored.puzzle);
            return listing && activity && <CollectionCard key={stored.id} {...{ stored, listing, activity }} />;
          })}
      </ul>
    </DataPageFrame>
  );
}
