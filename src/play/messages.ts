// The words that go with a board, the same for every front end.

import { describeFigures, type Report } from "../core/contract/report.ts";
import type { Game } from "../core/game/game.ts";
import { scoreResultText, scoreText } from "../core/game/high-scores.ts";
import { HELP } from "../core/game/record.ts";
import { capitalise, plural } from "../core/util/text.ts";
import type { Assistant } from "./assistant.ts";
import type { ScoreTracker } from "./score-tracker.ts";
import type { Session } from "./session.ts";

export interface PlayState {
  readonly session: Session;
  readonly assistant: Assistant;
  /** The answer to the player's last action. */
  readonly said: string;
  readonly scores?: Pick<ScoreTracker, "result" | "standing">;
  /** The game under way that this one has just replaced. */
  readonly previous?: Game;
}

export interface StatusMessage {
  /** Tells a front end which controls to offer. */
  readonly about?: "pendingJob" | "playback" | "ending" | "hint" | "deadEnd" | "replaced";
  readonly text?: string;
  /** In smaller type, below the text. */
  readonly detail?: string;
  readonly tone?: "alarm" | "busy" | "hint" | "won" | "lost";
}

function reportMessage({ figures, summary, fault }: Report): StatusMessage {
  if (fault) return { text: capitalise(fault), tone: "alarm" };
  return summary ? { text: summary, detail: describeFigures(figures) } : { text: describeFigures(figures) };
}

function endingMessage({ session: { game }, assistant, said, scores }: PlayState): StatusMessage {
  const result = scores?.result;
  const { review } = assistant.analysis;
  const moves = plural(game.moveCount, "move");
  const helper = game.hadHelp(HELP.bot) ? "a program" : game.hadHelp(HELP.solver) && "the solver";
  const solved = helper ? `Solved in ${moves}, with ${helper}.` : `Solved in ${moves}!`;
  const details = [game.status === "won" && result && scoreResultText(result), review?.summary];
  return {
    about: "ending",
    text: game.status === "lost" ? "Lost." : game.step > 0 ? solved : "This position is solved.",
    detail: said || [...details, review && describeFigures(review.figures)].filter(Boolean).join(" "),
    tone: game.status === "lost" ? "lost" : "won",
  };
}

/** Of all that could be said, what matters most just now. */
export function statusMessage(state: PlayState): StatusMessage {
  const { session, assistant, said, previous } = state;
  const { game, puzzle, report } = session;
  const { pendingJob, playback, hint } = assistant;
  const { insight, deadEnd } = assistant.analysis;
  if (report) return reportMessage(report);
  if (pendingJob) {
    const { label, progress } = pendingJob;
    return { about: "pendingJob", text: `${label}…`, detail: progress && capitalise(progress), tone: "busy" };
  }
  if (playback) return { about: "playback" };
  if (game.isOver) return endingMessage(state);
  if (hint) return { about: "hint", text: hint.reason, tone: "hint" };
  if (deadEnd) return { about: "deadEnd", text: deadEnd.reason, tone: "alarm" };
  const message = said ? { text: said } : insight ? reportMessage(insight) : { text: puzzle.view.advice?.(game.seen) };
  if (!previous) return message;
  const kept = previous.stepCount > 0 ? "Your last game is kept among your games." : undefined;
  return { about: "replaced", detail: kept, ...message };
}

/** A comment is a few words. What was said at greater length stands under the board alone. */
const MAX_COMMENT_LENGTH = 24;

/** All of it, or the plain words before a colon, as in "Blocked: a tile must…". A file's name there tells nothing. */
function shortComment(said: string): string {
  const heading = /^[A-Z][a-z ]+(?=:)/.exec(said)?.[0];
  return [said, heading].find((words) => words && words.length <= MAX_COMMENT_LENGTH) ?? "";
}

function defaultComment({ game }: Session): string {
  if (game.status === "lost") return "Lost";
  return game.isOver ? "Solved!" : game.step === 0 ? "Welcome" : "";
}

/** In the puzzle's own wording. */
export function statusLine(name: string, { session, said, scores }: PlayState, user: string): string {
  const [result, best] = [scores?.result, scores?.standing[0]];
  const { game, puzzle } = session;
  const comment = shortComment(said);
  const isRecord = Boolean(result?.set.length);
  const isNotable = result && game.status === "won" && !comment && (isRecord || game.hadHelp(HELP.loaded));
  return puzzle.view.statusLine(game.seen, {
    name,
    moves: game.moveCount,
    isPractice: game.isPractice,
    record: best && { value: best.figures[best.measure], text: scoreText(best), holder: best.holder },
    comment: comment || defaultComment(session),
    win: isNotable ? { user, isRecord } : undefined,
  });
}
