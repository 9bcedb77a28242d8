// The Print button of a collection. It finds each level's answer and grade, and then saves the booklet as an HTML file
// and offers to open it.
import { Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import {
  type BookletLevel,
  bookletHtml,
  describeTooManyLevels,
  MOST_BOOKLET_LEVELS,
} from "../../../core/booklet/html.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import type { LoadedCollection } from "../../../store/collections/loaded-collection.ts";
import { jobs } from "../../app/jobs.ts";
import { notify } from "../../app/notices.ts";
import { fileNameFor, saveFile } from "../../files/save-file.ts";
import { oncePerClick } from "../../ui/once.ts";
import type { CollectionModel } from "./model.ts";

async function saveBooklet(
  puzzle: Puzzle,
  { title, author, notes, order, entries }: LoadedCollection,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<void> {
  if (order.length > MOST_BOOKLET_LEVELS) return notify(`${capitalise(describeTooManyLevels(order.length))}.`, "error");
  const levels: BookletLevel[] = [];
  for (const [index, slot] of order.entries()) {
    const entry = entries[slot];
    if (!entry.ok) continue;
    onProgress(index);
    const game = entry.value;
    const result = await jobs.foreground.run({ task: "print", puzzle: puzzle.id, input: { game } }, { signal });
    if (!result) return;
    if (!result.ok) return notify(`Cannot print level ${index + 1}: ${result.problem.cause}`, "error");
    levels.push({ number: index + 1, title: game.title, author: game.author, paper: result.value });
  }
  const html = bookletHtml({ title, author, notes, levels, puzzleName: findPuzzle(puzzle.id)?.name ?? puzzle.id });
  const name = fileNameFor(title, ".html");
  const unanswered = levels.filter(({ paper }) => paper.answer === undefined).length;
  saveFile(name, html);
  notify(`Saved ${name}${unanswered > 0 ? `, with ${plural(unanswered, "answer")} missing` : ""}`, "lasting", {
    label: "Open it to print",
    run() {
      const tab = open(URL.createObjectURL(new Blob([html], { type: "text/html" })));
      tab?.addEventListener("load", () => tab.print());
    },
  });
}

export function PrintButton({ model }: { model: CollectionModel }) {
  const [job, setJob] = useState<AbortController>();
  const [done, setDone] = useState(0);
  // Leaving the page cancels the work too.
  useEffect(() => () => job?.abort(), [job]);
  const { order, entries } = model.collection.value;
  if (!model.puzzle.skills.printer) return null;
  const print = async () => {
    const started = new AbortController();
    setDone(0);
    setJob(started);
    await saveBooklet(model.puzzle, await model.afterPendingChanges(), started.signal, setDone);
    setJob((current) => (current === started ? undefined : current));
  };
  return (
    <button
      type="button"
      class="button"
      disabled={!order.some((slot) => entries[slot].ok)}
      onClick={oncePerClick(() => (job ? job.abort() : void print()))}
    >
      <Printer size={18} aria-hidden="true" /> {job ? `Cancel (${done} of ${order.length} done)` : "Print"}
    </button>
  );
}
