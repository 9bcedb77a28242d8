// The File panel of the play page. It shares the game, opens and saves files, adds the level to a collection, and shows
// the level's credits and solutions.
import { FolderOpen, Image, Link, PencilRuler } from "lucide-preact";
import { useState } from "preact/hooks";
import { isSameLevel } from "../../../../core/contract/rules.ts";
import type { Format } from "../../../../core/files/format.ts";
import { formatsOf } from "../../../../core/files/record-format.ts";
import { type GameData, isOwnSnapshot } from "../../../../core/game/record.ts";
import { describeStored, nameOfStored } from "../../../../play/snapshots/snapshots.ts";
import { withSolutions } from "../../../../store/scores/best-solutions.ts";
import { coarsePointer } from "../../../app/settings.ts";
import { savedGames } from "../../../app/storage.ts";
import { openText, pickAndOpenFiles } from "../../../files/file-input.ts";
import { downloadAs, linkLabel, shareGame } from "../../../files/share.ts";
import { oncePerClick } from "../../../ui/once.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { AddToCollection } from "../../collections/add-to.tsx";
import { exportLevel, ManualCopyField } from "../../collections/export.tsx";
import { asLevel } from "../../collections/own-collections.ts";
import type { PlayModel } from "../model.ts";
import { CreditLines } from "./credits.tsx";
import { Embed } from "./embed.tsx";

function AboutLevel({ model }: { model: PlayModel }) {
  const { about, level } = model.play.session.game;
  const { place } = model.play.source;
  // The level's collection may have gained solutions since this game was started.
  const collection = useAsync(
    place?.collection ?? "",
    async () => place && savedGames.catalogue.load(model.puzzle, place.collection),
  );
  const entry = place && collection?.entries[place.index];
  const inCollection =
    entry?.ok && isSameLevel(model.puzzle.rules, entry.value.level, level) ? entry.value.solutions : [];
  const withCollection = withSolutions({ ...about, level }, inCollection ?? []);
  const {
    title,
    author,
    notes,
    solutions: stored = [],
  } = withSolutions(withCollection, model.play.saver?.bestSolutions ?? []);
  const solutions = stored.filter((one) => !isOwnSnapshot(one));
  if (!title && !author && !notes && solutions.length === 0) return null;
  return (
    <section>
      <h3>{title ?? "This level"}</h3>
      <CreditLines author={author} notes={notes} />
      <div class="row">
        {solutions.map((one, index) => (
          <button key={index} type="button" class="button" onClick={() => model.openStored(one)}>
            {/\d moves?\b/.test(nameOfStored(one))
              ? nameOfStored(one)
              : `${nameOfStored(one)} (${describeStored(one)})`}
          </button>
        ))}
      </div>
    </section>
  );
}

function OpenSection({ model }: { model: PlayModel }) {
  const [text, setText] = useState("");
  return (
    <section>
      <h3>Open</h3>
      <div class="row">
        <button type="button" class="button" onClick={pickAndOpenFiles}>
          <FolderOpen size={18} aria-hidden="true" /> Choose a file
        </button>
        {model.puzzle.editor && (
          <button type="button" class="button" onClick={() => model.edit()}>
            <PencilRuler size={18} aria-hidden="true" /> Edit this level
          </button>
        )}
      </div>
      <p class="secondary-text">
        {coarsePointer.value
          ? "Or paste a level or a link here:"
          : "Or drop a file on the page, or paste a level or a link, anywhere or here:"}
      </p>
      <textarea
        aria-label="Text to open"
        rows={2}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {text.trim() && (
        <button type="button" class="button primary" onClick={oncePerClick(() => openText(text))}>
          Open the text
        </button>
      )}
    </section>
  );
}

function SaveAs({ model }: { model: PlayModel }) {
  const { puzzle } = model;
  const id = model.play.source.place?.collection;
  const collection = useAsync(id ?? "", async () => (id ? savedGames.catalogue.load(puzzle, id) : undefined));
  const [wantsAll, setWantsAll] = useState(false);
  const save = async (format: Format) => {
    if (wantsAll && collection) (await import("../../collections/files.ts")).saveCollection(puzzle, collection, format);
    else downloadAs(puzzle, format, { games: [model.play.recordFor(format)] });
  };
  return (
    <section>
      <h3>Save as</h3>
      {collection && (
        <label class="field">
          The whole collection, not this game
          <input type="checkbox" checked={wantsAll} onChange={() => setWantsAll(!wantsAll)} />
        </label>
      )}
      <ul class="controls">
        {formatsOf(puzzle).map((format) => (
          <li key={format.id}>
            <button type="button" onClick={() => save(format)}>
              <span>{format.name}</span>
              <small>{format.fileName}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Returns the level without moves or solutions, for someone else to try. */
const withoutMoves = (game: GameData): GameData => ({ ...asLevel(game), solutions: undefined });

function Share({ model }: { model: PlayModel }) {
  const { puzzle, game } = model.play.session;
  return (
    <section>
      <h3>Share</h3>
      <ManualCopyField />
      <div class="row">
        <button type="button" class="button" onClick={() => shareGame(puzzle, game.record())}>
          <Link size={18} aria-hidden="true" /> {linkLabel()} to this game
        </button>
        {game.step > 0 && (
          <button type="button" class="button" onClick={() => shareGame(puzzle, withoutMoves(game.record()))}>
            <Link size={18} aria-hidden="true" /> {linkLabel()} to its start
          </button>
        )}
        {puzzle.input.actions
          .filter((action) => action.isExport)
          .map((action) => (
            <button key={action.label} type="button" class="button" onClick={() => model.perform(action)}>
              {action.label}
            </button>
          ))}
      </div>
    </section>
  );
}

function KeepLevel({ model }: { model: PlayModel }) {
  const { puzzle, session } = model.play;
  return (
    <section>
      <h3>Keep</h3>
      <AddToCollection puzzle={puzzle} game={() => session.game.record()} />
      <div class="row">
        {(["svg", "png"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            onClick={() => exportLevel(puzzle, session.game.record(), kind)}
          >
            <Image size={18} aria-hidden="true" /> Picture as {kind.toUpperCase()}
          </button>
        ))}
      </div>
    </section>
  );
}

export function FilePanel({ model }: { model: PlayModel }) {
  return (
    <>
      <Share model={model} />
      <OpenSection model={model} />
      <SaveAs model={model} />
      <KeepLevel model={model} />
      <Embed model={model} />
      <AboutLevel model={model} />
    </>
  );
}
