import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { attemptLater } from "../../core/problem.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import type { Listing } from "../../puzzles/index.ts";
import { Board, focusBoard, refocusBoard } from "../board/board.tsx";
import { handleKey } from "../board/keys.ts";
import { detour } from "../intake.ts";
import { notify } from "../notices.ts";
import { Play } from "../play/play.tsx";
import { forPointer } from "../pointer-words.ts";
import { designRoute } from "../route.ts";
import { accentStyle } from "../settings.ts";
import { randomId } from "../storage.ts";
import { Actions, BottomBar, Palette, TopBar } from "./bars.tsx";
import { Desk } from "./desk.ts";
import { handlerOf } from "./handler.ts";
import { press } from "./keyboard.ts";
import { Panel } from "./panel.tsx";
import { Popup } from "./popup.tsx";
import { openSubject, TO_EDIT } from "./subject.ts";
import { VerdictLine } from "./verdict.tsx";
import "./editor.css";
import "./compact.css";

/** Connects a desk to the window for as long as its board shows. */
function attach(desk: Desk): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("keydown", (event) => handleKey(event, (key) => press(desk, key)), options);
  addEventListener("pointerup", refocusBoard, options);
  detour.value = TO_EDIT;
  return () => {
    stop.abort();
    detour.value = undefined;
  };
}

function Studio({ listing, desk }: { listing: Listing; desk: Desk }) {
  useLayoutEffect(() => attach(desk), [desk]);
  useEffect(() => {
    document.title = `${listing.name} editor · Fivefold`;
    focusBoard();
    // Not sooner, as a test game that is closing stops the workers.
    desk.review();
  }, [listing, desk]);
  const handler = useMemo(() => handlerOf(desk), [desk]);
  const { said, tool } = desk.bench;
  return (
    <div class="play editor" style={accentStyle(listing)}>
      <TopBar desk={desk} name={listing.name} />
      <main>
        <p class="tip" aria-live="polite">
          {forPointer(said || tool.help)}
        </p>
        <Board handler={handler} name={`${listing.name} editor's`} />
        <VerdictLine desk={desk} />
        <Palette desk={desk} />
        <Actions desk={desk} />
      </main>
      <BottomBar desk={desk} />
      <Panel desk={desk} />
      {desk.popup.value && <Popup desk={desk} at={desk.popup.value} />}
    </div>
  );
}

/** Keeps a desk's draft safe for as long as it is open, during a test game too. */
function guard(desk: Desk): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("pagehide", () => desk.rest(), options);
  document.addEventListener("visibilitychange", () => document.hidden && desk.rest(), options);
  return () => {
    stop.abort();
    desk.close();
  };
}

function Designing({ listing, desk }: { listing: Listing; desk: Desk }) {
  useLayoutEffect(() => guard(desk), [desk]);
  const trial = desk.trial.value;
  return trial ? <Play listing={listing} table={trial} /> : <Studio listing={listing} desk={desk} />;
}

/** The page of an editor, or the address to go to instead. */
export async function designPage(listing: Listing, puzzle: Puzzle, query: URLSearchParams) {
  const editor = await puzzle.editor();
  const opened = await attemptLater(() => openSubject(puzzle, editor, query));
  if (!opened.ok) {
    notify(`The editor cannot open it: ${opened.problem.cause}`, "error");
    return designRoute(puzzle.id);
  }
  const { design, stored, say = "" } = opened.value;
  const desk = new Desk(puzzle, editor, design, stored);
  desk.bench.said = say;
  return { page: <Designing key={randomId()} listing={listing} desk={desk} /> };
}
