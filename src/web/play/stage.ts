import { signal } from "@preact/signals";
import { between, type Point, type Size } from "../../core/geometry.ts";
import { Camera } from "../../core/scene/camera.ts";
import type { Scene, Shape } from "../../core/scene/shapes.ts";
import type { Session, Transition } from "../../core/session.ts";
import type { Frame } from "../../core/view.ts";
import { coarsePointer, reducedMotion, settingsOf, theme } from "../settings.ts";

interface Lens {
  /** Until the player zooms, the board fits, or is as small as their pointer can manage. */
  readonly scale?: number;
  readonly centre?: Point;
}

/** How a session appears: the camera, and the move that is being animated. */
export class Stage {
  /** That of the playing board, as last drawn. */
  viewport: Size = { width: 1, height: 1 };
  readonly #session: Session;
  readonly #lens = signal<Lens>({});
  readonly #playing = signal<
    { transition: Transition; progress: number; centreBefore: Point; eased: number } | undefined
  >(undefined);
  #animationFrame = 0;

  constructor(session: Session) {
    this.#session = session;
    this.#lens.value = { centre: this.#focus() };
  }

  get camera(): Camera {
    return this.#cameraAt(this.viewport, this.#lens.value.centre);
  }

  pan(by: Point): void {
    this.#lens.value = { ...this.#lens.value, centre: this.camera.panned(by).centre };
  }

  zoom(factor: number, about?: Point): void {
    const { scale, centre, isFitted } = this.camera.zoomed(factor, about);
    this.#lens.value = { scale: isFitted ? 0 : scale, centre };
  }

  fit(): void {
    this.#lens.value = { scale: 0 };
  }

  /** For a new board. */
  reset(): void {
    this.#lens.value = { centre: this.#focus() };
  }

  /** Brings the action into sight, and shows the moves that led to it. */
  show(transition?: Transition): void {
    const centreBefore = this.camera.centre;
    const focus = this.#focus();
    if (focus) this.#lens.value = { ...this.#lens.value, centre: this.camera.following(focus).centre };
    this.stop();
    if (!transition || reducedMotion.value) return;
    const { puzzle } = this.#session;
    const [from, to] = transition.shares;
    const duration = puzzle.view.duration(transition.moves, settingsOf(puzzle.id)) * Math.abs(to - from);
    const start = performance.now();
    const step = () => {
      const time = (performance.now() - start) / duration;
      if (!(time < 1)) return this.stop();
      const eased = Math.sin((time * Math.PI) / 2);
      this.#playing.value = { transition, progress: from + (to - from) * eased, centreBefore, eased };
      this.#animationFrame = requestAnimationFrame(step);
    };
    step();
  }

  stop(): void {
    cancelAnimationFrame(this.#animationFrame);
    this.#playing.value = undefined;
  }

  drawBoard(viewport: Size): Scene {
    this.viewport = viewport;
    const { puzzle, game, hand, report } = this.#session;
    const playing = this.#playing.value;
    const motion = playing && {
      from: playing.transition.before,
      moves: playing.transition.moves,
      progress: playing.progress,
    };
    const seen = playing ? playing.transition.after : game.seen;
    return this.#draw(viewport, (frame) =>
      puzzle.view.draw(seen, { ...frame, hand, motion, overlay: report?.overlay }),
    );
  }

  drawSecondBoard(viewport: Size): Scene {
    const { puzzle, game, hand } = this.#session;
    return this.#draw(viewport, (frame) => puzzle.view.secondBoard?.draw(game.state, { ...frame, hand }) ?? []);
  }

  #draw(viewport: Size, draw: (frame: Frame) => Shape[]): Scene {
    const playing = this.#playing.value;
    const resting = this.#cameraAt(viewport, this.#lens.value.centre);
    const camera = playing
      ? this.#cameraAt(viewport, between(playing.centreBefore, resting.centre, playing.eased))
      : resting;
    const { visible, scale } = camera;
    return camera.project(
      draw({ theme: theme.value, settings: settingsOf(this.#session.puzzle.id), viewport, visible, scale }),
    );
  }

  #cameraAt(viewport: Size, centre?: Point): Camera {
    const { view } = this.#session.puzzle;
    const scale = this.#lens.value.scale ?? view.scales[coarsePointer.value ? "touch" : "mouse"];
    return new Camera(view.size(this.#session.game.seen, viewport), viewport, view.scales.most, scale, centre);
  }

  #focus(): Point | undefined {
    const { puzzle, game, hand } = this.#session;
    return puzzle.view.focus?.(game.seen, hand);
  }
}
