// The editor's page. It opens the draft that the address names, and shows either the editor or a test game.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { handleKey } from "../../../board/keys.ts";
import { describeMissing } from "../../../core/contract/features.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { attemptAsync } from "../../../core/util/result.ts";
import type { Listing } from "../../../puzzles/index.ts";
import { notify } from "../../app/notices.ts";
import { designRoute, GALLERY } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";
import { randomId } from "../../app/storage.ts";
import { openTargetOverride, pasteHandler } from "../../files/file-input.ts";
import { Board, focusBoard, refocusBoard } from "../../ui/board.tsx";
import { wordForPointer } from "../../ui/pointer-words.ts";
import { PlayPage } from "../play/page.tsx";
import { ActionButtons, EditorBottomBar, EditorTopBar, ToolPalette } from "./bars.tsx";
import { ContextMenu } from "./context-menu.tsx";
import { handleEditorKey } from "./keyboard.ts";
import { EditorModel } from "./model.ts";
import { OPEN_IN_EDITOR, openDraft } from "./open-draft.ts";
import { EditorPanel } from "./panel.tsx";
import { enterText } from "./text-panel.tsx";
import { VerdictLine } from "./verdict.tsx";
import "./editor.css";
import "./compact.css";

/** Sends the window's keys, pasted text and opened files to the editor. Returns a function that stops that. */
function attach(model: EditorModel): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("keydown", (event) => handleKey(event, (key) => handleEditorKey(model, key)), options);
  addEventListener("pointerup", refocusBoard, options);
  openTargetOverride.value = OPEN_IN_EDITOR;
  pasteHandler.value = (text) => {
    enterText(model, text, true);
    return true;
  };
  return () => {
    stop.abort();
    openTargetOverride.value = undefined;
    pasteHandler.value = undefined;
  };
}

function EditorScreen({ listing, model }: { listing: Listing; model: EditorModel }) {
  useLayoutEffect(() => attach(model), [model]);
  useEffect(() => {
    document.title = `${listing.name} editor · Fivefold`;
    focusBoard();
    // This must not run earlier, because a test game that is closing cancels the jobs of the workers.
    model.controller.refreshVerdict();
  }, [listing, model]);
  const { lastMessage, tool } = model.controller.session;
  return (
    <div class="play editor" style={accentStyle(listing)}>
      <EditorTopBar model={model} name={listing.name} />
      <main>
        <p class="tip" aria-live="polite">
          {wordForPointer(lastMessage || tool.help)}
        </p>
        <Board board={model.board} name={`${listing.name} editor's`} />
        <VerdictLine model={model} />
        <ToolPalette model={model} />
        <ActionButtons model={model} />
      </main>
      <EditorBottomBar model={model} />
      <EditorPanel model={model} />
      {model.contextMenuAt.value && <ContextMenu model={model} at={model.contextMenuAt.value} />}
    </div>
  );
}

/** Saves the draft whenever the page is hidden, also during a test game. The returned function closes the model. */
function saveWhenHidden(model: EditorModel): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("pagehide", () => model.saveNow(), options);
  document.addEventListener("visibilitychange", () => document.hidden && model.saveNow(), options);
  return () => {
    stop.abort();
    model.close();
  };
}

function EditorPage({ listing, model }: { listing: Listing; model: EditorModel }) {
  useLayoutEffect(() => saveWhenHidden(model), [model]);
  const testGame = model.testGame.value;
  return testGame ? <PlayPage listing={listing} model={testGame} /> : <EditorScreen listing={listing} model={model} />;
}

/** Returns the editor's page, or the address to go to if it cannot be opened. */
export async function editorPage(listing: Listing, puzzle: Puzzle, query: URLSearchParams) {
  if (!puzzle.editor) {
    notify(`${describeMissing(listing.name, "editor")}.`, "error");
    return GALLERY;
  }
  const editor = await puzzle.editor();
  const opened = await attemptAsync(() => openDraft(puzzle, editor, query));
  if (!opened.ok) {
    notify(`The editor cannot open it: ${opened.problem.cause}`, "error");
    return designRoute(puzzle.id);
  }
  const { design, stored, say = "" } = opened.value;
  const model = new EditorModel(puzzle, editor, design, stored);
  model.controller.session.lastMessage = say;
  return { page: <EditorPage key={randomId()} listing={listing} model={model} /> };
}
