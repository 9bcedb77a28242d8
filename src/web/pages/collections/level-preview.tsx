// A small picture of one level of a collection. A level that cannot be read shows a warning icon instead.
import { FileWarning } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { type Entry, finalObservation } from "../../../core/files/format.ts";
import { Preview } from "../../ui/canvas.tsx";

export function LevelPreview({ puzzle, entry }: { puzzle: Puzzle; entry?: Entry }) {
  const seen = useMemo(() => entry?.ok && finalObservation(puzzle.rules, entry.value), [puzzle, entry]);
  if (entry?.ok) return <Preview puzzle={puzzle} seen={seen} />;
  return <span class="preview blank">{entry && <FileWarning size={28} aria-hidden="true" />}</span>;
}
