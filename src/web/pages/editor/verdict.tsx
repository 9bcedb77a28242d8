import {
  CircleCheck,
  CircleHelp,
  CircleX,
  Footprints,
  LoaderCircle,
  type LucideIcon,
  PencilLine,
  TriangleAlert,
} from "lucide-preact";
import type { DraftStatus } from "../../../core/editor/contract.ts";
import { capitalise } from "../../../core/util/text.ts";
import { FigureList } from "../../ui/figure-list.tsx";
import { wordForPointer } from "../../ui/pointer-words.ts";
import { mend } from "./keyboard.ts";
import type { EditorModel } from "./model.ts";

const SIGNS: Readonly<Record<DraftStatus, LucideIcon>> = {
  unfinished: PencilLine,
  broken: CircleX,
  undecided: CircleHelp,
  doubtful: TriangleAlert,
  sound: CircleCheck,
};

/** The words under the board. They are always about the draft that it shows. */
export function VerdictLine({ model }: { model: EditorModel }) {
  const { report, isJudged, isBusy, progress } = model.critic;
  const { status, summary, figures, remedy } = report;
  const isOpen = status === "undecided" && !isJudged;
  const Sign = isOpen ? LoaderCircle : SIGNS[status];
  const canWalk = status === "sound" || status === "doubtful";
  return (
    <div class={`verdict ${status}`} aria-busy={isBusy}>
      <Sign class={isOpen ? "sign spinner" : "sign"} size={26} aria-hidden="true" />
      <p role="status">{isOpen ? "Checking…" : wordForPointer(summary)}</p>
      <p class="figures">
        <FigureList figures={figures} />
        {isBusy && progress && <span>{capitalise(progress)}…</span>}
      </p>
      {remedy ? (
        <button type="button" class="button primary" onClick={() => mend(model)}>
          {remedy.label}
        </button>
      ) : (
        canWalk && (
          <button type="button" class="button" title="Walk through a solution (S)" onClick={() => model.test(true)}>
            <Footprints class="wide-only" size={18} aria-hidden="true" /> Walk through
          </button>
        )
      )}
      <p class="visually-hidden" aria-live="polite">
        {model.announcement}
      </p>
    </div>
  );
}
