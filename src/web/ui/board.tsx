// The app's board: a Preact component around `mountBoard`, which the play page, the tutorial and the editor all use. It
// passes the app's theme, font and settings on to the board. A page's model reaches the board through a `BoardRef`.
import { effect, signal, untracked } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CameraControl, CameraTarget } from "../../board/camera-control.ts";
import { type MountedBoard, mountBoard, type ZoomMemory } from "../../board/mount.ts";
import type { BoardSource } from "../../board/source.ts";
import type { Camera } from "../../core/scene/camera.ts";
import { font, settingsOf, theme } from "../app/settings.ts";
import { IconButton } from "./controls.tsx";

/** The app shows one board at a time, so panels and dialogs can find its canvas by this id. */
const BOARD_ID = "board";
const ZOOM_STEP = 1.4;

export const focusBoard = (): void => document.getElementById(BOARD_ID)?.focus({ preventScroll: true });

/** Returns the focus to the board after a click on a toolbar, so that Space and Enter do not press that button again. */
export function refocusBoard({ target }: Event): void {
  setTimeout(() => target instanceof Element && !target.closest(".panel, .notice") && focusBoard());
}

const describeCamera = ({ board, viewport, scale, centre, isTurned }: Camera) =>
  JSON.stringify([board, viewport, scale, centre, isTurned]);

/** Links a page's model to its board. It outlives the `Board` component, and keeps the zoom while that is unmounted. */
export class BoardRef {
  readonly mounted = signal<MountedBoard | undefined>(undefined);
  /** The camera, as of the last time that the board was drawn. */
  readonly camera = signal<Camera | undefined>(undefined);
  readonly #puzzleId: string;
  readonly #source: BoardSource;
  readonly #zoomMemory: ZoomMemory | undefined;
  #cameraTarget: CameraTarget | undefined;

  constructor(puzzleId: string, source: BoardSource, zoomMemory?: ZoomMemory) {
    this.#zoomMemory = zoomMemory;
    this.#puzzleId = puzzleId;
    this.#source = source;
  }

  get cameraControl(): CameraControl | undefined {
    return this.mounted.peek()?.cameraControl;
  }

  /** Mounts the board in an element. Returns a function that destroys it. */
  mount(element: HTMLElement): () => void {
    const appearance = () => ({ theme: theme.value, font: font.value, settings: settingsOf(this.#puzzleId) });
    const board = mountBoard(element, {
      ...untracked(appearance),
      source: this.#source,
      zoomMemory: this.#zoomMemory,
      cameraTarget: this.#cameraTarget,
      onDraw: (camera) => {
        const last = this.camera.peek();
        if (!last || describeCamera(last) !== describeCamera(camera)) this.camera.value = camera;
      },
    });
    const stopUpdating = effect(() => board.update(appearance()));
    this.mounted.value = board;
    return () => {
      stopUpdating();
      this.#cameraTarget = board.cameraControl.target;
      this.mounted.value = undefined;
      board.destroy();
    };
  }
}

/** The board that takes the pointer and the focus. `name` begins its label for screen readers. */
export function Board({ board, name }: { board: BoardRef; name: string }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const unmount = element.current ? board.mount(element.current) : undefined;
    const canvas = board.mounted.peek()?.canvas;
    if (!canvas) return unmount;
    canvas.id = BOARD_ID;
    // This role makes screen readers pass the arrow keys on to the page.
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", `${name} board. Press ? for the keys.`);
    // The board has the focus for most of a game, so it shows a focus ring only to a player who has tabbed to it.
    canvas.addEventListener("keyup", ({ key }) => key === "Tab" && canvas.toggleAttribute("data-tabbed", true));
    canvas.addEventListener("blur", () => canvas.removeAttribute("data-tabbed"));
    return unmount;
  }, [board, name]);
  return <div ref={element} class="board" />;
}

/** The board of what is hidden from the player. It zooms and pans with the main board. */
export function SecondBoard({ board }: { board: BoardRef }) {
  const element = useRef<HTMLDivElement>(null);
  const mounted = board.mounted.value;
  useLayoutEffect(() => (element.current ? mounted?.mountSecondBoard(element.current) : undefined), [mounted]);
  return <div ref={element} class="board" />;
}

const zoomAction = (label: string, keys: string[], act: (control: CameraControl) => void) => ({
  label,
  keys,
  run({ board }: { readonly board: BoardRef }): void {
    if (board.cameraControl) act(board.cameraControl);
  },
});

/** The keys and buttons that zoom. Each action runs on a page's model. */
export const ZOOM_ACTIONS = {
  zoomIn: zoomAction("Zoom in", ["+", "NumpadAdd"], (control) => control.zoom(ZOOM_STEP)),
  zoomOut: zoomAction("Zoom out", ["-", "NumpadSubtract"], (control) => control.zoom(1 / ZOOM_STEP)),
  fit: zoomAction("Show the whole board", ["a"], (control) => control.fit()),
};

export function ZoomButtons({ board }: { board: BoardRef }) {
  const { zoomOut, fit, zoomIn } = ZOOM_ACTIONS;
  return (
    <div class="zoom">
      <IconButton icon={ZoomOut} label={zoomOut.label} onClick={() => zoomOut.run({ board })} />
      <IconButton icon={Maximize} label={fit.label} onClick={() => fit.run({ board })} />
      <IconButton icon={ZoomIn} label={zoomIn.label} onClick={() => zoomIn.run({ board })} />
    </div>
  );
}
