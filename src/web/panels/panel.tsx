import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls.tsx";
import { focusBoard } from "../play/boards.tsx";
import { uncopied } from "../play/outlet.ts";
import type { Table } from "../play/table.ts";
import { FilePanel } from "./file.tsx";
import { HelpPanel } from "./help.tsx";
import { LevelsPanel } from "./levels.tsx";
import { SettingsPanel } from "./settings.tsx";

const PANELS = {
  levels: { title: "Levels", Content: LevelsPanel },
  file: { title: "File", Content: FilePanel },
  settings: { title: "Settings", Content: SettingsPanel },
  help: { title: "Help", Content: HelpPanel },
};

/** Stands beside the board, or below it on a phone, so that play goes on while it is open. */
export function Panel({ table }: { table: Table }) {
  const name = table.panel.value;
  const text = uncopied.value;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (text !== undefined) table.panel.value = "file";
  }, [text, table]);
  useEffect(() => {
    if (!name) return undefined;
    panel.current?.focus();
    return () => {
      if (name === "file") uncopied.value = undefined;
      focusBoard();
    };
  }, [name]);
  if (!name) return null;
  const { title, Content } = PANELS[name];
  return (
    <aside key={name} ref={panel} class="panel" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={() => table.togglePanel(name)} />
      </header>
      <Content table={table} />
    </aside>
  );
}
