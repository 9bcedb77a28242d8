// The control "Add the level to", which copies a level to one of the user's collections.
import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { GameData } from "../../../core/game/record.ts";
import { notice, notify } from "../../app/notices.ts";
import { protectProgress } from "../../app/persistence.ts";
import { collectionsRoute, navigate } from "../../app/routes.ts";
import { reportSaveFailure } from "../../app/storage.ts";
import { oncePerClick } from "../../ui/once.ts";
import { useAsync } from "../../ui/use-async.ts";
import { addLevel, DEFAULT_TITLE, describePlacement, type LevelPlacement, ownCollections } from "./own-collections.ts";

interface AddToCollectionProps {
  readonly puzzle: Puzzle;
  readonly game: () => GameData | Promise<GameData>;
  /** The id of a collection that is not offered. */
  readonly except?: string;
  /** The id of the collection that is selected at first. */
  readonly preferred?: string;
  readonly onAdded?: (placement: LevelPlacement) => void;
}

export function AddToCollection({ puzzle, game, except, preferred, onAdded }: AddToCollectionProps) {
  const [chosen, setChosen] = useState(preferred);
  const own = useAsync(puzzle.id, () => ownCollections(puzzle));
  if (!own) return null;
  const usual = own.find(({ title }) => title === DEFAULT_TITLE) ?? { id: "", title: DEFAULT_TITLE };
  const choices = [usual, ...own.filter((one) => one !== usual)].filter(({ id }) => id !== except);
  const target = choices.find(({ id }) => id === chosen) ?? choices.at(0);
  if (!target) return null;
  const add = async () => {
    const place = await addLevel(puzzle, await game(), target.id).catch((error) =>
      reportSaveFailure("The level", error),
    );
    if (!place) return;
    onAdded?.(place);
    const run = () => {
      notice.value = undefined;
      navigate(collectionsRoute(place.collection));
    };
    notify(`It is now ${describePlacement(place)}`, "plain", { label: "Show", run });
    protectProgress();
  };
  return (
    <div class="add-to">
      <button type="button" class="button" onClick={oncePerClick(add)}>
        <Plus size={18} aria-hidden="true" /> Add the level to
      </button>
      <select
        aria-label="Collection to add it to"
        value={target.id}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        {choices.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}
