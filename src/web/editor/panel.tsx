import { ownShortcuts, SHORTCUTS, type Shortcut } from "../../core/editor/shortcuts.ts";
import { PanelFrame } from "../panels/frame.tsx";
import { Controls } from "../panels/help.tsx";
import { forPointer } from "../pointer-words.ts";
import { coarsePointer } from "../settings.ts";
import { BoardPanel } from "./board-panel.tsx";
import type { EditorModel } from "./desk.ts";
import { KeepPanel } from "./keep-panel.tsx";
import { DESK_ACTIONS } from "./keyboard.ts";

function HelpPanel({ model }: { model: EditorModel }) {
  const onBench = (shortcut: Shortcut) => ({ ...shortcut, run: () => model.act(shortcut.run) });
  const page = DESK_ACTIONS.map((action) => ({ ...action, run: () => action.run(model) }));
  return (
    <>
      <section>
        <h3>How to design</h3>
        {model.bench.editor.instructions.map((paragraph) => (
          <p key={paragraph}>{forPointer(paragraph)}</p>
        ))}
        <p class="aside">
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
