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
import { openTargetOverride } from "../../files/file-input.ts";
import { Board, focusBoard, refocusBoard } from "../../ui/board.tsx";
import { wordForPointer } from "../../ui/pointer-words.ts";
import { Play } from "../play/page.tsx";
import { Actions, BottomBar, Palette, TopBar } from "./bars.tsx";
import { press } from "./keyboard.ts";
import { EditorModel } from "./model.ts";
import { Panel } from "./panel.tsx";
import { Popup } from "./popup.tsx";
import { openSubject, TO_EDIT } from "./subject.ts";
import { VerdictLine } from "./verdict.tsx";
import "./editor.css";
import "./compact.css";

/** Connects a desk to the window for as long as its board shows. */
function attach(model: EditorModel): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("keydown", (event) => handleKey(event, (key) => press(model, key)), options);
  addEventListener("pointerup", refocusBoard, options);
  openTargetOverride.value = TO_EDIT;
  return () => {
    stop.abort();
    openTargetOverride.value = undefined;
  };
}

function Studio({ listing, model }: { listing: Listing; model: EditorModel }) {
  useLayoutEffect(() => attach(model), [model]);
  useEffect(() => {
    document.title = `${listing.name} editor · Fivefold`;
    focusBoard();
    // Not sooner, as a test game that is closing stops the workers.
    model.review();
  }, [listing, model]);
  const { said, tool } = model.bench;
  return (
    <div class="play editor" style={accentStyle(listing)}>
      <TopBar model={model} name={listing.name} />
      <main>
        <p class="tip" aria-live="polite">
          {wordForPointer(said || tool.help)}
        </p>
        <Board board={model.board} name={`${listing.name} editor's`} />
        <VerdictLine model={model} />
        <Palette model={model} />
        <Actions model={model} />
      </main>
      <BottomBar model={model} />
      <Panel model={model} />
      {model.popup.value && <Popup model={model} at={model.popup.value} />}
    </div>
  );
}

/** Keeps a desk's draft safe for as long as it is open, during a test game too. */
function guard(model: EditorModel): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("pagehide", () => model.rest(), options);
  document.addEventListener("visibilitychange", () => document.hidden && model.rest(), options);
  return () => {
    stop.abort();
    model.close();
  };
}

function Designing({ listing, model }: { listing: Listing; model: EditorModel }) {
  useLayoutEffect(() => guard(model), [model]);
  const trial = model.trial.value;
  return trial ? <Play listing={listing} model={trial} /> : <Studio listing={listing} model={model} />;
}

/** The page of an editor, or the address to go to instead. */
export async function designPage(listing: Listing, puzzle: Puzzle, query: URLSearchParams) {
  if (!puzzle.editor) {
    notify(`${describeMissing(listing.name, "editor")}.`, "error");
    return GALLERY;
  }
  const editor = await puzzle.editor();
  const opened = await attemptAsync(() => openSubject(puzzle, editor, query));
  if (!opened.ok) {
    notify(`The editor cannot open it: ${opened.problem.cause}`, "error");
    return designRoute(puzzle.id);
  }
  const { design, stored, say = "" } = opened.value;
  const model = new EditorModel(puzzle, editor, design, stored);
  model.bench.said = say;
  return { page: <Designing key={randomId()} listing={listing} model={model} /> };
}
