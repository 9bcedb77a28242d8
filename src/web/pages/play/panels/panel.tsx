// Shows the play page's open side panel. If text could not be copied to the clipboard, it opens the File panel, which
// shows that text.

import { useEffect } from "preact/hooks";
import { manualCopyText } from "../../../files/share.ts";
import type { PlayModel } from "../model.ts";
import { FilePanel } from "./file.tsx";
import { PanelFrame } from "./frame.tsx";
import { HelpPanel } from "./help.tsx";
import { LevelsPanel } from "./levels.tsx";
import { ReviewPanel } from "./review.tsx";
import { SettingsPanel } from "./settings.tsx";
import { SnapshotsPanel } from "./snapshots.tsx";

const PANELS = {
  levels: { title: "Levels", Content: LevelsPanel },
  file: { title: "File", Content: FilePanel },
  settings: { title: "Settings", Content: SettingsPanel },
  review: { title: "Review", Content: ReviewPanel },
  snapshots: { title: "Snapshots", Content: SnapshotsPanel },
  help: { title: "Help", Content: HelpPanel },
};

export function PlayPanel({ model }: { model: PlayModel }) {
  const name = model.panel.value;
  const text = manualCopyText.value;
  useEffect(() => {
    if (text !== undefined) model.panel.value = "file";
  }, [text, model]);
  useEffect(() => {
    if (name !== "file") return undefined;
    return () => {
      manualCopyText.value = undefined;
    };
  }, [name]);
  if (!name || name === "more") return null;
  const { title, Content } = PANELS[name];
  return (
    <PanelFrame key={name} title={title} onClose={() => model.togglePanel(name)}>
      <Content model={model} />
    </PanelFrame>
  );
}
