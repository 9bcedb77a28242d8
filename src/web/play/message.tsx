import { ChevronsRight, LoaderCircle, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Playback } from "../../core/playback.ts";
import { type Remark, remarkOn } from "../../core/remarks.ts";
import { figure } from "../../core/words.ts";
import { IconButton } from "../controls.tsx";
import { FigureList } from "../figure-list.tsx";
import { RulingLine } from "../records/ruling.tsx";
import { newGameLabel } from "./bars.tsx";
import { figuresOf } from "./bottom-bar.tsx";
import type { Table } from "./table.ts";
import { Transport } from "./transport.tsx";

const button = (label: string, onClick: () => void, isPrimary = false) => (
  <button key={label} type="button" class={isPrimary ? "button primary" : "button"} onClick={onClick}>
    {label}
  </button>
);

function playbackControls(table: Table, playback: Playback) {
  const { isRunning, speed, done, moves } = playback;
  const setSpeed = (chosen: number) => {
    playback.speed = chosen;
    table.refresh();
  };
  return (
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
}

function controlsFor({ about }: Remark, table: Table): ComponentChildren {
  const { session, coach } = table;
  const { playback, hint, observer } = coach;
  if (about === "errand")
    return [
      <LoaderCircle key="busy" class="spinner" size={20} aria-hidden="true" />,
      button("Cancel", () => coach.dismiss()),
    ];
  if (about === "playback") return playback && playbackControls(table, playback);
  if (about === "replaced") return button("Back to the last game", () => table.goBack());
  if (about === "ending")
    return [
      observer.review?.better && button("Watch", () => coach.showBetter()),
      button(newGameLabel(table), () => table.react({ command: "new" }), true),
    ];
  if (about === "hint" && hint?.moves.length && !session.puzzle.rules.isOnlyView?.(session.game.state))
    return button("Do it", () => coach.followHint(), true);
  return about && observer.mishap?.safeMoves !== undefined && button("Undo it", () => coach.retreat(), true);
}

/** What the review found, without the figures that the bar shows already. */
function ReviewFigures({ table }: { table: Table }) {
  const inBar = figuresOf(table).map(({ label }) => label);
  const figures = table.coach.observer.review?.figures.filter(({ label }) => !inBar.includes(label)) ?? [];
  return (
    <p class="figures">
      <FigureList figures={figures} />
    </p>
  );
}

/** Here a review's figures stand apart from its words. */
export function remarkOf({ session, coach, said, previous }: Table): Remark {
  const remark = remarkOn({ session, coach, said, previous });
  return remark.about === "ending" ? { ...remark, detail: said || coach.observer.review?.summary } : remark;
}

/** The words under the board, with the buttons that answer them. */
export function MessageLine({ table }: { table: Table }) {
  const remark = remarkOf(table);
  const { about, text, detail, tone = "" } = remark;
  const controls = controlsFor(remark, table);
  return (
    <div class={`message ${tone}`}>
      <div class="words">
        <p role="status">{text}</p>
        <RulingLine table={table} />
        <p class="detail" aria-live={tone === "busy" ? "off" : "polite"}>
          {detail}
        </p>
        {about === "ending" && <ReviewFigures table={table} />}
      </div>
      {controls && <div class="answers">{controls}</div>}
      <p class="unseen" aria-live="polite">
        {table.announcement.value}
      </p>
    </div>
  );
}
