// The page of one collection. It has the collection's credits, a toolbar, the grid of levels and the inspector.

import { Download, FilePlus, Merge, Play, Plus, Redo2, Trash2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isTyping, latinKey } from "../../../board/keys.ts";
import { checkedPart } from "../../../core/files/entries.ts";
import { LIMITS } from "../../../core/util/limits.ts";
import { plural } from "../../../core/util/text.ts";
import { findPuzzle, type Listing } from "../../../puzzles/index.ts";
import { withLevelsAdded } from "../../../store/collections/edits.ts";
import { formatsThatFit } from "../../../store/collections/export.ts";
import { countSolved, progressIn } from "../../../store/scores/progress.ts";
import { resumeCollection } from "../../app/game-routes.ts";
import { notify } from "../../app/notices.ts";
import { collectionsRoute, designRoute, navigate } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { savedGames, store } from "../../app/storage.ts";
import { offerEncodings } from "../../files/encoding-notice.ts";
import { chooseFiles, fileHandler } from "../../files/file-input.ts";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";
import { useAsync } from "../../ui/use-async.ts";
import { DataPageFrame } from "../data-page-frame.tsx";
import { CreditFields } from "./credit-fields.tsx";
import { CreditSaver, typingWrites } from "./credit-saver.ts";
import { readLevels, saveCollection } from "./files.ts";
import { LevelGrid } from "./grid.tsx";
import { Inspector } from "./inspector.tsx";
import { mergeDropped, mergeFiles } from "./merge.ts";
import { CollectionModel } from "./model.ts";
import { OptimiseButton } from "./optimise.tsx";
import { PrintButton } from "./print.tsx";
import { collectionsVersion, removeCollection } from "./removal.ts";

async function addFile(model: CollectionModel, file: File, encoding?: string): Promise<void> {
  const { opened } = (await readLevels(file, model.puzzle, encoding)) ?? {};
  if (!opened) return;
  // A level that is copied out of its file must carry the file's author itself.
  const games = opened.entries.flatMap((entry) =>
    entry.ok ? { ...entry.value, author: entry.value.author ?? opened.author } : [],
  );
  await model.change(`add ${plural(games.length, "level")}`, (edits) => withLevelsAdded(edits, games));
  const added = model.past.value.at(-1);
  offerEncodings(opened, async (chosen) => {
    // The levels are replaced if nothing else has been changed since. Otherwise they are added a second time.
    if (model.past.value.at(-1) === added) await model.undo();
    await addFile(model, file, chosen);
  });
}

async function addFiles(model: CollectionModel, files: readonly File[]): Promise<void> {
  for (const file of files) await addFile(model, file);
}

function Toolbar({ model }: { model: CollectionModel }) {
  const { puzzle, past, future } = model;
  const collection = model.collection.value;
  const play = async () => {
    const route = await resumeCollection(puzzle, await model.afterPendingChanges());
    if (route) navigate(route);
  };
  const [undone, redone] = [past.value.at(-1), future.value.at(-1)];
  return (
    <div class="row">
      <button
        type="button"
        class="button primary"
        disabled={!collection.order.some((slot) => collection.entries[slot].ok)}
        onClick={oncePerClick(play)}
      >
        <Play size={18} aria-hidden="true" /> Play
      </button>
      {puzzle.editor && (
        <a class="button" href={designRoute(puzzle.id, { collection: collection.id })}>
          <Plus size={18} aria-hidden="true" /> New level
        </a>
      )}
      <button type="button" class="button" onClick={oncePerClick(() => chooseFiles((files) => addFiles(model, files)))}>
        <FilePlus size={18} aria-hidden="true" /> Add from a file
      </button>
      {puzzle.symmetry && (
        <button
          type="button"
          class="button"
          onClick={oncePerClick(() => chooseFiles((files) => mergeFiles(model, files)))}
        >
          <Merge size={18} aria-hidden="true" /> Merge a file
        </button>
      )}
      {puzzle.skills.optimiser && <OptimiseButton model={model} />}
      <button
        type="button"
        class="button"
        disabled={collection.order.length === 0}
        onClick={oncePerClick(async () => saveCollection(puzzle, await model.afterPendingChanges()))}
      >
        <Download size={18} aria-hidden="true" /> Save as a file
      </button>
      <PrintButton model={model} />
      <span class="undo-buttons">
        <IconButton
          icon={Undo2}
          label={undone ? `Undo: ${undone.label}` : "Undo"}
          disabled={!undone}
          onClick={model.undo}
        />
        <IconButton
          icon={Redo2}
          label={redone ? `Redo: ${redone.label}` : "Redo"}
          disabled={!redone}
          onClick={model.redo}
        />
      </span>
    </div>
  );
}

