import type { Overlay } from "../contract/report.ts";
import type { Values } from "../contract/settings.ts";
import type { Frame, View } from "../contract/view.ts";
import type { Size } from "../util/geometry.ts";
import { Camera } from "./camera.ts";
import { rect, type Scene, type Shape } from "./shapes.ts";
import { THEMES, type Theme } from "./theme.ts";

export interface PictureOptions {
  readonly theme?: Theme;
  readonly settings?: Values;
  readonly overlay?: Overlay;
  /** In pixels. By default the picture takes the board's shape, and a page of the theme's colour. */
  readonly viewport?: Size;
}

/** A view, or an editor's board. */
interface Pictured<Seen> extends Pick<View<unknown, Seen>, "size" | "scales"> {
  draw(seen: Seen, frame: Omit<Frame, "ui" | "motion">): Shape[];
}

const USUAL_SIDE = 960;
const LARGEST_SIDE = 4096;

function naturalViewport<Seen>(view: Pictured<Seen>, seen: Seen): Size {
  const { width, height } = view.size(seen, { width: 3, height: 2 });
  const longer = Math.max(width, height);
  const wanted = Math.max(view.scales.mouse, Math.min(view.scales.most, USUAL_SIDE / longer));
  const scale = Math.min(wanted, LARGEST_SIDE / longer);
  const margin = 32;
  return { width: Math.round(width * scale + margin), height: Math.round(height * scale + margin) };
}

/** A still picture of a whole position, in pixels: for files, previews and reports. */
export function picture<Seen>(view: Pictured<Seen>, seen: Seen, options: PictureOptions = {}): Scene {
  const { theme = THEMES.light, settings = {}, overlay, viewport = naturalViewport(view, seen) } = options;
  const camera = new Camera(view.size(seen, viewport), viewport, view.scales.most);
  const { visible, scale } = camera;
  const scene = camera.project(view.draw(seen, { theme, settings, overlay, viewport, visible, scale }));
  if (options.viewport) return scene;
  return { ...scene, shapes: [rect(0, 0, scene.width, scene.height, 0, { fill: theme.page }), ...scene.shapes] };
}
