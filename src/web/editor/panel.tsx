import { ownShortcuts, SHORTCUTS, type Shortcut } from "../../core/editor/shortcuts.ts";
import { PanelFrame } from "../panels/frame.tsx";
import { Controls } from "../panels/help.tsx";
import { forPointer } from "../pointer-words.ts";
import { coarsePointer } from "../settings.ts";
import { BoardPanel } from "./board-panel.tsx";
import type { Desk } from "./desk.ts";
import { KeepPanel } from "./keep-panel.tsx";
import { DESK_ACTIONS } from "./keyboard.ts";

function HelpPanel({ desk }: { desk: Desk }) {
  const onBench = (shortcut: Shortcut) => ({ ...shortcut, run: () => desk.act(shortcut.run) });
  const page = DESK_ACTIONS.map((action) => ({ ...action, run: () => action.run(desk) }));
  return (
    <>
      <section>
        <h3>How to design</h3>
        {desk.bench.editor.instructions.map((paragraph) => (
          <p key={paragraph}>{forPointer(paragraph)}</p>
        ))}
        <p class="aside">
          {coarsePointer.value
            ? "Two fingers move and zoom the board."
            : "The right button erases, and the middle one moves the board."}
        </p>
      </section>
      <Controls title="Commands of this editor" controls={ownShortcuts(desk.bench).map(onBench)} />
      <Controls title="Commands of every editor" controls={[...SHORTCUTS.map(onBench), ...page]} />
    </>
  );
}

const PANELS = {
  board: { title: "Board", Content: BoardPanel },
  keep: { title: "Save", Content: KeepPanel },
  help: { title: "Help", Content: HelpPanel },
};

export function Panel({ desk }: { desk: Desk }) {
  const name = desk.panel.value;
  if (!name) return null;
  const { title, Content } = PANELS[name];
  return (
    <PanelFrame key={name} title={title} onClose={() => desk.togglePanel(name)}>
      <Content desk={desk} />
    </PanelFrame>
  );
}
