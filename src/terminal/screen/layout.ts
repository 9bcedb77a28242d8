// Lays out one frame of the screen. From top to bottom it has the status line, the figures, the gauges, the board or a
// dialog, the message, and the help line.
import { formatFigureValue } from "../../core/contract/report.ts";
import type { TextStyle } from "../../core/contract/text-view.ts";
import { describeLegend } from "../../core/contract/view.ts";
import { formatNumber } from "../../core/util/text.ts";
import type { PlayController } from "../../play/controller.ts";
import { type StatusMessage, statusMessage } from "../../play/messages.ts";
import { formatClock } from "../../play/stopwatch.ts";
import { nameOfSave } from "../../store/saves/summary.ts";
import type { Dialog, KeyHint } from "../dialogs/dialog.ts";
import { type LinePiece, type TextCanvas, widthOfPieces } from "../io/canvas.ts";
import { glyphsOf, truncate, wrap } from "../io/text.ts";
import type { TerminalServices } from "../services.ts";
import type { BoardView } from "./board-view.ts";
import { contextKeys, FIXED_KEY_HINTS, usualKeyHints } from "./key-hints.ts";

/**
 * In a window with fewer rows than this, the figures and the second message row are left out to make room for the
 * board.
 */
const TALL_WINDOW_ROWS = 16;
const MIN_SIZE = { width: 20, height: 6 };
const MAX_LINE_WIDTH = 100;

/** Everything that one frame shows. */
export interface ScreenState {
  readonly services: TerminalServices;
  readonly play: PlayController;
  readonly boardView: BoardView;
  readonly status: string;
  readonly dialog?: Dialog;
  /** A warning that is shown in place of the game's message. */
  readonly notice?: string;
  /** Called when the player clicks a key on the help line. */
  press(key: string): void;
}

function paintFigures(canvas: TextCanvas, { play }: ScreenState): void {
  const { game, puzzle } = play.session;
  const pieces: LinePiece[] = [
    ...puzzle.view
      .figures(game.seen)
      .flatMap((one) => [{ text: `  ${one.label} `, faint: true }, { text: formatFigureValue(one) }]),
    { text: `  ${formatClock(game.elapsedMs)} `, faint: !play.clock.isRunning },
  ];
  const left = Math.max(0, canvas.width - widthOfPieces(pieces));
  // A title that only repeats the level's number adds nothing.
  const title = play.source.place && /^(level )?\d+$/i.test(game.about.title ?? "") ? "" : game.about.title;
  canvas.line(1, 1, [{ text: truncate([nameOfSave(play.source), title].filter(Boolean).join(" · "), left - 1) }]);
  canvas.line(left, 1, pieces);
}

function messageLines(
  { width, palette }: TextCanvas,
  { play, dialog, notice }: ScreenState,
  message: StatusMessage,
): LinePiece[] {
  const { theme, accent } = palette;
  const lines = (text = "", style: TextStyle = {}) =>
    wrap(text, Math.min(MAX_LINE_WIDTH, width - 2)).map((line) => ({ text: line, ...style }));
  if (dialog?.typed !== undefined) {
    const typed = glyphsOf(`${dialog.typed}█`).slice(2 - width);
    return [...lines(dialog.question, accent), { text: typed.join("") }];
  }
  if (dialog?.question) return lines(dialog.question, accent);
  if (notice) return lines(notice, { ink: theme.danger });
  if (dialog) return lines(play.lastMessage);
  const { playback } = play.assistant;
  if (playback && message.about === "playback")
    return lines(
      `Solution: ${formatNumber(playback.done)} of ${formatNumber(playback.moves.length)}, at speed ${playback.speed}`,
    );
  const isAlarming = message.tone === "alarm" || message.tone === "lost";
  const style = isAlarming ? { ink: theme.danger, bold: true } : message.tone === "won" ? accent : {};
  // The answer to a key must be shown even while a hint or a warning is still on the screen.
  const feedback = (message.about === "hint" || message.about === "deadEnd") && play.lastMessage;
  return [
    ...lines(message.text, style),
    ...lines(feedback || message.detail),
    ...lines(describeLegend(message.legend)),
  ];
}

/** Keeps the first `count` lines, and adds an ellipsis if there were more. */
function atMost(count: number, lines: LinePiece[]): LinePiece[] {
  if (lines.length <= count) return lines;
  const last = lines[count - 1];
  return [...lines.slice(0, count - 1), { ...last, text: `${last.text}…` }];
}

