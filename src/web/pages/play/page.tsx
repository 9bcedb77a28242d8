// The play page. It loads a saved game, lays out the bars, the board and the panel, and connects them to the window's
// events.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { handleKey } from "../../../board/keys.ts";
import { canMakeLevels } from "../../../core/contract/features.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { describeProblem } from "../../../core/util/result.ts";
import { Session } from "../../../play/session.ts";
import { returnToForwardGame, reverseGameToOpen } from "../../../play/snapshots/reverse-game.ts";
import type { Listing } from "../../../puzzles/index.ts";
import { saveToResume } from "../../../store/saves/summary.ts";
import { notify } from "../../app/notices.ts";
import { openGame } from "../../app/open-game.ts";
import { GALLERY, playRoute } from "../../app/routes.ts";
import { accentStyle, coarsePointer, settingsOf } from "../../app/settings.ts";
import { randomId, savedGames } from "../../app/storage.ts";
import { pasteHandler } from "../../files/file-input.ts";
import { LiveStrip } from "../../live/strip.tsx";
import { focusBoard, refocusBoard } from "../../ui/board.tsx";
import { cachePreview } from "../gallery/draw-preview.ts";
import { PlayTopBar } from "./bars.tsx";
import { Boards, PlayGauges } from "./boards.tsx";
import { showCapturedGame } from "./captured-game.ts";
import { ActionRow } from "./controls/action-row.tsx";
import { MoreControls } from "./controls/more.tsx";
import { Scoreboard } from "./controls/scoreboard.tsx";
import { handlePlayKey } from "./keyboard.ts";
import { MessageCard } from "./message.tsx";
import { PlayModel } from "./model.ts";
import { PlayPanel } from "./panels/panel.tsx";
import { playCue } from "./sound.ts";
import { StatusLine } from "./status-line.tsx";
import "./controls/controls.css";
import "./layout.css";

/** Opens the model, and connects it to the window's events. Returns a function that disconnects and closes it. */
function attach(model: PlayModel): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  addEventListener("keydown", (event) => handleKey(event, (key) => handlePlayKey(model, key)), options);
  addEventListener("pagehide", () => model.play.suspend(), options);
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? model.play.suspend() : model.play.resume()),
    options,
  );
  const savePreview = () => model.host ?? cachePreview(model.puzzle, model.play.session.game);
  document.addEventListener("visibilitychange", () => document.hidden && savePreview(), options);
  addEventListener("pointerup", refocusBoard, options);
  const hideCapturedGame = showCapturedGame(model);
  model.open();
  // A bot plays by the forward rules, so it must not get a reverse game.
  if (!model.host?.forward) openGame.value = model;
  pasteHandler.value = (text) => {
    const inputResult = model.puzzle.input.paste?.(text, model.play.session.inputContext);
    if (inputResult) model.dispatch(inputResult);
    return inputResult !== undefined;
  };
  return () => {
    stop.abort();
    pasteHandler.value = undefined;
    if (openGame.value === model) openGame.value = undefined;
    hideCapturedGame?.();
    model.close();
    savePreview();
    if (location.hash === GALLERY || location.hash === "") playCue("goodbye");
  };
}

/** A board may arrange itself to suit the viewport. The layout of an upright screen needs its shape in one like this. */
const UPRIGHT_VIEWPORT = { width: 360, height: 560 };

/** On an upright phone, a board with less width than this for its height runs out of height first. */
const TALL_ASPECT = 0.6;

/** Returns what layout.css must know of the board, such as its width divided by its height on each kind of screen. */
function boardShapeOf({ puzzle, play, host }: PlayModel) {
  const { width, height } = puzzle.view.size(play.session.game.seen, UPRIGHT_VIEWPORT);
  const aspect = width / height;
  const aspects =
    coarsePointer.value && puzzle.view.turnsToFit?.of(settingsOf(puzzle.id)) ? [aspect, 1 / aspect] : [aspect];
  const style = {
    "--upright-aspect": Math.min(...aspects),
    "--sideways-aspect": Math.max(...aspects),
    // A card can extend over the unmarked part of a board only if it has square cells. Other boards leave it more room.
    "--least-message-room": puzzle.view.namesCells ? undefined : "min(112px, 16dvh)",
  };
  // A host needs its heading. Insight's card stays all through a game, so it must not lie over the board.
  const takesAllHeight = Math.min(...aspects) < TALL_ASPECT && !host && !play.assistant.analysis.isInsightOn;
  return { style, takesAllHeight };
}

