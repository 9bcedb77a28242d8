// The controls that a player needs less often: the history, the solver, insight, the puzzle's modes and zoom. A large
// screen shows them beside the board. On a phone the More button opens them in a sheet, which does not move the board.

import { Eye, FolderOpen, GraduationCap, Pause, PencilRuler, Redo2, SkipForward, WandSparkles } from "lucide-preact";
import { hasCommand } from "../../../../core/contract/features.ts";
import { collectionIdOf } from "../../../../store/saves/daily.ts";
import { navigate } from "../../../app/routes.ts";
import { largeScreen } from "../../../app/settings.ts";
import { ZoomButtons } from "../../../ui/board.tsx";
import { IconButton } from "../../../ui/controls.tsx";
import { useCloseOnBack } from "../../../ui/use-close-on-back.ts";
import { PAGE_ACTIONS } from "../keyboard.ts";
import type { PlayModel } from "../model.ts";
import { ActionButton, commandButton } from "./action-row.tsx";

function HistoryControls({ model }: { model: PlayModel }) {
  const { session } = model.play;
  const { step, stepCount } = session.game;
  return (
    <div class="history">
      <span aria-hidden="true">History</span>
      <input
        type="range"
        aria-label="History"
        title="Every move of the game"
        min={0}
        max={stepCount}
        value={step}
        disabled={stepCount === 0}
        onInput={({ currentTarget }) => model.play.seek(currentTarget.valueAsNumber)}
      />
      <IconButton {...commandButton(model, "redo", Redo2, "Redo")} disabled={!session.canRedo} />
    </div>
  );
}

/** The buttons that a large screen has in its top bar or its scoreboard, and for which a phone has no room there. */
function PageButtons({ model }: { model: PlayModel }) {
  const { puzzle, source } = model.play;
  return (
    <>
      {puzzle.view.gauges && (
        <IconButton showsLabel icon={Pause} label="Pause" onClick={() => model.play.togglePause()} />
      )}
      {collectionIdOf(source.place) && <IconButton {...commandButton(model, "new", SkipForward, "Next level")} />}
      {puzzle.editor && !model.host && (
        <IconButton showsLabel icon={PencilRuler} label="Edit" onClick={() => model.edit()} />
      )}
      {!model.host?.forward && (
        <IconButton showsLabel icon={FolderOpen} label="File" onClick={() => model.togglePanel("file")} />
      )}
    </>
  );
}

export function MoreControls({ model }: { model: PlayModel }) {
  const isSheet = !largeScreen.value;
  const isOpen = model.panel.value === "more";
  useCloseOnBack(isOpen ? () => model.closeMore() : undefined);
  if (isSheet && !isOpen) return null;
  const { puzzle, assistant } = model.play;
  // The sheet closes after a command, so that the player sees its result. It stays open for the history and the zoom.
  const closeAfterCommand = ({ target }: Event) => {
    const isCommand = target instanceof Element && target.closest("button") && !target.closest(".history, .zoom");
    if (isCommand) model.closeMore();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the clicks come from buttons, which also send them for keys
    <section class="more" aria-label="More controls" onClick={closeAfterCommand}>
      <HistoryControls model={model} />
      <div class={isSheet ? "labelled-icons" : "row"}>
        {hasCommand(puzzle, "solve") && <IconButton {...commandButton(model, "solve", WandSparkles, "Solve")} />}
        {hasCommand(puzzle, "analyse") && (
          <IconButton {...commandButton(model, "analyse", Eye, "Insight")} pressed={assistant.analysis.isInsightOn} />
        )}
        {puzzle.techniques && !model.host && (
          <IconButton showsLabel icon={GraduationCap} label="Learn" onClick={() => navigate(model.lessonRoute())} />
        )}
        {isSheet && <PageButtons model={model} />}
      </div>
      <div class="row modes">
        {puzzle.reversePlay && (
          <button
            type="button"
            class="button"
            title="Play backwards from the solved position (V)"
            onClick={() => model.toggleReverse()}
          >
            Reverse
          </button>
        )}
        {PAGE_ACTIONS.snapshots.appliesTo(model) && (
          <button
            type="button"
            class="button"
            title="Save a position, or go back to one (K)"
            onClick={() => model.togglePanel("snapshots")}
          >
            Snapshots
          </button>
        )}
        {puzzle.input.actions
          .filter((action) => action.button && !action.icon)
          .map((action) => (
            <ActionButton key={action.label} model={model} action={action} />
          ))}
        <ZoomButtons board={model.board} />
      </div>
    </section>
  );
}
