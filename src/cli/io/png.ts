// Converts an SVG picture to PNG or to pixels, with the optional package @resvg/resvg-js.
import { throwInputError } from "../../core/util/result.ts";

const loadRenderer = (problem: string) => import("@resvg/resvg-js").catch(() => throwInputError(problem));

export async function toPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await loadRenderer("PNG needs the optional package @resvg/resvg-js; install it, or write SVG");
  return new Resvg(svg).render().asPng();
}

/** Returns the red, green, blue and alpha bytes of each pixel, row by row. */
export async function toPixels(svg: string, background: string): Promise<Uint8Array> {
  const { Resvg } = await loadRenderer("pictures need the optional npm package @resvg/resvg-js; install it");
  // Loading the system's fonts takes longer than drawing, so it is left out if there is no text.
  return new Resvg(svg, { background, font: { loadSystemFonts: svg.includes("<text") } }).render().pixels;
}
