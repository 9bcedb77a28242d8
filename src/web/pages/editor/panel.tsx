// Shows the editor's open side panel, which is Board, Text, Save or Help. The Help panel is defined here.
import { regionShortcuts } from "../../../play/editing/region-shortcuts.ts";
import type { EditorShortcut } from "../../../play/editing/shortcut-types.ts";
import { COMMON_SHORTCUTS, puzzleShortcuts } from "../../../play/editing/shortcuts.ts";
import { coarsePointer } from "../../app/settings.ts";
import { wordForPointer } from "../../ui/pointer-words.ts";
import { PanelFrame } from "../play/panels/frame.tsx";
import { CommandList } from "../play/panels/help.tsx";
import { BoardPanel } from "./board-panel.tsx";
import { EDITOR_PAGE_ACTIONS } from "./keyboard.ts";
import type { EditorModel } from "./model.ts";
import { SavePanel } from "./save-panel.tsx";
import { TextPanel } from "./text-panel.tsx";

function HelpPanel({ model }: { model: EditorModel }) {
  const withRun = (shortcut: EditorShortcut) => ({ ...shortcut, run: () => model.controller.update(shortcut.run) });
  const forRegions = regionShortcuts(model.controller.session).map(withRun);
  const page = EDITOR_PAGE_ACTIONS.map((action) => ({ ...action, run: () => action.run(model) }));
  return (
    <>
      <section>
        <h3>How to design</h3>
        {model.controller.session.editor.instructions.map((paragraph) => (
          <p key={paragraph}>{wordForPointer(paragraph)}</p>
        ))}
        {forRegions.length > 0 && (
          <p>
            Select marks a region, which you can move, copy, turn or delete. Whatever it covers comes back if you move
            it on.
            {!coarsePointer.value && " Hold Ctrl or ⌘ to drag a copy."}
          </p>
        )}
        <p class="secondary-text">
          {coarsePointer.value
            ? "Two fingers move and zoom the board."
            : "The right button erases, and the middle one moves the board."}
        </p>
      </section>
      <CommandList title="Commands of this editor" controls={puzzleShortcuts(model.controller.session).map(withRun)} />
      {forRegions.length > 0 && <CommandList title="Commands for a selected region" controls={forRegions} />}
      <CommandList title="Commands of every editor" controls={[...COMMON_SHORTCUTS.map(withRun), ...page]} />
    </>
  );
}

const PANELS = {
  board: { title: "Board", Content: BoardPanel },
  text: { title: "Text", Content: TextPanel },
  save: { title: "Save", Content: SavePanel },
  help: { title: "Help", Content: HelpPanel },
};

export function EditorPanel({ model }: { model: EditorModel }) {
  const name = model.panel.value;
  if (!name) return null;
  const { title, Content } = PANELS[name];
  return (
    <PanelFrame key={name} title={title} onClose={() => model.togglePanel(name)}>
      <Content model={model} />
    </PanelFrame>
  );
}
