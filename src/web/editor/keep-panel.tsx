import type { GameData } from "../../core/record.ts";
import { capitalise } from "../../core/words.ts";
import { once } from "../once.ts";
import { collectionsRoute } from "../route.ts";
import { AddToCollection } from "../shelves/add-to.tsx";
import { CreditFields } from "../shelves/credit-fields.tsx";
import { ExportButtons } from "../shelves/export.tsx";
import { ownCollections } from "../shelves/own.ts";
import { useAsync } from "../use-async.ts";
import type { Desk } from "./desk.ts";
import { saveOver, withStoredSolutions } from "./save-over.ts";

/** For a draft that has a level in a collection of one's own. */
function SaveOver({ desk, game }: { desk: Desk; game: GameData }) {
  const { puzzle } = desk;
  const { collection = "", index } = desk.about.place ?? {};
  const home = useAsync(collection, () => ownCollections(puzzle))?.find(({ id }) => id === collection);
  if (!home || index === undefined) return null;
  return (
    <>
      <button type="button" class="button primary" onClick={once(() => saveOver(desk, game, collection, index))}>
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
      <CreditFields credits={desk.about} onChange={(key, text) => desk.setCredit(key, text)} />
      {game.ok ? (
        <>
          <section>
            <h3>My collections</h3>
            <SaveOver desk={desk} game={game.value} />
            <AddToCollection
              puzzle={desk.puzzle}
              game={() => withStoredSolutions(desk, game.value)}
              preferred={desk.about.place?.collection}
              onAdded={(place) => desk.moveTo(place, game.value)}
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
