// The page of a replay: the board with the player's pointer, the timeline and its controls, and the review.
import { CircleHelp, FolderOpen, Save, X } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { handleKey, isTyping } from "../../../board/keys.ts";
import { keyLabel } from "../../../play/labels.ts";
import type { Listing } from "../../../puzzles/index.ts";
import { accentStyle, largeScreen } from "../../app/settings.ts";
import { pickAndOpenFiles } from "../../files/file-input.ts";
import { Board, focusBoard, refocusBoard, ZOOM_ACTIONS, ZoomButtons } from "../../ui/board.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { Heading } from "../play/bars.tsx";
import { Gauges } from "../play/boards.tsx";
import { PanelFrame } from "../play/panels/frame.tsx";
import { ReviewBody, useLossInView } from "../review/body.tsx";
import { hasDetails } from "../review/figures.tsx";
import type { Moment } from "../review/moments.tsx";
import { ReplayControls } from "./controls.tsx";
import type { WatchModel } from "./model.ts";
import "./watch.css";

interface WatchAction {
  readonly label: string;
  readonly keys: readonly string[];
  run(model: WatchModel): void;
}

const ACTIONS: readonly WatchAction[] = [
  { label: "Play or pause", keys: ["Space"], run: (model) => model.player.toggle() },
  { label: "One move back", keys: ["ArrowLeft"], run: (model) => model.step(-1) },
  { label: "One move on", keys: ["ArrowRight"], run: (model) => model.step(1) },
  { label: "Previous mark", keys: ["p"], run: (model) => model.jump(-1) },
  { label: "Next mark", keys: ["n"], run: (model) => model.jump(1) },
  { label: "Go to the start", keys: ["Home"], run: (model) => model.pauseBefore(1) },
  { label: "Go to the end", keys: ["End"], run: (model) => model.pauseBefore(Infinity) },
  { label: "Faster", keys: ["ArrowUp"], run: (model) => model.changeSpeed(1) },
  { label: "Slower", keys: ["ArrowDown"], run: (model) => model.changeSpeed(-1) },
  { label: "Odds", keys: ["x"], run: (model) => model.toggleOdds() },
  { label: "Take over", keys: ["t"], run: (model) => model.takeOver() },
  ...Object.values(ZOOM_ACTIONS),
  { label: "Keys", keys: ["?", "F1"], run: (model) => model.togglePanel("keys") },
  {
    label: "Close",
    keys: ["Escape", "q"],
    run: (model) => (model.panel.value ? model.togglePanel(model.panel.value) : model.leave()),
  },
];

/** Opens the model, and connects it to the window's events. Returns a function that disconnects and closes it. */
function attach(model: WatchModel, firstMove?: number): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const press = (key: string) => {
    const action = ACTIONS.find(({ keys }) => keys.includes(key));
    action?.run(model);
    return action !== undefined;
  };
  addEventListener("keydown", (event) => handleKey(event, press), options);
  // The list of speeds would close if it lost the focus.
  addEventListener("pointerup", (event) => isTyping(event.target) || refocusBoard(event), options);
  const close = model.open(firstMove);
  return () => {
    stop.abort();
    close();
  };
}

function Review({ model }: { model: WatchModel }) {
  const review = model.review.value;
  if (!hasDetails(review)) return <p class="secondary-text">A game that has ended is reviewed here.</p>;
  const show = ({ move }: Moment) => {
    model.panel.value = undefined;
    model.pauseBefore(move);
  };
  return <ReviewBody review={review} moments={model.moments.value} onChoose={show} />;
}

const Keys = ({ model }: { model: WatchModel }) => (
  <ul class="controls">
    {ACTIONS.map(({ label, keys, run }) => (
      <li key={label}>
        <button type="button" onClick={() => run(model)}>
          <span>{label}</span> <kbd>{keyLabel(keys[0])}</kbd>
        </button>
      </li>
    ))}
  </ul>
);

/** A large screen shows the review whenever no other panel is open. */
function SidePanel({ model }: { model: WatchModel }) {
  const name = model.panel.value;
  useLossInView(model.play, model.board);
  if (name)
    return (
      <PanelFrame key={name} title={name === "keys" ? "Keys" : "Review"} onClose={() => model.togglePanel(name)}>
        {name === "keys" ? <Keys model={model} /> : <Review model={model} />}
      </PanelFrame>
    );
  if (!largeScreen.value) return null;
  return (
    <aside class="panel" aria-label="Review">
      <header>
        <h2>Review</h2>
      </header>
      <Review model={model} />
    </aside>
  );
}

const ReplayGauges = ({ model }: { model: WatchModel }) => (
  <Gauges session={model.play.session} ms={1000 * model.wholeSeconds.value} onRestart={() => model.player.seek(0)} />
);

interface WatchPageProps {
  readonly listing: Listing;
  readonly model: WatchModel;
  /** The replay waits before this move. Without it, it plays from the start. */
  readonly firstMove?: number;
}

export function WatchPage({ listing, model, firstMove }: WatchPageProps) {
  useLayoutEffect(() => attach(model, firstMove), [model]);
  useEffect(() => focusBoard(), [model]);
  const { game, title, isUnsaved } = model.watched;
  return (
    <div class="play watch" style={accentStyle(listing)}>
      <header class="top-bar">
        <Heading name={listing.name} subtitle={["Replay", game.author, title].filter(Boolean).join(" · ")} />
        {largeScreen.value && <ZoomButtons board={model.board} />}
        {isUnsaved && <IconButton showsLabel icon={Save} label="Keep in my games" onClick={() => model.keep()} />}
        <IconButton showsLabel icon={FolderOpen} label="Open" onClick={pickAndOpenFiles} />
        <IconButton
          icon={CircleHelp}
          label="Help"
          expanded={model.panel.value === "keys"}
          onClick={() => model.togglePanel("keys")}
        />
        <IconButton icon={X} label="Close the replay" onClick={() => model.leave()} />
      </header>
      <main>
        <ReplayGauges model={model} />
        <div class="boards">
          <Board board={model.board} name={listing.name} />
        </div>
        <ReplayControls model={model} />
      </main>
      <SidePanel model={model} />
    </div>
  );
}
