// The words that go with a board, the same for every front end.
import type { Coach } from "./coach.ts";
import { type Ruling, rulingText, timeText } from "./high-scores.ts";
import { HELP } from "./record.ts";
import { describeFigures, type Report } from "./report.ts";
import type { HighScore } from "./scoring.ts";
import type { Session } from "./session.ts";
import { capitalise, plural } from "./words.ts";

export interface Moment {
  readonly session: Session;
  readonly coach: Coach;
  /** The answer to the player's last action. */
  readonly said: string;
  /** On the game's end, once it has been entered. */
  readonly ruling?: Ruling;
}

export interface Remark {
  /** Tells a front end which controls to offer. */
  readonly about?: "errand" | "playback" | "ending" | "hint" | "mishap";
  readonly text?: string;
  /** In smaller type, below the text. */
  readonly detail?: string;
  readonly tone?: "alarm" | "busy" | "hint" | "won" | "lost";
}

function ofReport({ figures, summary, fault }: Report): Remark {
  if (fault) return { text: capitalise(fault), tone: "alarm" };
  return summary ? { text: summary, detail: describeFigures(figures) } : { text: describeFigures(figures) };
}

function ofEnding({ session: { game }, coach, said, ruling }: Moment): Remark {
  const { review } = coach.observer;
  const moves = plural(game.moveCount, "move");
  const helper = game.hadHelp(HELP.bot) ? "a program" : game.hadHelp(HELP.solver) && "the solver";
  const solved = helper ? `Solved in ${moves}, with ${helper}.` : `Solved in ${moves}!`;
  const details = [game.status === "won" && ruling && rulingText(ruling), review?.summary];
  return {
    about: "ending",
    text: game.status === "lost" ? "Lost." : game.step > 0 ? solved : "This position is solved.",
    detail: said || [...details, review && describeFigures(review.figures)].filter(Boolean).join(" "),
    tone: game.status === "lost" ? "lost" : "won",
  };
}

/** Of all that could be said, what matters most just now. */
export function remarkOn(moment: Moment): Remark {
  const { session, coach, said } = moment;
  const { game, puzzle, report } = session;
  const { errand, playback, hint } = coach;
  const { insight, mishap } = coach.observer;
  if (report) return ofReport(report);
  if (errand) {
    const { label, progress } = errand;
    return { about: "errand", text: `${label}…`, detail: progress && capitalise(progress), tone: "busy" };
  }
  if (playback) return { about: "playback" };
  if (game.isOver) return ofEnding(moment);
  if (hint) return { about: "hint", text: hint.reason, tone: "hint" };
  if (mishap) return { about: "mishap", text: mishap.reason, tone: "alarm" };
  return said ? { text: said } : insight ? ofReport(insight) : { text: puzzle.view.advice?.(game.seen) };
}

/** The record as xhexagons and xmball put it. */
export function recordText({ game }: Session, standing?: HighScore): string {
  if (game.isPractice) return "practice";
  if (!standing) return "NEVER noaccess";
  const value = standing.figures[standing.measure];
  return `${standing.measure === "time" ? timeText(value) : value} ${standing.holder}`;
}

/** A comment is a few words. What was said at greater length stands under the board alone. */
const LONGEST_COMMENT = 24;

function commentOn({ session: { game }, said, ruling }: Moment, user: string): string {
  const [gist] = said.split(":");
  if (gist && gist.length <= LONGEST_COMMENT) return gist;
  if (game.status === "lost") return "Lost";
  if (!game.isOver) return game.step === 0 ? "Welcome" : "";
  if (ruling?.set.length) return `Congratulations ${user}!!`;
  return ruling && game.hadHelp(HELP.loaded) ? `No cheating ${user}!!` : "Solved!";
}

/** The window title of xhexagons and xmball, such as "Hexagons: 3x3 @ (12/NEVER noaccess) - Blocked". */
export function statusLine(name: string, moment: Moment, user: string, standing?: HighScore): string {
  const { session } = moment;
  const { game, puzzle } = session;
  const comment = commentOn(moment, user);
  const counts = `${game.moveCount}/${recordText(session, standing)}`;
  return `${puzzle.view.heading(name, game.seen)} @ (${counts})${comment && ` - ${comment}`}`;
}
