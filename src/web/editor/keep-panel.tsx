import type { GameData } from "../../core/record.ts";
import { capitalise, plural } from "../../core/words.ts";
import { notify } from "../notices.ts";
import { collectionsRoute } from "../route.ts";
import { AddToCollection } from "../shelves/add-to.tsx";
import { CreditFields } from "../shelves/credit-fields.tsx";
import { ExportButtons } from "../shelves/export.tsx";
import { ownCollections, replaceLevel } from "../shelves/own.ts";
import { reportUnstored } from "../storage.ts";
import { useAsync } from "../use-async.ts";
import type { Desk } from "./desk.ts";

const failed = (error: unknown) => reportUnstored("The level", error);

/** For a draft that has a level in a collection of one's own. */
function SaveOver({ desk, game }: { desk: Desk; game: GameData }) {
  const { puzzle } = desk;
  const { collection = "", index } = desk.about.place ?? {};
  const home = useAsync(collection, () => ownCollections(puzzle))?.find(({ id }) => id === collection);
  if (!home || index === undefined) return null;
  const replace = async () => {
    const { place, droppedSolutions, takeBack } = await replaceLevel(puzzle, { collection, index }, game);
    desk.moveTo(place);
    const undo = async () => {
      if (!(await takeBack?.())) return notify("The collection has changed since, so that can no longer be undone.");
      desk.moveTo({ collection, index });
      notify("The level is as it was");
    };
    const offer = takeBack && { label: "Undo", run: () => undo().catch(failed) };
    const loss = droppedSolutions ? `, without the old board's ${plural(droppedSolutions, "solution")}` : "";
    notify(`Level ${(place.position ?? 0) + 1} of “${home.title}” is replaced${loss}`, "plain", offer);
  };
  return (
    <>
      <button type="button" class="button primary" onClick={() => replace().catch(failed)}>
        Save over its level in {home.title}
      </button>
      <a class="button" href={collectionsRoute(home.id)}>
        Go to the collection
      </a>
    </>
  );
}

export function KeepPanel({ desk }: { desk: Desk }) {
  const { game } = desk;
  return (
    <>
      <p class="aside">The draft is saved in this browser as you work.</p>
      <CreditFields isLive credits={desk.about} onChange={(key, text) => desk.describe({ [key]: text || undefined })} />
      {game.ok ? (
        <>
          <section>
            <h3>My collections</h3>
            <SaveOver desk={desk} game={game.value} />
            <AddToCollection
              puzzle={desk.puzzle}
              game={() => game.value}
              preferred={desk.about.place?.collection}
              onAdded={(place) => desk.moveTo(place)}
            />
          </section>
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
