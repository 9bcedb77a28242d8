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
import type { Standing } from "../../core/editor/contract.ts";
import { capitalise } from "../../core/words.ts";
import { FigureList } from "../figure-list.tsx";
import { forPointer } from "../pointer-words.ts";
import type { Desk } from "./desk.ts";
import { mend } from "./keyboard.ts";

const SIGNS: Readonly<Record<Standing, LucideIcon>> = {
  unfinished: PencilLine,
  broken: CircleX,
  undecided: CircleHelp,
  doubtful: TriangleAlert,
  sound: CircleCheck,
};

/** The words under the board. They are always about the draft that it shows. */
export function VerdictLine({ desk }: { desk: Desk }) {
  const { report, isJudged, isBusy, progress } = desk.critic;
  const { standing, summary, figures, remedy } = report;
  const isOpen = standing === "undecided" && !isJudged;
  const Sign = isOpen ? LoaderCircle : SIGNS[standing];
  const canWalk = standing === "sound" || standing === "doubtful";
  return (
    <div class={`verdict ${standing}`} aria-busy={isBusy}>
      <Sign class={isOpen ? "sign spinner" : "sign"} size={26} aria-hidden="true" />
      <p role="status">{isOpen ? "Checking…" : forPointer(summary)}</p>
      <p class="figures">
        <FigureList figures={figures} />
        {isBusy && progress && <span>{capitalise(progress)}…</span>}
      </p>
      {remedy ? (
        <button type="button" class="button primary" onClick={() => mend(desk)}>
          {remedy.label}
        </button>
      ) : (
        canWalk && (
          <button type="button" class="button" title="Walk through a solution (S)" onClick={() => desk.test(true)}>
            <Footprints class="wide-only" size={18} aria-hidden="true" /> Walk through
          </button>
        )
      )}
      <p class="unseen" aria-live="polite">
        {desk.announcement}
      </p>
    </div>
  );
}
