// The screen from top to bottom: status line, figures, gauges, board, message and help line.

import { figureText } from "../../core/contract/report.ts";
import type { TextStyle } from "../../core/contract/text-view.ts";
import { formatNumber } from "../../core/util/text.ts";
import type { PlayController } from "../../play/controller.ts";
import { type StatusMessage, statusMessage } from "../../play/messages.ts";
import { clockText } from "../../play/stopwatch.ts";
import { nameOfSave } from "../../store/saves/summary.ts";
import type { Dialog, KeyHint } from "../dialogs/dialog.ts";
import { type Canvas, lengthOf, type Piece } from "../io/canvas.ts";
import { cut, glyphsOf, wrap } from "../io/text.ts";
import type { TerminalServices } from "../services.ts";
import type { BoardView } from "./board-view.ts";
import { answersTo, LAST_OFFERS, usualOffers } from "./key-hints.ts";

/** Below this many rows, the board needs them more than the figures and a second line of words do. */
const ROOMY_HEIGHT = 16;
const LEAST = { width: 20, height: 6 };
const LONGEST_LINE = 100;

export interface Showing {
  readonly services: TerminalServices;
  readonly play: PlayController;
  readonly stage: BoardView;
  readonly status: string;
  readonly dialog?: Dialog;
  /** Comes before anything that the game has to say. */
  readonly notice?: string;
  press(key: string): void;
}

function paintFigures(canvas: Canvas, { play }: Showing): void {
  const { game, puzzle } = play.session;
  const pieces: Piece[] = [
    ...puzzle.view
      .figures(game.seen)
      .flatMap((one) => [{ text: `  ${one.label} `, faint: true }, { text: figureText(one) }]),
    { text: `  ${clockText(game.elapsedMs)} `, faint: !play.clock.isRunning },
  ];
  const left = Math.max(0, canvas.width - lengthOf(pieces));
  // A title that only repeats the level's number adds nothing.
  const title = play.source.place && /^(level )?\d+$/i.test(game.about.title ?? "") ? "" : game.about.title;
  canvas.line(1, 1, [{ text: cut([nameOfSave(play.source), title].filter(Boolean).join(" · "), left - 1) }]);
  canvas.line(left, 1, pieces);
}

function messageLines({ width, look }: Canvas, { play, dialog, notice }: Showing, remark: StatusMessage): Piece[] {
  const { theme, accent } = look;
  const lines = (text = "", type: TextStyle = {}) =>
    wrap(text, Math.min(LONGEST_LINE, width - 2)).map((line) => ({ text: line, ...type }));
  if (dialog?.typed !== undefined) {
    const typed = glyphsOf(`${dialog.typed}█`).slice(2 - width);
    return [...lines(dialog.question, accent), { text: typed.join("") }];
  }
  if (dialog?.question) return lines(dialog.question, accent);
  if (notice) return lines(notice, { ink: theme.danger });
  if (dialog) return lines(play.said);
  const { playback } = play.assistant;
  if (playback)
    return lines(
      `Solution: ${formatNumber(playback.done)} of ${formatNumber(playback.moves.length)}, at speed ${playback.speed}`,
    );
  const isGrave = remark.tone === "alarm" || remark.tone === "lost";
  const type = isGrave ? { ink: theme.danger, bold: true } : remark.tone === "won" ? accent : {};
  // What was said in answer to a key must not be lost behind a hint that is still showing.
  const isAside = (remark.about === "hint" || remark.about === "deadEnd") && play.said;
  return [...lines(remark.text, type), ...lines(isAside || remark.detail)];
}

/** A message that is cut short says so. */
function atMost(count: number, lines: Piece[]): Piece[] {
  if (lines.length <= count) return lines;
  const last = lines[count - 1];
  return [...lines.slice(0, count - 1), { ...last, text: `${last.text}…` }];
}

/** Those that do not fit the last row go on the one above it, if the message has left that free. */
function paintOffers(canvas: Canvas, showing: Showing, remark: StatusMessage, hasSpareRow: boolean): void {
  const { play, services, dialog, press } = showing;
  const answers = answersTo(remark, play);
  const isBusy = play.isPaused || play.assistant.playback !== undefined || play.session.report !== undefined;
  const usual = usualOffers(play, services).filter(
    ({ key }) => !isBusy && !answers.some((answer) => answer.key === key),
  );
  const [wanted, last] = dialog
    ? [dialog.offers.slice(0, -1), dialog.offers.slice(-1)]
    : [[...answers, ...usual], play.session.report ? [] : LAST_OFFERS];
  const piecesOf = (offer: KeyHint): Piece[] => {
    const { keys, label, key } = offer;
    const run = key === undefined ? undefined : () => press(key);
    const isAnswer = answers.includes(offer) && !dialog;
    return [
      { text: " " },
      { text: keys, run, ...canvas.look.accent },
      { text: ` ${label}`, run, faint: !isAnswer },
      { text: " " },
    ];
  };
  /** Returns the offers that are left over. */
  const paintRow = (y: number, offers: readonly KeyHint[], end: readonly KeyHint[]) => {
    const shown = [...offers];
    const all = () => [...shown, ...end].flatMap(piecesOf);
    while (shown.length > 0 && lengthOf(all()) > canvas.width) shown.pop();
    canvas.centre(y, all());
    return offers.slice(shown.length);
  };
  const rest = paintRow(canvas.height - 1, wanted, last);
  if (hasSpareRow) paintRow(canvas.height - 2, rest, []);
}

function paintGauges(canvas: Canvas, y: number, { play, services }: Showing): number {
  const { game, inputContext: context } = play.session;
  const gauges = services.view.gauges?.(
    game.seen,
    { ...context, theme: canvas.look.theme, room: canvas },
    game.elapsedMs,
  );
  if (!gauges) return 0;
  const restart = () => play.dispatch({ command: "restart" });
  const pieces = gauges.flatMap((gauge) => [{ text: "   " }, { ...gauge, run: gauge.restarts ? restart : undefined }]);
  canvas.centre(y, pieces.slice(1));
  return 1;
}

export function paintScreen(canvas: Canvas, showing: Showing): void {
  const { width, height, look } = canvas;
  const { play, dialog, status } = showing;
  if (width < LEAST.width || height < LEAST.height) {
    for (const [y, text] of wrap("The window is too small. Q quits.", width).entries()) canvas.line(0, y, [{ text }]);
    return;
  }
  const isRoomy = height >= ROOMY_HEIGHT;
  canvas.line(0, 0, [{ text: ` ${cut(status, width - 2)}${" ".repeat(width)}`, ...look.bar }]);
  if (isRoomy && !dialog?.heading) paintFigures(canvas, showing);
  const remark = statusMessage(play);
  const kept = isRoomy ? 2 : 1;
  const lines = atMost(Math.max(kept, (height - 4) >> 1), messageLines(canvas, showing, remark));
  const lent = Math.max(0, lines.length - kept);
  const isCovered = dialog?.paint !== undefined || play.isPaused;
  const top = kept + (isCovered ? 0 : paintGauges(canvas, kept, showing));
  const area = { x: 0, y: top, width, height: height - 1 - kept - top };
  if (dialog?.paint) dialog.paint(canvas, { ...area, height: area.height - lent });
  else if (play.isPaused) canvas.centre(top + (area.height >> 1), [{ text: "Paused", ...look.accent }]);
  else showing.stage.paint(canvas, area, lent, play.overlay);
  for (const [row, line] of lines.entries()) canvas.centre(height - 1 - kept - lent + row, [line]);
  paintOffers(canvas, showing, remark, lines.length < kept);
}
