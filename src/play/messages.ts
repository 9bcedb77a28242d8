// Chooses the words that are shown with a board, for every front end: the message under the board, and the status line.
// Both are computed from the current state of play.
import type { LevelRule } from "../core/contract/lesson.ts";
import { describeFigures, type Report } from "../core/contract/report.ts";
import type { Review } from "../core/contract/skills.ts";
import { type LegendEntry, legendFor, type View } from "../core/contract/view.ts";
import type { Game } from "../core/game/game.ts";
import { formatScore, formatScoreResult } from "../core/game/high-scores.ts";
import { HELP } from "../core/game/record.ts";
import type { VariantChoice } from "../core/game/variants.ts";
import { describeTechnique } from "../core/teaching/explanation.ts";
import { capitalise, plural } from "../core/util/text.ts";
import type { Assistant } from "./assistant.ts";
import type { ScoreTracker } from "./score-tracker.ts";
import type { Session } from "./session.ts";

/** The parts of a `PlayController` that the messages are computed from. */
interface PlayState {
  readonly session: Session;
  readonly assistant: Assistant;
  /** The message in response to the player's last action. */
  readonly lastMessage: string;
  readonly scores?: Pick<ScoreTracker, "result" | "scoresToBeat">;
  /** The unfinished game that this one has just replaced. */
  readonly previous?: Game;
  readonly newRules?: readonly LevelRule[];
}

export interface StatusMessage {
  /** What the message is about. A front end uses it to choose which controls to offer. */
  readonly about?: "pendingJob" | "playback" | "technique" | "ending" | "hint" | "deadEnd" | "replaced";
  readonly text?: string;
  /** Further text, which is shown less prominently below `text`. */
  readonly detail?: string;
  /** The meanings of the marks that the message has put on the board. */
  readonly legend?: readonly LegendEntry[];
  /** A variant of the rules to offer, because the level can be solved only under it. */
  readonly variant?: VariantChoice;
  /** The rules whose steps of the tutorial are to be offered, because the player meets them for the first time. */
  readonly newRules?: readonly LevelRule[];
  readonly tone?: "alarm" | "busy" | "hint" | "won" | "lost";
}

/** Feedback may begin with one of these comments of the original programs. Only their status line shows it. */
const ORIGINAL_COMMENT = /^(?:Ambiguous|Illegal) move: (.*)/s;

/** Returns feedback as it is shown beside the board, which is without an original program's comment. */
export const playerFeedback = (lastMessage: string): string =>
  lastMessage.replace(ORIGINAL_COMMENT, (_, advice) => capitalise(advice));

/** Returns a review's conclusion for a front end that draws its marks. */
export const reviewWords = (review: Review | undefined): string | undefined => review?.caption ?? review?.summary;

function reportMessage({ figures, summary, fault, overlay }: Report, view: View): StatusMessage {
  if (fault) return { text: capitalise(fault), tone: "alarm" };
  const words = summary ? { text: summary, detail: describeFigures(figures) } : { text: describeFigures(figures) };
  return { ...words, legend: legendFor(view, overlay) };
}

/** Returns who made moves in the player's place, if anyone did. */
const helperOf = (game: Game) => (game.hadHelp(HELP.bot) ? "a program" : game.hadHelp(HELP.solver) && "the solver");

/** Returns the puzzle's praise of a win, if the player has made it and deserves any. */
export const praiseFor = ({ game, puzzle }: Session): string | undefined =>
  game.status === "won" && !helperOf(game) ? puzzle.view.praise?.(game.seen) : undefined;

function endingMessage({ session, assistant, lastMessage, scores }: PlayState): StatusMessage {
  const { game } = session;
  const result = scores?.result;
  const { review } = assistant.analysis;
  const moves = plural(game.moveCount, "move");
  const helper = helperOf(game);
  const solved = helper ? `Solved in ${moves}, with ${helper}.` : `Solved in ${moves}!`;
  const details = [game.status === "won" && result && formatScoreResult(result), review?.summary ?? praiseFor(session)];
  return {
    about: "ending",
    text: game.status === "lost" ? "Lost." : game.step > 0 ? solved : "This position is solved.",
    detail:
      playerFeedback(lastMessage) || [...details, review && describeFigures(review.figures)].filter(Boolean).join(" "),
    tone: game.status === "lost" ? "lost" : "won",
  };
}

