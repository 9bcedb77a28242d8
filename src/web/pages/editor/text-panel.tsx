// The editor's Text panel, with a field in which a board is typed or a level or a link is pasted. A phone has no other
// way to type or paste. This file also decides what becomes of such a text, and of one that is pasted on the page.

import { CONFIDENCE } from "../../../core/files/format.ts";
import { openFile } from "../../../core/files/open.ts";
import { recognise } from "../../../core/files/recognise.ts";
import { toSource } from "../../../core/files/source.ts";
import { attempt, describeProblem } from "../../../core/util/result.ts";
import { capitalise } from "../../../core/util/text.ts";
import { loadPuzzles } from "../../../puzzles/index.ts";
import { notice, notify } from "../../app/notices.ts";
import { openTextAsFile } from "../../files/file-input.ts";
import { oncePerClick } from "../../ui/once.ts";
import type { EditorModel } from "./model.ts";

/**
 * Replaces the board with what the text shows, as one undo step, or else opens the text as a file. A whole level that
 * `isPasted` on the page always opens as a file, so that it becomes a draft of its own.
 */
export async function enterText(model: EditorModel, text: string, isPasted = false): Promise<void> {
  const { controller, puzzle } = model;
  const { editor, drafts } = controller.session;
  const edit = attempt(() => editor.text?.read?.(drafts.draft, text));
  if (!edit.ok) {
    const source = attempt(() => toSource(text));
    const matches = source.ok ? recognise(await loadPuzzles(), source.value, "") : [];
    // Mistyped rows may resemble another puzzle's grid. They must get the reason, and not open that puzzle.
    const isRows = !isPasted && text.trim().includes("\n");
    const isFile = matches.some(
      (match) => !isRows || match.puzzle.id === puzzle.id || match.score >= CONFIDENCE.strong,
    );
    return isFile ? openTextAsFile(text) : notify(capitalise(describeProblem(edit.problem)), "error");
  }
  const opened = isPasted ? openFile([puzzle], text) : undefined;
  if (!edit.value || (opened?.ok && (opened.value.entries.length > 1 || opened.value.entries[0].ok)))
    return openTextAsFile(text);
  controller.update((session) => session.perform(() => ({ say: "Undo brings back the last board.", ...edit.value })));
  notice.value = undefined;
  if (model.panel.value === "text") model.panel.value = undefined;
}

export function TextPanel({ model }: { model: EditorModel }) {
  const { text } = model.controller.session.editor;
  const typed = model.typedText;
  return (
    <section class="text-entry">
      <label class="text-field">
        Type a board, or paste a level or a link
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          placeholder={text?.example}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class="button primary"
        disabled={typed.value.trim() === ""}
        onClick={oncePerClick(() => enterText(model, typed.value))}
      >
        Put it on the board
      </button>
      {text && <p class="secondary-text">{text.help}</p>}
    </section>
  );
}
