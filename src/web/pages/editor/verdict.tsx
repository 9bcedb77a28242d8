// The line under the editor's board. It shows the verdict on the draft, its figures, and a button for the next step. It
// also describes the cursor's cell to screen readers.
import {
  CircleCheck,
  CircleHelp,
  CircleX,
  Footprints,
  GraduationCap,
  LoaderCircle,
  type LucideIcon,
  PencilLine,
  TriangleAlert,
} from "lucide-preact";
import type { DraftStatus } from "../../../core/editor/contract.ts";
import { capitalise } from "../../../core/util/text.ts";
import { FigureList } from "../../ui/figure-list.tsx";
import { wordForPointer } from "../../ui/pointer-words.ts";
import { applyRemedy } from "./keyboard.ts";
import type { EditorModel } from "./model.ts";

const STATUS_ICONS: Readonly<Record<DraftStatus, LucideIcon>> = {
  unfinished: PencilLine,
  broken: CircleX,
  undecided: CircleHelp,
  doubtful: TriangleAlert,
  sound: CircleCheck,
};

function WalkThroughButtons({ model }: { model: EditorModel }) {
  return (
    <div class="walk-through-buttons">
      <button
        type="button"
        class="button"
        title="Walk through the shortest solution found (S)"
        onClick={() => model.startTest(true)}
      >
        <Footprints class="wide-only" size={18} aria-hidden="true" /> Walk through
      </button>
      {model.puzzle.skills.humanSolver && (
        <button
          type="button"
          class="button"
          title="Walk through by the method of the Learn page"
          onClick={() => model.startTest(true, true)}
        >
          <GraduationCap class="wide-only" size={18} aria-hidden="true" /> By the method
        </button>
      )}
    </div>
  );
}

export function VerdictLine({ model }: { model: EditorModel }) {
  const { report, isFinal, isBusy, progress } = model.controller.verdict;
  const { editor, shownDraft, ui } = model.controller.session;
  const { status, summary, figures, remedy } = report;
  const isChecking = status === "undecided" && !isFinal;
  const Icon = isChecking ? LoaderCircle : STATUS_ICONS[status];
  const canWalkThrough = status === "sound" || status === "doubtful";
  return (
    <div class={`verdict ${status}`} aria-busy={isBusy}>
      <Icon class={isChecking ? "status-icon spinner" : "status-icon"} size={26} aria-hidden="true" />
      <p role="status">{isChecking ? "Checking…" : wordForPointer(summary)}</p>
      <p class="figures">
        <FigureList figures={figures} />
        {isBusy && progress && <span>{capitalise(progress)}…</span>}
      </p>
      {remedy ? (
        <button type="button" class="button primary" onClick={() => applyRemedy(model)}>
          {remedy.label}
        </button>
      ) : (
        canWalkThrough && <WalkThroughButtons model={model} />
      )}
      <p class="visually-hidden" aria-live="polite">
        {ui.showsCursor && editor.board.describe(shownDraft, ui.cursor)}
      </p>
    </div>
  );
}