/** A hint that is shown whole names its technique in words. One that begins with its move also says why. */
function hintDetail({ hint, hintStep, firstHintStep }: Assistant): string | undefined {
  if (!hintStep) return describeTechnique(hint?.explanation);
  return hintStep === "move" && firstHintStep === "move" ? hint?.explanation?.why.text : undefined;
}

/** Returns the most important message that applies now, with any offer of other rules or of a step of the tutorial. */
export function statusMessage(state: PlayState): StatusMessage {
  const message = mainMessage(state);
  const { session, assistant, lastMessage, newRules = [] } = state;
  const { solvableAs, insight } = assistant.analysis;
  if (session.report || ["pendingJob", "playback", "technique", "ending"].includes(message.about ?? "")) return message;
  const isIdle = !lastMessage && !insight && message.about !== "hint";
  if (solvableAs) return { ...message, ...(isIdle && { text: solvableAs.reason }), variant: solvableAs };
  if (newRules.length === 0 || session.game.stepCount > 0 || message.about === "hint" || insight) return message;
  const summary = newRules.map((rule) => rule.summary).join(" ");
  return { ...message, ...(message.text ? { detail: summary } : { text: summary }), newRules };
}

/** The checks are in order of priority. */
function mainMessage(state: PlayState): StatusMessage {
  const { session, assistant, lastMessage, previous } = state;
  const { game, puzzle, report } = session;
  const { pendingJob, playback, techniquePlayback, hint, caption } = assistant;
  const { insight, deadEnd } = assistant.analysis;
  if (report) return reportMessage(report, puzzle.view);
  if (pendingJob) {
    const { label, progress } = pendingJob;
    return { about: "pendingJob", text: `${label}…`, detail: progress && capitalise(progress), tone: "busy" };
  }
  if (playback && !techniquePlayback) return { about: "playback" };
  if (game.isOver) return endingMessage(state);
  if (techniquePlayback) {
    const text = caption?.text ?? `That took ${plural(techniquePlayback.moves.length, "move")}.`;
    const detail = assistant.firstHintStep ? undefined : describeTechnique(techniquePlayback.explanation);
    return { about: "technique", text, detail, tone: "hint" };
  }
  if (hint) return { about: "hint", text: caption?.text ?? hint.reason, detail: hintDetail(assistant), tone: "hint" };
  if (deadEnd)
    return { about: "deadEnd", text: (assistant.firstHintStep && deadEnd.caption) ?? deadEnd.reason, tone: "alarm" };
  const message = lastMessage
    ? { text: playerFeedback(lastMessage) }
    : insight
      ? reportMessage(insight, puzzle.view)
      : { text: puzzle.view.advice?.(game.seen) };
  if (!previous) return message;
  const kept = previous.stepCount > 0 ? "Your last game is kept among your games." : undefined;
  return { about: "replaced", detail: kept, ...message };
}

/** The status line has room for only a short comment. Longer feedback is shown under the board only. */
const MAX_COMMENT_LENGTH = 24;

/**
 * Shortens feedback for the status line. Returns all of it if it is short, or else the words before its colon, such as
 * "Blocked" from "Blocked: a tile must…". A file name before a colon is not used, because it explains nothing.
 */
function shortComment(lastMessage: string): string {
  const heading = /^[A-Z][a-z ]+(?=:)/.exec(lastMessage)?.[0];
  return [lastMessage, heading].find((words) => words && words.length <= MAX_COMMENT_LENGTH) ?? "";
}

function defaultComment({ game }: Session): string {
  if (game.status === "lost") return "Lost";
  return game.isOver ? "Solved!" : game.step === 0 ? "Welcome" : "";
}

/** Returns the status line, which each puzzle words in its own way. */
export function statusLine(name: string, { session, lastMessage, scores }: PlayState, user: string): string {
  const [result, best] = [scores?.result, scores?.scoresToBeat[0]];
  const { game, puzzle } = session;
  const comment = shortComment(lastMessage);
  const isRecord = Boolean(result?.set.length);
  const isNotable = result && game.status === "won" && !comment && (isRecord || game.hadHelp(HELP.loaded));
  return puzzle.view.statusLine(game.seen, {
    name,
    moves: game.moveCount,
    isPractice: game.isPractice,
    record: best && { value: best.figures[best.measure], text: formatScore(best), holder: best.holder },
    comment: comment || defaultComment(session),
    win: isNotable ? { user, isRecord } : undefined,
  });
}
