// The Levels panel of the play page. It shows the levels of a collection page by page, with the player's progress.
import { Check } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../../../core/contract/puzzle.ts";
import type { Values } from "../../../../core/contract/settings.ts";
import { type Entry, titleOfEntry } from "../../../../core/files/format.ts";
import { describeProblem } from "../../../../core/util/result.ts";
import { plural } from "../../../../core/util/text.ts";
import type { LoadedCollection } from "../../../../store/collections/loaded-collection.ts";
import { collectionIdOf } from "../../../../store/saves/daily.ts";
import { countSolved, type LevelProgress, progressIn } from "../../../../store/scores/progress.ts";
import { openLevel } from "../../../app/game-routes.ts";
import { notify } from "../../../app/notices.ts";
import { collectionsRoute, navigate } from "../../../app/routes.ts";
import { savedGames } from "../../../app/storage.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { LevelPreview } from "../../collections/level-preview.tsx";
import { Pager } from "../../collections/pager.tsx";
import { DailyLink } from "../../daily/link.tsx";
import { routeViaNewRules } from "../../lesson/route-via-tutorial.ts";
import type { PlayModel } from "../model.ts";
import { CreditLines } from "./credits.tsx";

const PAGE_SIZE = 30;

interface LevelProps {
  readonly puzzle: Puzzle;
  readonly entry: Entry;
  readonly number: number;
  readonly progress?: LevelProgress;
  readonly isCurrent: boolean;
  readonly onPick: () => void;
}

function LevelButton({ puzzle, entry, number, progress, isCurrent, onPick }: LevelProps) {
  const best = progress?.best;
  const state = !entry.ok
    ? "damaged"
    : best !== undefined
      ? `solved in ${plural(best, "move")}`
      : progress?.isStarted
        ? "started"
        : "";
  const label = [`Level ${number}`, titleOfEntry(entry), state].filter(Boolean).join(", ");
  return (
    <button
      type="button"
      class={`level${best === undefined ? "" : " solved"}`}
      aria-label={label}
      title={label}
      aria-current={isCurrent}
      onClick={entry.ok ? onPick : () => notify(describeProblem(entry.problem), "error")}
    >
      <LevelPreview puzzle={puzzle} entry={entry} />
      <span>
        <b>{number}</b>
        {best === undefined ? (
          <small>{state}</small>
        ) : (
          <small>
            <Check size={14} aria-hidden="true" /> {best}
          </small>
        )}
      </span>
    </button>
  );
}

function CollectionLevels({ model, collection }: { model: PlayModel; collection: LoadedCollection }) {
  const { puzzle } = model;
  const { place } = model.play.source;
  const current = place?.collection === collection.id ? place.index : undefined;
  const [first, setFirst] = useState(
    Math.floor(Math.max(0, collection.order.indexOf(current ?? -1)) / PAGE_SIZE) * PAGE_SIZE,
  );
  const progress = useAsync(`${model.wins.value}`, async () => progressIn(collection.id, await savedGames.activity()));
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    grid.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const total = collection.order.length;
  const solved = countSolved(collection.order, progress);
  const pick = async (index: number) => {
    const route = await openLevel(puzzle, collection, index);
    model.panel.value = undefined;
    const entry = collection.entries[index];
    if (route) navigate(entry.ok ? routeViaNewRules(route, puzzle, entry.value.level) : route);
  };
  return (
    <section>
      <CreditLines author={collection.author} notes={collection.notes} />
      <label class="progress">
        {solved} of {total} solved
        <progress max={total} value={solved} />
      </label>
      <Pager first={first} size={PAGE_SIZE} count={total} onPageChange={setFirst} />
      <div ref={grid} class="levels">
        {collection.order.slice(first, first + PAGE_SIZE).map((index, offset) => {
          const shown = {
            puzzle,
            entry: collection.entries[index],
            number: first + offset + 1,
            progress: progress?.get(index),
            isCurrent: index === current,
          };
          return <LevelButton key={index} {...shown} onPick={() => pick(index)} />;
        })}
      </div>
    </section>
  );
}

/** Shows a button for each of the puzzle's presets, which generates a new level. */
function NewLevel({ model }: { model: PlayModel }) {
  const deal = (preset: Values) => {
    model.panel.value = undefined;
    model.play.deal(preset);
  };
  if (Object.keys(model.puzzle.menu.presets).length === 0) return null;
  return (
    <section>
      <h3>Make a new level</h3>
      <div class="row">
        {Object.entries(model.puzzle.menu.presets).map(([name, preset]) => (
          <button key={name} type="button" class="button" onClick={() => deal(preset)}>
            {name}
          </button>
        ))}
      </div>
      <p class="secondary-text">Settings has every size and grade.</p>
    </section>
  );
}

export function LevelsPanel({ model }: { model: PlayModel }) {
  const { puzzle } = model;
  const collections = useAsync(puzzle.id, () => savedGames.catalogue.list(puzzle));
  const [chosen, setChosen] = useState(collectionIdOf(model.play.source.place));
  const id = chosen ?? collections?.[0]?.id;
  const collection = useAsync(id ?? "", async () => (id ? savedGames.catalogue.load(puzzle, id) : undefined));
  if (collections?.length === 0 && !id)
    return (
      <>
        <DailyLink puzzle={puzzle.id} />
        <NewLevel model={model} />
        <p>Open a file of several levels, and they will be listed here.</p>
      </>
    );
  return (
    <>
      <DailyLink puzzle={puzzle.id} />
      <select aria-label="Collection" value={id} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
        {collections?.map((one) => (
          <option key={one.id} value={one.id}>
            {one.title}
          </option>
        ))}
      </select>
      {collection && <CollectionLevels key={collection.id} model={model} collection={collection} />}
      <a class="button" href={collectionsRoute(collection?.isEditable ? collection.id : undefined)}>
        {collection?.isEditable ? "Arrange this collection" : "My collections"}
      </a>
      <NewLevel model={model} />
    </>
  );
}
