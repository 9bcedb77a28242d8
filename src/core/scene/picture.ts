import type { Overlay } from "../contract/report.ts";
import type { Values } from "../contract/settings.ts";
import type { Frame, View } from "../contract/view.ts";
import type { Size } from "../util/geometry.ts";
import { formatList, quote } from "../util/text.ts";
import { Camera } from "./camera.ts";
import { rect, type Scene, type Shape } from "./shapes.ts";
import { THEMES, type Theme, type ThemeName } from "./theme.ts";

export interface PictureOptions {
  readonly theme?: ThemeName | Theme;
  readonly settings?: Values;
  readonly overlay?: Overlay;
  /** In pixels. By default the picture takes the board's shape, and a page of the theme's colour. */
  readonly viewport?: Size;
}

/** A view, or an editor's board. */
interface Drawable<Seen> extends Pick<View<unknown, Seen>, "size" | "scales"> {
  draw(seen: Seen, frame: Omit<Frame, "ui" | "motion">): Shape[];
}

const PREFERRED_SIDE = 960;
const MAX_SIDE = 4096;

function naturalViewport<Seen>(view: Drawable<Seen>, seen: Seen): Size {
  const { width, height } = view.size(seen, { width: 3, height: 2 });
  const longer = Math.max(width, height);
  const wanted = Math.max(view.scales.mouse, Math.min(view.scales.most, PREFERRED_SIDE / longer));
  const scale = Math.min(wanted, MAX_SIDE / longer);
  const margin = 32;
  return { width: Math.round(width * scale + margin), height: Math.round(height * scale + margin) };
}

function resolveTheme(theme: ThemeName | Theme): Theme {
  if (typeof theme !== "string") return theme;
  if (Object.hasOwn(THEMES, theme)) return THEMES[theme];
  throw new RangeError(`there is no theme ${quote(theme)}; use ${formatList(Object.keys(THEMES), "or")}`);
}

/** A still picture of a whole position, in pixels: for files, previews and reports. */
export function picture<Seen>(view: Drawable<Seen>, seen: Seen, options: PictureOptions = {}): Scene {
  const theme = resolveTheme(options.theme ?? "light");
  const { settings = {}, overlay, viewport = naturalViewport(view, seen) } = options;
  const camera = new Camera(view.size(seen, viewport), viewport, view.scales.most);
  const { visible, scale } = camera;
  const scene = camera.project(view.draw(seen, { theme, settings, overlay, viewport, visible, scale }));
  if (options.viewport) return scene;
  return { ...scene, shapes: [rect(0, 0, scene.width, scene.height, 0, { fill: theme.page }), ...scene.shapes] };
}
