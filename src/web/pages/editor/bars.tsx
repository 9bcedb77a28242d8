// The bars around the editor's board: the top bar, the palette of tools, the buttons for actions and the bottom bar.
import {
  ArrowDown,
  ArrowDown01,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Check,
  CircleHelp,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  Expand,
  Eye,
  FlipHorizontal2,
  FlipVertical2,
  Keyboard,
  type LucideIcon,
  Minus,
  Play,
  Plus,
  Redo2,
  RotateCw,
  Ruler,
  Save,
  Scissors,
  SquareDashed,
  Trash2,
  Undo2,
  X,
} from "lucide-preact";
import type { EditorIcon, EditorTool } from "../../../core/editor/contract.ts";
import { group } from "../../../core/scene/shapes.ts";
import { regionShortcuts } from "../../../play/editing/region-shortcuts.ts";
import { puzzleShortcuts } from "../../../play/editing/shortcuts.ts";
import { keyLabel } from "../../../play/labels.ts";
import { largeScreen, settingsOf, theme } from "../../app/settings.ts";
import { ZoomButtons } from "../../ui/board.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { oncePerClick } from "../../ui/once.ts";
import { Heading } from "../play/bars.tsx";
import type { EditorModel, EditorPanelName } from "./model.ts";

const ICONS: Readonly<Record<EditorIcon, LucideIcon>> = {
  left: ArrowLeft,
  up: ArrowUp,
  right: ArrowRight,
  down: ArrowDown,
  rotate: RotateCw,
  mirror: FlipVertical2,
  flip: FlipHorizontal2,
  trim: Crop,
  grow: Expand,
  clear: Trash2,
  random: Dices,
  eye: Eye,
  order: ArrowDown01,
  select: SquareDashed,
  copy: Copy,
  cut: Scissors,
  paste: ClipboardPaste,
  fewer: Minus,
  more: Plus,
};

const PICTURE_PIXELS = 30;
/** With more tools than this, there is no room for their names. */
const MAX_LABELLED_TOOLS = 8;
/** On a phone, more tools than this are spread over several rows. */
const MAX_TOOLS_PER_ROW = 9;

export function EditorTopBar({ model, name }: { model: EditorModel; name: string }) {
  const panelButtonProps = (panel: EditorPanelName) => ({
    expanded: model.panel.value === panel,
    onClick: () => model.togglePanel(panel),
  });
  return (
    <header class="top-bar">
      <Heading name={name} subtitle={["Editor", model.controller.details.title].filter(Boolean).join(" · ")} />
      <IconButton showsLabel icon={Ruler} label="Board" {...panelButtonProps("board")} />
      <IconButton showsLabel icon={Save} label="Save" {...panelButtonProps("save")} />
      <IconButton icon={CircleHelp} label="Help" {...panelButtonProps("help")} />
      <button type="button" class="button primary" title="Test game (Y)" onClick={() => model.startTest()}>
        <Play size={16} aria-hidden="true" /> Test
      </button>
    </header>
  );
}

export function ToolPalette({ model }: { model: EditorModel }) {
  const { editor, drafts, tool: selected } = model.controller.session;
  const tools = editor.tools(drafts.draft);
  const style = { theme: theme.value, settings: settingsOf(model.puzzle.id) };
  const middle = { x: PICTURE_PIXELS / 2, y: PICTURE_PIXELS / 2 };
  const sceneOf = (tool: EditorTool) => ({
    width: PICTURE_PIXELS,
    height: PICTURE_PIXELS,
    shapes: [group(middle, tool.picture(style), { scale: PICTURE_PIXELS })],
  });
  const columns = Math.ceil(tools.length / Math.ceil(tools.length / MAX_TOOLS_PER_ROW));
  const isCrowded = tools.length > MAX_LABELLED_TOOLS;
  return (
    <fieldset
      class={`editor-toolbar palette${isCrowded ? " crowded" : ""}`}
      aria-label="Tools"
      style={{ "--columns": columns }}
    >
      {tools.map((tool) => (
        <button
          key={tool.label}
          type="button"
          title={tool.label}
          aria-pressed={tool.label === selected.label}
          onClick={() => model.controller.update((session) => session.selectTool(tool))}
        >
          <Drawing scene={sceneOf(tool)} />
          <span class={isCrowded ? "visually-hidden" : undefined}>{tool.label}</span>
        </button>
      ))}
    </fieldset>
  );
}

/** The actions on the whole board, or on a region while the Select tool is chosen. */
export function ActionButtons({ model }: { model: EditorModel }) {
  const { session } = model.controller;
  const shortcuts = session.isSelecting ? regionShortcuts(session) : puzzleShortcuts(session);
  return (
    <fieldset class="editor-toolbar actions" aria-label="Actions">
      {shortcuts.map(({ label, keys, button, isDisabled, run }) => {
        if (!button) return null;
        const Icon = ICONS[button.icon];
        return (
          <button
            key={label}
            type="button"
            title={`${label} (${keyLabel(keys[0])})`}
            aria-label={label.toLowerCase().includes(button.word.toLowerCase()) ? label : `${button.word}: ${label}`}
            disabled={isDisabled}
            onClick={() => model.controller.update(run)}
          >
            <Icon size={20} aria-hidden="true" />
            <span>{button.word}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

export function EditorBottomBar({ model }: { model: EditorModel }) {
  const { earlier, later } = model.controller.session.drafts;
  return (
    <footer class="bottom-bar labelled-icons">
      <IconButton
        showsLabel
        icon={Undo2}
        label="Undo"
        disabled={earlier.length === 0}
        onClick={() => model.controller.update((session) => session.undo())}
      />
      <IconButton
        showsLabel
        icon={Redo2}
        label="Redo"
        disabled={later.length === 0}
        onClick={() => model.controller.update((session) => session.redo())}
      />
      <IconButton
        showsLabel
        icon={Keyboard}
        label="Text"
        expanded={model.panel.value === "text"}
        onClick={() => model.togglePanel("text")}
      />
      {largeScreen.value && <ZoomButtons board={model.board} />}
      <button
        type="button"
        class="icon-button"
        title="Discard the draft, and go back"
        onClick={oncePerClick(() => model.discardAndLeave())}
      >
        <X size={20} aria-hidden="true" /> Discard
      </button>
      <button
        type="button"
        class="icon-button"
        title="Play it as a saved game"
        onClick={oncePerClick(() => model.playAsSavedGame())}
      >
        <Check size={20} aria-hidden="true" /> Play
      </button>
    </footer>
  );
}
