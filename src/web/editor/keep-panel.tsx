import { useState } from "preact/hooks";
import type { GameData } from "../../core/record.ts";
import { capitalise } from "../../core/words.ts";
import type { Place } from "../../store/store.ts";
import { notify } from "../notices.ts";
import { ExportButtons } from "../shelves/export.tsx";
import { addLevel, ownCollections, replaceLevel } from "../shelves/own.ts";
import { reportUnstored } from "../storage.ts";
import { useAsync } from "../use-async.ts";
import type { Desk } from "./desk.ts";

function CreditFields({ desk }: { desk: Desk }) {
  const bind = (key: "title" | "author" | "notes") => ({
    value: desk.about[key] ?? "",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      desk.describe({ [key]: currentTarget.value || undefined }),
  });
  return (
    <section class="credit-fields">
      <label>
        Title <input type="text" {...bind("title")} />
      </label>
      <label>
        Author <input type="text" {...bind("author")} />
      </label>
      <label>
        Notes <textarea rows={2} {...bind("notes")} />
      </label>
    </section>
  );
}

function Shelving({ desk, game }: { desk: Desk; game: GameData }) {
  const { puzzle } = desk;
  const { place } = desk.about;
  const collections = useAsync(place?.collection ?? "", () => ownCollections(puzzle));
  const [chosen, setChosen] = useState<string>();
  if (!collections) return null;
  const home = collections.find(({ id }) => id === place?.collection);
  const target = chosen ?? (home ?? collections[0])?.id;
  const shelve = async (put: Promise<Place>, done: string) => {
    const { collection, index } = await put;
    desk.describe({ place: { collection, index } });
    const title = (await ownCollections(puzzle)).find(({ id }) => id === collection)?.title;
    notify(`${done} ${title}`);
  };
  const failed = (error: unknown) => reportUnstored("The level", error);
  const index = home && place?.index;
  return (
    <section>
      <h3>My collections</h3>
      {home && index !== undefined && (
        <button
          type="button"
          class="button primary"
          onClick={() =>
            shelve(replaceLevel(puzzle, { collection: home.id, index }, game), "The level is replaced in").catch(failed)
          }
        >
          Save over its level in {home.title}
        </button>
      )}
      <div class="shelving">
        {collections.length > 0 && (
          <select
            aria-label="Collection"
            value={target}
            onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            {collections.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        <button
          type="button"
          class={index === undefined ? "button primary" : "button"}
          onClick={() => shelve(addLevel(puzzle, game, target), "The level is added to").catch(failed)}
        >
          Add as a new level
        </button>
      </div>
    </section>
  );
}

export function KeepPanel({ desk }: { desk: Desk }) {
  const { game } = desk;
  return (
    <>
      <p class="aside">The draft is saved in this browser as you work.</p>
      <CreditFields desk={desk} />
      {game.ok ? (
        <>
          <Shelving desk={desk} game={game.value} />
          <section>
            <h3>Export</h3>
            <ExportButtons puzzle={desk.puzzle} game={game.value} />
          </section>
        </>
      ) : (
        <p>It can be exported once it is a level. {capitalise(game.problem.cause)}</p>
      )}
    </>
  );
}
