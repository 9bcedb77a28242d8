// The grid of a collection's levels, with search, paging, keyboard control and reordering by drag and drop. A level's
// slot is its permanent index in the collection, and its position is its place in the current order.
import { Check } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Entry, titleOfEntry } from "../../../core/files/format.ts";
import { LIMITS } from "../../../core/util/limits.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import type { LevelProgress } from "../../../store/scores/progress.ts";
import { deleteLevel, moveLevel, nudgeLevel, playLevel } from "./level-actions.ts";
import { LevelPreview } from "./level-preview.tsx";
import type { CollectionModel } from "./model.ts";
import { Pager } from "./pager.tsx";

/** Only a page of levels is ever drawn, so a collection of thousands is as quick as a small one. */
const PAGE_SIZE = 60;

interface GridProps {
  readonly model: CollectionModel;
  readonly progress: ReadonlyMap<number, LevelProgress>;
  readonly selected?: number;
  readonly select: (slot?: number) => void;
}

/**
 * Moves a tile that is dropped on another to that tile's position. The events must not reach the window's drop handler.
 */
function useDragging(model: CollectionModel) {
  const dragged = useRef<number>(undefined);
  const [target, setTarget] = useState<number>();
  const claim = (event: DragEvent) => {
    if (dragged.current === undefined) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  return (slot: number, position: number) => ({
    draggable: true,
    "data-target": target === slot || undefined,
    onDragStart({ dataTransfer }: DragEvent) {
      dragged.current = slot;
      dataTransfer?.setData("application/x-fivefold-level", `${slot}`);
    },
    onDragOver: (event: DragEvent) => claim(event) && setTarget(slot),
    onDragLeave: () => setTarget(undefined),
    onDrop(event: DragEvent) {
      if (claim(event) && dragged.current !== undefined && dragged.current !== slot)
        moveLevel(model, dragged.current, position);
    },
    onDragEnd() {
      dragged.current = undefined;
      setTarget(undefined);
    },
  });
}

export function LevelGrid({ model, progress, selected, select }: GridProps) {
  const collection = model.collection.value;
  const [query, setQuery] = useState("");
  const [wantedPage, setPage] = useState(0);
  const found = useMemo(() => {
    const words = query.trim().toLowerCase();
    const all = collection.order.map((slot, position) => ({ slot, position, entry: collection.entries[slot] }));
    const textOf = (entry: Entry) =>
      entry.ok ? `${entry.value.title ?? ""}\n${entry.value.author ?? ""}` : `${entry.title ?? ""}\nunreadable`;
    // Looking at the title of every level would parse the whole of a very long file.
    const hasWords = (entry: Entry, position: number) =>
      position < LIMITS.checkedLevels && textOf(entry).toLowerCase().includes(words);
    return words ? all.filter(({ entry, position }) => `${position + 1}` === words || hasWords(entry, position)) : all;
  }, [collection, query]);
  const page = Math.max(0, Math.min(wantedPage, Math.ceil(found.length / PAGE_SIZE) - 1));
  const selectedAt = found.findIndex(({ slot }) => slot === selected);
  const list = useRef<HTMLOListElement>(null);
  /**
   * This is set once the keyboard is used here. A tile that is moved or deleted loses the focus, which is then put
   * back.
   */
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (selectedAt >= 0) setPage(Math.floor(selectedAt / PAGE_SIZE));
  }, [selectedAt]);
  useLayoutEffect(() => {
    const tile = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (wantsFocus.current && document.activeElement?.matches("body, .tiles *")) tile?.focus();
    tile?.scrollIntoView({ block: "nearest" });
  }, [selected, selectedAt, page]);
  const dragging = useDragging(model);

  const onKeyDown = (event: KeyboardEvent, slot: number, place: number) => {
    const step = event.key === "ArrowLeft" ? -1 : event.key === "ArrowRight" ? 1 : 0;
    if (event.altKey || event.ctrlKey || event.metaKey || (step === 0 && event.key !== "Delete")) return;
    event.preventDefault();
    // A key that is held a moment too long must not delete the following levels too.
    if (step === 0 && event.repeat) return;
    wantsFocus.current = true;
    select(step === 0 || event.shiftKey ? slot : (found[place + step]?.slot ?? slot));
    if (step === 0) deleteLevel(model, slot).then(select);
    else if (event.shiftKey) nudgeLevel(model, slot, step);
  };
  return (
    <section class="level-grid" aria-label="Levels">
      {(collection.order.length > PAGE_SIZE || query) && (
        <div class="level-search">
          <input
            type="search"
            aria-label="Find a level"
            placeholder="Find by number, title or author"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          <Pager
            first={page * PAGE_SIZE}
            size={PAGE_SIZE}
            count={found.length}
            onPageChange={(first) => setPage(first / PAGE_SIZE)}
          />
        </div>
      )}
      {query && collection.order.length > LIMITS.checkedLevels && (
        <p class="secondary-text">
          Titles and authors are searched in the first {formatNumber(LIMITS.checkedLevels)} levels. A number finds any
          level.
        </p>
      )}
      {found.length === 0 && (
        <p class="empty-state">{query ? "No level matches." : "No levels yet. Design one, or add some from a file."}</p>
      )}
      <ol ref={list} class="tiles">
        {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(({ slot, position, entry }, offset) => {
          const best = progress.get(slot)?.best;
          const state = entry.ok ? best !== undefined && `solved in ${plural(best, "move")}` : "unreadable";
          return (
            <li key={slot} {...dragging(slot, position)}>
              <button
                type="button"
                aria-label={[`Level ${position + 1}`, titleOfEntry(entry), state].filter(Boolean).join(", ")}
                aria-pressed={slot === selected}
                onClick={() => select(slot)}
                onDblClick={() => playLevel(model, slot)}
                onKeyDown={(event) => onKeyDown(event, slot, page * PAGE_SIZE + offset)}
              >
                <LevelPreview puzzle={model.puzzle} entry={entry} />
                <span class="caption">
                  <b>{position + 1}</b>
                  <small>{titleOfEntry(entry)}</small>
                  {best !== undefined && <Check size={16} aria-hidden="true" />}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
