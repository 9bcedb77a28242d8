// The editor's Save panel. It edits the level's credits, saves the level in a collection, and exports it.
import type { GameData } from "../../../core/game/record.ts";
import { capitalise } from "../../../core/util/text.ts";
import { collectionsRoute } from "../../app/routes.ts";
import { oncePerClick } from "../../ui/once.ts";
import { useAsync } from "../../ui/use-async.ts";
import { AddToCollection } from "../collections/add-to.tsx";
import { CreditFields } from "../collections/credit-fields.tsx";
import { ExportButtons } from "../collections/export.tsx";
import { ownCollections } from "../collections/own-collections.ts";
import type { EditorModel } from "./model.ts";
import { saveOver, withStoredSolutions } from "./save-over.ts";

/** Shows the Save over button, if the draft is linked to a level in one of the user's own collections. */
function SaveOver({ model, game }: { model: EditorModel; game: GameData }) {
  const { puzzle } = model;
  const { collection = "", index } = model.controller.details.place ?? {};
  const ownCollection = useAsync(collection, () => ownCollections(puzzle))?.find(({ id }) => id === collection);
  if (!ownCollection || index === undefined) return null;
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={oncePerClick(() => saveOver(model, game, collection, index))}
      >
        Save over its level in {ownCollection.title}
      </button>
      <a class="button" href={collectionsRoute(ownCollection.id)}>
        Go to the collection
      </a>
    </>
  );
}

export function SavePanel({ model }: { model: EditorModel }) {
  const { game, details } = model.controller;
  return (
    <>
      <p class="secondary-text">The draft is saved in this browser as you work.</p>
      <CreditFields credits={details} onChange={(key, text) => model.controller.setCredit(key, text)} />
      {game.ok ? (
        <>
          <section>
            <h3>My collections</h3>
            <SaveOver model={model} game={game.value} />
            <AddToCollection
              puzzle={model.puzzle}
              game={() => withStoredSolutions(model, game.value)}
              preferred={details.place?.collection}
              onAdded={(place) => model.controller.setPlace(place, game.value)}
            />
          </section>
          <section>
            <h3>Export</h3>
            <ExportButtons puzzle={model.puzzle} game={game.value} />
          </section>
        </>
      ) : (
        <p>It can be exported once it is a level. {capitalise(game.problem.cause)}</p>
      )}
    </>
  );
}
