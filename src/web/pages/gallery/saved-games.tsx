// The gallery's list "Your games": each puzzle's recent games, with its other games folded away under them.

import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { plural } from "../../../core/util/text.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import type { SaveSummary } from "../../../store/row-types.ts";
import { formatSaveTime } from "../../../store/saves/calendar.ts";
import { groupSaves, type SaveGroup } from "../../../store/saves/save-list.ts";
import { nameOfSave } from "../../../store/saves/summary.ts";
import { notice, notify } from "../../app/notices.ts";
import { playRoute } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { reportSaveFailure, savedGames } from "../../app/storage.ts";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";

type Remove = (saves: readonly SaveSummary[]) => Promise<void>;

function progressText({ status, moveCount, stepCount }: SaveSummary): string {
  if (status !== "playing") return `${status} · ${plural(moveCount, "move")}`;
  return moveCount === 0 && stepCount > 0 ? "at its start" : plural(moveCount, "move");
}

function Rows({ saves, remove }: { saves: readonly SaveSummary[]; remove: Remove }) {
  return (
    <ul>
      {saves.map((save) => (
        <li key={save.id}>
          <a href={playRoute(save.puzzle, save.id)}>
            <b>{findPuzzle(save.puzzle)?.name}</b>
            <span>{nameOfSave(save) ?? save.sizeName}</span>
            <small>
              {progressText(save)} · {formatSaveTime(save.savedAt)}
            </small>
          </a>
          <IconButton icon={Trash2} label="Remove" onClick={oncePerClick(() => remove([save]))} />
        </li>
      ))}
    </ul>
  );
}

function Group({ group: { puzzle, recent, rest }, remove }: { group: SaveGroup; remove: Remove }) {
  const [isOpen, setIsOpen] = useState(false);
  const listing = findPuzzle(puzzle);
  const finished = rest.filter(({ status }) => status !== "playing");
  return (
    <div class="save-group" style={listing && accentStyle(listing)}>
      {recent.length > 0 && <Rows saves={recent} remove={remove} />}
      {rest.length > 0 && (
        <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
          <summary>
            {plural(rest.length, `${recent.length > 0 ? "more" : "finished"} ${listing?.name ?? puzzle} game`)}
          </summary>
          {isOpen && finished.length > 1 && (
            <button type="button" class="button" onClick={oncePerClick(() => remove(finished))}>
              Remove the {finished.length} finished games below
            </button>
          )}
          {isOpen && <Rows saves={rest} remove={remove} />}
        </details>
      )}
    </div>
  );
}

export function SavedGameList({ saves, onChange }: { saves: readonly SaveSummary[]; onChange: () => void }) {
  const remove: Remove = async (chosen) => {
    const restore = await savedGames.removeWithUndo(chosen.map(({ id }) => id));
    if (!restore) return;
    onChange();
    const undo = () => {
      notice.value = undefined;
      restore()
        .catch((error) => reportSaveFailure("The game", error))
        .then(onChange);
    };
    const subject = chosen.length > 1 ? `${chosen.length} games are` : "The game is";
    notify(`${subject} removed. Wins and records stay.`, "plain", { label: "Undo", run: undo });
  };
  const groups = groupSaves(saves);
  if (groups.length === 0) return null;
  return (
    <section class="saves">
      <h2>Your games</h2>
      {groups.map((group) => (
        <Group key={group.puzzle} group={group} remove={remove} />
      ))}
    </section>
  );
}
