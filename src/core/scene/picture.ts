// Draws a whole position as a still scene, for image files, previews and reports.
import type { Overlay } from "../contract/report.ts";
import type { Values } from "../contract/settings.ts";
import type { Frame, View } from "../contract/view.ts";
import type { Size } from "../util/geometry.ts";
import { formatList, quote } from "../util/text.ts";
import { Camera } from "./camera.ts";
import { rect, type Scene, type Shape } from "./shapes.ts";
import { THEMES, type Theme, type ThemeName } from "./theme.ts";

/** The options of `picture`. */
export interface PictureOptions {
  /** `"light"`, `"dark"`, `"mono"`, or a `Theme` of your own. The default is `"light"`. */
  readonly theme?: ThemeName | Theme;
  /** Values for the puzzle's preferences. */
  readonly settings?: Values;
  /** Marks to draw on the board, from a hint or a report. */
  readonly overlay?: Overlay;
  /**
   * The size in pixels, for a picture without a background. By default the picture has the board's proportions, and a
   * background in the theme's page colour.
   */
  readonly viewport?: Size;
}

/** What `picture` needs of a view or of an editor's board. */
interface Drawable<Seen> extends Pick<View<unknown, Seen>, "size" | "scales"> {
  draw(seen: Seen, frame: Omit<Frame, "ui" | "motion">): Shape[];
}

const PREFERRED_SIDE = 960;
const MAX_SIDE = 4096;

/** Chooses a picture size that has the board's proportions. */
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

/**
 * Draws a whole position.
 *
 * @param view - The puzzle's `view`.
 * @param seen - The position, such as `game.seen`.
 * @param options - The theme, the marks and the size.
 * @returns A scene in pixels, which `toSvg` can convert.
 * @throws RangeError if there is no theme of the given name.
 * @example
 * ```ts
 * const svg = toSvg(picture(sokoban.view, game.seen, { theme: "dark" }));
 * ```
 */
export function picture<Seen>(view: Drawable<Seen>, seen: Seen, options: PictureOptions = {}): Scene {
  const theme = resolveTheme(options.theme ?? "light");
  const { settings = {}, overlay, viewport = naturalViewport(view, seen) } = options;
  const camera = new Camera(view.size(seen, viewport), viewport, view.scales.most);
  const { visible, scale } = camera;
  const scene = camera.project(view.draw(seen, { theme, settings, overlay, viewport, visible, scale }));
  if (options.viewport) return scene;
  return { ...scene, shapes: [rect(0, 0, scene.width, scene.height, 0, { fill: theme.page }), ...scene.shapes] };
}
