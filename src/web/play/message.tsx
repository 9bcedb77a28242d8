import { ChevronsRight, LoaderCircle, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Errand } from "../../core/coach.ts";
import type { Playback } from "../../core/playback.ts";
import { HELP } from "../../core/record.ts";
import { describeFigures, type Report } from "../../core/report.ts";
import { capitalise, figure, plural } from "../../core/words.ts";
import { IconButton } from "../controls.tsx";
import { RulingLine } from "../records/ruling.tsx";
import { newGameLabel } from "./bars.tsx";
import type { Table } from "./table.ts";
import { Transport } from "./transport.tsx";

interface Line {
  readonly text?: string;
  /** In smaller type, below the text. */
  readonly detail?: string;
  readonly tone?: string;
  readonly controls?: ComponentChildren;
}

const button = (label: string, onClick: () => void, isPrimary = false) => (
  <button key={label} type="button" class={isPrimary ? "button primary" : "button"} onClick={onClick}>
    {label}
  </button>
);

function ofReport({ figures, summary, fault }: Report): Line {
  if (fault) return { text: capitalise(fault), tone: "alarm" };
  return summary ? { text: summary, detail: describeFigures(figures) } : { text: describeFigures(figures) };
}

function ofErrand({ coach }: Table, { label, progress }: Errand): Line {
  const controls = [
    <LoaderCircle key="busy" class="spinner" size={20} aria-hidden="true" />,
    button("Cancel", () => coach.dismiss()),
  ];
  return { text: `${label}…`, detail: progress && capitalise(progress), tone: "busy", controls };
}

function ofPlayback(table: Table, playback: Playback): Line {
  const { isRunning, speed, done, moves } = playback;
  const setSpeed = (chosen: number) => {
    playback.speed = chosen;
    table.refresh();
  };
  const controls = (
    <div class="playback">
      <span data-figure="played">
        {figure(done)} of {figure(moves.length)}
      </span>
      <Transport
        {...{ isRunning, speed, setSpeed }}
        toggle={() => table.react({ command: "solve" })}
        step={() => playback.step()}
      />
      <IconButton icon={ChevronsRight} label="Skip to the end" onClick={() => playback.skipToEnd()} />
      <IconButton icon={X} label="Stop" onClick={() => table.coach.dismiss()} />
    </div>
  );
  return { controls };
}

function ofEnding(table: Table): Line {
  const { game } = table.session;
  const { review } = table.coach.observer;
  const moves = plural(game.moveCount, "move");
  const helper = game.hadHelp(HELP.bot) ? "a program" : game.hadHelp(HELP.solver) && "the solver";
  const solved = helper ? `Solved in ${moves}, with ${helper}.` : `Solved in ${moves}!`;
  return {
    text: game.status === "lost" ? "Lost." : game.step > 0 ? solved : "This position is solved.",
    detail: review && [review.summary, describeFigures(review.figures)].filter(Boolean).join(" "),
    tone: game.status,
    controls: [
      review?.better && button("Watch", () => table.coach.showBetter()),
      button(newGameLabel(table), () => table.react({ command: "new" }), true),
    ],
  };
}

/** Of all that could be said, what matters most just now. */
function lineOf(table: Table): Line {
  const { session, coach } = table;
  const { game, puzzle, report } = session;
  const { errand, playback, hint } = coach;
  const { insight, mishap } = coach.observer;
  const said = table.message.value;
  if (report) return ofReport(report);
  if (errand) return ofErrand(table, errand);
  if (playback) return ofPlayback(table, playback);
  if (game.isOver) return { ...ofEnding(table), ...(said && { detail: said }) };
  const retreat = mishap?.safeMoves !== undefined && button("Undo it", () => coach.retreat(), true);
  if (hint) {
    const canFollow = hint.moves.length > 0 && !puzzle.rules.isOnlyView?.(game.state);
    return {
      text: hint.reason,
      tone: "hint",
      controls: canFollow ? button("Do it", () => coach.followHint(), true) : retreat,
    };
  }
  if (mishap) return { text: mishap.reason, tone: "alarm", controls: retreat };
  return said ? { text: said } : insight ? ofReport(insight) : { text: puzzle.view.advice?.(game.seen) };
}

/** The words under the board, with the buttons that answer them. */
export function MessageLine({ table }: { table: Table }) {
  const { text, detail, tone = "", controls } = lineOf(table);
  return (
    <div class={`message ${tone}`}>
      <div class="words">
        <p role="status">{text}</p>
        <p class="detail" aria-live={tone === "busy" ? "off" : "polite"}>
          {detail}
        </p>
        <RulingLine table={table} />
      </div>
      {controls && <div class="answers">{controls}</div>}
      <p class="unseen" aria-live="polite">
        {table.announcement}
      </p>
    </div>
  );
}
