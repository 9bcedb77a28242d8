// What every replay file comes down to, and how that becomes a game: its mouse events are run through the classic
// mouse, which gives the moves, and are kept as the game's recording.
import type { PointerAction, PointerButton } from "../../../core/contract/input.ts";
import type { MutableState } from "../../../core/contract/rules.ts";
import { type FoundContents, singleGameContents } from "../../../core/files/format.ts";
import { Recorder } from "../../../core/game/recording.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { LIMITS } from "../../../core/util/limits.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatNumber } from "../../../core/util/text.ts";
import { RELEASED, stepMouse, withLeftChord } from "../input/mouse.ts";
import { checkLevel, type MinesLevel } from "../level.ts";
import { applyMove, type MinesState, rules } from "../rules.ts";
import { PROGRAM_NAME, PROGRAM_WITH_FIRST_CELL } from "./write.ts";

interface ReplayEvent extends PointerAction {
  readonly ms: number;
}

/** Collects the events of a file. It takes positions in pixels and the formats' usual names for events. */
export class EventList {
  readonly events: ReplayEvent[] = [];
  readonly #cellPixels: number;
  readonly #held = new Set<PointerButton>();
  #isShiftChord = false;

  constructor(cellPixels = 16) {
    this.#cellPixels = cellPixels;
  }

  isDown(button: PointerButton): boolean {
    return this.#held.has(button);
  }

  move(ms: number, pixel: Point): void {
    this.#add({ type: "move" }, ms, pixel);
  }

  setButton(button: PointerButton, isDown: boolean, ms: number, pixel: Point): void {
    if (isDown) this.#held.add(button);
    else this.#held.delete(button);
    this.#add({ type: isDown ? "down" : "up", button }, ms, pixel);
  }

  /**
   * Adds an event by its name. `mv` is a move. `lc`, `rc` and `mc` press a button, and `lr`, `rr` and `mr` release it.
   * `sc` is the left button pressed with Shift, which chords as the middle button does.
   */
  addNamed(name: string, ms: number, pixel: Point): void {
    const isMiddle = name[0] === "m" || name === "sc" || (name === "lr" && this.#isShiftChord);
    if (name === "sc" || name[0] === "l") this.#isShiftChord = name === "sc";
    if (name === "mv") this.move(ms, pixel);
    else this.setButton(isMiddle ? "middle" : name[0] === "l" ? "left" : "right", name[1] === "c", ms, pixel);
  }

  /** Adds a flag that the file lists without its click, because it was set before the game began. */
  addEarlyFlag(ms: number, pixel: Point): void {
    for (const name of ["rc", "rr"]) this.addNamed(name, ms, pixel);
  }

  #add(kind: Pick<PointerAction, "type" | "button">, ms: number, { x, y }: Point): void {
    if (this.events.length >= LIMITS.moves)
      throwInputError(`the replay has more than the limit of ${formatNumber(LIMITS.moves)} mouse events`);
    this.events.push({ type: kind.type, button: kind.button, ms, x: x / this.#cellPixels, y: y / this.#cellPixels });
  }
}

/** The contents of a replay file. */
interface Replay {
  readonly level: MinesLevel;
  readonly events: readonly ReplayEvent[];
  readonly usesQuestions: boolean;
  readonly player?: string;
  readonly program?: string;
  /** Set if a left click on a number chords. */
  readonly hasLeftChords?: boolean;
  /** Set if the file says that the game was won. */
  readonly claimsWin?: boolean;
  /** Is called if the events do not end the game, for a format whose files always hold a whole game. */
  onUnfinished?(): never;
  /** The game's time. It is given if the times of the events start before the game's clock does. */
  readonly durationMs?: number;
}

/** Plays the events until the game ends. */
function play({ events, usesQuestions, hasLeftChords }: Replay, level: MinesLevel) {
  const state: MutableState<MinesState> = rules.start(level);
  const inputs: { ms: number; actions: PointerAction[]; move?: string }[] = [];
  let mouse = RELEASED;
  for (const event of events) {
    if (rules.status(state) !== "playing") break;
    const actions = hasLeftChords ? withLeftChord(mouse, event, state) : [event];
    let move: string | undefined;
    for (const action of actions) {
      const step = stepMouse(mouse, action, state, usesQuestions);
      mouse = step.mouse;
      move ??= step.click?.move;
    }
    if (move) applyMove(state, move);
    inputs.push({ ms: Math.max(event.ms, inputs.at(-1)?.ms ?? 0), actions, move });
  }
  return { level, inputs, cells: state.cells, status: rules.status(state) };
}

/**
 * In most programs a wrong flag stays when an area opens around it. In Fivefold and a few others it is removed, and no
 * file says which rule it follows. So both are tried, and the level gets `keepsFlags` only if that makes a difference.
 */
function playByLikeliestRule(replay: Replay) {
  const removing = play(replay, replay.level);
  const keeping = play(replay, { ...replay.level, keepsFlags: true });
  const isSame =
    String(removing.cells) === String(keeping.cells) &&
    removing.inputs.length === keeping.inputs.length &&
    removing.inputs.every(({ move }, index) => move === keeping.inputs[index].move);
  if (isSame) return removing;
  const [likely, other] = replay.program?.startsWith(PROGRAM_NAME) ? [removing, keeping] : [keeping, removing];
  return other.status === "won" && likely.status !== "won" ? other : likely;
}

/** If the replay's first click stands for the cell that its board starts with, this moves that cell into the level. */
function withFirstCellInLevel(replay: Replay): Replay {
  const { level, events, program } = replay;
  const [press, release] = events;
  if (program !== PROGRAM_WITH_FIRST_CELL || press?.type !== "down" || release?.type !== "up") return replay;
  return {
    ...replay,
    level: { ...level, opened: [Math.floor(release.x), Math.floor(release.y)] },
    events: events.slice(2),
  };
}

/** Turns a replay into a game, whose author is the player. */
export function contentsOf(found: Replay): FoundContents<MinesLevel> {
  const replay = withFirstCellInLevel(found);
  const { level, inputs, status } = playByLikeliestRule({ ...replay, level: checkLevel(replay.level) });
  if (status === "playing") replay.onUnfinished?.();
  const endMs = inputs.at(-1)?.ms ?? 0;
  const firstOpenMs = inputs.find(({ move }) => move?.startsWith("open"))?.ms ?? 0;
  const startMs = Math.min(firstOpenMs, Math.max(0, endMs - (replay.durationMs ?? endMs)));
  const recorder = new Recorder();
  const moves: string[] = [];
  for (const { ms, actions, move } of inputs) {
    recorder.addInput(ms - startMs, actions);
    if (move) recorder.addMoves(moves.push(move) - 1, 1);
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: programs pad a name with zero bytes
  const author = replay.player?.replace(/[\x00-\x1f\x7f]+/g, " ").trim() || undefined;
  const isDisputed = replay.claimsWin && status !== "won";
  return {
    ...singleGameContents({ level, moves, elapsedMs: endMs - startMs, recording: recorder.text, author }),
    warnings: isDisputed ? [{ cause: "the file says that the game was won, but its clicks do not win it" }] : [],
  };
}