interface PlayPageProps {
  readonly listing: Listing;
  readonly model: PlayModel;
  /** Is called once, when the game is on the board. */
  onOpen?(): void;
}

function GamePage({ listing, model, onOpen }: PlayPageProps) {
  useLayoutEffect(() => attach(model), [model]);
  useLayoutEffect(() => onOpen?.(), [model]);
  useEffect(() => focusBoard(), [listing]);
  const { style, takesAllHeight } = boardShapeOf(model);
  return (
    <div class={takesAllHeight ? "play game tall-board" : "play game"} style={{ ...accentStyle(listing), ...style }}>
      <PlayTopBar model={model} name={listing.name} />
      <main>
        <div class="board-column" onPointerDown={() => model.closeMore()}>
          <div class="strips">
            <StatusLine model={model} name={listing.name} />
            <LiveStrip puzzle={listing.id} />
          </div>
          <PlayGauges model={model} />
          <Boards model={model} name={listing.name} />
        </div>
        <Scoreboard model={model} />
        <MessageCard model={model} />
        <ActionRow model={model} />
        <MoreControls model={model} />
      </main>
      <PlayPanel model={model} />
    </div>
  );
}

/** Shows a game, or its reverse game while that is being played. */
export function PlayPage({ listing, model, onOpen }: PlayPageProps) {
  const reverse = model.reverse.value;
  const opened = useRef<PlayModel>(undefined);
  const onOpenForward = () => {
    if (opened.current === model) return returnToForwardGame(model.play);
    opened.current = model;
    onOpen?.();
    const stored = model.host ? undefined : reverseGameToOpen(model.play);
    if (stored) model.openReverse(stored);
  };
  if (reverse) return <GamePage key={reverse} listing={listing} model={reverse} />;
  return <GamePage key={model} listing={listing} model={model} onOpen={onOpenForward} />;
}

/**
 * Returns the page of a saved game, or the address to go to if it cannot be opened. With `startsAnother`, the page at once
 * starts a new game of the same size and mode.
 */
export async function playPage(listing: Listing, puzzle: Puzzle, id: string, startsAnother = false) {
  const save = await savedGames.loadForPlay(id);
  if (save?.summary.puzzle !== puzzle.id) {
    notify("That game is not saved in this browser. To send someone a game, use File, then Copy a link.");
    return playRoute(puzzle.id);
  }
  const session = Session.from(puzzle, save.session, { settings: () => settingsOf(puzzle.id), seed: randomId });
  if (!session.ok) {
    notify(`The saved game cannot be opened: ${describeProblem(session.problem)}`, "error");
    return GALLERY;
  }
  const model = new PlayModel(session.value, save.summary);
  const onOpen = startsAnother ? () => model.dispatch({ command: "new" }) : undefined;
  return { page: <PlayPage key={id} listing={listing} model={model} onOpen={onOpen} /> };
}

/** Like `playPage` for the puzzle's latest game, but if that has ended, it goes on to the next level or a new game. */
export async function nextGamePage(listing: Listing, puzzle: Puzzle) {
  const latest = saveToResume(await savedGames.listSaves(), puzzle.id);
  if (!latest || latest.status === "playing") return playRoute(puzzle.id, latest?.id);
  if (!latest.place && canMakeLevels(puzzle)) return playPage(listing, puzzle, latest.id, true);
  return playRoute(puzzle.id, await savedGames.startNewGame(puzzle, settingsOf(puzzle.id), latest.place));
}