/** Paints the help line. Hints that do not fit go on the row above it, if the message has left that row free. */
function paintKeyHints(canvas: TextCanvas, state: ScreenState, message: StatusMessage, hasSpareRow: boolean): void {
  const { play, services, dialog, press } = state;
  const priorityKeys = contextKeys(message, play);
  const isBusy = play.isPaused || play.assistant.playback !== undefined || play.session.report !== undefined;
  const usual = usualKeyHints(play, services).filter(
    ({ key }) => !isBusy && !priorityKeys.some((priorityKey) => priorityKey.key === key),
  );
  const [wanted, last] = dialog
    ? [dialog.keyHints.slice(0, -1), dialog.keyHints.slice(-1)]
    : [[...priorityKeys, ...usual], play.session.report ? [] : FIXED_KEY_HINTS];
  const piecesOf = (keyHint: KeyHint): LinePiece[] => {
    const { keys, label, key } = keyHint;
    const run = key === undefined ? undefined : () => press(key);
    const isPriority = priorityKeys.includes(keyHint) && !dialog;
    return [
      { text: " " },
      { text: keys, run, ...canvas.palette.accent },
      { text: ` ${label}`, run, faint: !isPriority },
      { text: " " },
    ];
  };
  /** Paints as many hints as fit, and returns the rest. */
  const paintRow = (y: number, keyHints: readonly KeyHint[], end: readonly KeyHint[]) => {
    const shown = [...keyHints];
    const all = () => [...shown, ...end].flatMap(piecesOf);
    while (shown.length > 0 && widthOfPieces(all()) > canvas.width) shown.pop();
    canvas.centre(y, all());
    return keyHints.slice(shown.length);
  };
  const rest = paintRow(canvas.height - 1, wanted, last);
  if (hasSpareRow) paintRow(canvas.height - 2, rest, []);
}

/** Paints the puzzle's gauges, such as a mine counter. Returns the number of rows that they take. */
function paintGauges(canvas: TextCanvas, y: number, { play, services }: ScreenState): number {
  const { game, inputContext: context } = play.session;
  const gauges = services.view.gauges?.(
    game.seen,
    { ...context, theme: canvas.palette.theme, room: canvas },
    game.elapsedMs,
  );
  if (!gauges) return 0;
  const restart = () => play.dispatch({ command: "restart" });
  const pieces = gauges.flatMap((gauge) => [{ text: "   " }, { ...gauge, run: gauge.restarts ? restart : undefined }]);
  canvas.centre(y, pieces.slice(1));
  return 1;
}

export function paintScreen(canvas: TextCanvas, state: ScreenState): void {
  const { width, height, palette } = canvas;
  const { play, dialog, status } = state;
  if (width < MIN_SIZE.width || height < MIN_SIZE.height) {
    for (const [y, text] of wrap("The window is too small. Q quits.", width).entries()) canvas.line(0, y, [{ text }]);
    return;
  }
  const isTall = height >= TALL_WINDOW_ROWS;
  canvas.line(0, 0, [{ text: ` ${truncate(status, width - 2)}${" ".repeat(width)}`, ...palette.bar }]);
  if (isTall && !dialog?.heading) paintFigures(canvas, state);
  const message = statusMessage(play);
  const messageRows = isTall ? 2 : 1;
  const lines = atMost(Math.max(messageRows, (height - 4) >> 1), messageLines(canvas, state, message));
  const coveredRows = Math.max(0, lines.length - messageRows);
  const isCovered = dialog?.paint !== undefined || play.isPaused;
  const top = messageRows + (isCovered ? 0 : paintGauges(canvas, messageRows, state));
  const area = { x: 0, y: top, width, height: height - 1 - messageRows - top };
  if (dialog?.paint) dialog.paint(canvas, { ...area, height: area.height - coveredRows });
  else if (play.isPaused) canvas.centre(top + (area.height >> 1), [{ text: "Paused", ...palette.accent }]);
  else state.boardView.paint(canvas, area, coveredRows, play.overlay);
  for (const [row, line] of lines.entries()) canvas.centre(height - 1 - messageRows - coveredRows + row, [line]);
  paintKeyHints(canvas, state, message, lines.length < messageRows);
}
