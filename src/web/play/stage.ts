import { signal } from "@preact/signals";
import { between, type Point, type Size } from "../../core/geometry.ts";
import { DIRECTIONS } from "../../core/grid.ts";
import type { Overlay } from "../../core/report.ts";
import { Camera } from "../../core/scene/camera.ts";
import { translucent } from "../../core/scene/colour.ts";
import { group, path, rect, type Scene, type Shape } from "../../core/scene/shapes.ts";
import type { Session, Transition } from "../../core/session.ts";
import type { Frame } from "../../core/view.ts";
import { coarsePointer, reducedMotion, settingsOf, theme } from "../settings.ts";

interface Lens {
  /** Until the player zooms, the board fits, or is as small as their pointer can manage. */
  readonly scale?: number;
  readonly centre?: Point;
}

/** A board that fits at this share of its least scale is better seen whole than scrolled. */
const NEARLY_FITS = 0.75;

/** A small arrow at each edge beyond which the board goes on. */
function cropMarks({ viewport: { width, height }, cropped }: Camera): Shape[] {
  const { ink, page } = theme.value;
  const arrow = [
    rect(-14, -16, 28, 32, 8, { fill: translucent(ink, 0.6) }),
    path("M9 -5L4 0L9 5", { stroke: page, lineWidth: 2 }),
  ];
  return DIRECTIONS.flatMap(({ x, y }, direction) =>
    cropped[direction]
      ? group({ x: ((1 + x) * width) / 2, y: ((1 + y) * height) / 2 }, arrow, { turn: 90 * direction })
      : [],
  );
}

/** How a session appears: the camera, and the move that is being animated. */
export class Stage {
  /** That of the playing board, as last drawn. */
  viewport: Size = { width: 1, height: 1 };
  readonly #currentSession: () => Session;
  readonly #overlay: () => Overlay;
  readonly #lens = signal<Lens>({});
  readonly #playing = signal<
    { transition: Transition; progress: number; centreBefore: Point; eased: number } | undefined
  >(undefined);
  #animationFrame = 0;

  /** A drawing that asks for the session is redone whenever that changes. */
  constructor(currentSession: () => Session, overlay: () => Overlay) {
    this.#overlay = overlay;
    this.#currentSession = currentSession;
    this.reset();
  }

  get #session(): Session {
    return this.#currentSession();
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
    this.#lens.value = { centre: this.#focus() ?? this.#siteOf(this.#session.game.moves) };
  }

  /** Brings into sight moves that the player did not aim, such as a hint's. */
  lookAt(moves: readonly string[]): void {
    if (moves.length > 0) this.#follow(this.#siteOf(moves));
  }

  /** Brings the action into sight, and shows the moves that led to it. */
  show(transition?: Transition, speed = 1, isPlayers = true): void {
    const centreBefore = this.camera.centre;
    this.#follow(this.#focus());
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
    const { puzzle, game, hand } = this.#session;
    const playing = this.#playing.value;
    const motion = playing && {
      from: playing.transition.before,
      moves: playing.transition.moves,
      progress: playing.progress,
    };
    const seen = playing ? playing.transition.after : game.seen;
    return this.#draw(viewport, (frame) =>
      puzzle.view.draw(seen, { ...frame, hand, motion, overlay: this.#overlay() }),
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
    const settings = settingsOf(this.#session.puzzle.id);
    const scene = camera.project(draw({ theme: theme.value, settings, viewport, visible, scale }));
    return { ...scene, shapes: [...scene.shapes, ...cropMarks(camera)] };
  }

  #cameraAt(viewport: Size, centre?: Point): Camera {
    const { view } = this.#session.puzzle;
    const at = (scale: number) =>
      new Camera(view.size(this.#session.game.seen, viewport), viewport, view.scales.most, scale, centre);
    const least = view.scales[coarsePointer.value ? "touch" : "mouse"];
    return at(this.#lens.value.scale ?? (at(0).fitScale >= least * NEARLY_FITS ? 0 : least));
  }

  #follow(point: Point | undefined): void {
    if (point) this.#lens.value = { ...this.#lens.value, centre: this.camera.following(point).centre };
  }

  #siteOf(moves: readonly string[]): Point | undefined {
    const { puzzle, game } = this.#session;
    return puzzle.view.siteOf?.(game.seen, moves);
  }

  #focus(): Point | undefined {
    const { puzzle, game, hand } = this.#session;
    return puzzle.view.focus?.(game.seen, hand);
  }
}
