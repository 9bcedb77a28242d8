import { signal } from "@preact/signals";
import type { Overlay } from "../core/contract/report.ts";
import type { Frame } from "../core/contract/view.ts";
import type { Scene, Shape } from "../core/scene/shapes.ts";
import { between, type Point, type Size } from "../core/util/geometry.ts";
import type { Session, Transition } from "../play/session.ts";
import { reducedMotion, settingsOf } from "../web/app/settings.ts";
import { inNextFrame } from "./frame.ts";
import { Viewport } from "./viewport.ts";

/** How a session appears: the camera, and the move that is being animated. */
export class Animator {
  readonly lens: Viewport;
  readonly #currentSession: () => Session;
  readonly #overlay: () => Overlay;
  readonly #playing = signal<
    { transition: Transition; progress: number; centreBefore: Point; eased: number } | undefined
  >(undefined);
  #cancelStep: (() => void) | undefined;

  /** A drawing that asks for the session is redone whenever that changes. */
  constructor(currentSession: () => Session, overlay: () => Overlay) {
    this.#overlay = overlay;
    this.#currentSession = currentSession;
    const { id, view } = currentSession().puzzle;
    this.lens = new Viewport({
      puzzle: id,
      scales: view.scales,
      size: (viewport) => view.size(this.#session.game.seen, viewport),
    });
    this.reset();
  }

  get #session(): Session {
    return this.#currentSession();
  }

  /** For a new board. */
  reset(): void {
    this.lens.reset(this.#focus() ?? this.#siteOf(this.#session.game.moves));
  }

  /** Brings into sight moves that the player did not aim, such as a hint's. */
  lookAt(moves: readonly string[]): void {
    if (moves.length > 0) this.lens.follow(this.#siteOf(moves));
  }

  /** Brings the action into sight, and shows the moves that led to it. */
  show(transition?: Transition, speed = 1, isPlayers = true): void {
    const centreBefore = this.lens.camera.centre;
    this.lens.follow(this.#focus());
    if (transition && !isPlayers) this.lookAt(transition.moves);
    this.stop();
    if (!transition || reducedMotion.value) return;
    const { puzzle } = this.#session;
    const [from, to] = transition.shares;
    const duration = (puzzle.view.duration(transition.moves, settingsOf(puzzle.id)) * Math.abs(to - from)) / speed;
    const start = performance.now();
    const step = () => {
      const time = (performance.now() - start) / duration;
      if (!(time < 1)) return this.stop();
      const eased = Math.sin((time * Math.PI) / 2);
      this.#playing.value = { transition, progress: from + (to - from) * eased, centreBefore, eased };
      this.#cancelStep = inNextFrame("move", step);
    };
    step();
  }

  stop(): void {
    this.#cancelStep?.();
    this.#playing.value = undefined;
  }

  drawBoard(viewport: Size): Scene {
    this.lens.viewport = viewport;
    const { puzzle, game, ui } = this.#session;
    const playing = this.#playing.value;
    const motion = playing && {
      from: playing.transition.before,
      moves: playing.transition.moves,
      progress: playing.progress,
    };
    const seen = playing ? playing.transition.after : game.seen;
    return this.#draw(viewport, (frame) => puzzle.view.draw(seen, { ...frame, ui, motion, overlay: this.#overlay() }));
  }

  drawSecondBoard(viewport: Size): Scene {
    const { puzzle, game, ui } = this.#session;
    return this.#draw(viewport, (frame) => puzzle.view.secondBoard?.draw(game.state, { ...frame, ui }) ?? []);
  }

  #draw(viewport: Size, draw: (frame: Frame) => Shape[]): Scene {
    const playing = this.#playing.value;
    const { lens } = this;
    const resting = lens.cameraFor(viewport);
    const centre = playing && between(playing.centreBefore, resting.centre, playing.eased);
    return lens.show(centre ? lens.cameraFor(viewport, centre) : resting, draw);
  }

  #siteOf(moves: readonly string[]): Point | undefined {
    const { puzzle, game } = this.#session;
    return puzzle.view.siteOf?.(game.seen, moves);
  }

  #focus(): Point | undefined {
    const { puzzle, game, ui } = this.#session;
    return puzzle.view.focus?.(game.seen, ui);
  }
}
