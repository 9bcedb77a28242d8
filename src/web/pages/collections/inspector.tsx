// The inspector, which is the panel that shows and changes the selected level of a collection. It is beside the grid,
// or on a phone over the grid's lower part.

import { ArrowLeft, ArrowRight, Copy, Pencil, Play, Trash2, X } from "lucide-preact";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { type GameData, isSnapshot } from "../../../core/game/record.ts";
import { count } from "../../../core/util/lists.ts";
import { describeProblem, unwrap } from "../../../core/util/result.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { nameOfStored } from "../../../play/snapshots/snapshots.ts";
import { designRoute } from "../../app/routes.ts";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";
import { AddToCollection } from "./add-to.tsx";
import { CreditFields } from "./credit-fields.tsx";
import type { CreditSaver } from "./credit-saver.ts";
import { ExportButtons, useBestSolutions } from "./export.tsx";
import { deleteLevel, duplicateLevel, moveLevel, nudgeLevel, playLevel } from "./level-actions.ts";
import { LevelPreview } from "./level-preview.tsx";
import type { CollectionModel } from "./model.ts";

interface InspectorProps {
  readonly model: CollectionModel;
  readonly slot: number;
  readonly select: (slot?: number) => void;
}

function LevelToolbar({ model, slot, select }: InspectorProps) {
  const { order, entries } = model.collection.value;
  const position = order.indexOf(slot);
  return (
    <div class="level-toolbar">
      <IconButton
        icon={ArrowLeft}
        label="Move earlier"
        disabled={position === 0}
        onClick={() => nudgeLevel(model, slot, -1)}
      />
      <input
        key={position}
        type="number"
        aria-label="Place in the collection"
        required
        min={1}
        max={order.length}
        defaultValue={`${position + 1}`}
        onChange={({ currentTarget }) =>
          currentTarget.reportValidity() && moveLevel(model, slot, currentTarget.valueAsNumber - 1)
        }
      />
      <IconButton
        icon={ArrowRight}
        label="Move later"
        disabled={position === order.length - 1}
        onClick={() => nudgeLevel(model, slot, 1)}
      />
      <IconButton
        icon={Copy}
        label="Duplicate"
        disabled={!entries[slot].ok}
        onClick={oncePerClick(() => duplicateLevel(model, slot).then(select))}
      />
      <IconButton icon={Trash2} label="Delete" onClick={oncePerClick(() => deleteLevel(model, slot).then(select))} />
    </div>
  );
}

/** Names the solutions that came with the level, and the player's own best ones. */
function Solutions({ puzzle, game }: { puzzle: Puzzle; game: GameData }) {
  const { solutions = [] } = useBestSolutions(puzzle, game);
  if (solutions.length === 0) return null;
  const titles = solutions.map(nameOfStored);
  const snapshots = count(solutions, isSnapshot);
  const kinds = [
    snapshots < solutions.length && plural(solutions.length - snapshots, "solution"),
    snapshots > 0 && plural(snapshots, "snapshot"),
  ];
  return (
    <p class="secondary-text">
      It is kept with {kinds.filter(Boolean).join(" and ")}: {titles.join("; ")}.
    </p>
  );
}

export function Inspector(props: InspectorProps & { readonly typing: CreditSaver }) {
  const { model, slot, select } = props;
  const { puzzle } = model;
  const { id, order, entries } = model.collection.value;
  const entry = entries[slot];
  const heading = `Level ${order.indexOf(slot) + 1}`;
  // The click that adds the level may come before the last key that was typed is stored.
  const latest = async () => unwrap((await model.afterPendingChanges()).entries[slot] ?? entry);
  return (
    <section class="inspector section-card" aria-label="The selected level">
      <header>
        <h3>{heading}</h3>
        {entry.ok && (
          <>
            <button type="button" class="button primary" onClick={oncePerClick(() => playLevel(model, slot))}>
              <Play size={18} aria-hidden="true" /> Play
            </button>
            {puzzle.editor && (
              <a class="button" href={designRoute(puzzle.id, { collection: id, index: slot })}>
                <Pencil size={18} aria-hidden="true" /> Edit
              </a>
            )}
          </>
        )}
        <IconButton icon={X} label="Close" onClick={() => select(undefined)} />
      </header>
      {entry.ok && <LevelPreview puzzle={puzzle} entry={entry} />}
      <LevelToolbar {...props} />
      {entry.ok ? (
        <>
          <CreditFields
            key={slot}
            credits={entry.value}
            onChange={(key, text) => props.typing.type(key, text, slot)}
            onLeave={props.typing.leave}
          />
          <Solutions puzzle={puzzle} game={entry.value} />
          <AddToCollection puzzle={puzzle} game={latest} except={id} />
          <details>
            <summary>Export this level</summary>
            <ExportButtons puzzle={puzzle} game={entry.value} />
          </details>
        </>
      ) : (
        <>
          <p>{capitalise(describeProblem({ ...entry.problem, file: undefined }))}.</p>
          <p class="secondary-text">
            It cannot be played, but it stays in the file when you save that in its own format.
          </p>
          {entry.unread && (
            <textarea
              readOnly
              aria-label="The level as its file has it"
              rows={8}
              wrap="off"
              value={entry.unread.lines.join("\n").trimEnd()}
            />
          )}
        </>
      )}
    </section>
  );
}
