import { ownShortcuts, SHORTCUTS, type Shortcut } from "../../../play/editing/shortcuts.ts";
import { coarsePointer } from "../../app/settings.ts";
import { wordForPointer } from "../../ui/pointer-words.ts";
import { PanelFrame } from "../play/panels/frame.tsx";
import { Controls } from "../play/panels/help.tsx";
import { BoardPanel } from "./board-panel.tsx";
import { DESK_ACTIONS } from "./keyboard.ts";
import type { EditorModel } from "./model.ts";
import { KeepPanel } from "./save-panel.tsx";

function HelpPanel({ model }: { model: EditorModel }) {
  const onBench = (shortcut: Shortcut) => ({ ...shortcut, run: () => model.act(shortcut.run) });
  const page = DESK_ACTIONS.map((action) => ({ ...action, run: () => action.run(model) }));
  return (
    <>
      <section>
        <h3>How to design</h3>
        {model.bench.editor.instructions.map((paragraph) => (
          <p key={paragraph}>{wordForPointer(paragraph)}</p>
        ))}
        <p class="secondary-text">
          {coarsePointer.value
            ? "Two fingers move and zoom the board."
            : "The right button erases, and the middle one moves the board."}
        </p>
      </section>
      <Controls title="Commands of this editor" controls={ownShortcuts(model.bench).map(onBench)} />
      <Controls title="Commands of every editor" controls={[...SHORTCUTS.map(onBench), ...page]} />
    </>
  );
}

const PANELS = {
  board: { title: "Board", Content: BoardPanel },
  keep: { title: "Save", Content: KeepPanel },
  help: { title: "Help", Content: HelpPanel },
};

export function Panel({ model }: { model: EditorModel }) {
  const name = model.panel.value;
  if (!name) return null;
  const { title, Content } = PANELS[name];
  return (
    <PanelFrame key={name} title={title} onClose={() => model.togglePanel(name)}>
      <Content model={model} />
    </PanelFrame>
  );
}
