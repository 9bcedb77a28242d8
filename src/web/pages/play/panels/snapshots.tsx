// The Snapshots panel of the play page. It saves the position under a name, and lists the snapshots to go back to.

import { Bookmark, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { isSameLevel } from "../../../../core/contract/rules.ts";
import type { Solution } from "../../../../core/game/record.ts";
import {
  addSnapshot,
  describeStored,
  nameOfStored,
  removeSnapshot,
  saveSnapshot,
  snapshotsOf,
} from "../../../../play/snapshots/snapshots.ts";
import { notify } from "../../../app/notices.ts";
import { focusBoard } from "../../../ui/board.tsx";
import { IconButton } from "../../../ui/controls.tsx";
import type { PlayModel } from "../model.ts";

export function SnapshotsPanel({ model }: { model: PlayModel }) {
  const owner = model.host?.forward ?? model;
  const { play } = owner;
  const [name, setName] = useState("");
  const shown = model.play.session.game;
  const snapshots = snapshotsOf(play.session.game);
  const save = (event: Event) => {
    event.preventDefault();
    model.play.say(saveSnapshot(play, name, owner === model ? undefined : shown));
    setName("");
    focusBoard();
  };
  const remove = (snapshot: Solution) => {
    const { level } = play.session.game;
    removeSnapshot(play, snapshot);
    // The board may show another level by the time that the player presses Undo.
    const run = () => {
      if (isSameLevel(play.puzzle.rules, play.session.game.level, level)) addSnapshot(play, snapshot);
    };
    notify(`Deleted “${nameOfStored(snapshot)}”`, "plain", { label: "Undo", run });
  };
  return (
    <>
      <form class="snapshot-form" onSubmit={save}>
        <input
          type="text"
          aria-label="Name of the snapshot"
          placeholder="Name"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={shown.step === 0}>
          <Bookmark size={18} aria-hidden="true" /> Save it
        </button>
      </form>
      {snapshots.length === 0 && (
        <p class="secondary-text">
          A snapshot keeps a position, so that you can try something else and come back. Make a move, and then save one.
        </p>
      )}
      <ul class="controls snapshots">
        {snapshots.map((snapshot, index) => (
          <li key={index}>
            <button type="button" onClick={() => owner.openStored(snapshot)}>
              <span>{nameOfStored(snapshot)}</span>
              <small>{describeStored(snapshot)}</small>
            </button>
            <IconButton icon={Trash2} label={`Delete ${nameOfStored(snapshot)}`} onClick={() => remove(snapshot)} />
          </li>
        ))}
      </ul>
    </>
  );
}
