// The keys and buttons that act on a region. While a region is selected, they come before the keys that act on the whole
// board.
import type { RegionEditor } from "../../core/editor/contract.ts";
import { SELECT_TOOL } from "../../core/editor/regions.ts";
import { DIRECTIONS, pointOf } from "../../core/util/grid.ts";
import type { EditorSession } from "./editor-session.ts";
import {
  deleteRegion,
  moveBy,
  placeAt,
  type RegionSelection,
  type SelectedDraft,
  SHAPE_ACTIONS,
  selectAll,
} from "./selection.ts";
import type { EditorShortcut } from "./shortcut-types.ts";

const MOVE_ADVICE = "Drag the region to where it should go.";

function paste(session: EditorSession, regions: RegionEditor): void {
  const { region } = session.clipboard;
  const { hover, cursor, showsCursor } = session.ui;
  const cell = showsCursor ? cursor : (hover ?? cursor);
  if (!region) return;
  if (!session.isSelecting) session.selectTool(SELECT_TOOL);
  session.editRegion(
    ({ draft }) => placeAt(regions, { ...region, beneath: draft }, pointOf(regions.sizeOf(draft), cell)),
    `Pasted. ${MOVE_ADVICE}`,
  );
}

/** Returns the shortcuts for regions, or none if the editor has no regions. */
export function regionShortcuts(session: EditorSession): EditorShortcut[] {
  const { regions } = session.editor;
  if (!regions) return [];
  const isDisabled = !session.selection;
  /** Makes the part of a shortcut that edits the selection, and that does nothing without one. */
  const editing = (edit: (selection: RegionSelection) => SelectedDraft, say?: string) => ({
    isDisabled,
    run: () => session.editRegion((before) => (before.selection ? edit(before.selection) : before), say),
  });
  const copy = (selection: RegionSelection): SelectedDraft => {
    session.clipboard.region = selection;
    return { draft: session.drafts.draft, selection };
  };
  return [
    {
      label: "Select all",
      keys: ["Ctrl+a"],
      button: isDisabled ? { word: "All", icon: "select" } : undefined,
      run() {
        session.selectTool(SELECT_TOOL);
        session.editRegion(({ draft }) => selectAll(regions, draft), MOVE_ADVICE);
      },
    },
    {
      label: "Select none",
      keys: ["Escape"],
      button: isDisabled ? undefined : { word: "None", icon: "select" },
      ...editing(() => ({ draft: session.drafts.draft })),
    },
    {
      label: "Copy the region",
      keys: ["Ctrl+c"],
      button: { word: "Copy", icon: "copy" },
      ...editing(copy, "Copied. Paste puts it on this draft or on another."),
    },
    {
      label: "Cut the region",
      keys: ["Ctrl+x"],
      button: { word: "Cut", icon: "cut" },
      ...editing((selection) => {
        copy(selection);
        return deleteRegion(regions, selection);
      }, "Cut. Paste puts it on this draft or on another."),
    },
    {
      label: "Paste the region",
      keys: ["Ctrl+v"],
      button: { word: "Paste", icon: "paste" },
      // With another tool, Ctrl+V is left to the browser, so that a level can be pasted as text.
      isDisabled: !session.clipboard.region || !session.isSelecting,
      run: () => paste(session, regions),
    },
    {
      label: "Delete the region",
      keys: ["Delete", "x"],
      button: { word: "Delete", icon: "clear" },
      ...editing((selection) => deleteRegion(regions, selection)),
    },
    ...SHAPE_ACTIONS.map(({ label, keys, button, run }) => ({
      label: label.replace(" ", " the region "),
      keys,
      button,
      ...editing((selection) => {
        const { draft: shape = selection.shape } = run({ draft: selection.shape, ui: session.ui, seed: () => "" });
        return placeAt(regions, { ...selection, shape }, selection.box);
      }),
    })),
    ...DIRECTIONS.map((direction) => ({
      label: `Move the region ${direction.name}`,
      keys: [`Shift+${direction.key}`],
      ...editing((selection) => moveBy(regions, selection, direction)),
    })),
  ];
}
