// The editor's Board panel. It changes the board's settings, generates a level, begins another draft, and lists the
// puzzle's other drafts.

import { FilePlus2, FolderOpen, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Editor } from "../../../core/editor/contract.ts";
import { picture } from "../../../core/scene/picture.ts";
import type { Result } from "../../../core/util/result.ts";
import { type DraftDocument, readStoredDraft } from "../../../play/editing/stored.ts";
import { formatSaveTime } from "../../../store/saves/calendar.ts";
import { designRoute } from "../../app/routes.ts";
import { coarsePointer, largeScreen, settingsOf } from "../../app/settings.ts";
import { savedDrafts } from "../../app/storage.ts";
import { pickAndOpenFiles } from "../../files/file-input.ts";
import { ZoomButtons } from "../../ui/board.tsx";
import { useScene } from "../../ui/canvas.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";
import { SettingsForm } from "../../ui/settings-form.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { discardDraft } from "./draft-saver.ts";
import type { EditorModel } from "./model.ts";

function Thumbnail({ puzzle, editor, design }: { puzzle: string; editor: Editor; design: DraftDocument }) {
  const settings = settingsOf(puzzle);
  const canvas = useScene((viewport, theme) =>
    picture(editor.board, design.drafts.draft, { viewport, theme, settings }),
  );
  return <canvas ref={canvas} class="preview" />;
}

const titleOf = (design: Result<DraftDocument>): string =>
  design.ok ? design.value.title || "Untitled" : "Cannot be read";

function OtherDrafts({ model }: { model: EditorModel }) {
  const { puzzle, saver } = model;
  const { editor } = model.controller.session;
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const others = useAsync(`${changes}`, async () =>
    (await savedDrafts.list(puzzle.id))
      .filter((one) => one.id !== saver.id)
      .map((one) => ({ ...one, design: readStoredDraft(editor, one) })),
  );
  if (!others?.length) return null;
  return (
    <section>
      <h3>Other drafts</h3>
      <ul class="drafts">
        {others.map(({ id, savedAt, design }) => (
          <li key={id}>
            <a href={designRoute(puzzle.id, { draft: id })}>
              {design.ok && <Thumbnail puzzle={puzzle.id} editor={editor} design={design.value} />}
              <span>
                <b>{titleOf(design)}</b>
                <small>{formatSaveTime(savedAt)}</small>
              </span>
            </a>
            <IconButton
              icon={Trash2}
              label={`Discard ${titleOf(design)}`}
              onClick={oncePerClick(() => discardDraft(puzzle.id, id, changed).then(changed))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BoardPanel({ model }: { model: EditorModel }) {
  const { puzzle } = model;
  const { editor, drafts } = model.controller.session;
  // The page may already be at the address of a blank draft. `after` makes the link differ, so that it still navigates.
  const blank = `${designRoute(puzzle.id, { blank: true })}&after=${model.saver.id ?? ""}`;
  return (
    <>
      {!largeScreen.value && <ZoomButtons board={model.board} />}
      <SettingsForm
        settings={editor.settings}
        values={editor.settingsOf(drafts.draft)}
        onChange={(values) => model.controller.update((session) => session.reshape(values))}
      />
      <section>
        <h3>Replace it with a generated level</h3>
        <div class="row">
          {Object.entries(puzzle.menu.presets).map(([name, preset]) => (
            <button key={name} type="button" class="button" onClick={oncePerClick(() => model.generate(preset))}>
              {name}
            </button>
          ))}
        </div>
      </section>
      <section>
        <h3>Begin another draft</h3>
        <div class="row">
          <a class="button" href={blank}>
            <FilePlus2 size={18} aria-hidden="true" /> Blank
          </a>
          <button type="button" class="button" onClick={oncePerClick(pickAndOpenFiles)}>
            <FolderOpen size={18} aria-hidden="true" /> From a file
          </button>
        </div>
        <p class="secondary-text">
          {coarsePointer.value
            ? "Or paste a level or a link under Text."
            : "Or drop a file on the page, or paste a level or a link."}
        </p>
      </section>
      <OtherDrafts model={model} />
    </>
  );
}
