// The one row of buttons that a player uses during a game. Every other control is in `more.tsx`.
import { Ellipsis, Lightbulb, type LucideIcon, RotateCcw, Undo2 } from "lucide-preact";
import { hasCommand } from "../../../../core/contract/features.ts";
import type { Action, Command } from "../../../../core/contract/input.ts";
import { largeScreen } from "../../../app/settings.ts";
import { IconButton } from "../../../ui/controls.tsx";
import type { PlayModel } from "../model.ts";

/** Returns the properties of an `IconButton` that gives a command. */
export const commandButton = (model: PlayModel, command: Command, icon: LucideIcon, label: string) => ({
  icon,
  label,
  showsLabel: true,
  onClick: () => model.dispatch({ command }),
});

/** The button of one of the puzzle's own actions. */
export function ActionButton({ model, action }: { model: PlayModel; action: Action }) {
  return (
    <button
      type="button"
      class={action.icon ? "icon-button" : "button"}
      title={action.label}
      aria-pressed={action.isOn?.(model.play.session.inputContext)}
      onClick={() => model.play.dismissReport() || model.perform(action)}
    >
      {action.icon && (
        <svg class="action-icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={action.icon} />
        </svg>
      )}
      {action.button}
    </button>
  );
}

export function ActionRow({ model }: { model: PlayModel }) {
  const { session, puzzle } = model.play;
  return (
    <div class="action-row labelled-icons">
      <IconButton {...commandButton(model, "restart", RotateCcw, "Restart")} />
      <IconButton {...commandButton(model, "undo", Undo2, "Undo")} disabled={!session.canUndo} />
      {puzzle.input.actions
        .filter((action) => action.button && action.icon)
        .map((action) => (
          <ActionButton key={action.label} model={model} action={action} />
        ))}
      {hasCommand(puzzle, "hint") && <IconButton {...commandButton(model, "hint", Lightbulb, "Hint")} />}
      {!largeScreen.value && (
        <IconButton
          showsLabel
          icon={Ellipsis}
          label="More"
          expanded={model.panel.value === "more"}
          onClick={() => model.togglePanel("more")}
        />
      )}
    </div>
  );
}