function CollectionDetails({ model, typing }: { model: CollectionModel; typing: CreditSaver }) {
  const { puzzle } = model;
  const collection = model.collection.value;
  const remove = async () => {
    const { id, title } = await model.afterPendingChanges();
    await removeCollection(id, title);
    navigate(collectionsRoute());
  };
  return (
    <details class="section-card">
      <summary>Title, credits, formats and removal</summary>
      <CreditFields credits={collection} onChange={(key, text) => typing.type(key, text)} onLeave={typing.leave} />
      <div class="row">
        {formatsThatFit(puzzle, collection).map((format) => (
          <button
            key={format.id}
            type="button"
            class="button"
            onClick={oncePerClick(async () => saveCollection(puzzle, await model.afterPendingChanges(), format))}
          >
            <Download size={18} aria-hidden="true" /> {format.name}
          </button>
        ))}
        <button type="button" class="button" onClick={oncePerClick(remove)}>
          <Trash2 size={18} aria-hidden="true" /> Remove the collection
        </button>
      </div>
    </details>
  );
}

/** Handles the page's keys, dropped files, changes from other tabs, and the closing of the tab. Returns a function that stops this. */
function addWindowListeners(model: CollectionModel, typing: CreditSaver, deselect: () => void): () => void {
  const stop = new AbortController();
  const onKey = (event: KeyboardEvent) => {
    const key = latinKey(event).toLowerCase();
    if (isTyping(event.target)) return;
    if (key === "escape") deselect();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? model.redo : model.undo)();
  };
  addEventListener("keydown", onKey, { signal: stop.signal });
  addEventListener("focus", () => model.refresh(), { signal: stop.signal });
  addEventListener("pagehide", () => typing.rescue(), { signal: stop.signal });
  document.addEventListener("visibilitychange", () => document.hidden && typing.rescue(), { signal: stop.signal });
  const stopWatching = collectionsVersion.subscribe(() => model.refresh());
  const onFile = model.puzzle.symmetry && ((file: File) => mergeDropped(model, file));
  fileHandler.value = onFile;
  return () => {
    if (fileHandler.value === onFile) fileHandler.value = undefined;
    stop.abort();
    stopWatching();
    typing.rescue();
  };
}

function CollectionPage({ listing, model }: { listing: Listing; model: CollectionModel }) {
  const { id, title, author, order, entries } = model.collection.value;
  const [chosen, select] = useState<number>();
  const selected = chosen !== undefined && order.includes(chosen) ? chosen : undefined;
  const progress = useAsync(id, async () => progressIn(id, await savedGames.activity())) ?? new Map();
  const typing = useMemo(() => new CreditSaver(model), [model]);
  useLayoutEffect(() => addWindowListeners(model, typing, () => select(undefined)), [model, typing]);
  const solved = countSolved(order, progress);
  const bad = checkedPart(order).filter((slot) => !entries[slot].ok).length;
  const facts = [
    listing.name,
    author && `by ${author}`,
    plural(order.length, "level"),
    solved && `${solved} solved`,
    bad && `${order.length > LIMITS.checkedLevels ? "at least " : ""}${bad} unreadable`,
  ];
  return (
    <DataPageFrame title={title}>
      <div class="collection" style={accentStyle(listing)}>
        <header class="page-head">
          <div>
            <h2>{title}</h2>
            <p class="secondary-text">{facts.filter(Boolean).join(" · ")}</p>
          </div>
        </header>
        <CollectionDetails model={model} typing={typing} />
        <Toolbar model={model} />
        <div class="grid-and-inspector">
          <LevelGrid {...{ model, progress, selected, select }} />
          {selected === undefined ? (
            <p class="secondary-text inspector-placeholder">
              Pick a level to play, credit, copy or export it. Drag it to another place, or move it with Shift and ← or
              →.
            </p>
          ) : (
            <Inspector model={model} typing={typing} slot={selected} select={select} />
          )}
        </div>
        <p class="visually-hidden" role="status">
          {model.announcement}
        </p>
      </div>
    </DataPageFrame>
  );
}

/** Returns the page of the collection at an address. If there is no such collection, it returns the list's route. */
export async function collectionPage(address: string) {
  await typingWrites.done;
  const stored = (await store.collections.list()).find(({ id }) => collectionsRoute(id) === address);
  const listing = stored && findPuzzle(stored.puzzle);
  const puzzle = await listing?.load();
  const collection = stored && puzzle && (await savedGames.catalogue.load(puzzle, stored.id));
  if (listing && puzzle && collection)
    return {
      page: <CollectionPage key={collection.id} listing={listing} model={new CollectionModel(puzzle, collection)} />,
    };
  notify("That collection is not stored in this browser.");
  return collectionsRoute();
}
